"""Cases and positions that several groups of tests share."""

import json
import random
from pathlib import Path

import pytest

from game.rules.deals import Deal

ROOT = Path(__file__).resolve().parent.parent
OWN_CASES = ROOT / "tests" / "cases"
SHARED_CASES = ROOT.parent / "shared" / "cases"


def own_cases(name):
    return json.loads((OWN_CASES / name).read_text())


def shared_cases(name):
    if not (SHARED_CASES / name).exists():
        pytest.skip(f"{name} is recorded from another program, and ../shared/cases is absent")
    return json.loads((SHARED_CASES / name).read_text())


def random_walk(rules, number, length, seed=0):
    """The positions of a game of random legal moves, its start included."""
    chooser = random.Random(seed)
    positions = [rules.start(Deal(number))]
    while len(positions) <= length and (moves := rules.legal_moves(positions[-1])):
        positions.append(rules.apply(positions[-1], chooser.choice(moves)))
    return positions
