"""The cards in a box. It is told what happened, and gives what the player means to do."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

from game.layout.base import Layout
from game.layout.fan import Showing
from game.layout.frame import Frame
from game.layout.geometry import Box, Point, Viewport
from game.play.events import Movement
from game.play.history import History
from game.play.settings import Settings
from game.rules.cards import Card
from game.rules.position import Move
from game.text.language import current
from game.ui.table.aim import card_at, drop_at, pile_at
from game.ui.table.animator import Animator, PlaySound
from game.ui.table.cursor import Cursor
from game.ui.table.gesture import Gesture
from game.ui.table.intents import Attempt, BadDrop, Chosen, Intent, Lift, Refused, Tap, Touched
from game.ui.table.previewer import Previewer
from game.ui.table.prompt import Marks, Note, Prompt
from game.ui.table.rewards import Rewards
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.input import Pointer

Part = TypeVar("Part")

_REFUSAL_SECONDS, _CHAIN_SECONDS, _LINK_SECONDS = 2.5, 4.0, 2.0
_FADE_SECONDS, _FIRST_OPACITY = 0.16, 0.3  # The very first frame already shows what has come.


class PaintCache:
    """The sprites and nodes of one table's parts, each with the facts that it was made from.

    Without it a frame of play costs half as much again (tests/benchmarks/frames_beside.py).
    """

    def __init__(self) -> None:
        self._parts: dict[Hashable, tuple[object, Any]] = {}

    def part(self, name: Hashable, facts: object, make: Callable[[], Part]) -> Part:
        """The part is made afresh unless all the `facts` that it depends on are as they were."""
        last = self._parts.get(name)
        if last is None or last[0] != facts:
            last = self._parts[name] = facts, make()
        part: Part = last[1]
        return part

    def paint(
        self, canvas: Canvas, name: Hashable, facts: object, paint: Callable[[], None]
    ) -> None:
        """The same for what is painted. The canvas's own state need not be among the facts."""
        lists: tuple[list[Any], ...] = canvas.sprites, canvas.nodes, canvas.cut_short
        starts = [len(each) for each in lists]

        def painted() -> list[list[Any]]:
            paint()
            return [each[start:] for each, start in zip(lists, starts, strict=True)]

        state = canvas.theme, canvas.scale, canvas.layer, current()
        parts = self.part(name, (facts, state), painted)
        for each, start, part in zip(lists, starts, parts, strict=True):
            each[start:] = part


class _Fade:
    """The opacity of the note, which fades in when it comes and out when it goes."""

    def __init__(self) -> None:
        self._shown: Note | None = None
        self._gone: Note | None = None
        self._ends = -math.inf

    def show(self, note: Note | None, now: float, at_once: bool) -> None:
        if note != self._shown:
            self._gone, self._shown = self._shown, note
            self._ends = now if at_once else now + _FADE_SECONDS

    def moving(self, now: float) -> bool:
        return now < self._ends

    def opacity(self, note: Note, now: float) -> float:
        """Only a note that follows silence fades in. One that replaces another does not."""
        coming = note == self._shown and self._gone is None
        return 1 - (1 - _FIRST_OPACITY) * self._left(now) * coming

    def going(self, now: float) -> tuple[Note, float] | None:
        """What has just gone, with its opacity."""
        left = self._left(now)
        return (self._gone, left) if left and self._gone and self._shown is None else None

    def _left(self, now: float) -> float:
        return min(1.0, max(0.0, (self._ends - now) / _FADE_SECONDS))


class Table:
    """One game's cards on the screen. It only reads the `history`.

    Pointers are in the window's pixels, and all else is measured from the corner of the box.
    `ModeView` describes `pays`, `speed` and `layout`.
    """

    def __init__(
        self,
        history: History,
        box: Box,
        density: float,
        settings: Settings,
        sound: PlaySound,
        *,
        pays: bool = False,
        speed: float = 1.0,
        layout: type[Layout] | None = None,
    ) -> None:
        self.box, self._sound = box, sound
        self.turned = False  # It faces the top of the screen, for the player opposite.
        self.kept_clear: Box | None = None  # No floating note may cover this, such as a race.
        self.animator = Animator(
            history, Viewport(*box.size, density), settings, sound, speed, layout
        )
        self.rewards, self.cursor = Rewards(self.animator, sound, pays), Cursor(self.animator)
        self.previewer = Previewer(self.animator, sound)
        self.gesture: Gesture | None = None
        self.shaken: tuple[Card, float] | None = None  # A card that was refused, and when.
        self.chosen: list[Move] = []  # The moves of a card that waits for a second tap.
        self.note_fade, self.paint_cache = _Fade(), PaintCache()
        self._prompt = Prompt()
        self._aside: Prompt | None = None  # The table's own answer to a touch.
        self._aside_ends = 0.0
        self._chain: list[Prompt] = []  # The links of a held card that are still to be told.
        self._chained: tuple[Card, float] | None = None  # That card, and when its link came up.
        self.boxed = False  # Whether the note is in the coach's box.

    @property
    def history(self) -> History:
        return self.animator.history

    @property
    def frame(self) -> Frame:
        return self.animator.frame

    @property
    def prompt(self) -> Prompt:
        """What was given, at the step that its story has reached.

        The table's own answer to a touch takes the place of its note.
        """
        given, aside, story = self._prompt, self._aside, self.previewer.story
        if given.bar and story:
            given = given._replace(bar=given.bar._replace(text=story[self.previewer.page].text))
        return given._replace(note=aside.note, marks=aside.marks) if aside else given

    @property
    def marks(self) -> Marks:
        """What is lit now, among the cards as they are shown."""
        previewed = self.previewer.marks
        return self.prompt.marks if previewed is None else previewed

    @property
    def moving(self) -> bool:
        fading = self.note_fade.moving(self.animator.now)
        passing = bool(self._aside) or self.previewer.playing or fading
        return self.animator.busy or self.rewards.active or passing

    @property
    def holding(self) -> bool:
        return bool(self.gesture and self.gesture.card)

    def show(self, events: Sequence[Movement], prompt: Prompt) -> None:
        """Takes what has happened since the last call, and what to tell the player now."""
        self._prompt = prompt
        # What was still to be shown of another game no longer matters.
        events = [event for event in events if event.game is events[-1].game]
        if events:
            self.gesture, self.chosen = None, []
            self.hush()
            self.previewer.show(None)
            self.animator.history = events[-1].game.history
        for event in events:
            self.rewards.hear(event)
        spread = self.gesture.spread if self.gesture else None
        showing = Showing(bool(prompt.bar or self.boxed), prompt.revealed, spread, prompt.named)
        for event in events:
            self.animator.follow(event, showing)
        self.animator.show(showing)
        self.previewer.show(prompt.preview, prompt.story)
        if events:
            self.cursor.follow_cards()

    def show_note(self, note: Note | None) -> None:
        """The coach's words bring up her box, and whatever is said next stays in it.

        Other words float, so that a refusal or a notice never shifts the cards.
        """
        given, animator = self._prompt, self.animator
        hers = note and (note.name or note.text == given.note or self.boxed or self.frame.coach)
        self.boxed = bool(hers) and not given.bar
        if (has_box := bool(given.bar or self.boxed)) != animator.showing.bar:
            animator.show(animator.showing._replace(bar=has_box))
        self.note_fade.show(note, self.animator.now, self.animator.settings.reduced_motion)

    def refit(self, box: Box, density: float, settings: Settings) -> None:
        self.box, self.gesture, self.animator.settings = box, None, settings
        self.chosen, self.note_fade = [], _Fade()
        self.hush()
        self.animator.refit(Viewport(*box.size, density))
        self.rewards.reset()

    def advance(self, seconds: float) -> bool:
        """Returns whether the picture has changed."""
        animator, changed, showing = self.animator, self.moving, self.animator.showing
        animator.advance(seconds)
        self.previewer.advance(seconds)
        if self.gesture:
            self._keep_holding(self.gesture)
        self.rewards.advance(seconds)
        if animator.now > self._aside_ends:
            self.hush()
        return changed or self.moving or animator.showing is not showing

    def _keep_holding(self, gesture: Gesture) -> None:
        """Steps through a held card's chain. The last link lingers, as the finger hid cards."""
        lingered = gesture.lingers
        gesture.advance()
        if gesture.card and gesture.lingers and not gesture.dragging:
            self._aside_ends = self.animator.now + _CHAIN_SECONDS
            told_for = self.animator.now - self._chained[1] if self._chained else 0
            if not lingered or (self._chain and told_for > _LINK_SECONDS):
                self.draw_chain(gesture.card)

    def draw_chain(self, card: Card) -> None:
        """Show what a card waits for. Asked again of the same card, it shows the next link."""
        from game.ui.table.refusals import chain_prompts  # not needed for the first frame

        rest = self._chain if self._chained and self._chained[0] == card else []
        link, *rest = rest or chain_prompts(self.history.rules, self.history.view, card)
        self._say(link, _CHAIN_SECONDS)
        self._chain, self._chained = rest, (card, self.animator.now)

    def _say(self, aside: Prompt, seconds: float) -> None:
        self.hush()
        self.previewer.stop()
        self._aside, self._aside_ends = aside, self.animator.now + seconds

    def hush(self) -> None:
        """Drop the table's own answer to a touch."""
        self._aside = self.shaken = self._chained = None

    def let_go(self) -> None:
        self.chosen = []
        self._end_gesture()

    def _end_gesture(self) -> None:
        if self.gesture:
            self.gesture = None
            self.animator.settle()

    def point(self, pointer: Pointer) -> Intent | None:
        at, gesture = (pointer.at[0] - self.box.x, pointer.at[1] - self.box.y), self.gesture
        if self.turned:
            at = self.box.w - at[0], self.box.h - at[1]
        if pointer.phase == "down":
            return self._touch(at, may_tap=not pointer.second)
        if pointer.phase == "cancel" or gesture is None:
            self._end_gesture()
            return None
        self.attempt(gesture.move(at))
        if pointer.phase == "move":
            return None
        self.gesture, tried = None, gesture.finish(at)
        if isinstance(tried, Tap) and self.animator.settings.two_taps:
            intent = self._tap_twice(tried)
        else:
            intent = self.attempt(tried)
        if gesture.dragging and not isinstance(intent, Move):
            self.animator.settle()
        return intent

    def _tap_twice(self, tap: Tap) -> Intent | None:
        """The first tap picks a card up, and the second says where it goes."""
        rules, frame = self.history.rules, self.frame
        held = self.chosen[0].card if self.chosen else None
        if move := drop_at(rules, frame, self.chosen, tap.at):
            self.chosen = []
            return move
        if tap.card and tap.card != held and (drops := self._drops(tap.card)):
            self.attempt(Lift(tap.card))
            self.chosen = drops
            return Chosen(tap.card)
        if held is None:
            return self.attempt(tap)
        pile = pile_at(frame, tap.at)
        if pile and pile != self.animator.placement[held].pile:
            return self.attempt(BadDrop(held, pile))
        self.chosen = []
        return Chosen(None) if pile else self.attempt(tap)

    def _drops(self, card: Card) -> list[Move]:
        drops = self.history.rules.drops(self.history.position, card)
        return [move for move in drops if self.frame.shows(move.target)]

    def attempt(self, tried: Attempt | None) -> Intent | None:
        from game.ui.table.refusals import drop_refusal, refusal

        rules, position = self.history.rules, self.history.position
        match tried:
            case Move():
                return tried
            case Tap(card) if card:
                move = rules.tap_move(position, card)
                return move or self._refuse(card, *refusal(rules, self.history.view, card))
            case Tap(_, at):
                return self._tap_felt(at)
            case Lift():
                self.chosen = []
                self.hush()
                self._sound("lift", 1)
            case BadDrop(card, pile):
                return self._refuse(card, *drop_refusal(rules, self.history.view, card, pile))
        return None

    def use_pack(self) -> Move | None:
        """The move that deals or gathers. If dealt cards are still in the air, it hurries them."""
        position = self.history.position
        if self.animator.dealing and not position.pack:
            self.animator.settle()
            return None
        return self.history.rules.pack_move(position)

    def _touch(self, at: Point, may_tap: bool) -> Touched:
        animator, position = self.animator, self.history.position
        self.cursor.hide()
        self.hush()
        seen = card_at(self.history.rules, animator.position, animator.placement, self.frame, at)
        previewed = self.previewer.imagining
        self.previewer.stop()
        gesture = Gesture(self.history.rules, position, animator, at, may_tap)
        if drop_at(self.history.rules, self.frame, self.chosen, at):
            gesture.card = None  # However slow the press, it means the place and not a card there.
        unseen = gesture.card is None or not animator.has_landed(gesture.card)
        only_hurries = animator.dealing and unseen and not position.pack
        # A finger that was aimed at an imagined card must not move the real one in its place.
        misled = previewed and seen != gesture.card
        self.gesture = None if only_hurries or misled else gesture
        if animator.busy:
            animator.settle()
        return Touched(gesture.card)

    def _tap_felt(self, at: Point) -> Intent | None:
        from game.ui.table.refusals import foundation_prompt

        position = self.history.position
        if position.pack and self.frame.pack.contains(at):
            return self.use_pack()
        for number, box in enumerate(self.frame.foundations):
            if box.contains(at) and not position.won:
                wanted = foundation_prompt(self.history.rules, self.history.view, number)
                self._say(wanted, _CHAIN_SECONDS)
        return None

    def _refuse(self, card: Card, note: str, marks: Marks) -> Refused:
        self._say(Prompt(note, marks), _REFUSAL_SECONDS)
        self.shaken = card, self.animator.now
        self._sound("refuse", 1)
        return Refused(card)
