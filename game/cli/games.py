"""The games in play, the latest first."""

import json
from argparse import Namespace

from game.cli.sources import players_store
from game.modes.registry import Registry
from game.play.ports import GameListing


def run(options: Namespace) -> int:
    with players_store(options) as store:
        games = [_described(listing) for listing in store.games.listed("playing")]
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


def _described(listing: GameListing) -> dict[str, object]:
    deal = int(listing.deal) if listing.deal and listing.deal.isdecimal() else listing.deal
    facts = {"game": listing.game, "deal": deal, "mode": listing.mode.name, "moves": listing.moves}
    entry = Registry().get(listing.mode.name)
    return facts | (entry.facts(listing.mode.part) if entry else {})
