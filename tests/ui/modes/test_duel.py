import random

import pygame
import pytest

from game.app.shell import Opening
from game.frontends.sdl.snapshot import surface_of_scene
from game.layout.geometry import Viewport
from game.modes.duel import characters, interludes
from game.modes.duel.characters import duellist
from game.modes.duel.duel_round import SECONDS_FOR_A_MISTAKE, WINNING_LEAD, Phase, PuzzleOrder
from game.notation.parser import read_game
from game.play.game import ModeKey
from game.storage.store import SqliteStore
from game.ui.toolkit.commands import Action, OpenGame, OpenMode
from game.ui.toolkit.input import Attention, Dropped, Key, KeyChange
from tests.driver import LARGE, SMALL, Driver
from tests.listener import Listener
from tests.ui.modes.duelling import opened, path, points, racing, solve, until

UPRIGHT = (390, 844)


def run_down(table, seconds):
    """With no frame drawn on the way."""
    for _ in range(seconds * 4):
        table.mode.advance(0.25, True)
    table.update()


def moved(table):
    return [seat.game.history.can_undo for seat in table.mode.seats]


@pytest.mark.parametrize("seed", range(1, 13))
def test_both_sides_get_the_same_puzzles_in_another_order_of_the_columns_shown(seed):
    def ranks(puzzle):
        return [[card.rank for card in cards] for cards in puzzle.position.columns if cards]

    course = PuzzleOrder(seed)
    pairs = [(course.puzzle(number, 0), course.puzzle(number, 1)) for number in range(20)]
    assert len({red.id for red, _ in pairs}) == 20
    for red, blue in pairs:
        assert (red.id, sorted(ranks(red))) == (blue.id, sorted(ranks(blue)))
        assert ranks(red) != ranks(blue) and red.line[0].suit != blue.line[0].suit


def test_the_race_starts_once_both_have_solved_the_warm_up_which_costs_and_earns_nothing():
    table = opened()
    table.drag(*path(table, 0, wrong=True))
    table.wait(SECONDS_FOR_A_MISTAKE + 0.5, 0.25)
    solve(table, 0)
    assert (table.mode.phase, "Ready!" in table.words) == (Phase.WARMING_UP, True)
    solve(table, 1)
    assert (table.mode.phase, table.scene.with_role("card")) == (Phase.COUNTING, [])
    until(table, Phase.RACING)
    assert (points(table), table.mode.seats[0].round.mistakes) == ([0, 0], 0)
    assert table.mode.seconds_left > 119


@pytest.mark.parametrize(("size", "facing"), [(LARGE, False), (UPRIGHT, False), (UPRIGHT, True)])
def test_both_drag_at_once(size, facing):
    table = opened(size)
    if facing:
        table.push("set_up", "face_to_face", "done")
    racing(table)
    assert [each.turned for each in table.view.tables] == [False, facing]
    paths = dict(zip("ab", (path(table, 0), path(table, 1)), strict=True))
    for phase, end in (("down", 0), ("move", 1), ("up", 1)):
        if phase == "up":
            assert all(each.gesture.dragging for each in table.view.tables)
        for finger, ends in paths.items():
            table.touch(phase, ends[end], finger)
        table.step()
    assert (moved(table), [seat.mistake for seat in table.mode.seats]) == ([True] * 2, [None] * 2)


@pytest.mark.slow
def test_a_turned_table_is_the_same_picture_upside_down():
    table, pictures = racing(opened(UPRIGHT)), []
    table.wait(2)
    far = table.view.seats[1]
    card = max(far.table.animator.placement.values(), key=lambda s: (s.box.y, s.depth)).box
    for turned in (False, True):
        far.table.turned = turned
        picture = surface_of_scene(table.scene).subsurface(far.table.box)
        face = pygame.transform.flip(picture, turned, turned).subsurface(card.inset(8, 8))
        pictures.append(pygame.image.tobytes(face, "RGB"))
    assert pictures[0] == pictures[1]


def test_a_palm_blocks_nobody_and_a_finger_belongs_to_the_table_where_it_came_down():
    table = racing(opened())
    (red, red_target), (blue, _) = path(table, 0), path(table, 1)
    for number in range(4):
        table.down((blue[0] + number, blue[1]), f"palm {number}")
    table.move((blue[0], blue[1] + 90), "palm 0")
    table.down(red, "red")
    table.move(path(table, 1)[1], "red")
    assert table.view.tables[0].gesture.dragging
    table.move(red_target, "red")
    table.up(red_target, "red")
    assert moved(table) == [True, False]


def test_the_keys_play_the_mouse_and_do_not_drop_its_card():
    table = racing(opened())
    start, end = path(table, 1)
    table.down(start, "mouse")
    table.move(end, "mouse")
    red = table.mode.seats[0]
    table.press(Key("right"))
    table.table.cursor.go_to(*red.game.position.find(red.task.puzzle.line[0]))
    table.press(Key("return"))
    table.up(end, "mouse")
    assert moved(table) == [True, True]


def press_on_pad(table, pad, name):
    for down in (True, False):
        table._inputs.append(KeyChange(Key(name), down, pad=pad))
    table.step()


def test_two_pads_each_play_their_own_table_even_while_the_other_is_held_up():
    table = racing(opened())
    table.wait(1)
    table.drag(*path(table, 0, wrong=True))
    blue, cursor = table.mode.seats[1], table.view.tables[1].cursor
    for name in ("right", "left", "return"):
        press_on_pad(table, 0, name)
    assert (table.pages, moved(table)[1]) == ([], False)
    press_on_pad(table, 1, "right")
    cursor.go_to(*blue.game.position.find(blue.task.puzzle.line[0]))
    press_on_pad(table, 1, "return")
    assert (moved(table)[1], blue.mistake) == (True, None)


def test_the_second_pad_plays_the_near_table_against_a_doll():
    table = opened()
    table.push("opponent", "doll_1", "done")
    assert racing(table).view.seat_for(1) is table.view.seats[0]


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_a_rival_reacts_to_each_turn_and_the_result_shows_its_winner(size, monkeypatch):
    def shown():
        """The dolls in the picture, each of which is made anew so that it can be told."""
        made = {}

        def making(who, mood, height):
            made[picture := duellist.__wrapped__(who, mood, height)] = who, mood
            return picture

        for module in (characters, interludes):
            monkeypatch.setattr(module, "duellist", making)
        table.update()
        return {made[sprite.picture] for sprite in table.scene.sprites if sprite.picture in made}

    table = opened(size)
    table.push("set_up", "doll_2")
    assert "Nobody in the village beats me." in table.words
    table.push("done")
    racing(table).wait(1.5)
    assert shown() == {("red", "thinking"), ("vanya", "thinking")}
    solve(table, 0)
    assert shown() == {("red", "glad"), ("vanya", "startled")} and "Pure luck!" in table.words
    table.mode.seats[1].round.solved += WINNING_LEAD + 1
    until(table, Phase.OVER).step()
    assert shown() == {("red", "sad"), ("vanya", "glad")} and "Vanya wins!" in table.words


def test_a_mistake_costs_the_puzzle_and_a_moment_that_no_touch_cuts_short():
    table = racing(opened())
    blue = table.mode.seats[1]
    table.drag(*path(table, 1, wrong=True))
    for _ in range(3):
        table.wait(1, 0.25)
        table.tap(table.view.tables[1].box.centre)
    assert (blue.takes_moves, table.mode.seats[0].takes_moves) == (False, True)
    table.wait(1.25, 0.25)
    assert (blue.takes_moves, blue.task_number, points(table)) == (True, 2, [0, 0])


def test_a_long_enough_lead_wins_and_one_tap_starts_the_rematch():
    table = racing(opened())
    seed = table.mode.round.seed
    solve(table, 0)
    for _ in range(WINNING_LEAD + 1):
        assert table.mode.phase is Phase.RACING
        solve(table, 1)
    assert "Blue wins!" in table.words
    table.tap(table.display.viewport.box.centre)
    assert [button.name for button in table.scene.buttons] == ["menu"]
    until(table, Phase.OVER).step()
    assert "Blue wins! | Red | 1 | Blue | 6" in table.words
    table.push("won_again")
    until(table, Phase.RACING)
    assert (points(table), table.mode.round.blue_wins) == ([0, 0], 1)
    assert table.mode.round.seed != seed


def test_at_the_whistle_the_leader_wins_and_a_card_in_the_hand_does_not_count():
    table = racing(opened())
    solve(table, 0)
    start, end = path(table, 1)
    table.down(start)
    table.move(end)
    run_down(table, 120)
    table.up(end)
    assert ("Red wins!" in table.words, points(table)) == (True, [1, 0])


@pytest.mark.parametrize(("solver", "result"), [(1, "Blue wins!"), (None, "A draw")])
def test_when_level_the_next_pull_wins(solver, result):
    table = racing(opened())
    run_down(table, 121)
    assert (table.mode.phase, table.mode.round.overtime) == (Phase.RACING, True)
    solve(table, solver) if solver else run_down(table, 30)
    assert result in table.words


def test_overtime_leaves_a_card_in_the_hand():
    table = racing(opened())
    start, end = path(table, 1)
    table.down(start)
    table.move(end)
    run_down(table, 121)
    table.up(end)
    assert moved(table) == [False, True]


def test_keys_pressed_during_the_count_open_nothing():
    table = opened()
    table.push("start")
    for name in ("right", "return", "m"):
        table.press(Key(name))
    assert (table.pages, table.mode.phase, table.player.settings.muted) == (
        [],
        Phase.COUNTING,
        True,
    )


def test_a_handicap_makes_one_side_pull_harder_and_is_kept_for_the_next_duel():
    table = opened()
    table.push("set_up", "handicap_more", "handicap_more", "done")
    racing(table)
    for side in (0, 1):
        solve(table, side)
    table.wait(1.5, 0.25)
    assert (points(table), "Blue ×3" in table.words) == ([1, 3], True)
    table.execute(OpenMode("duel", "new"))
    assert (table.mode.phase, table.mode.pulls, points(table)) == (Phase.WARMING_UP, [1, 3], [0, 0])


def test_on_the_small_stage_they_take_turns_at_the_same_puzzles():
    table = racing(opened(SMALL))
    first = table.mode.near.task.puzzle.id
    solve(table, 0)
    run_down(table, 70)
    assert ("Blue's turn" in table.words, table.scene.with_role("card")) == (True, [])
    table.press(Key("return"))
    until(table, Phase.RACING)
    assert (table.mode.near.task.puzzle.id, table.mode.seconds_left > 59) == (first, True)
    solve(table, 1)
    assert table.mode.phase is Phase.RACING
    solve(table, 1)
    assert "Blue wins!" in table.words


@pytest.mark.parametrize("sizes", [(LARGE, SMALL), (SMALL, LARGE), (LARGE, UPRIGHT)])
def test_both_sides_get_the_same_time_whatever_becomes_of_the_window(sizes):
    table = racing(opened(sizes[0]))
    run_down(table, 20)
    table.execute(Viewport(*sizes[1]))
    while not table.mode.is_decided:
        table.mode.start()
        run_down(table, 10)
    red, blue = (seat.round.used for seat in table.mode.seats)
    assert red == blue >= 60_000


@pytest.mark.slow
def test_stronger_dolls_solve_more_and_each_plays_by_hand_and_sometimes_errs():
    solved, mistakes = [], []
    for strength in (1, 2, 3):
        table = opened()
        table.push("opponent", f"doll_{strength}", "done")
        doll, dragged = racing(table).mode.seats[1], False
        for _ in range(110 * 20):
            table.mode.seats[0].round.solved = doll.round.solved  # so that it goes on
            table.stack.advance(0.05)
            dragged |= bool((gesture := table.view.tables[1].gesture) and gesture.dragging)
        assert dragged
        solved.append(doll.round.solved)
        mistakes.append(doll.round.mistakes)
    assert 2 <= solved[0] < solved[1] < solved[2] <= 20
    assert sum(mistakes) >= 2


@pytest.mark.slow
def test_guessing_as_fast_as_one_can_solves_fewer_than_it_misses_and_only_a_few():
    table, chance, solved = opened(), random.Random(1), []
    for _ in range(6):
        table.execute(OpenMode("duel", "rematch"))
        duel, (red, blue) = table.mode, table.mode.seats
        while duel.seconds_left > 1:
            if red.takes_moves:
                red.session.play(chance.choice(red.game.rules.legal_moves(red.game.position)))
            blue.round.solved = red.round.solved  # so that it goes on
            red.advance(0.5, True)
            duel.advance(0.5, True)
        solved.append(red.round.solved)
        assert red.round.mistakes > red.round.solved
    assert sum(solved) / len(solved) < 5


def test_nobody_plays_the_dolls_cards_for_her():
    table = opened()
    table.push("opponent", "doll_1", "done")
    racing(table).drag(*path(table, 1, wrong=True))
    assert moved(table) == [False, False]


def _relaunch(table):
    return Driver(Opening(), store=table.store, reduced_motion=True)


def _open_a_link(table):
    table.execute(OpenGame(read_game("47")))
    assert (table.game.history.deal.number, table.display.zones) == (47, ())
    table.execute(OpenMode("duel"))


def _import_a_record(table):
    other = racing(opened(store=SqliteStore()))
    table.execute(Dropped(other.store.archive.text(), is_file=False))
    table.push("menu", "close")


def _change_the_language(table):
    table.push("menu")
    table.change("language", "de")
    assert "Rot" in table.words
    table.change("language", "en")
    table.execute(Action.CLOSE_PAGES)


def _lose_the_focus(table):
    table._inputs.append(Attention("unfocused"))
    table.step()


@pytest.mark.parametrize(
    "interruption",
    [_relaunch, _open_a_link, _import_a_record, _change_the_language, _lose_the_focus],
)
def test_an_interrupted_duel_waits_with_its_cards_hidden_and_goes_on_as_it_was(interruption):
    table = racing(opened())
    solve(table, 1)
    run_down(table, 30)
    before = [seat.game.position for seat in table.mode.seats], points(table)
    left = table.mode.seconds_left
    table = interruption(table) or table
    table.wait(2, 0.25)
    assert ("Paused" in table.words, table.scene.with_role("card")) == (True, [])
    racing(table)
    assert ([seat.game.position for seat in table.mode.seats], points(table)) == before
    assert abs(table.mode.seconds_left - left) < 1.5


def test_a_stored_duel_that_makes_no_sense_still_opens():
    store, nonsense = SqliteStore(), {"doll": 99, "pull": 0, "favoured": 7, "number": 10**9}
    for part in ("", "1", "2"):
        store.rounds.save(
            ModeKey("duel", part), nonsense | {"seed": 3, "moves": "7H-9", "used": "x"}
        )
    table = until(opened(store=store), Phase.RACING)
    assert (table.mode.doll, table.mode.pulls) == (3, [1, 1])


def test_a_duel_is_played_by_ear_and_tells_nothing_of_hidden_cards():
    table = opened()
    reader = Listener(table)
    assert "Only one move is right" in " ".join(reader.heard())
    assert sum(item.role == "column" for item in reader.items) <= 7
    reader.click("Start")
    assert not [item for item in reader.items if item.role == "card"]
    assert "Column" not in reader.press("t")
    until(table, Phase.RACING).step()
    assert "Go!" in " ".join(reader.heard())
    red = table.mode.seats[0]
    while not red.outcome:
        reader.click(f"move_{red.task.good_move(red.game.position)}")
    table.wait(1)
    assert "Red 1, Blue 0" in " ".join(reader.heard())
