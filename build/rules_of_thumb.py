"""Ways to guess a puzzle's first move without following it, such as "move the biggest pile".

Each measure of a move gives two rules: take the move with the most of it, and with the least.
"""

from itertools import pairwise

from puzzle_finder import Board, Shift

from game.rules.cards import KING


def measures(board: Board, move: Shift) -> dict[str, int]:
    """What can be said of a move at a glance, or after playing it and no more."""
    source, target = board.columns[move.source], board.columns[move.target]
    depth, after = source.index(move.card), board.after(move)
    pile, others = source[depth:], [other for other in board.moves() if other != move]
    rest = source[board.hidden[move.source] : depth]
    covered = target[board.hidden[move.target] :]
    head = source[board.hidden[move.source]]
    found = {
        "rank": move.card % KING,
        "suit": move.card // KING,
        "red": move.card // KING in (1, 2),
        "cards of its suit at home": board.home[move.card // KING],
        "is a King": _is_king(move.card),
        "source's place": move.source,
        "target's place": move.target,
        "distance": abs(move.source - move.target),
        "goes right": move.target > move.source,
        "cards beneath": depth,
        "source's length": len(source),
        "target's length": len(target),
        "target's length after": len(target) + len(pile),
        "source is longer by": len(source) - len(target),
        "a King heads the source": _is_king(head),
        "a King heads the target": any(map(_is_king, covered[:1])),
        "rank of the source's head": head % KING,
        "source's face-down cards": board.hidden[move.source],
        "target's face-down cards": board.hidden[move.target],
        "turns a card": depth == board.hidden[move.source] > 0,
        "empties a column": not depth,
        "uncovers its own suit": any(card // KING == move.card // KING for card in rest[-1:]),
        "sends cards home": sum(after.home),
        "moves left after": len(after.moves()),
        "spaces after": after.columns.count([]),
        "buries a card": sum(card + 1 in pile and not _is_king(card) for card in covered),
        "frees a card": sum(card + 1 in pile and not _is_king(card) for card in rest),
        "covers another move": sum(other.source == move.target for other in others),
        "carries another move": sum(other.card in pile for other in others),
        "is half of a swap": any((o.target, o.source) == move[1:] for o in others),
        "leaves a target": any(other.target == move.source for other in others),
    }
    for name, cards in ("pile", pile), ("rest", rest), ("covered", covered):
        found |= {f"{name}: {key}": value for key, value in _of_cards(cards, move, board).items()}
    return found


def _of_cards(cards: list[int], move: Shift, board: Board) -> dict[str, int]:
    ranks = [card % KING for card in cards] or [KING]
    from_home = [card % KING - board.home[card // KING] for card in cards] or [KING]
    return {
        "size": len(cards),
        "first rank": ranks[0],
        "last rank": ranks[-1],
        "lowest rank": min(ranks),
        "highest rank": max(ranks),
        "mean rank": 100 * sum(ranks) // len(ranks),
        "suits": len({card // KING for card in cards}),
        "of its suit": sum(card // KING == move.card // KING for card in cards),
        "Kings": sum(map(_is_king, cards)),
        "next for home": from_home.count(0),
        "nearest to home": min(from_home),
        "last is near home": from_home[-1],
        "in order": sum(lower == upper - 1 for upper, lower in pairwise(cards)),
        "out of order": sum(lower != upper - 1 for upper, lower in pairwise(cards)),
    }


def _is_king(card: int) -> bool:
    return card % KING == KING - 1


def hits(board: Board, right: int) -> dict[str, float]:
    """Each rule's chance of taking the move in that place. Of moves that tie, it takes any."""
    found, measured = {}, [measures(board, move) for move in board.moves()]
    for name, value in measured[right].items():
        values = [each[name] for each in measured]
        for way, best in ("most", max(values)), ("least", min(values)):
            found[f"{way} {name}"] = (value == best) / values.count(best)
    return found
