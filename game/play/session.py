"""A game in progress. It tells what happens, and knows nothing of the store or the screen."""

from collections.abc import Callable

from game.play.events import Movement, Played, Seated, Undone
from game.play.game import Game
from game.play.moves import consequences, traced
from game.play.settings import Settings
from game.rules.position import Move, Position


class Session:
    """The moves that a player can make in a game. Call `seat` first.

    The `settings` decide which moves make themselves. With None, none does.
    """

    game: Game

    def __init__(
        self, tell: Callable[[Movement], None], settings: Callable[[], Settings | None]
    ) -> None:
        self._tell, self._settings = tell, settings

    def seat(self, game: Game, fresh: bool = False) -> None:
        """Brings a game to the table. A `fresh` one goes to its start, and Redo has the rest."""
        self.game, history = game, game.history
        if not fresh:
            return self._tell(Seated(game, game.position, (), fresh))
        history.cursor, opening = 0, self._following(history.start, finish=False)
        if opening and not history.can_redo:
            history.push(opening, game.seconds)
        elif opening and history.turns[1].moves[0] == opening[0]:
            history.cursor = 1
        moves = traced(game.rules, history.start, history.turns[history.cursor].moves)
        return self._tell(Seated(game, history.start, tuple(moves), fresh))

    def play(self, move: Move) -> None:
        """Makes a move and all that follows from it. An IllegalMoveError changes nothing."""
        game, settings = self.game, self._settings()
        resumes_dealing = game.position.pack and settings and not (move.card or settings.by_hand)
        moves = [] if resumes_dealing else [move]
        self._take_turn(moves + self._following(game.rules.replay(game.position, moves)))

    def send_safe_cards_home(self) -> bool:
        """Sends them as one turn. Returns False if there is none."""
        rules, position, settings = self.game.rules, self.game.position, self._settings()
        if not (settings and (move := rules.safe_home_move(position))):
            return False
        rest = consequences(rules, rules.apply(position, move), settings._replace(auto_home=True))
        self._take_turn([move, *rest])
        return True

    def finish(self) -> None:
        """Plays the rest as one turn, in a position where every way of playing on wins."""
        rules, position, moves = self.game.rules, self.game.position, []
        while choices := rules.home_moves(position) or rules.legal_moves(position):
            moves.append(choices[0])
            position = rules.apply(position, choices[0])
        self._take_turn(moves)

    def undo(self) -> None:
        if self.game.history.can_undo:
            self.go_back_to(self.game.history.cursor - 1)

    def redo(self) -> None:
        if self.game.history.can_redo:
            self.game.history.cursor += 1
            self._tell_of_turn()

    def go_back_to(self, cursor: int) -> None:
        self.game.history.cursor = cursor
        self._tell(Undone(self.game))

    def _following(self, position: Position, finish: bool = True) -> list[Move]:
        settings = self._settings()
        return consequences(self.game.rules, position, settings, finish) if settings else []

    def _take_turn(self, moves: list[Move]) -> None:
        self.game.history.push(moves, self.game.seconds)
        self.game.begun = True
        self._tell_of_turn()

    def _tell_of_turn(self) -> None:
        history = self.game.history
        before, turn = history.turns[history.cursor - 1 : history.cursor + 1]
        moves = traced(history.rules, before.position, turn.moves)
        self._tell(Played(self.game, tuple(moves)))
