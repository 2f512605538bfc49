"""Opening one game never ends another, and every result goes to what its game belongs to."""

import datetime
import json
from contextlib import closing
from types import SimpleNamespace

import pytest

from game.app.shell import Opening
from game.catalogue import daily_deal
from game.modes.daily.daily_game import results
from game.modes.journey.levels import Journey
from game.modes.registry import MODES
from game.notation.parser import read_game
from game.storage.store import SqliteStore
from game.ui.toolkit.commands import Action, GiveUp, OpenMode, OpenPage, OpenReview, TakeUp
from game.ui.toolkit.input import Dropped
from tests.driver import SMALL, TODAY, Driver
from tests.play.sitting import sit
from tests.support import best_move, game_text, run, stored_at, with_every_star

YESTERDAY = TODAY - datetime.timedelta(days=1)


class AtADesk(Driver):
    window = SimpleNamespace(copy=lambda _: True, pasted=lambda: "", quit=None)


def play(table, moves=4):
    for _ in range(moves):
        if not table.game.position.won:
            table.mode.session.play(best_move(table.mode))
    return table.game


def win(table):
    return play(table, 999)


def in_play(table):
    return [kept.mode for kept in table.store.games.listed("playing")]


def outcomes(table):
    return [result.outcome for result in table.store.record.recent("russian")]


def shown(table):
    table.update()
    table.wait(0.2)
    return table.words


@pytest.mark.parametrize("how", ["the calendar", "midnight"])
def test_another_days_daily_leaves_this_one_in_play_under_its_own_date(how, monkeypatch):
    copied = []
    table = AtADesk(Opening("daily"), SMALL, reduced_motion=True)
    monkeypatch.setattr(AtADesk.window, "copy", lambda text: copied.append(text) or True)
    first = play(table)
    if how == "midnight":
        table.today += datetime.timedelta(days=1)
    table.execute(OpenMode("daily", "" if how == "midnight" else YESTERDAY.isoformat()))
    assert table.game.key != first.key and outcomes(table) == []
    table.push("menu", "more", "in_play", "take_up_1")
    assert (table.position, "25 Dec" in table.words) == (first.position, True)
    win(table)
    shown(table)
    table.push("won_copy")
    assert results(table.player) == {"2026-12-25": True} and "2026-12-25" in copied[0]


def test_a_half_played_level_outlasts_others_and_wins_its_own_stars():
    store = SqliteStore()
    for number in (8, 58):
        Journey(store.levels).award(number, 1)
    table = sit(store=store)
    for number in ("10", "60"):
        table.send(OpenMode("journey", number))
        play(table, 2)
    assert (in_play(table), outcomes(table)) == ([("journey", "60"), ("journey", "10")], [])
    table.send(TakeUp(store.games.listed("playing")[1]))
    win(table)
    assert (Journey(store.levels).stars(10) > 0, Journey(store.levels).stars(60)) == (True, 0)


@pytest.mark.parametrize("mode", ["classic", "daily"])
@pytest.mark.parametrize("door", ["link", "number", "file", "launch", "new launch"])
def test_opening_a_deal_keeps_the_game_in_hand_and_opening_that_again_takes_it_up(
    mode, door, tmp_path
):
    table = Driver(Opening(mode), SMALL, reduced_motion=True)
    first = play(table)
    if door == "link":
        table.stack.send(Dropped("https://example.org/?deal=47", is_file=False))
    elif door == "number":
        table.push("menu", "more", "keypad", "4", "7", "play")
    elif door == "file":
        (tmp_path / "game.txt").write_text("deal: 47")
        table.stack.send(Dropped(str(tmp_path / "game.txt"), is_file=True))
    else:
        table = Driver("47" if door == "launch" else Opening(new=True), store=table.store)
    assert (table.game.key != first.key, in_play(table), outcomes(table)) == (
        True,
        [first.mode],
        [],
    )
    again = Driver(str(first.history.deal), store=table.store)
    assert (again.game.key, again.position, again.mode.key) == (
        first.key,
        first.position,
        first.mode,
    )


def test_playing_on_in_an_old_games_review_and_then_new_keeps_the_game_that_was_in_hand():
    table = Driver("17", SMALL, reduced_motion=True)
    old = play(table, 6)
    table.execute(Action.NEW)
    in_hand = play(table)
    table.execute(OpenReview(old.key))
    table.push("try_again")
    table.execute(Action.NEW)
    (kept,) = table.store.games.listed("playing")
    assert table.store.games.load(kept).position == in_hand.position


def test_closing_an_idle_window_erases_no_move(tmp_path):
    with closing(stored_at(tmp_path / "store")) as store:
        play(sit("17", store), 2)
    idle, busy = (sit(store=stored_at(tmp_path / "store")) for _ in range(2))
    played = play(busy).position
    for table in (busy, idle):
        table.stack.close()
        table.store.close()
    with closing(stored_at(tmp_path / "store")) as store:
        assert sit(store=store).game.position == played


def test_a_won_daily_opens_on_its_result_after_another_day_was_opened():
    table = Driver(Opening("daily"), SMALL, reduced_motion=True)
    table.game.seconds = 83
    win(table)
    table.execute(OpenMode("daily", YESTERDAY.isoformat()))
    play(table)
    table.execute(OpenMode("daily"))
    assert "1:23" in shown(table).partition("Daily won")[2]
    assert (table.mode.is_over, outcomes(table)) == (True, ["won"])


def test_a_link_to_the_daily_opens_the_daily_and_a_plain_game_of_its_cards_marks_no_day():
    table = sit(str(daily_deal(TODAY)))
    assert table.mode.key == ("daily", TODAY.isoformat())
    table.open(read_game(game_text("russian", daily_deal(TODAY), [best_move(table.mode)])))
    play(table)
    table.new()
    assert (outcomes(table), results(table.shell.player)) == (["lost"], {})


def test_restart_keeps_the_clock():
    table = Driver(Opening("daily"), SMALL)
    play(table)
    table.wait(5)
    table.push("menu", "restart")
    table.wait(1)
    assert table.game.seconds > 5.9


def test_the_tally_of_a_second_win_is_the_records():
    table = Driver("17", SMALL, reduced_motion=True)
    table.mode.accept_help("hint")
    table.game.seconds = 700
    win(table)
    table.execute(Action.RESTART)
    table.game.seconds += 100
    win(table)
    (result,) = table.store.record.recent("russian")
    words = shown(table).partition("Won, with help")[2]
    assert all(
        told in words for told in ("11:40", f"{result.score:,}", "Stars: 1 of 3", "first win")
    )
    assert (result.seconds, result.stars) == (700, 1)


def test_help_after_a_win_without_any_does_not_change_its_tally():
    table = Driver("17", SMALL, reduced_motion=True)
    win(table)
    table.execute(Action.RESTART)
    table.mode.accept_help("hint")
    win(table)
    assert "You won!" in shown(table) and "first win" in table.words and outcomes(table) == ["won"]


def test_giving_up_from_the_list_is_a_loss_until_it_is_taken_back():
    table = Driver(Opening("daily"), SMALL, reduced_motion=True)
    game = play(table)
    table.push("menu", "more", "in_play", "give_up_1")
    assert (results(table.player), table.game.was_played) == ({"2026-12-25": False}, False)
    table.push("take_back_1")
    assert (results(table.player), table.position, table.pages) == ({}, game.position, [])


def test_giving_up_another_game_leaves_the_table_alone():
    table = sit("17")
    play(table)
    table.open(read_game("47"))
    game = play(table)
    table.send(GiveUp(table.store.games.listed("playing")[1]))
    assert (table.game, outcomes(table)) == (game, ["lost"])


@pytest.mark.parametrize("mode", [*((name, "") for name in MODES), ("journey", "10")], ids=str)
def test_an_import_never_touches_the_table(mode):
    other = sit("47")
    play(other)
    other.send(OpenMode("daily"))
    play(other)
    table = Driver(Opening("classic"), SMALL, store=with_every_star(), reduced_motion=True)
    table.execute(OpenMode(*mode))
    screen, words = table.game_screen, table.words
    table.stack.send(Dropped(other.store.archive.text(), is_file=False))
    assert "New games in play: 2" in table.words
    table.wait(12)
    assert (table.game_screen, table.words.split(" | ")[:2]) == (screen, words.split(" | ")[:2])
    assert len(in_play(table)) == 2 and not table.game.was_played


def test_the_pages_follow_a_reset_and_midnight():
    table = AtADesk(Opening("daily"), SMALL, reduced_motion=True)
    win(table)
    table.push("menu", "more", "statistics", "tab_daily")
    assert "Streak: 1" in table.words
    table.push("tab_manage", "reset", "confirm_reset", "tab_daily")
    assert "Streak: 1" not in table.words
    table.execute(OpenPage.HOME)
    assert "25 Dec" in table.words and table.app.rest() < 60
    table.today += datetime.timedelta(days=1)
    assert "26 Dec" in " ".join(n.label for n in table.app.step(table.time + 0.2).nodes)


def test_the_games_command_lists_what_is_in_play(tmp_path):
    assert run("games", "--json", "--data-dir", tmp_path).stdout == "[]\n"
    with closing(stored_at(tmp_path / "player.sqlite3")) as store:
        Journey(store.levels).award(9, 1)
        table, games = sit(game_text("yukon", "pysol:5"), store), []
        for mode in ((), ("daily",), ("journey", "10")):
            table.send(OpenMode(*mode))
            table.play(table.game.rules.legal_moves(table.game.position)[0])
            games.insert(0, table.game.history)
        table.open(read_game("90"))
    facts = [
        {"game": game.rules.name, "deal": game.deal.as_json, "moves": game.tally.moves}
        for game in games
    ]
    assert json.loads(run("games", "--json", "--data-dir", tmp_path).stdout) == [
        facts[0] | {"mode": "journey", "level": 10},
        facts[1] | {"mode": "daily", "day": "2026-12-25"},
        facts[2] | {"mode": "classic"},
    ]
    assert "daily 2026-12-25" in run("games", "--data-dir", tmp_path).stdout


@pytest.mark.parametrize("mode", ["rush", "lessons", "puzzles"])
@pytest.mark.parametrize("way", ["into the one that played", "into the one that looked"])
def test_a_device_that_merely_opened_a_mode_sets_no_round_back(mode, way):
    played = sit(Opening(mode))
    for _ in range(2):
        while not played.mode.outcome:
            played.play(played.mode.task.good_move(played.game.position))
        played.mode.go_on()
    played.stack.close()
    (looked := sit(Opening(mode))).stack.close()
    here, there = (played, looked) if way == "into the one that played" else (looked, played)
    here.store.archive.merge(there.store.archive.text().encode())
    assert sit(Opening(mode), here.store).mode.round.number == played.mode.round.number > 0
