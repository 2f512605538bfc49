import json
import sys
from argparse import Namespace
from collections.abc import Iterable
from itertools import chain

from game.cli import sources
from game.cli.pool import in_order, with_progress
from game.play.judgement import Question, Result, answer
from game.rules.deals import Deal
from game.rules.errors import InputError
from game.rules.games import RUSSIAN
from game.rules.transcript import Transcript


def run(options: Namespace) -> int:
    rules, numbers = options.game or RUSSIAN, options.deals or ()
    if not (options.file or numbers or options.deal is not None):
        raise InputError("nothing to solve; give FILE, --deal N or --deals A-B")
    sources.at_most_one(deals=len(numbers) > 1, moves=options.moves.strip())

    def task(transcript: Transcript, file: str | None = None) -> Question:
        position = transcript.continued([("--moves", options.moves)]).position
        return Question(transcript.rules.name, transcript.deal, file, position, options.seconds)

    # Everything named is checked before anything is solved.
    named = [task(sources.of_file(name, options), name) for name in options.file]
    if options.deal is not None:
        named.append(task(sources.of_deal(options)))
    tasks: Iterable[Question] = chain(
        named, (task(Transcript.of_deal(rules, Deal(n))) for n in numbers)
    )
    total = len(named) + len(numbers)
    batch = 50 if rules is RUSSIAN and not named else 1
    answers = in_order(answer, tasks, min(total, options.jobs or 1), batch)
    watched = total > 1 and sys.stderr.isatty() and not sys.stdout.isatty()
    for done, result in with_progress(answers, total, watched):
        print(_as_json(done, result) if options.json else _as_text(done, result), flush=True)
    return 0


def _as_json(task: Question, result: Result) -> str:
    described = {
        "game": task.game,
        "deal": task.deal and task.deal.as_json,
        "verdict": result.verdict,
        "moves": result.moves,
        "seconds": round(result.seconds, 6),
    }
    return json.dumps(described | ({"reason": result.reason} if result.reason else {}))


def _as_text(task: Question, result: Result) -> str:
    name = ascii(task.file)[1:-1] if task.file else f"{task.game} {task.deal}"
    if result.verdict == "winnable":
        return f"{name}: winnable in {len(result.moves)} moves: {' '.join(result.moves)}".rstrip(
            ": "
        )
    if result.verdict == "unwinnable":
        return f"{name}: unwinnable: {result.reason}"
    return f"{name}: unknown within {task.seconds:g} s (see --seconds) and 300 MB"
