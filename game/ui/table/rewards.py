"""Holds back what each move earned until its cards are seen to land."""

from typing import TYPE_CHECKING

from game.layout.fan import Placement
from game.play.events import Movement, OnlyMove, Played, Seated, Undone
from game.play.score import Earned, Tally, earnings
from game.ui.table.animator import Animator, PlaySound
from game.ui.table.choreography import Beat
from game.ui.table.figures import figures_in
from game.ui.toolkit.canvas import Canvas

if TYPE_CHECKING:
    from game.ui.table.moments import Moments


class Rewards:
    """The score to show is the game's, less `unpaid`. So dropping effects can never spoil it."""

    def __init__(self, animator: Animator, sound: PlaySound, pays: bool) -> None:
        self._animator, self._sound, self._pays = animator, sound, pays
        self._waiting: list[Earned] = []
        self._moments: Moments | None = None
        animator.on_beat = self._begin
        self.reset()

    @property
    def active(self) -> bool:
        return bool(self._waiting or (self._moments and self._moments.active))

    @property
    def unpaid(self) -> int:
        if not self._moments or self._animator.settings.reduced_motion:
            return 0
        waiting = sum(earned.points for earned in self._waiting)
        return waiting * self._moments.scored + self._moments.effects.unpaid

    @property
    def paying(self) -> bool:
        return bool(self._moments and self._moments.effects.paying)

    def reset(self) -> None:
        """Drop all that is in the air, and show the game as it stands."""
        self._waiting, self._moments = [], None
        if streak := self._animator.history.tally.streak:
            self._start(streak)

    def advance(self, seconds: float) -> None:
        if not self._animator.has_beats:
            self._catch_up()
        if self._moments:
            self._moments.advance(seconds)

    def paint(self, canvas: Canvas, since_step: float) -> None:
        if moments := self._moments:
            figures = figures_in(self._animator.frame, self._animator.settings)
            moments.meter.paint(canvas, figures.meter, since_step)
            moments.effects.paint(canvas, since_step, figures.score)

    def _start(self, streak: int) -> "Moments | None":
        wanted = self._animator.settings.effects and self._pays
        if self._moments is None and wanted:
            from game.ui.table.moments import Moments  # not needed for a new deal's first frame

            self._moments = Moments(self._animator, self._sound, streak)
        return self._moments

    def hear(self, event: Movement | OnlyMove) -> None:
        match event:
            case Seated(moves=moves):
                self.reset()
                self._expect(earnings(Tally(), moves))
            case Undone():
                self.reset()
            case Played(_, moves, before):
                self._catch_up()
                self._expect(earnings(before, moves))
            case OnlyMove(game, move):
                if moments := self._start(game.history.tally.streak):
                    moments.only_move(move)

    def _expect(self, earned: list[Earned]) -> None:
        if earned and (moments := self._start(earned[0].before.streak)):
            moments.effects.drop_marks()
            self._waiting = earned

    def _begin(self, beat: Beat, spots: Placement) -> None:
        if self._moments and self._waiting and self._waiting[0].moved is beat.moved:
            self._moments.show(self._waiting.pop(0), spots, beat.delays)

    def _catch_up(self) -> None:
        """The animation was hurried, or there is none."""
        if self._moments and self._waiting:
            waiting, self._waiting = self._waiting, []
            self._moments.show_together(waiting)
