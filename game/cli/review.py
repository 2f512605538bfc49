"""The `review` command: a mark for each move of a game."""

import json
from argparse import Namespace
from typing import Any

from game.catalogue import offers_advice
from game.cli import sources
from game.jobs.reports import is_proved
from game.jobs.runner import never
from game.jobs.work import Review
from game.solver.results import Judged
from game.text.errors import InputError
from game.text.review import comment, judgement, summary


def run(options: Namespace) -> int:
    sources.at_most_one(file=options.file, deal=options.deal is not None, saved=options.saved)
    named = sources.saved_transcript(options) if options.saved else sources.named_game(options)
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
        described = {"summary": summary(review), "moves": [*map(_described, review.moves)]}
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


def _described(judged: Judged) -> dict[str, Any]:
    described: dict[str, Any] = {"move": str(judged.move), "mark": judged.mark}
    if judged.played:
        described |= {"odds": round(judged.played.odds, 4), "reason": comment(judged)}
    if judged.played and judged.played.refutation:
        described["refutation"] = judged.played.refutation.as_text()
    if judged.better:
        described["better"] = str(judged.better.move)
    return described
