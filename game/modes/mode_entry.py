"""What the registry holds for each mode."""

import datetime
from abc import abstractmethod
from typing import TYPE_CHECKING, Any, NamedTuple

from game.notation.transcript import Transcript
from game.play.game import Game
from game.rules.base import Rules
from game.ui.toolkit.context import Context, ModeListing

if TYPE_CHECKING:
    from game.modes.mode_view import ModeView
    from game.notation.challenges import Challenge


class Start(NamedTuple):
    """What to open in a mode. With none of these, it goes on where it was left."""

    part: str = ""
    game: Game | None = None  # A stored game of that part.
    transcript: Transcript | None = None  # Only the main mode is given this, or the next two.
    rules: Rules | None = None  # It asks for the latest game of this rule set.
    new: bool = False  # It asks for a new deal.


class ModeEntry(ModeListing):
    """A mode as the registry knows it: how it is listed, and how it opens."""

    needs: tuple[str, ...] = ()  # The rule sets that it cannot do without.
    is_a_series = False  # After one part, a launch opens its next and not the main mode.

    @abstractmethod
    def open(self, context: Context, start: Start) -> "ModeView[Any]":
        """The mode's view. A part that it does not have raises NoSuchPartError."""

    def usual_part(self, today: datetime.date) -> str:
        """The part that is meant when none is named."""
        return ""

    def claims(self, transcript: Transcript, today: datetime.date) -> str | None:
        """The part that this deal is, if it is one of the mode's own."""
        return None

    def accepts(self, challenge: "Challenge", today: datetime.date) -> bool:
        """Whether a challenge that names this mode is played in its `part`, not as a plain deal."""
        return False

    def facts(self, part: str) -> dict[str, object]:
        """What `games --json` says of a part."""
        return {}
