"""Rewrites the reserve of shuffled deals. Run build/journey.py afterwards, which chooses from it.

With the compiled core, Yukon takes half an hour of one core, and the others a few minutes.
"""

import argparse
import sys
import textwrap
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import count, islice, pairwise
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from game.catalogue import GAMES, engine_for
from game.data.reserve_deals import RESERVE
from game.rules.deals import Deal
from game.solver.deals.reserve import PROVED_GAME, SIEVED_GAMES, UNGRADED
from game.solver.results import COMMON_GRADES, Grade

FIRST_GRADED, FIRST_UNGRADED = 1_000_000, 9_000_000
DEALS_OF_A_GRADE, UNGRADED_DEALS = 60, 2000
HEADER = '''"""Shuffled deals kept in reserve, by game and grade. build/reserve.py writes this file.

Each number is a deal's less the one before it, which compresses well.
"""

RESERVE = {
'''

Found = list[tuple[Grade, Deal]]


def _graded(game: str, numbers: range, grades: Sequence[Grade]) -> Found:
    return engine_for(GAMES[game]).offered_among(numbers, grades)


def graded_deals(game: str, jobs: int) -> dict[str, list[Deal]]:
    """The lowest deals of each grade, however many processes look for them."""
    found: dict[str, list[Deal]] = {grade: [] for grade in COMMON_GRADES}
    first, step = FIRST_GRADED, 10 * engine_for(GAMES[game]).deals_per_batch
    pending: deque[Future[Found]] = deque()
    with ProcessPoolExecutor(jobs) as pool:
        while short := [grade for grade in COMMON_GRADES if len(found[grade]) < DEALS_OF_A_GRADE]:
            while len(pending) < 4 * jobs:
                pending.append(pool.submit(_graded, game, range(first, first + step), short))
                first += step
            for grade, deal in pending.popleft().result():
                if len(found[grade]) < DEALS_OF_A_GRADE:
                    found[grade].append(deal)
            print(f"\r{game}:", *map(len, found.values()), end=" ", file=sys.stderr, flush=True)
        pool.shutdown(cancel_futures=True)
    print(file=sys.stderr)
    return found


def winnable_deals(game: str) -> list[Deal]:
    """A plain sample, for a game whose graded deals are too unusual to serve as one."""
    engine = engine_for(GAMES[game])
    found = (d for n in count(FIRST_UNGRADED) for d in engine.candidates(range(n, n + 1)))
    return list(islice(found, UNGRADED_DEALS))


def as_text(deals: list[Deal]) -> str:
    numbers = (0, *(deal.number for deal in deals))
    return " ".join(str(later - earlier) for earlier, later in pairwise(numbers))


def write(texts: dict[tuple[str, str], str]) -> None:
    entries = []
    for (game, kind), text in texts.items():
        lines = "".join(f'        "{line} "\n' for line in textwrap.wrap(text, 86))
        entries.append(f'    ("{game}", "{kind}"): (\n{lines}    ),\n')
    (ROOT / "game" / "data" / "reserve_deals.py").write_text(f"{HEADER}{''.join(entries)}}}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, action="append", help="leave the others alone")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    options, texts = parser.parse_args(), dict(RESERVE)
    for game in options.game or GAMES:
        lists = {} if game == PROVED_GAME else graded_deals(game, options.jobs)
        if game in SIEVED_GAMES:
            lists[UNGRADED] = winnable_deals(game)
        texts |= {(game, kind): as_text(deals) for kind, deals in lists.items()}
    write(texts)


if __name__ == "__main__":
    main()
