"""Cases and positions that several groups of tests share."""

import json
import math
import os
import random
import subprocess
import sys
import time
from functools import cache
from pathlib import Path

import pytest

from game.catalogue import GAMES, engine_for
from game.cli.still import boxes
from game.modes.journey.levels import Journey
from game.modes.journey.plan import LEVEL_COUNT
from game.play.game import Game, ModeKey
from game.play.history import History
from game.play.settings import Settings
from game.rules.cards import ordered_pack, read_card
from game.rules.deals import Deal
from game.rules.position import Position
from game.solver.results import Limit
from game.storage.background import BackgroundDatabase
from game.storage.store import SqliteStore

ROOT = Path(__file__).resolve().parent.parent
MAIN = ROOT / "main.py"
OWN_CASES = ROOT / "tests" / "cases"
SHARED_CASES = ROOT.parent / "shared" / "cases"

# With no card face down, a search in a poor order has millions of positions to visit.
OPEN_RUSSIAN_BOARD = """game: russian
1: 8D KC QS QH 9D TC 9S 5D KH 6D 6C
2: JC 4C 3D 8C 7S 2S 8H 6H 7H 2H 6S
3: JD 7C QC AS KS JH AC QD 3H 4D
4: 8S 2C 5H KD TH 4H 9C 5C AD 7D
5: TD 9H 5S TS 3S 4S 3C 2D AH JS
6:
7:
"""


def solve(rules, position, limit):
    return engine_for(rules).solve(position, limit)


def explain(rules, position, limit):
    return engine_for(rules).explain(position, limit)


def best_move(mode):
    mode.coach.seek_verdict()
    return mode.coach.next_move


def stored_at(path):
    return SqliteStore(BackgroundDatabase(path))


def boxes_of(transcript, size):
    return boxes(Game(History.of(transcript), ModeKey("classic")), size, Settings())


def own_cases(name):
    return json.loads((OWN_CASES / name).read_text())


def shared_cases(name):
    if not (SHARED_CASES / name).exists():
        pytest.skip(f"{name} is recorded from another program, and ../shared/cases is absent")
    return json.loads((SHARED_CASES / name).read_text())


def winnable_deals():
    lines = (OWN_CASES / "russian-winnable.txt").read_text().splitlines()
    return {int(line) for line in lines if line.isdigit()}


def kpat_board(case):
    columns = tuple(tuple(map(read_card, cards.split())) for cards in case["columns"])
    return Position(columns, tuple(range(7)), ((),) * 4)


def random_moves(rules, number, length, seed=0):
    chooser, position, moves = random.Random(seed), rules.start(Deal(number)), []
    while len(moves) < length and (legal := rules.legal_moves(position)):
        moves.append(chooser.choice(legal))
        position = rules.apply(position, moves[-1])
    return moves


def random_walk(rules, number, length, seed=0):
    """The positions of a game of random legal moves, its start included."""
    positions = [rules.start(Deal(number))]
    for move in random_moves(rules, number, length, seed):
        positions.append(rules.apply(positions[-1], move))
    return positions


@cache
def winning_line(game, number):
    solution = solve(GAMES[game], GAMES[game].start(Deal(number)), Limit(positions=200_000))
    assert solution.verdict == "winnable"
    return solution.moves


def game_text(game, number, moves=()):
    return f"game: {game}\ndeal: {number}\nmoves: {' '.join(map(str, moves))}\n"


def board_text(game, *columns, home=""):
    """The cards not named lie face down in column 7, under whatever that is given."""
    named = [
        read_card(name) for name in " ".join(columns).replace("[", "").replace("]", "").split()
    ]
    tops = {top.suit: top.rank for top in map(read_card, home.split())}
    rest = [c for c in ordered_pack() if c not in named and c.rank > tops.get(c.suit, 0)]
    rows = [*columns, *[""] * (7 - len(columns))]
    rows[6] = f"[{' '.join(map(str, rest))}] {rows[6]}"
    numbered = [f"{number}: {row}" for number, row in enumerate(rows, 1)]
    return "\n".join([f"game: {game}", f"home: {home}", *numbered])


def run(*words, program=(sys.executable, MAIN), env=None, **options):
    command = [*program, *map(str, words)]
    env = os.environ | (env or {})
    options |= {"capture_output": True, "encoding": "utf-8"}
    return subprocess.run(command, timeout=300, env=env, **options)


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


def children_of(pid):
    """Every living descendant, on Linux."""
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        if _parent(stat) == pid:
            found += [child := int(stat.parent.name), *children_of(child)]
    return found


def is_alive(pid):
    return _parent(Path(f"/proc/{pid}/stat")) is not None


def _parent(stat):
    try:
        state, parent = stat.read_text().rpartition(")")[2].split()[:2]
    except OSError:
        return None
    return None if state == "Z" else int(parent)


def percentile(values, rank):
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1]


def with_every_star():
    store = SqliteStore()
    for number in range(1, LEVEL_COUNT + 1):
        Journey(store.levels).award(number, 3)
    return store
