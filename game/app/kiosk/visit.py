"""One visitor's turn at the kiosk: what they are offered, their scores, and the code to take home.

Their store is in memory only.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from game.app.kiosk.board_page import BoardPage, SigningPage, sign_button
from game.app.kiosk.boards import Entry, ScoreBoard
from game.app.kiosk.guide import GUIDE, Guide, GuideView
from game.app.kiosk.options import DUEL, RUSH, KioskOptions
from game.app.kiosk.standing import StandingRushView
from game.app.shell import KioskOffer, Opening, Shell
from game.app.stack import Stack
from game.layout.geometry import Box
from game.modes.mode import Mode
from game.modes.mode_entry import Start
from game.modes.mode_view import ModeView
from game.modes.registry import Registry
from game.modes.rush import RushEntry
from game.modes.rush.rush_round import Rush
from game.notation.challenges import FIELD, Challenge, code_of
from game.play.game import ModeKey
from game.play.player import Player
from game.play.ports import PastVisit
from game.play.record import SIGNED_PLACES
from game.text import kiosk as words
from game.ui.art import sparkle
from game.ui.art.pictures import Picture, Pixels, Scaled
from game.ui.pages.full_page import split
from game.ui.pages.sheet_page import Sheet, SheetPage
from game.ui.table.tally_panel import Badge, Summary
from game.ui.toolkit.canvas import Button, Canvas, Look
from game.ui.toolkit.commands import Action, Command, OpenMode, OpenPage, PushPage, SignScore
from game.ui.toolkit.context import Context, ModeListing, Tile
from game.ui.toolkit.platform import Platform
from game.ui.toolkit.screen import Signal

_WITHHELD = frozenset({OpenPage.KEYPAD, OpenPage.STATISTICS})
_QUIET_ZONE = 4  # The white margin that a reader needs, in the code's own squares.


class TakeHome:
    """The QR code for one result, which can be painted beside its tally or on a page of its own."""

    def __init__(self, address: str, challenge: Challenge | None) -> None:
        self.link = f"{address}?{FIELD}={code_of(challenge)}" if challenge else address
        self.invitation = words.SCAN_TO_RACE if challenge else words.SCAN_TO_PLAY

    def paint(self, canvas: Canvas, box: Box) -> None:
        """A touch enlarges it, for a camera that cannot make it out."""
        canvas.panel(box)
        code, caption = split(box.inset(canvas.px(4), canvas.px(4)), box.h - canvas.px(20))
        canvas.centre(picture_of(self.link, min(code.size)), code)
        canvas.text(words.TAKE_IT_HOME(), caption, 7, canvas.theme.accent, bold=True, spoken="")
        enlarge = PushPage(lambda context: TakeHomePage(context, self))
        canvas.control("take_home", box, words.TAKE_IT_HOME(), enlarge)


class TakeHomePage(SheetPage):
    """The QR code as large as it can be, with what it is for."""

    title = words.TAKE_IT_HOME

    def __init__(self, context: Context, code: TakeHome) -> None:
        super().__init__(context)
        self._code = code

    def paint_sheet(self, sheet: Sheet) -> None:
        room = sheet.row(32, 188)
        sheet.canvas.centre(picture_of(self._code.link, min(room.size)), room)
        sheet.canvas.paragraph(self._code.invitation(), sheet.row(222, 34), 8)


@lru_cache(2)
def picture_of(link: str, room: int) -> Picture:
    """Black on white, and as large as fits the room with every square a whole number of pixels."""
    from qrcodegen import QrCode  # A kiosk with no link never needs it.

    code = QrCode.encode_text(link, QrCode.Ecc.LOW)
    places = range(-_QUIET_ZONE, code.get_size() + _QUIET_ZONE)
    squares = bytes(code.get_module(x, y) for y in places for x in places)
    side = len(places) * max(1, room // len(places))
    small = Pixels((len(places), len(places)), squares, [(255, 255, 255), (0, 0, 0)])
    return Scaled(small, (side, side), smooth=False)


class _Scores(ModeListing):
    """The door from Home to the boards."""

    title = words.SCORES

    def __init__(self, show_boards: Command) -> None:
        super().__init__("scores")
        self._show_boards = show_boards

    def tile(self, player: Player) -> Tile:
        return Tile(words.WHO_LEADS(), lambda on, box: on.centre(sparkle.star(box.h, True), box))

    def command(self) -> Command:
        return self._show_boards


class _GuidedRush(RushEntry):
    """Rush for one visit. The first time that it is opened, the guide comes instead."""

    shares_door_with = Registry()[RUSH].shares_door_with
    _has_guided = False

    def open(self, context: Context, start: Start) -> ModeView[Any]:
        if start.part == GUIDE.part or not self._has_guided:
            self._has_guided = True
            return GuideView(context, Guide(context.player, GUIDE))
        if start.part:
            return super().open(context, start)
        return StandingRushView(context, Rush(context.player, ModeKey(self.name)))


class Visit:
    """A visitor's game, the scores that they put on the boards, and the counts kept of it."""

    def __init__(
        self,
        stack: Stack,
        options: KioskOptions,
        player: Player,
        platform: Platform,
        opening: Opening,
        boards: Mapping[str, ScoreBoard],
    ) -> None:
        self._link, self._boards, self._show_boards = options.link, boards, PushPage(self._page)
        self._entries: dict[str, Entry] = {}  # By round, so that one won twice is filed once.
        self._latest: Entry | None = None
        self._ended: set[str] = set()
        self.age, self.facts = 0.0, PastVisit(player.services.today(), 0, 0, 0, "")
        player.settings = player.settings._replace(deal_kind="easy", volume=100)
        modes: dict[str, ModeListing] = {
            name: _GuidedRush(name) if name == RUSH else Registry()[name]
            for name in options.offered
        }
        if boards:
            modes["scores"] = _Scores(self._show_boards)
        offer = KioskOffer(modes, _WITHHELD, self._for_a_visitor)
        self.shell = Shell(stack, player, platform, opening, offer)
        self.update()

    def stay(self) -> None:
        """A visit lasts until its last input, and not until the kiosk gives up waiting."""
        self.facts = self.facts._replace(seconds=round(self.age))

    def next_steps(self) -> Sequence[Signal]:
        """The guide has no result of its own, and leads straight into Rush."""
        mode = self.shell.mode
        return [OpenMode(RUSH)] if mode.key == GUIDE and mode.is_over else ()

    def update(self) -> None:
        mode, facts = self.shell.mode, self.facts
        name, ended = mode.key.name, mode.is_over and mode.key != GUIDE
        if ended and mode.race_key not in self._ended:
            self._ended.add(mode.race_key)
            is_duel = name == DUEL
            facts = facts._replace(rounds=facts.rounds + (not is_duel), duels=facts.duels + is_duel)
        place = GUIDE.part if mode.key == GUIDE else f"{name}_result" if ended else name
        self.facts = facts._replace(place=place)
        self._file(mode)

    def close(self) -> None:
        self.shell.player.store.close()

    def sign(self, wish: SignScore) -> Sequence[Signal]:
        if self._latest:
            self._latest.sign(wish.initials)
        return [Action.CLOSE_PAGES, wish.then or self._show_boards]

    def _file(self, mode: Mode) -> Entry | None:
        """The entry of a round that is over and has a place on a board."""
        board, line = self._boards.get(mode.key.name), mode.board_line
        if not (board and line):
            return None
        if mode.race_key not in self._entries:
            self._entries[mode.race_key] = Entry(board, line)
        self._latest = self._entries[mode.race_key]
        return self._latest

    def _page(self, context: Context) -> BoardPage:
        return BoardPage(context, self._boards, self._latest)

    def _for_a_visitor(self, mode: Mode, summary: Summary) -> Summary:
        """Ranks take the place of the visitor's own bests, and the first button signs.

        A score that is still unsigned is offered on its mode's later results too. If it is among
        the best, the way to the next round leads past the signing.
        """
        if self._link:
            summary = summary._replace(aside=TakeHome(self._link, mode.challenge()).paint)
        if not (board := self._boards.get(mode.key.name)):
            return summary
        own, entry = self._file(mode), self._latest
        summary = summary._replace(notes=_ranks(own) if own else ())
        if not (entry and entry.board is board and (own or entry.wants_initials)):
            return summary
        _, *others, last = summary.buttons
        first = Button("won_board", Look(words.SEE_BOARD, "trophy", wordy=True), self._show_boards)
        if entry.wants_initials:
            first = sign_button(entry)
            if min(entry.places) <= SIGNED_PLACES:
                asks = partial(SigningPage, entry=entry, then=last.command)
                last = last._replace(command=PushPage(asks))
        return summary._replace(buttons=(first, *others, last))


def _ranks(entry: Entry) -> tuple[Badge, ...]:
    return tuple(
        Badge(told(place=place), "best" if place <= SIGNED_PLACES else None)
        for told, place in zip(words.RANKS, entry.places, strict=True)
    )
