"""The `advise` command: each move's odds, from the face-up cards."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, tee
from typing import Any, NamedTuple

from game.catalogue import DEFAULT, offers_advice
from game.cli import sources
from game.cli.pool import in_order, with_progress
from game.jobs.reports import AdviseOn, FollowAdvice, Followed
from game.jobs.runner import Answer, Job
from game.notation.transcript import SeenGame, Transcript
from game.rules.deals import Deal
from game.solver.results import BlindAdvice, Option
from game.text import odds
from game.text.errors import InputError


class _Question(NamedTuple):
    seen: SeenGame
    file: str | None

    @property
    def name(self) -> str:
        return ascii(self.file)[1:-1] if self.file else f"{self.seen.rules.name} {self.seen.deal}"

    def as_json(self, **facts: object) -> str:
        deal = self.seen.deal
        return json.dumps({"game": self.seen.rules.name, "deal": deal and deal.as_json, **facts})


def run(options: Namespace) -> int:
    rules, numbers = options.game or DEFAULT, options.deals or ()
    if not (options.file or numbers or options.deal is not None):
        raise InputError("nothing to advise on; give FILE, --deal N or --deals A-B")
    sources.at_most_one(deals=len(numbers) > 1, moves=options.moves.strip())

    def question(seen: SeenGame, file: str | None = None) -> _Question:
        if not offers_advice(seen.rules):
            raise InputError(odds.NOT_OFFERED.format(command="advise", game=seen.rules.name))
        if options.play and seen.unknown:
            raise InputError("--play turns face-down cards, so it needs them all to be named")
        return _Question(seen.continued([("--moves", options.moves)]), file)

    named = [question(sources.seen_in_file(name, options), name) for name in options.file]
    if options.deal is not None:
        named.append(question(SeenGame(sources.of_deal(options))))
    numbered = (question(SeenGame(Transcript.of_deal(rules, Deal(n)))) for n in numbers)
    questions, total = chain(named, numbered), len(named) + len(numbers)

    def answered(job: Callable[[_Question], Job[Answer]]) -> Iterable[tuple[Answer, _Question]]:
        asked, told = tee(questions)
        answers = in_order(map(job, asked), min(total, options.jobs or 1), 1)
        watched = total > 1 and sys.stderr.isatty() and not sys.stdout.isatty()
        return zip(with_progress(answers, total, watched), told, strict=True)

    if options.play:
        for followed, each in answered(
            lambda asked: FollowAdvice(AdviseOn.of(asked.seen, options.seed))
        ):
            print(_play(each, followed, options.json), flush=True)
    else:
        for advice, each in answered(lambda asked: AdviseOn.of(asked.seen, options.seed)):
            lines = [_as_json(each, advice)] if options.json else _as_text(each, advice)
            print(*lines, sep="\n", flush=True)
    return 0


def _play(question: _Question, followed: Followed, as_json: bool) -> str:
    moves, won, guesses = list(map(str, followed.moves)), followed.won, followed.guesses
    if as_json:
        return question.as_json(won=won, guesses=guesses, moves=moves)
    told = (odds.WON if won else odds.NOT_WON).format(
        name=question.name, guesses=guesses, count=len(moves), moves=" ".join(moves)
    )
    return told.rstrip(": ")


def _as_json(question: _Question, advice: BlindAdvice) -> str:
    moves, hint = list(map(_described, advice.options)), odds.hint_sentence(advice)
    return question.as_json(layouts=advice.layouts, moves=moves, hint=hint, proved=advice.proved)


def _described(option: Option) -> dict[str, Any]:
    described = {"move": str(option.move), "odds": round(option.odds, 4), "safe": option.safe}
    described["certain"] = option.certain
    if reason := odds.option_reason(option):
        described["reason"] = reason
    if option.refutation:
        described["refutation"] = option.refutation.as_text()
    return described


def _as_text(question: _Question, advice: BlindAdvice) -> Iterator[str]:
    heading = odds.HEADING_FOR_ONE if advice.layouts == 1 else odds.HEADING
    yield (odds.HEADING_FOR_PROVED if advice.proved else heading).format(
        name=question.name, layouts=advice.layouts
    )
    yield f"  {odds.hint_sentence(advice)}"
    for option in advice.options:
        share = f"{1 if option.safe else min(option.odds, 0.99):.0%}"
        chance = "lost" if advice.lost else "safe" if option.certain else share
        yield f"  {option.move!s:6}{chance:>5}  {odds.option_reason(option) or ''}".rstrip()
