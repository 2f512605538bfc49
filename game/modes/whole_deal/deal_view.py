"""A whole deal, with its dolls and its coach, and a welcome and a nudge for someone new."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar

from game.catalogue import offers_advice
from game.modes.mode_view import ModeView
from game.modes.whole_deal.adviser import Adviser, Request
from game.modes.whole_deal.deal_mode import DealMode
from game.play.events import Called, Movement, Passed
from game.text import table as words
from game.text.message import clock
from game.ui.table.hud import FINISH, TOOLS, Hud
from game.ui.table.note_panel import WELCOME
from game.ui.table.prompt import Marks, Note
from game.ui.toolkit.canvas import Button
from game.ui.toolkit.commands import Action, Command, OpenPage, OpenReview
from game.ui.toolkit.context import Context
from game.ui.toolkit.input import Key, Pointer
from game.ui.toolkit.screen import GLANCE, STEP, Signal

if TYPE_CHECKING:
    from game.ui.table.tally_panel import Summary

Dealt = TypeVar("Dealt", bound=DealMode)

_MOVES_TO_LEARN = 2
_SECONDS_BEFORE_A_NUDGE, _SECONDS_BETWEEN_MOVES_SHOWN = 8.0, 0.4
_SECONDS_TO_SEE_A_TRAP = 1.0  # Until then, a finger on its way to the next card cannot dismiss it.
_REQUESTS: dict[Action, Request | None] = {
    Action.HINT: "hint",
    Action.SHOW_ME: "show",
    Action.WAY_BACK: "back",
    Action.STOP_ADVICE: None,
}
_HELP = (Action.HINT, Action.SHOW_ME, Action.REVIEW)
_ANSWERS = (Action.ACCEPT_HELP, Action.ALWAYS_HELP)


class DealView(ModeView[Dealt]):
    """What every mode of whole deals shows around the table."""

    pays = True

    def __init__(self, context: Context, mode: Dealt) -> None:
        super().__init__(context, mode)
        self.prompter = self.adviser = Adviser(mode, self.offered, self.cost_of_help)
        self._first_moves = mode.game.history.tally.moves
        self._idle = self._still = 0.0  # The seconds since the last move, and since it landed.
        self._nudges = True  # False once the player is known to have finished a game.
        self._nudge_due = self._said_stuck = False
        self._help_agreed = ""  # The key of the game in which the player has accepted its cost.

    def heading(self) -> tuple[str, str]:
        title, label = super().heading()
        if self.mode.is_composed and (checked := self.mode.checked):
            title = words.COMPOSED_TITLES[checked.grade]()
        return title, label

    def guidance(self) -> str:
        welcome = words.GAMES[self.mode.game.rules.name].welcome
        return "" if self.mode.settings.welcomed else welcome()

    def note(self) -> Note | None:
        mode, table, said = self.mode, self.table, super().note()
        if said or mode.settings.welcomed or table.prompt.bar or mode.is_over:
            return said
        dealing = table.animator.busy and not mode.game.begun
        return None if dealing else Note(self.guidance(), WELCOME)

    def what_was_checked(self) -> str:
        return words.checked(self.mode.checked, self.mode.is_composed)

    def cost_of_help(self) -> str:
        return words.COST_OF_HELP()

    def tools(self) -> Mapping[str, Button]:
        """Once no trap can arise there is nothing to hint at, so Finish takes that button."""
        return TOOLS | {"hint": FINISH} if self.mode.can_finish else TOOLS

    def offered(self) -> set[Action | OpenPage]:
        mode, game = self.mode, self.mode.game
        history, playing = game.history, mode.takes_moves and not mode.is_over
        usable: dict[Action, object] = {
            **dict.fromkeys((*_REQUESTS, *_ANSWERS, Action.PAUSE, Action.RESTART), True),
            **dict.fromkeys((Action.COPY_DEAL, Action.COPY_GAME, Action.COACH_LIVE), True),
            Action.SHARE: history.deal,
            Action.UNDO: history.can_undo or mode.call,
            Action.REDO: history.can_redo and not mode.call,
            Action.HINT: playing,
            Action.SEND_HOME: playing,
            Action.FINISH: mode.can_finish,
            Action.USE_PACK: game.rules.pack_move(game.position),
            Action.SHOW_ME: playing and mode.may_peek,
            Action.REVIEW: history.can_be_reviewed
            and (mode.is_over or (playing and mode.may_peek)),
        }
        return {action for action, can in usable.items() if can}

    def summary(self) -> "Summary":
        from game.modes.whole_deal.deal_summary import summary_of  # not needed for the first frame

        return summary_of(self.mode, self.offered())

    @property
    def due(self) -> float:
        dues = [GLANCE if self.adviser.move_to_show else super().due]
        if self._nudges and self._idle < _SECONDS_BEFORE_A_NUDGE:
            dues.append(_SECONDS_BEFORE_A_NUDGE - self._idle)
        if self.mode.call and self._idle < _SECONDS_TO_SEE_A_TRAP:
            dues.append(_SECONDS_TO_SEE_A_TRAP - self._idle)
        if self.mode.clock_runs:
            dues.append(1 + STEP - self.mode.game.seconds % 1)
        return min(dues)

    @property
    def plays_itself(self) -> bool:
        return self.adviser.request == "show" and not self.adviser.paused

    def obey(self, command: Command) -> Sequence[Signal]:
        mode, session, adviser = self.mode, self.mode.session, self.adviser
        match command:
            case Action.UNDO | Action.STOP_ADVICE if mode.call:
                self.sound("undo", 1)
                self.context.display.focused = ""
                adviser.end_call()
            case Action.UNDO:
                session.undo()
            case Action.REDO:
                session.redo()
            case Action.RESTART:
                mode.restart()
            case Action.TRY_AGAIN:
                mode.try_again()
            case Action.FINISH | Action.SEND_HOME if mode.can_finish:
                self.context.display.focused = ""
                session.finish()
            case Action.SEND_HOME:
                if not session.send_safe_cards_home():
                    self.context.notices.say(words.NOTHING_SAFE())
            case Action.PAUSE:
                adviser.paused = True
            case Action() if command in _HELP and self._has_yet_to_warn(command):
                adviser.warn(command)
            case Action() if command in _ANSWERS:
                return self._agree_to_help(always=command is Action.ALWAYS_HELP)
            case Action.COACH_LIVE:
                adviser.say()
                mode.accept_help("live")
            case Action.REVIEW:
                adviser.ask(None)
                return [OpenReview(mode.game.key)]
            case Action() if command in _REQUESTS:
                if command is Action.HINT:
                    self.table.previewer.replay()
                    self.table.animator.settle()
                self.table.hush()
                adviser.ask(_REQUESTS[command])
            case _:
                return [command]
        return ()

    def _has_yet_to_warn(self, wanted: Action) -> bool:
        """Whether the cost of help is still to be told. To ask for it again is to accept that."""
        knows = self._help_agreed == self.mode.game.key or self.adviser.warned_of is wanted
        return self.mode.warns_of_help and not knows

    def _agree_to_help(self, always: bool) -> Sequence[Signal]:
        if always:
            self.mode.player.change("ask_before_help", False)
        self._help_agreed, self.context.display.focused = self.mode.game.key, ""
        return [self.adviser.warned_of] if self.adviser.warned_of else ()

    def press(self, key: Key) -> Sequence[Signal] | None:
        adviser, confirms = self.adviser, key.name in ("return", "space")
        if confirms and not self.context.display.focused and (self.mode.call or adviser.warned_of):
            return self._dismiss_the_call() if self.mode.call else [Action.ACCEPT_HELP]
        stops = key.name == "escape" and adviser.is_speaking and self.table.prompt.bar
        return [Action.STOP_ADVICE] if stops else None

    def point(self, pointer: Pointer) -> Sequence[Signal]:
        if self.mode.call:
            return self._dismiss_the_call() if pointer.phase == "down" else ()
        on_welcome = pointer.phase == "down" and any(
            note.name == WELCOME and note.box.contains(pointer.at)
            for note in self.context.display.scene().with_role("note")
        )
        self.follow(self.table.point(pointer))
        if on_welcome and not self.table.holding:
            self.mode.player.change("welcomed", True)
        return ()

    def _dismiss_the_call(self) -> Sequence[Signal]:
        return [Action.STOP_ADVICE] if self._idle >= _SECONDS_TO_SEE_A_TRAP else ()

    def update(self) -> None:
        mode = self.mode
        learnt = mode.game.history.tally.moves >= self._first_moves + _MOVES_TO_LEARN
        if learnt and not mode.settings.welcomed:
            mode.player.change("welcomed", True)
        if self._nudge_due and not mode.events:
            self._nudge()
        self.adviser.catch_up()
        super().update()
        if self.table.prompt.dead_end or mode.call:
            self.table.rewards.reset()  # Nothing celebrates a move that ends the game.

    def hear(self, event: object) -> None:
        super().hear(event)
        if isinstance(event, Movement | Called):
            self._idle, self._nudge_due, self._said_stuck = 0.0, False, False
        if isinstance(event, Called):
            self.table.let_go()
            self.table.cursor.drops = []
            self.context.notices.dismiss()
            self.sound("mistake" if event.cost_a_doll else "refuse", 1)

    def react(self, event: object) -> None:
        if isinstance(event, Passed):
            self.dolls.cheer()
            self.table.rewards.celebrate(event.decisions)

    def advance(self, seconds: float) -> bool:
        mode, animator, shown = self.mode, self.table.animator, int(self.mode.game.seconds)
        super().advance(seconds)
        before, self._idle = self._idle, self._idle + seconds
        if self._nudges and before < _SECONDS_BEFORE_A_NUDGE <= self._idle:
            self._nudges = not mode.player.store.games.listed("won", "given_up", most=1)
            self._nudge_due = self._nudges and mode.player.present
            self.context.display.needs_update = True
        self._still = 0.0 if animator.busy else self._still + seconds
        if self._still and self.table.prompt.dead_end and not self._said_stuck:
            self._said_stuck = True
            self.sound("stuck", 1)
        elif self.plays_itself and self._still >= _SECONDS_BETWEEN_MOVES_SHOWN * animator.pace:
            self._still = 0.0
            if move := self.adviser.move_to_show:
                mode.session.play(move)
        return int(mode.game.seconds) != shown and mode.settings.show_clock

    def _nudge(self) -> None:
        """Makes a card glow for a newcomer who hesitates, if any move is proved not to lose.

        With dolls it never does at a decision, which would be passed for the player.
        """
        game, coach, prompt = self.mode.game, self.mode.coach, self.table.prompt
        move = game.rules.safe_home_move(game.position)
        if prompt.note or prompt.bar or self.adviser.request or self.mode.is_over:
            move = None
        elif not move and offers_advice(game.rules):
            coach.seek_advice()
            if (advice := coach.advice) is None:
                return
            if advice != "failed" and advice.sure and not (game.has_dolls and advice.traps):
                move = advice.sure.move
        self._nudge_due = False
        if move and move.card:
            self.adviser.say("", Marks(blocks=((move.card, "hint"),)))

    @property
    def shown_score(self) -> int:
        """The score without points still in the air, or a bonus that the tally has yet to count."""
        game, held = self.mode.game, self.finale.uncounted and self.mode.settings.effects
        return (game.points if held else game.score) - self.table.rewards.unpaid

    def first_figure(self) -> tuple[str, str] | None:
        """The label and value that come first: the count of moves, unless there are dolls."""
        game = self.mode.game
        return None if game.has_dolls else (words.MOVES(), str(game.history.tally.moves))

    def paint_figures(self, hud: Hud, since_step: float) -> None:
        mode, settings = self.mode, self.mode.settings
        figures = [first] if (first := self.first_figure()) else []
        # Beside the dolls there is room for two figures, and the clock is the one to give way.
        is_crowded = mode.game.has_dolls and settings.show_score and (first or mode.is_coached_live)
        if settings.show_clock and not is_crowded:
            figures.append((words.TIME(), clock(mode.game.seconds)))
        if mode.game.lost:
            figures.append(("", words.PRACTICE()))
        elif settings.show_score:
            figures.append((words.SCORE(), str(self.shown_score)))
        places = hud.places(len(figures) + mode.is_coached_live, mode.game.has_dolls)
        hud.paint_figures(figures, places)
        if mode.is_coached_live:
            hud.paint_verdict(*places.cells[-1])
        self.dolls.paint(hud.canvas, places.dolls, since_step)
