"""A whole deal, which is kept at every move and whose result goes to the record."""

from typing import TYPE_CHECKING

from game.modes.mode import Mode, unsigned
from game.play.coach import Coach, is_the_only_move
from game.play.events import Movement, OnlyMove, Played, Seated
from game.play.game import Game
from game.play.helps import Help
from game.play.player import Player
from game.play.record import WINS, Best, Signed
from game.play.rivals import challenge_of
from game.play.stars import stars
from game.play.umpire import Umpire

if TYPE_CHECKING:
    from game.notation.challenges import Challenge

_SECONDS_BETWEEN_CLOCK_SAVES = 10


class DealMode(Mode):
    """A game's first win is final. So `scored`, which the tally shows, is the game as it was then.

    `bests` are those that the win on the table has just set.
    """

    coach: Coach

    def __init__(self, player: Player, game: Game, as_it_stands: bool = False) -> None:
        super().__init__(player, game.mode)
        self.bests: tuple[Best, ...] = ()
        self.scored, self.stars = game, 0
        self.umpire = Umpire(player.services.runner, game)
        self._new_coach(game)
        self.session.seat(game, fresh=len(game.history.turns) == 1 and not as_it_stands)

    @property
    def may_peek(self) -> bool:
        """Whether help may draw on face-down cards."""
        return self.settings.coach != "off"

    @property
    def is_coached_live(self) -> bool:
        return self.settings.coach == "live"

    @property
    def clock_runs(self) -> bool:
        """It starts with the first move, and Restart does not set it back."""
        game = self.game
        return bool(game.begun and (game.seconds or game.history.tally.moves) and not self.is_over)

    @property
    def board_line(self) -> Signed | None:
        """A deal that Show me has played for anyone has none."""
        shown = "show" in self.game.helps
        return (
            unsigned(self.scored.score, self.scored.helped) if self.is_over and not shown else None
        )

    def challenge(self) -> "Challenge | None":
        return challenge_of(self.scored if self.is_over else self.game)

    def own_best(self) -> "Challenge | None":
        """The quickest recent win of this deal."""
        record, deal = self.player.store.record, str(self.game.history.deal)
        wins = (
            r for r in record.recent(self.game.rules.name) if r.deal == deal and r.outcome in WINS
        )
        best = min(wins, key=lambda win: (win.outcome != "won", win.seconds), default=None)
        game = best and record.replay(best.key)
        return challenge_of(game) if game else None

    def restart(self) -> None:
        self.session.seat(self.game, fresh=True)

    def try_again(self) -> None:
        """Gives the game up, and deals the same cards as a new one."""
        keeper, history = self.player.keeper, self.game.history
        keeper.give_up(self.game)
        start = history.transcript()._replace(moves=(), position=history.start)
        self.session.seat(keeper.game_of(start, self.game.mode), fresh=True)

    def accept_help(self, kind: Help) -> None:
        if self.player.present and kind not in self.game.helps:
            self.player.keeper.accept_help(self.game, kind)
            self.save()

    def advance(self, seconds: float, settled: bool) -> None:
        if self.clock_runs:
            last_save = self.game.seconds // _SECONDS_BETWEEN_CLOCK_SAVES
            self.game.seconds += seconds
            if self.game.seconds // _SECONDS_BETWEEN_CLOCK_SAVES != last_save:
                self.save()

    def update(self) -> None:
        self.player.keeper.take_answers()
        if not self.coach.suits(self.settings):
            self.coach.drop_questions()
            self._new_coach(self.game)
        if self.player.present and not self.is_over:
            self.coach.seek_proof(urgent=False)
        if self.is_coached_live and not self.is_over:
            self.accept_help("live")  # Its verdict is help as soon as it can be seen.

    def save(self) -> None:
        """A win that is only being looked at again is in the record already."""
        if self._moved or not self.is_over:
            self.player.store.games.save(self.game)

    def close(self) -> None:
        super().close()
        self.umpire.close()
        self.coach.drop_questions()

    def _new_coach(self, game: Game) -> None:
        self.coach = Coach(self.player.services, game.history, self.settings)

    def _hear(self, event: Movement) -> None:
        super()._hear(event)
        game, keeper, self.bests = event.game, self.player.keeper, ()
        self._moved = not isinstance(event, Seated)
        if game is not self.umpire.game:
            self.umpire.close()
            self.umpire = Umpire(self.player.services.runner, game)
        self.umpire.watch()
        if isinstance(event, Played):
            self._played(event)
        else:
            self.coach.drop_questions()
        if self.is_over:
            self._score()
        if isinstance(event, Seated):
            self._new_coach(game)
            if not self.is_over:
                keeper.count_help_taken_elsewhere(game)
            keeper.take_in_hand(game)
        else:
            self.save()

    def _played(self, event: Played) -> None:
        game, before = event.game, event.moves[0].before
        advice, moves = self.coach.advice_at(before), [moved.move for moved in event.moves]
        self.coach.moved(before, moves)
        # The win is stored before the game that is marked as counted, so a kill cannot lose it.
        if self.is_over and not game.counted_as_won:
            self.bests = self.player.keeper.count_win(game)
            self._won()
        if advice and is_the_only_move(advice, moves[0]):
            self.events.append(OnlyMove(game, moves[0]))

    def _won(self) -> None:
        """The game has been won for the first time."""

    def _score(self) -> None:
        result = self.player.keeper.recorded_win(self.game)
        self.scored = (result and self.player.store.record.replay(result.key)) or self.game
        self.stars = (result and result.stars) or stars(self.scored)
        self.umpire.seek_traps(self.scored)
