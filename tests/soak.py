"""The real loop on a fast clock, under random visitors and then a player: python -m tests.soak"""

import argparse
import ctypes
import gc
import os
import random
import time
from collections import Counter
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame

from game.app.shell import Opening
from game.jobs.process import ProcessRunner
from game.jobs.runner import InlineRunner
from game.modes.duel.duel_round import Duel
from game.modes.journey.levels import Journey
from game.modes.journey.plan import LEVEL_COUNT, PLAN, WholeDeal
from game.modes.review import Replay
from game.modes.task_run.task_mode import TaskMode
from game.modes.whole_deal.deal_mode import DealMode
from game.storage.store import SqliteStore
from game.ui.toolkit.commands import Action, OpenMode
from game.ui.toolkit.screen import LONGEST_FRAME
from tests.rig import Rig
from tests.ui.modes.duelling import path

SIZES = (800, 480), (348, 261), (894, 670), (540, 960)
KEYS = (pygame.K_ESCAPE, pygame.K_h, pygame.K_n, pygame.K_g, pygame.K_TAB, pygame.K_RETURN)
KEYS += (pygame.K_SPACE, pygame.K_LEFT, pygame.K_UP, pygame.K_F1, pygame.K_F11, pygame.K_7)
KEYS += (pygame.K_r, pygame.K_p, pygame.K_a, pygame.K_HOME, pygame.K_RIGHT, pygame.K_z)
CHECKPOINTS, WARM_UP = 24, 0.25
VISITORS_TOUR = ("rush", "puzzles", "classic", "review", "lessons", "duel", "rush", "daily")
VISITORS_TOUR += ("scores", None)
PLAYERS_TOUR = (*VISITORS_TOUR, "puzzle level", "deal level")


class Report(NamedTuple):
    """`spread` is how far apart the readings of memory lie after the warm-up, in MB."""

    hours: float
    visitors: int
    memory: list[float]
    spread: float


class Reached:
    """How many inputs each screen and page was given, and how many of them changed the cards."""

    def __init__(self):
        self.screens, self.pages, self.moves, self.ended = Counter(), Counter(), 0, Counter()

    def __str__(self):
        counts = {"inputs": self.screens, "on pages": self.pages, "played out": self.ended}
        lines = [f"  {name}: {count.total()} {dict(count)}" for name, count in counts.items()]
        return "\n".join([*lines, f"  moves: {self.moves}"])


class _Hurried(NamedTuple):
    job: object

    def run(self, _):
        deadline = time.process_time() + 0.3
        return self.job.run(lambda: time.process_time() > deadline)


class HastySolver(InlineRunner):
    """A job that takes long is cut short, and its screen must do without the answer."""

    def submit(self, job, urgent=True):
        return super().submit(_Hurried(job), urgent)


def resident_megabytes(rig):
    """Always read at a new attract screen of one size, or it would show only the window's size."""
    rig.resize(SIZES[1])
    rig.kiosk.reset()
    rig.resize(SIZES[0])
    gc.collect()
    ctypes.CDLL(None).malloc_trim(0)  # the allocator keeps up to 20 MB that is already free
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def _meddle(rig, chance):
    """One input; mostly aimed at something, or a visitor would seldom get past the first screen."""
    width, height = rig.window.surface.get_size()
    anywhere = chance.uniform(0, width), chance.uniform(0, height)
    roll, scene = chance.random(), rig.scene
    playing = rig.game_screen and not scene.with_role("dialog")
    legal = rig.game.rules.legal_moves(rig.position) if playing else []
    if roll < 0.3 and legal:
        _make(rig, chance.choice(legal))
    elif roll < 0.55 and scene.buttons:
        rig.tap(chance.choice(scene.buttons).box.centre)
    elif roll < 0.72:
        rig.tap(anywhere)
    elif roll < 0.92:
        chance.choice([rig.down, rig.move, rig.up, rig.up])(anywhere, chance.randint(1, 2))
    elif roll < 0.97:
        rig.key(chance.choice(KEYS), chance.choice([0, 0, 0, pygame.KMOD_LCTRL]))
    elif roll < 0.995:
        rig.post(pygame.WINDOWFOCUSLOST)
    else:
        rig.resize(chance.choice(SIZES))
    rig.step(chance.choice([0.01, 0.05, LONGEST_FRAME]))


def _make(rig, move):
    if move.card or any(button.name == "gather" for button in rig.scene.buttons):
        rig.make(move)


def _play_well(rig, chance):
    """Random moves seldom reach a result, and so would never try what follows one."""
    mode, move = rig.mode, None
    if rig.pages:
        rig.key(pygame.K_ESCAPE)
    elif isinstance(mode, Duel):
        _duel_well(rig, chance)
    elif isinstance(mode, TaskMode) and mode.takes_moves:
        slips = chance.random() < 0.25
        legal = rig.game.rules.legal_moves(rig.position) if slips else []
        move = chance.choice(legal) if legal else mode.task.good_move(rig.position)
    elif rig.table.prompt.bar and not isinstance(mode, DealMode):
        rig.key(pygame.K_RETURN)
    elif isinstance(mode, DealMode):
        rig.mode.coach.seek_verdict()
        move = rig.mode.coach.next_move
    if move:
        _make(rig, move)
    rig.step(LONGEST_FRAME)


def _duel_well(rig, chance):
    """Both sides drag in the same frames, and the first is the quicker."""
    _push(rig, "start")
    seats = (
        seat for seat in rig.mode.seats if seat.takes_moves and chance.random() > 0.7 * seat.side
    )
    paths = {10 + seat.side: path(rig, seat.side) for seat in seats}
    for phase, end in (("down", 0), ("move", 1), ("up", 1)):
        for finger, ends in paths.items():
            rig.touch(phase, ends[end], finger)
        rig.step(0.1)


def _push(rig, name):
    if found := any(button.name == name for button in rig.scene.buttons):
        rig.push(name)
    return found


def _go_to(rig, chance, stop):
    """By the home page, where random taps would leave some mode out."""
    _push(rig, "close")
    _push(rig, "close")  # the first may have been a page's, over a review
    rig.key(pygame.K_HOME)
    if stop.endswith("level"):
        _push(rig, "mode_journey")
        _push(rig, "close")
        numbers = range(1, LEVEL_COUNT + 1)
        fitting = [n for n in numbers if isinstance(PLAN[n], WholeDeal) == (stop == "deal level")]
        rig.execute(OpenMode("journey", str(chance.choice(fitting))))
    elif stop == "review":
        _push(rig, "mode_daily")
        for _ in range(chance.randint(2, 9)):
            _play_well(rig, chance)
        rig.execute(Action.REVIEW)
    elif not _push(rig, f"mode_{stop}"):
        _push(rig, "door_puzzles")
        if not _push(rig, f"mode_{stop}"):
            rig.execute(OpenMode(stop))


def _sign(rig, chance):
    for name in ("won_sign", *chance.choices("ASK", k=3), "done"):
        if _push(rig, name):
            yield


def _sitting(rig, chance, stop):
    """Yields after each input. Some play to the end before they meddle."""
    rig.key(pygame.K_F9)  # it does nothing but wake a kiosk
    yield
    if stop:
        _go_to(rig, chance, stop)
        yield
    for _ in range(chance.randint(0, 12)):
        _meddle(rig, chance)
        yield
    for _ in range(chance.choice([0, 20, 200])):
        if not rig.game_screen or rig.mode.is_over or isinstance(rig.mode, Replay):
            break
        _play_well(rig, chance)
        yield
    if rig.game_screen and rig.mode.is_over:
        rig.wait(chance.choice([0, 9, 9]), LONGEST_FRAME)
        yield from _sign(rig, chance)
    for _ in range(chance.randint(20, 120)):
        _meddle(rig, chance)
        yield


def _sit(rig, chance, stop, reached):
    screen, position, over = rig.game_screen, None, True
    for _ in _sitting(rig, chance, stop):
        _check_cards(rig)
        same, screen = rig.game_screen is screen, rig.game_screen
        if rig.window.quitting:
            return
        if screen is None:
            reached.screens["Attract"] += 1
            continue
        name = type(screen.mode).__name__
        reached.screens[name] += 1
        reached.pages.update(type(page).__name__.removesuffix("Page") for page in rig.pages[-1:])
        reached.moves += same and position not in (None, rig.position)
        if same and rig.mode.is_over and not over:
            reached.ended[name] += 1
        position, over = rig.position, rig.mode.is_over


def _check_cards(rig):
    if view := getattr(rig.game_screen or rig.kiosk.attract.slide, "view", None):
        assert view.mode.game.history is view.table.history
        for animator in (table.animator for table in view.tables):
            cards = sorted(animator.history.start.all_cards())
            assert sorted(animator.history.position.all_cards()) == cards
            poses = animator.motion.poses(animator.now) + animator.motion.held
            assert sorted(pose.card for pose in poses) == cards


def soak_kiosk(hours, events, seed, worker=None):
    rig, chance = Rig(None, SIZES[0], worker or HastySolver()), random.Random(seed)
    if worker:
        worker.start(rig.loop.app.wake)
    visitors, memory, reached, tour = 0, [], Reached(), cycle(VISITORS_TOUR)
    for checkpoint in range(1, CHECKPOINTS + 1):
        share = checkpoint / CHECKPOINTS
        while reached.screens.total() < events * share:
            visitors += rig.game_screen is None
            _sit(rig, chance, next(tour), reached)
            assert not rig.window.quitting
            while rig.time < hours * 3600 * min(share, reached.screens.total() / events):
                rig.step(LONGEST_FRAME)
                _check_cards(rig)
        memory.append(resident_megabytes(rig))
    rig.close()
    warm = memory[round(CHECKPOINTS * WARM_UP) :]
    spread = round(max(warm) - min(warm), 1)
    return Report(rig.time / 3600, visitors, [round(m, 1) for m in memory], spread), reached


def soak_player(events, seed):
    """Whole tours, on one store with the journey open, and a kill after every fourth stop."""
    chance, store, reached = random.Random(seed), SqliteStore(), Reached()
    for number in range(1, LEVEL_COUNT):
        Journey(store.levels).award(number, 1)
    while reached.screens.total() < events:
        for stops in (PLAYERS_TOUR[start : start + 4] for start in range(0, len(PLAYERS_TOUR), 4)):
            rig = Rig(Opening(), SIZES[0], HastySolver(), store=store)
            for stop in stops:
                rig.window.quitting = False
                _sit(rig, chance, stop, reached)
            rig.window.close()
    store.close()
    return reached


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=24)
    parser.add_argument("--events", type=int, default=100_000, help="for each of the two")
    parser.add_argument("--seed", type=int, default=1)
    options, solver = parser.parse_args(), ProcessRunner(print)
    report, by_visitors = soak_kiosk(options.hours, options.events, options.seed, solver)
    solver.close()
    print("The kiosk:", report, by_visitors, sep="\n", flush=True)
    print("A player:", soak_player(options.events, options.seed), sep="\n")
    raise SystemExit(report.spread > 5)
