"""The puzzles of the round just played, and the way to replay those that were missed."""

from game.layout.geometry import Box
from game.modes.rush.rush_round import LAST_ROUND, Met, RushRound
from game.text import modes, puzzles
from game.text.message import joined
from game.ui.pages.sheet_page import TOP, Sheet, SheetPage
from game.ui.toolkit.canvas import Canvas, Look
from game.ui.toolkit.commands import OnPage, OpenMode
from game.ui.toolkit.context import Context

_ACROSS, _DOWN = 2, 6
_ON_A_PAGE = _ACROSS * _DOWN


class RoundPage(SheetPage):
    title = puzzles.THE_ROUND

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._met, self._first = RushRound(self.player.store.rounds.load(LAST_ROUND)).met, 0

    def choose(self, choice: object) -> None:
        assert isinstance(choice, int)
        self._first = choice

    def paint_sheet(self, sheet: Sheet) -> None:
        canvas, first, met = sheet.canvas, self._first, self._met
        across, down = (_DOWN // 2, _ACROSS * 2) if sheet.wide else (_ACROSS, _DOWN)
        cells = sheet.grid(sheet.row(TOP, 188), across, down, 3)
        for place, cell in zip(range(first, len(met)), cells, strict=False):
            _paint_puzzle(canvas, place, met[place], cell)
        left, right = sheet.grid(sheet.row(228, 26), 2, 1)
        if len(met) > _ON_A_PAGE:
            less = OnPage(first - _ON_A_PAGE) if first else None
            more = OnPage(first + _ON_A_PAGE) if first + _ON_A_PAGE < len(met) else None
            shown = modes.OF(number=first // _ON_A_PAGE + 1, total=-(-len(met) // _ON_A_PAGE))
            sheet.stepper("page", left, puzzles.THE_ROUND(), shown, less, more)
        else:
            right = left.union(right)
        look, missed = Look(puzzles.REPLAY_MISSED, primary=True), not all(m.solved for m in met)
        command = OpenMode(LAST_ROUND.name, "0") if missed else None
        canvas.button("replay_missed", sheet.for_thumb(right), look, command)


def _paint_puzzle(canvas: Canvas, place: int, met: Met, cell: Box) -> None:
    theme, px = canvas.theme, canvas.px
    name, number = puzzles.name_of(met.listing.themes), modes.NUMBER(number=place + 1)
    spoken = joined([number, name, (modes.SOLVED if met.solved else puzzles.MISSED)()], ", ")
    if met.solved:
        canvas.plate(cell, theme.button_pressed)
    else:
        command = OpenMode(LAST_ROUND.name, str(place))
        canvas.button(f"missed_{place + 1}", cell, Look(spoken=spoken), command)
    icon, colour = ("check", theme.good) if met.solved else ("cross", theme.bad)
    canvas.icon(icon, cell._replace(x=cell.x + px(3), w=px(14)), 11, colour)
    room = cell._replace(x=cell.x + px(20), w=cell.w - px(23))
    canvas.text(f"{place + 1}. {name}", room, 7, align="left", spoken=spoken * met.solved)
