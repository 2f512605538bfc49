"""A whole deal, which is kept at every move and whose result goes to the record."""

from typing import TYPE_CHECKING

from game.modes.mode import Mode, unsigned
from game.play.coach import Coach
from game.play.events import Called, Movement, Passed, Played, Seated, Undone
from game.play.game import Game, stars
from game.play.helps import Help
from game.play.player import Player
from game.play.record import WINS, Best, Signed
from game.play.rivals import challenge_of
from game.play.umpire import Umpire
from game.rules.deals import COMPOSED
from game.rules.russian import RUSSIAN
from game.solver.results import Checked

if TYPE_CHECKING:
    from game.notation.challenges import Challenge

_SECONDS_BETWEEN_CLOCK_SAVES = 10


class DealMode(Mode):
    """A game played from its deal to its end, with an umpire and a coach."""

    # Lost dolls belong to the cards, as help does, so no new game with those cards has them back.
    inherits_lost_dolls = True

    def __init__(self, player: Player, game: Game, as_it_stands: bool = False) -> None:
        super().__init__(player, game.mode)
        # A game's first win is final, so the tally shows the game as it was then.
        self.scored, self.stars = game, 0
        self.bests: tuple[Best, ...] = ()  # The bests that the win on the table has just set.
        self.call: Called | None = None  # The trap on show. No move is taken until `play_on`.
        self.umpire = Umpire(player.services.runner, game)
        self._moved = False  # The player has changed the game since it came to the table.
        self._passed = 0  # So many decisions have had their moment, or need none.
        self._arrivals = player.store.arrivals
        self._new_coach(game)
        self.session.seat(game, fresh=len(game.history.turns) == 1 and not as_it_stands)

    @property
    def dolls(self) -> int | None:
        return self.game.dolls_left if self.game.has_dolls else None

    @property
    def checked(self) -> Checked | None:
        """What has been proved of the deal so far."""
        history = self.game.history
        return self.player.services.deals.checked(history.rules, history.deal, history.start)

    @property
    def is_composed(self) -> bool:
        """Whether it is a composed deal. Played by other rules, one is as good as shuffled."""
        deal = self.game.history.deal
        return bool(deal and deal.scheme == COMPOSED and self.coach.proved)

    @property
    def may_peek(self) -> bool:
        """Whether help may draw on face-down cards."""
        return self.settings.coach != "off"

    @property
    def help_costs(self) -> bool:
        """Whether help would make the game's result any worse."""
        return not (self.game.helped or self.game.lost or self.game.counted_as_won)

    @property
    def warns_of_help(self) -> bool:
        return self.settings.ask_before_help and self.help_costs

    @property
    def is_coached_live(self) -> bool:
        """Whether the Live mark shows. It is help, so it waits until the player has agreed."""
        return self.settings.coach == "live" and not self.warns_of_help

    @property
    def takes_moves(self) -> bool:
        return self.call is None

    @property
    def can_finish(self) -> bool:
        return self.game.has_dolls and self.umpire.is_clear and not (self.is_over or self.call)

    @property
    def clock_runs(self) -> bool:
        """The clock starts with the first move, even a trap, and Restart does not set it back."""
        game = self.game
        started = game.seconds or game.history.tally.moves or game.sprung
        return bool(game.begun and started and not self.is_over)

    @property
    def board_line(self) -> Signed | None:
        """Practice takes no place on a board, nor does a deal that Show me has ever played."""
        counts = self.is_over and not self.game.lost and "show" not in self.game.helps
        return unsigned(self.scored.score, self.scored.helped) if counts else None

    def challenge(self) -> "Challenge | None":
        return challenge_of(self.result() if self.is_over else self.game)

    def result(self) -> Game:
        """The game as the record has it, which is what others are told."""
        lost = self.game.lost and self.player.store.record.replay(self.game.key)
        return lost or self.scored

    def own_best(self) -> "Challenge | None":
        """The quickest recent win of this deal."""
        record, deal = self.player.store.record, str(self.game.history.deal)
        wins = (
            r for r in record.recent(self.game.rules.name) if r.deal == deal and r.outcome in WINS
        )
        best = min(wins, key=lambda win: (win.outcome != "won", win.seconds), default=None)
        game = best and record.replay(best.key)
        return challenge_of(game) if game else None

    def play_on(self) -> None:
        """Ends the call, once the player has seen the trap."""
        self.call = None

    def restart(self) -> None:
        self.session.seat(self.game, fresh=True)

    def try_again(self) -> None:
        """Gives the game up, and deals the same cards as a new one."""
        keeper, history = self.player.scorekeeper, self.game.history
        keeper.give_up(self.game)
        start = history.transcript()._replace(moves=(), position=history.start)
        self.session.seat(keeper.game_of(start, self.game.mode), fresh=True)

    def accept_help(self, kind: Help) -> None:
        if self.player.present and kind not in self.game.helps:
            self.player.scorekeeper.accept_help(self.game, kind)
            self.save()

    def advance(self, seconds: float, settled: bool) -> None:
        if self.clock_runs:
            last_save = self.game.seconds // _SECONDS_BETWEEN_CLOCK_SAVES
            self.game.seconds += seconds
            if self.game.seconds // _SECONDS_BETWEEN_CLOCK_SAVES != last_save:
                self.save()

    def update(self) -> None:
        game = self.game
        self.player.scorekeeper.take_answers()
        if not self.coach.suits(self.settings):
            self.coach.drop_questions()
            self._new_coach(game)
        judged, position = (game.sprung, game.called, game.losing_moves), game.position
        if self._arrivals != (arrivals := self.player.store.arrivals):
            self._arrivals = arrivals
            self._inherit_lost_dolls()
        if (called := self._judge()) and game.position is not position:
            self._went_back()
        if called or judged != (game.sprung, game.called, game.losing_moves):
            self.save()
        self._reward()
        if self.player.present and not self.is_over:
            self.coach.seek_proof(urgent=False)
        if self.is_coached_live and not self.is_over:
            self.accept_help("live")  # Its verdict is help as soon as it can be seen.

    def save(self) -> None:
        """Stores the game, unless it is a recorded win that is only being looked at again."""
        if self._moved or not self.is_over:
            self.player.store.games.save(self.game)

    def close(self) -> None:
        super().close()
        self.umpire.close()
        self.coach.drop_questions()

    def _new_coach(self, game: Game) -> None:
        self.coach = Coach(self.player.services, game.history, self.settings)

    def _hear(self, event: Movement) -> None:
        game, keeper, self.bests, self.call = event.game, self.player.scorekeeper, (), None
        self._moved = not isinstance(event, Seated)
        if game is not self.umpire.game:
            self.umpire.close()
            self.umpire = Umpire(self.player.services.runner, game)
        if isinstance(event, Seated):
            self.coach.drop_questions()
            self._new_coach(game)
            self._inherit_lost_dolls()
        self.umpire.watch(played=isinstance(event, Played))
        if self._judge() and isinstance(event, Played):
            # The table never hears of the move, so it turns no card over and earns nothing.
            if game.position is not event.moves[0].before:
                self._went_back()
            self.save()
            return
        super()._hear(event)
        if isinstance(event, Played):
            self._played(event)
        else:
            self.coach.drop_questions()
            self._passed = game.passed
        if self.is_over:
            self._score()
        if isinstance(event, Seated):
            if not self.is_over:
                keeper.count_help_taken_elsewhere(game)
            keeper.take_in_hand(game)
        else:
            self.save()

    def _judge(self) -> bool:
        """Lets the umpire catch up, and returns whether it has called a trap."""
        game, sprung, called = self.game, self.game.sprung, self.game.called
        call = self.umpire.update() if self._settle_the_dolls() else None
        if call:
            self.call = call
            self.events.append(call)
        if newly_called := game.called - called:
            self.player.store.helps.add_called(game, newly_called)
        elif called and game.sprung - sprung and self.help_costs:
            # Otherwise turning the dolls off would save a game that is down to its last.
            self.accept_help("undo")
        if game.lost:  # The last doll may also have gone in another window.
            self.player.scorekeeper.count_loss(game)
        return call is not None

    def _inherit_lost_dolls(self) -> None:
        """Takes away the dolls that were lost in any other game or window with these cards."""
        game = self.game
        if self.inherits_lost_dolls and game.rules is RUSSIAN and not game.counted_as_won:
            called = self.player.store.helps.called(game)
            game.sprung, game.called = game.sprung | called, game.called | called
            # Cards that were lost before the first move are practice, which enters no result.
            game.counted_as_won = game.lost and not game.begun

    def _went_back(self) -> None:
        """Tells the table that a late call has removed moves which it has already shown."""
        self.coach.drop_questions()
        self.events.append(Undone(self.game))

    def _settle_the_dolls(self) -> bool:
        """Decides whether the game has dolls. Returns False while that hangs on a proof."""
        game, history, deals = self.game, self.game.history, self.player.services.deals
        if game.counted_as_won and self.is_over:
            return True
        if not self.settings.call_traps or history.deal:
            game.has_dolls = self.settings.call_traps and self.is_composed
        elif deals.seek_proof(game.rules, None, urgent=True, start=history.start):
            game.has_dolls = self.coach.proved
        else:
            return False
        return True

    def _reward(self) -> None:
        """Announces each decision that has just been passed, unless the game is won with it."""
        game, before = self.game, self._passed
        self._passed = game.passed
        if self._passed > before and game.has_dolls and self._moved and not self.is_over:
            self.events.append(Passed(game, self._passed - before))

    def _played(self, event: Played) -> None:
        game = event.game
        self.coach.moved(event.moves[0].before, [moved.move for moved in event.moves])
        # The win is stored before the game that is marked as counted, so a kill cannot lose it.
        if self.is_over and not (game.counted_as_won or game.lost):
            self.bests = self.player.scorekeeper.count_win(game)
            self._won()

    def _won(self) -> None:
        """Called when the game is won for the first time."""

    def _score(self) -> None:
        """Chooses the game that the tally shows, and its stars."""
        game, result = self.game, self.player.scorekeeper.recorded_win(self.game)
        first = result and self.player.store.record.replay(result.key)
        # A win that is opened again is scored as it lies, so that the umpire can fill in its marks.
        reopened = first and not self._moved and first.history.turns == game.history.turns
        self.scored = game if reopened or not first else first
        self.stars = (result and result.stars) or stars(self.scored)
