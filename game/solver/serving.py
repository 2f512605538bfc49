"""The worker process: answers one request at a time, and ends when its input does."""

import datetime
import os
import pickle
import queue
import random
import signal
import sys
import threading
from collections.abc import Callable
from typing import Any, NoReturn

from game.rules.deals import Deal
from game.rules.games import GAMES
from game.rules.position import Position
from game.solver.circles import only_circles
from game.solver.daily import daily_deal
from game.solver.dealer import find_deal
from game.solver.explain import explain
from game.solver.results import CIRCLING_POSITIONS, Explanation, Grade, Limit, Solution
from game.solver.search import solve


class Jobs:
    """What a worker can be asked. Rule sets travel by name."""

    def __init__(self, cancelled: Callable[[], bool]) -> None:
        self._cancelled = cancelled

    def solve(self, game: str, position: Position, seconds: float, by_hand: bool) -> Solution:
        return solve(GAMES[game], position, Limit(seconds, None, self._cancelled), by_hand)

    def explain(self, game: str, position: Position, seconds: float) -> Explanation:
        return explain(GAMES[game], position, Limit(seconds, None, self._cancelled))

    def only_circles(self, game: str, position: Position) -> bool:
        limit = Limit(None, CIRCLING_POSITIONS, self._cancelled)
        return only_circles(GAMES[game], position, limit)

    def find_deal(self, game: str, grade: Grade | None, seed: int) -> Deal | None:
        return find_deal(GAMES[game], grade, random.Random(seed), self._cancelled)

    def each(self, work: Callable[[Any], object], tasks: list[object]) -> list[object]:
        return list(map(work, tasks))

    def daily_deal(self, day: datetime.date) -> Deal:
        return daily_deal(day)


def serve() -> NoReturn:
    """A request is a job's name and its arguments; None cancels the one before it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    requests: queue.SimpleQueue[tuple[str, tuple[Any, ...], threading.Event]] = queue.SimpleQueue()

    def listen() -> None:
        cancelled = threading.Event()
        try:
            while True:
                if (request := pickle.load(sys.stdin.buffer)) is None:
                    cancelled.set()
                else:
                    cancelled = threading.Event()
                    requests.put((request[0], request[1], cancelled))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    try:
        while True:
            name, arguments, cancelled = requests.get()
            pickle.dump(getattr(Jobs(cancelled.is_set), name)(*arguments), sys.stdout.buffer)
            sys.stdout.buffer.flush()
    except BrokenPipeError:
        pass
    except Exception:
        sys.excepthook(*sys.exc_info())
    os._exit(1)  # an ordinary exit would wait for the thread that is reading
