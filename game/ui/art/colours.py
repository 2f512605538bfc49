"""Mixing colours, and writing them for SVG."""

from assets_src.themes import Colour


def css(colour: Colour) -> str:
    return f"#{colour[0]:02x}{colour[1]:02x}{colour[2]:02x}"


def opacity(colour: Colour) -> float:
    return colour[3] / 255 if len(colour) == 4 else 1.0


def mix(start: Colour, end: Colour, share: float) -> tuple[int, int, int]:
    red, green, blue = (round(start[i] + (end[i] - start[i]) * share) for i in range(3))
    return red, green, blue
