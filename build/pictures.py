"""Draws the manual's pictures, from the real screens, into docs/pictures."""

import datetime
import os
import random
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame

from game import api
from game.app.game_screen import GameScreen
from game.app.kiosk.kiosk_screen import Kiosk
from game.app.kiosk.options import RUSH, KioskOptions
from game.app.shell import Opening, Shell
from game.app.stack import Stack
from game.catalogue import GAMES
from game.frontends.sdl.snapshot import surface_of_scene
from game.jobs.inline import InlineRunner
from game.layout.geometry import LARGE_STAGE, SMALL_STAGE, Size, Viewport
from game.modes.journey.levels import Journey
from game.modes.journey.map_page import JourneyPage
from game.modes.rush.rush_round import Rush
from game.notation.parser import read_game
from game.play.player import Player
from game.play.record import Signed
from game.play.services import Services
from game.storage.store import SqliteStore
from game.ui.toolkit.commands import Action, Command, OnPage, OpenPage, PushPage
from game.ui.toolkit.platform import Platform, Silence
from game.ui.toolkit.timestep import STEP

DAY = datetime.date(2027, 1, 2)
PHONE = (390, 844)
# In this proved deal, a King is about to be a trap, and then has been one.
DEAL, BEFORE = 1014894, "3H-7 6H-1 JD-1 2H-7 AC-F TC-5"
LOST, SHOW_THE_TRAP = f"{BEFORE} KS-2 5H-1 AD-F", (Action.HINT,) * 4
SIGNED = (
    (0, "AAA", 18420),
    (0, "BBB", 12950),
    (0, "CCC", 9100),
    (0, "DDD", 7340),
    (0, "EEE", 4200),
    (3, "FFF", 31480),
    (9, "GGG", 16060),
)


def services() -> Services:
    return Services.of(InlineRunner(), random.Random(1), lambda: DAY)


def after(stack: Stack, seconds: float) -> pygame.Surface:
    for _ in range(round(seconds / STEP)):
        stack.advance(STEP)
    return surface_of_scene(stack.scene())


def opened(opening: Opening, size: Size, levels_won: int = 0, **settings: object) -> Stack:
    store, stack = SqliteStore(), Stack(Viewport(*size))
    for name, value in {"welcomed": True, **settings}.items():
        store.settings.save(name, value)
    for number in range(1, levels_won + 1):
        Journey(store.levels).award(number, 3 - number % 3 // 2)
    Shell(stack, Player(store, services()), Platform(), opening)
    return stack


def table(
    game: str, deal: int, moves: str | int, size: Size, *commands: Command, **settings: object
) -> pygame.Surface:
    """The deal after those moves, or so many of the solver's win, and then the commands."""
    line = moves if isinstance(moves, str) else " ".join(api.solve(deal, game=game).moves[:moves])
    transcript = read_game(f"game: {game}\ndeal: {deal}\nmoves: {line}")
    stack = opened(Opening(transcript=transcript), size, 0, **settings)
    for command in commands:
        stack.send(command)
    return after(stack, 4 if moves else 12)


def page(*commands: Command) -> pygame.Surface:
    stack = opened(Opening("classic"), LARGE_STAGE, levels_won=16)
    for command in commands:
        stack.send(command)
    return after(stack, 0)


def rush() -> pygame.Surface:
    """The moment that a fourth puzzle in a row is solved."""
    stack = opened(Opening("rush"), LARGE_STAGE, table="burgundy")
    mode = next(screen.mode for screen in stack.screens if isinstance(screen, GameScreen))
    assert isinstance(mode, Rush)
    while mode.round.solved < 4:
        after(stack, 3)
        if move := mode.task.good_move(mode.game.position):
            mode.session.play(move)
    return after(stack, 0.3)


def duel() -> pygame.Surface:
    stack = opened(Opening("duel"), (1280, 600), table="midnight")
    stack.send(next(b.command for b in stack.scene().buttons if b.command and b.name == "start"))
    return after(stack, 6)


def attract(size: Size) -> pygame.Surface:
    """The title, the duel and the scores."""
    store, stack = SqliteStore(), Stack(Viewport(*size))
    for days, initials, score in SIGNED:
        store.scores.sign(DAY - datetime.timedelta(days), Signed(initials, score), RUSH)
    options = KioskOptions(tuple(GAMES), 90, 0)
    Kiosk(stack, options, store, services(), Silence(), print, random.Random(1))
    return side_by_side(*(after(stack, seconds) for seconds in (5.5, 24, 38)))


def hint_in(language: str) -> pygame.Surface:
    settings = {"language": language, "own_indices": True}
    return table("russian", DEAL, BEFORE, SMALL_STAGE, *SHOW_THE_TRAP[:3], **settings)


def side_by_side(*pictures: pygame.Surface) -> pygame.Surface:
    width, height = pictures[0].get_size()
    row = pygame.Surface(((width + 8) * len(pictures) - 8, height), pygame.SRCALPHA)
    row.blits([(picture, ((width + 8) * n, 0)) for n, picture in enumerate(pictures)])
    return row


def main() -> None:
    pictures = {
        "table": table("russian", DEAL, BEFORE, LARGE_STAGE, *SHOW_THE_TRAP[:3]),
        "home": page(OpenPage.HOME),
        "journey": page(PushPage(JourneyPage), OnPage(0)),
        "rush": rush(),
        "small": side_by_side(
            table("russian", DEAL, BEFORE, SMALL_STAGE, *SHOW_THE_TRAP[:3]),
            table("russian", DEAL, BEFORE, SMALL_STAGE, *SHOW_THE_TRAP),
            table("russian", DEAL, LOST, SMALL_STAGE, Action.REVIEW),
        ),
        "duel": duel(),
        "two-pack": table("two-pack", 3, 0, LARGE_STAGE, table="midnight", back="gzhel"),
        "upright": side_by_side(
            table("russian", DEAL, BEFORE, PHONE, *SHOW_THE_TRAP[:3]),
            table("russian", DEAL, LOST, PHONE, Action.REVIEW),
            table("two-pack", 3, 0, PHONE, table="midnight", back="gzhel"),
        ),
        "kiosk": attract((480, 360)),
        "languages": side_by_side(*map(hint_in, ("ru", "de", "fr", "es"))),
    }
    for name, picture in pictures.items():
        pygame.image.save(picture, ROOT / "docs" / "pictures" / f"{name}.png")


if __name__ == "__main__":
    main()
