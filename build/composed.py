"""Adds composed deals to their list, until it holds enough. It never changes one that is listed.

With the compiled core, the whole list takes about 45 minutes of one core. The list is saved as it
grows, so the script can be stopped and run again. Run build/journey.py afterwards.
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tqdm import tqdm

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from game.data.composed_deals import DEALS
from game.jobs.runner import never
from game.rules.cards import ordered_pack
from game.rules.deals import CARD_LETTERS, COMPOSED_MARKS
from game.solver.core.russian_composer import compose
from game.solver.deals.reserve import DAILY_WEEK, GRADE_OF_MARK

DAILY = "daily"
WANTED = {"e": 500, "m": 500, "h": 300, "x": 100, DAILY: 53 * 7}
HEADER = '''"""The composed deals, from composed:1 on. Change none: build/composed.py adds to them.

Each line is a mark, and a letter for each card. The mark is the grade: e, m, h, or x for Expert.
It is a capital for a daily. The letters stand for spades, hearts, diamonds and clubs, Ace to King.
"""

'''


def marks_to_add() -> list[str]:
    """Whichever kind is furthest behind comes next, so that the list is even wherever it stops."""
    have, marks = Counter(DAILY if mark.isupper() else mark for mark in COMPOSED_MARKS), []
    while have[kind := min(WANTED, key=lambda each: have[each] / WANTED[each])] < WANTED[kind]:
        marks.append(DAILY_WEEK[have[DAILY] % 7] if kind == DAILY else kind)
        have[kind] += 1
    return marks


def line_for(number: int, mark: str) -> str:
    """Each deal grows from a start of its own, which its number decides."""
    cards, pack = compose(GRADE_OF_MARK[mark.lower()], f"composed:{number}", never), ordered_pack()
    assert cards
    return f"{mark} {''.join(CARD_LETTERS[pack.index(card)] for card in cards)}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    path, text, marks = ROOT / "game" / "data" / "composed_deals.py", DEALS, marks_to_add()
    numbers = range(len(COMPOSED_MARKS) + 1, len(COMPOSED_MARKS) + len(marks) + 1)
    with ProcessPoolExecutor(parser.parse_args().jobs) as pool:
        for line in tqdm(pool.map(line_for, numbers, marks), total=len(marks)):
            text += line
            path.with_suffix(".new").write_text(f'{HEADER}DEALS = """\\\n{text}"""\n')
            path.with_suffix(".new").replace(path)


if __name__ == "__main__":
    main()
