"""The puzzles that ship, easiest first. Choosing one needs no cards, and reading one no search."""

from binascii import crc32, crc_hqx
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from game.rules.cards import SUITS, ordered_pack
from game.rules.deals import CARD_LETTERS, COMPOSED, Deal
from game.rules.position import Position
from game.rules.russian import RUSSIAN
from game.solver.puzzles.puzzle import THEMES, Puzzle, Theme, followed

Standing = Literal["offered", "plain", "retired"]
"""A plain puzzle is offered too. It is short, and each wrong move at once buries a card."""
_STANDINGS: dict[str, Standing] = {"o": "offered", "p": "plain", "r": "retired"}
_CARDS = dict(zip(CARD_LETTERS, ordered_pack(), strict=True))


class Listing(NamedTuple):
    """A puzzle as it is listed: enough to choose it by, and to make its cards from."""

    standing: Standing
    rating: int
    themes: tuple[Theme, ...]
    odds: int  # Random legal moves get through it once in so many tries.
    cards: int  # How many are not home.
    source: str  # A deal such as "18" or "c7", or a position as `written` gives it.
    path: str  # The moves from the source to the puzzle, as `followed` reads them.
    answer: str  # The moves through the puzzle, in the same form.

    @property
    def id(self) -> str:
        """The name under which tries are stored. It is made from the puzzle's own cards."""
        if "/" in self.source:
            return f"p-{crc32(self.source.encode()):08x}"
        return f"{self.source}-{crc_hqx(f'{self.path} {self.answer}'.encode(), 0):04x}"

    @property
    def length(self) -> int:
        return len(self.answer)

    @property
    def deal(self) -> Deal | None:
        """The deal that it arose in, or None if the position itself was composed."""
        if "/" in self.source:
            return None
        number = self.source.removeprefix("c")
        return Deal(int(number)) if number == self.source else Deal(int(number), COMPOSED)

    @property
    def start(self) -> Position:
        """The position from which `path` leads to the puzzle."""
        return RUSSIAN.start(deal) if (deal := self.deal) else _read_position(self.source)

    def __str__(self) -> str:
        themes = "".join(str(THEMES.index(theme)) for theme in self.themes)
        return " ".join(map(str, (self.standing[0], self.rating, themes, *self[3:])))

    @classmethod
    def read(cls, text: str) -> "Listing":
        standing, rating, themes, odds, cards, *moves = text.split(" ")
        named = tuple(THEMES[int(digit)] for digit in themes)
        return cls(_STANDINGS[standing], int(rating), named, int(odds), int(cards), *moves)


def written(columns: list[list[int]], face_down: list[int]) -> str:
    """A position in a letter a card. Slashes part the columns, and a dot follows the face-down."""
    texts = ("".join(CARD_LETTERS[code] for code in codes) for codes in columns)
    return "/".join(f"{t[:n]}.{t[n:]}" if n else t for t, n in zip(texts, face_down, strict=True))


def _read_position(text: str) -> Position:
    texts = text.split("/")
    columns = tuple(tuple(_CARDS[letter] for letter in each if letter != ".") for each in texts)
    home = [card for letter, card in _CARDS.items() if letter not in text]
    foundations = tuple(tuple(card for card in home if card.suit == suit) for suit in SUITS)
    return Position(columns, tuple(max(0, each.find(".")) for each in texts), foundations)


@cache
def offered() -> tuple[Listing, ...]:
    """The puzzles that are in play, the easiest first."""
    from game.data.puzzles import PUZZLES

    return tuple(Listing.read(line) for line in PUZZLES.splitlines() if not line.startswith("r"))


@cache
def listings() -> dict[str, Listing]:
    """Every puzzle by its id. Retired ones are kept, since ratings are worked out from them."""
    from game.data.puzzles import PUZZLES

    return {each.id: each for each in map(Listing.read, PUZZLES.splitlines())}


@lru_cache(16)
def puzzle_of(listing: Listing) -> Puzzle:
    position = followed(listing.start, listing.path)[1]
    moves = followed(position, listing.answer)[0]
    line = tuple(move.card for move in moves if move.card and not move.goes_home)
    return Puzzle(listing.id, position, line, listing.themes, listing.rating, listing.odds)
