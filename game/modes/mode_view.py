"""What a mode gives the one game screen: a table, a heading, tools, an overlay and a summary."""

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from assets_src.themes import Theme
from game.layout.base import Layout
from game.layout.geometry import Box, Viewport
from game.modes.mode import Mode
from game.modes.prompter import Prompter
from game.play.events import Movement, OnlyMove, Played
from game.rules.position import Move
from game.text import table as words
from game.ui.table.card_painter import CardPainter
from game.ui.table.card_table import Table
from game.ui.table.finale import Finale
from game.ui.table.hud import TOOLS, Hud
from game.ui.table.intents import Chosen, Intent, Refused, Touched
from game.ui.table.note_panel import NotePanel
from game.ui.table.prompt import Note
from game.ui.toolkit.canvas import Button, Canvas
from game.ui.toolkit.commands import Action, Command, OpenPage
from game.ui.toolkit.context import Context
from game.ui.toolkit.input import Key, Pointer
from game.ui.toolkit.screen import Music, Signal

if TYPE_CHECKING:
    from game.ui.table.tally_panel import Summary

Shown = TypeVar("Shown", bound=Mode)


class ModeView(Generic[Shown]):
    """If it `pays`, each move's points fly from the cards. `speed` hurries the cards.

    The keys and a screen reader play on its `table`, though it may show other `tables` too.
    """

    announces_moves, pays, speed = True, False, 1.0
    depth, covered = 0, False
    layout: type[Layout] | None = None
    zones: Sequence[Box] = ()
    colours: Theme | None = None  # The mode's own, in place of the table that the player chose.

    def __init__(self, context: Context, mode: Shown) -> None:
        self.context, self.mode, self.prompter = context, mode, Prompter()
        self.sound, viewport = context.platform.speaker.play, context.display.viewport
        self.table = Table(
            mode.game.history,
            viewport.box,
            viewport.density,
            mode.settings,
            self.sound,
            pays=self.pays,
            speed=self.speed,
            layout=self.layout,
        )
        self.finale, self._note_panel = Finale(self.table, self.sound), NotePanel(self.table)

    @property
    def tables(self) -> Sequence[Table]:
        return (self.table,)

    def seat_for(self, pad: int | None) -> "ModeView[Any]":
        """The view whose table that pad plays on. The keyboard is no pad."""
        return self

    @property
    def keeps_cursor(self) -> bool:
        """Whether the arrows must stay on the cards, and never go to the buttons."""
        return False

    def refit(self, viewport: Viewport) -> None:
        self.table.refit(viewport.box, viewport.density, self.mode.settings)

    def heading(self) -> tuple[str, str]:
        game = self.mode.game
        return words.GAMES[game.rules.name].title(), words.deal_label(game.history.deal)

    def guidance(self) -> str:
        """What the screen says of itself, to someone who has just come to it."""
        return ""

    def note(self) -> Note | None:
        said = self.context.notices.current or self.table.prompt.note
        return Note(said) if said else None

    @property
    def concealed(self) -> bool:
        """Whether the cards may be neither seen nor heard."""
        return False

    def tools(self) -> Mapping[str, Button]:
        """The buttons, by their place in the frame."""
        return {"menu": TOOLS["menu"]}

    def offered(self) -> set[Action | OpenPage]:
        """The actions on the game that can be used now."""
        return set()

    def summary(self) -> "Summary":
        """The result of a round that is over."""
        from game.ui.table.tally_panel import Summary

        return Summary(words.WON(), ())

    def music(self, covered: bool) -> Music:
        return "table" if self.mode.settings.table_music and not self.mode.is_over else None, 0.0

    @property
    def due(self) -> float:
        """The seconds until something of its own changes, while the table is in view."""
        return math.inf

    @property
    def plays_itself(self) -> bool:
        return False

    @property
    def holding(self) -> bool:
        return any(table.holding for table in self.tables)

    def holds(self, zone: int) -> bool:
        return self.holding

    def obey(self, command: Command) -> Sequence[Signal]:
        """It returns a command that is not its own, to be passed on."""
        return [command]

    def point(self, pointer: Pointer) -> Sequence[Signal]:
        if self.mode.takes_moves or pointer.phase != "down":
            self.follow(self.table.point(pointer))
        return ()

    def press(self, key: Key) -> Sequence[Signal] | None:
        """It returns None for a key that it has no use of its own for."""
        return None

    def follow(self, intent: Intent | None) -> None:
        match intent:
            case Move():
                self.prompter.forget()
                self.mode.session.play(intent)
                self.context.display.deeds += 1
            case Touched():
                self.mode.touch()
            case Refused():
                self.prompter.say()
            case Chosen():
                self.context.display.deeds += 1

    def let_go(self) -> None:
        self.table.let_go()

    def advance(self, seconds: float) -> bool:
        """Time passes while the table is in view. It returns whether the picture has changed."""
        self.mode.advance(seconds, settled=not self.table.animator.busy)
        self.table.show_note(self.note())
        return False

    def update(self) -> None:
        self.mode.update()
        events, self.mode.events = self.mode.events, []
        for event in events:
            self.hear(event)
        shown = [event for event in events if isinstance(event, Movement | OnlyMove)]
        self.table.show(shown, self.prompter.prompt())
        self.table.show_note(self.note())

    def hear(self, event: object) -> None:
        if isinstance(event, Movement):
            self.finale.reset(due=isinstance(event, Played) and self.mode.is_over)
            self._moved(event)
        if self.announces_moves and self.context.display.listening:
            from game.ui.accessibility.happenings import told

            self.context.display.tell(told(event))

    def _moved(self, event: Movement) -> None:
        self.prompter.forget()

    def paint(self, canvas: Canvas, since_step: float, tally: "Summary | None") -> None:
        cards, hud = CardPainter(canvas, self.table, since_step), Hud(canvas, self.table)
        hud.paint_heading(*self.heading())
        self.paint_figures(hud, since_step)
        if not self.concealed:
            cards.paint_table()
        self.finale.paint_celebration(canvas, since_step)
        hud.paint_buttons(self.tools() if self.mode.player.present else {})
        if tally:
            self.finale.paint_tally(canvas, tally, since_step)
        if not self.concealed:
            cards.paint_above()

    def paint_figures(self, hud: Hud, since_step: float) -> None:
        """The score, the clock and the like."""

    def paint_over(self, canvas: Canvas, since_step: float) -> None:
        """What floats over the table when no page does."""
        self._note_panel.paint(canvas, self.note(), since_step)
