"""Prints the manual's figures: python -m tests.benchmarks [PART ...]"""

import argparse
import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from tests.benchmarks import fair_play, frames, reading, screen_reader, search, storage, web, window

PARTS = {
    "launch": window.launch,
    "frozen": window.frozen_launch,
    "touch": window.touch_latency,
    "idle": window.idle_cost,
    "screen-reader": screen_reader.costs,
    "frames": frames.frame_times,
    "duel": frames.duel_frames,
    "scenes": frames.scenes,
    "waits": search.waits,
    "reader": reading.hostile_text,
    "store": storage.store,
    "russian": search.russian,
    "count": fair_play.count,
    "compose": fair_play.compose,
    "advice": fair_play.advice,
    "hints": fair_play.hints,
    "yukon": search.yukon,
    "yukon-advice": fair_play.yukon_advice,
    "two-pack": search.two_pack,
    "web": web.site,
    "trap": web.called_trap,
    "mirror": web.mirror,
    "memory": search.peak_memory,
}
ON_REQUEST = {
    "kpat": search.against_kpat,
    "blind": fair_play.blind_wins,
}

parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS | ON_REQUEST))
for name in parser.parse_args().parts or PARTS:
    if name not in PARTS | ON_REQUEST:
        parser.error(f"there is no part {name}")
    for line in (PARTS | ON_REQUEST)[name]():
        print(line, flush=True)
