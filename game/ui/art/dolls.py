"""The Jack, Queen and King as matryoshkas."""

from assets_src.dolls import DOLLS, HEIGHT, PALETTES, SETS, WIDTH
from assets_src.suits import FOUR_COLOURS, TWO_COLOURS
from game.ui.art.cache import cached
from game.ui.art.pictures import Picture, Svg
from game.ui.art.svg import placed


def doll_svg(
    rank: int,
    suit: str,
    middle: float,
    height: int,
    four_colour: bool = False,
    dolls: str = "classic",
) -> str:
    if dolls == SETS[0]:
        palette, drawing = PALETTES[suit], DOLLS[rank](suit)
    else:
        from assets_src.doll_sets import DOLL_SETS  # not needed for most launches

        palette, drawing = DOLL_SETS[dolls](rank, suit)
    palette = {**palette, "sign": (FOUR_COLOURS if four_colour else TWO_COLOURS)[suit]}
    return placed(drawing, palette, middle, 0, height / HEIGHT)


@cached(36, megabytes=8)
def doll(
    rank: int, suit: str, height: int, four_colour: bool = False, dolls: str = "classic"
) -> Picture:
    width = max(1, round(height * WIDTH / HEIGHT))
    shapes = doll_svg(rank, suit, width / 2, height, four_colour, dolls)
    return Svg((width, height), shapes, oversample=2 if height < 80 else 1)
