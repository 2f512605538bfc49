"""The lowest screen. It opens modes, games and pages, and does what concerns the whole window."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate
from typing import TYPE_CHECKING, Any, NamedTuple

from game.app.buttons import Buttons
from game.app.game_screen import GameScreen, Ranking
from game.app.stack import Stack
from game.modes.mode import Mode, NoSuchPartError
from game.modes.mode_entry import ModeEntry, Start
from game.modes.mode_view import ModeView
from game.modes.registry import CALENDAR, FIRST, MAIN, Registry
from game.notation.transcript import Transcript
from game.play.game import Game, ModeKey
from game.play.player import Player
from game.play.ports import GameListing
from game.play.rivals import kept_challenge
from game.play.settings import Settings
from game.rules.base import Rules
from game.text import language
from game.text import table as words
from game.ui.toolkit.commands import (
    Action,
    ChangeSetting,
    GiveUp,
    OpenChallenge,
    OpenGame,
    OpenMode,
    OpenPage,
    OpenReview,
    PushPage,
    TakeUp,
)
from game.ui.toolkit.context import Context, ModeListing, Notices
from game.ui.toolkit.input import Attention, Dropped
from game.ui.toolkit.platform import Platform
from game.ui.toolkit.screen import GLANCE, Screen, Signal

if TYPE_CHECKING:
    from game.notation.challenges import Challenge

_COPYING = {Action.COPY_DEAL, Action.COPY_GAME, Action.COPY_RESULT, Action.PASTE}
_RACING = {Action.CHALLENGE, Action.RACE_BEST}  # A kiosk's boards take no raced score.


class Opening(NamedTuple):
    """What a launch shows first. With nothing given, that is whatever was in play last."""

    mode: str | None = None
    rules: Rules | None = None
    transcript: Transcript | None = None
    new: bool = False
    mute: bool = False
    language: str | None = None
    challenge: "Challenge | None" = None
    game: Game | None = None  # A game to show just as it stands, in the main mode.


class KioskOffer(NamedTuple):
    """What a kiosk offers, where a player's own game has every mode and no boards."""

    modes: Mapping[str, ModeListing] | None = None
    withheld: frozenset[Action | OpenPage] = frozenset({Action.LEAVE, OpenPage.LANGUAGE})
    ranking: Ranking | None = None


def use_language(settings: Settings, platform: Platform) -> None:
    language.follow(settings.language, platform.languages, settings.own_indices)


def _lacking(platform: Platform) -> set[Action]:
    """The actions that cannot be done on a platform."""
    if browser := platform.browser:
        return {Action.QUIT} if browser.can_fill_screen else {Action.QUIT, Action.FULLSCREEN}
    window = {Action.FULLSCREEN, Action.QUIT}
    return {Action.SHARE} if platform.desktop else {Action.SHARE, *_COPYING, *_RACING, *window}


class Shell(Screen):
    """The screen under all others, for one player's sitting. It puts itself on the stack."""

    level = -1
    screen: GameScreen  # The screen of the mode in play.

    def __init__(
        self,
        stack: Stack,
        player: Player,
        platform: Platform,
        opening: Opening = Opening(),  # noqa: B008 (it cannot change)
        offer: KioskOffer = KioskOffer(),  # noqa: B008
    ) -> None:
        self._stack, self.player, self._ranking = stack, player, offer.ranking
        self.notices, withheld = Notices(player.store), offer.withheld | _lacking(platform)
        modes = offer.modes or Registry()
        self.context = Context(player, platform, stack.display, self.notices, modes, withheld)
        self._preferred: dict[str, object] = {}
        self._follow_the_system()
        settings = player.settings.with_values({"language": opening.language})
        player.settings = self._applied = settings._replace(muted=settings.muted or opening.mute)
        self._apply_settings()
        self._today, self._remembered = player.services.today(), player.store.device.load().mode
        stack.push(self)
        stack.push(Buttons(stack.display, self.notices))
        page = self._race(OpenChallenge(opening.challenge)) if opening.challenge else None
        if not self._on_level(0):
            self._open_first(opening)
        if page:
            self.handle(page)
        stack.update()

    @property
    def mode(self) -> Mode:
        return self.screen.mode

    @property
    def due(self) -> float:
        return GLANCE if self.notices.current else math.inf

    def _open_first(self, opening: Opening) -> None:
        has_played = bool(self.player.store.games.listed("dealt", "playing", "won", most=1))
        if opening.transcript:
            return self._open_game(opening.transcript)
        if opening.game or opening.rules or opening.new:
            return self._open(MAIN, Start(game=opening.game, rules=opening.rules, new=opening.new))
        if not opening.mode and (won := self._win_left_in_view()):
            return self._resume(won)
        if opening.mode:
            command = self.context.modes[opening.mode].command()
        else:
            command = OpenMode(*self._remembered or ModeKey(MAIN if has_played else FIRST))
        # Any launch leaves a stored game, as `show --saved` expects.
        if MAIN in self.context.modes and not (has_played and isinstance(command, OpenMode)):
            self._open(MAIN, Start())
        self.handle(command)
        return None

    def _win_left_in_view(self) -> Game | None:
        """The game whose tally was on the screen when the window last closed."""
        store = self.player.store
        in_hand = store.device.load().game_key, self._remembered
        won = [
            kept for kept in store.games.listed("won", most=1) if (kept.key, kept.mode) == in_hand
        ]
        return store.games.load(won[0]) if won else None

    def handle(self, signal: Signal) -> Sequence[Signal]:
        player, notices = self.player, self.notices
        match signal:
            case Attention("shown" | "hidden" as state):
                self._stack.display.hidden = state == "hidden"
            case OpenPage():
                from game.ui.pages.page_index import PAGES  # not needed for the first frame

                self._stack.push(PAGES[signal](self.context))
            case PushPage(make):
                self._stack.push(make(self.context))
            case Action.PREVIOUS_PAGE:
                self._stack.remove(*self._on_level(1)[-1:])
            case Action.CLOSE_PAGES:
                self._stack.remove(*self._on_level(1))
            case OpenMode(name, part, rules):
                self._open_mode(name or MAIN, part, rules)
            case OpenGame(transcript, undoing):
                self._open_game(transcript, undoing)
            case OpenChallenge():
                if page := self._race(signal):
                    self.handle(page)
            case TakeUp(kept):
                self._take_up(kept)
            case GiveUp(kept):
                self._give_up(kept)
            case OpenReview(key):
                self._review(key)
            case Action.CLOSE_REVIEW:
                self._close_review()
            case ChangeSetting(name, value):
                player.change(name, value)
            case Action.MUTE:
                player.change("muted", not player.settings.muted)
                notices.say(words.MUTED() if player.settings.muted else words.UNMUTED())
            case Action.CLICK:
                self._follow_settings()
                self.context.platform.speaker.play("button")
            case Action() | Dropped():
                from game.app.sharing import carry_out  # not needed for the first frame

                return carry_out(signal, self.context)
        return ()

    def advance(self, seconds: float) -> Sequence[Signal]:
        display, today = self._stack.display, self.player.services.today()
        self.context.platform.speaker.music(*self._stack.music)
        display.needs_update |= self.player.follow_store() or today != self._today
        display.needs_paint |= not display.hidden and self.notices.advance(seconds)
        self._today = today
        return ()

    def update(self) -> None:
        self.player.follow_store()
        self._follow_the_system()
        self._follow_settings()
        self.notices.advance(0)  # A warning that has just been given is shown in this frame.
        key = self.mode.key
        # A round that is over is come back to only if its tally has a result to send.
        if self.mode.is_over and not self.screen.race.has_a_result():
            key = ModeKey(key.name if self._entry(key.name).is_a_series else MAIN)
        if key != self._remembered:
            self._remembered = key
            self.player.store.device.save(mode=key)

    def _follow_the_system(self) -> None:
        if (preferred := self._stack.display.preferred) != self._preferred:
            self._preferred = dict(preferred)
            for name, value in preferred.items():
                self.player.assume(name, value)

    def _follow_settings(self) -> None:
        old, new = self._applied, self.player.settings
        if (old.language, old.own_indices) != (new.language, new.own_indices):
            self.notices.dismiss()
        if old != new:
            self._apply_settings()

    def _apply_settings(self) -> None:
        self._applied = settings = self.player.settings
        use_language(settings, self.context.platform)
        volume = 0 if settings.muted else settings.volume / 100
        self.context.platform.speaker.set_volume(volume, settings.music_volume / 100)
        if browser := self.context.platform.browser:
            browser.hold_orientation(settings.hold_orientation)

    def _on_level(self, level: int) -> list[Screen]:
        return [screen for screen in self._stack.screens if screen.level == level]

    def _entry(self, name: str) -> ModeEntry:
        entry = self.context.modes.get(name)
        if not isinstance(entry, ModeEntry):
            raise NoSuchPartError(f"no mode named {name!r} is on offer")
        return entry

    def _open(self, name: str, start: Start) -> None:
        """Opens a mode. If it has no such part, the main mode takes its place and any game."""
        self._stack.remove(*self._on_level(0))
        self.notices.dismiss()
        view: ModeView[Any] | None = None
        with suppress(NoSuchPartError):
            view = self._entry(name).open(self.context, start)
        view = view or self._entry(MAIN).open(self.context, start._replace(part=""))
        self.screen = GameScreen(view, self._ranking)
        self._stack.push(self.screen)

    def _resume(self, game: Game) -> None:
        self._open(game.mode.name, Start(game.mode.part, game))

    def _open_mode(self, name: str, part: str, rules: Rules | None) -> None:
        if name not in self.context.modes and self._on_level(0):
            return
        with suppress(NoSuchPartError):
            part = part or self._entry(name).usual_part(self.player.services.today())
        is_open = self._on_level(0) and self.mode.key == (name, part) and not self.mode.is_over
        if rules or not is_open:
            self._open(name, Start(part, rules=rules))

    def _open_game(self, transcript: Transcript, undoing: str = "") -> None:
        if self._on_level(0):
            self._close_review()
            self.mode.save()
        if undoing and undoing == self.mode.game.key:
            self.mode.session.go_back_to(_turn_within(len(transcript.moves), self.mode.game))
        elif game := self.player.scorekeeper.in_play_as(transcript):
            self._resume(game)
        else:
            self._open(*self._claim(transcript))
        if transcript.notes:
            from game.text.notes import note_sentence

            self.notices.say(" ".join(map(note_sentence, transcript.notes)))

    def _claim(self, transcript: Transcript) -> tuple[str, Start]:
        """Today's deal opens as the daily. No other mode is asked, or each would be loaded."""
        entry = self.context.modes.get(CALENDAR)
        part = isinstance(entry, ModeEntry) and entry.claims(transcript, self._today)
        return (CALENDAR, Start(part)) if part else (MAIN, Start(transcript=transcript))

    def _race(self, opening: OpenChallenge) -> PushPage | None:
        """Begins a race, or returns the page that must come first."""
        from game.app.challenge_pages import AnswerPage, InPlayPage
        from game.app.ghost import introduction
        from game.notation.challenges import deal_of
        from game.text.challenges import GHOST, REFUSALS

        rival, is_own, afresh = opening
        entry, dealt = self.context.modes.get(rival.mode), deal_of(rival)
        accepts = isinstance(entry, ModeEntry) and entry.accepts(rival, self._today)
        if rival.answers:
            return PushPage(partial(AnswerPage, first=rival.answers, answer=rival))
        if not (dealt or accepts):
            self.notices.warn(REFUSALS["newer"]())
            return None
        if self._on_level(0):
            self.mode.save()
        rival = rival._replace(name=GHOST()) if is_own else rival
        in_play = self.player.scorekeeper.in_play_as(dealt) if dealt else None
        if in_play and afresh is None and kept_challenge(self.player.store, in_play.key) != rival:
            asked = opening._replace(challenge=rival)
            return PushPage(partial(InPlayPage, opening=asked, seconds=in_play.seconds))
        if in_play and not afresh:
            self._resume(in_play)
        else:
            # The player's own deal is dealt outside its mode, which would show the win.
            in_its_mode = accepts and not (dealt and (is_own or afresh))
            if in_its_mode:
                self._open(rival.mode, Start(rival.part))
            # A daily that was begun before the dailies changed has other cards than those sent.
            if dealt and not (in_its_mode and self.mode.game.history.deal == dealt.deal):
                self._open(MAIN, Start(transcript=dealt))
        self.screen.race.begin(rival)
        if not self.mode.is_over:
            self.notices.say(introduction(rival))
        return None

    def _load(self, kept: GameListing) -> Game | None:
        self.mode.save()
        if (game := self.player.store.games.load(kept)) is None:
            self.notices.say(words.GAME_UNREADABLE())
        return game

    def _take_up(self, kept: GameListing) -> None:
        if game := self._load(kept):
            if game.given_up:
                self.player.scorekeeper.take_back(game)
            self._resume(game)

    def _give_up(self, kept: GameListing) -> None:
        if game := self._load(kept):
            hand = self.mode.game
            in_hand = (game.key, game.history.transcript()) == (hand.key, hand.history.transcript())
            self.player.scorekeeper.give_up(hand if in_hand else game)
            if in_hand:
                self._open(self.mode.key.name, Start(self.mode.key.part))

    def _review(self, key: str) -> None:
        from game.modes.review import Replay, ReviewView  # not needed for the first frame

        game = self.mode.game if key == self.mode.game.key else self.player.store.record.replay(key)
        if game and game.history.can_be_reviewed:
            self._stack.push(GameScreen(ReviewView(self.context, Replay(self.player, game))))
        else:
            self.notices.say(words.NO_MOVES_KEPT())

    def _close_review(self) -> None:
        if reviews := self._on_level(0)[1:]:
            self._stack.remove(*reviews)
            if not self.mode.is_over:
                self.player.scorekeeper.count_help_taken_elsewhere(self.mode.game)
            self.mode.save()


def _turn_within(moves: int, game: Game) -> int:
    """The last turn that ends within that many of the game's moves."""
    totals = accumulate(len(turn.moves) for turn in game.history.turns)
    return max(cursor for cursor, total in enumerate(totals) if total <= moves)
