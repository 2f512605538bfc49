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

from game.app.game_screen import GameScreen
from game.app.kiosk.kiosk_screen import Kiosk
from game.app.kiosk.options import RUSH, KioskOptions
from game.app.shell import Opening, Shell
from game.app.stack import Stack
from game.catalogue import GAMES
from game.frontends.sdl.snapshot import surface_of_scene
from game.jobs.runner import InlineRunner
from game.layout.geometry import LARGE_STAGE, SMALL_STAGE, Size, Viewport
from game.modes.journey.levels import Journey, note_announced, unannounced
from game.modes.journey.map_page import JourneyPage
from game.modes.rush.rush_round import Rush
from game.notation.parser import read_game
from game.play.player import Player
from game.play.record import Signed
from game.play.services import Services
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.solver.analysis.traps import Lookahead
from game.storage.store import SqliteStore
from game.ui.toolkit.commands import Command, OpenPage, PushPage
from game.ui.toolkit.platform import Platform, Silence
from game.ui.toolkit.screen import STEP

DAY = datetime.date(2027, 1, 2)
PHONE, GAP = (390, 844), 8
DEAL = "composed:2"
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
    if prize := unannounced(store):
        note_announced(store, prize)
    Shell(stack, Player(store, services()), Platform(), opening)
    return stack


def game_screen(stack: Stack) -> GameScreen:
    return next(screen for screen in stack.screens if isinstance(screen, GameScreen))


def dealt(game: str, deal: int | str, size: Size, **settings: object) -> Stack:
    opening = Opening(transcript=read_game(f"game: {game}\ndeal: {deal}"))
    stack = opened(opening, size, 0, **settings)
    after(stack, 12)
    return stack


def trap(size: Size, **settings: object) -> pygame.Surface:
    """The first trap of a composed deal, as it is called."""
    stack = dealt("russian", DEAL, size, **settings)
    mode = game_screen(stack).mode
    while not mode.game.called:
        position = mode.game.position
        moves, foresight = RUSSIAN.legal_moves(position), Lookahead(View.of(position))
        mode.session.play(next(filter(foresight.refutation, moves), moves[0]))
        stack.display.needs_update = True
        after(stack, 3)
    return after(stack, 0)


def two_pack(size: Size) -> pygame.Surface:
    return after(dealt("two-pack", 3, size, table="midnight", back="gzhel"), 0)


def page(size: Size, levels_won: int, *commands: Command) -> pygame.Surface:
    stack = opened(Opening("classic"), size, levels_won)
    for command in commands:
        stack.send(command)
    return after(stack, 0)


def journey() -> pygame.Surface:
    """Each chapter, part of the way through."""
    maps = [page((464, 348), 10 * chapter + 6, PushPage(JourneyPage)) for chapter in range(6)]
    return side_by_side(*maps, across=3)


def rush() -> pygame.Surface:
    """The moment that a fourth puzzle in a row is solved."""
    stack = opened(Opening("rush"), LARGE_STAGE, table="burgundy")
    mode = game_screen(stack).mode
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


def side_by_side(*pictures: pygame.Surface, across: int = 4) -> pygame.Surface:
    width, height = (side + GAP for side in pictures[0].get_size())
    across, down = min(across, len(pictures)), -(-len(pictures) // across)
    sheet = pygame.Surface((width * across - GAP, height * down - GAP), pygame.SRCALPHA)
    for number, picture in enumerate(pictures):
        sheet.blit(picture, (width * (number % across), height * (number // across)))
    return sheet


def main() -> None:
    languages = ("ru", "de", "fr", "es")
    pictures = {
        "table": trap(LARGE_STAGE),
        "home": page(LARGE_STAGE, 16, OpenPage.HOME),
        "journey": journey(),
        "rush": rush(),
        "small": side_by_side(
            page(SMALL_STAGE, 55, OpenPage.HOME),
            trap(SMALL_STAGE),
            trap(SMALL_STAGE, night=True, text_size=200),
        ),
        "duel": duel(),
        "two-pack": two_pack(LARGE_STAGE),
        "upright": side_by_side(
            page(PHONE, 26, PushPage(JourneyPage)), trap(PHONE), two_pack(PHONE)
        ),
        "kiosk": attract((480, 360)),
        "languages": side_by_side(
            *(trap(SMALL_STAGE, language=code, own_indices=True) for code in languages)
        ),
    }
    for name, picture in pictures.items():
        pygame.image.save(picture, ROOT / "docs" / "pictures" / f"{name}.png")


if __name__ == "__main__":
    main()
