"""Two tables, with the rope between them or over them."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from assets_src.duellists import Duellist, Mood
from game.layout.geometry import Box, Viewport
from game.modes.duel import interludes
from game.modes.duel.characters import FOR_AN_EMPTY_ROOM, RIVALS, DollHand, Reactions, doll_of
from game.modes.duel.duel_round import DUEL_SECONDS, NEW, REMATCH, WINNING_LEAD, Duel, Phase
from game.modes.duel.rope import paint_rope
from game.modes.duel.seat_view import GO_SECONDS, SeatView, arena_for, names, score_told
from game.modes.duel.setup_page import SetupPage
from game.modes.mode_view import ModeView
from game.modes.task_run.task_view import clock_colour, count_down
from game.text import duel as words
from game.text import labels, modes
from game.text.message import clock, sentences
from game.ui.art import sparkle
from game.ui.pages.full_page import split
from game.ui.table.card_painter import CardPainter
from game.ui.table.card_table import Table
from game.ui.table.finale import Finale
from game.ui.table.hud import HOME, TOOLS
from game.ui.table.intents import Intent
from game.ui.table.tally_panel import Badge, Line, Summary
from game.ui.toolkit.canvas import Button, Canvas, Look
from game.ui.toolkit.commands import Command, OnPage, OpenMode, PushPage
from game.ui.toolkit.context import Context
from game.ui.toolkit.input import Key, Pointer
from game.ui.toolkit.scene import Node
from game.ui.toolkit.screen import GLANCE, Music, Signal

_GO_ON = OnPage("go on")
_UNDER_WAY = (Phase.COUNTING, Phase.RACING, Phase.FINISHING)
_SECONDS_ANNOUNCED = (60, 30, 10)
_SPRING, _DAMPING, _LEAN = 90, 11, 22  # the rope's, and the doll's in degrees at full speed
_SHORT_OF_THE_GOAL = 0.9


class DuelView(ModeView[Duel]):
    """A duel's screen. Each table takes the fingers that come down on it.

    The keys and the first pad play the near table, and the second pad plays the far one.
    """

    announces_moves = False

    def __init__(self, context: Context, mode: Duel) -> None:
        super().__init__(context, mode)
        self.seats = [SeatView(context, mode, seat) for seat in mode.seats]
        self.finale = Finale(self.seats[0].table, self.sound)
        self._hands: dict[int, DollHand] = {}
        self.reactions = Reactions(mode)
        self._pulled, self._pace = self._goal(), 0.0  # The place and speed of the doll on the rope.
        self.refit(context.display.viewport)
        if mode.starts_at_once:
            mode.start()

    @property
    def tables(self) -> Sequence[Table]:
        return [seat.table for seat in self.seats]

    @property
    def _near(self) -> SeatView:
        return self.seats[self.mode.near.side]

    @property
    def _shown(self) -> list[SeatView]:
        return self.seats if self._arena.room_for_two else [self._near]

    def refit(self, viewport: Viewport) -> None:
        self._arena = arena_for(viewport)
        self.mode.fit(self._arena.room_for_two)
        self._arrange()

    def _arrange(self) -> None:
        """During the warm-up, each table leaves room for the rule and the buttons."""
        duel, arena, present = self.mode, self._arena, self.mode.player.present
        faces = arena.stacked and duel.round.face_to_face and not duel.doll
        for side, (seat, place) in enumerate(zip(self.seats, arena.places, strict=True)):
            foot = self._foot(seat, place) * (duel.phase is Phase.WARMING_UP)
            seat.take(place, foot, turned=bool(faces and side))
            seat.announces_moves = seat is self._near
        self.table = self._near.table
        self.zones = (*arena.places, arena.band) if arena.room_for_two else ()
        skills = {1: RIVALS[doll_of(duel, 1)]} if duel.doll else {}
        if not present:
            skills = dict.fromkeys((0, 1), FOR_AN_EMPTY_ROOM)
        chance = duel.player.services.deals.chance
        self._hands = {side: DollHand(self.seats[side], skills[side], chance) for side in skills}

    def _foot(self, seat: SeatView, place: Box) -> int:
        thumb, text_size = self.context.display.viewport.thumb, self.mode.settings.text_size / 100
        return interludes.foot_height(seat.scale(place), thumb, text_size)

    def _touched(self, zone: int) -> SeatView | None:
        seat = next(iter(self._shown[zone:]), None)
        return None if seat is None or seat.mode.side in self._hands else seat

    def holds(self, zone: int) -> bool:
        return bool((seat := self._touched(zone)) and seat.holding)

    def point(self, pointer: Pointer) -> Sequence[Signal]:
        return seat.point(pointer) if (seat := self._touched(pointer.zone)) else ()

    def seat_for(self, pad: int | None) -> ModeView[Any]:
        return (self._touched(1) if pad == 1 else None) or self._near

    @property
    def keeps_cursor(self) -> bool:
        return self.mode.phase in _UNDER_WAY

    def press(self, key: Key) -> Sequence[Signal] | None:
        goes_on = key.name in ("return", "space") and not self.context.display.focused
        return [_GO_ON] if goes_on and self.mode.phase is Phase.WAITING else None

    def follow(self, intent: Intent | None) -> None:
        self._near.follow(intent)

    def obey(self, command: Command) -> Sequence[Signal]:
        if command != _GO_ON:
            return [command]
        self.context.display.focused = ""
        self.mode.start()
        return ()

    def let_go(self) -> None:
        """Whatever takes the table from the players stops the race."""
        self.mode.pause()
        self.context.display.needs_update |= bool(self.mode.events)
        for table in self.tables:
            table.let_go()

    @property
    def due(self) -> float:
        phase, still = self.mode.phase, self._pulled == self._goal()
        hands = any(self.seats[side].mode.in_play for side in self._hands)
        is_moving = hands or not still or self.reactions.moving
        if is_moving or phase in (Phase.COUNTING, Phase.FINISHING):
            return 0.0
        if phase in (Phase.WAITING, Phase.OVER):
            return math.inf
        return min(GLANCE if phase is Phase.RACING else math.inf, *(s.due for s in self.seats))

    def music(self, covered: bool) -> Music:
        duel = self.mode
        tension = max(1 - duel.seconds_left / DUEL_SECONDS, abs(duel.lead) / duel.winning_lead)
        return "rush" if duel.phase is Phase.RACING else None, min(1.0, tension)

    def advance(self, seconds: float) -> bool:
        duel, changed = self.mode, not self.due
        left, count = math.ceil(duel.seconds_left), duel.count
        if duel.phase is not Phase.WAITING:
            for seat in self.seats:
                changed |= seat.advance(seconds) or bool(seat.mode.held_up)
            for hand in self._hands.values():
                hand.advance(seconds)
        duel.advance(seconds, settled=True)
        self._swing(seconds)
        changed |= self.reactions.advance(seconds)
        changed |= duel.phase is Phase.RACING and duel.age - seconds < GO_SECONDS <= duel.age
        if duel.phase is Phase.COUNTING and duel.count != count:
            self.sound("tick", 5 - duel.count)
        if (now := math.ceil(duel.seconds_left)) < left and duel.phase is Phase.RACING:
            changed = True
            count_down(self.context, now, _SECONDS_ANNOUNCED)
        self.context.display.needs_update |= any(seat.events for seat in duel.seats)
        return changed

    def _goal(self) -> float:
        """Where the doll belongs. Only a win brings her to the end of the rope."""
        duel = self.mode
        if duel.is_decided:
            return math.copysign(1, duel.lead) if duel.lead else 0.0
        return max(-_SHORT_OF_THE_GOAL, min(_SHORT_OF_THE_GOAL, duel.lead / duel.winning_lead))

    def _swing(self, seconds: float) -> None:
        way = self._goal() - self._pulled
        self._pace += (_SPRING * way - _DAMPING * self._pace) * seconds
        self._pulled += self._pace * seconds
        if self.mode.settings.reduced_motion or max(abs(way), abs(self._pace)) < 0.004:
            self._pulled, self._pace = self._goal(), 0.0

    def update(self) -> None:
        self.mode.update()
        events, self.mode.events = self.mode.events, []
        for seat in self.seats:
            seat.update()
        if set(events) - {Phase.RACING}:  # Overtime must not take a card from anyone's hand.
            self._arrange()
        if events:
            self._announce(self.mode.phase)

    def _announce(self, phase: Phase) -> None:
        if phase is Phase.COUNTING:
            self.sound("tick", 2)
        elif phase is Phase.RACING:
            told = words.NEXT_WINS() if self.mode.round.overtime else words.GO()
            self.sound("unlock", 1)
            self.context.display.tell(told)
        elif phase is Phase.FINISHING:
            lost = self.mode.leader is None or (self.mode.doll and self.mode.leader)
            self.sound("time_up" if lost else "win", 1)
            self.context.display.tell(self.reactions.remark())
        elif phase is Phase.OVER:
            self.finale.reset(due=True, sound="star", at_once=True)

    def heading(self) -> tuple[str, str]:
        near = self.mode.near
        return words.TITLE(), "" if near.warming_up else modes.NUMBER(number=near.task_number)

    def guidance(self) -> str:
        if self.mode.phase is Phase.WAITING:
            return sentences(self._waiting_for(), self._advice(self._near))
        warm = self.mode.phase is Phase.WARMING_UP
        return self._advice(self._near) if warm else self._near.guidance()

    def _waiting_for(self) -> str:
        return words.TURNS[self.mode.near.side]() if self.mode.in_turns else words.PAUSED()

    def _advice(self, seat: SeatView) -> str:
        duel = self.mode
        if duel.phase is Phase.WAITING:
            looks_on = duel.in_turns and seat.mode.side == 0
            return words.LOOK_AWAY() if looks_on else score_told(duel, duel.points)
        is_learning = seat.mode.warming_up and seat.mode.side not in self._hands
        return words.RULE() if is_learning else words.AIM()

    def _buttons(self, seat: SeatView) -> list[Button]:
        duel, set_up = self.mode, PushPage(partial(SetupPage, duel=self.mode))
        if seat is not self._near:
            label = words.OPPONENT if duel.doll else words.RACE_A_DOLL
            return [Button("opponent", Look(label), set_up)] * (duel.phase is Phase.WARMING_UP)
        label = modes.PLAY_ON if seat.mode.round.used else words.START
        go_on = Button("start", Look(label, "play", primary=True, wordy=True), _GO_ON)
        if duel.phase is Phase.WARMING_UP:
            return [Button("set_up", Look(words.SET_UP, "settings", wordy=True), set_up), go_on]
        return [Button("new_duel", Look(words.NEW_DUEL), OpenMode(duel.key.name, NEW)), go_on]

    def _result(self) -> str:
        duel, winner = self.mode, self.mode.leader
        if winner is None or not duel.doll:
            return words.DRAW() if winner is None else words.WINS[winner]()
        return words.RIVAL_WINS(name=names(duel)[1]) if winner else words.YOU_WIN()

    def _doll(self, side: int) -> tuple[Duellist, Mood]:
        return doll_of(self.mode, side), self.reactions.mood(side)

    def summary(self) -> Summary:
        duel, run, name = self.mode, self.mode.round, self.mode.key.name
        sides = zip(names(duel), duel.points, strict=True)
        mistakes = score_told(duel, [seat.round.mistakes for seat in duel.seats])
        series = Badge(words.SERIES(ours=run.red_wins, theirs=run.blue_wins), None)
        # A single table showed only the winner, so a rival who lost has not yet had a say.
        last_word = (Badge(self.reactions.remark(), None),)
        is_unheard = bool(duel.doll) and duel.leader != 1 and not self._arena.room_for_two
        return Summary(
            self._result(),
            tuple(Line(side, points, total=True) for side, points in sides),
            notes=(series,) * (run.red_wins + run.blue_wins > 1) or last_word * is_unheard,
            buttons=(
                HOME._replace(name="won_home"),
                Button("won_new", Look(words.NEW_DUEL), OpenMode(name, NEW)),
                Button("won_again", Look(words.REMATCH, primary=True), OpenMode(name, REMATCH)),
            ),
            hint=labels.CHOSEN(name=modes.MISTAKES(), value=mistakes),
            crest=partial(interludes.paint_result, (self._doll(0), self._doll(1))),
        )

    @property
    def concealed(self) -> bool:
        return not self._shows_cards(self._near)

    def _shows_cards(self, seat: SeatView) -> bool:
        """Nobody may study a puzzle off the clock."""
        return seat.mode.in_play

    def paint(self, canvas: Canvas, since_step: float, tally: Summary | None) -> None:
        arena = self._arena
        self._paint_band(canvas)
        if arena.room_for_two and not (arena.stacked or tally):
            first, second = arena.places
            rule = Box(first.right, first.y, second.x - first.right, first.h)
            line = sparkle.block((canvas.px(1), rule.h), canvas.theme.panel_edge)
            canvas.centre(line, rule)
        for seat in self._shown:
            with seat.facing(canvas, seat.table.box):
                is_rivals = seat is self._shown[-1]
                seat.paint_strip(canvas, self.reactions.remark() * is_rivals)
            if self._shows_cards(seat):
                CardPainter(canvas, seat.table, since_step).paint()
            with seat.facing(canvas, seat.place) as place:
                self._paint_interlude(canvas, seat, place, since_step)
        if tally:
            room = arena.places[0] if arena.stacked else arena.places[0].union(arena.places[1])
            self.finale.paint_tally(canvas, tally, since_step, room)

    def paint_over(self, canvas: Canvas, since_step: float) -> None:
        for seat in self._shown:
            if self._shows_cards(seat) or self.context.notices.current:
                with seat.facing(canvas, seat.table.box):
                    seat.paint_over(canvas, since_step)
                    if seat.mode.in_play and (hand := self._hands.get(seat.mode.side)):
                        hand.paint(canvas)

    def _paint_interlude(self, canvas: Canvas, seat: SeatView, place: Box, since: float) -> None:
        duel, side, phase = self.mode, seat.mode.side, self.mode.phase
        field = split(place, seat.table.frame.field.y)[1]
        stage, foot = split(field, field.h - self._foot(seat, seat.place))
        age = math.inf if duel.settings.reduced_motion else duel.age + since
        banner, remark = partial(interludes.paint_banner, canvas), self.reactions.remark()
        if phase is Phase.WAITING:
            banner(stage, self._waiting_for(), side, self._doll(side))
        elif phase is Phase.WARMING_UP and not seat.mode.warming_up:
            banner(stage, words.READY(), side, self._doll(side), remark * side)
        elif phase is Phase.COUNTING:
            interludes.paint_count(canvas, field, side, duel.count, age - 0.8 * (3 - duel.count))
        elif phase is Phase.RACING and not seat.mode.in_play:
            banner(field, modes.TIME_UP(), side)
        elif phase is Phase.FINISHING or (duel.is_over and self._arena.stacked and side):
            # Each table shows its own doll, and a single table shows the winner.
            shown = side if self._arena.room_for_two or duel.leader is None else duel.leader
            told = self._result() if duel.leader in (None, shown) else words.WELL_FOUGHT()
            age = math.inf if duel.is_over else age
            banner(field, told, shown, self._doll(shown), remark * shown, age)
        if phase in (Phase.WARMING_UP, Phase.WAITING):
            interludes.paint_foot(canvas, foot, self._advice(seat), self._buttons(seat))

    def _paint_band(self, canvas: Canvas) -> None:
        duel, px, theme = self.mode, canvas.px, canvas.theme
        band, side = self._arena.band.inset(px(3), px(1)), canvas.viewport.button
        end = band._replace(w=max(side, px(34)))
        if duel.player.present:
            name, look, command = TOOLS["menu"]
            canvas.button(name, end.centred(end.w, side), look._replace(spoken=look.label), command)
        left, face = math.ceil(duel.seconds_left), end._replace(x=band.right - end.w)
        ink, told = clock_colour(theme, left), clock(left)
        canvas.text(told, face, 12, ink, bold=True, spoken=modes.TIME_LEFT(time=told))
        rope, lean = band.inset(end.w + px(4), 0), -_LEAN * max(-1.0, min(1.0, self._pace))
        canvas.nodes.append(Node("text", rope, score_told(duel, duel.points)))
        first = rope._replace(w=round(rope.h * 0.72))
        paint_rope(canvas, rope.inset(first.w, 0), self._pulled, lean, WINNING_LEAD, duel.points)
        for number, place in enumerate((first, first._replace(x=rope.right - first.w))):
            self.reactions.paint(canvas, place, number)
