"""Matryoshkas: the Jack, Queen and King, and the six that nest, one for each chapter."""

from assets_src import nested_dolls
from assets_src.dolls import DOLLS, HEIGHT, PALETTES, SETS, WIDTH
from assets_src.drawing import Drawing, Palette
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
    return Svg((width, height), shapes, oversample=2 if height < 80 else 1, glares=True)


@cached(18, megabytes=16)
def matryoshka(chapter: int, height: int) -> Picture:
    palette, top, bottom = nested_dolls.NESTED[chapter]()
    return doll_picture(bottom + top, palette, height)


@cached(6)
def matryoshka_halves(chapter: int, height: int) -> tuple[Picture, Picture]:
    """The top and the bottom. Draw the bottom over whatever stands inside."""
    palette, top, bottom = nested_dolls.NESTED[chapter]()
    return (
        doll_picture(nested_dolls.top_rim() + top, palette, height),
        doll_picture(nested_dolls.bottom_rim() + bottom, palette, height),
    )


@cached(6, megabytes=8)
def matryoshka_hollow(height: int) -> Picture:
    """The far side of an open bottom half, to draw behind whatever stands inside."""
    return doll_picture(nested_dolls.hollow(), nested_dolls.WOOD, height)


def doll_picture(drawing: Drawing, palette: Palette, height: int) -> Picture:
    """Any drawing that has a doll's proportions."""
    height = max(1, height)
    width = max(1, round(height * WIDTH / HEIGHT))
    shapes = placed(drawing, palette, width / 2, 0, height / HEIGHT)
    return Svg((width, height), shapes, oversample=2 if height < 120 else 1, glares=True)
