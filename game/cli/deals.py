"""The commands that list, compose and prove deals, and list the puzzles."""

import datetime
import json
import random
import sys
from argparse import Namespace

from game.catalogue import DAILY, DEFAULT, daily_deal
from game.cli import sources
from game.cli.pool import in_order, with_progress
from game.jobs.reports import Compose
from game.notation.transcript import Transcript
from game.rules.deals import Deal
from game.rules.position import Position
from game.rules.russian import RUSSIAN
from game.solver.analysis.traps import move_across
from game.solver.budget import Budget
from game.solver.core import bits
from game.solver.core.russian_codes import CARDS, loaded
from game.solver.deals.proving import prove
from game.solver.deals.reserve import deals_in_reserve, grades_of, nth_deal
from game.solver.puzzles.collection import Listing, listings, offered
from game.solver.puzzles.puzzle import Line, followed, turn
from game.solver.results import COMMON_GRADES, GRADES, Grade, Limit, Proof
from game.text.errors import InputError

_USUAL_SAMPLE, _FAILED = 10, 1
_POSITIONS_AT_A_TIME = 100_000


def _seed(options: Namespace) -> int:
    return random.getrandbits(64) if options.seed is None else int(options.seed)


def run_deal(options: Namespace) -> int:
    deals = [_daily(options.date, options)] if options.date else _offered(options)
    names = [deal.as_json for deal in deals]
    print(json.dumps(names) if options.json else "\n".join(map(str, names)))
    return 0


def _daily(day: datetime.date, options: Namespace) -> Deal:
    sources.at_most_one(date=True, grade=options.grade, count=(options.count or 1) > 1)
    if options.game not in (None, DAILY):
        raise InputError(f"the daily deal is {DAILY.name}; {options.game.name} has none")
    return daily_deal(day)


def _offered(options: Namespace) -> list[Deal]:
    """With no grade, Easy, Medium and Hard take turns."""
    game, count, seed = (options.game or DEFAULT).name, options.count or 1, _seed(options)
    grades = [options.grade] if options.grade else COMMON_GRADES
    if options.grade not in (None, *grades_of(game)):
        raise InputError(
            f"{game} has no {options.grade} deals; choose {', '.join(grades_of(game))}"
        )
    most = len(grades) * min(len(deals_in_reserve(game, grade)) for grade in grades)
    if count > most:
        kind = " ".join(filter(None, [options.grade, game]))
        raise InputError(f"--count is too large: the reserve holds {most:,} {kind} deals")
    return [
        nth_deal(game, grades[(seed + index) % len(grades)], seed, index // len(grades))
        for index in range(count)
    ]


def run_compose(options: Namespace) -> int:
    """Each deal is printed as soon as it is made, so stopping loses none."""
    from tqdm import tqdm  # Its `write` keeps the progress bar out of what is printed.

    count, seed = options.count or 1, _seed(options)
    jobs = (Compose(options.grade, f"{seed} {index}") for index in range(count))
    made = in_order(jobs, min(count, options.jobs or 1), batch=1)
    for index, start in enumerate(with_progress(made, count, shown=bool(sys.stderr))):
        proof = start and prove(start, Budget(Limit()))
        assert start and proof
        if options.json:
            columns = [list(map(str, cards)) for cards in start.columns]
            described = {"columns": columns, "face_down": start.face_down, "grade": proof.grade}
            text = json.dumps(described | {"decisions": proof.decisions})
            tqdm.write(f"{' ' if index else '['}{text}{']' if index == count - 1 else ','}")
        else:
            title = f"# Composed, {proof.grade}: at least {proof.decisions} decisions in any win"
            text = Transcript(RUSSIAN, None, start, (), start).text()
            tqdm.write(f"{title}\n{text}")
        sys.stdout.flush()
    return 0


def run_prove(options: Namespace) -> int:
    if options.game not in (None, RUSSIAN):
        raise _only_russian(options.game.name)
    for name in ("grade", "count", "seed"):
        given = {name: getattr(options, name) is not None}
        sources.at_most_one(file=options.file, deal=options.deal is not None, **given)
    if (game := sources.named_game(options)) is None:
        return _prove_a_sample(options)
    if game.rules is not RUSSIAN:
        raise _only_russian(game.rules.name)
    _print_proof(game.deal, game.start, options.json)
    return 0


def _only_russian(game: str) -> InputError:
    return InputError(f"only russian deals can be proved, not {game} ones")


def _prove_a_sample(options: Namespace) -> int:
    seed, count = _seed(options), options.count or _USUAL_SAMPLE
    sample = [
        (nth_deal(RUSSIAN.name, grade, seed, index), grade)
        for grade in ([options.grade] if options.grade else GRADES)
        for index in range(min(count, len(deals_in_reserve(RUSSIAN.name, grade))))
    ]
    held = sum(_print_proof(d, RUSSIAN.start(d), options.json) == grade for d, grade in sample)
    summary = f"{held:,} of {len(sample):,} deals are proved, at the grade that New gives them"
    print(summary, file=sys.stderr if options.json else sys.stdout)
    return 0 if held == len(sample) else _FAILED


def _print_proof(deal: Deal | None, start: Position, as_json: bool) -> Grade | None:
    proof = prove(start, Budget(Limit()))
    print((_proof_as_json if as_json else _proof_as_text)(deal, proof), flush=True)
    return proof.grade if proof else None


def _proof_as_json(deal: Deal | None, proof: Proof | None) -> str:
    described: dict[str, object] = {"deal": deal and deal.as_json, "proved": proof is not None}
    if proof:
        described |= proof._asdict() | {
            "traps": list(map(str, proof.traps)),
            "thoughtless": round(proof.thoughtless, 4),
            "planner": round(proof.planner, 4),
        }
    return json.dumps(described)


def _proof_as_text(deal: Deal | None, proof: Proof | None) -> str:
    name = deal or "the board"
    if proof is None:
        return f"{name}: not proved: it cannot be won, or a move that nothing refutes loses it"
    decisions = f"at least {proof.decisions} decision{'s' * (proof.decisions != 1)} in any win"
    traps = f"traps {' '.join(map(str, proof.traps))}, refuted at depth {proof.deepest}"
    return (
        f"{name}: proved, {proof.grade or 'no grade'}: {decisions}; "
        f"{traps if proof.traps else 'no traps'}; the planner wins {proof.planner:.0%}"
    )


def run_puzzles(options: Namespace) -> int:
    if options.json:
        print(json.dumps(list(map(_puzzle_as_json, listings().values()))))
        return 0
    print("Number  Id            Rating  Moves  Luck      Themes")
    for number, each in enumerate(offered(), 1):
        figures = f"{each.rating:6}  {each.length:5}  1 in {each.odds:<3}"
        print(f"{number:6}  {each.id:12}  {figures}  {' '.join(each.themes)}")
    return 0


def _puzzle_as_json(listing: Listing) -> dict[str, object]:
    moves, position = followed(listing.start, listing.path)
    answer, end = followed(position, listing.answer)
    start = (
        {} if listing.deal else {"start": Transcript(RUSSIAN, None, position, (), position).text()}
    )
    return {
        "game": RUSSIAN.name,
        "deal": listing.deal and listing.deal.as_json,
        "moves": list(map(str, moves)),
        **start,
        "solution": list(map(str, answer + _to_the_win(end))),
        "rating": listing.rating,
        "id": listing.id,
        "themes": listing.themes,
        "length": listing.length,
        "luck": 1 / listing.odds,
        "retired": listing.standing == "retired",
    }


def _to_the_win(position: Position) -> Line:
    search, line = loaded(position), Line()
    while search.outcome(_POSITIONS_AT_A_TIME) == bits.STOPPED:
        pass
    for code in search.winning_cards():
        moves, position = turn(position, move_across(position, CARDS[code]))
        line += moves
    return line
