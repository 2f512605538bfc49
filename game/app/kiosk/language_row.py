"""The row of languages in attract play. A touch on one starts a visit in it."""

from assets_src.languages import LANGUAGES
from game.layout.geometry import Box
from game.text.language import current
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.commands import ChangeSetting

_GAP = 0.1  # as a share of the row's height


def paint_languages(canvas: Canvas, row: Box) -> None:
    gap = round(row.h * _GAP)
    cells = row.inset(0, gap // 2).across(len(LANGUAGES), gap)
    for (code, language), cell in zip(LANGUAGES.items(), cells, strict=True):
        chosen = code == current().language
        look = Look(primary=chosen, spoken=language.name)
        canvas.button(f"language_{code}", cell, look, ChangeSetting("language", code))
        ink = canvas.theme.accent_ink if chosen else canvas.theme.ink
        size = 0.32 * row.h / canvas.scale
        canvas.text(language.initials, cell, size, ink, bold=True, spoken="")
