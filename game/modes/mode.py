"""The state of one way to play. It knows no screen."""

from typing import TYPE_CHECKING

from game.play.events import Movement
from game.play.game import Game, ModeKey
from game.play.player import Player
from game.play.record import NO_INITIALS, Signed
from game.play.session import Session
from game.play.settings import Settings

if TYPE_CHECKING:
    from game.notation.challenges import Challenge


class NoSuchPartError(LookupError):
    """A mode cannot open the part that it was asked for, such as a level that is still locked."""


class Mode:
    """One way to play, with its round and its clock.

    Whatever happens is put in `events`, for its view to take.
    """

    def __init__(self, player: Player, key: ModeKey) -> None:
        self.player, self.key = player, key
        self.events: list[object] = []
        self.session = Session(self._hear, self._automatic)

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def settings(self) -> Settings:
        return self.player.settings

    @property
    def is_over(self) -> bool:
        return self.game.position.won

    @property
    def takes_moves(self) -> bool:
        return True

    @property
    def dolls(self) -> int | None:
        """How many of the three dolls are left, or None if it is not played for dolls."""
        return None

    @property
    def board_line(self) -> Signed | None:
        """The score, still unsigned, of a round that is over and deserves a place on a board."""
        return None

    @property
    def race_key(self) -> str:
        """The key under which a rival is stored, for as long as this game or round lasts."""
        return self.game.key

    @property
    def clock(self) -> float:
        """The seconds played, which a rival's ghost keeps to."""
        return self.game.seconds

    def challenge(self) -> "Challenge | None":
        """The game or round so far, if it is one that can be raced."""
        return None

    def own_best(self) -> "Challenge | None":
        """The player's best result of this kind, to race against."""
        return None

    def touch(self) -> None:
        """The player has touched the table, or pressed a key on it."""

    def advance(self, seconds: float, settled: bool) -> None:
        """Time passes only while the table is in view. It is `settled` if no card is in the air."""

    def update(self) -> None:
        """Take up the solver's answers and any change of settings."""

    def save(self) -> None:
        """Store whatever is not stored as it happens."""

    def close(self) -> None:
        self.save()

    def _hear(self, event: Movement) -> None:
        self.events.append(event)

    def _automatic(self) -> Settings | None:
        """The settings that decide which moves make themselves. With None, none does."""
        return self.settings


def unsigned(score: int, helped: bool = False) -> Signed:
    return Signed(NO_INITIALS, score, helped)
