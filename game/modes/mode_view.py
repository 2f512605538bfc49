"""What a mode gives the one game screen: a table, a heading, tools, an overlay and a summary."""

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from assets_src.themes import Theme
from game.layout.base import Layout
from game.layout.geometry import Box, Viewport
from game.modes.mode import Mode
from game.play.events import Movement, Played, Seated
from game.rules.position import Move
from game.text import table as words
from game.ui.table.card_painter import CardPainter
from game.ui.table.card_table import Table
from game.ui.table.dolls import Dolls
from game.ui.table.finale import Finale
from game.ui.table.hud import TOOLS, Hud
from game.ui.table.intents import Chosen, Intent, Refused, Touched
from game.ui.table.note_panel import NotePanel
from game.ui.table.prompt import Marks, Note, Prompt
from game.ui.toolkit.canvas import Button, Canvas
from game.ui.toolkit.commands import Action, Command, OpenPage
from game.ui.toolkit.context import Context
from game.ui.toolkit.input import Key, Pointer
from game.ui.toolkit.screen import Music, Signal

if TYPE_CHECKING:
    from game.ui.table.tally_panel import Summary

Shown = TypeVar("Shown", bound=Mode)


class Prompter:
    """The source of what the table tells the player."""

    def __init__(self) -> None:
        self.said = Prompt()  # It passes with the next move.
        self.standing = Prompt()  # It shows whenever nothing else is said.
        self.askings = 0  # By this a screen reader tells a second, equal answer from the first.

    def say(self, note: str = "", marks: Marks = Marks()) -> None:  # noqa: B008 (it cannot change)
        self.said = Prompt(note, marks)
        self.askings += 1

    def forget(self) -> None:
        self.said = Prompt()

    def hear(self, happened: Intent | Movement | None) -> None:
        if isinstance(happened, Move | Movement):
            self.forget()
        elif isinstance(happened, Refused):
            self.say()

    def update(self) -> None:
        """Does whatever it takes to work out the prompt, after the events have been heard."""

    def prompt(self) -> Prompt:
        """What to show now. It changes nothing."""
        return self.said if self.said.note else self.standing


class ModeView(Generic[Shown]):
    """What a mode puts around the table: its heading, tools and summary.

    The keys and a screen reader play on its `table`, though it may show other `tables` too.
    """

    announces_moves = True  # A screen reader is told of each move.
    pays = False  # Each move's points fly from the cards.
    speed = 1.0  # It multiplies the speed that the player has chosen for the cards.
    depth = 0  # Escape goes back this many times before it leaves the game.
    covered = False  # A page lies over the table.
    layout: type[Layout] | None = None  # A layout to use in place of the rule set's own.
    zones: Sequence[Box] = ()  # Parts of the window that different people touch at once.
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
        self.dolls = Dolls(mode.dolls, self.sound)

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
        """Carries out a command. One that is not its own is returned, to be passed on."""
        return [command]

    def point(self, pointer: Pointer) -> Sequence[Signal]:
        if self.mode.takes_moves or pointer.phase != "down":
            self.follow(self.table.point(pointer))
        return ()

    def press(self, key: Key) -> Sequence[Signal] | None:
        """Takes a key before the table does. Returns None if it has no use for it."""
        return None

    def follow(self, intent: Intent | None) -> None:
        self.prompter.hear(intent)
        match intent:
            case Move():
                self.mode.session.play(intent)
                self.context.display.deeds += 1
            case Touched():
                self.mode.touch()
            case Chosen():
                self.context.display.deeds += 1

    def let_go(self) -> None:
        self.table.let_go()

    def advance(self, seconds: float) -> bool:
        """Lets time pass, while the table is in view. Returns whether the picture has changed."""
        self.mode.advance(seconds, settled=not self.table.animator.busy)
        self.table.show_note(self.note())
        return False

    def update(self) -> None:
        """Takes what has happened in the mode to the table."""
        mode = self.mode
        mode.update()
        events, mode.events = mode.events, []
        for event in events:
            self.hear(event)
        self.prompter.update()
        movements = [event for event in events if isinstance(event, Movement)]
        self.table.show(movements, self.prompter.prompt())
        self.table.show_note(self.note())
        self.dolls.still = mode.settings.reduced_motion
        self.dolls.show(mode.dolls, is_new_game=any(isinstance(e, Seated) for e in movements))
        for event in events:
            self.react(event)

    def hear(self, event: object) -> None:
        """Takes one of the mode's events, before the table is shown any."""
        if isinstance(event, Movement):
            self.prompter.hear(event)
            self.finale.reset(due=isinstance(event, Played) and self.mode.is_over)
            self._moved(event)
        if self.announces_moves and self.context.display.listening:
            from game.text.spoken import happened

            self.context.display.tell(happened(event, self.mode.dolls))

    def react(self, event: object) -> None:
        """Takes the same event again, once the cards have set off."""

    def _moved(self, event: Movement) -> None:
        """Called when the cards have moved, or another game has come to the table."""

    def paint(self, canvas: Canvas, since_step: float, tally: "Summary | None") -> None:
        cards, hud = CardPainter(canvas, self.table, since_step), Hud(canvas, self.table)
        hud.paint_heading(*self.heading())
        if not self.concealed:
            cards.paint_table()
        self.paint_figures(hud, since_step)
        self.finale.paint_celebration(canvas, since_step)
        hud.paint_buttons(self.tools() if self.mode.player.present else {}, bool(tally))
        if tally:
            self.finale.paint_tally(canvas, tally, since_step)
        if not self.concealed:
            cards.paint_above()

    def paint_figures(self, hud: Hud, since_step: float) -> None:
        """The score, the clock and the like."""

    def paint_over(self, canvas: Canvas, since_step: float) -> None:
        """What floats over the table when no page does."""
        self._note_panel.paint(canvas, self.note(), since_step)
