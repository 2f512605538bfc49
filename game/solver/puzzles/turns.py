"""Play as a puzzle has it: the player moves between columns, and cards go home by themselves."""

from game.rules.position import Move, Position
from game.rules.russian import RUSSIAN

Line = tuple[Move, ...]


def settled(position: Position) -> tuple[Line, Position]:
    """The moves home that make themselves, and where they lead."""
    line = []
    while moves := RUSSIAN.home_moves(position):
        move = moves[0]
        assert move.card
        line.append(move)
        position = position.moved(move.card, move.target)
    return tuple(line), position


def choices(position: Position) -> list[Move]:
    """One move for each card that can move, in an order that is not that of the columns."""
    firsts = {move.card: move for move in reversed(RUSSIAN.legal_moves(position)) if move.card}
    return [firsts[card] for card in sorted(firsts)]


def turn(position: Position, move: Move) -> tuple[Line, Position]:
    """A legal move with those that follow by themselves, and where they lead."""
    assert move.card
    following, position = settled(position.moved(move.card, move.target))
    return (move, *following), position


def followed(position: Position, path: str) -> tuple[Line, Position]:
    """Every move along a path, in which each digit is a place among the `choices`."""
    line, position = settled(position)
    for digit in path:
        moves, position = turn(position, choices(position)[int(digit)])
        line += moves
    return line, position
