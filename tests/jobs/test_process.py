import os
import signal
import subprocess
import sys
import time

import pytest

from game.jobs import process
from game.jobs.process import ProcessRunner
from game.jobs.work import Solve
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.rules.two_pack import TWO_PACK
from tests.support import ROOT, eventually, is_alive

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="looks at processes through /proc")


@pytest.fixture
def failures():
    return []


@pytest.fixture
def worker(failures):
    worker = ProcessRunner(failures.append)
    worker.start(lambda: None)
    yield worker
    worker.close()


def quick():
    return Solve("russian", RUSSIAN.start(Deal(17)), 60, False)


def endless():
    """It has no Sevens, and while a gather remains the search cannot prove it lost."""
    start = TWO_PACK.start(Deal(1))
    hopeless = start._replace(pack=tuple(card for card in start.pack if card.rank != 7))
    return Solve("two-pack", hopeless, 600, False)


def verdict(ticket):
    eventually(lambda: ticket.done)
    return ticket.answer.verdict


def test_a_cancelled_search_makes_way_and_is_never_answered(worker):
    slow = worker.submit(endless())
    eventually(lambda: worker.pid)
    next_one = worker.submit(quick())
    worker.cancel(slow)
    assert verdict(next_one) == "winnable"
    assert not slow.done


def test_an_urgent_ticket_interrupts_one_that_is_not(worker):
    slow = worker.submit(endless(), urgent=False)
    eventually(lambda: worker.pid)
    urgent = worker.submit(quick())
    assert verdict(urgent) == "winnable"
    assert not slow.done


def test_a_worker_with_nothing_to_do_leaves_and_the_next_job_brings_another(worker):
    worker._patience = 0.05
    for _ in range(2):
        assert verdict(worker.submit(quick())) == "winnable"
        eventually(lambda: worker.pid is None)


def test_a_worker_that_dies_is_started_again(worker):
    first = worker.submit(quick())
    assert verdict(first) == "winnable"
    os.kill(dead := worker.pid, signal.SIGTERM)
    second = worker.submit(quick())
    assert verdict(second) == "winnable"
    assert worker.pid != dead


def test_a_job_that_always_fails_is_given_up(worker, failures):
    ticket = worker.submit(quick()._replace(game="spider"))
    eventually(lambda: failures)
    assert (ticket.done, ticket.answer, [ticket.failure]) == (True, None, failures)
    assert "KeyError: 'spider'" in ticket.failure.details
    assert verdict(worker.submit(quick())) == "winnable"


def test_a_job_that_always_ends_its_process_is_a_failure(worker, failures):
    class Fatal:
        def __reduce__(self):
            return os._exit, (1,)

    ticket = worker.submit(Fatal())
    eventually(lambda: failures)
    assert "process was lost" in ticket.failure.details


class Hanging:
    """The worker never gets as far as running it."""

    def __reduce__(self):
        return time.sleep, (600,)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(process, "_SILENT_TICKS", 6)


@pytest.mark.slow
def test_a_slow_start_is_not_taken_for_a_hang(impatient, monkeypatch, worker, failures):
    popen, pause = subprocess.Popen, "import time; time.sleep(2); "

    def slow_to_start(command, **options):
        return popen([*command[:-2], pause + command[-2], command[-1]], **options)

    monkeypatch.setattr(subprocess, "Popen", slow_to_start)
    assert (verdict(worker.submit(quick())), failures) == ("winnable", [])


@linux_only
@pytest.mark.parametrize("cancelled", [False, True])
def test_a_worker_that_hangs_is_replaced(impatient, worker, cancelled):
    assert verdict(worker.submit(quick())) == "winnable"
    os.kill(stopped := worker.pid, signal.SIGSTOP)
    ticket = worker.submit(quick())
    if cancelled:
        time.sleep(0.3)
        worker.cancel(ticket)
        ticket = worker.submit(quick())
    assert verdict(ticket) == "winnable"
    assert not is_alive(stopped)


@pytest.mark.slow
def test_a_long_search_is_not_taken_for_a_hang(impatient, worker):
    assert verdict(worker.submit(quick())) == "winnable"
    first, ticket = worker.pid, worker.submit(endless())
    time.sleep(2.5)
    assert (worker.pid, ticket.done) == (first, False)


def test_giving_up_is_told_once(monkeypatch, worker, failures):
    monkeypatch.setattr(process, "_SILENT_TICKS", 1)
    told = []
    worker.on_giving_up = lambda: told.append(True)
    worker.submit(Hanging())
    worker.submit(Hanging())
    eventually(lambda: len(failures) == 2)
    assert told == [True]


@linux_only
def test_the_worker_ends_when_its_parent_is_killed():
    program = (
        "import runpy, time; names = runpy.run_path('tests/jobs/test_process.py');"
        "w = names['ProcessRunner'](print); w.start(print); w.submit(names['endless']());"
        "print(names['eventually'](lambda: w.pid), flush=True); time.sleep(60)"
    )
    with subprocess.Popen(
        [sys.executable, "-c", program], cwd=ROOT, stdout=subprocess.PIPE
    ) as parent:
        pid = int(parent.stdout.readline())
        assert is_alive(pid)
        parent.kill()
    eventually(lambda: not is_alive(pid))
