"""The commands that ask the solver about games: solve, advise, review and study."""

import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, tee
from typing import Any, NamedTuple, get_args

from game.catalogue import DEFAULT, engine_for, offers_advice
from game.cli import sources
from game.cli.pool import in_order, usable_cores, with_progress
from game.jobs.reports import (
    STUDIED,
    AdviseOn,
    Count,
    FollowAdvice,
    Followed,
    Judge,
    Judgement,
    Study,
    is_proved,
)
from game.jobs.runner import Answer, Job, never
from game.jobs.work import Review
from game.notation.transcript import SeenGame, Transcript
from game.rules.deals import Deal
from game.solver.analysis.study import StudyFigures, Totals
from game.solver.results import BlindAdvice, Judged, Option, Verdict
from game.text import odds
from game.text.errors import InputError
from game.text.reasons import reason, wait_told
from game.text.review import comment, judgement, summary

_USUAL_DEALS = range(1, 3001)
_ROWS = {
    "Face-up cards with a move": "{0.movable_cards:.2f}",
    "Orphans": "{0.orphans:.2f}",
    "Baseline moves": "{0.baseline_moves:.2f}",
    "Baseline cards home": "{0.baseline_home:.2f}",
    "Baseline wins": "{0.baseline_wins}",
    "Winnable": "{0.winnable}",
    "Unknown": "{0.unknown}",
    "Winnable, 95% interval": "{0.interval[0]:.1%}-{0.interval[1]:.1%}",
}


class _Question(NamedTuple):
    """A game that the command line names, after any --moves, and the file that it came from."""

    seen: SeenGame
    file: str | None

    @property
    def name(self) -> str:
        return ascii(self.file)[1:-1] if self.file else f"{self.seen.rules.name} {self.seen.deal}"

    def as_json(self, **facts: object) -> str:
        deal = self.seen.deal
        return json.dumps({"game": self.seen.rules.name, "deal": deal and deal.as_json, **facts})


def _asked(options: Namespace, verb: str, whole: bool) -> tuple[list[_Question], range]:
    """The games that are named one by one, all checked before any is answered, and the range."""
    numbers, moves = options.deals or range(0), options.moves.strip()
    sources.at_most_one(deals=len(numbers) > 1, moves=moves)
    named = [_Question(sources.seen_in_file(name, options, whole), name) for name in options.file]
    if options.deal is not None:
        named.append(_Question(SeenGame(sources.of_deal(options)), None))
    if not (named or numbers):
        raise InputError(f"nothing to {verb}; give FILE, --deal N or --deals A-B")
    if isinstance(numbers, range) and not moves:
        return named, numbers
    named += _numbered(numbers, options)
    return [q._replace(seen=q.seen.continued([("--moves", moves)])) for q in named], range(0)


def _numbered(numbers: range | list[Deal], options: Namespace) -> Iterator[_Question]:
    rules = options.game or DEFAULT
    return (_Question(SeenGame(Transcript.of_deal(rules, d)), None) for d in _deals(numbers))


def _deals(numbers: range | list[Deal]) -> Iterable[Deal]:
    return map(Deal, numbers) if isinstance(numbers, range) else numbers


def _answered(
    named: list[_Question],
    numbers: range,
    options: Namespace,
    job: Callable[[SeenGame], Job[Answer]],
    batch: int = 1,
) -> Iterable[tuple[_Question, Answer]]:
    asked, told = tee(chain(named, _numbered(numbers, options)))
    total = len(named) + len(numbers)
    answers = in_order((job(each.seen) for each in asked), min(total, options.jobs or 1), batch)
    watched = total > 1 and sys.stderr.isatty() and not sys.stdout.isatty()
    return zip(told, with_progress(answers, total, watched), strict=True)


def run_solve(options: Namespace) -> int:
    named, numbers = _asked(options, "solve", whole=True)

    def judge(seen: SeenGame) -> Judge:
        return Judge(seen.rules.name, seen.filled.start, options.seconds, seen.filled.moves)

    if options.count:
        counts = _counted(numbers, options)
        counts.update(j.solution.verdict for _, j in _answered(named, range(0), options, judge))
        _print_counts(counts, options.json)
        return 0
    batch = 1 if named else engine_for(options.game or DEFAULT).deals_per_batch
    for each, answer in _answered(named, numbers, options, judge, batch):
        print(_verdict(each, answer, options), flush=True)
    return 0


def _counted(numbers: range, options: Namespace) -> Counter[Verdict]:
    rules, processes = options.game or DEFAULT, options.jobs or 1
    size = max(1, min(engine_for(rules).deals_per_count, len(numbers) // processes))
    starts = range(0, len(numbers), size)
    runs = (Count(rules.name, numbers[start : start + size], options.seconds) for start in starts)
    counted = in_order(runs, min(len(starts), processes), 1)
    watched = len(starts) > 10 and sys.stderr.isatty()
    return sum(with_progress(counted, len(starts), watched, size), Counter())


def _print_counts(counts: Counter[Verdict], as_json: bool) -> None:
    if as_json:
        print(json.dumps({verdict: counts[verdict] for verdict in get_args(Verdict)}))
        return
    print(counts["winnable"])
    if unknown := counts["unknown"]:
        print(f"russian-solitaire: {unknown:,} more unknown (see --seconds)", file=sys.stderr)


def _verdict(question: _Question, answer: Judgement, options: Namespace) -> str:
    solution, why, seconds = answer
    moves = list(map(str, solution.moves))
    if options.json:
        facts: dict[str, object] = {"verdict": solution.verdict, "moves": moves}
        facts["seconds"] = round(seconds, 6)
        if solution.stop:
            facts["stopped_by"] = solution.stop
        if why:
            facts |= {"reason": reason(why), "links": [wait_told(link, str) for link in why.lock]}
        return question.as_json(**facts)
    if solution.verdict == "winnable":
        return f"{question.name}: winnable in {len(moves)} moves: {' '.join(moves)}".rstrip(": ")
    if why:
        return f"{question.name}: unwinnable: {reason(why)}"
    return f"{question.name}: unknown within {options.seconds:g} s (see --seconds)"


def run_advise(options: Namespace) -> int:
    named, numbers = _asked(options, "advise on", whole=False)
    for seen, _ in (*named, *_numbered(numbers[:1], options)):
        if not offers_advice(seen.rules):
            raise InputError(odds.NOT_OFFERED.format(command="advise", game=seen.rules.name))
        if options.play and seen.unknown:
            raise InputError("--play turns face-down cards, so it needs them all to be named")
    advise = partial(AdviseOn.of, seed=options.seed)
    if options.play:
        for each, followed in _answered(named, numbers, options, lambda s: FollowAdvice(advise(s))):
            print(_played(each, followed, options.json), flush=True)
        return 0
    for each, advice in _answered(named, numbers, options, advise):
        lines = [_advice_as_json(each, advice)] if options.json else _advice_as_text(each, advice)
        print(*lines, sep="\n", flush=True)
    return 0


def _played(question: _Question, followed: Followed, as_json: bool) -> str:
    moves, won, guesses = list(map(str, followed.moves)), followed.won, followed.guesses
    if as_json:
        return question.as_json(won=won, guesses=guesses, moves=moves)
    told = (odds.WON if won else odds.NOT_WON).format(
        name=question.name, guesses=guesses, count=len(moves), moves=" ".join(moves)
    )
    return told.rstrip(": ")


def _advice_as_json(question: _Question, advice: BlindAdvice) -> str:
    moves, hint = list(map(_option_as_json, advice.options)), odds.hint_sentence(advice)
    return question.as_json(layouts=advice.layouts, moves=moves, hint=hint, proved=advice.proved)


def _option_as_json(option: Option) -> dict[str, Any]:
    described = {"move": str(option.move), "odds": round(option.odds, 4), "safe": option.safe}
    described["certain"] = option.certain
    if told := odds.option_reason(option):
        described["reason"] = told
    if option.refutation:
        described["refutation"] = option.refutation.as_text()
    return described


def _advice_as_text(question: _Question, advice: BlindAdvice) -> Iterator[str]:
    heading = odds.HEADING_FOR_ONE if advice.layouts == 1 else odds.HEADING
    yield (odds.HEADING_FOR_PROVED if advice.proved else heading).format(
        name=question.name, layouts=advice.layouts
    )
    yield f"  {odds.hint_sentence(advice)}"
    for option in advice.options:
        share = f"{1 if option.safe else min(option.odds, 0.99):.0%}"
        chance = "lost" if advice.lost else "safe" if option.certain else share
        yield f"  {option.move!s:6}{chance:>5}  {odds.option_reason(option) or ''}".rstrip()


def run_review(options: Namespace) -> int:
    sources.at_most_one(file=options.file, deal=options.deal is not None, saved=options.saved)
    named = sources.named_game(options)
    if options.saved:
        from game.cli.record import players_store, saved_game  # `solve` starts sooner without it.

        with players_store(options) as store:
            named = saved_game(store, options).history.transcript()
    if named is None:
        raise InputError("nothing to review; give FILE, --deal N or --saved")
    game = named.continued([("--moves", options.moves)])
    if not offers_advice(game.rules):
        if (last_deal := game.reviewed_part()) is None:
            raise InputError(f"review is not offered for {game.rules.name} before the last deal")
        game = last_deal
    proved = is_proved(game.rules.name, game.deal, game.start)
    review = Review(game.rules.name, game.start, game.moves, proved).run(never)
    assert review is not None
    if options.json:
        described = {"summary": summary(review), "moves": [*map(_judged_as_json, review.moves)]}
        traps = [
            {"card": str(t.card), "move": t.turn + 1, "avoided": t.avoided} for t in review.traps
        ]
        print(json.dumps(described | {"proved": proved, "traps": traps}))
    else:
        for number, judged in enumerate(review.moves, 1):
            note = comment(judged) if judged.played else ""
            print(f"{number:4} {judged.move!s:6}{judged.mark:8}{note}".rstrip())
            if judged.why:
                print(f"{'':19}{judgement(judged)}")
        print(summary(review))
    return 0


def _judged_as_json(judged: Judged) -> dict[str, Any]:
    described: dict[str, Any] = {"move": str(judged.move), "mark": judged.mark}
    if judged.played:
        described |= {"odds": round(judged.played.odds, 4), "reason": comment(judged)}
    if judged.played and judged.played.refutation:
        described["refutation"] = judged.played.refutation.as_text()
    if judged.better:
        described["better"] = str(judged.better.move)
    return described


def run_study(options: Namespace) -> int:
    deals, positions = options.deals or _USUAL_DEALS, options.yukon_positions
    jobs = min(len(deals), options.jobs or usable_cores())
    results = in_order((Study(deal, positions) for deal in _deals(deals)), jobs, batch=10)
    totals = {rules.name: Totals() for rules in STUDIED}
    for samples in with_progress(results, len(deals), shown=True):
        for total, sample in zip(totals.values(), samples, strict=True):
            total.add(sample)
    summaries = {name: total.summary() for name, total in totals.items()}
    if options.json:
        print(json.dumps({name: summary._asdict() for name, summary in summaries.items()}))
    else:
        print(_table(f"Deals {deals[0]}-{deals[-1]}", summaries))
        print(f"\nRussian is searched in full, and Yukon to {positions:,} positions a deal.")
        print("The interval counts unknown deals as lost at its low end, and as won at its high.")
    return 0


def _table(heading: str, summaries: dict[str, StudyFigures]) -> str:
    rows = {heading: [name.title() for name in summaries]}
    rows |= {label: [form.format(s) for s in summaries.values()] for label, form in _ROWS.items()}
    return "\n".join(f"{label:28}{left:>14}{right:>14}" for label, (left, right) in rows.items())
