"""Mines the puzzles afresh. The same source and range of deals give the same list."""

import argparse
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from game.rules.deals import Deal
from game.solver.core.russian_search import RussianSearch
from game.solver.core.russian_trials import sift_deals
from game.solver.puzzles.collection import Listing
from game.solver.puzzles.miner import mine
from game.solver.puzzles.puzzle import Theme

HEADER = '"""The puzzles, each a `Listing`, in rising rating. build/puzzles.py writes this file."""'
DEALS_PER_BATCH, POSITIONS = 100_000, 2000


class Shelf(NamedTuple):
    """A sort of puzzle. Only a shelf for swaps takes one."""

    theme: Theme | None
    most_cards: int = 52
    least_odds: int = 2

    def has_room(self, cards: int, odds: int) -> bool:
        return cards <= self.most_cards and odds >= self.least_odds

    def takes(self, listing: Listing) -> bool:
        themed = self.theme is None or self.theme in listing.themes
        swaps = (self.theme == "swap") == ("swap" in listing.themes)
        return themed and swaps and self.has_room(listing.cards, listing.odds)


# How many are wanted of each sort. The rarest come first, so that they get the pick of the deals.
SHELVES = {
    Shelf(None, most_cards=24): 110,
    Shelf(None, most_cards=34, least_odds=3): 130,
    Shelf("which-king", most_cards=30): 140,
    Shelf("which-king", least_odds=12): 560,
    Shelf(None, least_odds=12): 440,
    Shelf("which-king", least_odds=6): 430,
    Shelf("run-it-home", least_odds=6): 130,
    Shelf(None, least_odds=6): 390,
    Shelf("swap", least_odds=6): 60,
    Shelf("swap", most_cards=9): 110,
    Shelf("swap", most_cards=15): 160,
    Shelf("swap", most_cards=26): 110,
    Shelf("make-a-space", most_cards=44): 90,
    Shelf("long-lock", most_cards=44): 90,
    Shelf("run-it-home", most_cards=44): 90,
    Shelf("which-king", most_cards=40): 120,
    Shelf("which-king", least_odds=3): 200,
    Shelf("move-it-first", most_cards=44): 140,
}


def mined(last_deal: int) -> list[Listing]:
    """A deal gives one puzzle at most."""
    room, kept, search = Counter(SHELVES), list[Listing](), RussianSearch()

    def wanted(cards: int, odds: int) -> bool:
        return any(shelf.has_room(cards, odds) for shelf in +room)

    for first in range(1, last_deal + 1, DEALS_PER_BATCH):
        last = min(first + DEALS_PER_BATCH - 1, last_deal)
        for deal in map(Deal, sift_deals(first, last, POSITIONS)[0]):
            found = mine(deal, wanted, search)
            if fit := next(((s, one) for s in +room for one in found if s.takes(one)), None):
                room[fit[0]] -= 1
                kept.append(fit[1])
        print(f"\rdeal {last:,}, still wanted:", *room.values(), end=" ", file=sys.stderr)
        if not room.total():
            break
    print(file=sys.stderr)
    return sorted(kept)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--last-deal", type=int, default=9_900_000, metavar="N")
    lines = "".join(f"{listing}\n" for listing in mined(parser.parse_args().last_deal))
    (ROOT / "game" / "data" / "puzzles.py").write_text(f'{HEADER}\n\nPUZZLES = """\\\n{lines}"""\n')


if __name__ == "__main__":
    main()
