"""The journey's celebrations: a prize that stars have unlocked, and the end of a chapter."""

import math
from collections.abc import Sequence
from functools import partial

from game.catalogue import DEFAULT
from game.layout.geometry import Box
from game.modes.journey.levels import Journey, Reward, key_of, note_announced, unannounced
from game.modes.journey.plan import CHAPTER_COUNT, LEVEL_COUNT, chapter_of, last_level_of
from game.notation.transcript import Transcript
from game.play.player import Player
from game.play.score import MOST_STARS
from game.play.settings import Settings
from game.text import journey as words
from game.text.message import joined, said
from game.ui.art import scenes, sparkle, text
from game.ui.art.dolls import matryoshka, matryoshka_halves, matryoshka_hollow
from game.ui.pages.full_page import FullPage, button_height, corner, set_scene, split
from game.ui.table.effects.painters import Burst, burst, clamped, put_scaled, sprung
from game.ui.table.emblems import sample_table
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.commands import ChangeSetting, Command, OnPage, OpenGame, OpenMode, PushPage
from game.ui.toolkit.context import Context
from game.ui.toolkit.screen import Signal

# In seconds.
_ROCKS, _OPENS, _RISES, _SPARKS, _BETWEEN_DOLLS = 0.9, 0.6, 0.7, 1.2, 0.25
_LENGTH = _ROCKS + _OPENS + _RISES + _SPARKS + CHAPTER_COUNT * _BETWEEN_DOLLS
_HALO = (255, 236, 190, 225)  # Against it, a doll stands out from her own scene.
_EXPERT_DEAL, _USE_IT = OnPage("expert"), OnPage("use it")


def opening_of(chapter: int) -> PushPage:
    return PushPage(partial(DollPage, chapter=chapter))


def prize_to_announce(player: Player, then: Command) -> PushPage | None:
    """The page for a prize that is won but not yet shown, which leads on to `then`."""
    reward = unannounced(player.store)
    return PushPage(partial(PrizePage, reward=reward, then=then)) if reward else None


def _set_stage(canvas: Canvas, chapter: int, room: Box, settings: Settings) -> None:
    """The chapter's scene, with its landmark to one side."""
    horizon = room.y + 0.42 * room.h
    unit = min(canvas.scale, 0.42 * room.h / 104)
    view = scenes.View(canvas.viewport[:2], unit, (room.x + 0.8 * room.w, horizon))
    set_scene(canvas, chapter, view, settings)


class PrizePage(FullPage):
    """A page that shows what has been unlocked, and offers to put it on the table."""

    title = words.PRIZE

    def __init__(self, context: Context, reward: Reward, then: Command) -> None:
        super().__init__(context)
        self._reward, self._then = reward, then
        self._chapter = chapter_of(Journey(self.player.store.levels).next_level)
        note_announced(self.player.store, reward)
        context.platform.speaker.play("unlock")

    def handle(self, signal: Signal) -> Sequence[Signal]:
        if signal == _USE_IT and not self.covered:
            return [ChangeSetting(self._reward.setting, self._reward.value), self._then]
        return super().handle(signal)

    def paint_ground(self, canvas: Canvas, room: Box, upright: bool) -> None:
        _set_stage(canvas, self._chapter, room, self.player.settings)

    def paint_in(self, canvas: Canvas, room: Box, upright: bool) -> None:
        (stars, setting, value), px, high = self._reward, canvas.px, button_height(canvas)
        line = text.line_height(canvas.cap(9))
        room = split(room, room.h // 3 if upright else high, px(4))[1]
        width = min(room.w, px(250 * canvas.text_size))
        panel = room.centred(width, min(room.h, px(114) + 3 * line + high))
        canvas.panel(panel)
        head, rest = split(panel.inset(px(8), px(6)), line + px(4), px(3))
        canvas.heading(said(self.title), head, 12)
        sample, rest = split(rest, rest.h - 2 * line - high, px(2))
        sample_table(canvas, sample, self.player.settings.with_values({setting: value}), setting)
        told, foot = split(rest, rest.h - high)
        canvas.paragraph(words.PRIZE_WON(stars=stars, reward=words.reward(setting, value)), told, 8)
        later, use = foot.across(2, px(6))
        canvas.button("use_it", use, Look(words.USE_IT, "check", True, True), _USE_IT)
        canvas.button("later", later, Look(words.LATER), self._then)


class DollPage(FullPage):
    """The end of a chapter, whose doll opens on the next. The last one holds a star."""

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
            self.context.display.needs_paint = True
            if before < _ROCKS + _OPENS <= self._age:
                self.context.platform.speaker.play("win" if self._is_the_end else "unlock")
        return ()

    def handle(self, signal: Signal) -> Sequence[Signal]:
        if isinstance(signal, OnPage) and not self.covered:
            deal = self.player.services.deals.take(DEFAULT, "expert", self.player.store)
            signal = OpenGame(Transcript.of_deal(DEFAULT, deal))
        return super().handle(signal)

    def paint_ground(self, canvas: Canvas, room: Box, upright: bool) -> None:
        _set_stage(canvas, self._chapter, room, self.player.settings)

    def paint_in(self, canvas: Canvas, room: Box, upright: bool) -> None:
        px, gap, high = canvas.px, canvas.px(6), button_height(canvas)
        head, rest = split(room, high, gap)
        head = head.inset(corner(canvas, room).w + px(4), 0)
        canvas.panel(head)
        canvas.heading(said(self.title), head.inset(gap, 0), 12)
        rest, foot = split(rest, rest.h - high - gap, gap)
        if upright:
            stage, telling = split(rest, round(rest.h * 0.62 / canvas.text_size), gap)
        else:
            stage = rest._replace(w=round(rest.w * 0.44 / canvas.text_size))
            telling = rest._replace(x=stage.right + gap, w=rest.w - stage.w - gap)
        self._doll(canvas, stage)
        needed = len(text.wrap(self._telling(), canvas.cap(9), telling.w - 2 * gap))
        needed = needed * text.line_height(canvas.cap(9)) + 2 * gap
        if self._is_the_end:
            family, telling = split(telling, round(telling.h * 0.32), gap)
            self._family(canvas, family)
        telling = split(telling, max(0, telling.h - needed))[1]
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
        look = Look(words.CHAPTERS[self._chapter + 1], "play", True, True)
        canvas.button("next", box, look, OpenMode(*key_of(last_level_of(self._chapter) + 1)))

    def _doll(self, canvas: Canvas, stage: Box) -> None:
        """She rocks, her lid lifts, and what she holds rises into the gap."""
        age, height = self._age, round(min(stage.h * 0.62, stage.w * 1.2))
        whole = matryoshka(self._chapter, height)
        lift = round(height * 0.58)
        place = stage.centred(whole.width, height + lift).moved(0, lift)._replace(h=height)
        halo = place.moved(0, -lift // 2).centred(
            whole.width * 3 // 2, height + lift + canvas.px(8)
        )
        canvas.plate(halo, _HALO, None, 200)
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
