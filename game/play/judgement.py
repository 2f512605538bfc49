import time
from typing import NamedTuple

from game.rules.base import Rules
from game.rules.deals import Deal
from game.rules.games import GAMES
from game.rules.position import Position
from game.solver.explain import explain
from game.solver.results import Limit, Verdict
from game.solver.search import solve
from game.words.reasons import reason


class Result(NamedTuple):
    """`moves` is every move to the win, if winnable; `reason` is given if unwinnable."""

    verdict: Verdict
    moves: tuple[str, ...]
    reason: str | None
    seconds: float


def judge(rules: Rules, position: Position, seconds: float) -> Result:
    began = time.perf_counter()
    verdict, moves, _ = solve(rules, position, Limit(seconds), by_hand=True)
    why = None
    if verdict == "unwinnable":
        why = reason(explain(rules, position, Limit(seconds - (time.perf_counter() - began))))
    return Result(verdict, tuple(map(str, moves)), why, time.perf_counter() - began)


class Question(NamedTuple):
    """A position to judge, in a form that can be sent to another process."""

    game: str
    deal: Deal | None
    file: str | None
    position: Position
    seconds: float


def answer(question: Question) -> tuple[Question, Result]:
    return question, judge(GAMES[question.game], question.position, question.seconds)
