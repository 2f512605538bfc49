"""The effects and sounds that mark what a move did."""

from collections.abc import Mapping

from assets_src.sound_names import Sound
from game.layout.fan import Placement
from game.layout.geometry import Point
from game.play.moves import Moved
from game.play.score import HOME_POINTS, LONGEST_STREAK, TURN_POINTS, Earned
from game.rules.cards import Card
from game.rules.position import Move, column
from game.text import tally as words
from game.ui.art.dolls import doll
from game.ui.art.sparkle import COBALT, CREAM, FLAME, GOLD, SKY, star
from game.ui.table.animator import Animator, PlaySound
from game.ui.table.choreography import FLIGHT
from game.ui.table.effects.meter import ComboMeter
from game.ui.table.effects.painters import Banner, Burst
from game.ui.table.effects.timeline import Effects

_LANDED = 0.8  # the share of a flight after which a card has all but stopped
_AFTER_THE_POINTS = 0.12  # seconds, so that two sounds do not mask each other
_WHOLE_SUIT, _KING = 13, 13
_HOME, _TURNED = Burst(7, 38, 10, 8), Burst(10, 56, 13, 8)
_ONLY_MOVE = Burst(18, 74, 15, 6, (SKY, CREAM))


class Moments:
    """It lasts until the next undo, deal, resize or change of settings."""

    def __init__(self, animator: Animator, sound: PlaySound, streak: int) -> None:
        self._animator, self._sound = animator, sound
        self._still = animator.settings.reduced_motion
        self.scored = animator.settings.show_score
        self.effects = Effects(self._still)
        self.meter = ComboMeter(sound, LONGEST_STREAK, streak * self.scored, self._still)

    @property
    def active(self) -> bool:
        return self.effects.active or self.meter.active

    def advance(self, seconds: float) -> None:
        self.meter.advance(seconds)
        self.effects.advance(seconds)

    def show(self, earned: Earned, spots: Placement, delays: Mapping[Card, float]) -> None:
        """The move's cards are setting off for `spots`, each after its delay."""
        moved, effects, landing = earned.moved, self.effects, self._landing
        bonus, streak = earned.bonus, earned.after.streak
        caption = words.COMBO(streak=streak) if bonus else ""
        paid = [(card, HOME_POINTS) for card in moved.gone_home]
        for card, points in paid + ([(moved.turned, TURN_POINTS)] if moved.turned else []):
            box, delay = spots[card].box, landing + delays.get(card, 0) * self._animator.pace
            points, bonus = (points + bonus) * self.scored, 0
            if not earned.chosen or moved.move.card is None:
                effects.dart(points, box.centre, delay)
                continue
            effects.fly(points, box.centre, delay, caption)
            effects.burst(box.centre, _TURNED if card is moved.turned else _HOME, delay)
            caption = ""
        if moved.turned and self._animator.history.position.is_face_up(moved.turned):
            effects.gleam(spots[moved.turned].box, landing)
            effects.halo(spots[moved.turned].box, GOLD, landing)
        self._count(streak, earned.chosen)
        self._milestones(moved)

    def show_together(self, skipped: list[Earned]) -> None:
        """Moves whose cards all go straight to their places."""
        spots = self._animator.placement
        if len(skipped) == 1:
            return self.show(skipped[0], spots, {})
        for moved in (earned.moved for earned in skipped):
            self._milestones(moved)
        cards = [card for e in skipped for card in (e.moved.turned, *e.moved.gone_home) if card]
        if cards and self.scored:
            points = sum(earned.points for earned in skipped)
            self.effects.fly(points, spots[cards[-1]].box.centre, self._landing)
        return self._count(skipped[-1].after.streak, skipped[0].chosen)

    def only_move(self, move: Move) -> None:
        effects, animator = self.effects, self._animator
        delay = self._landing + _AFTER_THE_POINTS

        def mark() -> None:
            if move.card and (spot := animator.placement[move.card]).pile == move.target:
                effects.halo(spot.block, SKY)
                effects.burst(spot.visible.centre, _ONLY_MOVE)

        effects.later(delay, mark)
        banner = Banner(words.ONLY_MOVE(), star(animator.frame.px(36), True), COBALT)
        effects.banner(self._stage, banner, delay)
        self._play("only_move", delay)

    @property
    def _landing(self) -> float:
        return 0.0 if self._still else _LANDED * FLIGHT * self._animator.pace

    @property
    def _stage(self) -> Point:
        """Low on the table, where few columns reach."""
        frame = self._animator.frame
        field = frame.field
        return field.centre[0], field.y + min(0.8 * field.h, 5.5 * frame.card[1])

    def _play(self, name: Sound, delay: float) -> None:
        self.effects.later(delay, lambda: self._sound(name, 1))

    def _count(self, streak: int, heard: bool) -> None:
        if self.scored:
            self.effects.later(self._landing, lambda: self.meter.show(streak, heard))

    def _milestones(self, moved: Moved) -> None:
        """On the way to a win they come too fast to announce, and only sparkle."""
        announced = not self._animator.history.position.won
        piles = zip(moved.before.foundations, moved.after.foundations, strict=True)
        for number, (before, after) in enumerate(piles):
            if len(before) < len(after) == _WHOLE_SUIT:
                self._suit_finished(number, after[0].suit, announced)
        if announced and (number_freed := moved.freed_column) is not None:
            self._column_freed(number_freed)

    def _suit_finished(self, number: int, suit: str, announced: bool) -> None:
        effects, frame, delay = self.effects, self._animator.frame, self._landing
        box, colours = frame.foundations[number], (GOLD, FLAME if suit in "HD" else SKY)
        effects.halo(box, GOLD, delay)
        effects.burst(box.centre, Burst(20 if announced else 9, 84, 14, 30, colours, suit), delay)
        if announced:
            settings = self._animator.settings
            king = doll(_KING, suit, frame.px(54), settings.four_colour, settings.dolls)
            effects.banner(self._stage, Banner(words.SUIT_FINISHED[suit](), king), delay)
            self._play("suit", delay + _AFTER_THE_POINTS)

    def _column_freed(self, number: int) -> None:
        effects, frame, delay = self.effects, self._animator.frame, self._landing / 2
        slot = frame.home_of(column(number))
        effects.beam(slot._replace(h=min(frame.lanes[number].h, 3 * slot.h)), delay)
        effects.halo(slot, GOLD, delay)
        under = slot.centre[0], slot.bottom + frame.px(2)
        effects.callout(under, Banner(words.COLUMN_FREED(), size=7), delay)
        self._play("column", self._landing + _AFTER_THE_POINTS)
