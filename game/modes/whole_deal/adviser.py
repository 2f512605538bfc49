"""Works out the table's advice: hints, the bar, the way back, Why? and Show me."""

from typing import Literal

from game.catalogue import offers_advice
from game.modes.prompter import Prompter
from game.modes.whole_deal.deal_mode import DealMode
from game.modes.whole_deal.hints import give_hint, give_peek
from game.play.purposes import may_be_reversible
from game.rules.position import PACK, Move
from game.text import advice as words
from game.text.cards import label
from game.text.reasons import reason
from game.ui.table.prompt import Bar, Marks, Prompt, marks_of, marks_of_lock

Request = Literal["hint", "peek", "back", "why", "show"]


class Adviser(Prompter):
    """A request waits here until `prompt` has the coach's answer."""

    def __init__(self, mode: DealMode) -> None:
        super().__init__()
        self._mode = mode
        self.request: Request | None = None
        self.paused = self._known_lost = False
        self._hints_asked = 0
        self._on_return = Prompt()

    def forget(self) -> None:
        self.request, self.paused = None, False
        self.said, self._on_return = self._on_return, Prompt()
        self._hints_asked, self._known_lost = 0, False

    def say(self, note: str = "", marks: Marks = Marks()) -> None:  # noqa: B008 (it cannot change)
        super().say(note, marks)
        self.request, self.paused = None, False

    def ask(self, request: Request | None) -> None:
        self.say()
        self.request = request
        self._hints_asked += request in ("hint", "peek")
        if request:
            self._mode.coach.forget_failures()

    @property
    def move_to_show(self) -> Move | None:
        showing = self.request == "show" and not self.paused
        return self._mode.coach.next_move if showing else None

    def go_back(self) -> None:
        """Take the way back that was asked for, once it is known."""
        mode = self._mode
        if self.request != "back":
            return
        mode.coach.seek_way_back()
        if (way := mode.coach.way_back) is None:
            return
        self.request = None
        if way == "failed" or way.cursor is None:
            return
        move = mode.game.history.turns[way.cursor + 1].moves[0]
        mode.accept_help("back")
        mode.session.go_back_to(way.cursor)
        note = words.LOSING_MOVE(card=label(move.card)) if move.card else words.LOSING_PACK_MOVE()
        certain = Prompt(note, marks_of(move, "bad", "bad"))
        self._on_return = certain if way.certain else Prompt(words.LAST_PROVED())

    def prompt(self) -> Prompt:
        mode, prompt = self._mode, Prompt()
        if not mode.is_over:
            prompt = self._work_out()._replace(explains=self.request == "why")
            if not mode.player.present:
                prompt = prompt._replace(bar=None)
            elif mode.settings.effects:
                self._look_ahead()
        if mode.is_coached_live:
            mode.coach.seek_verdict()
            return prompt._replace(verdict=mode.coach.verdict)
        return prompt

    def _look_ahead(self) -> None:
        """So that an only move is known when it is made, and a hint comes at once."""
        game = self._mode.game
        if offers_advice(game.rules) and len(game.rules.legal_moves(game.position)) > 1:
            self._mode.coach.seek_advice(urgent=False)

    def _work_out(self) -> Prompt:
        game = self._mode.game
        if self.request == "why":
            return self._explain()
        if self.request == "show" and (showing := self._show()):
            return showing
        said = self._hint() if self.request in ("hint", "peek") else self.said
        can_gather = game.rules.pack_move(game.position) is not None
        moves = [move for move in game.rules.legal_moves(game.position) if move.card]
        if self._check_for_no_progress(moves):
            if not can_gather:
                return self._dead_end(said, words.STALEMATE() if moves else words.STUCK())
            if not said.note:
                return Prompt(words.SUGGEST_GATHER(), Marks(piles=((PACK, "hint"),)))
        return self._dead_end(said, words.LOST()) if self._known_lost else said

    def _check_for_no_progress(self, moves: list[Move]) -> bool:
        game, coach = self._mode.game, self._mode.coach
        view = game.history.view
        if game.position.pack or not all(may_be_reversible(game.rules, view, m) for m in moves):
            return False
        if moves:
            coach.seek_stalemate()
        return not moves or coach.stalemate is True

    def _dead_end(self, said: Prompt, headline: str) -> Prompt:
        mode = self._mode
        disabled: tuple[str, ...] = () if mode.game.history.can_undo else ("bar_undo",)
        if not mode.may_peek:
            return said._replace(bar=Bar(headline, ("bar_undo", "bar_new"), disabled))
        review = ("bar_review",) if offers_advice(mode.game.rules) else ()
        buttons = "bar_undo", "bar_back", "bar_why", *review, "bar_new"
        mode.coach.seek_way_back()
        way = mode.coach.way_back
        if way is None:
            past = words.LOOKING_BACK()
        elif way == "failed":
            past = words.SOLVER_FAILED()
        elif way.cursor is not None:
            past = words.WAS_WINNABLE()
        else:
            past = words.NEVER_WINNABLE() if way.certain else words.NOT_KNOWN()
            disabled += ("bar_back",)
        bar = Bar(f"{headline} {past}", buttons, disabled)
        return said._replace(bar=bar, pending=said.pending or way is None)

    def _hint(self) -> Prompt:
        give = give_peek if self.request == "peek" else give_hint
        advice, lost = give(self._mode, self._hints_asked)
        self._known_lost |= lost
        return advice

    def _explain(self) -> Prompt:
        self._mode.coach.seek_explanation()
        explanation = self._mode.coach.explanation
        if explanation is None or explanation == "failed":
            text = words.SOLVER_FAILED() if explanation else words.EXPLAINING()
            return Prompt(bar=Bar(text, ("bar_close",)), pending=explanation is None)
        self._mode.accept_help("why")
        position, marks = self._mode.game.position, marks_of_lock(explanation.lock)
        if not explanation.lock:
            marks = Marks(cards=tuple((card, "target") for card in sorted(explanation.wanted)))
        hidden = any(not position.is_face_up(card) for card, _ in marks.cards)
        return Prompt("", marks, Bar(reason(explanation, label), ("bar_close",)), revealed=hidden)

    def _show(self) -> Prompt | None:
        self._mode.coach.seek_verdict()
        verdict = self._mode.coach.verdict
        if verdict is None:
            return Prompt(bar=Bar(words.THINKING(), ("bar_stop",)), pending=True)
        if verdict in ("unknown", "failed"):
            self.say(
                words.SOLVER_FAILED() if verdict == "failed" else words.NO_WIN_TO_SHOW(), Marks()
            )
            return None
        self._mode.accept_help("show")
        if verdict == "unwinnable":
            self.request, self._known_lost = None, True
            return None
        if self.paused:
            return Prompt(bar=Bar(words.PAUSED(), ("bar_play", "bar_stop")))
        return Prompt(bar=Bar(words.SHOWING(), ("bar_pause", "bar_stop")))
