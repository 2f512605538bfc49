"""Plays a prompt's preview a move at a time, and brings the cards back."""

from game.rules.cards import Card
from game.rules.position import Move, Position
from game.ui.table.animator import Animator, PlaySound
from game.ui.table.prompt import Marks, Preview, marks_of

_LEAD_IN, _AFTER_A_MOVE, _AFTER_GOING_HOME, _AT_THE_END = 0.6, 0.8, 0.3, 1.6  # in seconds
_LEAST_PACE, _PACE_WITHOUT_MOTION = 0.5, 1.4


def line_from(position: Position, preview: Preview) -> list[Move]:
    """Its moves, without those of cards that have gone home by themselves since it was made."""
    return [move for move in preview.moves if move.card and position.find(move.card)]


class Previewer:
    """`ghosts` are the cards that are away from where they really lie."""

    def __init__(self, animator: Animator, sound: PlaySound) -> None:
        self._animator, self._sound = animator, sound
        self.preview: Preview | None = None
        self._start = animator.history.position
        self._to_play: list[Move] = []
        self._wait: float | None = None
        self.ghosts: frozenset[Card] = frozenset()
        self.marks: Marks | None = None

    @property
    def playing(self) -> bool:
        """Whether time alone will change anything."""
        return self._wait is not None

    @property
    def at_the_end(self) -> bool:
        return self.preview is not None and self.marks is self.preview.marks

    def show(self, preview: Preview | None) -> None:
        """One that it has been shown already is not played again."""
        if (preview, self._animator.history.position) != (self.preview, self._start):
            self.preview, self._start = preview, self._animator.history.position
            self.replay()

    def replay(self) -> None:
        self.stop()
        if self.preview:
            self._to_play = line_from(self._start, self.preview)
            self._wait = _LEAD_IN if self._to_play else 0.0

    def stop(self) -> None:
        self._to_play, self._wait, self.ghosts, self.marks = [], None, frozenset(), None
        self._animator.imagine(None)

    def advance(self, seconds: float) -> None:
        animator = self._animator
        if self._wait is None or self.preview is None or animator.has_beats:
            return
        pace = max(_LEAST_PACE, animator.pace)
        self._wait -= seconds / (_PACE_WITHOUT_MOTION if animator.settings.reduced_motion else pace)
        if self._wait > 0:
            return
        if self._to_play:
            self._play(self._to_play.pop(0), self.preview)
        elif self.at_the_end:
            self.stop()
        else:
            self.marks, self._wait = self.preview.marks, None if self.preview.stays else _AT_THE_END

    def _play(self, move: Move, preview: Preview) -> None:
        assert move.card
        before = self._animator.position
        self.ghosts = self.ghosts.union(before.block(move.card))
        self.marks = marks_of(move, preview.tone, preview.tone)._replace(piles=())
        self._wait = _AFTER_GOING_HOME if move.goes_home else _AFTER_A_MOVE
        self._animator.imagine(before.moved(move.card, move.target))
        self._sound("lift", 1)
