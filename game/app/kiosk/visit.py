"""One visitor's turn at the kiosk. Their store is in memory only."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.app.kiosk.board_page import BoardPage
from game.app.kiosk.boards import RUSH_BOARD, Entry, ScoreBoard
from game.app.kiosk.first_round import FirstRoundEntry
from game.app.kiosk.signing_page import SigningPage
from game.app.shell import KioskOffer, Opening, Shell
from game.app.stack import Stack
from game.modes.mode import Mode
from game.modes.registry import Registry
from game.play.player import Player
from game.play.ports import PastVisit
from game.play.record import NO_INITIALS, SIGNED_PLACES
from game.text import kiosk as words
from game.ui.art import sparkle
from game.ui.table.tally_panel import Badge, Summary
from game.ui.toolkit.canvas import Button, Look
from game.ui.toolkit.commands import Action, Command, OpenPage, PushPage, SignScore
from game.ui.toolkit.context import Context, ModeListing, Tile
from game.ui.toolkit.platform import Platform
from game.ui.toolkit.screen import Signal

DUEL = "duel"
_WITHHELD = frozenset({OpenPage.KEYPAD, OpenPage.STATISTICS})
_TAKES_HOURS = "journey"  # A visitor would lose it all.
_ADD = Button("won_sign", Look(words.ADD_SCORE, "trophy", wordy=True), SignScore(NO_INITIALS))


class _Scores(ModeListing):
    title = words.SCORES

    def __init__(self, show_boards: Command) -> None:
        super().__init__("scores")
        self._show_boards = show_boards

    def tile(self, player: Player) -> Tile:
        return Tile(words.WHO_LEADS(), lambda on, box: on.centre(sparkle.star(box.h, True), box))

    def command(self) -> Command:
        return self._show_boards


class Visit:
    """A score that is left unsigned goes on its board without initials."""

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
        modes: dict[str, ModeListing] = {
            name: entry
            for name, entry in Registry().items()
            if name != _TAKES_HOURS and set(entry.needs) <= set(player.games)
        }
        self._rush = FirstRoundEntry(RUSH_BOARD)
        if RUSH_BOARD in modes:
            modes[RUSH_BOARD] = self._rush
        modes["scores"] = _Scores(self.show_boards)
        offer = KioskOffer(modes, _WITHHELD, self._ranked)
        self.shell = Shell(stack, player, platform, opening, offer)
        self.age, self.facts = 0.0, PastVisit(player.services.today(), 0, 0, 0, "")
        self._ended: set[str] = set()
        self._unsigned: tuple[str, Entry] | None = None
        self.update()

    def stay(self) -> None:
        """A visit lasts until its last input, and not until the kiosk gives up waiting."""
        self.facts = self.facts._replace(seconds=round(self.age))

    def update(self) -> None:
        mode, facts = self.shell.mode, self.facts
        name, key = mode.key.name, mode.game.key
        if mode.is_over and key not in self._ended:
            self._ended.add(key)
            is_duel = name == DUEL
            facts = facts._replace(rounds=facts.rounds + (not is_duel), duels=facts.duels + is_duel)
        place = "guide" if name == RUSH_BOARD and self._rush.guide else name
        self.facts = facts._replace(place=f"{name}_result" if mode.is_over else place)
        if self._unsigned and self._unsigned[0] != key:
            self._keep_the_score()
        if entry := self.entry(mode):
            self._unsigned = key, entry

    def close(self) -> None:
        self._keep_the_score()
        self.shell.player.store.close()

    def _keep_the_score(self) -> None:
        if self._unsigned:
            self._unsigned[1].sign(NO_INITIALS)
        self._unsigned = None

    def sign(self, wish: SignScore) -> Sequence[Signal]:
        if entry := self.entry(self.shell.mode):
            entry.sign(wish.initials)
        return [Action.CLOSE_PAGES, wish.then or self.show_boards]

    def entry(self, mode: Mode) -> Entry | None:
        """Its place on a board, if the round is over and has one."""
        board, line = self._boards.get(mode.key.name), mode.board_line
        return board.entry(mode.game.key, line) if board and line else None

    def _board_page(self, context: Context) -> BoardPage:
        return BoardPage(context, self._boards, self.entry(self.shell.mode))

    def _ranked(self, mode: Mode, summary: Summary) -> Summary:
        """Ranks take the place of a visitor's own bests, and the first button signs.

        With a place on the board, the way to the next round leads past the signing.
        """
        if not (entry := self.entry(mode)):
            return summary
        notes = tuple(
            Badge(told(place=place), "best" if place <= SIGNED_PLACES else None)
            for told, place in zip(words.RANKS, entry.places, strict=True)
        )
        first, *others, last = _ADD, *summary.buttons[1:]
        if entry.signed:
            look = Look(words.SEE_BOARD, "trophy", wordy=True)
            first = Button("won_board", look, self.show_boards)
        elif entry.asks_for_initials:
            look = Look(words.SIGN, "trophy", wordy=True)
            first = Button("won_sign", look, PushPage(partial(SigningPage, entry=entry)))
            if min(entry.places) <= SIGNED_PLACES:
                asks = partial(SigningPage, entry=entry, then=last.command)
                last = last._replace(command=PushPage(asks))
        return summary._replace(notes=notes, buttons=(first, *others, last))
