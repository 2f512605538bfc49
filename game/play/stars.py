"""The stars for a whole deal."""

from game.play.game import Game


def stars(game: Game) -> int:
    """A star for each doll left, and one with help.

    Without dolls nothing is called, so a losing move costs the third star and no more.
    """
    if game.lost or not game.position.won:
        return 0
    slipped = game.losing_moves or game.sprung - game.called
    return 1 if game.helped else min(game.dolls_left, 2 if slipped else 3)
