"""Keeps the picture catching up with the game, a beat at a time."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

from assets_src.sound_names import Sound
from game.catalogue import frame_for
from game.layout.base import Layout
from game.layout.fan import Placement, Showing, place
from game.layout.geometry import Box, Viewport
from game.play.events import Movement, Seated, Undone
from game.play.history import History
from game.play.moves import Moved
from game.play.settings import Settings
from game.rules.base import Rules
from game.rules.cards import Card
from game.rules.position import Area, Pile, Position
from game.ui.table.motion import Motion

PlaySound = Callable[[Sound, int], None]
_PACE = {"slow": 1.7, "normal": 1.0, "fast": 0.55}
_HEAD_START = 1 / 120  # so that the very first frame after a move shows it

# In seconds, at normal speed.
FLIGHT = 0.26
_WHOLE_DEAL, _PER_DEALT_CARD, _WHOLE_GATHER = 0.7, 0.03, 0.7
_BETWEEN_MOVES, _WHOLE_FINISH = 0.2, 2.6
_CARDS_PER_RUSTLE = 3

Cue = tuple[float, Sound, int]
"""A sound to be played: its time, its name and its rank."""


class Beat(NamedTuple):
    """One movement on the screen: cards leave for `position`, each after its delay."""

    position: Position
    delays: dict[Card, float]
    sounds: list[Cue]
    lasts: float
    moved: Moved | None = None  # The move that it completes.


class Animator:
    """The director of one table's cards, which plays each of the game's events as beats.

    Its `placement` is always that of `position`, whatever is still in the air.
    """

    def __init__(
        self,
        history: History,
        viewport: Viewport,
        settings: Settings,
        sound: PlaySound,
        speed: float,
        layout: type[Layout] | None = None,
    ) -> None:
        self._layout = layout
        self.history, self.settings, self._sound, self._speed = history, settings, sound, speed
        self.motion, self.showing, self.now = Motion(), Showing(), 0.0
        self._beats: Iterator[Beat] | None = None
        self._next_beat, self.close_up = 0.0, False
        self._imagined: Position | None = None
        self._cues: list[Cue] = []
        self.on_beat: Callable[[Beat, Placement], None] = lambda beat, spots: None
        self.refit(viewport)

    @property
    def position(self) -> Position:
        """The position that the cards are going to: the game's, unless another is imagined."""
        return self._imagined or self.history.position

    @property
    def pace(self) -> float:
        return _PACE[self.settings.speed] / self._speed

    @property
    def busy(self) -> bool:
        return bool(self._beats or self._cues) or self.now < self.motion.ends

    @property
    def has_beats(self) -> bool:
        return self._beats is not None

    @property
    def dealing(self) -> bool:
        return self._beats is not None and bool(self.shown.pack)

    def has_landed(self, card: Card) -> bool:
        return self.motion.pose(card, self.now).box == self.placement[card].box

    def landing(self, pile: Pile) -> Box:
        """What a card moved to this pile would land on."""
        columns = self.position.columns
        if pile.area is Area.COLUMN and columns[pile.number]:
            return self.placement[columns[pile.number][-1]].box
        return self.frame.home_of(pile)

    def refit(self, viewport: Viewport) -> None:
        """Lay the table out afresh, with nothing in the air."""
        settings, rules = self.settings, self.history.rules
        self.frame = frame_for(
            rules, viewport, settings.left_handed, settings.large_index, self._layout
        )
        self.frame = self.frame._replace(text_size=settings.text_size / 100)
        if self.close_up:
            from game.layout.close_up import close_up  # A whole deal has no need of it.

            self.frame = close_up(rules, self.history.start, self.frame, settings.large_index)
        self._beats, self._cues, self.shown = None, [], self.position
        self.placement = self._placed(self.shown)
        self.motion.snap(self.placement)

    def follow(self, event: Movement, showing: Showing) -> None:
        self.showing = showing
        beats, still = _beats_of(event), self.settings.reduced_motion
        if still or isinstance(event, Seated):
            self.refit(self.frame.viewport)
        if still:
            for _, name, rank in next((beat.sounds[:1] for beat in beats), []):
                self._sound(name, rank)
            return
        if isinstance(event, Seated) and event.fresh:
            self.shown = _opening(event)
            self.motion.snap(self._placed(self.shown))
        self.placement = self._placed(self.position)
        self._beats, self._next_beat, self._cues = beats, self.now, []
        self.advance(0)

    def show(self, showing: Showing) -> None:
        if showing != self.showing:
            self.showing = showing
            self.placement = self._placed(self.position)
            if self._beats is None:
                self.settle()

    def imagine(self, position: Position | None) -> None:
        """Send the cards to a position that the game is not in, or with None, back again."""
        position = None if position == self.history.position else position
        if position != self._imagined:
            self._imagined = position
            self.placement = self._placed(self.position)
            self.settle()

    def settle(self) -> None:
        """Skip any beats still to come, and send every card straight to its place."""
        self._beats, self._cues, self.shown = None, self._cues[:1], self.position
        if self.settings.reduced_motion:
            self.motion.snap(self.placement)
        else:
            self.motion.send(self.placement, self.now - _HEAD_START, FLIGHT * self.pace, {})

    def advance(self, seconds: float) -> None:
        self.now += seconds
        self.motion.advance(seconds, self.now)
        if self._beats and self.now >= self._next_beat:
            if beat := next(self._beats, None):
                self._begin(beat)
            else:
                self._beats = None
                self.motion.send(self.placement, self.now, FLIGHT * self.pace, {})
        while self._cues and self._cues[0][0] <= self.now:
            self._sound(*self._cues.pop(0)[1:])

    def _begin(self, beat: Beat) -> None:
        pace, self.shown = self.pace, beat.position
        last = beat.position == self.history.position
        delays = {card: delay * pace for card, delay in beat.delays.items()}
        spots = self.placement if last else self._placed(beat.position)
        self.motion.send(spots, self.now - _HEAD_START, FLIGHT * pace, delays)
        cues = [(self.now + delay * pace, name, rank) for delay, name, rank in beat.sounds]
        self._cues = sorted(self._cues + cues)
        self._next_beat = self.now + beat.lasts * pace
        self.on_beat(beat, spots)

    def _placed(self, position: Position) -> Placement:
        spots = place(self.history.rules, position, self.frame, self.showing)
        if self._imagined and not self.showing.revealed:
            # A card that an imagined move uncovers stays face down.
            unseen = spots.keys() & self.history.view.unseen
            spots |= {card: spots[card]._replace(face_up=False) for card in unseen}
        return spots


def _opening(event: Seated) -> Position:
    """What the table shows the instant that a game is brought to it."""
    deal, position = event.game.history.deal, event.position
    if not event.fresh or position.won:
        return position
    if deal:
        return event.game.rules.undealt(deal)
    cards, count = tuple(chain.from_iterable(position.columns)), len(position.columns)
    return position._replace(columns=((),) * count, face_down=(0,) * count, pack=cards)


def _beats_of(event: Movement) -> Iterator[Beat]:
    """An event's beats. They are made one at a time, so that a long turn slows no frame."""
    if isinstance(event, Undone):
        yield Beat(event.game.position, {}, [(0, "undo", 1)], 0)
        return
    if isinstance(event, Seated) and (undealt := _opening(event)) is not event.position:
        yield _dealing(undealt, event.position)
    pause = min(_BETWEEN_MOVES, _WHOLE_FINISH / max(1, len(event.moves)))
    for moved in event.moves:
        if moved.move.card:
            yield _moving(moved, _BETWEEN_MOVES if moved.before.pack else pause)
        else:
            yield from _from_the_pack(event.game.rules, moved)


def _moving(moved: Moved, pause: float) -> Beat:
    height = len(moved.after.foundations[moved.move.target.number]) if moved.cards_home else 1
    sounds: list[Cue] = [(FLIGHT * 0.4, "home" if moved.cards_home else "place", height)]
    if moved.turned:
        sounds.append((FLIGHT * 0.5, "flip", 1))
    return Beat(moved.after, {}, sounds, pause, moved)


def _from_the_pack(rules: Rules, moved: Moved) -> Iterator[Beat]:
    if gathered := rules.interlude(moved.before, moved.move):
        beat = _one_by_one(gathered, gathered.pack, _WHOLE_GATHER / len(gathered.pack))
        yield beat._replace(lasts=beat.lasts + FLIGHT)
    yield _dealing(gathered or moved.before, moved.after)._replace(moved=moved)


def _dealing(before: Position, after: Position) -> Beat:
    dealt = before.pack[: len(before.pack) - len(after.pack)]
    beat = _one_by_one(after, dealt, min(_PER_DEALT_CARD, _WHOLE_DEAL / len(dealt)))
    return beat._replace(lasts=beat.lasts + FLIGHT / 3)


def _one_by_one(position: Position, cards: tuple[Card, ...], pause: float) -> Beat:
    delays = {card: index * pause for index, card in enumerate(cards)}
    sounds: list[Cue] = [(delays[card], "deal", 1) for card in cards[::_CARDS_PER_RUSTLE]]
    return Beat(position, delays, sounds, len(cards) * pause)
