"""What any game or round has to do with challenges: sending its result, and racing a rival's."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from game.modes.mode_view import ModeView
from game.play.rivals import keep_challenge, kept_challenge
from game.ui.toolkit.canvas import Button, Canvas, Look
from game.ui.toolkit.commands import Action, Command, OpenChallenge, PushPage
from game.ui.toolkit.screen import Signal

# Most games have no rival, so the first frame does not load what shows one.
if TYPE_CHECKING:
    from game.app.ghost import Ghost
    from game.notation.challenges import Challenge
    from game.ui.table.tally_panel import Summary


class Race:
    """The race on one game screen. With no `rival`, it only offers the result as a challenge."""

    def __init__(self, view: ModeView[Any]) -> None:
        self._view, self._mode, self._store = view, view.mode, view.mode.player.store
        self.own: Challenge | None = None  # Made only for a race, or for a result to send.
        self._ghost: Ghost | None = None
        self._has_a_best: bool | None = None  # None until a menu asks.
        # What the rival was last read for, and what `own` was last made of.
        self._round: Hashable = None
        self._progress: Hashable = None

    @property
    def rival(self) -> "Challenge | None":
        return self._ghost.rival if self._ghost else None

    def begin(self, rival: "Challenge") -> None:
        keep_challenge(self._store, self._mode.race_key, rival)
        self._round = None

    def has_a_result(self) -> bool:
        self.update()
        return self.own is not None and self._mode.is_over

    def update(self) -> None:
        mode = self._mode
        if (in_hand := (mode.race_key, self._store.arrivals)) != self._round:
            self._round, self._progress = in_hand, None
            self._meet(kept_challenge(self._store, mode.race_key))
        if (progress := (mode.game.position, mode.is_over)) != self._progress:
            self._progress, self._has_a_best = progress, None
            self.own = mode.challenge() if self._ghost or mode.is_over else None
        self.advance()

    def _meet(self, rival: "Challenge | None") -> None:
        if rival is None:
            self._ghost = None
        elif rival != self.rival:
            from game.app.ghost import Ghost

            self._ghost = Ghost(rival)

    def advance(self) -> bool:
        """Returns whether the ghost has moved."""
        if not (self._ghost and self.own):
            return False
        ghost, steps, lead = self._ghost, self._ghost.steps, self._ghost.lead
        ghost.follow(self._mode.clock, len(self.own.steps))
        if ghost.lead and ghost.lead != lead and not self._mode.is_over:
            self._view.context.display.tell(ghost.standing)
        return ghost.steps != steps

    def offered(self, in_a_menu: bool) -> set[Action]:
        if in_a_menu and self._has_a_best is None:
            self._has_a_best = self._mode.own_best() is not None
        offered = {Action.CHALLENGE} if self.own and self._mode.is_over else set()
        return offered | {Action.RACE_BEST} if in_a_menu and self._has_a_best else offered

    def obey(self, command: Command) -> Sequence[Signal]:
        if command is Action.CHALLENGE and self.own:
            from game.app.challenge_pages import SendPage

            sent = self.own._replace(answers=self._ghost.to_answer if self._ghost else None)
            return [PushPage(partial(SendPage, challenge=sent))]
        best = self._mode.own_best()
        return [OpenChallenge(best, is_own=True)] if best else ()

    def added_to(self, summary: "Summary") -> "Summary":
        from game.text.challenges import SEND, SEND_BACK

        own, ghost = self.own, self._ghost
        if own and Action.CHALLENGE not in self._view.context.withheld:
            look = Look(SEND_BACK if ghost and ghost.to_answer else SEND, "share", wordy=True)
            *first, last = summary.buttons
            send = Button("won_challenge", look, Action.CHALLENGE)
            summary = summary._replace(buttons=(*first, send, last))
        return ghost.compared(own, summary) if own and ghost else summary

    def paint(self, canvas: Canvas, in_front: bool = False) -> None:
        """It is called before the cards are painted, and again `in_front` of them.

        A whole deal may need every pixel, so its cards cover the ghost. A puzzle's are so large
        that they would hide her for good, and she hides no index of theirs.
        """
        table = self._view.table
        if not (self._ghost and self.own) or self._mode.is_over:
            table.kept_clear = None
        elif in_front == table.animator.close_up:
            field, coach = table.frame.field, table.frame.coach
            # A puzzle always has words in the coach's box, so the track stands on that.
            if coach and in_front and coach.y > field.centre[1]:
                field = field._replace(h=min(field.h, coach.y - field.y))
            table.kept_clear = self._ghost.paint(canvas, field, len(self.own.steps))
