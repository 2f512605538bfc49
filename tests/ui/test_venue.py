"""What a kiosk's owner chooses: its modes, its words, and the site that its QR codes lead to."""

from itertools import groupby

import pygame
import pytest
import zxingcpp

from game.app.kiosk.options import KioskOptions, read_options
from game.app.shell import Opening
from game.frontends.sdl.snapshot import surface_of_scene
from game.modes.registry import MAIN
from game.notation.challenges import code_in, read_challenge
from game.ui.toolkit.commands import Action, OpenMode, OpenPage
from tests.driver import SMALL, Driver
from tests.support import run
from tests.ui.modes.playing import solve, win
from tests.ui.test_kiosk import lose_round, names, visited, watch

SITE = "https://example.org/solitaire/"


def chosen(**fields):
    options, faults = read_options(fields)
    assert faults == []
    return options


def scanned(kiosk):
    return codes_on(surface_of_scene(kiosk.scene))


def codes_on(screen):
    """What a camera reads from a screenshot."""
    pixels = memoryview(pygame.image.tobytes(screen, "RGB"))
    found = zxingcpp.read_barcodes(pixels.cast("B", (screen.height, screen.width, 3)))
    return [code.text for code in found]


def test_options_are_read_as_people_type_them():
    typed = chosen(
        modes=" Duel, rush,",
        title="  Muse\u0301e du\nJeu ",
        link=f" {SITE}?kiosk=1&title=Ours#top",
        idle="60",
        volume="40",
    )
    assert typed == KioskOptions(
        idle=60, volume=0.4, modes=("duel", "rush"), title="Musée du Jeu", link=SITE
    )


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("title", "Łódź 🎲", "'Ł' (LATIN CAPITAL LETTER L WITH STROKE), 'ź'"),
        ("message", "a\x07", "(U+0007)"),
        ("title", "x" * 41, "longer than 40"),
        ("modes", "classic,duels", "'duels' is not a mode"),
        ("modes", "journey", "not a mode for a kiosk"),
        ("modes", "", "'' is not a mode"),
        ("modes", "rush", "rush needs russian"),
        ("link", "example.org", "not a web address"),
        ("link", "javascript:alert(1)", "not a web address"),
        ("link", SITE + "x" * 80, "longer than 100"),
        ("idle", "nan", "at least 1"),
        ("volume", "101", "from 0 to 100"),
    ],
)
def test_a_bad_option_is_refused_by_name_and_the_others_stand(name, text, cause):
    options, (fault,) = read_options({"games": "yukon", name: text})
    assert (fault().startswith(f"{name}: "), cause in fault()) == (True, True)
    assert options == KioskOptions(("yukon",))


def test_the_command_refuses_a_letter_before_it_opens_anything(tmp_path):
    refused = run("--kiosk", "--title", "Toys 玩具", "--data-dir", tmp_path / "data")
    assert (refused.returncode, (tmp_path / "data").exists()) == (2, False)
    assert "--title: the game cannot draw" in refused.stderr and "IDEOGRAPH-73A9" in refused.stderr


def test_the_venues_name_is_always_on_the_attract_screen_and_its_message_comes_round():
    venue = chosen(title="Town Museum", message="Open until {six}.")
    kiosk = Driver(None, (800, 480), options=venue)
    seen = [kiosk.words for _ in watch(kiosk, 80)]
    assert all("Town Museum" in words for words in seen)
    showings = [shown for shown, _ in groupby("Open until {six}." in words for words in seen)]
    assert showings[:3] == [True, False, True]


@pytest.mark.parametrize("name", KioskOptions().offered)
def test_with_one_mode_no_button_leads_to_another(name):
    kiosk = Driver(None, SMALL, options=chosen(modes=name))
    assert "players_2" not in names(kiosk)
    kiosk.tap((20, 20))
    assert kiosk.mode.key.name == name
    commands = [button.command for button in kiosk.scene.buttons]
    for command in (OpenMode(name), OpenPage.HOME, OpenPage.MENU):
        kiosk.execute(command)
        commands += [button.command for button in kiosk.scene.buttons]
    doors = {command.name or MAIN for command in commands if isinstance(command, OpenMode)}
    assert doors <= {name}
    assert (OpenPage.GAMES in commands, Action.LEAVE in commands) == (name == MAIN, True)


@pytest.mark.parametrize("size", [(800, 480), (720, 1280), (1080, 1920)])
def test_a_results_code_takes_the_round_home_as_a_challenge(size):
    kiosk = visited(size, options=chosen(link=SITE))
    first = kiosk.position
    solve(kiosk)
    second = kiosk.position
    lose_round(kiosk)
    (link,) = scanned(kiosk)
    assert link.startswith(f"{SITE}?challenge=")
    challenge = read_challenge(code_in(link))
    assert challenge.score == kiosk.mode.round.points > 0
    phone = Driver(Opening(challenge=challenge))
    assert (phone.position, phone.game_screen.race.rival) == (first, challenge)
    solve(phone)
    assert phone.position == second


def test_a_won_deal_has_a_code_that_a_touch_enlarges_and_with_no_link_there_is_none():
    kiosk = visited(options=chosen(link=SITE, modes=MAIN))
    win(kiosk)
    kiosk.push("take_home")
    (link,) = scanned(kiosk)
    assert read_challenge(code_in(link)).deal == str(kiosk.game.history.deal)
    kiosk = visited((800, 480))
    lose_round(kiosk)
    assert scanned(kiosk) == []
