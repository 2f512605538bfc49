"""The cost of a frame: input, steps, composing, painting and the flip to a real X server."""

import gc
import math
import os
import time
from unittest import mock

from game.catalogue import GAMES
from game.play.events import Passed
from game.rules.deals import Deal
from game.ui.toolkit.commands import OpenPage
from tests.rig import Rig
from tests.support import game_text, percentile, winning_line
from tests.touchscreen import Touchscreen
from tests.ui.modes import duelling

RUSSIAN = GAMES["russian"]
SIZES = (894, 670), (1920, 1080), (3840, 2160)
CARDS_DRAGGED, DUEL_PUZZLE = 20, 7
FRAMES_BETWEEN_MOVES, MOVES_BETWEEN_ONLY_MOVES = 24, 8


def _timed_step(rig):
    """By the clock, and in this thread's processor time, which other programs disturb less."""
    began, used = time.perf_counter(), time.thread_time()
    rig.step()
    spent = time.perf_counter() - began, time.thread_time() - used
    time.sleep(max(0, 1 / 60 - spent[0]))
    return spent


def _long_pile():
    """A game with so many cards to lift, made by always piling up the longest column."""
    for number in range(1, 100):
        position, moves = RUSSIAN.start(Deal(number)), []
        while legal := [move for move in RUSSIAN.legal_moves(position) if not move.goes_home]:
            moves.append(max(legal, key=lambda move: len(position.columns[move.target.number])))
            position = RUSSIAN.apply(position, moves[-1])
            for card in position.face_up_cards():
                if len(position.block(card)) == CARDS_DRAGGED:
                    return game_text("russian", number, moves), card
    raise AssertionError("no deal gave so long a pile")


def _dragging(size):
    text, card = _long_pile()
    rig = Rig(text, size)
    rig.settle()
    x, y = rig.at(card)
    rig.down((x, y))
    seconds = []
    for frame in range(600):
        at = x + size[0] * 0.25 * math.sin(frame / 19), y + size[1] * 0.15 * math.sin(frame / 13)
        rig.touch("move", at)
        seconds.append(_timed_step(rig))
    assert rig.table.gesture.dragging
    rig.close()
    return seconds


def _playing(rig):
    """A whole game, faster than anyone plays, so that effects overlap. No picture is made ahead."""
    seconds = []
    for number, move in enumerate(winning_line("russian", 17), 1):
        if rig.position.won:
            break
        rig.touch("down", rig.at(move.card))
        seconds.append(_timed_step(rig))
        for phase in ("move", "up"):
            rig.touch(phase, rig.table.animator.landing(move.target).centre)
            seconds.append(_timed_step(rig))
        if number % MOVES_BETWEEN_ONLY_MOVES == 0:
            rig.mode.events.append(Passed(rig.game, 1))
        seconds += [_timed_step(rig) for _ in range(FRAMES_BETWEEN_MOVES - 3)]
    assert rig.position.won
    while rig.view.finale.due:
        seconds.append(_timed_step(rig))
    return seconds


def _celebrating(rig):
    seconds = []
    while rig.view.finale.moving:
        seconds.append(_timed_step(rig))
    return seconds


def _told(times):
    clock, processor = zip(*times, strict=True)
    figures = percentile(clock, 50), percentile(clock, 99), percentile(processor, 99)
    return "{:.1f}, {:.1f} and {:.1f}".format(*(1000 * figure for figure in figures))


def frame_times():
    gc.freeze()
    for size in SIZES:
        with Touchscreen(-(-size[0] // 8) * 8, size[1]) as x, mock.patch.dict(os.environ, x.env):
            times = {"dragging": _dragging(size)}
            rig = Rig(game_text("russian", 17), size)
            rig.settle()
            times |= {"playing": _playing(rig), "celebrating": _celebrating(rig)}
            rig.close()
        yield (
            f"Frame at {size[0]}x{size[1]}, in ms: median, 99th percentile, and that in processor "
            f"time: {'; '.join(f'{name} {_told(spent)}' for name, spent in times.items())}"
        )


def scenes():
    """The first frame of each, which makes all of its pictures."""
    for size in SIZES[::2]:
        with Touchscreen(-(-size[0] // 8) * 8, size[1]) as x, mock.patch.dict(os.environ, x.env):
            rig, spent = Rig(game_text("russian", 17), size), {}
            journey = rig.shell.context.modes["journey"].command()
            for name, command in (("Home", OpenPage.HOME), ("the journey's map", journey)):
                began = time.thread_time()
                rig.execute(command)
                spent[name] = time.thread_time() - began
            rig.close()
        told = ", ".join(f"{name} {1000 * seconds:.0f} ms" for name, seconds in spent.items())
        yield f"Opening at {size[0]}x{size[1]}, in processor time: {told}"


def _duel_drags(size):
    """Each side carries its right move's pile on a full table. One finger and two take turns."""
    rig = duelling.opened(size, Rig, reduced_motion=False)
    duelling.racing(rig)
    for seat in rig.mode.seats:
        while seat.task_number < DUEL_PUZZLE:
            seat.skip()
    rig.update()
    rig.wait(3)
    starts, times = [duelling.path(rig, side)[0] for side in (0, 1)], {1: [], 2: []}
    for fingers in (1, 2) * 6:
        for finger, at in enumerate(starts[:fingers], 1):
            rig.down(at, finger)
        for frame in range(1, 110):
            across, down = size[0] * 0.1 * math.sin(frame / 7), size[1] * 0.1 * math.sin(frame / 5)
            for finger, (x, y) in enumerate(starts[:fingers], 1):
                rig.touch("move", (x + across, y + down), finger)
            spent = _timed_step(rig)
            times[fingers] += [spent] * (frame >= 10)
        assert sum(bool(t.gesture and t.gesture.dragging) for t in rig.view.tables) == fingers
        for finger, (x, y) in enumerate(starts[:fingers], 1):
            rig.up((x, y), finger)
        rig.wait(1)
    rig.close()
    return times


def duel_frames():
    gc.freeze()
    for size in SIZES[::2]:
        with Touchscreen(-(-size[0] // 8) * 8, size[1]) as x, mock.patch.dict(os.environ, x.env):
            times = _duel_drags(size)
        one, two = ([used for _, used in times[fingers]] for fingers in (1, 2))
        ratios = (percentile(two, share) / percentile(one, share) for share in (50, 99))
        yield (
            f"Duel at {size[0]}x{size[1]}, in ms as for frames: one drag {_told(times[1])}; two "
            f"{_told(times[2])}. Two against one in processor time, median and 99th percentile: "
            "{:.2f} and {:.2f}".format(*ratios)
        )
