"""The real screen of a position, with no window: to draw, or to say where things are on it."""

import datetime
import random
from contextlib import closing
from typing import Any

from game.app.description import boxes_in
from game.app.shell import Opening, Shell
from game.app.stack import Stack
from game.jobs.runner import Answer, InlineRunner, Job, Runner, Ticket
from game.jobs.work import CheckStalemate, Prove, Survey
from game.layout.geometry import LARGE_STAGE, Size, Viewport
from game.modes.mode import Mode
from game.modes.mode_view import ModeView
from game.play.game import Game
from game.play.player import Player
from game.play.services import Services
from game.play.settings import Settings
from game.rules.deals import COMPOSED
from game.storage.store import SqliteStore
from game.text import language
from game.ui.toolkit.platform import Platform
from game.ui.toolkit.scene import Scene


def first_screen(
    opening: Opening, size: Size, settings: Settings, runner: Runner | None = None
) -> tuple[ModeView[Any], Scene]:
    """As a new player would see it, once the cards have landed."""
    services = Services.of(runner or InlineRunner(), random.Random(0), datetime.date.today)
    settings, stack = settings._replace(welcomed=True, reduced_motion=True), Stack(Viewport(*size))
    with closing(SqliteStore()) as store, language.restored():
        shell = Shell(stack, Player(store, services, settings), Platform(), opening)
        return shell.screen.view, stack.scene()


def still_scene(game: Game, size: Size, settings: Settings, runner: Runner | None = None) -> Scene:
    return first_screen(Opening(game=game), size, settings, runner)[1]


class _LayoutRunner(InlineRunner):
    """A runner that does only the jobs whose answers can move anything on the screen."""

    def submit(self, job: Job[Answer], urgent: bool = True) -> Ticket[Answer]:
        return super().submit(job, urgent and isinstance(job, CheckStalemate | Prove | Survey))


def dolls_in(game: Game, settings: Settings) -> int | None:
    """How many dolls the window would show. Only a composed deal or a typed board can have any."""
    if game.history.deal and game.history.deal.scheme != COMPOSED:
        return None
    mode: Mode = first_screen(Opening(game=game), LARGE_STAGE, settings, _LayoutRunner())[0].mode
    return mode.dolls


def boxes(game: Game, size: Size, settings: Settings) -> dict[str, Any]:
    return boxes_in(still_scene(game, size, settings, _LayoutRunner()))
