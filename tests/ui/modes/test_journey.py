from itertools import combinations, islice

import pytest

from assets_src.scenes import SCENES
from build import journey as choosing
from game.catalogue import GAMES
from game.data.journey import DEALS
from game.frontends.sdl.rasteriser import surface_of
from game.modes.journey.goals import Goal
from game.modes.journey.level_modes import TaskLevel, pools
from game.modes.journey.levels import REWARDS, Journey, key_of, note_announced, unannounced
from game.modes.journey.plan import LEVEL_COUNT, PLAN, PuzzleStep, WholeDeal
from game.modes.task_run.learning import lesson_on
from game.modes.task_run.two_pack_tasks import TWO_PACK_TOPICS
from game.notation.deals import read_deal
from game.notation.parser import read_game
from game.play.game import ModeKey
from game.play.ports import Attempt, Level
from game.play.settings import CHOICES
from game.rules.two_pack import GATHER
from game.solver.deals.reserve import checked
from game.solver.puzzles.collection import listings
from game.solver.puzzles.puzzle import THEMES
from game.storage.store import SqliteStore
from game.text import menus
from game.ui.toolkit.commands import Action, OnPage, OpenMode, OpenPage
from game.ui.toolkit.input import Key
from tests.driver import LARGE, SMALL
from tests.listener import Listener
from tests.support import best_move
from tests.ui.languages.screens import win
from tests.ui.modes import dolling
from tests.ui.modes.playing import blunder, relaunched, solve, start

DEAL_LEVELS = {number: step for number, step in PLAN.items() if isinstance(step, WholeDeal)}
ONE_OF_EACH_GOAL = {step.goal: number for number, step in reversed(DEAL_LEVELS.items())}


def reached(number, stars=1):
    store = SqliteStore()
    for earlier in range(1, number):
        Journey(store.levels).award(earlier, stars)
    if prize := unannounced(store):
        note_announced(store, prize)
    return store


def at_level(number, **settings):
    table = start("classic", store=reached(number), **{"reduced_motion": True, **settings})
    table.execute(OpenMode(*key_of(number)))
    return table


def stars_of(table, number):
    return Journey(table.store.levels).stars(number)


def line_that_meets(number, deal, figure, met=True):
    step = PLAN[number]
    lines = islice(choosing.winning_lines(step.game, read_deal(str(deal))), choosing.LINES)
    return next(line for line in lines if Goal(step.goal, figure).standing(line).met == met)


def play_out(table, line):
    """Those of its moves that do not make themselves."""
    for move in line.moves:
        if table.position.find(move.card) if move.card else move == GATHER:
            table.session.play(move)


@pytest.mark.parametrize("theme", THEMES)
def test_each_theme_has_a_lesson_then_its_puzzles_then_a_deal(theme):
    steps = [step for step in PLAN.values() if getattr(step, "theme", None) == theme]
    tests = steps if theme == "swap" else steps[1:]  # The sixth lesson is the swap's.
    assert theme == "swap" or steps[0].taught
    assert (type(tests[0]), tests[0].taught) == (PuzzleStep, False)
    assert WholeDeal in map(type, tests)


def test_it_goes_through_every_game_to_expert_and_every_deal_has_its_grade():
    assert (LEVEL_COUNT, PLAN[60][:2]) == (60, ("russian", "expert"))
    assert {step.game for step in DEAL_LEVELS.values()} == set(GAMES)
    assert all(r.value in CHOICES[r.setting] and r.stars <= 3 * LEVEL_COUNT for r in REWARDS)
    deals = [
        (step, read_deal(str(deal))) for n, step in DEAL_LEVELS.items() for deal, _ in DEALS[n]
    ]
    assert len({(step.game, deal) for step, deal in deals}) == 2 * len(DEAL_LEVELS)
    for step, deal in deals:
        proved = checked(step.game, deal)
        assert (proved.grade, proved.proved or step.game != "russian") == (step.grade, True)


@pytest.mark.slow
@pytest.mark.parametrize("number", [*ONE_OF_EACH_GOAL.values(), 26, 28, 60])
def test_the_build_script_gives_a_level_the_goal_that_is_listed(number):
    deal, figure = DEALS[number][0]
    assert choosing.goal_for(PLAN[number], read_deal(str(deal))) == (PLAN[number].goal, figure)


@pytest.mark.parametrize("number", ONE_OF_EACH_GOAL.values())
def test_a_line_that_the_solver_checked_wins_every_star_at_the_table(number):
    table = at_level(number)
    assert "Goal: " in table.words
    play_out(table, line_that_meets(number, *DEALS[number][0]))
    table.wait(1)
    assert (stars_of(table, number), "Goal | Met" in table.words) == (3, True)


def test_dolls_give_the_stars_and_a_called_trap_is_no_move_taken_back():
    for traps, stars in ((1, 2), (3, 0)):
        table = at_level(20)
        for _ in range(traps):
            dolling.spring(table)
        dolling.play_out(table)
        table.wait(9)
        journey = Journey(table.store.levels)
        assert (journey.stars(20), journey.goal_met(20)) == (stars, bool(stars))
    assert "Level 20 done" not in table.words
    table.push("won_again")
    assert (table.mode.dolls, table.game.mode) == (3, key_of(20))


def test_without_dolls_a_goal_that_is_missed_costs_a_star_and_the_same_deal_comes_again():
    number = ONE_OF_EACH_GOAL["suit-first"]
    table = at_level(number, call_traps=False)
    play_out(table, line_that_meets(number, *DEALS[number][0], met=False))
    table.wait(1)
    assert (stars_of(table, number), "The goal was missed" in table.words) == (2, True)
    table.push("won_again")
    assert (str(table.game.history.deal), table.game.state) == (str(DEALS[number][0][0]), "dealt")


def test_try_again_is_a_new_game_of_the_same_cards_with_its_goal_whole():
    table = at_level(10)
    first = table.game
    table.session.play(best_move(table.mode))
    table.execute(Action.UNDO)
    table.push("menu")
    assert "restart" not in [button.name for button in table.scene.buttons]
    table.push("try_again")
    assert (table.game.history.deal, table.mode.standing.met) == (first.history.deal, None)
    assert table.game.key != first.key
    win(table)
    assert (stars_of(table, 10), Journey(table.store.levels).goal_met(10)) == (3, True)


def test_each_chapter_has_tables_of_its_own_colours_unless_the_player_needs_high_contrast():
    assert len({at_level(10 * n + 1).display.theme.felt_centre for n in range(6)}) == 6
    assert at_level(21, table="contrast").display.theme.felt_centre == (0, 0, 0)


def test_a_move_taken_back_is_remembered_through_a_kill_and_help_brings_another_deal():
    table = at_level(10)
    table.session.play(best_move(table.mode))
    table.execute(Action.UNDO)
    assert "goal is missed" in table.words
    table = relaunched(table)
    table.execute(Action.HINT)
    win(table)
    assert stars_of(table, 10) == 1
    table.push("won_again")
    assert (str(table.game.history.deal), table.mode.standing.met) == (str(DEALS[10][1][0]), None)


def test_no_puzzle_comes_twice_and_each_is_of_its_levels_theme():
    names = [name for pool in pools().values() for name in pool]
    assert len(set(names)) == len(names)
    for number, pool in pools().items():
        assert len(pool) >= 3
        assert all(listings()[name].standing != "retired" for name in pool)
        assert all(PLAN[number].theme in (None, *listings()[name].themes) for name in pool)


def test_a_level_passes_over_puzzles_already_tried_and_keeps_those_it_began_with():
    player = start("classic").player
    first = pools()[7][0]
    player.store.attempts.add(Attempt("a", first, "puzzles", 1.0, True, False, 3.0))
    (level := TaskLevel(player, 7)).take_hint()
    dealt = level.task.puzzle.id
    player.store.attempts.add(Attempt("b", dealt, "puzzles", 2.0, True, False, 3.0))
    assert TaskLevel(player, 7).task.puzzle.id == dealt != first


def test_the_six_lessons_are_the_first_six_levels_with_their_stars():
    table = start(reduced_motion=True)
    table.push("hint")
    for _ in range(6):
        solve(table)
    table.step()
    table.push("won_journey")
    table.step()
    assert "Unlocked at 10 ★: Gorodets card back" in table.words
    assert [stars_of(table, number) for number in range(1, 8)] == [2, 3, 3, 3, 3, 3, 0]
    assert Journey(table.store.levels).next_level == 7


@pytest.mark.parametrize(("come_to", "next_level"), [(3, 3), (41, 43)])
def test_the_two_pack_lessons_count_only_once_the_journey_has_come_to_them(come_to, next_level):
    store = reached(come_to)
    for topic in TWO_PACK_TOPICS:
        store.levels.raise_to(ModeKey("learnt", lesson_on(topic).topic), Level(3, 1))
    assert Journey(store.levels).next_level == next_level


@pytest.mark.parametrize("number", [13, 26])
def test_a_level_begun_in_an_earlier_release_is_pointed_to_and_wins_its_own_stars(number):
    table = start("classic", store=reached(12), reduced_motion=True)
    game = table.player.scorekeeper.game_of(read_game("47"), key_of(number))
    game.history.push(game.rules.legal_moves(game.position)[:1])
    table.store.games.save(game)
    table.execute(OpenPage.HOME)
    assert f"Level {number} in play" in table.words
    table.push("mode_journey", f"level_{number}")
    assert (table.game.key, "Goal" in table.words) == (game.key, False)
    win(table)
    assert stars_of(table, number) == table.mode.stars > 0


def test_a_level_of_another_game_names_it():
    assert "This is Yukon" in at_level(25).words
    assert "Level 26 | Yukon" in at_level(26).words
    assert "Strict two-pack" in at_level(49).words


def test_a_chapter_ends_by_opening_its_doll_and_the_last_leads_to_an_expert_deal():
    for number, told in ((10, "Next come the Kings"), (60, "The last doll is open")):
        reader = Listener(table := at_level(number, reduced_motion=False))
        assert "Goal: win without taking a move back" in " ".join(reader.heard())
        win(table)
        while not table.game_screen.shows_tally or table.view.finale.uncounted:
            table.wait(1, 0.25)
        table.press(Key("return"))
        table.push(*["later"] * (number == 10))  # Its stars win a prize, which comes first.
        table.wait(5, 0.25)
        assert (told in " ".join(reader.heard()), table.pages[-1].due > 1) == (True, True)
        table.push("next" if number == 10 else "expert")
        assert table.pages == []
        assert number == 60 or "Level 11" in table.words
    assert checked("russian", table.game.history.deal).grade == "expert"


def test_stars_are_won_kept_at_their_best_and_open_the_way():
    table = start("journey", store=reached(7))
    table.push("level_9")
    assert ("Win level 8 to open level 9." in table.words, len(table.pages)) == (True, 1)
    table.push("level_7")
    blunder(table)
    table.push("bar_retry")
    solve(table)
    table = relaunched(table)
    assert "Level 7 | 2 of 3" in table.words
    table.push("journey")
    assert "In play" in table.words
    table.push("close")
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
    later.wait(4, 0.25)
    assert "Unlocked: Gorodets card back" in later.words
    later.push("won_prize", "use_it")
    assert (later.player.settings.back, "Chapter 1 done" in later.words) == ("gorodets", True)
    later.push("close")
    later.push("won_journey")
    assert "A prize" not in later.words
    later.push("home", "games", "russian")
    assert later.game.key == classic


@pytest.mark.parametrize(("stars", "backs"), [(0, 4), (2, 5)])
def test_only_what_the_stars_have_unlocked_is_added_to_the_settings(stars, backs):
    table, seen = start("classic", store=reached(7, stars)), set()
    table.push("menu", "settings", "tab_look")
    for _ in CHOICES["back"]:
        table.push("back_more")
        seen.add(table.player.settings.back)
        is_shown = menus.value(table.player.settings.back) in table.words
        assert is_shown != ("★ in the journey. You have" in table.words)
    assert {"khokhloma", "gzhel", "zhostovo", "contrast"} <= seen
    assert len(seen) == backs


@pytest.mark.parametrize("size", [SMALL, LARGE, (390, 844), (844, 390), (3840, 2160)])
def test_the_home_and_every_chapter_fit(size):
    table = start("classic", size, store=reached(45, 3), reduced_motion=True)
    table.push("menu")
    for name in ("home", "mode_journey", "chapter_more", *["chapter_less"] * 5):
        table.push(name)
        table.step()
        scene, window = table.scene, table.display.viewport.box
        assert scene.cut_short == []
        assert all(min(b.box.size) >= 24 and window.union(b.box) == window for b in scene.buttons)
        assert not any(a.box.overlap(b.box) for a, b in combinations(scene.buttons, 2))


@pytest.mark.parametrize("size", [SMALL, (390, 844)])
def test_every_level_stands_on_the_road_of_its_own_chapters_scene(size):
    table = start("journey", size)
    for chapter, setting in enumerate(SCENES):
        table.execute(OnPage(chapter))
        ground = surface_of(table.scene.background)
        for number in range(10 * chapter + 1, 10 * chapter + 11):
            x, y = map(round, table.control(f"level_{number}").box.centre)
            nearby = [ground.get_at((x + step, y + step))[:3] for step in range(-3, 4)]
            assert setting.palette["road"] in nearby, number


def test_a_launch_after_a_level_goes_on_with_the_journey():
    table = at_level(7)
    while not table.mode.is_over:
        solve(table)
    assert relaunched(table).mode.key == key_of(8)


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("number", [1, 5, 6])
def test_nothing_covers_the_tag_on_the_level_to_play(number, text_size):
    table = start("journey", store=reached(number), text_size=text_size)
    tag, *_ = (node.box for node in table.scene.nodes if node.label == "Lesson")
    foot, *_ = (node.box for node in table.scene.nodes if node.label.startswith("At "))
    assert tag.bottom <= foot.y
