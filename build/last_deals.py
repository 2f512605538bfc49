"""Mines the two-pack game's last-deal puzzles afresh. It takes about two minutes of one core."""

import random
import sys
from collections.abc import Iterator
from itertools import accumulate, count, islice
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from game.catalogue import engine_for
from game.rules.deals import Deal
from game.rules.position import Position
from game.rules.two_pack import TWO_PACK
from game.solver.analysis.ways import has_vacancy, way_to
from game.solver.core.lines import played
from game.solver.core.two_pack import Columns, Due, children, packed, steps_of
from game.solver.deals.playouts import Steps, deals_played, looking_ahead
from game.solver.puzzles.last_deals import LastDeal

State = tuple[Columns, Due]

HEADER = '"""Each a `LastDeal`, the easiest first. build/last_deals.py writes this file."""'
WANTED, SHORTEST, LEAST_ODDS = 60, 3, 3
MOST_CARDS, LONGEST_COLUMN, MOST_POSITIONS, WALKS = 62, 8, 2500, 300
LAST_DEAL_FALLS, MOVES_BACK = 4, 9


def moves_from(position: Position) -> dict[State, list[State]] | None:
    """Every move up to the first vacancy. None if there are too many to judge while playing."""
    graph: dict[State, list[State]] = {}
    waiting = [packed(position)]
    while waiting and len(graph) < MOST_POSITIONS:
        if (state := waiting.pop()) not in graph:
            graph[state] = [] if has_vacancy(state[0]) else [c[:2] for c in children(*state)]
            waiting += graph[state]
    return None if waiting else graph


def unblocked(graph: dict[State, list[State]]) -> set[State]:
    found = {state for state in graph if has_vacancy(state[0])}
    while more := {s for s in graph.keys() - found if not found.isdisjoint(graph[s])}:
        found |= more
    return found


def odds_of(start: State, graph: dict[State, list[State]], alive: set[State]) -> int:
    chance, through = random.Random(0), 0
    for _ in range(WALKS):
        state = start
        while state in alive and graph[state]:
            state = chance.choice(graph[state])
        through += state in alive
    return WALKS // max(1, through)


def before_a_vacancy(number: int) -> Position | None:
    """A few moves before a player who looks ahead first empties a column in the last deal."""
    chance = random.Random(0)
    tables = deals_played(TWO_PACK, TWO_PACK.start(Deal(number)), looking_ahead, chance)
    fallen = next(islice(tables, LAST_DEAL_FALLS, None), None)
    if fallen is None or not all(fallen.columns):
        return None
    (columns, due), steps = packed(fallen), Steps()
    while not has_vacancy(columns):
        if (line := looking_ahead(columns, due, chance)) is None:
            return None
        columns, due, steps = line[0], line[1], steps + line[2]
    moves = played(TWO_PACK, fallen, steps_of(fallen, steps))[0]
    return TWO_PACK.replay(fallen, moves[:-MOVES_BACK])


def puzzles_in(number: int) -> Iterator[LastDeal]:
    """The longest first. Each begins with a choice, and the game can be won from its end."""
    start = before_a_vacancy(number)
    if not (start and (graph := moves_from(start)) and (way := way_to(start, has_vacancy))):
        return
    alive, positions = unblocked(graph), list(accumulate(way, TWO_PACK.apply, initial=start))
    for length in range(len(way), SHORTEST - 1, -1):
        position = positions[-1 - length]
        state, lengths = packed(position), list(map(len, position.columns))
        fits = sum(lengths) <= MOST_CARDS and max(lengths) <= LONGEST_COLUMN
        if fits and not alive.issuperset(graph[state]):
            odds = odds_of(state, graph, alive)
            if odds >= LEAST_ODDS and engine_for(TWO_PACK).is_quickly_won(positions[-1]):
                yield LastDeal.of(length, odds, number, position)


def main() -> None:
    found = filter(None, (next(puzzles_in(number), None) for number in count(1)))
    kept = []
    for puzzle in islice(found, WANTED):
        kept.append(puzzle)
        print(*puzzle, file=sys.stderr)
    lines = "".join(" ".join(map(str, each)) + "\n" for each in sorted(kept))
    path = ROOT / "game" / "data" / "last_deals.py"
    path.write_text(f'{HEADER}\n\nLAST_DEALS = """\\\n{lines}"""\n')


if __name__ == "__main__":
    main()
