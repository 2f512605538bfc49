"""The journey's map: a scene for each chapter, with its levels along a road."""

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from game.layout.geometry import Box, Point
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
from game.modes.journey.prize_pages import opening_of, prize_to_announce
from game.play.score import MOST_STARS
from game.text import journey as words
from game.text import labels, modes
from game.text.message import joined
from game.text.puzzles import THEME_NAMES
from game.ui.art import scenes, sparkle, text
from game.ui.art.dolls import matryoshka
from game.ui.pages.full_page import FullPage, corner, set_scene, split
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.commands import Action, OnPage, OpenMode, OpenPage
from game.ui.toolkit.context import Context
from game.ui.toolkit.screen import Signal

# Each level's place, as shares of the ground's width and height.
_LYING = (
    *((0.09, 0.76), (0.29, 0.7), (0.49, 0.78), (0.69, 0.72), (0.895, 0.7)),
    *((0.895, 0.2), (0.7, 0.18), (0.515, 0.27), (0.33, 0.3), (0.12, 0.25)),
)
_UPRIGHT = (
    *((0.17, 0.9), (0.5, 0.87), (0.82, 0.78), (0.58, 0.655), (0.2, 0.61)),
    *((0.3, 0.43), (0.62, 0.44), (0.85, 0.3), (0.56, 0.2), (0.24, 0.15)),
)
_ICONS = {"lesson": "book", "puzzles": "question"}
_STOP = 34  # in the small stage's pixels


class _Locked(NamedTuple):
    """A level that was touched before it is open."""

    number: int


def _kind(step: Step) -> str:
    if isinstance(step, WholeDeal):
        return step.game
    is_a_test = isinstance(step, LastDealStep) or (isinstance(step, PuzzleStep) and not step.taught)
    return "puzzles" if is_a_test else "lesson"


def _subject(step: Step) -> str:
    theme = step.theme if isinstance(step, PuzzleStep | WholeDeal) else None
    return THEME_NAMES[theme]() if theme else words.level_kind(_kind(step))


def _paint_tag(canvas: Canvas, label: str, stop: Box, above: bool) -> None:
    """A tag that says what a level is about, above or below its stop on the road."""
    px, high = canvas.px, canvas.px(13)
    width = min(px(120), text.width(label, px(6.6)) + px(10))
    x = max(px(2), min(stop.centred(width, 0).x, canvas.viewport.width - width - px(2)))
    tag = Box(x, stop.y - high if above else stop.bottom, width, high)
    canvas.plate(tag, canvas.theme.panel, canvas.theme.accent, 6)
    canvas.text(label, tag.inset(px(3), px(1)), 6.6, spoken="")


def _foot(canvas: Canvas, room: Box, upright: bool) -> Box:
    """The strip that tells of the next prize."""
    lines = 2 if upright or canvas.text_size > 1.3 else 1
    high = lines * text.line_height(canvas.cap(7)) + canvas.px(3)
    return room._replace(y=room.bottom - high, h=high)


def _view(canvas: Canvas, room: Box, upright: bool) -> scenes.View:
    """The road comes in from the left, passes each level, and ends at the landmark's door."""
    foot = _foot(canvas, room, upright)
    room = room._replace(h=foot.y - room.y)
    sky, ground = split(room, round(room.h * (0.33 if upright else 0.46)))
    unit = min(canvas.scale * (1.3 if upright else 1.1), sky.h / (120 if upright else 104))
    stops = [
        (ground.x + x * ground.w, ground.y + y * ground.h)
        for x, y in (_UPRIGHT if upright else _LYING)
    ]
    door = stops[-1][0] + ground.w * (0.1 if upright else 0.06), ground.y
    road = (-20 * unit, stops[0][1] + 6 * unit), *stops, (door[0], door[1] + 6 * unit)
    return scenes.View(canvas.viewport[:2], unit, door, foot, road)


class JourneyPage(FullPage):
    """The map, one chapter at a time. It opens at the level to play."""

    title = modes.TITLES["journey"]

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._touched: _Locked | None = None
        self.update()
        self._chapter = chapter_of([*self._in_play, self._journey.next_level][0])

    def update(self) -> None:
        self._journey, self._in_play = Journey(self.player.store.levels), in_play(self.player.store)
        self._prize = None if self.covered else prize_to_announce(self.player, Action.PREVIOUS_PAGE)

    @property
    def due(self) -> float:
        return 0.0 if self._prize else math.inf

    def advance(self, seconds: float) -> Sequence[Signal]:
        """Stars can come from elsewhere, such as the first lessons, and their prize with them."""
        prize, self._prize = self._prize, None
        return [prize] if prize else ()

    def choose(self, choice: Hashable) -> None:
        if isinstance(choice, _Locked):
            self._touched = choice
            self.context.display.tell(self._telling())
        elif isinstance(choice, int):
            self._chapter, self._touched = choice, None

    def paint_ground(self, canvas: Canvas, room: Box, upright: bool) -> None:
        set_scene(canvas, self._chapter, _view(canvas, room, upright), self.player.settings)

    def paint_in(self, canvas: Canvas, room: Box, upright: bool) -> None:
        view, side = _view(canvas, room, upright), corner(canvas, room)
        self._paint_doll(canvas, view)
        usual, canvas.scale = canvas.scale, canvas.scale * (1.2 if canvas.viewport.tall else 1)
        for number, at in enumerate(view.road[1:-1], self._chapter * LEVELS_PER_CHAPTER + 1):
            self._paint_level(canvas, number, at, at[1] > (view.landmark[1] + view.bare.y) / 2)
        canvas.scale = usual
        head = room._replace(h=side.h).inset(side.w + canvas.px(4), 0)
        self._paint_chooser(
            canvas, head.centred(min(head.w, 4 * side.w + canvas.cap(9) * 9), head.h)
        )
        self._paint_foot(canvas, _foot(canvas, room, upright))

    def paint_corners(self, canvas: Canvas, room: Box) -> None:
        """Home stands where the arrow back would, which would seem to lead to the last chapter."""
        look = Look(icon="home", spoken=modes.HOME)
        canvas.button("home", corner(canvas, room), look, OpenPage.HOME)
        look = Look(icon="close", spoken=labels.CLOSE())
        canvas.button("close", corner(canvas, room, right=True), look, Action.CLOSE_PAGES)

    def _telling(self) -> str:
        if self._touched:
            return words.OPENS_AFTER(number=self._touched.number, earlier=self._touched.number - 1)
        for stars, setting, value in self._journey.locked[:1]:
            return words.NEXT_REWARD(stars=stars, reward=words.reward(setting, value))
        return words.ALL_UNLOCKED()

    def _paint_foot(self, canvas: Canvas, box: Box) -> None:
        px, theme, stars = canvas.px, canvas.theme, self._journey.total
        canvas.panel(box)
        canvas.centre(sparkle.star(px(12), True), box._replace(x=box.x + px(4), w=px(12)))
        count = box._replace(x=box.x + px(18), w=3 * canvas.cap(8))
        canvas.text(str(stars), count, 8, None, "left", True, words.STARS_WON(count=stars))
        rest = box._replace(x=count.right, w=box.right - count.right - px(6))
        ink = theme.accent if self._touched else theme.ink
        canvas.paragraph(self._telling(), rest, 7, ink, "right")

    def _paint_doll(self, canvas: Canvas, view: scenes.View) -> None:
        """She waits at the road's end. Once her last level is won, a tap opens her again."""
        doll, (x, y) = matryoshka(self._chapter, round(50 * view.unit)), view.landmark
        place = Box(round(x + 36 * view.unit), round(y + 9 * view.unit) - doll.height, *doll.size)
        canvas.put(doll, place.x, place.y)
        if self._journey.stars(last_level_of(self._chapter)):
            star = sparkle.star(doll.width // 2, True)
            canvas.put(star, place.right - star.width * 2 // 3, place.y - star.height // 4)
            box = place.at_least(canvas.viewport.thumb)
            canvas.control("doll", box, words.OPEN_THE_DOLL(), opening_of(self._chapter))

    def _paint_chooser(self, canvas: Canvas, box: Box) -> None:
        chapter, side = self._chapter, box.h
        canvas.panel(box)
        name = words.NAMED_CHAPTER(number=chapter + 1, name=words.CHAPTERS[chapter]())
        canvas.heading(name, box.inset(side + canvas.px(2), 0), 9)
        less = OnPage(chapter - 1) if chapter else None
        more = OnPage(chapter + 1) if chapter + 1 < CHAPTER_COUNT else None
        look = Look(icon="left", spoken=labels.LESS(setting=labels.CHAPTER()))
        canvas.button("chapter_less", box._replace(w=side), look, less)
        look = Look(icon="right", spoken=labels.MORE(setting=labels.CHAPTER()))
        canvas.button("chapter_more", box._replace(x=box.right - side, w=side), look, more)

    def _paint_level(self, canvas: Canvas, number: int, at: Point, is_low: bool) -> None:
        """A whole deal is a card, and any other level a disc. The one to play is large and lit."""
        px, theme, journey, begun = canvas.px, canvas.theme, self._journey, number in self._in_play
        is_open, stars = journey.is_open(number) or begun, journey.stars(number)
        is_next = begun or (number == journey.next_level and not (stars or self._in_play))
        kind, side = _kind(PLAN[number]), px(_STOP + 6 * is_next - 4 * (not is_open))
        is_card = kind not in _ICONS
        box = Box(round(at[0]), round(at[1]), 0, 0).centred(
            side - px(3) * is_card, side + px(5) * is_card
        )
        fill, ink = (theme.accent, theme.accent_ink) if is_next else (theme.panel, theme.ink)
        radius = 5 if is_card else _STOP
        rim = theme.panel if is_next else theme.accent if is_open else theme.button_edge
        canvas.plate(box.inset(-px(1.6), -px(1.6)).moved(0, px(2)), (0, 0, 0, 80), None, radius + 1)
        canvas.plate(box.inset(-px(1.6), -px(1.6)), rim, None, radius + 1)
        pressed = canvas.state_of(f"level_{number}", None)[1]
        canvas.plate(box, theme.button_edge if pressed else fill, None, radius)
        upper, lower = split(
            box.centred(round(0.78 * side), round(0.82 * side)), round(0.35 * side)
        )
        icon = _ICONS.get(kind, "cards") if is_open else "lock"
        canvas.icon(icon, upper, 9, ink if is_next else theme.ink_dim)
        canvas.text(str(number), lower, 10, ink if is_open else theme.ink_dim, bold=True, spoken="")
        if is_next:
            subject = words.IN_PLAY() if begun else _subject(PLAN[number])
            _paint_tag(canvas, subject, box, bool(stars) or is_low)
        if stars:
            row = box.centred(px(12) * MOST_STARS, px(12))._replace(y=box.bottom - px(3))
            canvas.plate(row.inset(-px(1), 0), theme.panel, None, 6)
            for place, cell in enumerate(row.across(MOST_STARS)):
                canvas.centre(sparkle.star(px(11), place < stars), cell)
        met = journey.goal_met(number)
        if met:
            seal = Box(box.right - px(7), box.y - px(5), px(13), px(13))
            canvas.plate(seal, theme.accent, theme.accent_ink, 7)
            canvas.icon("check", seal, 7, theme.accent_ink)
        told = (words.LEVEL_STARS if is_open else words.LOCKED_LEVEL)(number=number, count=stars)
        what = words.IN_PLAY() if begun else words.level_kind(kind)
        canvas.control(
            f"level_{number}",
            box.at_least(canvas.viewport.thumb),
            joined([told, what, words.GOAL_MET() if met else ""], ", "),
            OpenMode(*key_of(number)) if is_open else OnPage(_Locked(number)),
        )
