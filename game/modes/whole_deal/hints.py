"""Hint, which sees what the player sees, and Peek, which sees every card."""

from typing import NamedTuple

from game.catalogue import offers_advice
from game.modes.whole_deal.deal_mode import DealMode
from game.play.purposes import plain_hints, purpose
from game.rules.position import Move
from game.text import advice as words
from game.text.cards import label
from game.text.message import Message
from game.ui.table.prompt import Marks, Prompt, marks_of, marks_of_lock


class Hint(NamedTuple):
    """`lost` if it has told the player that the game is."""

    prompt: Prompt
    lost: bool = False


def give_hint(mode: DealMode, times_asked: int) -> Hint:
    """With two packs there is no blind advice, so the hint peeks if it may, and says so."""
    if offers_advice(mode.game.rules):
        return _blind(mode, times_asked)
    if mode.may_peek:
        return give_peek(mode, times_asked, words.KNOWS_THE_PACK)
    mode.accept_help("hint")
    return Hint(_plain(mode, times_asked))


def give_peek(mode: DealMode, times_asked: int, form: Message = words.PEEKED) -> Hint:
    coach = mode.coach
    coach.seek_verdict()
    if (verdict := coach.verdict) is None:
        return Hint(Prompt(words.THINKING(), pending=True))
    mode.accept_help("peek")
    if move := coach.next_move:
        return Hint(_telling(mode, move, form))
    doubt = {"failed": words.FAILED_HINT, "unknown": words.UNPROVED}.get(verdict)
    return Hint(_plain(mode, times_asked, doubt), lost=verdict == "unwinnable")


def _blind(mode: DealMode, times_asked: int) -> Hint:
    from game.text.odds import hint_sentence  # not needed for the first frame

    mode.coach.seek_advice()
    if (advice := mode.coach.advice) is None:
        return Hint(Prompt(words.WEIGHING(), pending=True))
    mode.accept_help("hint")
    if advice == "failed":
        return Hint(_plain(mode, times_asked, words.FAILED_HINT))
    marks = marks_of(advice.best.move, "hint", "target") if advice.best else Marks()
    if advice.lock:
        marks = marks_of_lock(advice.lock)
    return Hint(Prompt(hint_sentence(advice, label), marks), lost=bool(advice.lock))


def _plain(mode: DealMode, times_asked: int, form: Message | None = None) -> Prompt:
    """Another move each time, with no search."""
    history = mode.game.history
    moves = plain_hints(history.rules, history.view, history.earlier_views())
    return _telling(mode, moves[(times_asked - 1) % len(moves)], form) if moves else Prompt()


def _telling(mode: DealMode, move: Move, form: Message | None) -> Prompt:
    rules, view = mode.game.rules, mode.game.history.view
    under = move.card and view.any_layout().beneath(move.card)
    note = words.hint(purpose(rules, view, move), move.card, under)
    return Prompt(form(hint=note) if form else note, marks_of(move, "hint", "target"))
