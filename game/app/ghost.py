"""A rival's ghost beside a game or a round, and the words that compare two results."""

from game.layout.geometry import Box
from game.notation.challenges import Challenge
from game.play.rivals import DEAL_STEPS
from game.text import challenges as words
from game.text import labels
from game.text.message import clock, grouped, joined
from game.ui.art import text
from game.ui.art.dolls import matryoshka
from game.ui.table.tally_panel import Badge, Summary
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.scene import Node

OWN_DOLL, RIVALS_DOLL = 0, 1
_DOLL, _LONGEST_TRACK = 24, 330  # in the small stage's pixels
_SEE_THROUGH = 0.55


def name_of(rival: Challenge) -> str:
    """A name that the typeface cannot draw is left out."""
    return words.RIVAL() if text.missing(rival.name) else rival.name or words.RIVAL()


def figure_of(result: Challenge) -> str:
    if result.unfinished:
        return words.NOT_WON(percent=min(99, 100 * len(result.steps) // DEAL_STEPS))
    return clock(result.seconds) if result.deal else grouped(result.score)


def result_of(result: Challenge) -> str:
    return words.WITH_HELP(result=figure_of(result)) if result.helped else figure_of(result)


def introduction(rival: Challenge) -> str:
    if rival.unfinished:
        return words.BEGUN_UNWON(name=name_of(rival))
    return words.BEGUN(name=name_of(rival), result=result_of(rival))


def verdict(own: Challenge, rival: Challenge) -> str:
    if own.merit == rival.merit:
        return words.TIED()
    return words.WON() if own.merit > rival.merit else words.LOST(name=name_of(rival))


class Ghost:
    """A doll that goes along a track just as the rival made progress."""

    def __init__(self, rival: Challenge) -> None:
        self.rival = rival
        self.steps = 0  # How many of the rival's it has made by now.
        self.lead = 0  # 1 if the player is ahead, and -1 if behind.

    @property
    def to_answer(self) -> Challenge | None:
        """The rival, unless that is the player's own earlier result."""
        return None if self.rival.name == words.GHOST() else self.rival

    @property
    def standing(self) -> str:
        return (words.LEVEL, words.AHEAD, words.BEHIND)[self.lead](name=name_of(self.rival))

    def follow(self, seconds: float, own_steps: int) -> None:
        self.steps = sum(step <= seconds for step in self.rival.steps) if seconds else 0
        self.lead = (own_steps > self.steps) - (own_steps < self.steps)

    def compared(self, own: Challenge, summary: Summary) -> Summary:
        sides = (words.YOU(), own), (name_of(self.rival), self.rival)
        told = (labels.CHOSEN(name=name, value=figure_of(each)) for name, each in sides)
        helped = joined((name for name, each in sides if each.helped), ", ")
        return summary._replace(
            title=verdict(own, self.rival),
            notes=tuple(Badge(each, None) for each in told),
            hint=words.HELPED(names=helped) if helped else summary.hint,
        )

    def paint(self, canvas: Canvas, field: Box, own_steps: int) -> Box:
        """Two dolls on a track along the foot of the field. It returns the room that they take."""
        px, theme = canvas.px, canvas.theme
        track = field.centred(min(field.w - px(24), px(_LONGEST_TRACK)), 0)
        track = Box(track.x, field.bottom - px(5), track.w, max(2, px(2.4)))
        canvas.nodes.append(Node("text", track, self.standing, "race"))
        canvas.plate(track, theme.panel_edge, None, 1)
        whole = max(DEAL_STEPS if self.rival.deal else 1, len(self.rival.steps), own_steps)
        ghost_x, own_x = (track.x + track.w * steps // whole for steps in (self.steps, own_steps))
        if own_steps:
            canvas.plate(track._replace(w=own_x - track.x), theme.accent, None, 1)
        racers = (RIVALS_DOLL, ghost_x + px(3), _SEE_THROUGH), (OWN_DOLL, own_x - px(3), 1)
        for chapter, x, opacity in racers:
            doll = matryoshka(chapter, px(_DOLL))
            canvas.put(doll, x - doll.width // 2, track.bottom - doll.height, opacity=opacity)
        name = name_of(self.rival)
        wide = min(px(80), text.width(name, px(6.4)) + px(6))
        left = min(max(ghost_x + px(3) - wide // 2, field.x), field.right - wide)
        label = Box(left, track.bottom - px(_DOLL + 11), wide, px(10))
        canvas.plate(label, theme.panel)
        canvas.text(name, label, 6.4, theme.ink_dim, spoken="")
        return track.union(label._replace(x=track.x))
