"""A rival's ghost beside any game or round, and the result that compares the two."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from game.layout.geometry import Box
from game.modes.mode_view import ModeView
from game.notation.challenges import Challenge
from game.play.rivals import kept_challenge
from game.text import challenges as words
from game.text import labels
from game.text.message import grouped, joined
from game.text.numbers import clock
from game.ui.art import text
from game.ui.art.matryoshka import matryoshka
from game.ui.toolkit.canvas import Button, Canvas, Look
from game.ui.toolkit.commands import Action, Command, OpenChallenge, PushPage
from game.ui.toolkit.scene import Node
from game.ui.toolkit.screen import Signal

if TYPE_CHECKING:
    from game.ui.table.tally_panel import Summary

_DOLL, _LONGEST_TRACK = 24, 330  # in the small stage's pixels
_SEE_THROUGH = 0.55


def name_of(rival: Challenge) -> str:
    """A name that the typeface cannot draw is left out."""
    return words.RIVAL() if text.missing(rival.name) else rival.name or words.RIVAL()


def _figure(challenge: Challenge) -> str:
    return clock(challenge.seconds) if challenge.deal else grouped(challenge.score)


def result_of(challenge: Challenge) -> str:
    return words.WITH_HELP(result=_figure(challenge)) if challenge.helped else _figure(challenge)


class Race:
    """With no `rival`, it only offers a finished game as a challenge."""

    def __init__(self, view: ModeView[Any]) -> None:
        self._view, self._mode, self._context = view, view.mode, view.context
        self.rival: Challenge | None = None
        self._own: Challenge | None = None
        self._ghost = self._lead = 0

    def offered(self, in_a_menu: bool) -> set[Action]:
        offered = {Action.CHALLENGE} if self._own and self._mode.is_over else set()
        return offered | {Action.RACE_BEST} if in_a_menu and self._mode.own_best() else offered

    def update(self) -> None:
        self._own = self._mode.challenge()
        self.rival = self._own and kept_challenge(self._mode.player.store, self._mode.race_key)
        self.advance()

    def advance(self) -> bool:
        """It returns whether the ghost has moved."""
        if not (self.rival and self._own):
            return False
        before, now = (self._ghost, self._lead), self._mode.clock
        self._ghost = sum(step <= now for step in self.rival.steps) if now else 0
        self._lead = (len(self._own.steps) > self._ghost) - (len(self._own.steps) < self._ghost)
        if self._lead and self._lead != before[1] and not self._mode.is_over:
            self._context.display.tell(self._standing(self.rival))
        return self._ghost != before[0]

    def _standing(self, rival: Challenge) -> str:
        return (words.LEVEL, words.AHEAD, words.BEHIND)[self._lead](name=name_of(rival))

    def obey(self, command: Command) -> Sequence[Signal]:
        if command is Action.CHALLENGE and self._own:
            from game.app.challenge_page import ChallengePage  # not needed for the first frame

            return [
                PushPage(partial(ChallengePage, challenge=self._own, told=result_of(self._own)))
            ]
        best = self._mode.own_best()
        return [OpenChallenge(best, is_own=True)] if best else ()

    def added_to(self, summary: "Summary") -> "Summary":
        from game.ui.table.tally_panel import Badge

        own, rival = self._own, self.rival
        if own and Action.CHALLENGE not in self._context.withheld:
            look = Look(words.SEND_BACK if rival else words.SEND, "share", wordy=True)
            *first, last = summary.buttons
            send = Button("won_challenge", look, Action.CHALLENGE)
            summary = summary._replace(buttons=(*first, send, last))
        if not (own and rival):
            return summary
        title = words.WON if own.merit > rival.merit else words.LOST
        title = words.TIED if own.merit == rival.merit else title
        sides = (words.YOU(), own), (name_of(rival), rival)
        told = (labels.CHOSEN(name=name, value=_figure(each)) for name, each in sides)
        helped = joined((name for name, each in sides if each.helped), ", ")
        return summary._replace(
            title=title(name=name_of(rival)),
            notes=tuple(Badge(each, None) for each in told),
            hint=words.HELPED(names=helped) if helped else summary.hint,
        )

    def paint(self, canvas: Canvas) -> None:
        """Two dolls on a track along the foot of the table, where the cards may cover it."""
        if not (self.rival and self._own) or self._mode.is_over:
            return
        px, field, theme = canvas.px, self._view.table.frame.field, canvas.theme
        track = field.centred(min(field.w - px(24), px(_LONGEST_TRACK)), 0)
        track = Box(track.x, field.bottom - px(5), track.w, max(2, px(2.4)))
        canvas.nodes.append(Node("text", track, self._standing(self.rival), "race"))
        canvas.plate(track, theme.panel_edge, None, 1)
        own, whole = len(self._own.steps), max(1, len(self.rival.steps), len(self._own.steps))
        ghost_x, own_x = (track.x + track.w * steps // whole for steps in (self._ghost, own))
        if own:
            canvas.plate(track._replace(w=own_x - track.x), theme.accent, None, 1)
        for chapter, x, opacity in ((1, ghost_x + px(3), _SEE_THROUGH), (0, own_x - px(3), 1)):
            doll = matryoshka(chapter, px(_DOLL))
            canvas.put(doll, x - doll.width // 2, track.bottom - doll.height, opacity=opacity)
        label = Box(ghost_x - px(37), track.bottom - px(_DOLL + 10), px(80), px(9))
        label = label._replace(x=min(max(label.x, field.x), field.right - label.w))
        canvas.text(name_of(self.rival), label, 6.4, theme.ink_dim, spoken="")
