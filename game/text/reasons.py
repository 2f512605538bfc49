"""Why a game is lost: one short sentence, and then each link of the longer story."""

from collections.abc import Callable, Sequence
from typing import Literal

from game.rules.cards import Card
from game.solver.results import Cause, Explanation, Harm, Wait
from game.text.message import Message, Plural, Wording, as_sentence, joined

Namer = Callable[[Card], str]
_CARDS_NAMED, _RING_NAMED = 3, 4

# Translators: no sentence made of these may pass 20 words. "That" is the move just shown.
_HARMS: dict[Harm, Message] = {
    "buries": Message("that buries {card} under the {wanted} it needs"),
    "dooms": Message("that will bury {card} under the {wanted} it needs"),
    "keeps": Message("that leaves {card} no way out from under the {wanted} it needs"),
    "covers": Message("that covers the {wanted} that {card} needs"),
    "sends": Message("that sends home the {wanted} that {card} needs"),
    "fills": Message("that takes the space that {card} needs"),
}
_FACE_DOWN = Message("{card} (face down)")
_STRANDS = Message("after that, {card} can never move")
_RUNS_OUT = Message("after that, the moves run out")
_NOTHING_WINS = Message("after that, no line of play wins")
# Translators: {why} is one of the clauses above.
_LOST_BY = Message("Move {number} ({card}) lost the game: {why}.")

_RING = Message("{cards} and {card} wait on each other")
_LONG_RING = Plural("{count} card waits on itself", "{count} cards wait on each other in a ring")
_NO_MOVE = Message("no move is left")
_ALL_RUN_OUT = Message("every line of play runs out of moves")
_ALL_LOCK = Message("every line of play ends with cards that wait on each other")
# Translators: {why} is one of the five clauses above, or one about what a card needs.
_LOST = Message("This game is lost: {why}.")
_IN_THE_QUICKEST = "Every line locks; in the quickest, {why}."  # Commands speak only English.

_NOT_EVERY_CARD = Message(
    "No line of play frees every card; the best gets {home} of {total} cards home."
)
_NEVER_ONE = Message("No line of play uncovers {card}; the best gets {home} of {total} cards home.")
_NEVER_SOME = Message(
    "No line of play uncovers {cards} or {card}; the best gets {home} of {total} cards home."
)
_NEVER_MANY = Plural(
    "No line of play uncovers {cards} or {count} other; "
    "the best gets {home} of {total} cards home.",
    "No line of play uncovers {cards} or {count} others; "
    "the best gets {home} of {total} cards home.",
)

# Where a wanted card lies: over the card that waits, under that card, or under another.
_Lie = Literal["over", "it", "other"]
_COVERED = Message("{card} lies under {cover}")
_FOR_HOME: dict[_Lie, Message] = {
    "over": Message("{card} can only go home, after {wanted}, which covers it"),
    "it": Message("{card} can only go home, after {wanted}, which lies under it"),
    "other": Message("{card} can only go home, after {wanted}, which lies under {cover}"),
}
_FOR_PARTNERS: dict[tuple[_Lie, ...], Message] = {
    ("over",): Message("{card} needs {wanted}, which covers it"),
    ("it",): Message("{card} needs {wanted}, which lies under it"),
    ("other",): Message("{card} needs {wanted}, which lies under {cover}"),
    ("over", "over"): Message(
        "{card} needs {wanted}, which covers it, or {second}, which covers it"
    ),
    ("over", "it"): Message(
        "{card} needs {wanted}, which covers it, or {second}, which lies under it"
    ),
    ("over", "other"): Message(
        "{card} needs {wanted}, which covers it, or {second}, which lies under {its_cover}"
    ),
    ("it", "over"): Message(
        "{card} needs {wanted}, which lies under it, or {second}, which covers it"
    ),
    ("it", "it"): Message(
        "{card} needs {wanted}, which lies under it, or {second}, which lies under it"
    ),
    ("it", "other"): Message(
        "{card} needs {wanted}, which lies under it, or {second}, which lies under {its_cover}"
    ),
    ("other", "over"): Message(
        "{card} needs {wanted}, which lies under {cover}, or {second}, which covers it"
    ),
    ("other", "it"): Message(
        "{card} needs {wanted}, which lies under {cover}, or {second}, which lies under it"
    ),
    ("other", "other"): Message(
        "{card} needs {wanted}, which lies under {cover}, or {second}, which lies under {its_cover}"
    ),
}


def reason(why: Explanation) -> str:
    """The sentence for a command, which has said already that the game cannot be won."""
    if why.move or why.best_home is not None:
        return lost_told(why)
    if why.after and why.lock:
        return _IN_THE_QUICKEST.format(why=_lock_told(why.lock, str))
    return as_sentence(_state_told(why, str))


def lost_told(why: Explanation, name: Namer = str) -> str:
    """That the game is lost, and the move that lost it if that is known."""
    if why.move and why.move.card and why.turn is not None:
        return _LOST_BY(number=why.turn + 1, card=name(why.move.card), why=cause_told(why, name))
    if why.best_home is None:
        return _LOST(why=_state_told(why, name))
    best = {"home": why.best_home, "total": why.total}
    if not why.buried:
        return _NOT_EVERY_CARD(**best)
    names = list(dict.fromkeys(map(name, why.buried)))[:_CARDS_NAMED]
    if others := len(why.buried) - len(names):
        return _NEVER_MANY(cards=joined(names, ", "), count=others, **best)
    told = _NEVER_SOME if len(names) > 1 else _NEVER_ONE
    return told(cards=joined(names[:-1], ", "), card=names[-1], **best)


def cause_told(why: Explanation, name: Namer = str) -> str:
    """What the move did, as a clause."""
    if why.cause:
        hidden = why.position and not why.position.is_face_up(why.cause.card)
        return harm_told(why.cause, name, face_down=bool(hidden))
    if why.lock and not why.moves_across:
        return _STRANDS(card=name(why.lock[0].card))
    return _RUNS_OUT() if why.standstill else _NOTHING_WINS()


def harm_told(cause: Cause, name: Namer = str, face_down: bool = False) -> str:
    card = plain = name(cause.card)
    if face_down:
        say = plain.say if isinstance(plain, Wording) else lambda _form: plain
        card = Wording.of(_FACE_DOWN(card=plain), lambda form: _FACE_DOWN(card=say(form)))
    return _HARMS[cause.harm](card=card, wanted=cause.wanted and name(cause.wanted))


def _state_told(why: Explanation, name: Namer) -> str:
    if why.standstill:
        return _ALL_RUN_OUT() if why.after else _NO_MOVE()
    return _lock_told(why.lock, name) if why.lock and not why.moves_across else _ALL_LOCK()


def _lock_told(lock: Sequence[Wait], name: Namer) -> str:
    if len(lock) == 1:
        return wait_told(lock[0], name)
    if len(lock) > _RING_NAMED:
        return _LONG_RING(count=len(lock))
    names = [name(wait.card) for wait in lock]
    return _RING(cards=joined(names[:-1], ", "), card=names[-1])


def wait_told(wait: Wait, name: Namer) -> str:
    lies: tuple[_Lie, ...] = tuple(
        "over" if cover == wanted else "it" if cover == wait.card else "other"
        for wanted, cover in wait.needs
    )
    if wait.why == "partner":
        told = _FOR_PARTNERS[lies]
    else:
        told = _FOR_HOME[lies[0]] if wait.why == "home" else _COVERED
    (wanted, cover), (second, its_cover) = (map(name, wait.needs[end]) for end in (0, -1))
    return told(
        card=name(wait.card), wanted=wanted, cover=cover, second=second, its_cover=its_cover
    )
