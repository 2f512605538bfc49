"""Flying points, a game's moments and the tally."""

import pytest

from game.cli.still import still_scene
from game.layout.geometry import Viewport
from game.notation.parser import read_game
from game.play.game import Game, ModeKey
from game.play.history import History
from game.play.settings import Settings
from game.ui.toolkit.commands import OpenGame
from game.ui.toolkit.input import Key, KeyChange
from tests.driver import LARGE, SMALL, Driver
from tests.support import best_move, board_text, game_text, winning_line

UPRIGHT, WIDE = (390, 844), (1920, 1080)
ACES = board_text("russian", "[9S] AH", "5C 2H", "6C 3H", "4H", "8D 4S", "9D 5S", "KD")


def tapped(table, *cards):
    for card in cards:
        table.tap(table.at(card))
        table.wait(2)
    return table


def moment_of(table, happened):
    began = table.time
    while not happened():
        assert table.time < began + 20
        table.step()
    return table.time - began


def won(size=SMALL, seconds=100, table=None, **settings):
    table = table or Driver("17", size, **settings)
    table.game.seconds = seconds
    for move in winning_line("russian", 17):
        if not table.position.won:
            table.session.play(move)
    table.update()
    return table


def test_the_score_rises_only_after_the_card_has_landed_and_its_points_have_flown():
    table = Driver(ACES)
    table.wait(2)
    table.tap(table.at("AH"))
    assert (table.game.score, table.view.shown_score) == (200, 0)
    table.settle()
    assert "Score | 0 |" in table.words
    seen = []
    while table.table.moving:
        table.step()
        seen.append(table.view.shown_score)
    assert seen == sorted(seen) and len(set(seen)) > 5 and "Score | 200 |" in table.words


@pytest.mark.parametrize("wait", [0, 0.3, 0.9])
@pytest.mark.parametrize("change", ["undo", "resize", "setting", "new"])
def test_the_score_is_right_at_once_when_the_table_changes(change, wait):
    table = tapped(Driver(ACES), "AH")
    table.tap(table.at("2H"))
    table.wait(wait)
    if change == "resize":
        table.stack.send(Viewport(*UPRIGHT))
    elif change == "setting":
        table.change("left_handed", True)
    else:
        table.push(change)
    score = {"undo": 200, "new": 0}.get(change, 300)
    assert table.view.shown_score == table.game.score == score


@pytest.mark.parametrize("game", ["russian", "yukon", "two-pack"])
def test_hurried_play_never_shows_points_early_or_loses_any(game):
    table, last = Driver(game_text(game, 17), auto_home=True), 0
    for turn in range(25):
        table.session.play(best_move(table.mode))
        table.update()
        for frame in range(turn * 7 % 30):
            if frame == 9:
                table.tap((1, 1))
            table.step()
            assert last <= table.view.shown_score <= table.game.score
            last = table.view.shown_score
        if table.position.won:
            break
    table.wait(12)
    assert table.view.shown_score == table.game.score > 0


def test_nothing_celebrates_a_move_that_leaves_no_other():
    table = Driver(board_text("russian", "[9S] AH", "KC", "KH", "KS", "5C", "5H", "KD"))
    table.wait(2)
    table.tap(table.at("AH"))
    assert table.table.prompt.dead_end and not table.table.rewards.active


def test_a_freed_column_is_marked_but_not_a_king_that_only_changes_column():
    table = Driver(board_text("russian", "AH", "KS", "5C 2D"))
    table.wait(2)
    table.drag(table.at("KS"), table.table.animator.frame.lanes[4].centre)
    table.wait(2)
    assert len(table.moves) == 1 and "column" not in table.ear.heard
    table.tap(table.at("AH"))
    table.wait(0.5)
    assert "column" in table.ear.heard


def test_a_finished_suit_is_announced():
    table = Driver(board_text("russian", "5C KH", "2D", home="QH"))
    table.wait(2)
    table.tap(table.at("KH"))
    table.wait(0.5)
    assert "A full suit of Hearts!" in table.words and "suit" in table.ear.heard


def test_a_scene_changes_nothing_and_the_table_then_draws_no_frames():
    table = tapped(Driver(ACES, show_clock=False), "AH")
    table.tap(table.at("2H"))
    table.wait(0.4)
    assert table.scene == table.scene
    table.wait(2)
    assert table.app.step(table.time + 0.1) is None and table.stack.due > 0


@pytest.mark.parametrize("quiet", [{"effects": False}, {"reduced_motion": True}])
def test_without_effects_or_motion_nothing_flies_and_the_tally_is_whole(quiet):
    table = tapped(Driver(ACES, show_clock=False, **quiet), "AH")
    table.tap(table.at("2H"))
    assert "Score | 300 |" in table.words
    table.settle()
    sprites = table.scene.sprites
    for _ in range(20):
        table.step(0.05)
        assert table.scene.sprites == sprites
    table = won(**quiet)
    table.settle()
    assert "Stars: 3 of 3" in table.words and table.control("won_new")


def test_the_tally_counts_line_by_line_to_the_score():
    table = won()
    order = ["You won!", "Time bonus", "Stars: 1", "Stars: 3", "record"]
    for words in order:
        assert moment_of(table, lambda words=words: words in table.words) > 0.2
        assert table.view.shown_score <= table.game.score - 1600
    table.wait(1)
    labels = table.words.replace(",", "").split(" | ")
    labels = labels[labels.index("You won!") :]
    parts = [int(labels[labels.index(line) + 2]) for line in ("Cards", "Time bonus")]
    assert parts == [(52 + 21) * 100, 1600]
    assert sum(parts) == table.game.score == table.view.shown_score
    assert f"Score | {table.game.score:,} |" in table.words
    assert table.ear.heard.count("star") == 3 and table.ear.heard.count("best") == 1


@pytest.mark.parametrize("by", ["touch", "key"])
def test_a_touch_or_key_finishes_the_tally_and_presses_no_button(by):
    finished, table = won(), won()
    finished.wait(20)
    moment_of(table, lambda: "Time bonus" in table.words)
    if by == "touch":
        table.tap(finished.control("won_new").box.centre)
    else:
        table.app.step(table.time, [KeyChange(Key("space"), True)])
    assert table.words == finished.words


def test_only_what_an_unhelped_win_beats_is_a_new_best():
    table = won(seconds=600)
    table.wait(20)
    assert "Your first record!" in table.words
    for seconds, helped, bests in [(700, False, 0), (500, False, 2), (9, True, 0)]:
        table.execute(OpenGame(read_game("17")))
        if helped:
            table.mode.accept_help("hint")
        won(seconds=seconds, table=table).wait(20)
        assert len(table.mode.bests) == bests
        assert ("Best time! | Best score!" in table.words) == bool(bests)
        assert f"Stars: {1 if helped else 3} of 3" in table.words


@pytest.mark.parametrize("size", [SMALL, LARGE, UPRIGHT, WIDE])
def test_the_fullest_tally_fits(size):
    table = won(size, seconds=4000)
    table.mode.bests = ("time", "moves", "score")
    table.wait(20)
    window = Viewport(*size).box
    assert "Fewest moves!" in table.words and table.scene.cut_short == []
    assert all(window.overlap(n.box) == n.box.w * n.box.h for n in table.scene.buttons)
    assert table.control("won_new").box.h >= 24


def test_a_still_picture_has_final_values():
    game = Game(
        History.of(read_game(game_text("russian", 17, winning_line("russian", 17)))),
        ModeKey("classic"),
    )
    labels = [node.label for node in still_scene(game, SMALL, Settings()).nodes]
    assert {str(game.score), f"{game.score:,}", "Stars: 3 of 3", "New game"} <= set(labels)
