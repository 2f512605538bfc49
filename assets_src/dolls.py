"""The court cards' matryoshkas."""

from assets_src.drawing import Drawing, Palette, Shape, oval

WIDTH, HEIGHT = 84, 130
EMBLEM_PALETTE: Palette = {"robe": (200, 30, 40)}
EMBLEM: Drawing = (Shape(oval(0, 36, 24) + oval(0, 88, 36), "robe"),)
