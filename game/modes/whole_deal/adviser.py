"""Works out what the table says: a trap that is called, hints, a dead end, and Show me."""

from collections.abc import Callable, Container
from typing import Literal

from game.catalogue import offers_advice
from game.modes.mode_view import Prompter
from game.modes.whole_deal.deal_mode import DealMode
from game.play.events import Called, Movement, Played
from game.play.purposes import may_be_reversible
from game.rules.position import PACK, Move
from game.text import advice as words
from game.text import table as table_words
from game.text.cards import label
from game.text.message import joined
from game.ui.table.intents import Intent, Touched
from game.ui.table.prompt import Bar, Marks, Prompt, marks_of
from game.ui.toolkit.commands import Action, OpenPage

Request = Literal["hint", "show", "back"]


class Adviser(Prompter):
    """The prompter of a whole deal.

    A request waits here for the coach. `update` does all the asking, and counts the help that is
    given. `prompt` only returns what that came to.
    """

    def __init__(
        self,
        mode: DealMode,
        offered: Callable[[], Container[Action | OpenPage]],
        cost_of_help: Callable[[], str],
    ) -> None:
        super().__init__()
        self._mode, self._offered, self._cost_of_help = mode, offered, cost_of_help
        self.request: Request | None = None
        self.warned_of: Action | None = None  # Help that waits for the player to accept its cost.
        self.paused = self._known_lost = False
        self._hints_asked = 0
        self._prompt = Prompt()
        self._on_return: Prompt | None = None  # It is said once the way back has been taken.
        self._announced: set[tuple[str, str]] = set()  # Each is a game's key and a topic.

    @property
    def is_speaking(self) -> bool:
        """Whether there is anything for Escape to stop."""
        return bool(self.request or self.said.bar or self._mode.call)

    def prompt(self) -> Prompt:
        return self._prompt

    def forget(self) -> None:
        """Drops what was said. If the way back has just been taken, Show me waits there."""
        returned, self._on_return = self._on_return, None
        self.request, self.paused = "show" if returned else None, bool(returned)
        self.said, self.warned_of = returned or Prompt(), None
        self._hints_asked, self._known_lost = 0, False

    def say(self, note: str = "", marks: Marks = Marks()) -> None:  # noqa: B008 (it cannot change)
        super().say(note, marks)
        self.request, self.paused, self.warned_of = None, False, None

    def hear(self, happened: Intent | Movement | None) -> None:
        """Show me goes on through its own moves, until the player touches a card.

        To go back to the cards is also to refuse help, so that Enter cannot then accept it.
        """
        showing = self.request == "show"
        if isinstance(happened, Touched) and (self.warned_of or (showing and happened.card)):
            self.ask(None)
        elif not (showing and isinstance(happened, Played) and not self._mode.is_over):
            super().hear(happened)

    def ask(self, request: Request | None) -> None:
        """Asking again for a hint that has yet to come does not skip its first step."""
        is_waiting = self._prompt.pending and self.request == "hint"
        self._hints_asked += request == "hint" and not is_waiting
        self.say()
        self.request = request
        if request:
            self._mode.coach.forget_failures()

    def warn(self, wanted: Action, lead: str = "") -> None:
        """Says what help costs, and waits for the player's answer."""
        self.say()
        cost = joined([lead, self._cost_of_help()])
        self.said = Prompt(bar=Bar(cost, ("bar_not_now", "bar_always", "bar_help")))
        self.warned_of = wanted

    def end_call(self) -> None:
        """The cards go back, and the player is told what the trap has cost."""
        game, call = self._mode.game, self._mode.call
        self._mode.play_on()
        self.say()
        if call and call.cost_a_doll and game.lost:
            ways_on = {Action.TRY_AGAIN: "bar_try_again", Action.NEW: "bar_new"}
            buttons = (name for action, name in ways_on.items() if action in self._offered())
            self.said = Prompt(bar=Bar(table_words.LAST_DOLL(), ("bar_practise", *buttons)))
        elif call and call.cost_a_doll:
            self.say(table_words.COST_A_DOLL(count=game.dolls_left))
        elif call and call.refutation and not (game.lost or game.counted_as_won):
            self.say(table_words.NEVER_COSTS_TWICE())

    @property
    def move_to_show(self) -> Move | None:
        showing = self.request == "show" and not self.paused
        return self._mode.coach.next_move if showing else None

    def catch_up(self) -> None:
        """Takes the way back that was asked for, once it is known."""
        mode = self._mode
        if self.request != "back" or mode.events:
            return
        mode.coach.seek_way_back()
        if (way := mode.coach.way_back) is None:
            return
        self.request = "show"
        if way == "failed" or way.cursor is None:
            return
        move = mode.game.history.turns[way.cursor + 1].moves[0]
        mode.session.go_back_to(way.cursor)
        note = words.LOSING_MOVE(card=label(move.card)) if move.card else words.LOSING_PACK_MOVE()
        certain = Prompt(note, marks_of(move, "bad", "bad"))
        self._on_return = certain if way.certain else Prompt(words.LAST_PROVED())

    def update(self) -> None:
        mode, prompt = self._mode, Prompt()
        if mode.call:
            prompt = self._called(mode.call)
        elif not mode.is_over:
            if mode.player.present and not self.is_speaking:
                self._announce()
            prompt = self._work_out()
            if not mode.player.present:
                prompt = prompt._replace(bar=None)
            elif mode.settings.effects and not mode.coach.proved:
                self._look_ahead()
        if mode.is_coached_live:
            mode.coach.seek_verdict()
            prompt = prompt._replace(verdict=mode.coach.verdict)
        self._prompt = prompt

    def _called(self, call: Called) -> Prompt:
        from game.ui.table.stories import trap_prompt  # not needed for the first frame

        before, move, refutation, _ = call
        rules, buttons = self._mode.game.rules, ("bar_take_back",)
        if refutation:
            return trap_prompt(rules, before, move, refutation, buttons)
        home = rules.home_moves(before)[0]
        assert home.card
        told = table_words.SEND_HOME_FIRST(card=label(home.card))
        return Prompt(marks=marks_of(home, "hint", "target"), bar=Bar(told, buttons))

    def _announce(self) -> None:
        """Says what the player should know of this game, each thing once."""
        mode, game, settings = self._mode, self._mode.game, self._mode.settings
        if settings.coach == "live" and mode.warns_of_help and self._is_new("live"):
            self.warn(Action.COACH_LIVE, table_words.LIVE_IS_HELP())
        elif mode.can_finish and self._is_new("finish"):
            self.say(table_words.NO_TRAP_LEFT())
        elif game.called and not settings.call_traps and mode.help_costs and self._is_new("off"):
            self.say(table_words.DOLLS_TURNED_OFF())
        elif game.called and game.state == "dealt" and self._is_new("lost dolls"):
            self.say(table_words.DOLLS_STAY_LOST())

    def _is_new(self, topic: str) -> bool:
        """True only the first time that a topic comes up in a game."""
        announced, occasion = self._announced, (self._mode.game.key, topic)
        self._announced = announced | {occasion}
        return occasion not in announced

    def _look_ahead(self) -> None:
        """Advice on a deal that is not proved takes a while, so it is sought ahead of time."""
        game = self._mode.game
        if offers_advice(game.rules) and len(game.rules.legal_moves(game.position)) > 1:
            self._mode.coach.seek_advice(urgent=False)

    def _work_out(self) -> Prompt:
        game = self._mode.game
        if self.request in ("show", "back") and (showing := self._show()):
            return showing
        said = self._hint() if self.request == "hint" else self.said
        if said.bar:
            return said
        can_gather = game.rules.pack_move(game.position) is not None
        moves = [move for move in game.rules.legal_moves(game.position) if move.card]
        if self._is_stuck(moves):
            if not can_gather:
                return self._dead_end(said, words.STALEMATE() if moves else words.STUCK())
            if not said.note:
                return Prompt(words.SUGGEST_GATHER(), Marks(piles=((PACK, "hint"),)))
        # With dolls, a lost game is one that came as text or was played without them.
        is_lost = self._known_lost or (game.has_dolls and self._mode.umpire.sees_a_loss)
        return self._dead_end(said, words.LOST()) if is_lost else said

    def _is_stuck(self, moves: list[Move]) -> bool:
        """Whether there are no moves, or only such as go in circles."""
        game, coach = self._mode.game, self._mode.coach
        view = game.history.view
        if game.position.pack or not all(may_be_reversible(game.rules, view, m) for m in moves):
            return False
        if moves:
            coach.seek_stalemate()
        return not moves or coach.stalemate is True

    def _dead_end(self, said: Prompt, headline: str) -> Prompt:
        """The bar for a game that cannot go on: Undo, New, and a button that shows why."""
        mode, history = self._mode, self._mode.game.history
        if not mode.may_peek:
            return said._replace(bar=Bar(headline, ("bar_undo", "bar_new")))
        mode.coach.seek_way_back()
        way, has_review = mode.coach.way_back, history.can_be_reviewed
        if way is None:
            past = words.LOOKING_BACK()
        elif way == "failed":
            past = words.SOLVER_FAILED()
        elif way.cursor is not None:
            past = words.WAS_WINNABLE()
        else:
            past, has_review = words.NEVER_WINNABLE() if way.certain else words.NOT_KNOWN(), False
        buttons = "bar_undo", "bar_review" if has_review else "bar_why", "bar_new"
        bar = Bar(joined([headline, past]), buttons)
        return said._replace(bar=bar, pending=said.pending or way is None)

    def _hint(self) -> Prompt:
        from game.modes.whole_deal.hints import give_hint  # not needed for the first frame

        advice, lost = give_hint(self._mode, self._hints_asked)
        self._known_lost |= lost
        return advice

    def _show(self) -> Prompt | None:
        self._mode.coach.seek_verdict()
        verdict = self._mode.coach.verdict
        if verdict is None:
            return Prompt(bar=Bar(words.THINKING(), ("bar_stop",)), pending=True)
        if verdict in ("unknown", "failed"):
            self.say(words.SOLVER_FAILED() if verdict == "failed" else words.NO_WIN_TO_SHOW())
            return None
        shows_a_move = verdict == "winnable" and not self.paused
        self._mode.accept_help("show" if shows_a_move else "peek")
        if verdict == "unwinnable":
            from game.modes.whole_deal.hints import why_lost

            self._known_lost = True
            return why_lost(self._mode)
        if self.paused:
            bar = Bar(self.said.note or words.PAUSED(), ("bar_play", "bar_stop"))
            return Prompt("", self.said.marks, bar)
        return Prompt(bar=Bar(words.SHOWING(), ("bar_pause", "bar_stop")))
