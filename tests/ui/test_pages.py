from itertools import combinations

import pygame
import pytest

from game.app.kiosk.kiosk_screen import KioskOptions
from game.catalogue import GAMES
from game.play.settings import CHOICES, Settings
from game.rules.yukon import YUKON
from game.text import menus
from game.text import table as words
from game.text.how_to_play import LESSONS
from game.ui.toolkit.commands import OpenPage
from tests.driver import LARGE, SMALL
from tests.support import game_text, with_every_star

TOUR = [
    "menu",
    "games",
    "previous",
    "in_play",
    "previous",
    "keypad",
    "previous",
    "settings",
    "tab_look",
    "tab_feel",
    "previous",
    "statistics",
    "tab_recent",
    "tab_daily",
    "month_less",
    "tab_manage",
    "reset",
    "previous",
    "help",
]


@pytest.mark.parametrize("size", [SMALL, LARGE, (800, 480), (1080, 1920)])
@pytest.mark.parametrize("game", GAMES)
def test_every_page_fits_with_buttons_large_enough(rig, game, size):
    table = rig(game_text(game, 2_147_483_647), size, coach="live", reduced_motion=True)
    assert table.scene.cut_short == []
    table.game.begun = True
    least = 44 if size in (LARGE, (1080, 1920)) else 24
    for name in ["new", *TOUR, *["lesson_more"] * len(LESSONS[game])]:
        table.push(name)
        scene = table.scene
        assert scene.cut_short == []
        assert all(min(control.box.size) >= least for control in scene.buttons)
        assert not any(a.box.overlap(b.box) for a, b in combinations(scene.buttons, 2))


def test_every_setting_can_be_changed_by_touch(rig):
    table = rig("17", SMALL, store=with_every_star(), auto_home=True)
    table.push("menu", "settings")
    for tab in menus.SETTINGS_TABS:
        table.push(f"tab_{tab}")
        table.push(
            *(c.name for c in table.scene.buttons if c.name.removesuffix("_more") in CHOICES)
        )
    table.push("language_de")
    pairs = zip(Settings._fields, table.player.settings, Settings(), strict=True)
    assert [name for name, now, usual in pairs if now == usual] == ["hold_orientation"]  # A page's.
    assert table.ear.volume == 0


def test_the_keypad_takes_only_real_deals(rig):
    table = rig("17", SMALL)
    table.push("menu", "keypad", *"9" * 21)
    assert (table.control("play").command, table.scene.cut_short) == (None, [])
    table.push(*["backspace"] * 21, *"2147483647", "play")
    assert "| 2147483647 |" in table.words


def test_the_keypad_takes_pysol_numbers_typed_or_pasted(rig):
    table = rig("17", SMALL)
    table.push("menu", "keypad", *"12345678901234567890")
    assert "Opens as pysol:12345678901234567890" in table.words
    table.push("play")
    assert str(table.game.history.deal) == "pysol:12345678901234567890"
    for pasted, deal in ((" ms123\n", "pysol:ms123"), ("https://example.org/?deal=47", "47")):
        pygame.scrap.put_text(pasted)
        table.push("menu", "keypad")
        table.key(pygame.K_v, pygame.KMOD_LCTRL)
        table.key(pygame.K_RETURN)
        assert str(table.game.history.deal) == deal


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_the_chooser_gives_every_game_offered_a_row_of_its_own(rig, count):
    for games in combinations(GAMES, count):
        kiosk = rig(None, SMALL, options=KioskOptions(games, 30, 1))
        kiosk.tap((20, 20))
        kiosk.execute(OpenPage.GAMES)
        assert tuple(b.name for b in kiosk.scene.buttons if b.name in GAMES) == games
        assert all(words.GAMES[game].title() in kiosk.words for game in games)


def test_choosing_a_game_and_replaying_a_deal(rig):
    table = rig("17")
    table.tap(table.at("AH"))
    table.push("new", "menu", "games", "yukon")
    assert table.game.rules is YUKON
    table.push("menu", "statistics", "tab_recent", "game_less", "replay_17")
    assert "Russian Solitaire | #17" in table.words


def test_the_calendar_opens_past_days_only(rig):
    table = rig("17")
    table.push("menu", "statistics", "tab_daily")
    assert table.control("day_26").command is None
    table.push("day_3")
    assert table.game.mode == ("daily", "2026-12-03")
