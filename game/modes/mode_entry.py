"""What the registry holds for each mode."""

import datetime
from abc import abstractmethod
from typing import TYPE_CHECKING, Any, NamedTuple

from game.notation.challenges import Challenge
from game.notation.transcript import Transcript
from game.play.game import Game
from game.rules.base import Rules
from game.ui.toolkit.context import Context, ModeListing

if TYPE_CHECKING:
    from game.modes.mode_view import ModeView


class Start(NamedTuple):
    """What to open in a mode. With none of these, it goes on where it was left.

    `game` is a kept game of that `part`. `rules` asks for the latest game of a rule set, and
    `new` for a new deal. Only the main mode is given those two, or a `transcript`.
    """

    part: str = ""
    game: Game | None = None
    transcript: Transcript | None = None
    rules: Rules | None = None
    new: bool = False


class ModeEntry(ModeListing):
    """`needs` are the rule sets that it cannot do without."""

    needs: tuple[str, ...] = ()

    @abstractmethod
    def open(self, context: Context, start: Start) -> "ModeView[Any]":
        """It raises ValueError for a part that the mode does not have."""

    def usual_part(self, today: datetime.date) -> str:
        """The part that is meant when none is named."""
        return ""

    def claims(self, transcript: Transcript, today: datetime.date) -> str | None:
        """The part that this deal is, if it is one of the mode's own."""
        return None

    def accepts(self, challenge: Challenge, today: datetime.date) -> bool:
        """Whether a challenge that names this mode is played in its `part`, not as a plain deal."""
        return False

    def facts(self, part: str) -> dict[str, object]:
        """What `games --json` says of a part."""
        return {}
