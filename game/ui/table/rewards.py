"""Holds back what each move earned until its cards are seen to land."""

from collections.abc import Mapping

from assets_src.sound_names import Sound
from game.layout.fan import Placement
from game.layout.geometry import Point
from game.play.events import Movement, Played
from game.play.moves import Moved
from game.play.score import DECISION_POINTS, HOME_POINTS, TURN_POINTS, points_for
from game.rules.cards import KING, Card
from game.rules.position import column
from game.text import tally as words
from game.ui.art.dolls import doll, matryoshka
from game.ui.art.sparkle import COBALT, CREAM, FLAME, GOLD, SKY
from game.ui.table.animator import FLIGHT, Animator, Beat, PlaySound
from game.ui.table.effects.painters import Banner, Burst
from game.ui.table.effects.timeline import Effects
from game.ui.toolkit.canvas import Canvas

_LANDED = 0.8  # After this share of its flight, a card has all but stopped.
_AFTER_THE_POINTS = 0.12  # Seconds that keep two sounds from masking each other.
_TURNED, _PASSED = Burst(7, 38, 10, 8), Burst(28, 120, 16, 24, (GOLD, CREAM))


class Rewards:
    """The points and effects that are on their way, on a table that `pays`.

    The chores are marked quietly, so that a decision passed stands out from them. The score to show
    is the game's, less `unpaid`, so dropping the effects can never spoil it.
    """

    def __init__(self, animator: Animator, sound: PlaySound, pays: bool) -> None:
        self._animator, self._sound, self._pays = animator, sound, pays
        self.score_at: Point = (0, 0)  # Points fly to this place.
        animator.on_beat = self._begin
        self.reset()

    def reset(self) -> None:
        """Drops all that is in the air, and takes up any change of settings."""
        settings = self._animator.settings
        self._waiting: list[Moved] = []  # Moves whose cards have yet to set off.
        self._effects = Effects(settings.reduced_motion)
        self._is_on = self._pays and settings.effects
        self._points_fly = settings.show_score and not settings.reduced_motion

    @property
    def active(self) -> bool:
        return bool(self._waiting) or self._effects.active

    @property
    def unpaid(self) -> int:
        return sum(map(points_for, self._waiting)) * self._points_fly + self._effects.unpaid

    @property
    def paying(self) -> bool:
        return self._effects.paying

    def advance(self, seconds: float) -> None:
        if not self._animator.has_beats:
            self._catch_up()
        self._effects.advance(seconds)

    def paint(self, canvas: Canvas, since_step: float) -> None:
        if self._effects.active:
            self._effects.paint(canvas, since_step, self.score_at)

    def hear(self, event: Movement) -> None:
        if not isinstance(event, Played):
            self.reset()
        elif self._is_on:
            self._catch_up()
            self._effects.drop_marks()
            self._waiting = list(event.moves)

    def celebrate(self, decisions: int) -> None:
        """Marks the passing of so many decisions: a doll jumps up from behind a ribbon.

        Nothing points at the trap, which may come back. It is heard even with the effects off.
        """
        if not self._is_on:
            self._sound("passed", 1)
            return
        effects, frame, (x, y) = self._effects, self._animator.frame, self._stage
        delay, doll = self._landing + _AFTER_THE_POINTS, matryoshka(0, frame.px(60))
        effects.fanfare((x, y), Banner(words.PASSED(), doll, COBALT, 12), delay)
        effects.burst((x, y - doll.height / 2), _PASSED, delay)
        points = DECISION_POINTS * decisions * self._points_fly
        effects.fly(points, (x, y + frame.px(34)), delay + _AFTER_THE_POINTS)
        self._play("passed", delay)

    def _begin(self, beat: Beat, spots: Placement) -> None:
        if self._waiting and self._waiting[0] is beat.moved:
            self._show(self._waiting.pop(0), spots, beat.delays)

    def _catch_up(self) -> None:
        """Shows what is still waiting, when the animation was hurried or there is none."""
        skipped, self._waiting, spots = self._waiting, [], self._animator.placement
        if len(skipped) == 1:
            self._show(skipped[0], spots, {})
            return
        for moved in skipped:
            self._milestones(moved)
        if cards := [card for each in skipped for card in (each.turned, *each.gone_home) if card]:
            points = sum(map(points_for, skipped)) * self._points_fly
            self._effects.dart(points, spots[cards[-1]].box.centre, self._landing)

    def _show(self, moved: Moved, spots: Placement, delays: Mapping[Card, float]) -> None:
        """Marks one move, whose cards are setting off for `spots`, each after its delay."""
        effects, landing = self._effects, self._landing
        paid = [(card, HOME_POINTS) for card in moved.gone_home]
        for card, points in paid + ([(moved.turned, TURN_POINTS)] if moved.turned else []):
            box, delay = spots[card].box, landing + delays.get(card, 0) * self._animator.pace
            effects.dart(points * self._points_fly, box.centre, delay)
        if moved.turned and self._animator.history.position.is_face_up(moved.turned):
            effects.burst(spots[moved.turned].box.centre, _TURNED, landing)
            effects.gleam(spots[moved.turned].box, landing)
            effects.halo(spots[moved.turned].box, GOLD, landing)
        self._milestones(moved)

    @property
    def _landing(self) -> float:
        return (
            0.0
            if self._animator.settings.reduced_motion
            else _LANDED * FLIGHT * self._animator.pace
        )

    @property
    def _stage(self) -> Point:
        """The place for a banner: under the columns if there is room, and else low among them."""
        frame, spots = self._animator.frame, self._animator.placement
        field, lowest = frame.field, max(spot.box.bottom for spot in spots.values())
        return field.centre[0], min(field.y + 0.8 * field.h, lowest + frame.px(70))

    def _play(self, name: Sound, delay: float) -> None:
        self._effects.later(delay, lambda: self._sound(name, 1))

    def _milestones(self, moved: Moved) -> None:
        """Marks a finished suit and a freed column. On the way to a win they only sparkle."""
        announced = not self._animator.history.position.won
        piles = zip(moved.before.foundations, moved.after.foundations, strict=True)
        for number, (before, after) in enumerate(piles):
            if len(before) < len(after) == KING:
                self._suit_finished(number, after[0].suit, announced)
        if announced and (number_freed := moved.freed_column) is not None:
            self._column_freed(number_freed)

    def _suit_finished(self, number: int, suit: str, announced: bool) -> None:
        effects, frame, delay = self._effects, self._animator.frame, self._landing
        box, colours = frame.foundations[number], (GOLD, FLAME if suit in "HD" else SKY)
        effects.halo(box, GOLD, delay)
        effects.burst(box.centre, Burst(20 if announced else 9, 84, 14, 30, colours, suit), delay)
        if announced:
            settings = self._animator.settings
            king = doll(KING, suit, frame.px(54), settings.four_colour, settings.dolls)
            effects.banner(self._stage, Banner(words.SUIT_FINISHED[suit](), king), delay)
            self._play("suit", delay + _AFTER_THE_POINTS)

    def _column_freed(self, number: int) -> None:
        effects, frame, delay = self._effects, self._animator.frame, self._landing / 2
        slot = frame.home_of(column(number))
        effects.beam(slot._replace(h=min(frame.lanes[number].h, 3 * slot.h)), delay)
        effects.halo(slot, GOLD, delay)
        self._play("column", self._landing + _AFTER_THE_POINTS)
