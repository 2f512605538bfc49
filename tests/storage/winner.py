"""A program that wins deal 17 over and over in a store, and prints how far it has saved."""

import datetime
import sys
from pathlib import Path

from game.notation.parser import read_game
from game.play.game import Game, ModeKey
from game.play.history import History
from game.play.record import result_of
from game.storage.background import BackgroundDatabase
from game.storage.store import SqliteStore


def main(path, games, *line):
    store = SqliteStore(BackgroundDatabase(Path(path)))
    for _ in range(int(games)):
        game = Game(History.of(read_game("17")), ModeKey("classic"))
        for number, word in enumerate(line, 1):
            game.history.push([game.rules.read_move(game.position, word)])
            game.begun = True
            if game.position.won:
                store.record.enter(result_of(game, datetime.date(2026, 12, 25)), game)
            store.games.save(game)
            if number % 10 == 0:
                store.database.flush()
                print(game.key, number, store.record.of("russian").won, flush=True)
    store.close()
    # On a busy machine another program can hold the lock long enough for that to be reported.
    sys.exit(", ".join({each.kind for each in store.troubles} - {"locked", "caught_up"}) or 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
