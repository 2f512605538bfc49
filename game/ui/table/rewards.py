"""Holds back what each move earned until its cards are seen to land."""

from typing import TYPE_CHECKING

from game.layout.fan import Placement
from game.layout.geometry import Point
from game.play.events import Movement, Played
from game.play.moves import Moved
from game.play.score import points_for
from game.ui.table.animator import Animator, Beat, PlaySound
from game.ui.toolkit.canvas import Canvas

if TYPE_CHECKING:
    from game.ui.table.moments import Moments


class Rewards:
    """The points and effects that are on their way, on a table that `pays`.

    The score to show is the game's, less `unpaid`. So dropping effects can never spoil it.
    """

    def __init__(self, animator: Animator, sound: PlaySound, pays: bool) -> None:
        self._animator, self._sound, self._pays = animator, sound, pays
        self.score_at: Point = (0, 0)  # Points fly to this place.
        self._waiting: list[Moved] = []
        self._moments: Moments | None = None
        animator.on_beat = self._begin

    @property
    def active(self) -> bool:
        return bool(self._waiting or (self._moments and self._moments.effects.active))

    @property
    def unpaid(self) -> int:
        if not self._moments or self._animator.settings.reduced_motion:
            return 0
        waiting = sum(map(points_for, self._waiting))
        return waiting * self._moments.scored + self._moments.effects.unpaid

    @property
    def paying(self) -> bool:
        return bool(self._moments and self._moments.effects.paying)

    def reset(self) -> None:
        """Drops all that is in the air, and shows the game as it stands."""
        self._waiting, self._moments = [], None

    def advance(self, seconds: float) -> None:
        if not self._animator.has_beats:
            self._catch_up()
        if self._moments:
            self._moments.effects.advance(seconds)

    def paint(self, canvas: Canvas, since_step: float) -> None:
        if self._moments:
            self._moments.effects.paint(canvas, since_step, self.score_at)

    def hear(self, event: Movement) -> None:
        if not isinstance(event, Played):
            self.reset()
        elif moments := self._start():
            self._catch_up()
            moments.effects.drop_marks()
            self._waiting = list(event.moves)

    def celebrate(self, decisions: int) -> None:
        """So many decisions have been passed. They are heard even with the effects off."""
        if moments := self._start():
            moments.passed(decisions)
        else:
            self._sound("passed", 1)

    def _start(self) -> "Moments | None":
        if self._moments is None and self._animator.settings.effects and self._pays:
            from game.ui.table.moments import Moments  # not needed for a new deal's first frame

            self._moments = Moments(self._animator, self._sound)
        return self._moments

    def _begin(self, beat: Beat, spots: Placement) -> None:
        if self._moments and self._waiting and self._waiting[0] is beat.moved:
            moved = self._waiting.pop(0)
            self._moments.show(moved, spots, beat.delays)

    def _catch_up(self) -> None:
        """Shows what is still waiting, when the animation was hurried or there is none."""
        if self._moments and self._waiting:
            waiting, self._waiting = self._waiting, []
            self._moments.show_together(waiting)
