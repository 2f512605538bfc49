"""Frames here beside those of another checkout, in processor time:

    python -m tests.benchmarks.frames_beside OTHER_CHECKOUT [WIDTHxHEIGHT ...] [--runs N]

Each checkout plays its own tests/benchmarks/frames.py in its own process and X server. They take
turns frame by frame, so that whatever else the machine does falls on both alike. With several
runs, each in new processes, a frame's cost is the least that it took.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import ExitStack, suppress

from tests.benchmarks.frames import SIZES
from tests.support import ROOT, percentile
from tests.touchscreen import Touchscreen

QUIET = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "PYTHONPYCACHEPREFIX": f"{tempfile.gettempdir()}/frames-beside",  # to leave the other as it is
}
PLAYER = """
import compileall, gc, sys, time
from tests.benchmarks import frames

def step(rig):
    input()
    began = time.thread_time()
    rig.step()
    print(part, time.thread_time() - began, flush=True)

frames._timed_step, size = step, tuple(map(int, sys.argv[1:]))
compileall.compile_dir("game", quiet=2)
gc.freeze()
part = "dragging"
frames._dragging(size)
rig = frames.Rig(frames.game_text("russian", 17), size)
rig.settle()
part = "playing"
frames._playing(rig)
part = "celebrating"
frames._celebrating(rig)
rig.close()
"""


def _run(checkouts, size):
    """For each checkout, the seconds of each frame in each part."""
    times = [defaultdict(list) for _ in checkouts]
    with ExitStack() as stack:
        playing = []
        for checkout, spent in zip(checkouts, times, strict=True):
            screen = stack.enter_context(Touchscreen(-(-size[0] // 8) * 8, size[1]))
            player = subprocess.Popen(
                [sys.executable, "-c", PLAYER, *map(str, size)],
                cwd=checkout,
                env=os.environ | screen.env | QUIET,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                bufsize=0,
            )
            playing.append((stack.enter_context(player), spent))
        while playing:
            playing = [each for each in playing if _frame(*each)]
    return times


def _frame(player, spent):
    with suppress(BrokenPipeError):  # It may have ended since its last frame.
        player.stdin.write(b"\n")
    if line := player.stdout.readline():
        part, seconds = line.decode().split()
        spent[part].append(float(seconds))
    elif player.wait():
        raise SystemExit("one of the checkouts could not play")
    return bool(line)


def compared(other, size, runs):
    ours, theirs = zip(*(_run((ROOT, other), size) for _ in range(runs)), strict=True)
    for part in ours[0]:
        both = [
            [1000 * min(frame) for frame in zip(*(run[part] for run in side), strict=True)]
            for side in (ours, theirs)
        ]
        figures = (
            f"{name} {here:.1f} ms against {there:.1f} ({here / there:.2f})"
            for name, rank in (("median", 50), ("99th percentile", 99))
            for here, there in [[percentile(frames, rank) for frames in both]]
        )
        yield f"{size[0]}x{size[1]}, {part}: {', '.join(figures)}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.frames_beside")
    parser.add_argument("other")
    parser.add_argument("sizes", nargs="*", type=lambda size: tuple(map(int, size.split("x"))))
    parser.add_argument("--runs", type=int, default=1)
    given = parser.parse_args()
    for size in given.sizes or SIZES:
        for line in compared(given.other, size, given.runs):
            print(line, flush=True)
