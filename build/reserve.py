"""Rewrites the reserve of shuffled deals. Run build/journey.py afterwards, which chooses from it.

With the compiled core, Yukon takes half an hour of one core, and the others a few minutes.
"""

import argparse
import random
import sys
import textwrap
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import count, islice, pairwise, takewhile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from game.catalogue import GAMES, engine_for
from game.data.reserve_deals import RESERVE
from game.rules.deals import Deal
from game.rules.position import Position
from game.rules.view import View
from game.rules.yukon import YUKON
from game.solver.analysis.advice import advised
from game.solver.analysis.odds import BlindSearch, Effort, Line, within_reach
from game.solver.budget import Budget
from game.solver.core.chance import Chance
from game.solver.core.yukon_trials import least_risk, thoughtless_wins
from game.solver.deals.reserve import PROVED_GAME, SIEVED_GAMES, UNGRADED
from game.solver.engines.yukon import HINT, YukonEngine, as_board
from game.solver.results import COMMON_GRADES, Grade

FIRST_GRADED, FIRST_UNGRADED = 1_000_000, 9_000_000
DEALS_OF_A_GRADE, UNGRADED_DEALS = 60, 2000
HEADER = '''"""Shuffled deals kept in reserve, by game and grade. build/reserve.py writes this file.

Each number is a deal's less the one before it, which compresses well.
"""

RESERVE = {
'''

Found = list[tuple[Grade, Deal]]

# Yukon's thoughtless wins, well inside each grade so that another such player would agree.
SHARES = {"easy": (0.9, 1.0), "medium": (0.65, 0.85), "hard": (0.0, 0.6)}
_GLANCE, _PROOF = Effort(120, 120_000), Effort(300, 600_000)
_CAREFUL_PLAYS, _MOST_RISK = 8, 165
_FIRST_PLAYOUTS, _FIRST_MARGIN, _PLAYOUTS = 30, 0.12, 300


class YukonSieve(YukonEngine):
    """A solver of Yukon that also grades deals, which takes too long to be done during play."""

    def offered_as(
        self, position: Position, grades: Sequence[Grade], budget: Budget
    ) -> Grade | None:
        """The blind games are slow, so only the likeliest deals are given them."""
        if least_risk(as_board(position), _CAREFUL_PLAYS, Chance(0)) > _MOST_RISK:
            return None
        for playouts, margin in ((_FIRST_PLAYOUTS, _FIRST_MARGIN), (_PLAYOUTS, 0)):
            share = self.thoughtless_share(position, playouts, budget)
            grades = [g for g in grades if SHARES[g][0] - margin <= share <= SHARES[g][1] + margin]
            if not grades:
                return None
        return grades[0] if _is_won_blind(self, position, budget) else None

    def thoughtless_share(self, position: Position, playouts: int, budget: Budget) -> float:
        budget.spend(playouts)
        return thoughtless_wins(as_board(position), playouts, Chance(0)) / playouts


def _is_won_blind(search: BlindSearch, start: Position, budget: Budget) -> bool:
    """Three games must be won by moves that lose in no layout tried, turning cards first."""
    return (
        _is_won_turning(search, start, random.Random(0), _GLANCE, budget)
        and _is_won_by_hints(search, start, HINT, budget)
        and _is_won_turning(search, start, random.Random(1), _PROOF, budget)
    )


def _is_won_by_hints(search: BlindSearch, start: Position, hint: Effort, budget: Budget) -> bool:
    line = list(takewhile(lambda step: not step[1], advised(search, start, 0, hint, budget)))
    return search.rules.replay(start, (move for move, _ in line)).won


def _is_won_turning(
    search: BlindSearch, position: Position, chance: random.Random, effort: Effort, budget: Budget
) -> bool:
    """Takes the first move that loses in no layout. A few layouts show up most of the others."""
    rules = search.rules
    stages = [Effort(effort.layouts // part, effort.positions // part) for part in (12, 4, 1)]

    def is_safe(view: View, line: Line) -> bool:
        tallies = (search.tally(view, [line], chance.getrandbits(32), e, budget) for e in stages)
        return all(tally.kept[0] == tally.layouts > 0 for tally in tallies)

    while not position.won:
        if move := rules.safe_home_move(position):
            position = rules.apply(position, move)
            continue
        view, lines = View.of(position), within_reach(rules, position)[0]
        order = chance.sample(list(lines), len(lines))
        order.sort(key=lambda made: position.beneath(made.card) not in view.unseen)
        if not (made := next((made for made in order if is_safe(view, lines[made])), None)):
            return False
        position = rules.replay(position, lines[made])
    return True


def _graded(game: str, numbers: range, grades: Sequence[Grade]) -> Found:
    engine = YukonSieve(YUKON) if game == YUKON.name else engine_for(GAMES[game])
    return engine.offered_among(numbers, grades)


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
