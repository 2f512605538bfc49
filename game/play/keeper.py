"""The games that a player has in play, and the results that they leave in the record.

Opening a game never ends another. Only `give_up` does, and `take_back` undoes that.
"""

from collections.abc import Container
from copy import copy

from game.catalogue import GAMES
from game.notation.transcript import Transcript
from game.play.deal_checks import DealChecks
from game.play.game import Game, ModeKey
from game.play.helps import TYPED, Help
from game.play.history import History
from game.play.ports import Store
from game.play.record import WINS, Best, Finished, new_bests, result_of
from game.play.services import Services
from game.rules.base import Rules

_GAMES_TO_LOOK_BACK = 50


class Keeper:
    def __init__(self, store: Store, services: Services) -> None:
        self._store, self._services = store, services
        self._checks = DealChecks(services.runner)

    def latest_rules(self, mode: ModeKey, offered: tuple[str, ...]) -> Rules:
        stored = self._store.games.listed(
            "dealt", "playing", "given_up", "won", most=_GAMES_TO_LOOK_BACK
        )
        played = (kept.game for kept in stored if kept.mode == mode and kept.game in offered)
        return GAMES[next(played, offered[0])]

    def to_resume(self, mode: ModeKey, games: Container[str], usual: Rules) -> Game | None:
        """The game that was last in hand, or else the latest.

        A deal that was only glanced at counts only if it is of the `usual` rule set.
        """
        in_hand, stored = self._store.device.load().game_key, self._store.games
        listed = [
            kept
            for kept in stored.listed("dealt", "playing")
            if kept.mode == mode and kept.game in games
            if kept.state == "playing" or kept.game == usual.name
        ]
        listed.sort(key=lambda kept: kept.key != in_hand)
        return next(filter(None, map(stored.load, listed)), None)

    def in_play_as(self, wanted: Transcript) -> Game | None:
        """The kept game of those cards. If any moves are given, it has made just those."""
        stored, deal = self._store.games, wanted.deal and str(wanted.deal)
        for kept in stored.listed("playing"):
            if (kept.game, kept.deal) == (wanted.rules.name, deal) and (game := stored.load(kept)):
                played = game.history.transcript()
                if played.start == wanted.start and wanted.moves in ((), played.moves):
                    return game
        return None

    def game_of(self, transcript: Transcript, mode: ModeKey) -> Game:
        """A game that arrives already won is shown but not counted."""
        game = Game(History.of(transcript), mode)
        game.counted_as_won = transcript.position.won
        if game.history.tally.moves:
            # Nobody can tell who found the moves, or how long that took.
            game.helps = frozenset({"moves"})
        self.count_help_taken_elsewhere(game)
        return game

    def take_in_hand(self, game: Game) -> None:
        """It takes the place of any deal like it that was never touched."""
        store, alike = self._store, (game.mode.name, game.rules.name)
        for kept in store.games.listed("dealt"):
            if (kept.mode.name, kept.game) == alike and kept.key != game.key:
                store.games.forget(kept)
        for kind in game.helps if game.history.deal else {*game.helps, TYPED}:
            store.helps.add(game, kind)
        if game.state != "won" or not self.recorded_win(game):
            store.games.save(game)
        store.device.save(game_key=game.key)
        self._checks.check(game)

    def accept_help(self, game: Game, kind: Help) -> None:
        """From now on these cards are helped, in this game and in every other."""
        if kind not in game.helps:
            game.helps |= {kind}
            self._store.helps.add(game, kind)

    def count_help_taken_elsewhere(self, game: Game) -> None:
        taken = self._store.helps.of(game)
        game.helps |= taken if game.history.deal else taken - {TYPED}

    def recorded_win(self, game: Game) -> Finished | None:
        result = self._store.record.result(game.key)
        return result if result and result.outcome in WINS else None

    def count_win(self, game: Game) -> tuple[Best, ...]:
        """It returns the bests that the win has set."""
        self.count_help_taken_elsewhere(game)
        bests = new_bests(game, self._store.record.of(game.rules.name))
        game.counted_as_won = True
        self._enter(game)
        return bests

    def give_up(self, game: Game) -> None:
        """It is a loss if the player has moved in it and never won it."""
        if game.state != "playing":
            return
        # The table may still be showing this game, so a copy is changed.
        game, history = copy(game), copy(game.history)
        game.history, game.given_up = history, True
        if not (game.counted_as_won or history.has_chosen_move(history.cursor)):
            history.cursor = len(history.turns) - 1  # It was restarted, and keeps its attempt.
        if game.begun and not game.counted_as_won:
            self._enter(game)
            self._checks.check(game)
        self._store.games.save(game)

    def take_back(self, game: Game) -> None:
        game.given_up = False
        self._store.games.save(game)
        self._store.record.withdraw(game.key)

    def take_answers(self) -> None:
        for game in self._checks.take_unwinnable():
            game.unwinnable = True
            self._store.record.mark_unwinnable(game.key)

    def _enter(self, game: Game) -> None:
        deal = game.history.deal
        checked = deal and self._services.deals.checked(game.rules, deal)
        result = result_of(game, self._services.today(), checked.grade if checked else None)
        self._store.record.enter(result, game)
