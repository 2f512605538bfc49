"""Rewrites game/solver/book.py. Run it after changing the search or the grades."""

import random
import sys
import textwrap
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from game.rules.deals import HIGHEST_RANDOM_DEAL, Deal
from game.rules.games import GAMES, RUSSIAN
from game.solver.dealer import is_quickly_won
from game.solver.grading import grade_of
from game.solver.results import GRADES

HEADER = '''"""Winnable deals kept in reserve, for when the worker has none ready.

build/deal_book.py writes this file.
"""

BOOK = {
'''


def page(game: str) -> str:
    rules, chance = GAMES[game], random.Random(game)
    wanted = 300 if rules is RUSSIAN else 60
    found: dict[str, list[int]] = {grade: [] for grade in GRADES}
    while min(map(len, found.values())) < wanted:
        deal = Deal(chance.randint(1, HIGHEST_RANDOM_DEAL))
        is_new = not any(deal.number in numbers for numbers in found.values())
        if is_new and is_quickly_won(rules, deal):
            found[grade_of(rules, rules.start(deal))].append(deal.number)
    entries = []
    for grade, numbers in found.items():
        lines = textwrap.fill(" ".join(map(str, sorted(numbers[:wanted]))), 90)
        entries.append(
            f'    ("{game}", "{grade}"): """\n{textwrap.indent(lines, 8 * " ")}\n    """,\n'
        )
    return "".join(entries)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        pages = "".join(pool.map(page, GAMES))
    (ROOT / "game" / "solver" / "book.py").write_text(f"{HEADER}{pages}}}\n")
