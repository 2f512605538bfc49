"""Rush on the screen: the round with its clock, its result, and the list of its puzzles."""

import math
from collections.abc import Mapping, Sequence

from game.layout.geometry import Box
from game.modes.registry import MAIN
from game.modes.rush.rush_round import (
    LAST_ROUND,
    ROUND_SECONDS,
    Met,
    Missed,
    Rush,
    RushRound,
)
from game.modes.rush.streak_meter import StreakMeter
from game.modes.task_run.task_view import TaskView, clock_colour, count_down
from game.play.events import Movement, Played
from game.text import labels, modes, puzzles
from game.text import table as words
from game.text.message import as_sentence, clock, grouped, joined
from game.ui.art.sparkle import dial
from game.ui.pages.sheet_page import TOP, Sheet, SheetPage
from game.ui.table.hud import HOME, TOOLS, Hud
from game.ui.table.prompt import Bar, Prompt
from game.ui.table.tally_panel import Badge, Line, Summary
from game.ui.toolkit.canvas import Button, Canvas, Look
from game.ui.toolkit.commands import Action, Command, OnPage, OpenMode, OpenPage, PushPage
from game.ui.toolkit.context import Context
from game.ui.toolkit.input import ARROWS, Key, Pointer
from game.ui.toolkit.screen import GLANCE, Music, Signal

_ACROSS, _DOWN = 2, 6
_ON_A_PAGE = _ACROSS * _DOWN


class RoundPage(SheetPage):
    """The last round's puzzles. Each that was missed can be replayed."""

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


_SECONDS_ANNOUNCED = (30, 10)
_FULL_GAME = Button("full_game", Look(modes.FULL_GAME, "cards", wordy=True), OpenMode())
_AGAIN = Button("won_again", Look(modes.AGAIN, "restart", primary=True), OpenMode("rush"))
_HOME = HOME._replace(name="won_home")
_RESULT = Button("won_result", Look(puzzles.THE_ROUND, "eye", wordy=True), OpenMode(*LAST_ROUND))
_ROUND_LIST = Button("won_list", Look(modes.PUZZLES, "eye", wordy=True), PushPage(RoundPage))
_NO_CLOCK = Button("no_clock", Look(modes.NO_CLOCK), OnPage("no clock"))
_WHEN_PAUSED = (
    Button("restart_round", Look(modes.RESTART, "restart", wordy=True), Action.RESTART),
    Button("resume", Look(modes.PLAY_ON, "play", primary=True, wordy=True), OnPage("resume")),
)


def _lamps(mode: Rush) -> int:
    return mode.multiplier if mode.round.streak else 0


class RushView(TaskView[Rush]):
    """The screen of a round, which hides its cards while the clock is stopped."""

    title, speed, end_sound = modes.TITLES["rush"], 2.2, "time_up"

    def __init__(self, context: Context, mode: Rush) -> None:
        super().__init__(context, mode)
        self._meter = StreakMeter(self.sound, _lamps(mode), mode.settings.reduced_motion)

    @property
    def _ticking(self) -> bool:
        return self.mode.running and self.mode.timed and not self.mode.is_over

    @property
    def due(self) -> float:
        ticks = GLANCE if self._ticking else math.inf
        return 0.0 if self._meter.active else min(super().due, ticks)

    def offered(self) -> set[Action | OpenPage]:
        restart = {Action.RESTART} if self.mode.begun and not self.mode.finished else set()
        return super().offered() - {Action.HINT, Action.SKIP} | restart

    @property
    def concealed(self) -> bool:
        mode = self.mode
        return mode.paused or (self.covered and not (mode.finished or mode.round.unranked))

    def obey(self, command: Command) -> Sequence[Signal]:
        if command is Action.RESTART:
            self.mode.restart()
            self._meter.show(0)
        elif command == _NO_CLOCK.command:
            self.mode.do_without_the_clock()
        elif command == _WHEN_PAUSED[-1].command:
            self.mode.touch()
        else:
            return super().obey(command)
        self.context.display.focused = ""
        return ()

    def point(self, pointer: Pointer) -> Sequence[Signal]:
        return () if self.mode.paused else super().point(pointer)

    def press(self, key: Key) -> Sequence[Signal] | None:
        if self.mode.paused and key.name in ARROWS:
            return self.context.display.press_on_buttons(key)
        resumes = key.name in ("return", "space") and not self.context.display.focused
        return [OnPage("resume")] if self.mode.paused and resumes else super().press(key)

    def update(self) -> None:
        """A page that is hidden stops the clock, so it must not leave the cards to be studied."""
        if self.context.display.hidden:
            self.mode.pause()
        super().update()

    def _standing(self) -> Prompt:
        if self.mode.paused:
            return Prompt()
        if not self.mode.corrected:
            return super()._standing()
        answer = self._right_move()
        return Prompt(marks=answer.marks, bar=Bar(answer.note, ("bar_go_on",)))

    def guidance(self) -> str:
        return puzzles.PAUSED() if self.mode.paused else super().guidance()

    def paint_over(self, canvas: Canvas, since_step: float) -> None:
        if not self.mode.paused:
            return super().paint_over(canvas, since_step)
        field, px = self.table.frame.field, canvas.px
        row = max(px(28), canvas.viewport.button)
        panel = field.centred(min(canvas.viewport.width, px(230)), 2 * row + px(18))
        canvas.panel(panel)
        title, buttons = panel.inset(px(7), px(7)).down(2, px(4))
        canvas.text(puzzles.PAUSED(), title, 10, canvas.theme.accent, bold=True, spoken="")
        return canvas.buttons(buttons, _WHEN_PAUSED, 5)

    def tools(self) -> Mapping[str, Button]:
        tools = {"menu": TOOLS["menu"], "new": HOME}
        tools |= {"undo": _FULL_GAME} if MAIN in self.context.modes else {}
        return tools | {"redo": _NO_CLOCK} if self._offers_no_clock else tools

    @property
    def _offers_no_clock(self) -> bool:
        return self.mode.timed and not self.mode.begun and self.mode.player.present

    def caption(self) -> str:
        if self.mode.running:
            return super().caption()
        return (modes.RUSH_WAITS if self.mode.timed else modes.RUSH_UNTIMED)(
            topic=super().caption()
        )

    def music(self, covered: bool) -> Music:
        tension = max(0.0, 1 - self.mode.seconds_left / ROUND_SECONDS)
        return "rush" if self._ticking and not covered else None, tension

    def summary(self) -> Summary:
        mode = self.mode
        lines = (
            Line(modes.PUZZLES_SOLVED(), mode.round.solved),
            Line(modes.LONGEST_STREAK(), mode.round.longest_streak),
            Line(modes.MISTAKES(), mode.round.mistakes),
            Line(words.SCORE(), mode.round.points, total=True),
        )
        run, best = mode.round, mode.player.store.bests.of(mode.key.name, "score")
        bests = {modes.NEW_BEST(): run.new_best, modes.MOST_SOLVED(): run.most_solved}
        to_beat = modes.BEST_SCORE(score=best) if best > run.points else ""
        return Summary(
            modes.OUT_OF_DOLLS() if mode.seconds_left else modes.TIME_UP(),
            lines,
            notes=tuple(Badge(told) for told, beaten in bests.items() if beaten),
            buttons=(_HOME, _ROUND_LIST, _AGAIN),
            hint=modes.UNRANKED() if run.unranked else to_beat,
        )

    def _moved(self, event: Movement) -> None:
        super()._moved(event)
        if isinstance(event, Played):
            self._meter.show(_lamps(self.mode))

    def _cheer(self) -> None:
        super()._cheer()
        if self.mode.settings.effects:
            gain, (x, y) = self.mode.gain, self._stage_centre()
            bought = modes.SECONDS_WON(seconds=gain.seconds) if gain.seconds else ""
            self.effects.fly(gain.points, (x, y - self.table.frame.px(44)), caption=bought)

    def _cheer_words(self) -> str:
        return modes.QUICK() if self.mode.gain.quick else modes.SOLVED()

    def _solution_words(self) -> str:
        return joined([as_sentence(self._cheer_words()), self._score()])

    def _score(self) -> str:
        return labels.CHOSEN(name=words.SCORE(), value=grouped(self.mode.round.points))

    def advance(self, seconds: float) -> bool:
        before = math.ceil(self.mode.seconds_left)
        changed = super().advance(seconds) or self._meter.active
        self._meter.advance(seconds)
        left = math.ceil(self.mode.seconds_left)
        if 0 < left < before:
            count_down(self.context, left, _SECONDS_ANNOUNCED)
        return changed or left != before

    def paint_figures(self, hud: Hud, since_step: float) -> None:
        canvas, mode, frame = hud.canvas, self.mode, self.table.frame
        px, theme = canvas.px, canvas.theme
        box = frame.figures
        if box.h > px(40):
            column = box.centred(min(box.w, px(76)), min(box.h, px(52)))
            dolls = column._replace(h=column.h - px(23))
            score, meter = column._replace(y=dolls.bottom, h=px(23)).down(2)
        else:
            rest, dolls = box.inset(px(4), 0).across(2)
            score, meter = rest.centred(rest.w, min(rest.h, px(28))).down(2)
        ink = theme.accent if self.effects.paying else theme.ink
        shown = grouped(mode.round.points - self.effects.unpaid)
        canvas.text(shown, score, 11, ink, bold=True, spoken=self._score())
        self.dolls.paint(canvas, dolls, since_step)
        self._meter.paint(canvas, meter.centred(meter.w - px(2), px(8)), since_step)
        # The clock has Hint's place, and Redo's too where that is free and Undo is not between.
        room = frame.buttons["hint"]
        both = room.union(frame.buttons["redo"])
        is_taken = self._offers_no_clock or both.contains(frame.buttons["undo"].centre)
        self._paint_clock(canvas, room if is_taken else both)

    def _paint_clock(self, canvas: Canvas, box: Box) -> None:
        """The time stands inside the dial, or beside it where the dial is small."""
        theme, mode, left = canvas.theme, self.mode, math.ceil(self.mode.seconds_left)
        colour, side = clock_colour(theme, left), min(box.size)
        if not mode.timed:
            return canvas.paragraph(modes.NO_CLOCK(), box, 7, theme.ink_dim)
        beside = box.w >= 2 * side
        whole = box.centred(min(box.w, 3 * side), side) if beside else box
        face = dial(side, left / ROUND_SECONDS, colour, theme.button_pressed)
        canvas.centre(face, whole._replace(w=side) if beside else box)
        room = whole._replace(x=whole.x + side, w=whole.w - side)
        room = room if beside else box.centred(side * 2 // 3, side // 2)
        size = side / (2.2 if beside else 4.5) / canvas.scale
        spoken = modes.TIME_LEFT(time=clock(left))
        return canvas.text(clock(left), room, size, colour, bold=True, spoken=spoken)


class MissedView(TaskView[Missed]):
    """The screen on which missed puzzles are replayed."""

    title = puzzles.MISSED

    def summary(self) -> Summary:
        return Summary(puzzles.ALL_REPLAYED(), (), buttons=(_HOME, _RESULT, _AGAIN))
