"""Shows cards where the game does not have them, and brings them back.

A preview plays itself, a move at a time. A story waits for the player to turn each step.
"""

from game.rules.position import Move, Position
from game.ui.table.animator import Animator, PlaySound
from game.ui.table.prompt import Marks, Preview, Step, marks_of

_LEAD_IN, _AFTER_A_MOVE, _AFTER_GOING_HOME, _AT_THE_END = 0.6, 0.8, 0.3, 1.6  # in seconds
_LEAST_PACE, _PACE_WITHOUT_MOTION = 0.5, 1.4


def line_from(position: Position, preview: Preview) -> list[Move]:
    """The moves, without those of cards that have gone home by themselves since it was made."""
    return [move for move in preview.moves if move.card and position.find(move.card)]


class Previewer:
    """The player of one table's preview or story."""

    def __init__(self, animator: Animator, sound: PlaySound) -> None:
        self._animator, self._sound = animator, sound
        self.preview: Preview | None = None
        self._start = animator.history.position
        self._to_play: list[Move] = []
        self._wait: float | None = None
        self.story: tuple[Step, ...] = ()
        self.page = 0  # The step of the story that is being told.
        self.marks: Marks | None = None

    @property
    def playing(self) -> bool:
        """Whether time alone will change anything."""
        return self._wait is not None

    @property
    def at_the_end(self) -> bool:
        return self.preview is not None and self.marks is self.preview.marks

    @property
    def imagining(self) -> bool:
        """Whether any card is away from where it really lies."""
        return self._animator.position != self._animator.history.position

    def show(self, preview: Preview | None, story: tuple[Step, ...] = ()) -> None:
        """Begins a preview or a story, unless it is showing that already."""
        shown = preview, story, self._animator.history.position
        if shown != (self.preview, self.story, self._start):
            self.preview, self.story, self._start = shown
            self.replay()

    def turn(self, steps: int = 1) -> None:
        """Go on through the story. After its last step comes the first again."""
        if self.story:
            self.page = (self.page + steps) % len(self.story)
            self.marks = self.story[self.page].marks
            self._animator.imagine(self.story[self.page].position)

    def replay(self) -> None:
        self._to_play, self._wait, self.page = [], None, 0
        if self.story:
            self.turn(0)
        else:
            self.stop()
        if self.preview:
            self._to_play = line_from(self._start, self.preview)
            self._wait = _LEAD_IN if self._to_play else 0.0

    def stop(self) -> None:
        self._to_play, self._wait, self.marks = [], None, None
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
        self.marks = marks_of(move, preview.tone, preview.tone)._replace(piles=())
        self._wait = _AFTER_GOING_HOME if move.goes_home else _AFTER_A_MOVE
        self._animator.imagine(before.moved(move.card, move.target))
        self._sound("lift", 1)
