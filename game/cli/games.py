"""The games in play, the latest first."""

import json
from argparse import Namespace

from game.cli.sources import players_store
from game.modes.registry import Registry
from game.play.ports import Kept


def run(options: Namespace) -> int:
    with players_store(options) as store:
        games = [_described(kept) for kept in store.games.listed("playing")]
    if options.json:
        print(json.dumps(games))
        return 0
    for facts in games:
        game, deal, mode, moves, *part = facts.values()
        belongs = " ".join(map(str, [mode, *part]))
        print(f"{game!s:16} {deal or 'typed'!s:>12}  {belongs:18} moves: {moves}")
    if not games:
        print("No game is in play.")
    return 0


def _described(kept: Kept) -> dict[str, object]:
    deal = int(kept.deal) if kept.deal and kept.deal.isdecimal() else kept.deal
    facts = {"game": kept.game, "deal": deal, "mode": kept.mode.name, "moves": kept.moves}
    entry = Registry().get(kept.mode.name)
    return facts | (entry.facts(kept.mode.part) if entry else {})
