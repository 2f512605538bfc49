"""What attract play offers. A touch on a language, or on two players, starts a visit so."""

from assets_src.languages import LANGUAGES
from game.app.kiosk.visit import DUEL
from game.layout.geometry import Box
from game.text import duel
from game.text.language import current
from game.text.message import Message
from game.ui.art.matryoshka import matryoshka
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.commands import ChangeSetting, Command, OnPage, OpenMode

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


def paint_players(canvas: Canvas, row: Box) -> None:
    gap = round(row.h * _GAP)
    cells = row.centred(min(row.w - 2 * gap, 10 * row.h), row.h - gap).across(2, 2 * gap)
    choices: list[tuple[Message, Command]] = [
        (duel.ONE_PLAYER, OnPage("play")),
        (duel.TWO_PLAYERS, OpenMode(DUEL)),
    ]
    for count, ((label, command), cell) in enumerate(zip(choices, cells, strict=True), 1):
        canvas.button(f"players_{count}", cell, Look(primary=True, spoken=label), command)
        room = cell.inset(2 * gap, gap)
        for chapter in (0, 2)[:count]:
            canvas.put(doll := matryoshka(chapter, room.h), room.x, room.y)
            room = room._replace(x=room.x + doll.width, w=room.w - doll.width)
        size, ink = 0.3 * row.h / canvas.scale, canvas.theme.accent_ink
        canvas.text(label(), room.inset(gap, 0), size, ink, bold=True, spoken="")
