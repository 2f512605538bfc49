"""The end of a chapter: its doll opens on the next. The last one holds a star."""

import math
from collections.abc import Sequence
from functools import partial

from game.catalogue import DEFAULT
from game.layout.geometry import Box
from game.modes.journey.levels import Journey, key_of
from game.modes.journey.plan import CHAPTER_COUNT, LEVEL_COUNT, last_level_of
from game.notation.transcript import Transcript
from game.play.score import MOST_STARS
from game.text import journey as words
from game.text import modes
from game.text.message import joined, said
from game.ui.art import sparkle
from game.ui.art.matryoshka import matryoshka, matryoshka_halves, matryoshka_hollow
from game.ui.pages.full_page import FullPage, button_height, split
from game.ui.table.effects.painters import Burst, burst, clamped, put_scaled, sprung
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.commands import OnPage, OpenGame, OpenMode, PushPage
from game.ui.toolkit.context import Context
from game.ui.toolkit.screen import Signal

# In seconds.
_ROCKS, _OPENS, _RISES, _SPARKS, _BETWEEN_DOLLS = 0.9, 0.6, 0.7, 1.2, 0.25
_LENGTH = _ROCKS + _OPENS + _RISES + _SPARKS + CHAPTER_COUNT * _BETWEEN_DOLLS
_EXPERT_DEAL = OnPage("expert")


def opening_of(chapter: int) -> PushPage:
    return PushPage(partial(DollPage, chapter=chapter))


class DollPage(FullPage):
    def __init__(self, context: Context, chapter: int) -> None:
        super().__init__(context)
        self._chapter, self._is_the_end = chapter, chapter + 1 == CHAPTER_COUNT
        self.title = words.THE_END if self._is_the_end else words.CHAPTER_DONE(number=chapter + 1)
        self._stars = Journey(self.player.store.levels).total
        self._age = _LENGTH if self.player.settings.reduced_motion else 0.0

    @property
    def due(self) -> float:
        return 0.0 if self._age < _LENGTH else math.inf

    def advance(self, seconds: float) -> Sequence[Signal]:
        if self._age < _LENGTH:
            before, self._age = self._age, self._age + seconds
            self.context.display.stale = True
            if before < _ROCKS + _OPENS <= self._age:
                self.context.platform.speaker.play("win" if self._is_the_end else "unlock")
        return ()

    def handle(self, signal: Signal) -> Sequence[Signal]:
        if isinstance(signal, OnPage) and not self.covered:
            deal = self.player.services.deals.take(DEFAULT, "expert", self.player.store.reserve)
            signal = OpenGame(Transcript.of_deal(DEFAULT, deal))
        return super().handle(signal)

    def paint_in(self, canvas: Canvas, room: Box, upright: bool) -> None:
        px, gap, high = canvas.px, canvas.px(6), button_height(canvas)
        head, rest = split(room, high, gap)
        canvas.heading(said(self.title), head.inset(max(px(34), canvas.viewport.thumb), 0), 13)
        rest, foot = split(rest, rest.h - high - gap, gap)
        if upright:
            stage, telling = split(rest, round(rest.h * 0.62), gap)
        else:
            stage = rest._replace(w=round(rest.w * 0.44))
            telling = rest._replace(x=stage.right + gap, w=rest.w - stage.w - gap)
        self._doll(canvas, stage)
        if self._is_the_end:
            family, telling = split(telling, round(telling.h * 0.32), gap)
            self._family(canvas, family)
        canvas.panel(telling)
        canvas.paragraph(self._telling(), telling.inset(gap, px(3)), 9)
        self._button(canvas, foot.centred(min(foot.w, px(200)), foot.h))

    def _telling(self) -> str:
        learnt = words.CHAPTER_ENDS[self._chapter]()
        stars = words.STARS_IN_ALL(won=self._stars, most=MOST_STARS * LEVEL_COUNT)
        return joined([learnt, stars]) if self._is_the_end else learnt

    def _button(self, canvas: Canvas, box: Box) -> None:
        if self._is_the_end:
            canvas.button("expert", box, Look(words.PLAY_EXPERT, "play", True), _EXPERT_DEAL)
            return
        look = Look(modes.CHAPTERS[self._chapter + 1], "play", True, True)
        canvas.button("next", box, look, OpenMode(*key_of(last_level_of(self._chapter) + 1)))

    def _doll(self, canvas: Canvas, stage: Box) -> None:
        """She rocks, her lid lifts, and what she holds rises into the gap."""
        age, height = self._age, round(min(stage.h * 0.62, stage.w * 1.2))
        whole = matryoshka(self._chapter, height)
        lift = round(height * 0.58)
        place = stage.centred(whole.width, height + lift).moved(0, lift)._replace(h=height)
        if age < _ROCKS:
            rocking = 7 * math.sin(3 * math.tau * age / _ROCKS) * math.sin(math.pi * age / _ROCKS)
            canvas.put(whole, place.x, place.y, angle=rocking)
            return
        opened = 1 - (1 - clamped((age - _ROCKS) / _OPENS)) ** 3
        risen = sprung((age - _ROCKS - _OPENS / 2) / _RISES)
        top, bottom = matryoshka_halves(self._chapter, height)
        if self._is_the_end:
            inside, rise = sparkle.star(round(whole.width * 0.8), True), 0.26
        else:
            inside, rise = matryoshka(self._chapter + 1, round(height * 0.76)), 0.1
        canvas.put(matryoshka_hollow(height), place.x, place.y)
        canvas.centre(inside, place.moved(0, round(height * (0.04 - rise * risen))))
        canvas.put(bottom, place.x, place.y)
        canvas.put(top, place.x, place.y - round(lift * opened), angle=8 * opened)
        if 0 <= (share := (age - _ROCKS - _OPENS) / _SPARKS) < 1:
            burst(canvas, share, place.moved(0, -height // 5).centre, Burst(26, 90, 13, 24))

    def _family(self, canvas: Canvas, box: Box) -> None:
        """All six step out, one after another."""
        tallest = min(box.h, box.w * 0.3)
        dolls = [matryoshka(n, round(tallest * 0.88**n)) for n in range(CHAPTER_COUNT)]
        x = box.centred(sum(doll.width for doll in dolls), 0).x
        for number, doll in enumerate(dolls):
            age = self._age - _ROCKS - _OPENS - number * _BETWEEN_DOLLS
            at = x + doll.width / 2, box.bottom - doll.height / 2
            put_scaled(canvas, doll, at, sprung(age / _RISES))
            x += doll.width
