"""What is said of puzzles."""

from typing import TYPE_CHECKING

from game.text.message import Message
from game.text.reasons import Namer, lock_told

if TYPE_CHECKING:  # importing it loads the search
    from game.solver.puzzles.refutation import Refutation

# Each is for a wrong move that fails at once, and then for one that fails later.
_BURIED = (
    Message("Then {card} is buried for good under {wanted}, the card it needs."),
    Message("Every way on fails. Here {card} is buried under {wanted}, the card it needs."),
)
_LOCKED = Message("Then {cycle}."), Message("Every way on fails. Here {cycle}.")
_DEAD_END = Message("Then no move is left."), Message("Every way on comes to a dead end, as here.")
_LONGEST_CYCLE = 70


def refuted(refutation: "Refutation", name: Namer = str) -> str:
    """Why a move was wrong, to stand under the position at the end of its refutation."""
    later = not all(move.goes_home for move in refutation.line)
    if not refutation.cycle:
        return _DEAD_END[later]()
    for card, wanted, cover in refutation.explanation.links:
        if wanted == cover:
            return _BURIED[later](card=name(card), wanted=name(wanted))
    return _LOCKED[later](cycle=lock_told(refutation.cycle, name, _LONGEST_CYCLE))
