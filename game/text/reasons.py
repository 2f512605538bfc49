"""Why a position is lost, in a sentence."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from game.rules.cards import Card
from game.solver.results import Explanation, Wait
from game.text.message import Message, Plural, as_sentence, joined

Namer = Callable[[Card], str]
_LONGEST_TELLING = 125
_CARDS_NAMED = 3

_ALL_WAIT = Message("Every line of play ends with cards that wait on each other.")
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
# Translators: {lock} is one or more of the clauses that follow, with semicolons between them.
_AFTER_ONE = Message("Every line locks. Once {card} moves, {lock}.")
_AFTER_TWO = Message("Every line locks. Once {first} and {card} move, {lock}.")
_AFTER_MANY = Plural(
    "Every line locks. {count} move on, once {card} has moved, {lock}.",
    "Every line locks. {count} moves on, once {card} has moved, {lock}.",
)
_AND_SO_ON = Message("and so on, back to {card}")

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


def reason(explanation: Explanation, name: Namer = str) -> str:
    if explanation.after:
        return _after(explanation, name)
    if explanation.lock:
        return as_sentence(lock_told(explanation.lock, name))
    if explanation.best_home is None:
        return _ALL_WAIT()
    best = {"home": explanation.best_home, "total": explanation.total}
    if not explanation.buried:
        return _NOT_EVERY_CARD(**best)
    names = list(dict.fromkeys(map(name, explanation.buried)))[:_CARDS_NAMED]
    if others := len(explanation.buried) - len(names):
        return _NEVER_MANY(cards=joined(names, ", "), count=others, **best)
    told = _NEVER_SOME if len(names) > 1 else _NEVER_ONE
    return told(cards=joined(names[:-1], ", "), card=names[-1], **best)


def lock_told(lock: Sequence[Wait], name: Namer, longest: int = _LONGEST_TELLING) -> str:
    told = [wait_told(wait, name) for wait in lock]
    while len(told) > 1 and len("; ".join(told)) > longest:
        told.pop()
    if len(told) < len(lock):
        told.append(_AND_SO_ON(card=name(lock[0].card)))
    return joined(told, "; ")


def _after(explanation: Explanation, name: Namer) -> str:
    cards = [name(move.card) for move in explanation.after if move.card]
    sentence = {1: _AFTER_ONE, 2: _AFTER_TWO}.get(len(cards), _AFTER_MANY)
    told = partial(sentence, first=cards[0], card=cards[-1], count=len(cards))
    room = _LONGEST_TELLING - len(told(lock="").rstrip(" ."))
    return told(lock=lock_told(explanation.lock, name, room))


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
