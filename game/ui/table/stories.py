"""Tells why a move or a game is lost: one sentence and one picture, then one link at a time."""

from collections.abc import Iterator
from functools import lru_cache

from game.rules.base import Rules
from game.rules.cards import KING, Card
from game.rules.position import Move, Position
from game.solver.analysis.causes import explain_trap, play_out
from game.solver.results import Explanation, Refutation
from game.text import traps
from game.text.cards import label
from game.text.language import Locale, current
from game.text.message import Message, as_sentence, joined
from game.text.reasons import lost_told, wait_told
from game.ui.table.prompt import Bar, Marks, Prompt, Step, Tone, marks_of_wait


def trap_prompt(
    rules: Rules,
    before: Position,
    move: Move,
    refutation: Refutation,
    buttons: tuple[str, ...] = ("bar_go_on",),
    lead: Message | None = None,
) -> Prompt:
    """The story of a trap. It takes no search, and the game need not have made the move."""
    return _trap_prompt(rules, before, move, refutation, buttons, lead, current())


@lru_cache(4)  # A screen asks again at every update.
def _trap_prompt(
    rules: Rules,
    before: Position,
    move: Move,
    refutation: Refutation,
    buttons: tuple[str, ...],
    lead: Message | None,
    _language: Locale,
) -> Prompt:
    why = explain_trap(rules, before, move, refutation)
    return _prompt(rules, why, traps.trap_told(why, label, lead), buttons)


def loss_prompt(rules: Rules, why: Explanation, buttons: tuple[str, ...]) -> Prompt:
    """The story of a lost game, from the move that lost. It reveals cards only to name one."""
    return _prompt(rules, why, lost_told(why, label), buttons)


def _prompt(rules: Rules, why: Explanation, sentence: str, buttons: tuple[str, ...]) -> Prompt:
    bar = Bar(sentence, buttons)
    if why.position is None:
        return Prompt(marks=Marks(cards=tuple((card, "target") for card in why.wanted)), bar=bar)
    first = play_out(why.position, [why.move] if why.move else [])
    line, ending = list(_line(rules, why, first)), _ending(why, play_out(first, why.after))
    story = [Step(sentence, first, _first_marks(why)), *(step for step, _ in line), *ending]
    if not all(forced for _, forced in line):
        story[-1] = story[-1]._replace(text=joined([story[-1].text, traps.OTHERS_FAIL()]))
    if len(story) == 2 and not why.move and why.lock:  # The sentence is the lock's only link.
        story = [story[1]._replace(text=sentence)]
    prompt = Prompt(bar=bar, story=tuple(story))
    return prompt._replace(revealed=not prompt.named.issubset(why.position.face_up_cards()))


def _first_marks(why: Explanation) -> Marks:
    """The stranded card is red, and what it needs is blue: its partner, or another King's place."""
    mover = why.move and not why.move.goes_home and why.move.card
    if why.cause and (wanted := why.cause.harm != "sends" and (why.cause.wanted or mover)):
        cards: tuple[tuple[Card, Tone], ...] = (why.cause.card, "bad"), (wanted, "target")
        return Marks(cards=cards, arrows=((why.cause.card, wanted),), dims=True)
    locked = [] if why.moves_across else [wait.card for wait in why.lock]
    lit = [why.cause.card] if why.cause else locked or ([mover] if mover else [])
    return Marks(cards=tuple((card, "bad") for card in lit), dims=bool(lit))


def _line(rules: Rules, why: Explanation, position: Position) -> Iterator[tuple[Step, bool]]:
    """Each move between columns, and whether it is the only one. Cards go home unannounced."""
    for move in why.after:
        assert move.card
        before, position = position, position.moved(move.card, move.target)
        if not move.goes_home:
            forced = {other.card for other in rules.legal_moves(before)} == {move.card}
            told = traps.step_told(move.card, position.beneath(move.card), forced, label)
            yield Step(told, position, Marks(blocks=((move.card, "hint"),), dims=True)), forced


def _ending(why: Explanation, end: Position) -> Iterator[Step]:
    """The standstill, or each link of the lock."""
    stranded = why.cause and why.cause.card
    red = Marks(cards=((stranded, "bad"),) if stranded and end.find(stranded) else (), dims=True)
    if why.standstill and (why.move or why.after):
        yield Step(traps.STANDSTILL(), end, red)
    if stranded and why.between:
        lit = red._replace(cards=(*red.cards, *((card, "target") for card in why.between)))
        yield Step(traps.digging_told(stranded, why.between, label), end, lit)
    for wait in why.lock:
        if wait.card == stranded and stranded.rank == KING:
            yield Step(traps.NO_SPACE_EVER(card=label(stranded)), end, red)
        yield Step(as_sentence(wait_told(wait, label)), end, marks_of_wait(wait))
    if why.lock[1:] or why.between[1:]:
        ring = dict.fromkeys([*(wait.card for wait in why.lock), *why.between, *dict(red.cards)])
        yield Step(
            traps.RING_CLOSES(), end, Marks(cards=tuple((c, "bad") for c in ring), dims=True)
        )
