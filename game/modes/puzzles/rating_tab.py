"""The puzzles' tab of the statistics: the rating's graph, and each theme's strength."""

from collections.abc import Hashable

from assets_src.themes import Colour
from game.layout.geometry import Box, Size
from game.modes.puzzles.rating import RATED_MODE, Rating
from game.play.player import Player
from game.solver.puzzles.puzzle import THEMES, Theme
from game.text import labels, modes, puzzles
from game.text.message import joined
from game.ui.art.cache import cached
from game.ui.art.pictures import Picture, Svg
from game.ui.art.svg import paint
from game.ui.pages.sheet_page import Sheet
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.commands import ChangeSetting, OpenMode

_PLOTTED, _LEAST_SPAN, _FULL_BAR = 150, 100, 2000


@cached(2)
def _graph(size: Size, shares: tuple[float, ...], pen: int, colour: Colour) -> Picture:
    """A line through these heights, each from 0 to 1, with a dot at its end."""
    width, height = (side - 4 * pen for side in size)
    step = width / (len(shares) - 1)
    points = [(2 * pen + n * step, 2 * pen + height * (1 - s)) for n, s in enumerate(shares)]
    line, (x, y) = "L".join(f"{x:.1f} {y:.1f}" for x, y in points), points[-1]
    fill = paint("fill", colour)
    return Svg(
        size,
        f'<path d="M{line}" fill="none" {paint("stroke", colour)} stroke-width="{pen}"/>'
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{1.8 * pen}" {fill}/>',
    )


class RatingTab:
    """The graph, a button to practise each theme, and the choices that concern puzzles."""

    title = modes.TITLES[RATED_MODE]

    def __init__(self, player: Player) -> None:
        self._player, self._rating = player, Rating(())

    def update(self) -> None:
        self._rating = self._rating.following(self._player.store.attempts.all())

    def choose(self, choice: Hashable) -> None:
        raise ValueError(f"the rating has no choice {choice!r}")

    def paint(self, sheet: Sheet) -> None:
        if sheet.wide:
            chart, themes = sheet.box(8, 70, 130, 144), sheet.box(142, 70, 198, 144)
        else:
            chart, themes = sheet.row(64, 68), sheet.row(135, 90)
        self._paint_chart(sheet.canvas, chart)
        for theme, cell in zip(THEMES, sheet.grid(themes, 2, 3, 3), strict=True):
            self._paint_theme(sheet.canvas, theme, cell)
        self._paint_choices(sheet, sheet.row(220, 34) if sheet.wide else sheet.row(229, 25))

    def _paint_choices(self, sheet: Sheet, row: Box) -> None:
        settings, (left, right) = self._player.settings, sheet.grid(row, 2, 1, 3)
        levels = [None, *(ChangeSetting("puzzle_level", level) for level in puzzles.LEVELS), None]
        place = list(puzzles.LEVELS).index(settings.puzzle_level)
        shown = puzzles.LEVELS[settings.puzzle_level]()
        less, more = levels[place], levels[place + 2]
        sheet.stepper("puzzle_level", left, puzzles.NEXT_PUZZLES(), shown, less, more)
        look = Look(puzzles.HIDE_RATING if settings.show_rating else puzzles.SHOW_RATING)
        command = ChangeSetting("show_rating", not settings.show_rating)
        sheet.canvas.button("show_rating", sheet.for_thumb(right), look, command)

    def _paint_chart(self, canvas: Canvas, box: Box) -> None:
        theme, px, history = canvas.theme, canvas.px, self._rating.history[-_PLOTTED:]
        solved = modes.SOLVED_SO_FAR(count=self._player.store.attempts.solved(RATED_MODE))
        canvas.plate(box, theme.button_pressed)
        if not self._player.settings.show_rating:
            return canvas.text(solved, box.inset(px(4), 0), 10, theme.accent, bold=True)
        if len(history) < 2:
            return canvas.text(puzzles.NO_ATTEMPTS(), box.inset(px(4), 0), 8, theme.ink_dim)
        head = Box(box.x + px(6), box.y + px(2), box.w - px(12), px(17))
        left, right = head.across(2)
        title = labels.CHOSEN(name=puzzles.RATING(), value=history[-1])
        spoken = puzzles.GRAPH(first=history[0], last=history[-1])
        canvas.text(title, left, 10, theme.accent, "left", True, spoken)
        canvas.text(solved, right, 7, theme.ink_dim, "right")
        low = min(history)
        span = max(max(history) - low, _LEAST_SPAN)
        plot = Box(head.x + px(24), head.bottom, head.w - px(24), box.bottom - head.bottom - px(4))
        for value, y in ((low + span, plot.y), (low, plot.bottom - px(9))):
            canvas.text(
                str(value), Box(head.x, y, px(24), px(9)), 6, theme.ink_dim, "left", spoken=""
            )
        shares = tuple((value - low) / span for value in history)
        return canvas.centre(_graph(plot.size, shares, max(2, px(1.2)), theme.accent), plot)

    def _paint_theme(self, canvas: Canvas, theme: Theme, cell: Box) -> None:
        px, colours, strength = canvas.px, canvas.theme, self._rating.of(theme)
        name = puzzles.THEME_NAMES[theme]()
        is_rated = self._player.settings.show_rating
        told = puzzles.THEME_STRENGTH if is_rated else puzzles.THEME_SOLVED
        figures = told(**strength._asdict()) if strength.tried else ""
        look = Look(spoken=joined([puzzles.PRACTISE(theme=name), figures], ". "))
        canvas.button(f"theme_{theme}", cell, look, OpenMode(RATED_MODE, theme))
        inside = cell.centred(cell.w - px(10), min(cell.h - px(4), px(30)))
        canvas.icon("play", inside._replace(x=inside.right - px(10), w=px(10)), 10, colours.accent)
        upper, lower = inside._replace(w=inside.w - px(13)).down(2)
        canvas.text(name, upper, 7.4, align="left", spoken="")
        if not (is_rated and strength.tried):
            return canvas.text(figures, lower, 6.5, colours.ink_dim, "left", spoken="")
        track = lower._replace(w=lower.w - px(30)).centred(lower.w - px(30), px(5))
        canvas.plate(track, colours.button_pressed, None, 2)
        filled = max(track.h, round(track.w * min(1, strength.rating / _FULL_BAR)))
        canvas.plate(track._replace(w=filled), colours.accent, None, 2)
        figure = lower._replace(x=track.right, w=lower.right - track.right)
        return canvas.text(str(strength.rating), figure, 7, align="right", spoken="")
