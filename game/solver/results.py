"""What the solver is asked and what it answers. Light enough for the window to import."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.rules.cards import Card
from game.rules.position import Move

Verdict = Literal["winnable", "unwinnable", "unknown"]
Grade = Literal["easy", "medium", "hard", "expert"]
Stop = Literal["time", "positions", "cancelled"]
Why = Literal["partner", "home", "covered"]
Ground = Literal[
    "home", "harmless", "trap", "covers", "fills", "turns", "early", "prepares", "idle", "blocks"
]
Mark = Literal["forced", "only", "safe", "guess", "unlucky", "mistake", "lost", "open"]
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard", "expert")
COMMON_GRADES = GRADES[:3]
"""Every game has these. Only Russian has Expert."""
_MOST_BURIED_SHOWN = 3


class Limit(NamedTuple):
    """When to give up. With `positions` alone, the answer is the same on every machine."""

    seconds: float | None = None
    positions: int | None = None
    cancelled: Callable[[], bool] | None = None


class Solution(NamedTuple):
    """`moves` is every move to the win, if winnable. `stop` is what left the verdict unknown."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()
    positions: int = 0
    stop: Stop | None = None


class Wait(NamedTuple):
    """`card` never moves, for want of a card that it can never reach.

    Each of `needs` pairs such a card with one above it that never moves either. The wanted card
    is a `partner` to lie on, one that must go `home` first, or `card` itself, `covered`. A partner
    that covers `card`, and never moves, is paired with itself.
    """

    card: Card
    why: Why
    needs: tuple[tuple[Card, Card], ...]


class Need(NamedTuple):
    """`card` waits for `wanted`, which `cover` holds. `wanted` may be either of the others."""

    card: Card
    wanted: Card
    cover: Card


class Explanation(NamedTuple):
    """Why a position is lost. With no lock and no `best_home`, nothing short was found.

    One pack: the shortest lock. If there is none yet, every line comes to one, and this
    is the lock that stands `after` the quickest.
    Two packs: `buried` are cards that no line uncovers, and `best_home` is the most that any line
    gets home out of `total`.
    """

    lock: tuple[Wait, ...] = ()
    buried: tuple[Card, ...] = ()
    best_home: int | None = None
    total: int = 52
    after: tuple[Move, ...] = ()

    @property
    def links(self) -> tuple[Need, ...]:
        return tuple(Need(wait.card, *need) for wait in self.lock for need in wait.needs)

    @property
    def waiting(self) -> set[Card]:
        return {wait.card for wait in self.lock}

    @property
    def wanted(self) -> set[Card]:
        return {link.wanted for link in self.links} | set(self.buried[:_MOST_BURIED_SHOWN])


class Refutation(NamedTuple):
    """How the face-up cards alone show that a move loses. It names no face-down card.

    `moves` is the line that holds out longest after it, with the moves home. At its end stands the
    `lock`. With no lock, no move is left, and `king` may be one that is still waiting for a space.
    """

    moves: tuple[Move, ...]
    lock: tuple[Wait, ...]
    king: Card | None = None

    @property
    def depth(self) -> int:
        return sum(not move.goes_home for move in self.moves)

    @property
    def locked_cards(self) -> tuple[Card, ...]:
        """Those that wait, and those that they wait for."""
        named = (card for wait in self.lock for need in wait.needs for card in (wait.card, *need))
        return tuple(dict.fromkeys(named))

    def as_text(self) -> dict[str, tuple[str, ...]]:
        return {"moves": tuple(map(str, self.moves)), "lock": tuple(map(str, self.locked_cards))}


class Proof(NamedTuple):
    """Of a deal in which every play that avoids the traps wins.

    `traps` are the cards whose move can be one, and `deepest` the most moves that refuting takes.
    `thoughtless` is the chance of winning by turning a card when possible, or else at random.
    """

    positions: int
    deepest: int
    traps: tuple[Card, ...]
    thoughtless: float


class Option(NamedTuple):
    """A legal move, and the share of winnable layouts in which it keeps the win.

    It is `safe` if it kept the win in all that were tried, and `certain` if it is proved to.
    `onto` is the card that it lands on. `ground` is what the face-up cards show of it:

    - `home`, `harmless`: it can never cost the win.
    - `trap`: it loses, as its `refutation` shows. In a game already lost, no move has a ground but
      `idle`.
    - `covers`: it puts `needed` over `other`, whose partner that is. A trap may name these too.
    - `fills`: it takes a space, which the King `other` may need, or else a face-down one.
    - `turns`: it turns a card over.
    - `blocks`: it loses a two-pack game's last deal, and no line then uncovers `other`.
    - `early`: `other` can go home first, and the card that this turns may show it to be a trap.
    - `prepares`: it can be taken back, and leads to a move of `other`. `idle`: it leads to nothing
      better. Both have the odds of the best move that cannot be taken back.
    """

    move: Move
    odds: float
    safe: bool
    onto: Card | None = None
    ground: Ground | None = None
    other: Card | None = None
    needed: Card | None = None
    refutation: Refutation | None = None
    certain: bool = False
    last_space: bool = False


class Plan(NamedTuple):
    """A line to play, with the moves home on the way, and what it opens.

    It `turns` so many face-down cards, and `empties` these columns, which count from 0.
    `uncovers` is the face-up card that its first move leaves exposed.
    """

    moves: tuple[Move, ...]
    turns: int = 0
    empties: tuple[int, ...] = ()
    uncovers: Card | None = None


class BlindAdvice(NamedTuple):
    """Every legal move, the best first. With no winnable `layouts` found, all odds are 0.

    On a `proved` deal no layout is needed: every move that is not a trap keeps the win.
    `lost` shows from the face-up cards that the game is lost already. `plan` begins with `best`.
    """

    layouts: int = 0
    options: tuple[Option, ...] = ()
    lost: Refutation | None = None
    plan: Plan | None = None
    proved: bool = False

    @property
    def best(self) -> Option | None:
        """None when no move is left, or none that leads anywhere."""
        return next((option for option in self.options if option.ground != "idle"), None)

    @property
    def sure(self) -> Option | None:
        """The best move that is proved not to lose, if any is."""
        return next((option for option in self.options if option.certain), None)

    @property
    def traps(self) -> tuple[Option, ...]:
        """One for each card, the quickest to refute first."""
        found = {o.move.card: o for o in reversed(self.options) if o.ground == "trap"}
        return tuple(
            sorted(found.values(), key=lambda o: o.refutation.depth if o.refutation else 0)
        )

    @property
    def lock(self) -> tuple[Wait, ...]:
        """The lock that stands on the table now, if any."""
        return self.lost.lock if self.lost and not self.lost.moves else ()


class Judged(NamedTuple):
    """`played` is given for a guess and for the move that lost.

    A mistake also has the `better` move and the `plan` that begins with it. `traps` are the cards
    that it was a trap to move at that turn.
    """

    move: Move
    mark: Mark
    played: Option | None = None
    better: Option | None = None
    plan: Plan | None = None
    traps: tuple[Card, ...] = ()


class Trap(NamedTuple):
    """A card whose move was refuted, first at the move numbered `turn`, from 0."""

    card: Card
    turn: int
    avoided: bool


class Reckoning(NamedTuple):
    """The traps met, each card once, and the indices of the moves proved to have lost the win."""

    traps: tuple[Trap, ...]
    losing: tuple[int, ...]


class GameReview(NamedTuple):
    """`verdict` is that of the last position, and `losing_move` the index of the move that lost.

    A game that is unwinnable with no losing move could never be won, unless `start` is unknown.
    Of a two-pack game, only the `last_deal` is reviewed. A move that was not settled is `open`.
    """

    moves: tuple[Judged, ...]
    start: Verdict
    verdict: Verdict
    won: bool
    losing_move: int | None = None
    traps: tuple[Trap, ...] = ()
    proved: bool = False
    last_deal: bool = False


class Checked(NamedTuple):
    """Of a deal that can be won. In a `proved` one, the face-up cards refute every losing move."""

    proved: bool
    grade: Grade | None
