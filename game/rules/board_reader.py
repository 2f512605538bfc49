"""A one-pack position as a person types it from a table of real cards."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from game.rules.base import Rules
from game.rules.cards import ACE, Card, ordered_pack, read_card
from game.rules.errors import InputError
from game.rules.position import Cards, Position

HOME = "home"
_TOKEN = re.compile(r"[\[\]]|[^\s,;\[\]]+")
_NOTHING = {"-", "–", "—", "empty", "(empty)", "none"}


class Line(NamedTuple):
    number: int
    value: str


def read_board(rules: Rules, lines: Mapping[str, Line]) -> Position:
    """`lines` is keyed by "home" and by column number."""
    columns: list[Cards] = [()] * rules.column_count
    face_down = [0] * rules.column_count
    foundations: list[Cards] = []
    seen: dict[Card, int] = {}
    for key, line in lines.items():
        try:
            cards, hidden = _read_cards(line.value)
            if key == HOME:
                foundations = [_up_to(top) for top in cards]
                cards = tuple(card for pile in foundations for card in pile)
            elif 1 <= int(key) <= rules.column_count:
                columns[int(key) - 1] = cards
                face_down[int(key) - 1] = min(hidden, max(len(cards) - 1, 0))
            else:
                raise InputError(f"there is no column {key}; they run 1 to {rules.column_count}")
            for card in cards:
                if card in seen:
                    raise InputError(f"{card} appears twice; it is also on line {seen[card]}")
                seen[card] = line.number
        except InputError as error:
            raise InputError(f"line {line.number}: {error}") from None
    if missing := [str(card) for card in ordered_pack() if card not in seen]:
        numbers = [line.number for line in lines.values()]
        verb = "is" if len(missing) == 1 else "are"
        raise InputError(f"lines {min(numbers)}-{max(numbers)}: {' '.join(missing)} {verb} missing")
    foundations += [()] * (rules.foundation_count - len(foundations))
    return Position(tuple(columns), tuple(face_down), tuple(foundations))


def _up_to(top: Card) -> Cards:
    return tuple(Card(rank, top.suit) for rank in range(ACE, top.rank + 1))


def _read_cards(text: str) -> tuple[Cards, int]:
    cards: list[Card] = []
    hidden, in_brackets = 0, False
    for token in _TOKEN.findall(text):
        if token in ("[", "]"):
            if in_brackets == (token == "["):
                raise InputError(f"a stray {token}")
            in_brackets = not in_brackets
        elif token.lower() not in _NOTHING:
            cards.append(read_card(token))
            hidden += in_brackets
            if in_brackets and hidden < len(cards):
                raise InputError(f"{cards[-1]} is face down on top of a face-up card")
    if in_brackets:
        raise InputError("a [ is not closed")
    return tuple(cards), hidden
