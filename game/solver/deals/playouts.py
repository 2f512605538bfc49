"""Simple players, by whose fortunes two-pack deals are graded."""

import random
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice

from game.rules.base import Rules
from game.rules.position import Position
from game.solver.budget import Budget
from game.solver.core import two_pack
from game.solver.core.lines import played
from game.solver.core.two_pack import Columns, Due

Steps = list[tuple[int, int]]
Line = tuple[Columns, Due, Steps]
Style = Callable[[Columns, Due, random.Random], Line | None]
"""A player's next few moves and where they lead, or None when it is time to gather."""

_POSITIONS_PER_PLAYOUT, _THOUGHTLESS_GAMES = 60, 20
_MOVES_AHEAD, _MOST_LINES, _ROOM_TO_SPARE = 4, 300, 2
_GOOD_OPENING, _GAMES, _MOST_LOSSES = 28, 8, 1
_disorder = lru_cache(4096)(two_pack.disorder)


def thoughtless_share(rules: Rules, start: Position, budget: Budget) -> float:
    """The mean share of the cards that seeded play without thought gets home."""
    chance, total = random.Random(0), 0.0
    for _ in range(_THOUGHTLESS_GAMES):
        budget.spend(_POSITIONS_PER_PLAYOUT)
        total += share_home(rules, start, thoughtless, chance)
    return total / _THOUGHTLESS_GAMES


def deals_played(
    rules: Rules, position: Position, style: Style, chance: random.Random
) -> Iterator[Position]:
    """The table as each deal falls, and then as the player leaves it."""
    while True:
        while move := rules.dealing_move(position):
            position = rules.apply(position, move)
        yield position
        (columns, due), moves = two_pack.packed(position), Steps()
        while chosen := style(columns, due, chance):
            columns, due, steps = chosen
            moves += steps
        yield (position := played(rules, position, two_pack.steps_of(position, moves))[1])
        if (gather := rules.pack_move(position)) is None:
            return
        position = rules.apply(position, gather)


def share_home(rules: Rules, position: Position, style: Style, chance: random.Random) -> float:
    *_, end = deals_played(rules, position, style, chance)
    return end.home / len(end.all_cards())


def thoughtless(columns: Columns, due: Due, chance: random.Random) -> Line | None:
    """Build if possible, else move a card that is out of sequence. It all but never wins."""
    options = list(two_pack.children(columns, due))
    loose = [len(cards) > 1 and abs(cards[-1] - cards[-2]) != 1 for cards in columns]
    if not (eager := [o for o in options if o[3] < 0] or [o for o in options if loose[o[2]]]):
        return None
    columns, due, source, target = chance.choice(eager)
    return columns, due, [(source, target)]


def hasty(columns: Columns, due: Due, chance: random.Random) -> Line | None:
    """Take one of the shortest ways, of four moves at most, to a build or a tidier table."""
    now = _untidiness(columns)
    for lines in _lines_ahead(columns, due, chance):
        if better := [line for line in lines if _untidiness(line[0]) < now]:
            return chance.choice(better)
    return None


def looking_ahead(columns: Columns, due: Due, chance: random.Random) -> Line | None:
    """Take the line of four moves at most that leaves the tidiest table."""
    if columns.count(b"") >= _ROOM_TO_SPARE:
        return hasty(columns, due, chance)
    lines = [line for alike in _lines_ahead(columns, due, chance) for line in alike]
    chance.shuffle(lines)
    best = min(lines, key=lambda line: _untidiness(line[0]), default=None)
    return best if best and _untidiness(best[0]) < _untidiness(columns) else None


def _untidiness(columns: Columns) -> int:
    return sum(map(_disorder, columns))


def _lines_ahead(columns: Columns, due: Due, chance: random.Random) -> Iterator[list[Line]]:
    """The lines of one move, then of two, and so on. Nobody follows more than a few hundred."""
    seen, lines = {(tuple(sorted(columns)), due)}, [(columns, due, Steps())]
    for _ in range(_MOVES_AHEAD):
        followed, lines = chance.sample(lines, min(len(lines), _MOST_LINES)), []
        for before, then_due, steps in followed:
            for child, next_due, source, target in two_pack.children(before, then_due):
                if (key := (tuple(sorted(child)), next_due)) not in seen:
                    seen.add(key)
                    lines.append((child, next_due, [*steps, (source, target)]))
        yield lines


def is_easy(rules: Rules, start: Position, budget: Budget) -> bool:
    """Whether the first deal opens well, and a player who looks ahead then wins 7 games in 8."""
    chance = random.Random(0)
    budget.spend(_POSITIONS_PER_PLAYOUT)
    _, opened = islice(deals_played(rules, start, hasty, chance), 2)
    if opened.home < _GOOD_OPENING:
        return False

    def player(columns: Columns, due: Due, chance: random.Random) -> Line | None:
        budget.spend(_POSITIONS_PER_PLAYOUT)
        return looking_ahead(columns, due, chance)

    losses = (1 for _ in range(_GAMES) if share_home(rules, start, player, chance) < 1)
    return sum(islice(losses, _MOST_LOSSES + 1)) <= _MOST_LOSSES
