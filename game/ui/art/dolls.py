"""The Jack, Queen and King as matryoshkas."""

from pygame import Surface

from assets_src.dolls import EMBLEM, EMBLEM_PALETTE, HEIGHT, WIDTH
from game.ui.art.cache import remembered
from game.ui.art.raster import render
from game.ui.art.svg import placed


@remembered(24, megabytes=8)
def doll(rank: int, suit: str, height: int, four_colour: bool = False) -> Surface:
    width = max(1, round(height * WIDTH / HEIGHT))
    return render((width, height), placed(EMBLEM, EMBLEM_PALETTE, width / 2, 0, height / HEIGHT))
