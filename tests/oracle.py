"""A plain exhaustive search for the one-pack games, sharing no code with the solver.

It is the oracle for the solver's pruning, and the baseline for its speed.
"""

from typing import NamedTuple


class TooLargeError(Exception):
    pass


class State(NamedTuple):
    columns: tuple
    face_down: tuple
    home: tuple


def state_of(position):
    heights = {pile[0].suit: len(pile) for pile in position.foundations if pile}
    columns = tuple(
        tuple((card.rank, "SHDC".index(card.suit)) for card in cards) for cards in position.columns
    )
    return State(columns, position.face_down, tuple(heights.get(suit, 0) for suit in "SHDC"))


def _moved(state, source, depth, target):
    columns, face_down, home = map(list, state)
    block = columns[source][depth:]
    columns[source] = columns[source][:depth]
    face_down[source] = min(face_down[source], max(0, depth - 1))
    if target is None:
        home[block[0][1]] += 1
    else:
        columns[target] += block
    return State(tuple(columns), tuple(face_down), tuple(home))


def successors(state, game, home_first):
    for source, cards in enumerate(state.columns):
        if cards and state.home[cards[-1][1]] == cards[-1][0] - 1:
            yield _moved(state, source, len(cards) - 1, None)
            if home_first:
                return
    takers = {}
    for target, cards in enumerate(state.columns):
        rank, suit = cards[-1] if cards else (14, None)
        fitting = (suit,) if game == "russian" else (0, 3) if suit in (1, 2) else (1, 2)
        for other in fitting if cards else range(4):
            takers.setdefault((rank - 1, other), []).append(target)
    for source, cards in enumerate(state.columns):
        for depth in range(state.face_down[source], len(cards)):
            for target in takers.get(cards[depth], ()):
                if target != source and (depth or state.columns[target]):
                    yield _moved(state, source, depth, target)


def reachable(position, game, home_first=False, most=10**7):
    """Every state that play can reach, depth first."""
    waiting = [state_of(position)]
    seen = set(waiting)
    while waiting:
        state = waiting.pop()
        yield state
        for later in reversed(list(successors(state, game, home_first))):
            if later not in seen:
                seen.add(later)
                waiting.append(later)
        if len(seen) > most:
            raise TooLargeError


def is_winnable(position, game, home_first=False, most=10**7):
    return any(not any(state.columns) for state in reachable(position, game, home_first, most))
