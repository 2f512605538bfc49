"""Opens the window, for a player or as a kiosk."""

from argparse import Namespace
from typing import TYPE_CHECKING

from game.cli.arguments import KIOSK_FLAGS
from game.cli.sources import at_most_one, check_mode, named_game
from game.frontends.sdl import startup
from game.frontends.sdl.system_languages import preferred
from game.storage.folders import data_folder
from game.text.errors import InputError

if TYPE_CHECKING:
    from game.app.kiosk.options import KioskOptions


def run_window(options: Namespace) -> int:
    fields = {name: text for name in KIOSK_FLAGS if (text := getattr(options, name)) is not None}
    if fields and not options.kiosk:
        raise InputError(f"--{next(iter(fields))} needs --kiosk")
    at_most_one(kiosk=options.kiosk, file=options.file, deal=options.deal is not None)
    at_most_one(kiosk=options.kiosk, mode=options.mode)
    check_mode(options)
    transcript = named_game(options)
    kiosk = _kiosk_options(fields, options) if options.kiosk else None
    startup.begin()
    from game.app.shell import Opening
    from game.frontends.sdl import launch

    chosen = launch.LaunchOptions(
        folder := data_folder(options.data_dir),
        options.size,
        options.fullscreen,
        Opening(
            options.mode, options.game, transcript, options.new, options.mute, options.language
        ),
        folder if options.data_dir else None,
    )
    return launch.run_kiosk(chosen, kiosk) if kiosk else launch.play(chosen)


def _kiosk_options(fields: dict[str, str], options: Namespace) -> "KioskOptions":
    from game.app.kiosk.options import read_options

    kiosk, faults = read_options(fields, options.game, (options.language or "", *preferred()))
    if faults:
        raise InputError("; ".join(f"--{fault()}" for fault in faults))
    return kiosk._replace(volume=0) if options.mute else kiosk
