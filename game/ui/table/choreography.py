"""Turns a change of position into the scenes that show it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.play.game import Game
from game.play.session import Change
from game.rules.base import Rules
from game.rules.cards import Card
from game.rules.position import Move, Position

# In seconds, at normal speed.
FLIGHT = 0.26
_WHOLE_DEAL, _PER_DEALT_CARD, _WHOLE_GATHER = 0.7, 0.03, 0.7
_BETWEEN_MOVES, _WHOLE_FINISH = 0.2, 2.6
_CARDS_PER_RUSTLE = 3


class Scene(NamedTuple):
    """Cards leave for `position`, each after its delay. Sounds are a time, a name and a rank."""

    position: Position
    delays: dict[Card, float]
    sounds: list[tuple[float, str, int]]
    lasts: float


def opening(game: Game, change: Change) -> Position:
    """What the table shows the instant that a game is brought to it."""
    deal = game.history.deal
    return game.rules.undealt(deal) if deal and change.kind == "dealt" else change.before


def scenes(game: Game, change: Change) -> Iterator[Scene]:
    """Lazily, so that a long change costs no one frame much."""
    rules, position = game.rules, change.before
    if change.kind == "undone":
        yield Scene(game.position, {}, [(0, "undo", 1)], 0)
    elif (undealt := opening(game, change)) is not position:
        yield _dealing(undealt, position)
    pause = min(_BETWEEN_MOVES, _WHOLE_FINISH / max(1, len(change.moves)))
    for move in change.moves:
        before, position = position, rules.apply(position, move)
        if move.card:
            yield _moving(before, move, position, _BETWEEN_MOVES if before.pack else pause)
        else:
            yield from _from_the_pack(rules, before, move, position)


def _moving(before: Position, move: Move, after: Position, pause: float) -> Scene:
    height = len(after.foundations[move.target.number]) if move.goes_home else 1
    sounds = [(FLIGHT * 0.4, "home" if move.goes_home else "place", height)]
    if before.face_down != after.face_down:
        sounds.append((FLIGHT * 0.5, "flip", 1))
    return Scene(after, {}, sounds, pause)


def _from_the_pack(rules: Rules, before: Position, move: Move, after: Position) -> Iterator[Scene]:
    if gathered := rules.interlude(before, move):
        scene = _one_by_one(gathered, gathered.pack, _WHOLE_GATHER / len(gathered.pack))
        yield scene._replace(lasts=scene.lasts + FLIGHT)
    yield _dealing(gathered or before, after)


def _dealing(before: Position, after: Position) -> Scene:
    dealt = before.pack[: len(before.pack) - len(after.pack)]
    scene = _one_by_one(after, dealt, min(_PER_DEALT_CARD, _WHOLE_DEAL / len(dealt)))
    return scene._replace(lasts=scene.lasts + FLIGHT / 3)


def _one_by_one(position: Position, cards: tuple[Card, ...], pause: float) -> Scene:
    delays = {card: index * pause for index, card in enumerate(cards)}
    sounds = [(delays[card], "deal", 1) for card in cards[::_CARDS_PER_RUSTLE]]
    return Scene(position, delays, sounds, len(cards) * pause)
