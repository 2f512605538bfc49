"""The compiled core, and the plain source that it stands in for."""

import os
import shutil
import sys

import pytest

from game.solver import core
from tests.support import ROOT, run

compiled_only = pytest.mark.skipif(
    not core.IS_COMPILED and (core.STATE == "switched off" or not os.environ.get("CI")),
    reason="the core is not compiled",
)

ANSWERS = """
from build.reserve import YukonSieve
from game.catalogue import engine_for
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.rules.yukon import YUKON
from game.solver.analysis.odds import Effort, odds_of
from game.solver.analysis.traps import Lookahead
from game.solver.budget import Budget
from game.solver.core.chance import Chance
from game.solver.core.russian_composer import Composer
from game.solver.core.russian_aims import AIMS, Taste
from game.solver.deals.proving import prove
from game.solver.results import Limit

engine = engine_for(RUSSIAN)
for deal in engine.candidates(range(2**31 - 150, 2**31)):
    start = RUSSIAN.start(deal)
    odds = odds_of(engine, View.of(start), -deal.number, Effort(20, 3000), Budget(Limit()))
    print(engine.solve(start), odds[:2])
    lookahead, moves = Lookahead(View.of(start)), RUSSIAN.legal_moves(start)
    print([*map(lookahead.refutation, moves)], lookahead.plan(moves))
print(prove(RUSSIAN.start(Deal(17016)), Budget(Limit())))

composer = Composer(AIMS["hard"], Taste(), Chance(3))
composer.go_on(900)
print(composer.pack())

engine = YukonSieve(YUKON)
for start in (YUKON.start(Deal(number)) for number in range(6, 13)):
    odds = odds_of(engine, View.of(start), 1, Effort(5, 3000), Budget(Limit()))
    share = engine.thoughtless_share(start, 5, Budget(Limit()))
    print(engine.solve(start, Limit(positions=2500)), odds[:2], share)
"""


@compiled_only
def test_both_cores_give_the_same_answers():
    program = sys.executable, "-c", ANSWERS
    compiled, plain = (
        run(program=program, cwd=ROOT, env={core.PLAIN_SWITCH: switch}).stdout for switch in "01"
    )
    assert compiled == plain
    assert plain.count("winnable") > 3


@compiled_only
def test_the_worker_runs_the_compiled_core_with_no_packages():
    program = (
        "import sys; sys.path.append(sys.argv[1]); "
        "from game.solver.core import russian_search as search; print(ascii(search.__file__))"
    )
    assert "compiled" in run(ROOT, program=(sys.executable, "-I", "-S", "-c", program)).stdout


@compiled_only
@pytest.mark.parametrize("edited", ["russian_search.py", "bits.pxd"])
def test_a_stale_core_gives_way_to_the_edited_source(tmp_path, edited):
    shutil.copytree(ROOT / "game", tmp_path / "game", ignore=shutil.ignore_patterns("__pycache__"))
    program = sys.executable, "-c", "import game.cli; game.cli.main(['--version'])"
    env = {"PYTHONPATH": str(ROOT)}
    assert "core: compiled" in run(program=program, cwd=tmp_path, env=env).stdout
    with (tmp_path / "game" / "solver" / "core" / edited).open("a") as source:
        source.write("# edited\n")
    assert "source has changed" in run(program=program, cwd=tmp_path, env=env).stdout
    program = sys.executable, "-c", "import game.solver.core.chance as c; print(c.__file__)"
    assert run(program=program, cwd=tmp_path, env=env).stdout.endswith("chance.py\n")
