"""The coach in words: traps, plans and chains. Only face-up cards are ever named."""

from collections.abc import Sequence

from game.rules.cards import KING, Card
from game.solver.analysis.locks import Chain, End
from game.solver.results import Explanation, Option, Plan
from game.text.message import Message, Plural, as_sentence, joined
from game.text.reasons import Namer, cause_told

_CARDS_NAMED = 3

# Translators: {why} is a clause such as "that takes the space that {card} needs".
AVOID = Message("Avoid {card}: {why}.")
WOULD_LOSE = Message("{card} would have lost: {why}.")

# The steps that follow a trap's sentence, one at a time.
_ONLY_ONTO = Message("Then the only move is {card} onto {onto}.")
_ONLY_TO_A_SPACE = Message("Then the only move is {card} to a space.")
_ONTO = Message("Then try {card} on {onto}.")
_TO_A_SPACE = Message("Then try {card} in a space.")
STANDSTILL = Message("Now no move is left.")
OTHERS_FAIL = Message("Every other try fails too.")
_ONE_DIGS = Message("To free {card}, {other} would have to move.")
_SOME_DIG = Message("To free {card}, one of the lit cards would have to move.")
NO_SPACE_EVER = Message("No column can ever be emptied for {card}.")
RING_CLOSES = Message("So these cards wait on each other for ever.")

_GOES_HOME = Message("{card} goes home")
TRAPS_NEAR = Plural("Careful: one card here is a trap", "Careful: {count} cards here are traps")
_LOOK_AT_A_CARD = Message("Look at {card}: what would it cover?")
_LOOK_AT_A_KING = Message("Look at {card}: what else needs the space?")
_LOOK_AHEAD = Message("Look at {card}: what could move after it?")

_TURNS = Message("{card} turns a card over")
_TURN_IN_THE_END = Message("Play {cards}, then {card}, to turn a card over")
_LEADS_TO_A_TURN = Plural(
    "Start with {card}: it turns a card over in {count} move",
    "Start with {card}: it turns a card over in {count} moves",
)
_GETS_THE_SPACE_BACK = Message("{card} first empties column {column}, so you get the space back")
_EMPTIES = Message("{card} empties column {column}")
_UNCOVERS = Message("{card} uncovers {under}")

_ENDS: dict[End, Message] = {
    "moves": Message("{card} can move now"),
    "space": Message("{card} needs a space"),
    "hidden": Message("{card} needs a card that is face down"),
    "home": Message("{card} can only go home"),
    "loop": Message("That leads back to {card}"),
}
_NO_TRAPS_MET = Message("No trap came up.")
_TRAPS_AVOIDED = Plural(
    "You avoided {avoided} of {count} trap.", "You avoided {avoided} of {count} traps."
)


def trap_told(why: Explanation, name: Namer = str, lead: Message | None = None) -> str:
    """The one sentence for a trap. A `lead`, such as AVOID, also names the card that moves."""
    assert why.move and why.move.card
    cause = cause_told(why, name)
    return lead(card=name(why.move.card), why=cause) if lead else as_sentence(cause)


def step_told(card: Card, onto: Card | None, forced: bool, name: Namer) -> str:
    """One move of the line that follows a trap."""
    if onto:
        return (_ONLY_ONTO if forced else _ONTO)(card=name(card), onto=name(onto))
    return (_ONLY_TO_A_SPACE if forced else _TO_A_SPACE)(card=name(card))


def digging_told(card: Card, between: Sequence[Card], name: Namer) -> str:
    return (_SOME_DIG if between[1:] else _ONE_DIGS)(card=name(card), other=name(between[0]))


def where_told(trap: Option, name: Namer = str) -> str:
    """A hint's second step, after TRAPS_NEAR."""
    assert trap.move.card
    takes_a_space = trap.onto is None and not trap.move.goes_home
    told = _LOOK_AT_A_KING if takes_a_space else _LOOK_AT_A_CARD if trap.needed else _LOOK_AHEAD
    return told(card=name(trap.move.card))


def plan_told(plan: Plan, name: Namer = str) -> str:
    """A hint's last step, and the better line after a trap: the move, and what it opens."""
    first = plan.moves[0]
    assert first.card
    card = name(first.card)
    across = [name(move.card) for move in plan.moves if move.card and not move.goes_home]
    if first.goes_home:
        return _GOES_HOME(card=card)
    if plan.empties and first.card.rank == KING:
        return _GETS_THE_SPACE_BACK(card=card, column=plan.empties[0] + 1)
    if plan.turns and len(across) > _CARDS_NAMED:
        return _LEADS_TO_A_TURN(card=card, count=len(across))
    if plan.turns and len(across) > 1:
        return _TURN_IN_THE_END(cards=joined(across[:-1], ", "), card=across[-1])
    if plan.turns:
        return _TURNS(card=card)
    if plan.uncovers:
        return _UNCOVERS(card=card, under=name(plan.uncovers))
    return _EMPTIES(card=card, column=plan.empties[0] + 1)


def chain_end_told(chain: Chain, name: Namer = str) -> str:
    return _ENDS[chain.end](card=name(chain.last))


def traps_told(avoided: Sequence[bool]) -> str:
    return _TRAPS_AVOIDED(avoided=sum(avoided), count=len(avoided)) if avoided else _NO_TRAPS_MET()
