"""Rewrites the reserve of deals. Run build/journey.py afterwards, which chooses from it.

With the compiled core, Russian takes about ten minutes of one core, and Yukon half an hour.
"""

import argparse
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from proved_deals import proved_deals
from sieve import as_python, graded_deals

from game.catalogue import GAMES, engine_for
from game.data.reserve_deals import RESERVE
from game.rules.deals import Deal
from game.solver.deals.packed import DealList
from game.solver.deals.reserve import PROVED_GAME
from game.solver.results import COMMON_GRADES, Grade

FIRST_GRADED, FIRST_UNGRADED = 1_000_000, 9_000_000
PROVED_DEALS: dict[Grade, int] = {"easy": 2000, "medium": 2000, "hard": 2000, "expert": 500}
OTHER_DEALS = dict.fromkeys(COMMON_GRADES, 60)
UNGRADED_DEALS = {"russian": 2000, "yukon": 2000}
"""For games whose graded deals are sieved, and so are no sample of those that can be won."""

HEADER = '''"""Deals kept in reserve, by game and grade. build/reserve.py writes this file."""

RESERVE = {
'''


def lists_for(game: str, jobs: int) -> dict[tuple[str, str], list[Deal]]:
    if game == PROVED_GAME:
        graded = {g: list(deals) for g, deals in proved_deals(FIRST_GRADED, PROVED_DEALS).items()}
    else:
        graded = graded_deals(game, FIRST_GRADED, OTHER_DEALS, jobs)
    lists: dict[tuple[str, str], list[Deal]] = {(game, g): deals for g, deals in graded.items()}
    number = FIRST_UNGRADED
    while game in UNGRADED_DEALS and len(lists.get((game, "winnable"), ())) < UNGRADED_DEALS[game]:
        found = engine_for(GAMES[game]).candidates(range(number, number + 1))
        lists.setdefault((game, "winnable"), []).extend(found)
        number += 1
    return lists


def write(lists: dict[tuple[str, str], list[Deal]]) -> None:
    entries = (f'    ("{g}", "{kind}"): {as_python(d, 4)},\n' for (g, kind), d in lists.items())
    path = ROOT / "game" / "data" / "reserve_deals.py"
    path.write_text(f"{HEADER}{''.join(entries)}}}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, action="append", help="leave the others alone")
    parser.add_argument("--jobs", type=int, default=1, help="processes, for all but Russian")
    options = parser.parse_args()
    lists = {key: list(DealList(text)) for key, text in RESERVE.items()}
    for game in options.game or GAMES:
        lists |= lists_for(game, options.jobs)
    write(lists)


if __name__ == "__main__":
    main()
