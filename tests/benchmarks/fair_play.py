import random
import resource
import shutil
import tempfile
import time
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from statistics import median

from game.catalogue import blind_engine_for
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.rules.yukon import YUKON
from game.solver.analysis.study import wilson
from game.solver.core import PLAIN_SWITCH, STATE
from game.solver.core.russian_trials import sift_deals
from game.solver.deals.reserve import nth_deal
from game.solver.results import GRADES
from game.text.odds import hint_sentence
from tests.support import percentile, random_moves, run
from tests.yardstick import SOURCE, Yardstick

NO_YARDSTICK = "This needs g++, and the yardstick in ../shared/tools"


@contextmanager
def _yardstick():
    with tempfile.TemporaryDirectory() as folder:
        yield Yardstick(Path(folder)) if SOURCE.exists() and shutil.which("g++") else None


def _child_seconds(work, *arguments, **options):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    return work(*arguments, **options), sum(
        resource.getrusage(resource.RUSAGE_CHILDREN)[:2]
    ) - before


def _own_seconds(work, *arguments):
    before = time.process_time()
    return work(*arguments), time.process_time() - before


def count():
    """CPU time of whole processes, start-up included."""
    ours, seconds = _child_seconds(run, "solve", "--deals", "1-300000", "--count")
    yield f"solve --deals 1-300000 --count, core {STATE}: {ours.stdout.strip()} in {seconds:.2f} s"
    words = "solve", "--deals", "1-30000", "--count"
    yield f"Plain core, 1-30000: {_child_seconds(run, *words, env={PLAIN_SWITCH: '1'})[1]:.2f} s"
    with _yardstick() as yardstick:
        if yardstick is None:
            yield NO_YARDSTICK
            return
        ((won,),), theirs = _child_seconds(yardstick.rows, "count", 1, 300_000)
    yield f"The yardstick: {won} in {theirs:.2f} s, {theirs / seconds:.1f} times as long"


def compose(deals=12):
    """CPU time of whole processes, with seeds that nothing was tuned to."""
    seed, each = random.getrandbits(32), {}
    for grade in GRADES:
        made = deals // 3 if grade == "expert" else deals
        words = "compose", "--grade", grade, "--count", made, "--seed", seed
        each[grade] = _child_seconds(run, *words)[1] / made
        yield f"compose --grade {grade}, core {STATE}: {each[grade]:.2f} s a deal, of {made}"
    with _yardstick() as yardstick:
        if yardstick is None:
            yield NO_YARDSTICK
            return
        theirs = _child_seconds(run, "compose", 6, 50000, 17016, program=[yardstick.program])[1]
    yield f"The yardstick's Hard deal: {theirs:.1f} s, {theirs / each['hard']:.1f} times as long"


def advice():
    return _advice(RUSSIAN, sift_deals(1, 1500, 10**6)[0])


def yukon_advice():
    return _advice(YUKON, range(1, 16))


def _advice(rules, numbers):
    """Every fourth position of random play on these deals, and the whole games."""
    engine, hints, reviews = blind_engine_for(rules), [], []
    for number in numbers:
        start, moves = rules.start(Deal(number)), random_moves(rules, number, 200, number)
        for cut in range(0, min(40, len(moves)), 4):
            hints.append(_own_seconds(engine.advise, View.of(rules.replay(start, moves[:cut]))))
        if number < 300:
            reviews.append(_own_seconds(engine.review, start, moves)[1])
    times = [seconds * 1000 for _, seconds in hints]
    layouts = median(answer.layouts for answer, _ in hints)
    yield (
        f"Advice, core {STATE}, {len(times)} views: median {median(times):.1f} ms and {layouts:g} "
        f"layouts, 95th percentile {percentile(times, 95):.0f} ms, worst {max(times):.0f} ms"
    )
    yield f"Review, worst of {len(reviews)} games: {max(reviews):.2f} s"


def _rate(wins, games):
    low, high = wilson(wins, games)
    return f"{wins:,} of {games:,}, {wins / games:.2%} ({low:.2%} to {high:.2%})"


def blind_wins(last=15_000):
    engine, winnable = blind_engine_for(RUSSIAN), sift_deals(1, last, 10**7)[0]
    starts = {number: RUSSIAN.start(Deal(number)) for number in winnable}
    won = [n for n, s in starts.items() if RUSSIAN.replay(s, engine.follow_advice(s)[0]).won]
    yield f"Advice wins {_rate(len(won), last)}; of the winnable, {_rate(len(won), len(winnable))}"
    with _yardstick() as yardstick:
        yield (
            f"The yardstick: {_rate(yardstick.blind_wins(winnable), len(winnable))}"
            if yardstick
            else NO_YARDSTICK
        )


def hints():
    """Every position of careful random play in which no card can go home."""
    engine, chance, times = blind_engine_for(RUSSIAN), random.Random(0), []
    for grade, index in product(GRADES, range(10)):
        position = RUSSIAN.start(nth_deal("russian", grade, 0, index))
        while not position.won:
            if not (moves := RUSSIAN.home_moves(position)):
                advice, seconds = _own_seconds(engine.advise, View.of(position), 0, None, True)
                times.append(1000 * (seconds + _own_seconds(hint_sentence, advice)[1]))
                moves = [option.move for option in advice.options if option.certain]
            position = RUSSIAN.apply(position, chance.choice(moves))
    yield (
        f"Hints on proved deals, core {STATE}, {len(times)} views: median {median(times):.1f} ms, "
        f"95th percentile {percentile(times, 95):.1f} ms, worst {max(times):.0f} ms"
    )
