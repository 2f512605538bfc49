"""A game as a strip of marked moves. The table shows the position before the chosen one."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from assets_src.themes import Colour, Theme
from game.jobs.work import Review
from game.layout.geometry import Box, Point
from game.modes.mode import Mode
from game.modes.mode_view import ModeView
from game.notation.transcript import Transcript
from game.play.game import Game
from game.play.history import History
from game.play.player import Player
from game.play.tickets import Tickets
from game.solver.results import GameReview, Judged, Mark
from game.text import advice, labels, modes, review
from game.text.cards import label
from game.text.language import current
from game.ui.table.hud import Hud
from game.ui.table.prompt import Bar, Marks, Prompt, Step, marks_of
from game.ui.table.stories import loss_prompt
from game.ui.toolkit.canvas import Button, Canvas, Look
from game.ui.toolkit.commands import Action, Command, OnPage, OpenGame, OpenPage
from game.ui.toolkit.input import Key, Pointer
from game.ui.toolkit.scene import Node
from game.ui.toolkit.screen import Signal


class Replay(Mode):
    """The mode of a review. Its table has the position before the move at `index`."""

    def __init__(self, player: Player, reviewed: Game) -> None:
        super().__init__(player, reviewed.mode)
        self.reviewed = reviewed
        self._whole = reviewed.history.transcript()
        self.transcript = self._whole.reviewed_part() or self._whole
        self._tickets = Tickets(player.services.runner)
        self.failed = False  # The solver could not review the game.
        self.review: GameReview | None = None
        self.opened_on = -1  # The index of the move that was shown first.
        self.session.seat(Game(History.of(self.transcript), self.key))

    @property
    def index(self) -> int:
        return min(self.game.history.cursor, len(self.transcript.moves) - 1)

    @property
    def so_far(self) -> Transcript:
        """The game up to the table's position."""
        moves = self._whole.moves[: self.index - len(self.transcript.moves)]
        return self._whole._replace(moves=moves, position=self.game.position)

    @property
    def is_over(self) -> bool:
        return False

    @property
    def takes_moves(self) -> bool:
        return False

    def go_to(self, index: int) -> None:
        if index == self.game.history.cursor + 1:
            self.session.redo()
        elif index != self.game.history.cursor:
            self.session.go_back_to(index)

    def update(self) -> None:
        (rules, deal, start, moves, *_), services = self.transcript, self.player.services
        if self.review or not services.deals.seek_proof(rules, deal, True, start):
            return
        job = Review(rules.name, start, moves, services.deals.is_proved(rules, deal, start))
        ticket = self._tickets.ask(job)
        self.review, self.failed = ticket.answer, ticket.done and not ticket.answer
        if found := self.review:
            if not found.won:
                self.player.scorekeeper.accept_help(self.reviewed, "review")
            last = 0 if found.won else len(found.moves) - 1
            self.opened_on = last if found.losing_move is None else found.losing_move
            self.session.go_back_to(self.opened_on)

    def close(self) -> None:
        self._tickets.drop()


_KEYS = {"left": "earlier", "right": "later", "return": "try_again"}
_HEIGHTS: dict[Mark, float] = {
    "forced": 0.2,
    "lost": 0.2,
    "open": 0.2,
    "safe": 0.45,
    "only": 0.7,
    "guess": 0.7,
}
_SIGNS: dict[Mark, str] = {
    "only": "star",
    "guess": "question",
    "unlucky": "question",
    "mistake": "cross",
}
_TELLING = ("only", "guess", "unlucky", "mistake")


def _colour(theme: Theme, mark: Mark) -> Colour:
    colours = {"safe": theme.good, "only": theme.accent, "guess": theme.target}
    return (colours | {"unlucky": theme.hint, "mistake": theme.bad}).get(mark, theme.button_edge)


class _Place(NamedTuple):
    """A move of the game, and a step in the story of it."""

    move: int
    page: int = 0


class ReviewView(ModeView[Replay]):
    """A review's screen. Back and Forward go through the moves, and the story of the loss."""

    announces_moves, depth = False, 1
    _scrubbing, _page = False, 0
    _told: tuple[object, Prompt] | None = None  # The story, with the language that it is in.

    @property
    def holding(self) -> bool:
        return self._scrubbing

    def offered(self) -> set[Action | OpenPage]:
        return {Action.CLOSE_REVIEW}

    def heading(self) -> tuple[str, str]:
        return modes.REVIEW(), super().heading()[1]

    def _story_of(self, index: int) -> Prompt:
        """Why that move lost, and then what to have played. It is empty for any other move."""
        found = self.mode.review
        if not (found and (judged := found.moves[index]).why and judged.why.position):
            return Prompt()
        if self._told is None or self._told[0] is not current():
            told, before = loss_prompt(self.mode.game.rules, judged.why, ()), judged.why.position
            last = Step(review.judgement(judged, label), before, _marks(judged))
            if judged.better and judged.plan:
                last = last._replace(marks=marks_of(judged.better.move, "hint", "target"))
            self._told = current(), told._replace(story=(*told.story, last))
        return self._told[1]

    @property
    def _story(self) -> Prompt:
        """The story on show. It takes the strip's place, unless a finger is on that."""
        return Prompt() if self._scrubbing else self._story_of(self.mode.index)

    def tools(self) -> Mapping[str, Button]:
        mode, places = self.mode, self.table.frame.buttons
        again = OpenGame(mode.so_far, undoing=mode.reviewed.key) if mode.review else None
        swapped = places["redo"].right <= places["undo"].x
        later, earlier = ("undo", "redo") if swapped else ("redo", "undo")
        return {
            "hint": Button("try_again", Look(review.TRY_AGAIN, "restart", True, True), again),
            later: Button("later", Look(review.FORWARD, "right", wordy=True), self._forward()),
            earlier: Button("earlier", Look(modes.EARLIER, "left", wordy=True), self._back()),
        }

    def _forward(self) -> OnPage | None:
        index = self.mode.index
        if self._page + 1 < len(self._story_of(index).story):
            return OnPage(_Place(index, self._page + 1))
        return self._to(index + 1)

    def _back(self) -> OnPage | None:
        index = self.mode.index
        return OnPage(_Place(index, self._page - 1)) if self._page else self._to(index - 1)

    def _to(self, index: int) -> OnPage | None:
        found = self.mode.review
        return OnPage(_Place(index)) if found and 0 <= index < len(found.moves) else None

    def _next_telling(self) -> OnPage | None:
        judged = self.mode.review.moves if self.mode.review else ()
        telling = [index for index, each in enumerate(judged) if each.mark in _TELLING]
        later = [index for index in telling if index > self.mode.index]
        return self._to((later or telling)[0]) if telling else None

    def obey(self, command: Command) -> Sequence[Signal]:
        if not (isinstance(command, OnPage) and isinstance(command.choice, _Place)):
            return [command]
        self.mode.go_to(command.choice.move)
        self._page = command.choice.page
        return ()

    def update(self) -> None:
        self.mode.update()
        self.prompter.standing = self._prompt()
        super().update()

    def _prompt(self) -> Prompt:
        mode = self.mode
        if mode.review is None:
            told = advice.SOLVER_FAILED() if mode.failed else modes.JUDGING()
            return Prompt(bar=Bar(told, ()), pending=not mode.failed)
        if (whole := self._story).story:
            return whole._replace(story=(whole.story[self._page],))
        judged = mode.review.moves[mode.index]
        note = self._summary(mode.review) if mode.index == mode.opened_on else ""
        return Prompt(note, _marks(judged), Bar(next(self._tellings(judged)), ()))

    def _summary(self, found: GameReview) -> str:
        """How the game went. A losing move that was taken back is not on the strip."""
        took_back = found.won and self.mode.reviewed.losing_moves
        if took_back:
            return modes.WON_AFTER_A_LOSS()
        return review.summary(found, label, self._avoided(found))

    def _avoided(self, found: GameReview) -> Sequence[bool]:
        """Whether each trap met was avoided, even in moves taken back, as the tally has it."""
        game = self.mode.reviewed
        met = {str(trap.card): trap.avoided for trap in found.traps}
        by_card = met | dict.fromkeys(game.sprung, False)
        return game.marks if game.has_dolls and game.marks else [*by_card.values()]

    def _tellings(self, judged: Judged) -> Iterator[str]:
        """Ways to tell of a move, from the fullest to the shortest."""
        assert judged.move.card
        about = partial(modes.ABOUT_MOVE, number=self.mode.index + 1, card=label(judged.move.card))
        yield about(comment=(comment := review.comment(judged, label)))
        yield comment
        yield about(comment=review.MARKS[judged.mark]())

    def let_go(self) -> None:
        self._scrubbing = False

    def point(self, pointer: Pointer) -> Sequence[Signal]:
        down = pointer.phase == "down"
        if self._story.story:
            return [onward] if down and (onward := self._forward()) else ()
        scrubs = self.table.frame.bar.contains(pointer.at) if down else self._scrubbing
        self._scrubbing = scrubs and pointer.phase in ("down", "move")
        return self._scrub(pointer.at) if scrubs and pointer.phase != "cancel" else ()

    def _scrub(self, at: Point) -> Sequence[Signal]:
        strip, count = self._strip(), len(self.mode.transcript.moves)
        index = min(max(0, int((at[0] - strip.x) * count / strip.w)), count - 1)
        command = self._to(index)
        return [command] if command and index != self.mode.index else ()

    def press(self, key: Key) -> Sequence[Signal] | None:
        display = self.context.display
        if key.name == "escape":
            return [Action.CLOSE_REVIEW]
        if key.command or display.focused:
            return None
        if key.name == "up":
            return [command] if (command := self._next_telling()) else ()
        if key.name not in _KEYS:
            return None
        commands = (tool.command for tool in self.tools().values() if tool.name == _KEYS[key.name])
        return [command for command in commands if command is not None]

    def _strip(self) -> Box:
        frame = self.table.frame
        bar = frame.bar.inset(frame.px(7), frame.px(3))
        words = max(frame.px(13), bar.h - frame.px(24))
        return bar._replace(y=bar.y + words, h=bar.h - words)

    def paint_figures(self, hud: Hud, since_step: float) -> None:
        if (found := self.mode.review) and not found.last_deal:
            traps = self._avoided(found)
            guesses = sum(map(_is_a_guess, found.moves))
            figures = [(modes.TRAPS(), str(len(traps))), (modes.AVOIDED(), str(sum(traps)))]
            hud.paint_figures(figures + [(modes.GUESSES(), str(guesses))] * (not found.proved))

    def paint_over(self, canvas: Canvas, since_step: float) -> None:
        bar, strip, theme = self.table.frame.bar, self._strip(), canvas.theme
        told = self.table.prompt.bar.text if self.table.prompt.bar else ""
        places = self.table.frame.buttons
        close = Look(labels.CLOSE, "close", wordy=True)
        canvas.button("close", places["menu"].union(places["new"]), close, Action.CLOSE_REVIEW)
        if self.mode.review is None or self._story.story:
            return super().paint_over(canvas, since_step)
        canvas.panel(bar)
        judged, mark = self.mode.review.moves, self.mode.review.moves[self.mode.index].mark
        ink = _colour(theme, mark) if mark in _TELLING else theme.ink
        line = Box(bar.x, bar.y, bar.w, strip.y - bar.y).inset(canvas.px(3), canvas.px(1))
        if line.h > canvas.px(22):
            canvas.paragraph(told, line, 8, ink)
        else:
            fitting = (
                each for each in self._tellings(judged[self.mode.index]) if canvas.fits(each, line)
            )
            canvas.text(next(fitting, told), line, 7.4, ink, spoken=told)
        canvas.nodes.append(Node("note", strip, modes.STRIP(), "strip", spoken=""))
        gap = canvas.px(1) if strip.w > canvas.px(4) * len(judged) else 0
        lanes = strip.across(len(judged), gap)
        for each, lane in zip(judged, lanes, strict=True):
            _paint_mark(canvas, each.mark, lane._replace(w=max(1, lane.w)))
        for mark, box in signs([each.mark for each in judged], lanes, canvas.px(7)):
            canvas.icon(_SIGNS[mark], box, 7, _colour(theme, mark))
        here = lanes[self.mode.index]
        canvas.glow(here._replace(w=max(here.w, canvas.px(2))), theme.ink, max(1, canvas.px(1.2)))
        return self._note_panel.paint_floating(canvas, self.note(), since_step)


def _paint_mark(canvas: Canvas, mark: Mark, lane: Box) -> None:
    """Height and sign tell the marks apart, as well as colour."""
    height = max(2, round((lane.h - canvas.px(7) - canvas.px(1)) * _HEIGHTS.get(mark, 1)))
    box = lane._replace(y=lane.bottom - height, h=height)
    canvas.plate(box, _colour(canvas.theme, mark), None, 0.6)


def signs(marks: Sequence[Mark], lanes: Sequence[Box], side: int) -> list[tuple[Mark, Box]]:
    """The places of the strip's signs. Of two that would collide, the graver stays."""
    placed: list[tuple[Mark, Box]] = []
    for wanted in reversed(_SIGNS):
        for mark, lane in zip(marks, lanes, strict=True):
            box = lane._replace(h=side).centred(side, side)
            if mark == wanted and not any(box.overlap(other) for _, other in placed):
                placed.append((mark, box))
    return placed


def _is_a_guess(judged: Judged) -> bool:
    return judged.played is not None and judged.played.ground not in ("trap", "early")


def _marks(judged: Judged) -> Marks:
    lost = judged.mark in ("mistake", "unlucky")
    marks = marks_of(judged.move, "bad" if lost else "hint", "bad" if lost else "target")
    if judged.better and (card := judged.better.move.card):
        return marks._replace(cards=((card, "hint"),))
    return marks
