"""The stars for a whole deal."""

from game.play.game import Game


def stars(game: Game) -> int:
    """One for a win, two for a win without help, and three if no move in it ever lost."""
    if not game.position.won:
        return 0
    return 1 if game.helped else 2 if game.losing_moves else 3
