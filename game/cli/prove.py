"""Proves Russian deals afresh, so that anyone can recheck what New offers."""

import json
import random
import sys
from argparse import Namespace

from game.catalogue import engine_for
from game.cli import sources
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.solver.budget import Budget
from game.solver.deals.grades import grade_of
from game.solver.deals.reserve import deals_in_reserve, nth_deal
from game.solver.results import GRADES, Grade, Limit, Proof
from game.text.errors import InputError

_USUAL_COUNT, _FAILED = 10, 1


def run(options: Namespace) -> int:
    if options.game not in (None, RUSSIAN):
        raise _only_russian(options.game.name)
    if options.deal is None:
        return _check_a_sample(options)
    for name in ("grade", "count", "seed"):
        sources.at_most_one(deal=True, **{name: getattr(options, name) is not None})
    game = sources.of_deal(options)
    if game.rules is not RUSSIAN or game.deal is None:
        raise _only_russian(game.rules.name)
    _prove(game.deal, options.json)
    return 0


def _only_russian(game: str) -> InputError:
    return InputError(f"only russian deals can be proved, not {game} ones")


def _check_a_sample(options: Namespace) -> int:
    seed = random.getrandbits(64) if options.seed is None else options.seed
    sample = [
        (nth_deal(RUSSIAN.name, grade, seed, index), grade)
        for grade in ([options.grade] if options.grade else GRADES)
        for index in range(len(deals_in_reserve(RUSSIAN.name, grade)))[
            : options.count or _USUAL_COUNT
        ]
    ]
    held = sum(_prove(deal, options.json) == grade for deal, grade in sample)
    summary = f"{held:,} of {len(sample):,} deals are proved, at the grade that New gives them"
    print(summary, file=sys.stderr if options.json else sys.stdout)
    return 0 if held == len(sample) else _FAILED


def _prove(deal: Deal, as_json: bool) -> Grade | None:
    proof = engine_for(RUSSIAN).prove(RUSSIAN.start(deal), Budget(Limit()))
    print((_as_json if as_json else _as_text)(deal, proof), flush=True)
    return grade_of(proof) if proof else None


def _as_json(deal: Deal, proof: Proof | None) -> str:
    described: dict[str, object] = {"deal": deal.as_json, "proved": proof is not None}
    if proof:
        described |= proof._asdict() | {"grade": grade_of(proof)}
        described |= {
            "traps": list(map(str, proof.traps)),
            "thoughtless": round(proof.thoughtless, 4),
        }
    return json.dumps(described)


def _as_text(deal: Deal, proof: Proof | None) -> str:
    if proof is None:
        return f"{deal}: not proved: it cannot be won, or a move that nothing refutes loses it"
    traps = f"traps {' '.join(map(str, proof.traps))}, refuted at depth {proof.deepest}"
    return (
        f"{deal}: proved, {grade_of(proof) or 'no grade'}: {proof.positions:,} positions; "
        f"{traps if proof.traps else 'no traps'}; thoughtless play wins {proof.thoughtless:.0%}"
    )
