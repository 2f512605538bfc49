"""Finds what a losing move did: the one card that it stranded, and the links that prove it.

A position's shortest lock often has nothing to do with the move that lost, and may have lain there
while the game could still be won. So an explanation starts from the harm that the move did.
"""

from collections import deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import accumulate, islice

from game.rules.base import Rules
from game.rules.cards import KING, Card
from game.rules.position import Move, Position
from game.rules.view import View
from game.solver.analysis.locks import shortest_lock, stuck_cards
from game.solver.analysis.odds import landing
from game.solver.analysis.traps import Lookahead
from game.solver.results import Cause, Explanation, Refutation, Wait

_MOST_POSITIONS = 100  # few enough to look through in a frame


def harms_of(rules: Rules, position: Position, move: Move) -> Iterator[Cause]:
    """Every way in which a move stands in another card's way, whether or not that matters."""
    assert move.card
    carried = position.block(move.card)
    loose = [
        card
        for cards in position.columns
        for card in cards
        if card != move.card and not _is_settled(rules, position, card)
    ]
    if move.goes_home:
        yield from (Cause("sends", c, move.card) for c in loose if rules.packs_on(c, move.card))
    elif covered := position.columns[move.target.number]:
        for card in (card for card in reversed(covered) if card in loose):
            yield from (Cause("buries", card, c) for c in carried if rules.packs_on(card, c))
        yield from (
            Cause("covers", c, covered[-1]) for c in loose if rules.packs_on(c, covered[-1])
        )
    else:
        yield from (Cause("fills", card) for card in loose if card.rank == KING)


def explain_trap(
    rules: Rules, position: Position, move: Move | None, refutation: Refutation
) -> Explanation:
    """A refutation as it is told, from the face-up cards alone. With no `move`, of the position."""
    unseen, cause = View.of(position).unseen, None
    harms = [c for c in harms_of(rules, position, move) if c.card not in unseen] if move else []
    if move and not harms and refutation.moves:
        cause, refutation = _later_burial(rules, position, move, refutation)
    line, lock = refutation.moves, refutation.lock
    why = Explanation(lock, after=line, standstill=not lock, position=position, move=move)
    if move is None:
        return why
    end = play_out(position, (move, *line))
    stuck = stuck_cards(rules, end, unseen)
    movable = {other.card for other in rules.legal_moves(position)}

    def weight(cause: Cause) -> tuple[bool, ...]:
        """The likeliest victim stays stranded, and is locked or could have moved but for this."""
        card, wanted = cause.card, cause.wanted
        in_reach = end.block(wanted) == (wanted,) if wanted else card in movable
        lasts, named = _lasts(cause, position, end), card in refutation.locked_cards
        return lasts, card in stuck, card == refutation.king, in_reach, named

    return _traced(rules, why._replace(cause=max(harms, key=weight, default=cause)), end, stuck)


def _later_burial(
    rules: Rules, start: Position, move: Move, refutation: Refutation
) -> tuple[Cause | None, Refutation]:
    """For a Russian trap that does no harm at once, a line in which it does.

    The two piles that it joins gather other cards, and so a card ends up under its partner.
    """
    after = play_out(start, (move,))
    if cause := _burial_across(rules, start, move, play_out(after, refutation.moves)):
        return cause, refutation
    lines: dict[Position, tuple[Move, ...]] = {after: ()}
    waiting = [after]
    for position in islice(waiting, _MOST_POSITIONS):
        turned = position.face_down != start.face_down
        if cause := _burial_across(rules, start, move, position):
            # A line that turns a card is refuted only by a lock, and must not look at that card.
            locked = Refutation((), shortest_lock(rules, position, View.of(start).unseen))
            rest = locked if turned else Lookahead(View.of(position)).refutation() or locked
            return cause, rest._replace(moves=(*lines[position], *rest.moves))
        steps = rules.home_moves(position)[:1] or rules.legal_moves(position)
        for step in () if turned else steps:
            if (later := play_out(position, (step,))) not in lines:
                lines[later] = (*lines[position], step)
                waiting.append(later)
    return None, refutation


def _burial_across(rules: Rules, start: Position, move: Move, later: Position) -> Cause | None:
    """A face-up card that lies under its partner, with the card that was moved between them."""
    if not (move.card and (place := later.find(move.card))):
        return None
    below, above = later.columns[place[0]][: place[1]], later.block(move.card)
    loose = (c for c in below if start.is_face_up(c) and not _is_settled(rules, later, c))
    pairs = ((card, other) for card in loose for other in above if rules.packs_on(card, other))
    return min((_belated(start, *pair) for pair in pairs), default=None)


def _belated(start: Position, card: Card, partner: Card) -> Cause:
    return Cause("keeps" if partner in start.block(card) else "dooms", card, partner)


def explain_by_the_win(
    rules: Rules, position: Position, move: Move, win: Sequence[Move]
) -> Explanation | None:
    """With every card known: the first move of the `win` that the losing move makes impossible."""
    end = lost = play_out(position, (move,))
    for step, before in zip(win, accumulate(win, rules.apply, initial=position), strict=False):
        assert step.card
        onto = landing(before, step)
        if not lost.find(step.card) or (step.card == move.card and not step.goes_home):
            continue
        options = (m for m in rules.legal_moves(lost) if m.card == step.card)
        alike = (m for m in options if (m.goes_home, landing(lost, m)) == (step.goes_home, onto))
        if same := next(alike, None):
            lost = rules.apply(lost, same)
            continue
        direct = (c for c in harms_of(rules, position, move) if c[1:] == (step.card, onto))
        cause = None if step.goes_home else next(direct, None)
        if onto and not cause and onto in lost.block(step.card):
            cause = _belated(position, step.card, onto)
        why = Explanation(position=position, move=move, cause=cause)
        return cause and _traced(rules, why, end, stuck_cards(rules, end, ()))
    return None


def play_out(position: Position, moves: Sequence[Move]) -> Position:
    for move in moves:
        assert move.card
        position = position.moved(move.card, move.target)
    return position


def _is_settled(rules: Rules, position: Position, card: Card) -> bool:
    """Whether a card has no need to move before it goes home."""
    if card.rank == KING:
        return position.beneath(card) is None
    return position.is_face_up(card) and rules.rests_on_partner(position, card)


def _lasts(cause: Cause, start: Position, end: Position) -> bool:
    """Whether the card is as badly off at the end of the line as it was just after the move."""
    unmoved = end.find(cause.card) and end.beneath(cause.card) == start.beneath(cause.card)
    return bool(unmoved) and (cause.harm != "buries" or cause.wanted in end.block(cause.card))


def _traced(
    rules: Rules, why: Explanation, end: Position, stuck: Mapping[Card, Wait]
) -> Explanation:
    """If the stranded card is locked, its own links take the place of the shortest lock's."""
    cause = why.cause
    if not cause or cause.card not in stuck:
        return why
    between: list[Card] = []
    if cause.wanted and cause.wanted in end.block(cause.card):
        between = _diggers(rules, end, cause.card, cause.wanted)
    if between and all(card in stuck for card in between):
        links = _links(rules, end, stuck, between, (cause.card,))
        return why._replace(lock=links, between=tuple(between), standstill=False)
    return why._replace(lock=_links(rules, end, stuck, [cause.card], ()), standstill=False)


def _diggers(rules: Rules, position: Position, card: Card, partner: Card) -> list[Card]:
    """The cards above a buried one, any of which would carry its partner away if it moved."""
    above = position.block(card)[1:]
    return [c for c in above[: above.index(partner) + 1] if not _is_settled(rules, position, c)]


def _links(
    rules: Rules,
    position: Position,
    stuck: Mapping[Card, Wait],
    firsts: Sequence[Card],
    told: Collection[Card],
) -> tuple[Wait, ...]:
    """The shortest chain of waits from one of `firsts` back to a card that has come up already."""
    paths, reached = deque[tuple[Card, ...]]((card,) for card in firsts), set(firsts)
    path = paths[0]
    while paths:
        path = paths.popleft()
        card, wait = path[-1], stuck[path[-1]]
        for wanted, cover in wait.needs:
            buried = cover == wanted and wanted in position.block(card)[1:]
            for holder in _diggers(rules, position, card, wanted) if buried else [cover]:
                if holder in path or holder in told or holder in firsts:
                    return tuple(stuck[each] for each in path)
                if holder in stuck and holder not in reached:
                    reached.add(holder)
                    paths.append((*path, holder))
    return tuple(stuck[each] for each in path)
