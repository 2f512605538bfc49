"""Hint, which sees what the player sees. Near a trap, it gives more away each time it is asked."""

from typing import NamedTuple

from game.catalogue import offers_advice
from game.modes.whole_deal.deal_mode import DealMode
from game.play.purposes import plain_hints, purpose
from game.rules.position import Move
from game.solver.results import BlindAdvice
from game.text import advice as words
from game.text.cards import label
from game.text.message import Message, sentences
from game.ui.table.prompt import Bar, Marks, Prompt, marks_of, preview_of_plan


class Hint(NamedTuple):
    """An answer to the Hint button."""

    prompt: Prompt
    lost: bool = False  # Whether it tells the player that the game is lost.


def give_hint(mode: DealMode, times_asked: int) -> Hint:
    """The answer to Hint. Two-pack has no blind advice, so there it peeks, and says so."""
    if offers_advice(mode.game.rules):
        return _blind(mode, times_asked)
    if mode.may_peek:
        return _peeking(mode, times_asked)
    mode.accept_help("hint")
    return Hint(_plain(mode, times_asked))


def why_lost(mode: DealMode) -> Prompt:
    """Show me's answer in a lost game. It offers to go back to where there was a win."""
    from game.ui.table.stories import loss_prompt  # not needed for the first frame

    coach = mode.coach
    coach.seek_explanation()
    coach.seek_way_back()
    why, way = coach.explanation(), coach.way_back
    if why is None or why == "failed" or way is None:
        text = words.SOLVER_FAILED() if why == "failed" else words.EXPLAINING()
        return Prompt(bar=Bar(text, ("bar_close",)), pending=why != "failed")
    button = "bar_close" if way == "failed" or way.cursor is None else "bar_back"
    return loss_prompt(mode.game.rules, why, (button,))


def _blind(mode: DealMode, times_asked: int) -> Hint:
    from game.text import traps  # The first frame needs neither.
    from game.ui.table.stories import loss_prompt, trap_prompt

    mode.coach.seek_advice()
    if (advice := mode.coach.advice) is None:
        return Hint(Prompt(words.WEIGHING(), pending=True))
    mode.accept_help("hint")
    if advice == "failed":
        return Hint(_plain(mode, times_asked, words.FAILED_HINT))
    rules, position = mode.game.rules, mode.game.position
    if advice.lost:
        mode.coach.seek_explanation(blind=True)
        if (why := mode.coach.explanation(blind=True)) is None:
            return Hint(Prompt(words.WEIGHING(), pending=True))
        if why != "failed":
            return Hint(loss_prompt(rules, why, ("bar_close",)), lost=True)
    if not advice.traps:
        return Hint(_best_move(advice))
    if times_asked == 1:
        return Hint(Prompt(sentences(traps.TRAPS_NEAR(count=len(advice.traps)), words.ASK_WHERE())))
    if times_asked == 2:
        marks = Marks(cards=tuple((card, "bad") for t in advice.traps if (card := t.move.card)))
        return Hint(
            Prompt(sentences(traps.where_told(advice.traps[0], label), words.ASK_WHAT()), marks)
        )
    trap = (None, *advice.traps)[(times_asked - 3) % (len(advice.traps) + 1)]
    if not (trap and trap.refutation):
        return Hint(_best_move(advice))
    return Hint(
        trap_prompt(rules, position, trap.move, trap.refutation, ("bar_close",), traps.AVOID)
    )


def _best_move(advice: BlindAdvice) -> Prompt:
    """The move to make. If the sentence tells of a plan of several moves, that is played out."""
    from game.text.odds import hint_sentence
    from game.text.traps import plan_told

    note, best, plan = hint_sentence(advice, label), advice.best, advice.plan
    if not (best and plan):
        return Prompt(note)
    planned, marks = plan_told(plan, label), marks_of(best.move, "hint", "target")
    if advice.traps and best.certain:
        note = sentences(planned, words.ASK_WHY())
    if planned in note and sum(not move.goes_home for move in plan.moves) > 1:
        return Prompt(note, marks, preview=preview_of_plan(plan))
    return Prompt(note, marks)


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
