"""The one screen of every mode: a table, framed and overlaid by the mode's view."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, Any

from assets_src.themes import table_theme
from game.app.race import Race
from game.layout.geometry import Viewport
from game.modes.mode import Mode
from game.modes.mode_view import ModeView
from game.play.settings import Settings
from game.ui.table.card_painter import CardPainter
from game.ui.table.note_panel import BAR_BUTTONS
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.commands import ANYWHERE, Action, OpenPage
from game.ui.toolkit.input import Activate, Attention, Dropped, Focus, KeyChange, Pointer
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.screen import GLANCE, Music, Screen, Signal

if TYPE_CHECKING:
    from game.app.spoken_game import SpokenGame
    from game.ui.table.tally_panel import Summary
    from game.ui.toolkit.scene import Outline, Statement

Ranking = Callable[[Mode, "Summary"], "Summary"]

_OUTSIDE_THE_GAME = frozenset({*OpenPage, *ANYWHERE, Action.PASTE, Action.LEAVE})
_ALWAYS = frozenset({Action.PREVIOUS_PAGE, Action.CLOSE_PAGES})
_UNSEEN_SETTINGS = dict.fromkeys(("muted", "volume", "music_volume", "welcomed"))


def _as_seen(settings: Settings) -> Settings:
    return settings._replace(**_UNSEEN_SETTINGS)  # type: ignore[arg-type]


class GameScreen(Screen):
    """A mode's view as a layer of the stack.

    A kiosk gives a `ranking`, which adds a result's place on its board to the summary.
    """

    # All that lies under a dragged pile, with where the drags were aimed when it was painted.
    _under_drag: tuple[object, Canvas] | None = None

    def __init__(self, view: ModeView[Any], ranking: Ranking | None = None) -> None:
        self.view, self._ranking, self._display = view, ranking, view.context.display
        self.modal, self.race = view.depth > 0, Race(view)

    @property
    def mode(self) -> Mode:
        mode: Mode = self.view.mode
        return mode

    @property
    def due(self) -> float:
        view = self.view
        moving = view.finale.moving or view.dolls.active or any(t.moving for t in view.tables)
        if moving or view.holding:
            return 0.0
        return GLANCE if view.finale.due else math.inf if self.covered else view.due

    @property
    def depth(self) -> int:
        bar = self.view.table.prompt.bar
        explains = bar and any(BAR_BUTTONS[name][0] is Action.STOP_ADVICE for name in bar.buttons)
        return self.view.depth + bool(explains)

    @property
    def music(self) -> Music:
        return self.view.music(self.covered)

    @property
    def shows_tally(self) -> bool:
        return self.mode.is_over and not self.view.finale.holds_back_the_tally

    def holds(self, zone: int) -> bool:
        return self.view.holds(zone)

    def summary(self) -> "Summary":
        summary = self.race.added_to(self.view.summary())
        return self._ranking(self.mode, summary) if self._ranking else summary

    def handle(self, signal: Signal) -> Sequence[Signal]:
        view = self.view
        match signal:
            case Viewport():
                self._refit()
            case Attention():
                self.mode.save()
            case Action.LET_GO:
                view.let_go()
            case Dropped():
                pass
            case _ if self.covered:
                pass
            case Pointer(phase):
                if phase == "down":
                    view.finale.hurry()
                signals = view.point(signal)
                self._display.needs_paint |= any(
                    t.gesture and t.gesture.dragging for t in view.tables
                )
                return signals
            case KeyChange(down=True):
                from game.app.keys import press  # not needed for the first frame

                return press(self, signal)
            case KeyChange():
                return ()
            case Activate() | Focus():
                view.table.let_go()
                return self._spoken().reach(signal)
            case Action.CHALLENGE | Action.RACE_BEST:
                return self.race.obey(signal)
            case Action.WHY:
                view.table.previewer.turn()
                return ()
            case Action.USE_PACK:
                view.follow(view.table.use_pack())
                return ()
            case _:
                return view.obey(signal)
        return [signal]

    def advance(self, seconds: float) -> Sequence[Signal]:
        display, view = self._display, self.view
        if display.hidden:
            return ()
        changed = not self.covered and (view.advance(seconds) | self.race.advance())
        for table in view.tables:
            display.needs_paint |= table.animator.motion.swaying
            changed |= table.advance(seconds)
        changed |= view.finale.moving | view.finale.ready | view.dolls.active
        view.dolls.advance(seconds)
        view.finale.advance(seconds)
        if view.finale.ready:
            view.finale.begin(self.summary())
        if changed:
            display.needs_paint, self._under_drag = True, None
        display.needs_update |= bool(self.mode.events)
        return ()

    def update(self) -> None:
        display, view, settings = self._display, self.view, self.mode.settings
        if _as_seen(settings) != _as_seen(view.table.animator.settings):
            view.prompter.forget()
            self._refit()
        if self.covered:
            view.let_go()
        elif display.focused:
            view.table.cursor.hide()
        view.covered = self.covered
        view.update()
        self._under_drag = None
        self.race.update()
        usable = view.offered() | (set(ANYWHERE) if self.modal else _OUTSIDE_THE_GAME | _ALWAYS)
        usable.add(Action.WHY)
        display.offered = (usable | self.race.offered(self.covered)) - view.context.withheld
        display.game, display.text_size = self.mode.game, settings.text_size / 100
        display.theme = table_theme(settings.table, settings.night, view.colours)
        display.plays_itself, display.zones = view.plays_itself and not self.covered, view.zones

    def _refit(self) -> None:
        self.view.finale.celebration = None
        self.view.refit(self._display.viewport)

    def paint(self, canvas: Canvas, since_step: float) -> None:
        """What lies under a drag is painted again only when something else has changed."""
        view, kept = self.view, self._under_drag
        holders = [table for table in view.tables if table.animator.motion.held]
        aims = [(table, table.gesture and table.gesture.aimed) for table in holders]
        if kept and kept[0] == aims:
            canvas.go_on_from(kept[1])
        else:
            self.race.paint(canvas)
            view.paint(canvas, since_step, self.summary() if self.shows_tally else None)
            self.race.paint(canvas, in_front=True)
            if not self.covered:
                view.paint_over(canvas, since_step)
            still = holders and not any(table.moving for table in view.tables)
            self._under_drag = (aims, canvas.copy()) if still else None
        canvas.held_from = len(canvas.sprites) if holders else None
        for table in holders:
            CardPainter(canvas, table, since_step).paint_held()

    def outline(self, scene: Scene) -> "Outline":
        return self._spoken().outline(scene)

    def statements(self) -> "dict[Hashable, Statement]":
        return self._spoken().statements(self.summary() if self.mode.is_over else None)

    def _spoken(self) -> "SpokenGame":
        from game.app.spoken_game import SpokenGame

        return SpokenGame(self.view)

    def close(self) -> None:
        self.mode.close()
