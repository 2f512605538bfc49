"""One visitor's turn at the kiosk. Their store is in memory only."""

from collections.abc import Mapping
from functools import partial

from game.app.kiosk.board_page import BoardPage
from game.app.kiosk.boards import Entry, ScoreBoard
from game.app.kiosk.signing_page import SigningPage
from game.app.shell import Offer, Opening, Shell
from game.app.stack import Stack
from game.modes.mode import Mode
from game.modes.registry import Registry
from game.play.player import Player
from game.play.record import NO_INITIALS, SIGNED_PLACES
from game.text import kiosk as words
from game.ui.art import sparkle
from game.ui.table.tally_panel import Note, Summary
from game.ui.toolkit.canvas import Button, Look
from game.ui.toolkit.commands import Command, PushPage, SignScore
from game.ui.toolkit.context import Context, Listing, Tile
from game.ui.toolkit.platform import Platform

_TAKES_HOURS = "journey"  # A visitor would lose it all.
_ADD = Button("won_sign", Look(words.ADD_SCORE, "trophy", wordy=True), SignScore(NO_INITIALS))


class _Scores(Listing):
    title = words.SCORES

    def __init__(self, show_boards: Command) -> None:
        super().__init__("scores")
        self._show_boards = show_boards

    def tile(self, player: Player) -> Tile:
        return Tile(words.WHO_LEADS(), lambda on, box: on.centre(sparkle.star(box.h, True), box))

    def command(self) -> Command:
        return self._show_boards


class Visit:
    def __init__(
        self,
        stack: Stack,
        player: Player,
        platform: Platform,
        opening: Opening,
        boards: Mapping[str, ScoreBoard],
    ) -> None:
        self._boards, self.show_boards = boards, PushPage(self._board_page)
        player.settings = player.settings._replace(deal_kind="easy", volume=100)
        modes: dict[str, Listing] = {
            name: entry
            for name, entry in Registry().items()
            if name != _TAKES_HOURS and set(entry.needs) <= set(player.games)
        }
        modes["scores"] = _Scores(self.show_boards)
        offer = Offer(modes, frozenset(), self._ranked)
        self.shell = Shell(stack, player, platform, opening, offer)

    def entry(self, mode: Mode) -> Entry | None:
        """Its place on a board, if the round is over and has one."""
        board, line = self._boards.get(mode.key.name), mode.board_line
        return board.entry(mode.game.key, line) if board and line else None

    def _board_page(self, context: Context) -> BoardPage:
        return BoardPage(context, self._boards, self.entry(self.shell.mode))

    def _ranked(self, mode: Mode, summary: Summary) -> Summary:
        """Ranks take the place of a visitor's own bests, and the first button signs."""
        if not (entry := self.entry(mode)):
            return summary
        notes = tuple(
            Note(told(place=place), "best" if place <= SIGNED_PLACES else None)
            for told, place in zip(words.RANKS, entry.places, strict=True)
        )
        first = _ADD
        if entry.signed:
            look = Look(words.SEE_BOARD, "trophy", wordy=True)
            first = Button("won_board", look, self.show_boards)
        elif entry.asks_for_initials:
            look = Look(words.SIGN, "trophy", wordy=True)
            first = Button("won_sign", look, PushPage(partial(SigningPage, entry=entry)))
        return summary._replace(notes=notes, buttons=(first, *summary.buttons[1:]))
