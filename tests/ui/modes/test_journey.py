from itertools import combinations

import pytest

from game.catalogue import engine_for
from game.modes.journey.level_modes import DealLevel, TaskLevel
from game.modes.journey.levels import LEVEL_COUNT, REWARDS, Journey, Lesson, WholeDeal, step_at
from game.play.settings import CHOICES
from game.storage.store import SqliteStore
from game.ui.toolkit.commands import OpenMode
from tests.driver import LARGE, SMALL
from tests.ui.modes.playing import blunder, relaunched, solve, start, win

LEVELS = [step_at(number) for number in range(1, LEVEL_COUNT + 1)]


def reached(number, stars=1):
    store = SqliteStore()
    for earlier in range(1, number):
        Journey(store.levels).award(earlier, stars)
    return store


def test_it_goes_from_lessons_to_hard_deals_through_every_game():
    assert LEVELS[:6] == [Lesson(number) for number in range(6)]
    assert (LEVEL_COUNT, LEVELS[-1]) == (60, ("russian", "hard"))
    assert len({each.game for each in LEVELS if isinstance(each, WholeDeal)}) == 4
    assert all(r.value in CHOICES[r.setting] and r.stars <= 3 * LEVEL_COUNT for r in REWARDS)


def test_every_level_has_positions_of_its_own_that_can_be_won():
    player, starts = start("classic").player, []
    for number, each in enumerate(LEVELS, 1):
        if isinstance(each, WholeDeal):
            game = DealLevel(player, number, each, None).game.history
            assert engine_for(game.rules).solve(game.start).verdict == "winnable"
            starts.append(game.start)
            continue
        mode = TaskLevel(player, number)
        while not mode.finished:
            starts.append(mode.task.position)
            mode.skip()
    assert len(set(starts)) == len(starts)


def test_stars_are_won_kept_at_their_best_and_open_the_way():
    table = start("journey", store=reached(7))
    assert table.control("level_9").command is None
    table.push("level_7")
    blunder(table)
    table.push("bar_retry")
    solve(table)
    table = relaunched(table)
    assert "Level 7 | 2 of 3" in table.words
    for _ in range(2):
        solve(table)
    table.wait(9)
    assert Journey(table.store.levels).stars(7) == 2
    table.push("won_again", "hint", "hint")
    for _ in range(3):
        solve(table)
    table.wait(9)
    assert (table.mode.stars, Journey(table.store.levels).stars(7)) == (1, 2)
    table.push("won_next")
    assert "Level 8" in table.words


def test_a_whole_deal_survives_a_kill_leaves_the_classic_game_alone_and_unlocks_a_back():
    table = start("classic", store=reached(10))
    classic = table.game.key
    table.execute(OpenMode("journey", str(10)))
    table.settle()
    table.make(table.game.rules.legal_moves(table.position)[0])
    table.push("undo")
    later = relaunched(table)
    assert later.game.key == table.game.key
    win(later)
    assert "Unlocked: Gorodets card back" in later.words
    later.push("menu", "home", "mode_classic")
    assert later.game.key == classic


@pytest.mark.parametrize(("stars", "backs"), [(0, 4), (2, 5)])
def test_only_what_the_stars_have_unlocked_is_added_to_the_settings(stars, backs):
    table, seen = start("classic", store=reached(7, stars)), set()
    table.push("menu", "settings", "tab_look")
    for _ in CHOICES["back"]:
        table.push("back_more")
        seen.add(table.player.settings.back)
    assert {"khokhloma", "gzhel", "zhostovo", "contrast"} <= seen
    assert len(seen) == backs


@pytest.mark.parametrize("size", [SMALL, LARGE, (390, 844), (844, 390), (3840, 2160)])
def test_the_home_and_every_chapter_fit(size):
    table = start("classic", size, store=reached(45, 3), reduced_motion=True)
    table.push("menu")
    for name in ("home", "mode_journey", "chapter_more", *["chapter_less"] * 5):
        table.push(name)
        scene, window = table.scene, table.display.viewport.box
        assert scene.cut_short == []
        assert all(min(b.box.size) >= 24 and window.union(b.box) == window for b in scene.buttons)
        assert not any(a.box.overlap(b.box) for a, b in combinations(scene.buttons, 2))
