"""Chooses the deals of the journey's levels from the reserve, and checks each one's goal.

A goal is set only where a winning line meets it. In Russian, most lines that win must miss it, and
all that are looked at must pass a trap of the level's theme. It takes under a minute of one core.
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = str(ROOT), str(ROOT / "build")

from puzzle_grading import Decision, themes_of

from game.catalogue import GAMES, engine_for
from game.modes.journey.goals import Goal, measure
from game.modes.journey.plan import PLAN, WholeDeal
from game.notation.transcript import Transcript
from game.play.moves import consequences, traced
from game.play.settings import Settings
from game.rules.deals import Deal
from game.rules.position import Move, Position
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.solver.analysis.traps import Lookahead
from game.solver.core import bits
from game.solver.core.russian_codes import CODES, loaded
from game.solver.deals.reserve import deals_in_reserve
from game.solver.puzzles.puzzle import Theme, choices
from game.solver.results import Limit

HEADER = '''"""Each level's deals, with their goals' figures. build/journey.py writes this file."""

DEALS = {
'''
DEALS_PER_LEVEL, LINES, LINES_FOR_A_THEME, POSITIONS = 2, 16, 3, 10**6
LEAST = {"spaces": 2, "run": 5}
FIRST_DEAL, SPARE_MOVES = 25, 1.25


def sound_move(position: Position, chance: random.Random) -> Move:
    search, moves = loaded(position), choices(position)
    chance.shuffle(moves)
    return next(
        move
        for move in moves
        if move.card and search.outcome_after(CODES[move.card], POSITIONS) == bits.WON
    )


def winning_lines(game: str, deal: Deal) -> Iterator[Transcript]:
    """In Russian they are random, with the moves that make themselves. Otherwise there is one."""
    rules, chance, settings = GAMES[game], random.Random(0), Settings(auto_home=True)
    dealt = Transcript.of_deal(rules, deal)
    if rules is not RUSSIAN:
        line = engine_for(rules).solve(dealt.start, Limit(None, POSITIONS)).moves
        yield dealt._replace(moves=line, position=rules.replay(dealt.start, line))
        return
    while True:
        moves, position = list[Move](), dealt.start
        while not position.won:
            turn = consequences(rules, position, settings) or [sound_move(position, chance)]
            moves, position = moves + turn, rules.replay(position, turn)
        yield dealt._replace(moves=tuple(moves), position=position)


def passes_a_trap(line: Transcript, theme: Theme) -> bool:
    steps = []
    for moved in traced(line.rules, line.start, line.moves):
        if not moved.move.goes_home:
            look = Lookahead(View.of(moved.before))
            refuted = {move: look.refutation(move) for move in choices(moved.before)}
            steps.append(
                Decision(moved.before, moved.move, {m: r for m, r in refuted.items() if r})
            )
    runs = pairwise(steps) if theme == "make-a-space" else zip(steps, strict=True)
    return any(run[-1].traps and theme in themes_of(run) for run in runs)


def goal_for(step: WholeDeal, deal: Deal) -> Goal | None:
    """None if the deal does not suit the level. Being proved, a Russian one needs no Undo."""
    lines, kind = winning_lines(step.game, deal), step.goal
    first = list(islice(lines, LINES_FOR_A_THEME))
    if step.theme and not all(passes_a_trap(line, step.theme) for line in first):
        return None
    if kind == "no-undo":
        return Goal(kind)
    figures = sorted(measure(kind, line) for line in [*first, *islice(lines, LINES - len(first))])
    if kind == "first-deal":
        return Goal(kind, FIRST_DEAL) if figures[0] >= FIRST_DEAL else None
    if step.game != RUSSIAN.name:
        # The solver saw the face-down cards, so a player is asked for less than it did.
        figure = round(figures[0] * SPARE_MOVES) if kind == "few-moves" else min(3, figures[0] - 1)
        return Goal(kind, figure) if figure >= LEAST.get(kind, 0) else None
    if kind == "suit-first":
        suit, times = Counter(figures).most_common()[-1]
        return Goal(kind, suit) if LINES // 5 <= times < LINES // 2 else None
    figure = figures[LINES // 5 if kind == "few-moves" else -1 - LINES // 5]
    return Goal(kind, figure) if LEAST.get(kind, 0) <= figure != figures[LINES // 2] else None


def main() -> None:
    taken, rows = set[tuple[str, Deal]](), []
    for number, step in PLAN.items():
        if isinstance(step, WholeDeal):
            unused = (
                d for d in deals_in_reserve(step.game, step.grade) if (step.game, d) not in taken
            )
            suited = ((deal, goal) for deal in unused if (goal := goal_for(step, deal)))
            found = list(islice(suited, DEALS_PER_LEVEL))
            taken.update((step.game, deal) for deal, _ in found)
            if len(found) < DEALS_PER_LEVEL:
                sys.exit(f"too few deals suit level {number}; add some to the reserve")
            listed = str(tuple((deal.as_json, goal.figure) for deal, goal in found))
            rows.append(f"    {number}: {listed},\n".replace("'", '"'))
            print(rows[-1], end="", file=sys.stderr)
    (ROOT / "game" / "data" / "journey.py").write_text(f"{HEADER}{''.join(rows)}}}\n")


if __name__ == "__main__":
    main()
