"""What an empty room is shown, in silence. Nothing stays in one place for long."""

import random
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence

from assets_src.backs import BACKS
from assets_src.languages import LANGUAGES
from assets_src.scenes import SCENES
from assets_src.themes import TABLES
from game.app.kiosk.board_page import BoardPainter
from game.app.kiosk.boards import ScoreBoard
from game.app.kiosk.options import DUEL, RUSH, KioskOptions
from game.app.kiosk.slides import LessonSlide, PlayedByHand, Playing, Scores, Slide, Title
from game.catalogue import GAMES
from game.layout.geometry import Box, Viewport
from game.modes.mode_entry import Start
from game.modes.registry import FIRST, MAIN
from game.play.player import Player
from game.play.settings import Settings
from game.rules.russian import RUSSIAN
from game.text import duel
from game.text import kiosk as words
from game.text.language import current
from game.text.message import Message, sentences
from game.text.table import PRODUCT
from game.ui.art import scenes, sparkle, text
from game.ui.art.dolls import matryoshka
from game.ui.table.motion import eased
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.commands import Action, ChangeSetting, Command, OnPage, OpenMode
from game.ui.toolkit.scene import Node, Statement
from game.ui.toolkit.screen import Display, Screen, Signal

_TABLES = [name for name, theme in TABLES.items() if theme.grain]
_BACKS = list(BACKS)[:3]

# In the small stage's pixels: how far a slide may lie from the last, and the ribbon's own band.
_DRIFT, _BAND = 5, 28
_WIDE_BAND = 12  # in its own heights
_GAP, _VENUE_BAND = 0.1, 0.7  # as shares of a band's height
_LEAST_FOR_VENUE = 320  # pixels. On a lower screen, only the title slide names the venue.
_RIBBON_RESTS, _RIBBON_GLIDES = 4.0, 1.2
_RIBBON_STOPS = (0.5, 0.0, 0.7, 0.2, 1.0)


def _settings_for(number: int) -> Settings:
    """Each round looks different from the last, so that nothing burns into the screen."""
    table, back = _TABLES[number % len(_TABLES)], _BACKS[number % len(_BACKS)]
    looks = Settings(table=table, back=back, left_handed=bool(number % 2), show_clock=False)
    return looks._replace(ask_before_help=False)


class Attract(Screen):
    """A cycle of slides, with bands that offer a language, the number of players and a start.

    `rounds` counts the times that the cycle has begun, so that each looks different.
    """

    slide: Slide
    _shift = (0.0, 0.0)

    def __init__(
        self,
        display: Display,
        options: KioskOptions,
        new_player: Callable[[Settings], Player],
        boards: Iterable[ScoreBoard],
        chance: random.Random,
        rounds: Iterator[int],
    ) -> None:
        self._display, self._new_player, self._boards = display, new_player, list(boards)
        self._options, self._offered = options, options.offered
        self._asks_how_many = DUEL in self._offered and len(self._offered) > 1
        self._chance, self._age, self._slides = chance, 0.0, self._cycle(rounds)
        self._next_slide()

    def _cycle(self, rounds: Iterator[int]) -> Iterator[Slide]:
        """Only what is on offer is shown. Without Russian, the solver plays a full game."""
        options, offered = self._options, self._offered
        for number in rounds:
            settings, self._band_on_top = _settings_for(number), number % 4 >= 2
            self._display.theme = theme = TABLES[settings.table]
            self._chapter = (-1 - number) % len(SCENES)  # The grandest scene comes first.
            motto = words.RUSH_MOTTO() if RUSH in offered else words.GAME_MOTTO()
            yield Title(self._inner(), theme, options.title, options.message or motto)
            if RUSSIAN.name in options.games:
                yield LessonSlide(self._inner(), self._new_player(settings), FIRST)
            if DUEL in offered:
                yield Playing(self._inner(), self._new_player(settings), DUEL)
            if RUSH in offered:
                yield PlayedByHand(self._inner(), self._new_player(settings), RUSH)
            elif MAIN in offered or RUSSIAN.name not in options.games:
                start = Start(rules=GAMES[options.games[number % len(options.games)]])
                slide = Playing(self._inner(), self._new_player(settings), MAIN, start)
                slide.stack.send(Action.SHOW_ME)
                yield slide
            for board in self._boards:
                if not (painter := BoardPainter(board)).empty or board is self._boards[0]:
                    yield Scores(self._inner(), theme, painter)

    def _next_slide(self) -> None:
        self.slide, self._display.needs_update = next(self._slides), True
        across = (self._shift[0] + self._chance.uniform(0.3, 0.7)) % 1  # never where it was
        self._shift = across, self._chance.random()

    @property
    def _viewport(self) -> Viewport:
        return self._display.viewport

    def _inner(self) -> Viewport:
        """The room for a slide, whose words are made large enough to read across a room."""
        width, height, density = self._viewport
        drift = round(_DRIFT * self._viewport.scale)
        bands = self._band_height() * self._band_count() + self._venue_height()
        inner = Viewport(width - drift, height - drift - bands)
        return inner._replace(density=max(density, inner.zoom))

    def _band_height(self) -> int:
        viewport = self._viewport
        return round(_BAND * min(viewport.height / 261, viewport.width / 200))

    def _venue_height(self) -> int:
        shown = self._options.title and self._viewport.height >= _LEAST_FOR_VENUE
        return round(self._band_height() * _VENUE_BAND) if shown else 0

    def _band_count(self) -> int:
        """The choice of players has a band of its own, and on a narrow screen the languages do."""
        return 1 + self._asks_how_many + self._is_narrow()

    def _is_narrow(self) -> bool:
        return self._viewport.width < _WIDE_BAND * self._band_height()

    @property
    def due(self) -> float:
        gliding = self._age % _RIBBON_RESTS < _RIBBON_GLIDES + 0.1
        return 0.0 if self.slide.moving or gliding else super().due

    def handle(self, signal: Signal) -> Sequence[Signal]:
        if isinstance(signal, Viewport):
            self.slide.refit(self._inner())
        return ()

    def advance(self, seconds: float) -> Sequence[Signal]:
        self._display.needs_paint |= not self.due
        self._age += seconds
        self.slide.advance(seconds)
        self._display.game = self.slide.game
        if self.slide.over:
            self.slide.close()
            self._next_slide()
        return ()

    def update(self) -> None:
        self.slide.update()
        self._display.game = self.slide.game

    def close(self) -> None:
        self.slide.close()

    def statements(self) -> dict[Hashable, Statement]:
        venue = self._options.title, self._options.message
        return {"attract": Statement(sentences(*venue, words.TOUCH_TO_PLAY()))}

    def paint(self, canvas: Canvas, since_step: float) -> None:
        slide, whole = self.slide.painted(since_step), self._viewport.box
        band = whole._replace(h=self._band_height())
        band = band if self._band_on_top else band._replace(y=whole.bottom - band.h)
        drift = whole.w - slide.viewport.width
        across, down = (round(drift * share) for share in self._shift)
        row = band._replace(w=len(LANGUAGES) * band.h)
        row = row._replace(x=whole.right - row.w - drift + across)
        inwards = band.h * (1 if self._band_on_top else -1)
        players = band._replace(x=across, w=whole.w - drift).moved(
            0, inwards * (1 + self._is_narrow())
        )
        if not self._is_narrow():
            band = band._replace(w=whole.w - row.w - drift)
        else:
            row = row.moved((row.w - whole.w + drift) // 2, inwards)
        down += band.h * self._band_count() * self._band_on_top
        venue = Box(across, down, slide.viewport.width, self._venue_height())
        down += venue.h
        canvas.sprites = [s._replace(x=s.x + across, y=s.y + down) for s in slide.sprites]
        canvas.nodes = [
            node._replace(box=node.box.moved(across, down))
            for node in slide.nodes
            if node.role != "button"
        ]
        canvas.cut_short, canvas.layer = slide.cut_short, slide.layer + 1
        if isinstance(self.slide, Title):
            horizon = whole.w / 2, down + slide.viewport.height * 0.6
            view = scenes.View(whole.size, slide.viewport.zoom, horizon, bare=row.union(band))
            canvas.backdrop = scenes.scene(self._chapter, view, False)
        if venue.h:
            self._paint_venue(canvas, venue)
        self._paint_ribbon(canvas, band, self._age + since_step)
        _paint_languages(canvas, row)
        if self._asks_how_many:
            _paint_players(canvas, players)

    def _paint_venue(self, canvas: Canvas, band: Box) -> None:
        """The venue's name stands over every slide but the title, which has the game's there."""
        told = PRODUCT() if isinstance(self.slide, Title) else self._options.title
        cap = round(0.42 * band.h)
        box = band.centred(min(band.w, text.width(told, cap, True) + band.h), band.h - cap // 3)
        canvas.panel(box)
        canvas.text(told, box.inset(cap, 0), cap / canvas.scale, canvas.theme.accent, bold=True)

    def _paint_ribbon(self, canvas: Canvas, band: Box, age: float) -> None:
        room, told = band.inset(band.h // 6, 0), words.TOUCH_TO_PLAY()
        ribbon = sparkle.ribbon(told, round(band.h * 0.34), sparkle.CRIMSON)
        if ribbon.width > room.w:
            canvas.cut_short.append(told)
        stop, since = divmod(age, _RIBBON_RESTS)
        start, end = (_RIBBON_STOPS[(int(stop) + n) % len(_RIBBON_STOPS)] for n in (-1, 0))
        along = start + (end - start) * (eased(since / _RIBBON_GLIDES) if stop else 1)
        box = room.centred(*ribbon.size)._replace(x=room.x + round((room.w - ribbon.width) * along))
        canvas.put(ribbon, box.x, box.y)
        canvas.nodes.append(Node("text", box, told))
        canvas.control("play", box, told, OnPage("play"))


def _paint_languages(canvas: Canvas, row: Box) -> None:
    gap = round(row.h * _GAP)
    cells = row.inset(0, gap // 2).across(len(LANGUAGES), gap)
    for (code, language), cell in zip(LANGUAGES.items(), cells, strict=True):
        chosen = code == current().language
        look = Look(primary=chosen, spoken=language.name)
        canvas.button(f"language_{code}", cell, look, ChangeSetting("language", code))
        ink = canvas.theme.accent_ink if chosen else canvas.theme.ink
        size = 0.32 * row.h / canvas.scale
        canvas.text(language.initials, cell, size, ink, bold=True, spoken="")


def _paint_players(canvas: Canvas, row: Box) -> None:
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
