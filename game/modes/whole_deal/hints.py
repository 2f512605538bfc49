"""Hint, which sees what the player sees. Near a trap, it gives more away each time it is asked."""

from typing import NamedTuple

from game.catalogue import offers_advice
from game.modes.whole_deal.deal_mode import DealMode
from game.play.purposes import plain_hints, purpose
from game.rules.position import Move
from game.solver.results import BlindAdvice, Option
from game.text import advice as words
from game.text.cards import label
from game.text.message import Message, sentences
from game.ui.table.prompt import (
    Bar,
    Marks,
    Preview,
    Prompt,
    marks_of,
    preview_of_plan,
    preview_of_refutation,
)


class Hint(NamedTuple):
    """`lost` if it has told the player that the game is."""

    prompt: Prompt
    lost: bool = False


def give_hint(mode: DealMode, times_asked: int) -> Hint:
    """With two packs there is no blind advice, so the hint peeks if it may, and says so."""
    if offers_advice(mode.game.rules):
        return _blind(mode, times_asked)
    if mode.may_peek:
        return _peeking(mode, times_asked)
    mode.accept_help("hint")
    return Hint(_plain(mode, times_asked))


def _blind(mode: DealMode, times_asked: int) -> Hint:
    from game.text import traps  # not needed for the first frame

    mode.coach.seek_advice()
    if (advice := mode.coach.advice) is None:
        return Hint(Prompt(words.WEIGHING(), pending=True))
    mode.accept_help("hint")
    if advice == "failed":
        return Hint(_plain(mode, times_asked, words.FAILED_HINT))
    if (lost := advice.lost) and (lost.lock or lost.depth):
        return Hint(_played(traps.lost_told(lost, label), preview_of_refutation(lost)), lost=True)
    if not advice.traps:
        return Hint(_best_move(advice))
    if times_asked == 1:
        return Hint(Prompt(sentences(traps.whether_told(advice, label), words.ASK_WHERE())))
    if times_asked == 2:
        marks = Marks(cards=tuple((card, "bad") for t in advice.traps if (card := t.move.card)))
        return Hint(
            Prompt(sentences(traps.where_told(advice.traps[0], label), words.ASK_WHAT()), marks)
        )
    trap = (None, *advice.traps)[(times_asked - 3) % (len(advice.traps) + 1)]
    return Hint(_trap(trap) if trap else _best_move(advice))


def _best_move(advice: BlindAdvice) -> Prompt:
    """A plan of several moves is played out, if it is what the sentence tells of."""
    from game.text.odds import hint_sentence
    from game.text.traps import plan_told

    note, best, plan = hint_sentence(advice, label), advice.best, advice.plan
    if not (best and plan):
        return Prompt(note)
    planned, marks = plan_told(plan, label), marks_of(best.move, "hint", "target")
    if advice.traps and best.certain:
        note = sentences(planned, words.ASK_WHY())
    if planned in note and sum(not move.goes_home for move in plan.moves) > 1:
        return _played(note, preview_of_plan(plan), marks)
    return Prompt(note, marks)


def _trap(trap: Option) -> Prompt:
    from game.text.traps import trap_told

    assert trap.refutation
    preview = preview_of_refutation(trap.refutation, trap.move)
    return _played(trap_told(trap, label), preview, marks_of(trap.move, "bad", "bad"))


def _played(sentence: str, preview: Preview, marks: Marks = Marks()) -> Prompt:  # noqa: B008
    """The sentence goes on the bar, where no moving card can come under it."""
    return Prompt("", marks, Bar(sentence, ("bar_close",)), preview=preview)


def _peeking(mode: DealMode, times_asked: int) -> Hint:
    coach = mode.coach
    coach.seek_verdict()
    if (verdict := coach.verdict) is None:
        return Hint(Prompt(words.THINKING(), pending=True))
    mode.accept_help("peek")
    if move := coach.next_move:
        return Hint(_telling(mode, move, words.KNOWS_THE_PACK))
    doubt = {"failed": words.FAILED_HINT, "unknown": words.UNPROVED}.get(verdict)
    return Hint(_plain(mode, times_asked, doubt), lost=verdict == "unwinnable")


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
