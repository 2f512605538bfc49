"""Makes the list of puzzles: composes small ones, mines the composed deals, and chooses among them.

A puzzle that was ever listed stays listed, as retired if it is not chosen again, because ratings
are worked out from the ids. The same source and the same list give the same new list.

A new list changes what a seed of Rush means. Give its raced rounds another name than "ladder" then,
and refuse the old name in game/notation/challenges.py.
"""

import argparse
import math
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby, islice
from operator import add, mul
from pathlib import Path
from random import Random

from tqdm import tqdm

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT), str(ROOT / "build")]

from puzzle_finder import Board, Shape, board_of, composed, mined
from rules_of_thumb import hits

from game.rules.cards import KING
from game.rules.russian import RUSSIAN
from game.solver.deals.reserve import deals_in_reserve
from game.solver.puzzles.collection import Listing, listings
from game.solver.puzzles.puzzle import Theme
from game.solver.results import GRADES

HEADER = '"""The puzzles, each a `Listing`, in rising rating. build/puzzles.py writes this file."""'

# For each sort of position: how many random starts it gets, its theme, its least and most cards,
# its least and most columns, the fewest moves to choose from, and the longest answer.
Sort = tuple[int, Theme, int, int, int, int, int, int]
USUAL_SORTS: tuple[Sort, ...] = (
    (200, "swap", 6, 18, 2, 4, 2, 1),
    (200, "move-it-first", 7, 16, 3, 5, 2, 3),
    (250, "which-king", 14, 20, 6, 6, 2, 2),
    (250, "swap", 8, 16, 3, 4, 3, 3),
    (500, "move-it-first", 10, 16, 4, 5, 3, 3),
    (400, "move-it-first", 15, 28, 4, 7, 3, 5),
    (600, "which-king", 16, 26, 6, 6, 3, 3),
    (100, "swap", 14, 30, 4, 7, 4, 5),
)
# The easiest puzzles are the most played, and the hardest to vary.
SMALL_SORTS: tuple[Sort, ...] = (
    (30, "swap", 6, 11, 2, 3, 2, 1),
    (150, "move-it-first", 7, 12, 3, 4, 2, 2),
    (60, "swap", 8, 12, 3, 4, 3, 2),
    (200, "move-it-first", 9, 13, 4, 4, 3, 3),
    (160, "which-king", 15, 20, 6, 6, 3, 2),
)
# A ladder opens with these. Left alone, their right move would nearly always send cards home.
OPENING_SORTS: tuple[Sort, ...] = ((200, "move-it-first", 7, 13, 3, 4, 2, 2),)
OPENING_TELLS = ["most sends cards home", "most spaces after"]
BATCHES = USUAL_SORTS, SMALL_SORTS, OPENING_SORTS
STARTS = [sorts for sorts in BATCHES for sort in sorts for _ in range(sort[0])]
# The rules that find most of the puzzles that come by themselves, each with the share of starts
# that are made to defeat it.
TELLS: dict[Theme, dict[str, float]] = {
    "swap": {
        "most moves left after": 0.5,
        "least rest: highest rank": 0.3,
        "most cards beneath": 0.4,
        "least target's length after": 0.4,
    },
    "which-king": {"most moves left after": 0.7, "least rest: size": 0.5, "most frees a card": 0.4},
    "move-it-first": {
        "least buries a card": 0.5,
        "most moves left after": 0.5,
        "most cards beneath": 0.5,
        "least target's length after": 0.5,
        "least rest: mean rank": 0.4,
        "least covered: out of order": 0.4,
    },
}
PATIENCE, MOST_FROM_A_START, MOST_OF_A_FAMILY = 3000, 12, 2
LAST_DEAL = 606  # Composed deals are mined up to this one.

# Up to each rating, how many puzzles are wanted for every ten points.
WANTED = ((330, 0.6), (380, 3), (500, 5), (600, 10), (1400, 20), (9999, 12))
MOST_OF_A_RATING = 24
# Of so many neighbours, one rule may find half and the leeway. Only so many of a theme may be the
# toss of a coin, since among those a rule that nobody tried might do well by chance.
NEIGHBOURS, LEEWAY, MOST_TOSSES = 99, 4, 25
# How many in a hundred should have each theme.
SHARES: dict[Theme, int] = {
    "swap": 25,
    "which-king": 35,
    "move-it-first": 55,
    "make-a-space": 15,
    "run-it-home": 20,
    "long-lock": 25,
}
TALLEST_COMPOSED = 9  # A small position should not need a squeezed column on a small screen.
LAST_OPENER, OPENER_BONUS = 620, 1.4  # Plain puzzles up to that rating are favoured so much.
LATELY, SHARPNESS = 30, 12  # How many puzzles decide which rules lead, and how much that counts.


def compose(start: int) -> Iterator[Listing]:
    """The puzzles that grow from one random start, which its number decides."""
    chance, sorts = Random(start), STARTS[start]
    _, theme, *sizes, choices, longest = chance.choices(sorts, [sort[0] for sort in sorts])[0]
    shape = Shape(theme, chance.randint(*sizes[:2]), chance.randint(*sizes[2:]), choices, longest)
    rules = [rule for rule, share in TELLS[theme].items() if chance.random() < share]
    if sorts is OPENING_SORTS:
        rules = [*OPENING_TELLS, *chance.sample(list(TELLS[theme])[1:], 1)]

    def tell(board: Board, right: int) -> float:
        found = hits(board, right)
        return sum(found[rule] > 1 / 2 for rule in rules) / (len(rules) + 1)

    return islice(composed(shape, chance, PATIENCE, tell), MOST_FROM_A_START)


def usable(candidates: Iterable[Listing]) -> Iterator[Listing]:
    """Leaves out each that has the ranks of an earlier one, in whatever suits and order of columns.

    A puzzle with both a wrong King and a covered card goes too: only a bare swap could follow it.
    """
    seen = set[object]()
    for each in candidates:
        ranks = frozenset(tuple(card % KING for card in cards) for cards in board_of(each).columns)
        is_cramped = not each.deal and max(map(len, ranks)) > TALLEST_COMPOSED
        if not (ranks in seen or is_cramped or {"which-king", "move-it-first"} <= {*each.themes}):
            seen.add(ranks)
            yield each


@cache
def _family(listing: Listing) -> object:
    """Puzzles feel alike if they are from one deal, or have the same cards and the same moves."""
    board = board_of(listing)
    return listing.deal or (*board.home, *(move.card for move in board.moves()))


def chosen(candidates: Iterable[Listing]) -> list[Listing]:
    """Goes up through the ratings, each time taking the puzzle that best defeats the leading rules.

    A rule of thumb leads if it has done well on the puzzles just below. The themes take turns too.
    """
    kept, owed = list[Listing](), 0.0
    for rating, group in groupby(sorted(candidates, key=_rating), key=_rating):
        pool = list(group)
        owed = min(owed + next(n for top, n in WANTED if rating <= top), MOST_OF_A_RATING)
        while owed >= 1 and (best := _best(pool, kept)):
            pool.remove(best)
            kept.append(best)
            owed -= 1
    return kept


def _best(pool: list[Listing], kept: list[Listing]) -> Listing | None:
    """None if each would let some rule do too well among its neighbours."""
    near, families = kept[-NEIGHBOURS:], Counter(map(_family, kept))
    themes = Counter(theme for each in near for theme in each.themes)
    tosses = Counter(each.themes[0] for each in near if _is_a_toss(each))
    totals, weights = _totals(near), _weights(kept[-LATELY:])
    # A ladder opens with the plain puzzles of each length, so those are balanced among themselves.
    openers = {n: [e for e in kept if _is_an_opener(e) and e.length == n][-LATELY:] for n in (1, 2)}
    weights_of_openers = {length: _weights(some) for length, some in openers.items()}

    def fits(each: Listing) -> bool:
        most_found = max(map(add, totals, hits_of(each).values()), default=0)
        crowds = _is_a_toss(each) and tosses[each.themes[0]] >= MOST_TOSSES
        repeats = families[_family(each)] >= MOST_OF_A_FAMILY
        return most_found <= LEEWAY + len(near) / 2 and not (crowds or repeats)

    def cost(each: Listing) -> float:
        found = hits_of(each).values()
        commonness = sum(themes[theme] / SHARES[theme] - 1 for theme in each.themes)
        usual = sum(map(mul, weights, found)) + commonness / 4
        if not _is_an_opener(each):
            return usual
        return usual + 2 * sum(map(mul, weights_of_openers[each.length], found)) - OPENER_BONUS

    return min(filter(fits, pool), key=cost, default=None)


def _totals(puzzles: list[Listing]) -> list[float]:
    """How many of the puzzles each rule finds."""
    return [sum(rule) for rule in zip(*(hits_of(each).values() for each in puzzles), strict=True)]


def _weights(puzzles: list[Listing]) -> list[float]:
    """How much each rule matters. They add up to 1, and nearly all of it goes to the leaders."""
    weights = [math.exp(SHARPNESS * total / LATELY) for total in _totals(puzzles)]
    whole = sum(weights)
    return [weight / whole for weight in weights]


@cache
def hits_of(listing: Listing) -> dict[str, float]:
    return hits(board_of(listing), int(listing.answer[0]))


@cache
def _is_a_toss(listing: Listing) -> bool:
    return len(board_of(listing).moves()) == 2


def _is_an_opener(listing: Listing) -> bool:
    return listing.standing == "plain" and listing.rating <= LAST_OPENER


def _rating(listing: Listing) -> int:
    return listing.rating


def write(candidates: Iterable[Listing]) -> None:
    """The puzzles that are listed already are candidates too."""
    old = list(listings().values())
    old = [e._replace(standing="offered") if e.standing == "retired" else e for e in old]
    kept = chosen(usable([*old, *candidates]))
    ids = {each.id for each in kept}
    retired = [each._replace(standing="retired") for each in old if each.id not in ids]
    lines = "".join(f"{each}\n" for each in sorted(kept + retired, key=_rating))
    (ROOT / "game" / "data" / "puzzles.py").write_text(f'{HEADER}\n\nPUZZLES = """\\\n{lines}"""\n')


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    # The dailies are left out, since a puzzle would give part of one away.
    deals = sorted(deal.number for g in GRADES for deal in deals_in_reserve(RUSSIAN.name, g))
    deals = [number for number in deals if number <= LAST_DEAL]
    small = [each for start in tqdm(range(len(STARTS)), "Composing") for each in compose(start)]
    write(small + [each for number in tqdm(deals, "Mining") for each in mined(number)])


if __name__ == "__main__":
    main()
