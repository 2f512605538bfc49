"""Works out the table's advice: hints, the bar, the way back, Why? and Show me."""

from typing import Literal

from game.catalogue import offers_advice
from game.play.hints import may_be_reversible
from game.play.session import Session
from game.rules.position import PACK, Move
from game.text import advice as words
from game.text.cards import label
from game.text.reasons import reason
from game.ui.table.advice import Advice, Bar, Marks, marks_of, marks_of_lock
from game.ui.table.hints import give_hint, give_peek

Request = Literal["hint", "peek", "back", "why", "show"]


class Adviser:
    """A request waits here until `update` has the coach's answer. Reading `advice` does nothing."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.request: Request | None = None
        self.paused = False
        self.advice = self.standing = Advice()  # the latter, in a mode with no coach
        self.askings = self._hints_asked = 0
        self._known_lost = False
        self._said = Advice()

    def forget(self) -> None:
        self.request, self.paused, self._said = None, False, Advice()
        self._hints_asked, self._known_lost = 0, False

    def ask(self, request: Request | None) -> None:
        self.request, self.paused, self._said = request, False, Advice()
        self.askings += 1
        self._hints_asked += request in ("hint", "peek")
        if request:
            self._session.coach.forget_failures()

    def pause(self) -> None:
        self.paused = True

    def say(self, note: str, marks: Marks) -> None:
        self.ask(None)
        self._said = Advice(note, marks)

    def unsay(self) -> None:
        self._said = Advice()

    @property
    def move_to_show(self) -> Move | None:
        showing = self.request == "show" and not self.paused
        return self._session.coach.next_move if showing else None

    def go_back(self) -> Advice | None:
        """Once the way back that was asked for is known, take it, and return what to say there."""
        session = self._session
        if self.request != "back":
            return None
        session.coach.seek_way_back()
        if (way := session.coach.way_back) is None:
            return None
        self.request = None
        if way == "failed" or way.cursor is None:
            return None
        move = session.game.history.turns[way.cursor + 1].moves[0]
        session.accept_help("back")
        session.go_back_to(way.cursor)
        if not way.certain:
            return Advice(words.LAST_PROVED())
        card = move.card
        note = words.LOSING_MOVE(card=label(card)) if card else words.LOSING_PACK_MOVE()
        return Advice(note, marks_of(move, "bad", "bad"))

    def update(self) -> None:
        session = self._session
        if session.is_over:
            self.advice = Advice()
        elif not session.mode.has_coach:
            self.advice = self._said if self._said.note else self.standing
        else:
            self.advice = self._work_out()
            if session.settings.effects and session.mode.has_player:
                self._look_ahead()
        if session.is_coached_live:
            session.coach.seek_verdict()
            self.advice = self.advice._replace(verdict=session.coach.verdict)

    def _look_ahead(self) -> None:
        """So that an only move is known when it is made, and a hint comes at once."""
        game = self._session.game
        if offers_advice(game.rules) and len(game.rules.legal_moves(game.position)) > 1:
            self._session.coach.seek_advice(urgent=False)

    def _work_out(self) -> Advice:
        game = self._session.game
        if self.request == "why":
            return self._explain()
        if self.request == "show" and (showing := self._show()):
            return showing
        said = self._hint() if self.request in ("hint", "peek") else self._said
        can_gather = game.rules.pack_move(game.position) is not None
        moves = [move for move in game.rules.legal_moves(game.position) if move.card]
        if self._check_for_no_progress(moves):
            if not can_gather:
                return self._dead_end(said, words.STALEMATE() if moves else words.STUCK())
            if not said.note:
                return Advice(words.SUGGEST_GATHER(), Marks(piles=((PACK, "hint"),)))
        return self._dead_end(said, words.LOST()) if self._known_lost else said

    def _check_for_no_progress(self, moves: list[Move]) -> bool:
        game, coach = self._session.game, self._session.coach
        view = game.history.view
        if game.position.pack or not all(may_be_reversible(game.rules, view, m) for m in moves):
            return False
        if moves:
            coach.seek_stalemate()
        return not moves or coach.stalemate is True

    def _dead_end(self, said: Advice, headline: str) -> Advice:
        session = self._session
        disabled: tuple[str, ...] = () if session.game.history.can_undo else ("bar_undo",)
        if not session.may_peek:
            return said._replace(bar=Bar(headline, ("bar_undo", "bar_new"), disabled))
        review = ("bar_review",) if offers_advice(session.game.rules) else ()
        buttons = "bar_undo", "bar_back", "bar_why", *review, "bar_new"
        session.coach.seek_way_back()
        way = session.coach.way_back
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

    def _hint(self) -> Advice:
        give = give_peek if self.request == "peek" else give_hint
        advice, lost = give(self._session, self._hints_asked)
        self._known_lost |= lost
        return advice

    def _explain(self) -> Advice:
        self._session.coach.seek_explanation()
        explanation = self._session.coach.explanation
        if explanation is None or explanation == "failed":
            text = words.SOLVER_FAILED() if explanation else words.EXPLAINING()
            return Advice(bar=Bar(text, ("bar_close",)), pending=explanation is None)
        self._session.accept_help("why")
        position, marks = self._session.game.position, marks_of_lock(explanation.lock)
        if not explanation.lock:
            marks = Marks(cards=tuple((card, "target") for card in sorted(explanation.wanted)))
        hidden = any(not position.is_face_up(card) for card, _ in marks.cards)
        return Advice("", marks, Bar(reason(explanation, label), ("bar_close",)), revealed=hidden)

    def _show(self) -> Advice | None:
        self._session.coach.seek_verdict()
        verdict = self._session.coach.verdict
        if verdict is None:
            return Advice(bar=Bar(words.THINKING(), ("bar_stop",)), pending=True)
        if verdict in ("unknown", "failed"):
            self.say(
                words.SOLVER_FAILED() if verdict == "failed" else words.NO_WIN_TO_SHOW(), Marks()
            )
            return None
        self._session.accept_help("show")
        if verdict == "unwinnable":
            self.request, self._known_lost = None, True
            return None
        if self.paused:
            return Advice(bar=Bar(words.PAUSED(), ("bar_play", "bar_stop")))
        return Advice(bar=Bar(words.SHOWING(), ("bar_pause", "bar_stop")))
