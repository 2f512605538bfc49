"""A whole deal of any rule set, one after another."""

from collections.abc import Sequence

from game.modes.mode_entry import ModeEntry, Start
from game.modes.whole_deal.deal_mode import DealMode
from game.modes.whole_deal.deal_view import DealView
from game.notation.transcript import Transcript
from game.play.game import Game, ModeKey
from game.play.player import Player
from game.rules.base import Rules
from game.text import modes
from game.text import table as words
from game.ui.table.emblems import row_of_cards
from game.ui.toolkit.commands import Action, Command, OpenPage
from game.ui.toolkit.context import Context, Tile
from game.ui.toolkit.screen import Signal

_TRIES_FOR_A_FRESH_DEAL = 8


def _new_game(player: Player, key: ModeKey, rules: Rules) -> Game:
    """The next deal. One that has had help or cost a doll is passed over, if there is another."""
    for _ in range(_TRIES_FOR_A_FRESH_DEAL):
        deal = player.services.deals.take(rules, player.settings.deal_kind, player.store)
        game = player.scorekeeper.game_of(Transcript.of_deal(rules, deal), key)
        if not (game.helped or player.store.helps.called(game)):
            break
    return game


def _first_game(player: Player, key: ModeKey, start: Start) -> Game:
    keeper = player.scorekeeper
    if start.transcript:
        return keeper.game_of(start.transcript, key)
    rules = start.rules or keeper.latest_rules(key, player.games)
    games = (rules.name,) if start.rules else player.games
    kept = None if start.new else keeper.to_resume(key, games, rules)
    return kept or _new_game(player, key, rules)


class Classic(DealMode):
    """The main mode, in which New gives up the game and deals another."""

    def __init__(self, player: Player, key: ModeKey, start: Start) -> None:
        super().__init__(player, start.game or _first_game(player, key, start), bool(start.game))
        self.key = key
        self.was_chosen = bool(start.transcript)  # The deal came by its number, a link or a file.

    def deal_new(self) -> None:
        self.player.scorekeeper.give_up(self.game)
        self.session.seat(_new_game(self.player, self.key, self.game.rules), fresh=True)

    def update(self) -> None:
        super().update()
        self.player.services.deals.prepare(self.game.rules, self.settings.deal_kind)


class ClassicView(DealView[Classic]):
    """A whole deal with a New button. It says what has been proved of each deal."""

    def update(self) -> None:
        super().update()
        mode, notices = self.mode, self.context.notices
        if mode.was_chosen and mode.coach.seek_proof(urgent=False):
            mode.was_chosen = False
            is_quiet = not (notices.current or self.adviser.request or self.table.prompt.note)
            if mode.coach.proved and mode.game.state == "dealt" and is_quiet:
                notices.say(self.what_was_checked())

    def offered(self) -> set[Action | OpenPage]:
        return super().offered() | {Action.NEW}

    def obey(self, command: Command) -> Sequence[Signal]:
        if command is not Action.NEW:
            return super().obey(command)
        game = self.mode.game
        kept = words.LAST_GAME_KEPT() if game.state == "playing" and not game.lost else ""
        self.mode.deal_new()
        self.context.notices.say(f"{self.what_was_checked()} {kept}".strip())
        return ()


class ClassicEntry(ModeEntry):
    """The door to the main mode."""

    title = modes.TITLES["classic"]

    def tile(self, player: Player) -> Tile:
        return Tile(
            modes.QUIET_GAME(),
            lambda canvas, box: row_of_cards(canvas, box, player.settings, "KS", "JD", "QH"),
        )

    def open(self, context: Context, start: Start) -> ClassicView:
        return ClassicView(context, Classic(context.player, ModeKey(self.name), start))


ENTRY = ClassicEntry("classic")
