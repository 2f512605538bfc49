"""Suit signs at any size."""

import pygame
from pygame import Surface

from assets_src.suits import GRID_SUITS, GRIDS, OUTLINES, SHADES
from assets_src.themes import Colour
from game.ui.art.cache import remembered
from game.ui.art.raster import render, stencil, tinted


def _grid_rows(suit: str, height: int) -> list[str]:
    return GRIDS[height].split()[GRID_SUITS.index(suit) :: len(GRID_SUITS)]


def pip_width(suit: str, height: int) -> int:
    return len(_grid_rows(suit, height)[0]) if height in GRIDS else height


@remembered(64, megabytes=2)
def pip_stencil(suit: str, height: int) -> Surface:
    size = pip_width(suit, height), height
    if height in GRIDS:
        return stencil(size, bytes(SHADES[cell] for cell in "".join(_grid_rows(suit, height))))
    placing = f"translate({height / 2} {height / 2}) scale({height / 100})"
    return render(size, f'<path transform="{placing}" d="{OUTLINES[suit]}"/>')


@remembered(96, megabytes=4)
def pip(suit: str, height: int, colour: Colour, inverted: bool = False) -> Surface:
    upright = tinted(pip_stencil(suit, height), colour)
    return pygame.transform.flip(upright, False, True) if inverted else upright
