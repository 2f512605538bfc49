import pygame

from game.text import menus
from tests.support import game_text


def polls(table, count):
    """How many of them were steps."""
    stepped = 0
    for _ in range(count):
        table.time += 1 / 25
        table.loop.poll()
        stepped += table.app.now == table.time
    return stepped


def test_an_idle_table_is_seldom_stepped_yet_keeps_time_and_answers_at_once(rig):
    table = rig(game_text("russian", 17, ["AH-F"]))
    table.tap(table.at(table.position.columns[4][-1]))
    table.settle()
    polls(table, 100)
    before = table.game.seconds
    assert 45 <= polls(table, 250) <= 70
    assert 9.7 < table.game.seconds - before < 10.3
    for _ in range(2):
        moves = len(table.moves)
        table.post(pygame.KEYDOWN, key=pygame.K_z, mod=pygame.KMOD_CTRL)
        table.post(pygame.KEYUP, key=pygame.K_z, mod=pygame.KMOD_CTRL)
        assert (polls(table, 1), len(table.moves)) == (1, moves - 1)
        polls(table, 101)
    table.app.wake()
    assert polls(table, 1) == 1


def test_the_windows_title_follows_the_language(rig):
    table = rig("17")
    assert table.window.native.title == "Russian Solitaire"
    table.push("menu", "settings", *(f"tab_{tab}" for tab in menus.SETTINGS_TABS), "language_ru")
    assert table.window.native.title == "Русский солитер"
