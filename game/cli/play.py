from argparse import Namespace

from game.cli.sources import at_most_one, check_mode, named_game
from game.frontends.sdl import startup
from game.frontends.sdl.system_languages import preferred
from game.storage.folders import data_folder
from game.text.errors import InputError


def run(options: Namespace) -> int:
    for name in ("idle", "games", "volume"):
        if getattr(options, name) is not None and not options.kiosk:
            raise InputError(f"--{name} needs --kiosk")
    at_most_one(kiosk=options.kiosk, file=options.file, deal=options.deal is not None)
    at_most_one(kiosk=options.kiosk, mode=options.mode)
    check_mode(options)
    transcript = named_game(options)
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
    if not options.kiosk:
        return launch.play(chosen)
    from game.app.kiosk.kiosk_screen import KioskOptions

    volume = 0 if options.mute else options.volume
    languages = (options.language or "", *preferred())
    kiosk = KioskOptions.of(options.game, options.games, options.idle, volume, languages)
    return launch.run_kiosk(chosen, kiosk)
