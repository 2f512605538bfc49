"""Small pictures of cards and dolls, for the pages."""

from assets_src.themes import table_theme
from game.layout.geometry import Box
from game.play.settings import Settings
from game.rules.cards import read_card
from game.ui.art import deck, surfaces
from game.ui.art.dolls import matryoshka
from game.ui.table.card_painter import deck_style
from game.ui.toolkit.canvas import Canvas

_SAMPLES = {"back": "# # #", "dolls": "JD QH KS", "table": "AC #"}


def row_of_cards(canvas: Canvas, box: Box, settings: Settings, *names: str) -> Box:
    """Paints overlapping cards, where "#" names a back. Returns the place of the last."""
    size, style = (round(box.h / 1.4), box.h), deck_style(settings)
    step = round(size[0] * 0.72)
    first = box.centred(size[0] + step * (len(names) - 1), size[1])._replace(w=size[0])
    for number, name in enumerate(names):
        card, back = first.moved(step * number, 0), name == "#"
        picture = deck.back(size, style) if back else deck.face(read_card(name), size, box.h, style)
        canvas.put(surfaces.shadow(size, canvas.px(1)), card.x - canvas.px(1), card.y)
        canvas.put(picture, card.x, card.y)
    return card


def sample_table(canvas: Canvas, box: Box, settings: Settings, stress: str = "") -> None:
    """A few cards on felt, as those settings would have them. One setting may be stressed."""
    names = _SAMPLES.get(stress, "KS QH JD AC #").split()
    canvas.plate(
        box, table_theme(settings.table, settings.night).felt_centre, canvas.theme.panel_edge
    )
    height = min(box.h - canvas.px(6), round(1.2 * box.w / len(names)))
    width = round(height / 1.4)
    cells = box.centred(round(1.1 * len(names) * width), height).across(len(names))
    for name, cell in zip(names, cells, strict=True):
        row_of_cards(canvas, cell, settings, name)


def row_of_dolls(canvas: Canvas, box: Box, chapters: range) -> None:
    """Paints those chapters' dolls on one line, each smaller than the last."""
    dolls = [matryoshka(each, round(box.h * 0.82**place)) for place, each in enumerate(chapters)]
    x = box.centred(sum(doll.width for doll in dolls), 0).x
    for doll in dolls:
        canvas.put(doll, x, box.bottom - doll.height)
        x += doll.width
