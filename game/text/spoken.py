"""The table in words, for a screen reader. A face-down card is never named."""

from collections.abc import Iterator, Sequence

from game.play.events import Called, Passed, Played, Undone
from game.play.moves import Moved
from game.rules.cards import Card
from game.rules.position import Cards, Move, Position
from game.rules.view import View
from game.text import labels, tally
from game.text.cards import label
from game.text.message import Message, Plural, as_sentence, joined
from game.text.table import DOLLS_LEFT

INTRODUCTION = Message(
    "Arrows choose a card, and Enter moves it. T reads the table, and L lists the moves."
)
_CALLED = Message("{card} is a trap, and is taken back.")
POSSIBLE_MOVES = Message("Possible moves")
CAN_MOVE = Message("Can move")
MARKED = Message("Marked")
NO_MOVE = Message("No card can move.")
NO_CARD = Message("Choose a card first.")
HOME_SO_FAR = Message("Cards home: {count}")
_EMPTY = Message("Empty")
_FACE_DOWN = Plural("{count} card face down", "{count} cards face down")
_FACE_UP = Plural("{count} card face up", "{count} cards face up")
_IN_THE_PACK = Plural("{count} card in the pack", "{count} cards in the pack")
# Translators: three or more cards of one suit that lie in order.
_RUN = Message("{first} down to {last}")
_UNCOVERED = Message("{card} is the last card of column {column}.")
_COVERED = Plural(
    "{card} is in column {column}, under {count} card.",
    "{card} is in column {column}, under {count} cards.",
)
_WANTED_BY = Message("{other} needs {card}.")
_WANTED_BY_HIDDEN = Message("A face-down card needs {card}.")
_NOT_WANTED = Message("No card needs {card}.")
_NEEDED_NEXT = Message("Needs {card}")

_CAN_GO_ONTO = Message("{card}, column {source}, onto {onto}, column {column}")
_CAN_GO_TO_A_SPACE = Message("{card}, column {source}, to empty column {column}")
_CAN_GO_HOME = Message("{card}, column {source}, to foundation {foundation}")
_FROM_TO = Message("From column {source} to column {column}.")
_FROM = Message("It is in column {source}.")
_MOVE_COUNT = Plural("{count} move: {moves}.", "{count} moves: {moves}.")

_WENT_ONTO = Message("{card} onto {onto}.")
_WENT_TO_A_SPACE = Message("{card} to column {column}.")
_WENT_HOME = Message("{card} home.")
_TURNED = Message("Turned over: {cards}.")
_ALSO_HOME = Message("Also home: {cards}.")
_MANY_HOME = Plural("{count} more card goes home.", "{count} more cards go home.")
_EMPTIED = Message("Column {column} is empty.")
_DEALT = Message("The cards are dealt.")
_GATHERED = Message("The cards are gathered.")
_IF_PLAYED = Message("Move by move: {moves}")
_UNDONE = Message("Back to before {card} moved.")
_UNDONE_DEALING = Message("Back to before the cards were dealt.")

_MOST_NAMED, _SHORTEST_RUN = 3, 3


def _listed(cards: Sequence[Card]) -> str:
    return joined(map(label, cards), ", ")


def face_down_count(count: int) -> str:
    return _FACE_DOWN(count=count) if count else ""


def column_size(view: View, number: int) -> str:
    if not (cards := view.face_up[number]):
        return _EMPTY()
    return joined([face_down_count(view.face_down[number]), _FACE_UP(count=len(cards))], ", ")


def column(view: View, number: int) -> str:
    """A column's cards, from its deepest to its last."""
    parts = [face_down_count(view.face_down[number]), *_runs(view.face_up[number])]
    name = labels.COLUMN(number=number + 1)
    return as_sentence(labels.CHOSEN(name=name, value=joined(parts, ", ") or _EMPTY()))


def _runs(cards: Cards) -> Iterator[str]:
    runs: list[list[Card]] = []
    for card in cards:
        if runs and runs[-1][-1][:2] == (card.rank + 1, card.suit):
            runs[-1].append(card)
        else:
            runs.append([card])
    for run in runs:
        if len(run) < _SHORTEST_RUN:
            yield from map(label, run)
        else:
            yield _RUN(first=label(run[0]), last=label(run[-1]))


def foundation(view: View, number: int) -> str:
    cards = view.foundations[number]
    name = labels.FOUNDATION(number=number + 1)
    return labels.CHOSEN(name=name, value=label(cards[-1]) if cards else _EMPTY())


def needed_next(card: Card | None) -> str:
    return _NEEDED_NEXT(card=label(card)) if card else ""


def pack(view: View) -> str:
    count = len(view.unseen) - sum(view.face_down)
    return _IN_THE_PACK(count=count) if count else ""


def table(view: View) -> str:
    columns = [column(view, number) for number in range(len(view.face_up))]
    homes = [foundation(view, number) for number, cards in enumerate(view.foundations) if cards]
    return joined(as_sentence(part) for part in (*columns, *homes, pack(view)) if part)


def _column_of(view: View, card: Card) -> int | None:
    return next((number for number, cards in enumerate(view.face_up) if card in cards), None)


def place(view: View, card: Card) -> str:
    """Where a card is, if it lies face up in a column."""
    if (number := _column_of(view, card)) is None:
        return ""
    above = len(view.face_up[number]) - view.face_up[number].index(card) - 1
    return (_COVERED if above else _UNCOVERED)(card=label(card), column=number + 1, count=above)


def wanted_by(view: View, card: Card, others: Sequence[Card]) -> str:
    seen = [other for other in others if _column_of(view, other) is not None]
    parts = [
        part
        for other in seen
        for part in (_WANTED_BY(other=label(other), card=label(card)), place(view, other))
    ]
    if len(seen) < len(others):
        parts.append(_WANTED_BY_HIDDEN(card=label(card)))
    return joined(parts) or _NOT_WANTED(card=label(card))


def possible(view: View, move: Move) -> str:
    """A move that has not been made. Nothing, unless its card lies face up."""
    if move.card is None or (source := _column_of(view, move.card)) is None:
        return ""
    number, card = move.target.number, label(move.card)
    if move.goes_home:
        return _CAN_GO_HOME(card=card, source=source + 1, foundation=number + 1)
    if others := view.face_up[number]:
        return _CAN_GO_ONTO(card=card, source=source + 1, onto=label(others[-1]), column=number + 1)
    return _CAN_GO_TO_A_SPACE(card=card, source=source + 1, column=number + 1)


def route(view: View, move: Move) -> str:
    """Where a move runs, when its card has just been named."""
    if move.card is None or (source := _column_of(view, move.card)) is None:
        return ""
    told = _FROM if move.goes_home else _FROM_TO
    return told(source=source + 1, column=move.target.number + 1)


def all_possible(view: View, moves: Sequence[Move]) -> str:
    """The list of moves. One empty column is as good as another, so only the first is given."""
    spaces = [number for number, cards in enumerate(view.face_up) if not cards]
    worth_telling = (m for m in moves if m.goes_home or m.target.number not in spaces[1:])
    told = [possible(view, move) for move in worth_telling if move.card]
    return _MOVE_COUNT(count=len(told), moves=joined(told, "; ")) if told else NO_MOVE()


def happened(event: object, dolls: int | None) -> str:
    """What is said of a mode's event. A trap's own sentence is read from the table."""
    match event:
        case Played(_, moves):
            return played(moves)
        case Undone(game) if game.history.can_redo:
            return undone(game.history.turns[game.history.cursor + 1].moves[0])
        case Passed():
            return tally.PASSED()
        case Called(move=move) if move.card:
            return joined([_CALLED(card=label(move.card)), DOLLS_LEFT(left=dolls)])
    return ""


def played(moves: Sequence[Moved]) -> str:
    """One turn: the move made, and what came of it. The rest of a win goes without saying."""
    first, end = moves[0], moves[-1].after
    if end.won:
        return _made(first.before, first.move, end)
    home = [card for moved in moves for card in moved.gone_home if card != first.move.card]
    turned = [moved.turned for moved in moves if moved.turned]
    freed = dict.fromkeys(moved.freed_column for moved in moves)
    parts = [_made(first.before, first.move, end), _TURNED(cards=_listed(turned)) if turned else ""]
    if home:
        many = len(home) > _MOST_NAMED
        parts.append(_MANY_HOME(count=len(home)) if many else _ALSO_HOME(cards=_listed(home)))
    parts += [_EMPTIED(column=n + 1) for n in freed if n is not None and not end.columns[n]]
    return joined(parts)


def previewed(position: Position, moves: Sequence[Move]) -> str:
    """A line that is only imagined, so no card that it turns is named."""
    told = []
    for move in moves:
        assert move.card
        told.append(_made(position, move, position))
        position = position.moved(move.card, move.target)
    return _IF_PLAYED(moves=joined(told)) if len(told) > 1 else ""


def _made(before: Position, move: Move, end: Position) -> str:
    card, target = move.card, move.target
    if card is None:
        gathered = _GATHERED() if end.gathers > before.gathers else ""
        return joined([gathered, as_sentence(pack(View.of(end))) if end.pack else _DEALT()])
    if move.goes_home:
        return _WENT_HOME(card=label(card))
    if others := before.columns[target.number]:
        return _WENT_ONTO(card=label(card), onto=label(others[-1]))
    return _WENT_TO_A_SPACE(card=label(card), column=target.number + 1)


def undone(move: Move) -> str:
    return _UNDONE(card=label(move.card)) if move.card else _UNDONE_DEALING()
