import datetime
import json
import os
import random
import re
import shutil
import subprocess
import threading
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from game.catalogue import GAMES
from game.jobs.process import ProcessRunner
from game.play.coach import Coach
from game.play.deal_source import DealSource
from game.play.history import History
from game.play.services import Services
from game.play.settings import Settings
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.rules.two_pack import TWO_PACK, TWO_PACK_STRICT
from game.rules.yukon import YUKON
from game.solver.results import GRADES, Limit
from game.storage.store import SqliteStore
from tests import oracle
from tests.support import (
    SHARED_CASES,
    kpat_board,
    percentile,
    random_walk,
    solve,
    winnable_deals,
)


def _timed(work, *arguments):
    began = time.perf_counter()
    return work(*arguments), time.perf_counter() - began


def russian():
    starts = [RUSSIAN.start(Deal(number)) for number in range(1, 3001)]
    ours = [_timed(solve, RUSSIAN, start, Limit())[1] for start in starts]
    plain = [_timed(oracle.is_winnable, start, "russian", True)[1] for start in starts]
    yield (
        f"Russian, deals 1-3000: {sum(ours):.1f} s, {sum(plain) / sum(ours):.1f} times as fast as "
        f"the plain search; 99th percentile {percentile(ours, 99) * 1000:.0f} ms"
    )


def _cpu_limit(seconds):
    end = time.process_time() + seconds
    return Limit(cancelled=lambda: time.process_time() > end)


def _verdicts(rules, starts, seconds):
    counts = Counter(solve(rules, start, _cpu_limit(seconds)).verdict for start in starts)
    decided = len(starts) - counts["unknown"]
    return f"{decided} of {len(starts)} decided at {seconds} s each ({counts['winnable']} won)"


def yukon():
    starts = [YUKON.start(Deal(number)) for number in range(20_001, 21_001)]
    yield f"Yukon, deals 20001-21000: {_verdicts(YUKON, starts, 1)}"


def two_pack():
    for rules in (TWO_PACK, TWO_PACK_STRICT):
        starts = [rules.start(Deal(number)) for number in range(1001, 1101)]
        yield f"{rules.name}, deals 1001-1100: {_verdicts(rules, starts, 1)}"


def _solve_and_weigh(game, position):
    verdict = solve(GAMES[game], position, Limit(60)).verdict
    peak = re.search(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[1]
    return f"{game}: {verdict} with 60 s allowed, and {int(peak) * 1024 / 1e6:.0f} MB at most"


def peak_memory():
    """Positions that resist the search, each in a process of its own."""
    ending = next(p for p in random_walk(TWO_PACK, 15, 900) if p.gathers == TWO_PACK.max_gathers)
    hardest = {
        "yukon": YUKON.start(Deal(636)),
        "two-pack": ending,
    }
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        yield from pool.map(_solve_and_weigh, hardest, hardest.values())


def against_kpat():
    kpat = shutil.which("kpat", path=f"{os.environ['PATH']}:/usr/games")
    cases = SHARED_CASES / "kpat-yukon.json"
    if not (kpat and cases.exists()):
        yield "This needs KPatience (Debian's kpat), and its boards in ../shared/cases"
        return
    starts = [kpat_board(case) for case in json.loads(cases.read_text())]
    command = [kpat, "--solve", "10", "--start", "101", "--end", "200"]
    env = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    run, seconds = _timed(lambda: subprocess.run(command, env=env, capture_output=True, text=True))
    counts = Counter(re.findall(r"^\d+ (won|lost|unknown)", run.stdout + run.stderr, re.MULTILINE))
    decided = counts["won"] + counts["lost"]
    yield f"KPatience, its boards 101-200: {decided} of {counts.total()} decided in {seconds:.0f} s"
    for allowed in (1, 10):
        told, seconds = _timed(_verdicts, YUKON, starts, allowed)
        yield f"Ours, the same boards: {told} in {seconds:.0f} s"


def waits():
    """With the real worker. New is pressed ten times a second, faster than it can keep up."""
    worker, answered = ProcessRunner(print), threading.Event()
    worker.start(answered.set)
    supply, deals, hints = DealSource(worker, random.Random(0)), [], []
    for grade in GRADES * 20:
        deals.append(_timed(supply.take, RUSSIAN, grade, SqliteStore())[1])
        time.sleep(0.1)

    services = Services.of(worker, random.Random(0), datetime.date.today)

    def hint(position):
        coach = Coach(services, History(RUSSIAN, None, position), Settings())
        coach.seek_verdict()
        while coach.verdict is None:
            answered.wait()
            answered.clear()

    for number in sorted(winnable_deals())[:200]:
        hints.append(_timed(hint, random_walk(RUSSIAN, number, number % 8)[-1])[1])
    worker.close()
    deal, hinted = (percentile(seconds, 95) * 1000 for seconds in (deals, hints))
    yield f"95th percentile: a new winnable deal {deal:.1f} ms, a Russian Show me {hinted:.0f} ms"
