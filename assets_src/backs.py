"""The backs of the cards."""

from assets_src.themes import Colour

BACKS: dict[str, Colour] = {
    "khokhloma": (170, 24, 28),
    "gzhel": (30, 70, 170),
    "zhostovo": (20, 20, 24),
    "contrast": (0, 60, 220),
}
