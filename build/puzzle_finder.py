"""Finds puzzles, in small positions made at random and on ways through proved deals.

Most positions are refused, so they are first judged in the core's own numbers.
"""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise, starmap
from random import Random
from typing import NamedTuple

from puzzle_grading import Decision, rating_of, step_at, themes_of

from game.rules.cards import KING, SUITS, Card
from game.rules.deals import COMPOSED, Deal
from game.rules.position import Move, Position
from game.rules.russian import RUSSIAN
from game.solver.core import bits
from game.solver.core.russian_codes import CARDS, as_codes
from game.solver.core.russian_foresight import OPEN, Foresight
from game.solver.core.russian_search import RussianSearch
from game.solver.puzzles.collection import Listing, written
from game.solver.puzzles.puzzle import Theme, followed, turn
from game.solver.results import Refutation

LONGEST, TALLEST, DEEPEST, LONGEST_LOCK = 5, 15, 5, 5
_COLUMNS, _POSITIONS = 7, 2000
_WARMTH, _MOST_ALIKE = 0.15, 0.4
_LOST = 9  # The flaws of a position that cannot be won. Most cannot, so it must be high.
_NEARLY = 0.5  # The flaws of a position with one winning move that is still no puzzle.
_KINGS = [code for code, card in enumerate(CARDS) if card.rank == KING]
_SEARCH = RussianSearch()


class Shape(NamedTuple):
    """A sort of position to compose."""

    theme: Theme | None  # What the traps should be: a swap, Kings, or cards that are covered.
    cards: int
    columns: int
    choices: int  # The fewest moves to choose from at the start.
    longest: int  # The most moves in the answer.


class Shift(NamedTuple):
    """A move between columns."""

    card: int
    source: int
    target: int


class Board(NamedTuple):
    """A position in the core's numbers."""

    columns: list[list[int]]
    hidden: list[int]  # How many cards of each column are face down.
    home: list[int]  # How many cards of each suit are home.

    def moves(self) -> list[Shift]:
        """The moves between columns, in the order of `choices`."""
        columns = self.columns
        wanted = {cards[-1] - 1: n for n, cards in enumerate(columns) if cards and cards[-1] % KING}
        if [] in columns:
            grounded = [cards[0] for cards in columns if cards]
            wanted |= {king: columns.index([]) for king in _KINGS if king not in grounded}
        moves = [
            Shift(card, number, wanted[card])
            for number, cards in enumerate(columns)
            for card in cards[self.hidden[number] :]
            if wanted.get(card, number) != number
        ]
        return sorted(moves, key=lambda move: CARDS[move.card])

    def after(self, move: Shift) -> "Board":
        columns = self.columns[:]
        depth = columns[move.source].index(move.card)
        columns[move.target] = columns[move.target] + columns[move.source][depth:]
        columns[move.source] = columns[move.source][:depth]
        return self._replace(columns=columns).settled()

    def settled(self) -> "Board":
        """The board once every card that can has gone home."""
        columns, hidden, home, before = self.columns[:], self.hidden[:], self.home[:], None
        while before != (before := sum(home)):
            for number, cards in enumerate(columns):
                while cards and cards[-1] % KING == home[cards[-1] // KING]:
                    home[cards[-1] // KING] += 1
                    columns[number] = cards = cards[:-1]
                hidden[number] = min(hidden[number], max(0, len(cards) - 1))
        return Board(columns, hidden, home)

    def keeping(self, moves: list[Shift]) -> list[Shift]:
        """Those of its moves that keep the win."""
        _SEARCH.load(self.columns, self.hidden)
        return [m for m in moves if _SEARCH.outcome_after(m.card, _POSITIONS) == bits.WON]


def board_of(listing: Listing) -> Board:
    position = followed(listing.start, listing.path)[1]
    home = [sum(c.suit == suit for pile in position.foundations for c in pile) for suit in SUITS]
    return Board(as_codes(position), list(position.face_down), home)


def composed(
    shape: Shape, chance: Random, patience: int, tell: Callable[[Board, int], float]
) -> Iterator[Listing]:
    """The puzzles that one random position passes through as it is changed, a card at a time.

    A change is kept if it brings the position no further from being a puzzle, and now and then if
    it does. Most cards must lie on new ones before another puzzle is taken, so none is a near copy.
    Some starts are barren, so it ends after `patience` changes that bring nothing.
    `tell` says, from 0 to 1, how far a board gives away which of its moves is the right one.
    """
    board, flaws, taken = _random_board(shape, chance), math.inf, set[tuple[int, int]]()
    tries = patience
    while tries := tries - 1:
        changed = _changed(board, chance)
        if changed.columns.count([]) != _COLUMNS - shape.columns or changed.settled() != changed:
            continue
        allowed = flaws - _WARMTH * math.log(1 - chance.random())
        answer, found = _answer(changed, shape, allowed)
        found = found or _NEARLY * tell(changed, int(answer[0]))
        if found <= allowed:
            board, flaws = changed, found
        pairs = set() if found else {pair for cards in board.columns for pair in pairwise(cards)}
        if len(pairs & taken) < _MOST_ALIKE * len(pairs):
            taken = pairs
            if listing := _listed(written(board.columns, board.hidden), "", answer):
                tries = patience
                yield listing


def _changed(board: Board, chance: Random) -> Board:
    """The board with two cards swapped, or with one put somewhere else."""
    columns = [cards[:] for cards in board.columns]
    one, other = chance.choices([cards for cards in columns if cards], k=2)
    here, there = chance.randrange(len(one)), chance.randrange(len(other))
    if chance.getrandbits(1):
        one[here], other[there] = other[there], one[here]
    else:
        other.insert(there + 1, one.pop(here))
    return board._replace(columns=columns)


def _random_board(shape: Shape, chance: Random) -> Board:
    """With two spaces or more a King's move is never in doubt, so then each King heads a column."""
    count, columns = shape.cards, shape.columns
    has_spaces = columns < _COLUMNS - 1
    most_suits = min(len(SUITS), columns if has_spaces else count // 2)
    suits = chance.sample(range(len(SUITS)), chance.randint(-(-count // KING), most_suits))
    home = [KING] * len(SUITS)
    for suit in suits + chance.sample(suits * (KING - 1), count - len(suits)):
        home[suit] -= 1
    cards = [code for code in range(len(CARDS)) if code % KING >= home[code // KING]]
    chance.shuffle(cards)
    if has_spaces:
        cards.sort(key=lambda code: code not in _KINGS)
    piles = [[code] for code in cards[:columns]]
    for code in cards[columns:]:
        chance.choice(piles).append(code)
    piles += [[] for _ in range(_COLUMNS - columns)]
    chance.shuffle(piles)
    most = chance.choice((0, 0, 1, 2))
    return Board(piles, [chance.randint(0, min(most, max(0, len(p) - 1))) for p in piles], home)


def mined(number: int) -> Iterator[Listing]:
    """Every puzzle on every way to the win of a composed deal."""
    start, shape = RUSSIAN.start(Deal(number, COMPOSED)), Shape(None, 0, 0, 2, LONGEST)
    first = Board(as_codes(start), list(start.face_down), [0] * len(SUITS)).settled()
    waiting, seen = [(first, "")], set[frozenset[tuple[int, ...]]]()
    for board, path in waiting:
        keeping = board.keeping(moves := board.moves())
        answer = _answer(board, shape, 0)[0] if len(keeping) == 1 else ""
        if answer and (listing := _listed(f"c{number}", path, answer)):
            yield listing
        for move in keeping:
            after = board.after(move)
            if (columns := frozenset(map(tuple, after.columns))) not in seen:
                seen.add(columns)
                waiting.append((after, f"{path}{moves.index(move)}"))


def _answer(board: Board, shape: Shape, allowed: float) -> tuple[str, float]:
    """The only way on to a position with no losing move, and how far it is from being a puzzle.

    That is 0 for a puzzle. The judging stops as soon as more than is `allowed` is certain.
    """
    answer, moves = "", board.moves()
    flaws = 2.0 * max(0, shape.choices - len(moves)) + _misfit(board, moves, shape.theme)
    if flaws > allowed:
        return "", flaws
    keeping = board.keeping(moves)
    flaws += len(keeping) - 1 if keeping else _LOST
    while not flaws and keeping != moves:
        look, traps = Foresight(_SEARCH), [move for move in moves if move not in keeping]
        unseen = any(look.depth_after(move.card, DEEPEST) == OPEN for move in traps)
        if unseen or len(keeping) != 1 or len(answer) == shape.longest:
            return "", _NEARLY
        answer, board = f"{answer}{moves.index(keeping[0])}", board.after(keeping[0])
        keeping = board.keeping(moves := board.moves())
    return answer, flaws


def _misfit(board: Board, moves: list[Shift], theme: Theme | None) -> float:
    """How far the look of a position is from what is wanted. Left alone, nearly all are swaps."""
    kings = sum(move.card in _KINGS for move in moves)
    ways = {(move.source, move.target) for move in moves}
    swaps = sum((target, source) in ways for source, target in ways) // 2
    unwanted = {"which-king": 2 * max(0, 2 - kings) + swaps, "move-it-first": swaps, None: 0}
    has_spare_spaces = board.columns.count([]) > 1
    too_tall = max(map(len, board.columns)) > TALLEST
    return unwanted.get(theme, not swaps) + 2 * kings * has_spare_spaces + too_tall


def _listed(source: str, path: str, answer: str) -> Listing | None:
    """The puzzle with its figures, if the real rules agree and each wrong move can be shown."""
    listing, steps = Listing("offered", 0, (), 0, 0, source, path, answer), list[Decision]()
    position = followed(listing.start, path)[1]
    cards = sum(map(len, position.columns))
    for _ in answer:
        if not ((step := step_at(position)) and _can_be_shown(step)):
            return None
        steps.append(step)
        position = turn(position, step.right)[1]
    themes, odds = themes_of(steps), math.prod(len(step.traps) + 1 for step in steps)
    traps = [(step.position, *trap) for step in steps for trap in step.traps.items()]
    # However long the lock that follows, a card that is buried at once is seen at once.
    if at_once := all(starmap(_buries, traps)):
        themes = tuple(theme for theme in themes if theme != "long-lock")
    if at_once and len(steps) == len(traps) <= 2:
        listing = listing._replace(standing="plain")
    listing = listing._replace(rating=rating_of(steps), themes=themes, odds=odds, cards=cards)
    return listing if themes else None


def _can_be_shown(step: Decision) -> bool:
    """Every refutation ends with something to point at, and no King has two spaces."""
    return len(RUSSIAN.legal_moves(step.position)) == len(step.traps) + 1 and all(
        len(each.lock) <= LONGEST_LOCK and (each.lock or each.king) for each in step.traps.values()
    )


def _buries(position: Position, move: Move, refutation: Refutation) -> bool:
    carried = position.block(move.card) if move.card else ()
    stuck = {wait.card for wait in refutation.lock} & {*position.columns[move.target.number]}
    return not refutation.moves and any(Card(c.rank + 1, c.suit) in carried for c in stuck)
