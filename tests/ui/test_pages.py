from itertools import combinations

import pygame
import pytest

from game.app.kiosk.kiosk_screen import KioskOptions
from game.app.shell import Opening
from game.catalogue import GAMES
from game.frontends.sdl.renderer import Renderer
from game.notation.parser import read_game
from game.play.settings import CHOICES, Settings
from game.rules.yukon import YUKON
from game.text import menus
from game.text import table as words
from game.text.how_to_play import LESSONS
from game.ui.toolkit.commands import OpenGame, OpenMode, OpenPage
from tests.driver import LARGE, SMALL, Driver
from tests.support import best_move, game_text, with_every_star
from tests.ui.languages.screens import win

TOUR = (
    "menu more previous home games previous door_puzzles previous more in_play previous keypad "
    "previous settings tab_look tab_view tab_feel previous statistics tab_recent tab_daily "
    "month_less tab_manage reset previous help"
)


@pytest.mark.parametrize("size", [SMALL, LARGE, (800, 480), (1080, 1920)])
@pytest.mark.parametrize("game", GAMES)
def test_every_page_fits_with_buttons_large_enough(rig, game, size):
    table = rig(game_text(game, 2_147_483_647), size, coach="live", reduced_motion=True)
    assert table.scene.cut_short == []
    table.game.begun = True
    least = 44 if size in (LARGE, (1080, 1920)) else 24
    for name in ["new", *TOUR.split(), *["lesson_more"] * len(LESSONS[game])]:
        table.push(name)
        scene = table.scene
        assert scene.cut_short == []
        assert all(min(control.box.size) >= least for control in scene.buttons)
        assert not any(a.box.overlap(b.box) for a, b in combinations(scene.buttons, 2))


def test_every_setting_can_be_changed_by_touch(rig):
    table = rig("17", SMALL, store=with_every_star(), auto_home=True, ask_before_help=True)
    table.push("menu", "settings")
    for tab in menus.SETTINGS_TABS:
        table.push(f"tab_{tab}")
        names = [c.name for c in table.scene.buttons if c.name.removesuffix("_more") in CHOICES]
        table.push(*reversed(names))  # Larger text moves the rows below it onto other pages.
        if "text_size_more" in names:
            larger = table.player.settings.text_size
            table.push("text_size_less")
    table.push("language_de")
    table.change("text_size", larger)
    pairs = zip(Settings._fields, table.player.settings, Settings(), strict=True)
    assert [name for name, now, usual in pairs if now == usual] == [
        "hold_orientation",  # Only a browser has it.
        *("puzzle_level", "show_rating"),  # These are on the puzzles' own page.
    ]
    assert table.ear.volume == 0


def test_the_keypad_takes_only_real_deals(rig):
    table = rig("17", SMALL)
    table.push("menu", "more", "keypad", *"9" * 21)
    assert (table.control("play").command, table.scene.cut_short) == (None, [])
    table.push(*["backspace"] * 21, *"2147483647", "play")
    assert "| 2147483647 |" in table.words


def test_the_keypad_takes_pysol_numbers_typed_or_pasted(rig):
    table = rig("17", SMALL)
    table.push("menu", "more", "keypad", *"12345678901234567890")
    assert "Opens as pysol:12345678901234567890" in table.words
    table.push("play")
    assert str(table.game.history.deal) == "pysol:12345678901234567890"
    for pasted, deal in ((" ms123\n", "pysol:ms123"), ("https://example.org/?deal=47", "47")):
        pygame.scrap.put_text(pasted)
        table.push("menu", "more", "keypad")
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
    table.push("new", "menu", "home", "games", "yukon")
    assert table.game.rules is YUKON
    table.push("menu", "more", "statistics", "tab_recent", "game_less", "replay_17")
    assert "Russian Solitaire | #17" in table.words


def test_the_calendar_opens_past_days_only(rig):
    table = rig("17")
    table.push("menu", "more", "statistics", "tab_daily")
    assert table.control("day_26").command is None
    table.push("day_3")
    assert table.game.mode == ("daily", "2026-12-03")


def names_of(table):
    return [button.name for button in table.scene.buttons]


def test_home_has_one_way_back_and_four_doors_that_reach_every_mode_and_game():
    table = Driver("17")
    table.push("menu", "home")
    assert names_of(table) == [
        *("continue", "mode_journey", "mode_daily", "door_puzzles", "games", "more")
    ]
    lead, *doors = (button.box for button in table.scene.buttons)
    assert all(lead.w > 2 * door.w for door in doors)
    table.push("games")
    assert set(GAMES) <= set(names_of(table))
    table.push("previous", "door_puzzles")
    assert {"mode_puzzles", "mode_rush", "mode_duel", "mode_patience"} <= set(names_of(table))


def test_continue_leads_to_the_game_in_hand_or_else_to_the_latest_that_is_not_won():
    table = Driver("17", reduced_motion=True)
    table.execute(OpenMode("daily"))
    table.session.play(best_move(table.mode))
    daily = table.game.key
    for _ in range(2):
        table.execute(OpenPage.HOME)
        assert table.control("continue").label.startswith("Continue: Daily")
        table.push("continue")
        assert (table.pages, table.game.key) == ([], daily)
        table.execute(OpenGame(read_game("47")))
        win(table)


@pytest.mark.parametrize("mode", ["classic", "daily", "puzzles", "rush", "duel", "lessons"])
def test_the_menu_has_at_most_eight_entries_and_back_leaves_only_from_home(rig, mode):
    table = rig(Opening(mode))
    table.execute(OpenPage.MENU)
    entries = [name for name in names_of(table) if name != "close"]
    assert (entries[0], len(entries) <= 8) == ("home", True)
    for page in ("", "HomePage"):
        assert table.stack.depth
        table.stack.go_back()
        assert "".join(type(each).__name__ for each in table.pages) == page
    assert not table.stack.depth


@pytest.mark.parametrize("size", [SMALL, LARGE, (390, 844)])
def test_twice_the_text_size_doubles_a_sentence_and_every_setting_stays_in_reach(size):
    def first_label(table):
        box = next(node.box for node in table.scene.nodes if node.label == "Three dolls")
        inside = (s for s in table.scene.sprites if box.contains((s.x, s.y + s.height / 2)))
        return list(inside)[-1].height

    heights, reached = [], []
    for text_size in (100, 200):
        table, names = Driver("17", size, text_size=text_size), set()
        table.execute(OpenPage.SETTINGS)
        heights.append(first_label(table))
        for tab in menus.SETTINGS_TABS:
            table.push(f"tab_{tab}")
            for _ in range(5):
                names |= set(names_of(table))
                table.push(*{"page_more"} & set(names_of(table)))
        reached.append(names - {"page_less", "page_more"})
    assert heights[1] / heights[0] == pytest.approx(2, abs=0.1)
    assert reached[0] == reached[1]


@pytest.mark.parametrize("where", [OpenPage.HOME, OpenPage.GAMES, *map(OpenMode, ("duel", "rush"))])
def test_no_doll_ribbon_or_band_is_as_bright_at_night_as_by_day(where):
    def bright_pixels(night):
        table = Driver("17", SMALL, night=night, reduced_motion=True)
        table.execute(where)
        Renderer().draw(screen := pygame.Surface(SMALL), table.scene)
        pixels = enumerate(screen.get_at((x, y)) for x in range(SMALL[0]) for y in range(SMALL[1]))
        return {(place, *colour) for place, colour in pixels if colour.r > 160}

    # The title's letters keep their light.
    assert len(bright_pixels(night=True) & bright_pixels(night=False)) < 500


def test_the_night_look_dims_cards_and_felt_and_follows_the_system_until_it_is_chosen():
    def brightness(table):
        Renderer().draw(screen := pygame.Surface(LARGE), table.scene)
        card = table.table.animator.placement[table.position.columns[0][-1]].visible
        return [
            sum(pygame.transform.average_color(screen, box)[:3]) for box in (card, (0, 0, *LARGE))
        ]

    table = Driver("17", reduced_motion=True)
    by_day = brightness(table)
    table.display.preferred = {"night": True}
    table.update()
    assert all(night < 0.75 * day for day, night in zip(by_day, brightness(table), strict=True))
    table.change("night", False)
    for system in (False, True):
        table.display.preferred = {"night": system}
        table.update()
    assert brightness(table) == by_day
