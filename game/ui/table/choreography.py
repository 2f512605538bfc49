"""Turns a session's event into the beats that show it."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from assets_src.sound_names import Sound
from game.play.events import Movement, Seated, Undone
from game.play.moves import Moved
from game.rules.base import Rules
from game.rules.cards import Card
from game.rules.position import Position

# In seconds, at normal speed.
FLIGHT = 0.26
_WHOLE_DEAL, _PER_DEALT_CARD, _WHOLE_GATHER = 0.7, 0.03, 0.7
_BETWEEN_MOVES, _WHOLE_FINISH = 0.2, 2.6
_CARDS_PER_RUSTLE = 3

Cue = tuple[float, Sound, int]


class Beat(NamedTuple):
    """Cards leave for `position`, each after its delay. Sounds are a time, a name and a rank."""

    position: Position
    delays: dict[Card, float]
    sounds: list[Cue]
    lasts: float
    moved: Moved | None = None  # the move that it completes


def opening(event: Seated) -> Position:
    """What the table shows the instant that a game is brought to it."""
    deal, position = event.game.history.deal, event.position
    if not event.fresh or position.won:
        return position
    if deal:
        return event.game.rules.undealt(deal)
    cards, count = tuple(chain.from_iterable(position.columns)), len(position.columns)
    return position._replace(columns=((),) * count, face_down=(0,) * count, pack=cards)


def beats(event: Movement) -> Iterator[Beat]:
    """Lazily, so that a long turn costs no one frame much."""
    if isinstance(event, Undone):
        yield Beat(event.game.position, {}, [(0, "undo", 1)], 0)
        return
    if isinstance(event, Seated) and (undealt := opening(event)) is not event.position:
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
