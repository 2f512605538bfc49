"""What is said of a move as it happens."""

from game.play.events import OnlyMove, Played, Undone
from game.text import spoken, tally


def told(event: object) -> str:
    match event:
        case Played(_, moves):
            return spoken.played(moves)
        case Undone(game) if game.history.can_redo:
            return spoken.undone(game.history.turns[game.history.cursor + 1].moves[0])
        case OnlyMove():
            return tally.ONLY_MOVE()
    return ""
