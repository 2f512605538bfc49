"""The `solve` command: whether games can be won, with every card known."""

import json
import sys
from argparse import Namespace
from collections import Counter
from itertools import chain, tee
from typing import NamedTuple, get_args

from game.catalogue import DEFAULT, engine_for
from game.cli import sources
from game.cli.pool import in_order, with_progress
from game.jobs.reports import Count, Judge, Judgement
from game.notation.transcript import Transcript
from game.rules.deals import Deal
from game.solver.results import Verdict
from game.text.errors import InputError
from game.text.reasons import reason, wait_told


class _Question(NamedTuple):
    job: Judge
    deal: Deal | None
    file: str | None


def run(options: Namespace) -> int:
    rules, numbers = options.game or DEFAULT, options.deals or range(0)
    if not (options.file or numbers or options.deal is not None):
        raise InputError("nothing to solve; give FILE, --deal N or --deals A-B")
    sources.at_most_one(deals=len(numbers) > 1, moves=options.moves.strip())

    def question(transcript: Transcript, file: str | None = None) -> _Question:
        if options.moves:
            transcript = transcript.continued([("--moves", options.moves)])
        job = Judge(transcript.rules.name, transcript.start, options.seconds, transcript.moves)
        return _Question(job, transcript.deal, file)

    # Everything named is checked before anything is solved.
    named = [question(sources.of_file(name, options), name) for name in options.file]
    if options.deal is not None:
        named.append(question(sources.of_deal(options)))
    if options.count:
        if options.moves.strip():
            named += [question(Transcript.of_deal(rules, Deal(n))) for n in numbers]
        return _count(named, range(0) if options.moves.strip() else numbers, options)
    asked, told = tee(chain(named, (question(Transcript.of_deal(rules, Deal(n))) for n in numbers)))
    total = len(named) + len(numbers)
    batch = 1 if named else engine_for(rules).deals_per_batch
    answers = in_order((each.job for each in asked), min(total, options.jobs or 1), batch)
    watched = total > 1 and sys.stderr.isatty() and not sys.stdout.isatty()
    for judgement, each in zip(with_progress(answers, total, watched), told, strict=True):
        print((_as_json if options.json else _as_text)(each, judgement), flush=True)
    return 0


def _count(named: list[_Question], numbers: range, options: Namespace) -> int:
    rules, processes = options.game or DEFAULT, options.jobs or 1
    size = max(1, min(engine_for(rules).deals_per_count, len(numbers) // processes))
    starts = range(0, len(numbers), size)
    runs = (Count(rules.name, numbers[start : start + size], options.seconds) for start in starts)
    counted = in_order(runs, max(1, min(len(starts), processes)), 1)
    counts: Counter[Verdict] = sum(
        with_progress(counted, len(starts), len(starts) > 10 and sys.stderr.isatty(), size),
        Counter(),
    )
    judged = in_order((each.job for each in named), max(1, min(len(named), processes)), 1)
    counts.update(judgement.solution.verdict for judgement in judged)
    if options.json:
        print(json.dumps({verdict: counts[verdict] for verdict in get_args(Verdict)}))
    else:
        print(counts["winnable"])
        if unknown := counts["unknown"]:
            print(f"russian-solitaire: {unknown:,} more unknown (see --seconds)", file=sys.stderr)
    return 0


def _as_json(question: _Question, judgement: Judgement) -> str:
    solution, why, seconds = judgement
    described = {
        "game": question.job.game,
        "deal": question.deal and question.deal.as_json,
        "verdict": solution.verdict,
        "moves": list(map(str, solution.moves)),
        "seconds": round(seconds, 6),
    }
    if solution.stop:
        described["stopped_by"] = solution.stop
    if why:
        described |= {"reason": reason(why), "links": [wait_told(link, str) for link in why.lock]}
    return json.dumps(described)


def _as_text(question: _Question, judgement: Judgement) -> str:
    (job, deal, file), (solution, why, _) = question, judgement
    name = ascii(file)[1:-1] if file else f"{job.game} {deal}"
    if solution.verdict == "winnable":
        line = " ".join(map(str, solution.moves))
        return f"{name}: winnable in {len(solution.moves)} moves: {line}".rstrip(": ")
    if why:
        return f"{name}: unwinnable: {reason(why)}"
    return f"{name}: unknown within {job.seconds:g} s (see --seconds)"
