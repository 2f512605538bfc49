"""Keeps the picture catching up with the game."""

from collections.abc import Callable, Iterator

from assets_src.sound_names import Sound
from game.catalogue import frame_for
from game.layout.base import Layout
from game.layout.fan import Placement, Showing, place
from game.layout.geometry import Box, Viewport
from game.play.events import Movement, Seated
from game.play.history import History
from game.play.settings import Settings
from game.rules.cards import Card
from game.rules.position import Area, Pile, Position
from game.ui.table import choreography
from game.ui.table.choreography import FLIGHT, Beat
from game.ui.table.motion import Motion

PlaySound = Callable[[Sound, int], None]
_PACE = {"slow": 1.7, "normal": 1.0, "fast": 0.55}
_HEAD_START = 1 / 120  # so that the very first frame after a move shows it


class Animator:
    """`placement` is always that of `position`, whatever is still in the air."""

    def __init__(
        self,
        history: History,
        viewport: Viewport,
        settings: Settings,
        sound: PlaySound,
        speed: float,
        layout: type[Layout] | None = None,
    ) -> None:
        self._layout = layout
        self.history, self.settings, self._sound, self._speed = history, settings, sound, speed
        self.motion, self.showing, self.now = Motion(), Showing(), 0.0
        self._beats: Iterator[Beat] | None = None
        self._next_beat, self.close_up = 0.0, False
        self._imagined: Position | None = None
        self._cues: list[tuple[float, Sound, int]] = []
        self.on_beat: Callable[[Beat, Placement], None] = lambda beat, spots: None
        self.refit(viewport)

    @property
    def position(self) -> Position:
        """The game's, unless another is being imagined."""
        return self._imagined or self.history.position

    @property
    def pace(self) -> float:
        return _PACE[self.settings.speed] / self._speed

    @property
    def busy(self) -> bool:
        return bool(self._beats or self._cues) or self.now < self.motion.ends

    @property
    def has_beats(self) -> bool:
        return self._beats is not None

    @property
    def dealing(self) -> bool:
        return self._beats is not None and bool(self.shown.pack)

    def has_landed(self, card: Card) -> bool:
        return self.motion.pose(card, self.now).box == self.placement[card].box

    def landing(self, pile: Pile) -> Box:
        """What a card moved to this pile would land on."""
        columns = self.position.columns
        if pile.area is Area.COLUMN and columns[pile.number]:
            return self.placement[columns[pile.number][-1]].box
        return self.frame.home_of(pile)

    def refit(self, viewport: Viewport) -> None:
        """Lay the table out afresh, with nothing in the air."""
        settings, rules = self.settings, self.history.rules
        self.frame = frame_for(
            rules, viewport, settings.left_handed, settings.large_index, self._layout
        )
        self.frame = self.frame._replace(text_size=settings.text_size / 100)
        if self.close_up:
            from game.layout.close_up import close_up  # A whole deal has no need of it.

            self.frame = close_up(rules, self.history.start, self.frame, settings.large_index)
        self._beats, self._cues, self.shown = None, [], self.position
        self.placement = self._placed(self.shown)
        self.motion.snap(self.placement)

    def follow(self, event: Movement, showing: Showing) -> None:
        self.showing = showing
        beats, still = choreography.beats(event), self.settings.reduced_motion
        if still or isinstance(event, Seated):
            self.refit(self.frame.viewport)
        if still:
            for _, name, rank in next((beat.sounds[:1] for beat in beats), []):
                self._sound(name, rank)
            return
        if isinstance(event, Seated) and event.fresh:
            self.shown = choreography.opening(event)
            self.motion.snap(self._placed(self.shown))
        self.placement = self._placed(self.position)
        self._beats, self._next_beat, self._cues = beats, self.now, []
        self.advance(0)

    def show(self, showing: Showing) -> None:
        if showing != self.showing:
            self.showing = showing
            self.placement = self._placed(self.position)
            if self._beats is None:
                self.settle()

    def imagine(self, position: Position | None) -> None:
        """Send the cards to a position that the game is not in, or with None, back again."""
        position = None if position == self.history.position else position
        if position != self._imagined:
            self._imagined = position
            self.placement = self._placed(self.position)
            self.settle()

    def settle(self) -> None:
        """Skip any beats still to come, and send every card straight to its place."""
        self._beats, self._cues, self.shown = None, self._cues[:1], self.position
        if self.settings.reduced_motion:
            self.motion.snap(self.placement)
        else:
            self.motion.send(self.placement, self.now - _HEAD_START, FLIGHT * self.pace, {})

    def advance(self, seconds: float) -> None:
        self.now += seconds
        self.motion.advance(seconds, self.now)
        if self._beats and self.now >= self._next_beat:
            if beat := next(self._beats, None):
                self._begin(beat)
            else:
                self._beats = None
                self.motion.send(self.placement, self.now, FLIGHT * self.pace, {})
        while self._cues and self._cues[0][0] <= self.now:
            self._sound(*self._cues.pop(0)[1:])

    def _begin(self, beat: Beat) -> None:
        pace, self.shown = self.pace, beat.position
        last = beat.position == self.history.position
        delays = {card: delay * pace for card, delay in beat.delays.items()}
        spots = self.placement if last else self._placed(beat.position)
        self.motion.send(spots, self.now - _HEAD_START, FLIGHT * pace, delays)
        cues = [(self.now + delay * pace, name, rank) for delay, name, rank in beat.sounds]
        self._cues = sorted(self._cues + cues)
        self._next_beat = self.now + beat.lasts * pace
        self.on_beat(beat, spots)

    def _placed(self, position: Position) -> Placement:
        spots = place(self.history.rules, position, self.frame, self.showing)
        if self._imagined and not self.showing.revealed:
            # A card that an imagined move uncovers stays face down.
            unseen = spots.keys() & self.history.view.unseen
            spots |= {card: spots[card]._replace(face_up=False) for card in unseen}
        return spots
