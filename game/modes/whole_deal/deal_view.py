"""A whole deal, with its coach, and a welcome and a nudge for someone new."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar

from game.catalogue import GAMES, offers_advice
from game.modes.mode_view import ModeView
from game.modes.whole_deal.adviser import Adviser, Request
from game.modes.whole_deal.deal_mode import DealMode
from game.play.events import Movement, Played
from game.text import table as words
from game.text.numbers import clock
from game.ui.table.figures import figures_in
from game.ui.table.hud import TOOLS, Hud
from game.ui.table.intents import Intent, Touched
from game.ui.table.note_panel import WELCOME
from game.ui.table.prompt import Marks, Note
from game.ui.toolkit.canvas import Button
from game.ui.toolkit.commands import Action, Command, OpenPage, OpenReview
from game.ui.toolkit.context import Context
from game.ui.toolkit.input import Key, Pointer
from game.ui.toolkit.screen import Signal
from game.ui.toolkit.timestep import GLANCE, STEP

if TYPE_CHECKING:
    from game.ui.table.tally_panel import Summary

Dealt = TypeVar("Dealt", bound=DealMode)

_MOVES_TO_LEARN = 2
_SECONDS_BEFORE_A_NUDGE, _SECONDS_BETWEEN_MOVES_SHOWN = 8.0, 0.4
_REQUESTS: dict[Action, Request | None] = {
    Action.HINT: "hint",
    Action.SHOW_ME: "show",
    Action.WAY_BACK: "back",
    Action.STOP_ADVICE: None,
}


class DealView(ModeView[Dealt]):
    pays = True

    def __init__(self, context: Context, mode: Dealt) -> None:
        super().__init__(context, mode)
        self.prompter = self.adviser = Adviser(mode)
        self._first_moves = mode.game.history.tally.moves
        self._idle = self._still = 0.0
        self._nudges, self._nudge_due, self._said_stuck = True, False, False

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
        game, deals = self.mode.game, self.mode.player.services.deals
        return words.checked(game.history.deal and deals.checked(game.rules, game.history.deal))

    def tools(self) -> Mapping[str, Button]:
        return TOOLS

    def offered(self) -> set[Action | OpenPage]:
        mode, game, playing = self.mode, self.mode.game, not self.mode.is_over
        history = game.history
        usable: dict[Action, object] = {
            **dict.fromkeys((*_REQUESTS, Action.PAUSE, Action.RESTART), True),
            **dict.fromkeys((Action.COPY_DEAL, Action.COPY_GAME), True),
            Action.SHARE: history.deal,
            Action.UNDO: history.can_undo,
            Action.REDO: history.can_redo,
            Action.HINT: playing,
            Action.SEND_HOME: playing,
            Action.USE_PACK: game.rules.pack_move(game.position),
            Action.SHOW_ME: playing and mode.may_peek,
            Action.REVIEW: history.can_be_reviewed and (mode.may_peek or not playing),
        }
        return {action for action, can in usable.items() if can}

    def summary(self) -> "Summary":
        from game.modes.whole_deal.deal_summary import summary_of  # not needed for the first frame

        return summary_of(self.mode, Action.REVIEW in self.offered())

    @property
    def due(self) -> float:
        dues = [GLANCE if self.adviser.move_to_show else super().due]
        if self._nudges and self._idle < _SECONDS_BEFORE_A_NUDGE:
            dues.append(_SECONDS_BEFORE_A_NUDGE - self._idle)
        if self.mode.clock_runs:
            dues.append(1 + STEP - self.mode.game.seconds % 1)
        return min(dues)

    @property
    def plays_itself(self) -> bool:
        return self.adviser.request == "show" and not self.adviser.paused

    def obey(self, command: Command) -> Sequence[Signal]:
        mode, session = self.mode, self.mode.session
        match command:
            case Action.UNDO:
                session.undo()
            case Action.REDO:
                session.redo()
            case Action.RESTART:
                mode.restart()
            case Action.TRY_AGAIN:
                mode.try_again()
            case Action.SEND_HOME:
                if not session.send_safe_cards_home():
                    self.context.notices.say(words.NOTHING_SAFE())
            case Action.PAUSE:
                self.adviser.paused = True
            case Action.REVIEW:
                return [OpenReview(mode.game.key)]
            case Action() if command in _REQUESTS:
                if command is Action.HINT:
                    self.table.previewer.replay()
                    self.table.animator.settle()
                self.table.hush()
                self.adviser.ask(_REQUESTS[command])
            case _:
                return [command]
        return ()

    def press(self, key: Key) -> Sequence[Signal] | None:
        stops = key.name == "escape" and self.adviser.request and self.table.prompt.bar
        return [Action.STOP_ADVICE] if stops else None

    def point(self, pointer: Pointer) -> Sequence[Signal]:
        on_welcome = pointer.phase == "down" and any(
            note.name == WELCOME and note.box.contains(pointer.at)
            for note in self.context.display.scene().with_role("note")
        )
        super().point(pointer)
        if on_welcome and not self.table.holding:
            self.mode.player.change("welcomed", True)
        return ()

    def follow(self, intent: Intent | None) -> None:
        if isinstance(intent, Touched) and intent.card and self.adviser.request == "show":
            self.adviser.ask(None)
        super().follow(intent)

    def update(self) -> None:
        mode = self.mode
        if not mode.events:
            self.adviser.go_back()
        learnt = mode.game.history.tally.moves >= self._first_moves + _MOVES_TO_LEARN
        if learnt and not mode.settings.welcomed:
            mode.player.change("welcomed", True)
        if self._nudge_due and not mode.events:
            self._nudge()
        super().update()

    def _moved(self, event: Movement) -> None:
        self._idle, self._nudge_due, self._said_stuck = 0.0, False, False
        showing = isinstance(event, Played) and self.adviser.request == "show"
        if self.mode.is_over or not showing:
            super()._moved(event)

    def advance(self, seconds: float) -> bool:
        mode, animator, shown = self.mode, self.table.animator, int(self.mode.game.seconds)
        super().advance(seconds)
        before, self._idle = self._idle, self._idle + seconds
        if self._nudges and before < _SECONDS_BEFORE_A_NUDGE <= self._idle:
            self._nudges = not any(mode.player.store.record.of(game).played for game in GAMES)
            self._nudge_due = self._nudges and mode.player.present
            self.context.display.outdated = True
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
        """Until a game has been finished, a card glows, if any move is proved not to lose."""
        game, coach, prompt = self.mode.game, self.mode.coach, self.table.prompt
        move = game.rules.safe_home_move(game.position)
        if prompt.note or prompt.bar or self.adviser.request or self.mode.is_over:
            move = None
        elif not move and offers_advice(game.rules):
            coach.seek_advice()
            if (advice := coach.advice) is None:
                return
            move = None if advice == "failed" or not advice.sure else advice.sure.move
        self._nudge_due = False
        if move and move.card:
            self.adviser.say("", Marks(blocks=((move.card, "hint"),)))

    @property
    def shown_score(self) -> int:
        """Without the points still in the air, or a time bonus that the tally has yet to count."""
        game, held = self.mode.game, self.finale.uncounted and self.mode.settings.effects
        return (game.history.tally.points if held else game.score) - self.table.rewards.unpaid

    def first_figure(self) -> tuple[str, str]:
        return words.MOVES(), str(self.mode.game.history.tally.moves)

    def paint_figures(self, hud: Hud, since_step: float) -> None:
        game, settings = self.mode.game, self.mode.settings
        figures = [self.first_figure()]
        figures += [(words.TIME(), clock(game.seconds))] * settings.show_clock
        figures += [(words.SCORE(), str(self.shown_score))] * settings.show_score
        hud.paint_figures(figures, places := figures_in(self.table.frame, settings))
        if self.mode.is_coached_live:
            hud.paint_verdict(*places.cells[-1])
