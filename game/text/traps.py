"""The coach in words: traps, plans and chains. Only face-up cards are ever named."""

from collections.abc import Sequence

from game.rules.cards import KING
from game.rules.position import Move
from game.solver.analysis.chains import Chain, End
from game.solver.results import BlindAdvice, Option, Plan, Refutation, Trap, Wait
from game.text.message import Message, Plural, as_sentence, joined
from game.text.reasons import Namer, lock_told, wait_told

_LONGEST_LOCK, _CARDS_NAMED, _LINKS_TOLD = 90, 3, 3

_GOES_ON = Message("{card} goes on {onto}")
_GOES_HOME = Message("{card} goes home")
_TAKES_A_SPACE = Message("{card} takes a space")
_TAKES_THE_ONLY_SPACE = Message("{card} takes the only space")
_COVERS = Message("{card} covers {other}, which needs it")
_COVERS_WITH = Message("{card} covers {other} with {needed}, which {other} needs")

_AND = Message("and", "between the last two cards of a list")
# Translators: {when} is one of the next three.
_THEN = Message("Then", "in a line of play")
_AFTER = Message("After {cards},")
_AFTER_MANY = Plural("After {count} more move,", "After {count} more moves,")
_LOCKS = Message("{when} {lock}.")
_STANDS = Message("{when} nothing can move.")
_STANDS_FOR_A_KING = Message("{when} nothing can move, and {king} needed that space.")
_LOCKED = Message("This game is lost: {lock}")
_LOST = Message("This game is lost.")

_NO_TRAP = Message("No trap here: every move is safe")
_NO_TRAP_IN_SIGHT = Message("The face-up cards show no trap here")
_HOME_FIRST = Message("Send {card} home first, and see what turns up")
_TRAPS_NEAR = Plural("Careful: one card here is a trap", "Careful: {count} cards here are traps")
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
    "loop": Message("and so on, back to {card}"),
}
_NO_TRAPS_MET = Message("No trap came up.")
_TRAPS_AVOIDED = Plural(
    "You avoided {avoided} of {count} trap.", "You avoided {avoided} of {count} traps."
)


def move_told(option: Option, name: Namer = str) -> str:
    """What a move does, and if it covers a card that needs it, that."""
    move, onto = option.move, option.onto
    assert move.card
    card = name(move.card)
    if option.other and option.needed:
        told = _COVERS if option.needed == move.card else _COVERS_WITH
        return told(card=card, other=name(option.other), needed=name(option.needed))
    if onto:
        return _GOES_ON(card=card, onto=name(onto))
    if move.goes_home:
        return _GOES_HOME(card=card)
    return (_TAKES_THE_ONLY_SPACE if option.last_space else _TAKES_A_SPACE)(card=card)


def trap_told(trap: Option, name: Namer = str) -> str:
    """The move, its line, and the lock or the standstill."""
    assert trap.refutation
    ending = _ending(trap.refutation, name, took_the_space=trap.last_space)
    return joined([as_sentence(move_told(trap, name)), ending])


def lost_told(lost: Refutation, name: Namer = str) -> str:
    if lost.lock and not lost.depth:
        return _LOCKED(lock=lock_told(lost.lock, name, _LONGEST_LOCK))
    return joined([_LOST(), _ending(lost, name) if lost.depth else ""])


def whether_told(advice: BlindAdvice, name: Namer = str) -> str:
    """A hint's first step."""
    if advice.lost:
        return lost_told(advice.lost, name)
    if traps := advice.traps:
        return _TRAPS_NEAR(count=len(traps))
    if first := next((o.other for o in advice.options if o.ground == "early"), None):
        return _HOME_FIRST(card=name(first))
    return (_NO_TRAP if all(option.certain for option in advice.options) else _NO_TRAP_IN_SIGHT)()


def where_told(trap: Option, name: Namer = str) -> str:
    """A hint's second step."""
    assert trap.move.card
    takes_a_space = trap.onto is None and not trap.move.goes_home
    told = _LOOK_AT_A_KING if takes_a_space else _LOOK_AT_A_CARD if trap.needed else _LOOK_AHEAD
    return told(card=name(trap.move.card))


def plan_told(plan: Plan, name: Namer = str) -> str:
    """A hint's last step, and the better line after a trap: the move, and what it opens."""
    first = plan.moves[0]
    assert first.card
    card, across = name(first.card), _across(plan.moves, name)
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


def chain_told(chain: Chain, name: Namer = str) -> str:
    waits = (Wait(card, "partner", ((wanted, cover),)) for card, wanted, cover in chain.links)
    told = [wait_told(wait, name) for wait in waits]
    if len(told) > _LINKS_TOLD:
        return joined([joined(told[:_LINKS_TOLD], "; "), "…"], "")
    if chain.end != "loop" or len(told) > 1:
        told.append(_ENDS[chain.end](card=name(chain.last)))
    return joined(told, "; ")


def traps_told(traps: Sequence[Trap]) -> str:
    avoided = sum(trap.avoided for trap in traps)
    return _TRAPS_AVOIDED(avoided=avoided, count=len(traps)) if traps else _NO_TRAPS_MET()


def _ending(refutation: Refutation, name: Namer, took_the_space: bool = False) -> str:
    cards = _across(refutation.moves, name)
    if len(cards) > _CARDS_NAMED:
        when = _AFTER_MANY(count=len(cards))
    elif len(cards) > 1:
        when = _AFTER(cards=joined([joined(cards[:-1], ", "), _AND(), cards[-1]]))
    else:
        when = _AFTER(cards=cards[0]) if cards else _THEN()
    if refutation.lock:
        return _LOCKS(when=when, lock=lock_told(refutation.lock, name, _LONGEST_LOCK))
    if refutation.king and took_the_space:
        return _STANDS_FOR_A_KING(when=when, king=name(refutation.king))
    return _STANDS(when=when)


def _across(moves: Sequence[Move], name: Namer) -> list[str]:
    return [name(move.card) for move in moves if move.card and not move.goes_home]
