"""How to play: a picture and a few words to a page, and then the keys."""

from collections.abc import Hashable, Iterator

from game.layout.geometry import Box
from game.rules.cards import read_card
from game.text import labels
from game.text.how_to_play import KEY_LISTS, LESSONS, KeyList, Lesson
from game.text.message import said
from game.ui.art import deck, surfaces
from game.ui.pages.sheet_page import Sheet, SheetPage
from game.ui.table.card_painter import deck_style
from game.ui.toolkit.context import Context

_CARD, _STRIP, _BACK_STRIP, _GAP = (44, 62), 15, 6, 7
_LARGE_TEXT, _KEYS_IN_LARGE_TEXT = 1.3, 4


def _pages(lesson: Lesson | KeyList, is_large: bool, apart: bool) -> Iterator[Lesson | KeyList]:
    """Large text takes more pages: a lesson's words without its picture, and a few keys each."""
    if isinstance(lesson, Lesson):
        yield from [lesson, lesson._replace(picture="")] if apart else [lesson]
        return
    step = _KEYS_IN_LARGE_TEXT if is_large else len(lesson.keys)
    for first in range(0, len(lesson.keys), step):
        yield lesson._replace(keys=lesson.keys[first : first + step])


class HelpPage(SheetPage):
    """The pages that explain the rule set in play."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        lessons: list[Lesson | KeyList] = list(LESSONS[self.context.game.rules.name])
        lessons += KEY_LISTS if context.platform.desktop else ()
        is_large = context.display.text_size > _LARGE_TEXT
        # Only an upright screen has room for a picture above large words.
        self._apart = is_large and not context.display.viewport.tall
        self._lessons = [
            page for lesson in lessons for page in _pages(lesson, is_large, self._apart)
        ]
        self.choose(0)

    def choose(self, choice: Hashable) -> None:
        assert isinstance(choice, int)
        self._number = choice % len(self._lessons)
        self.title = self._lessons[self._number].title

    def paint_sheet(self, sheet: Sheet) -> None:
        lesson = self._lessons[self._number]
        if isinstance(lesson, KeyList):
            self._list_keys(sheet, lesson)
        else:
            self._teach(sheet, lesson)
        sheet.pager("lesson", self._number, len(self._lessons))

    def _teach(self, sheet: Sheet, lesson: Lesson) -> None:
        canvas, for_text = sheet.canvas, sheet.canvas.scale
        high = 186 if self._apart else 124 / canvas.text_size if sheet.tall else 124
        high *= bool(lesson.picture)
        if lesson.picture:
            canvas.scale = min(for_text, 1.1 * canvas.viewport.zoom)
            self._illustrate(sheet, lesson.picture, sheet.row(35, high))
            canvas.scale = for_text
        if not (self._apart and lesson.picture):
            box = sheet.box(12, 38 + high, 324, 186 - high)
            canvas.paragraph(lesson.text(), box, 9 if sheet.thumb else 8)

    def _list_keys(self, sheet: Sheet, listed: KeyList) -> None:
        canvas, pitch = sheet.canvas, min(26 * sheet.canvas.text_size, 188 // len(listed.keys))
        for row, (keys, use) in enumerate(listed.keys):
            y, spoken = 36 + pitch * row, labels.CHOSEN(name=said(keys), value=use())
            box = sheet.box(8, y, 112, pitch)
            canvas.text(said(keys), box, 8, sheet.theme.accent, "right", spoken=spoken)
            canvas.text(use(), sheet.box(132, y, 208, pitch), 8, align="left", spoken="")

    def _illustrate(self, sheet: Sheet, picture: str, box: Box) -> None:
        canvas, px = sheet.canvas, sheet.canvas.px
        piles = [pile.split() for pile in picture.split("|")]
        widths = [px(_CARD[0] if pile and pile != [">"] else 18) for pile in piles]
        drops = [
            sum(_BACK_STRIP if name == "#" else _STRIP for name in pile[:-1]) for pile in piles
        ]
        whole = box.centred(sum(widths) + px(_GAP) * (len(piles) - 1), px(max(drops) + _CARD[1]))
        canvas.plate(box, sheet.theme.felt_centre, sheet.theme.button_edge, 6)
        x = whole.x
        for pile, width in zip(piles, widths, strict=True):
            if pile == [">"]:
                canvas.icon("right", whole._replace(x=x, w=width), 18, sheet.theme.accent)
            elif pile:
                self._pile(sheet, pile, Box(x, whole.y, width, px(_CARD[1])))
            x += width + px(_GAP)

    def _pile(self, sheet: Sheet, names: list[str], box: Box) -> None:
        canvas, style = sheet.canvas, deck_style(self.player.settings)
        lit: list[Box] = []
        for name, following in zip(names, [*names[1:], None], strict=True):
            strip = canvas.px(_BACK_STRIP if name == "#" else _STRIP)
            if name == "_":
                picture = surfaces.slot(box.size, sheet.theme)
            elif name == "#":
                picture = deck.back(box.size, style)
            else:
                picture = deck.face(read_card(name.lstrip("*")), box.size, strip, style)
            canvas.put(picture, box.x, box.y)
            if name.startswith("*"):
                part = box._replace(h=strip) if following else box
                lit.append(lit.pop().union(part) if lit and lit[-1].bottom == part.y else part)
            box = box._replace(y=box.y + strip)
        for part in lit:
            canvas.glow(part, sheet.theme.hint, canvas.px(2.4))
