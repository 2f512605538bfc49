"""The stars for a classic game."""

from game.play.game import Game

_PAR_SECONDS_A_PACK, _CARDS_IN_A_PACK = 480, 52


def par_seconds(game: Game) -> int:
    return _PAR_SECONDS_A_PACK * len(game.position.all_cards()) // _CARDS_IN_A_PACK


def stars(game: Game) -> int:
    """One for a win, two for a win without help, and three if that is also within par."""
    if not game.position.won:
        return 0
    if game.helped:
        return 1
    return 3 if int(game.seconds) <= par_seconds(game) else 2
