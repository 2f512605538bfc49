"""The games that a player has in play, and the results that they leave in the record.

Opening a game never ends another. Only `give_up` does, and `take_back` undoes that until the next
result.
"""

from collections.abc import Container
from copy import copy

from game.catalogue import GAMES
from game.jobs.work import Solve
from game.notation.transcript import Transcript
from game.play.game import Game, ModeKey
from game.play.helps import TYPED, Help
from game.play.history import History
from game.play.ports import Store
from game.play.record import WINS, Best, Finished, new_bests, result_of
from game.play.services import Services
from game.play.tickets import Tickets
from game.rules.base import Rules

_GAMES_TO_LOOK_BACK = 50
_SECONDS_TO_JUDGE_A_DEAL = 2.0


class Scorekeeper:
    """The one who opens and ends a player's games, and enters their results."""

    def __init__(self, store: Store, services: Services) -> None:
        self._store, self._services = store, services
        self._tickets = Tickets(services.runner)
        self._judging: list[tuple[Game, Solve]] = []

    def latest_rules(self, mode: ModeKey, offered: tuple[str, ...]) -> Rules:
        stored = self._store.games.listed(
            "dealt", "playing", "given_up", "won", most=_GAMES_TO_LOOK_BACK
        )
        played = (each.game for each in stored if each.mode == mode and each.game in offered)
        return GAMES[next(played, offered[0])]

    def to_resume(self, mode: ModeKey, games: Container[str], usual: Rules) -> Game | None:
        """The game that was last in hand, or else the latest.

        A deal that was only glanced at counts only if it is of the `usual` rule set.
        """
        in_hand, stored = self._store.device.load().game_key, self._store.games
        listed = [
            each
            for each in stored.listed("dealt", "playing")
            if each.mode == mode and each.game in games
            if each.state == "playing" or each.game == usual.name
        ]
        listed.sort(key=lambda each: each.key != in_hand)
        return next(filter(None, map(stored.load, listed)), None)

    def in_play_as(self, wanted: Transcript) -> Game | None:
        """The kept game of those cards. If any moves are given, it has made just those."""
        stored, deal = self._store.games, wanted.deal and str(wanted.deal)
        for each in stored.listed("playing"):
            if (each.game, each.deal) == (wanted.rules.name, deal) and (game := stored.load(each)):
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
        """The game takes the place of any deal like it that was never touched."""
        store, alike = self._store, (game.mode.name, game.rules.name)
        for each in store.games.listed("dealt"):
            if (each.mode.name, each.game) == alike and each.key != game.key:
                store.games.forget(each)
        for kind in game.helps if game.history.deal else {*game.helps, TYPED}:
            store.helps.add(game, kind)
        if game.state != "won" or not self.recorded_win(game):
            store.games.save(game)
        store.device.save(game_key=game.key)
        self._judge(game)

    def accept_help(self, game: Game, kind: Help) -> None:
        """From now on these cards are helped, in this game and in every other."""
        if kind not in game.helps:
            game.helps |= {kind}
            self._store.helps.add(game, kind)

    def count_help_taken_elsewhere(self, game: Game) -> None:
        game.helps |= self._store.helps.against(game)

    def recorded_win(self, game: Game) -> Finished | None:
        result = self._store.record.result(game.key)
        return result if result and result.outcome in WINS else None

    def count_win(self, game: Game) -> tuple[Best, ...]:
        """Returns the bests that the win has set."""
        self.count_help_taken_elsewhere(game)
        bests = new_bests(game, self._store.record.of(game.rules.name))
        game.counted_as_won = True
        self._enter(game)
        return bests

    def count_loss(self, game: Game) -> None:
        """The last doll is gone. The loss is final, and the game stays in play for practice."""
        if not game.counted_as_won:
            self._enter(game)

    def give_up(self, game: Game) -> None:
        """That is a loss if the player has moved in the game, and it has no final result yet."""
        if game.state != "playing":
            return
        # The table may still be showing this game, so a copy is changed.
        game, history = copy(game), copy(game.history)
        game.history, game.given_up = history, True
        if not (game.counted_as_won or history.has_chosen_move(history.cursor)):
            history.cursor = len(history.turns) - 1  # It was restarted, and keeps its attempt.
        if game.begun and not game.counted_as_won:
            self._enter(game)
            self._judge(game)
        self._store.games.save(game)

    def can_take_back(self, key: str) -> bool:
        """Whether a game that was given up would leave no loss behind."""
        result = self._store.record.result(key)
        is_loss = result and result.outcome not in WINS
        return not is_loss or self._store.record.can_withdraw(key)

    def take_back(self, game: Game) -> None:
        """If it is too late for that, the loss stands, and the moves go on as another game."""
        if not self.can_take_back(game.key):
            game.key = Game(game.history, game.mode).key
        game.given_up = False
        self._store.games.save(game)
        self._store.record.withdraw(game.key)

    def take_answers(self) -> None:
        for game, job in list(self._judging):
            if (answer := self._tickets.answer(job)) is not None:
                self._judging.remove((game, job))
                if answer != "failed" and answer.verdict == "unwinnable":
                    game.unwinnable = True
                    self._store.record.mark_unwinnable(game.key)

    def _judge(self, game: Game) -> None:
        """Asks in the background whether the deal is unwinnable, since such a loss counts apart.

        Of the games that were asked about before, only those given up still need an answer.
        """
        self._judging = [(g, job) for g, job in self._judging if g.given_up and g.key != game.key]
        if not (game.unwinnable or self._services.deals.is_proved(game.rules, game.history.deal)):
            job = Solve(game.rules.name, game.history.start, _SECONDS_TO_JUDGE_A_DEAL, by_hand=True)
            self._judging.append((game, job))
            self._tickets.ask(job, urgent=False)
        self._tickets.drop(lambda ticket: all(ticket.job != job for _, job in self._judging))

    def _enter(self, game: Game) -> None:
        deal = game.history.deal
        checked = deal and self._services.deals.checked(game.rules, deal)
        result = result_of(game, self._services.today(), checked.grade if checked else None)
        self._store.record.enter(result, game)
