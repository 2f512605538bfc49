"""The journey's chapters, each a doll that opens on the next."""

from collections.abc import Hashable

from game.layout.geometry import Box
from game.modes.journey.doll_page import opening_of
from game.modes.journey.levels import Journey, in_play, key_of
from game.modes.journey.plan import (
    CHAPTER_COUNT,
    LEVELS_PER_CHAPTER,
    PLAN,
    LastDealStep,
    PuzzleStep,
    Step,
    WholeDeal,
    chapter_of,
    last_level_of,
)
from game.play.score import MOST_STARS
from game.text import journey as words
from game.text import labels, modes
from game.text.message import joined, said
from game.ui.art import sparkle
from game.ui.art.matryoshka import matryoshka, matryoshka_halves, matryoshka_hollow
from game.ui.pages.full_page import FullPage, button_height, grid, split
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.commands import OnPage, OpenMode
from game.ui.toolkit.context import Context

_SMALLER = 0.93  # each chapter's doll, against the one before


def _kind(step: Step) -> str:
    if isinstance(step, WholeDeal):
        return step.game
    is_a_test = isinstance(step, LastDealStep) or (isinstance(step, PuzzleStep) and not step.taught)
    return "puzzles" if is_a_test else "lesson"


class JourneyPage(FullPage):
    title = modes.TITLES["journey"]

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.update()
        self._chapter = chapter_of([*self._in_play, self._journey.next_level][0])

    def update(self) -> None:
        self._journey, self._in_play = Journey(self.player.store.levels), in_play(self.player.store)

    def choose(self, choice: Hashable) -> None:
        assert isinstance(choice, int)
        self._chapter = choice

    def _is_open(self, chapter: int) -> bool:
        return self._journey.is_open(chapter * LEVELS_PER_CHAPTER + 1)

    def paint_in(self, canvas: Canvas, room: Box, upright: bool) -> None:
        px, theme, gap = canvas.px, canvas.theme, canvas.px(4)
        head, rest = split(room, button_height(canvas), gap)
        total = Box(
            head.right - px(56) - max(px(30), canvas.viewport.thumb), head.y, px(50), head.h
        )
        canvas.heading(
            said(self.title), head.centred(head.w - 2 * (head.right - total.x), head.h), 14
        )
        canvas.centre(sparkle.star(px(15), True), total._replace(w=px(16)))
        stars, count = self._journey.total, total._replace(x=total.x + px(19), w=px(31))
        canvas.text(
            str(stars), count, 9, align="left", bold=True, spoken=modes.STARS_WON(count=stars)
        )
        rest, foot = split(rest, rest.h - px(16) - gap, gap)
        if upright:
            doll, rest = split(rest, round(rest.h * 0.42), gap)
        else:
            doll = rest._replace(w=round(rest.w * 0.3))
            rest = rest._replace(x=doll.right + gap, w=rest.w - doll.w - gap)
        chooser, levels = split(rest, max(px(40 if upright else 32), canvas.viewport.thumb), gap)
        self._doll(canvas, doll)
        self._chooser(canvas, chooser)
        first = self._chapter * LEVELS_PER_CHAPTER + 1
        levels = levels.centred(levels.w, min(levels.h, round(levels.w * 0.62)))
        for number, cell in enumerate(grid(levels, 5, 2, gap), first):
            self._level(canvas, number, cell)
        canvas.text(self._next_reward(), foot, 8, theme.ink_dim)

    def _next_reward(self) -> str:
        for stars, setting, value in self._journey.locked[:1]:
            return modes.NEXT_REWARD(stars=stars, reward=modes.reward(setting, value))
        return modes.ALL_UNLOCKED()

    def _doll(self, canvas: Canvas, box: Box) -> None:
        """Once the chapter's last level is won, the lid is off, and a tap opens her again."""
        chapter, opened = self._chapter, self._journey.stars(last_level_of(self._chapter))
        tallest = min(box.h * (0.66 if opened else 0.95), box.w * 1.5)
        height = round(tallest * _SMALLER**chapter)
        whole = matryoshka(chapter, height)
        lift = round(height * 0.5) if opened else 0
        place = box.centred(whole.width, height + lift).moved(0, lift)._replace(h=height)
        if not opened:
            canvas.put(whole, place.x, place.y)
            if not self._is_open(chapter):
                badge = place.centred(canvas.px(26), canvas.px(26)).moved(0, height // 5)
                canvas.plate(badge, canvas.theme.panel, canvas.theme.panel_edge, 13)
                canvas.icon("lock", badge, 14)
            return
        top, bottom = matryoshka_halves(chapter, height)
        canvas.put(matryoshka_hollow(height), place.x, place.y)
        if chapter + 1 < CHAPTER_COUNT:
            canvas.centre(
                matryoshka(chapter + 1, round(height * 0.8)), place.moved(0, -height // 60)
            )
        else:
            canvas.centre(
                sparkle.star(round(whole.width * 0.8), True), place.moved(0, -height // 5)
            )
        canvas.put(bottom, place.x, place.y)
        canvas.put(top, place.x, place.y - lift)
        canvas.control("doll", place, words.OPEN_THE_DOLL(), opening_of(chapter))

    def _chooser(self, canvas: Canvas, box: Box) -> None:
        theme, name = canvas.theme, modes.CHAPTERS[self._chapter]()
        canvas.panel(box)
        upper, lower = split(box.centred(box.w - 2 * box.h, canvas.px(25)), canvas.px(10))
        canvas.text(modes.CHAPTER(number=self._chapter + 1), upper, 6.6, theme.ink_dim)
        canvas.text(name, lower, 10, bold=True)
        less = OnPage(self._chapter - 1) if self._chapter else None
        more = OnPage(self._chapter + 1) if self._chapter + 1 < CHAPTER_COUNT else None
        look = Look(icon="left", spoken=labels.LESS(setting=labels.CHAPTER()))
        canvas.button("chapter_less", box._replace(w=box.h), look, less)
        look = Look(icon="right", spoken=labels.MORE(setting=labels.CHAPTER()))
        canvas.button("chapter_more", box._replace(x=box.right - box.h, w=box.h), look, more)

    def _level(self, canvas: Canvas, number: int, cell: Box) -> None:
        """The gold tile is the one to play: a level left half played, or else the next."""
        px, theme, journey, begun = canvas.px, canvas.theme, self._journey, number in self._in_play
        is_open, stars = journey.is_open(number) or begun, journey.stars(number)
        is_next = begun or (number == journey.next_level and not (stars or self._in_play))
        kind = words.IN_PLAY() if begun else modes.LEVEL_KINDS[_kind(PLAN[number])]()
        spoken = (modes.LEVEL_STARS if is_open else modes.LOCKED_LEVEL)(number=number, count=stars)
        look = Look(primary=is_next, spoken=joined([spoken, kind], ", "))
        canvas.button(f"level_{number}", cell, look, OpenMode(*key_of(number)) if is_open else None)
        ink = theme.accent_ink if is_next else theme.ink if is_open else theme.ink_dim
        upper, rest = split(cell.centred(cell.w - px(3), px(50)), px(22))
        middle, lower = split(rest, px(12))
        canvas.text(str(number), upper, 14, ink, bold=is_open, spoken="")
        canvas.text(kind, middle, 6.4, ink if is_next else theme.ink_dim, spoken="")
        if not is_open:
            canvas.icon("lock", lower, 10, theme.button_edge)
            return
        row = lower.centred(px(36), lower.h)
        if is_next:  # On gold, the hollow of a star would look like one that is won.
            canvas.plate(lower.centred(min(lower.w, px(39)), px(14)), theme.button, None, 7)
        for place, box in enumerate(row.across(MOST_STARS)):
            canvas.centre(sparkle.star(px(12), place < stars), box)
