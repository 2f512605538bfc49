"""What the solver is asked and what it answers. Light enough for the window to import."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.rules.cards import Card
from game.rules.position import Move, Position

Verdict = Literal["winnable", "unwinnable", "unknown"]
Grade = Literal["easy", "medium", "hard", "expert"]
Stop = Literal["time", "positions", "cancelled"]
Why = Literal["partner", "home", "covered"]
Harm = Literal["buries", "dooms", "keeps", "covers", "sends", "fills"]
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
    """The outcome of a search with every card known."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()  # Every move to the win, if there is one.
    positions: int = 0
    stop: Stop | None = None  # What left the verdict unknown.


class Wait(NamedTuple):
    """One link of a lock: `card` never moves, for want of a card that it can never reach.

    Each of `needs` pairs such a card with one above it that never moves either. The wanted card
    is a `partner` to lie on, one that must go `home` first, or `card` itself, `covered`. A partner
    that covers `card`, and never moves, is paired with itself.
    """

    card: Card
    why: Why
    needs: tuple[tuple[Card, Card], ...]


class Cause(NamedTuple):
    """The harm that a move does to one `card`.

    - `buries`: it puts the card's partner, `wanted`, above it in its own column.
    - `dooms`: it leads to that a few moves later.
    - `keeps`: the card lay under its partner already, and now loses its way out.
    - `covers`: it lands on `wanted`, where the card could have gone.
    - `sends`: it sends `wanted` home, where nothing can be put on it.
    - `fills`: it takes the space that the card, a King, needs.
    """

    harm: Harm
    card: Card
    wanted: Card | None = None


class Explanation(NamedTuple):
    """Why a game is lost. With none of its fields filled, nothing short was found."""

    lock: tuple[Wait, ...] = ()  # One pack: the cards that wait on each other, link by link.
    buried: tuple[Card, ...] = ()  # Two packs: the cards that no line uncovers.
    best_home: int | None = None  # Two packs: the most cards that any line gets home.
    total: int = 52
    after: tuple[Move, ...] = ()  # The line that leads to the lock, or to the standstill.
    standstill: bool = False
    position: Position | None = None  # Where `move` was made, or else where the line begins.
    move: Move | None = None  # The move that lost, if one did and it is known.
    turn: int | None = None  # That move's place in the game, from 0.
    cause: Cause | None = None
    between: tuple[Card, ...] = ()  # The cards that could dig a buried one out, if they could move.

    @property
    def wanted(self) -> tuple[Card, ...]:
        return self.buried[:_MOST_BURIED_SHOWN]

    @property
    def moves_across(self) -> int:
        return sum(not move.goes_home for move in self.after)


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
    """The figures of a deal in which every play that avoids the traps wins."""

    positions: int  # how many can come up in those plays
    deepest: int  # the most moves that refuting a trap takes
    traps: tuple[Card, ...]  # the cards whose move can be a trap
    thoughtless: float  # the chance of winning by turning a card when possible, or else at random
    decisions: int  # the fewest in any win
    planner: float  # the chance of winning by always taking a shortest line to a turned card
    grade: Grade | None


class Option(NamedTuple):
    """A legal move, and the share of winnable layouts in which it keeps the win.

    It is `safe` if it kept the win in all that were tried, and `certain` if it is proved to.
    `onto` is the card that it lands on. `ground` is what the face-up cards show of it:

    - `home`, `harmless`: it can never cost the win.
    - `trap`: it loses, as its `refutation` shows and `why` tells. In a game already lost, no move
      has a ground but `idle`.
    - `covers`: it puts `needed` over `other`, whose partner that is.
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
    why: Explanation | None = None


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
    lost: Explanation | None = None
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


class Judged(NamedTuple):
    """One move of a reviewed game, with its mark."""

    move: Move
    mark: Mark
    played: Option | None = None  # The advice on it, for a guess and for the move that lost.
    better: Option | None = None  # For a mistake, the move to have made.
    plan: Plan | None = None  # The line that begins with `better`.
    why: Explanation | None = None  # For the move that lost, what it did.


class Trap(NamedTuple):
    """A card whose move was refuted, first at the move numbered `turn`, from 0."""

    card: Card
    turn: int
    avoided: bool


class GameReview(NamedTuple):
    """A game with each of its moves judged. A move that was not settled is marked `open`.

    A game that is unwinnable with no losing move could never be won, unless `start` is unknown.
    """

    moves: tuple[Judged, ...]
    start: Verdict
    verdict: Verdict  # That of the last position.
    won: bool
    losing_move: int | None = None  # An index into `moves`.
    traps: tuple[Trap, ...] = ()
    proved: bool = False
    last_deal: bool = False  # Of a two-pack game, only the last deal is reviewed.


class Checked(NamedTuple):
    """What is known of a deal that can be won."""

    proved: bool  # Whether the face-up cards refute every losing move.
    grade: Grade | None
