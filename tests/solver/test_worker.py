import os
import signal
import subprocess
import sys

import pytest

from game.rules.deals import Deal
from game.rules.games import RUSSIAN, TWO_PACK
from game.solver.worker import Ticket, Worker
from tests.support import ROOT, eventually, is_alive

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="looks at processes through /proc")


@pytest.fixture
def worker():
    worker = Worker()
    worker.start(lambda: None)
    yield worker
    worker.close()


def quick():
    return Ticket("solve", ("russian", RUSSIAN.start(Deal(17)), 60, False))


def endless(urgent=True):
    """It has no Sevens, and while a gather remains the search cannot prove it lost."""
    start = TWO_PACK.start(Deal(1))
    hopeless = start._replace(pack=tuple(card for card in start.pack if card.rank != 7))
    return Ticket("solve", ("two-pack", hopeless, 600, False), urgent)


def verdict(ticket):
    eventually(lambda: ticket.done)
    return ticket.answer.verdict


def test_a_cancelled_search_makes_way_and_is_never_answered(worker):
    slow, next_one = endless(), quick()
    worker.submit(slow)
    eventually(lambda: worker.pid)
    worker.submit(next_one)
    worker.cancel(slow)
    assert verdict(next_one) == "winnable"
    assert not slow.done


def test_an_urgent_ticket_interrupts_one_that_is_not(worker):
    slow, urgent = endless(urgent=False), quick()
    worker.submit(slow)
    eventually(lambda: worker.pid)
    worker.submit(urgent)
    assert verdict(urgent) == "winnable"
    assert not slow.done


def test_a_worker_that_dies_is_started_again(worker):
    worker.submit(first := quick())
    assert verdict(first) == "winnable"
    os.kill(dead := worker.pid, signal.SIGKILL)
    worker.submit(second := quick())
    assert verdict(second) == "winnable"
    assert worker.pid != dead


def test_a_job_that_always_fails_is_given_up(worker):
    worker.submit(ticket := Ticket("no_such_job", ()))
    eventually(lambda: ticket.done)
    assert ticket.answer is None


def test_the_worker_ends_when_its_parent_is_killed():
    program = (
        "import runpy, time; names = runpy.run_path('tests/solver/test_worker.py');"
        "w = names['Worker'](); w.start(print); w.submit(names['endless']());"
        "print(names['eventually'](lambda: w.pid), flush=True); time.sleep(60)"
    )
    with subprocess.Popen(
        [sys.executable, "-c", program], cwd=ROOT, stdout=subprocess.PIPE
    ) as parent:
        pid = int(parent.stdout.readline())
        assert is_alive(pid)
        parent.kill()
    eventually(lambda: not is_alive(pid))
