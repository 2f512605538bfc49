"""A game that is walked through a move at a time. Nothing of it is stored."""

from game.jobs.runner import Ticket
from game.jobs.work import Review
from game.modes.mode import Mode
from game.notation.transcript import Transcript
from game.play.game import Game
from game.play.history import History
from game.play.player import Player
from game.solver.results import GameReview


class Replay(Mode):
    """The mode of a review. Its table has the position before the move at `index`."""

    def __init__(self, player: Player, reviewed: Game) -> None:
        super().__init__(player, reviewed.mode)
        self.reviewed = reviewed
        self._whole = reviewed.history.transcript()
        self.transcript = self._whole.reviewed_part() or self._whole
        self.ticket: Ticket[GameReview | None] | None = None
        self.review: GameReview | None = None
        self.opened_on = -1
        self.session.seat(Game(History.of(self.transcript), self.key))

    @property
    def index(self) -> int:
        return min(self.game.history.cursor, len(self.transcript.moves) - 1)

    @property
    def so_far(self) -> Transcript:
        """The game up to the table's position."""
        moves = self._whole.moves[: self.index - len(self.transcript.moves)]
        return self._whole._replace(moves=moves, position=self.game.position)

    @property
    def is_over(self) -> bool:
        return False

    @property
    def takes_moves(self) -> bool:
        return False

    def go_to(self, index: int) -> None:
        if index == self.game.history.cursor + 1:
            self.session.redo()
        elif index != self.game.history.cursor:
            self.session.go_back_to(index)

    def update(self) -> None:
        (rules, deal, start, moves, *_), services = self.transcript, self.player.services
        if self.ticket is None and services.deals.seek_proof(rules, deal, True, start):
            job = Review(rules.name, start, moves, services.deals.is_proved(rules, deal, start))
            self.ticket = services.runner.submit(job)
        if self.review is None and self.ticket and self.ticket.answer:
            self.review = found = self.ticket.answer
            if not found.won:
                self.player.keeper.accept_help(self.reviewed, "review")
            last = 0 if found.won else len(found.moves) - 1
            self.opened_on = last if found.losing_move is None else found.losing_move
            self.session.go_back_to(self.opened_on)

    def close(self) -> None:
        if self.ticket:
            self.player.services.runner.cancel(self.ticket)
