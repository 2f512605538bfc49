import datetime
import re

import pygame
import pytest

from game.app.shell import Opening
from game.catalogue import daily_deal
from game.modes.daily.daily_game import streak
from game.notation.parser import read_game
from game.play.game import Game, ModeKey
from game.play.record import result_of
from game.ui.pages.statistics_page import StatisticsPage
from game.ui.toolkit.commands import GiveUp, OpenMode, PushPage, TakeUp
from tests.driver import SMALL, TODAY
from tests.ui.modes.dolling import play_out, sound_move, spring
from tests.ui.modes.playing import relaunched, start, win


def test_it_shows_its_date_and_grade_and_gives_up_no_other_game():
    table = start("classic")
    table.settle()
    table.make(table.game.rules.legal_moves(table.position)[0])
    table.execute(OpenMode("daily", "2027-01-02"))
    assert "Daily | Hard | 2 Jan" in table.words
    assert "2 January 2027. A hard deal: winnable, but it may need luck" in table.words
    assert relaunched(table).game.history.deal == daily_deal(datetime.date(2027, 1, 2))
    assert table.store.record.of("russian").played == 0


def test_a_win_has_a_streak_and_a_line_that_spoils_nothing(rig):
    table = rig(Opening("daily"), SMALL)
    win(table)
    assert ("Streak: 1" in table.words, table.scene.cut_short) == (True, [])
    table.push("won_copy")
    line = pygame.scrap.get_text()
    assert re.fullmatch(r"Russian Solitaire daily 2026-12-25 · \d+:\d\d( 🟢+)?", line), line
    table.push("won_calendar")
    assert "December 2026" in table.words
    assert "Daily won" in start("daily", store=table.store).words


def test_a_streak_runs_back_from_today_or_yesterday():
    table = start("classic")

    def enter(day, outcome):
        game = Game(table.game.history, ModeKey("daily", f"2026-12-{day}"))
        table.store.record.enter(result_of(game, TODAY)._replace(outcome=outcome), game)

    for day, outcome in {21: "won", 22: "lost", 23: "won", 24: "won"}.items():
        enter(day, outcome)
    assert streak(table.player) == 2
    table.today += datetime.timedelta(1)
    assert streak(table.player) == 0
    table.today = TODAY
    enter(25, "won")
    assert streak(table.player) == 3


def give_up(table):
    table.execute(GiveUp(table.store.games.listed("playing")[0]))


def test_the_first_try_stands_in_the_line_the_challenge_and_the_stars(rig):
    table = rig(Opening("daily"), SMALL, auto_home=True)
    table.execute(OpenMode("daily", "2027-01-08"))
    assert "composed" in table.words and "may need luck" not in table.words
    spring(table)
    table.game.seconds = 83
    give_up(table)
    assert table.mode.dolls == 2 and table.game.seconds >= 83
    play_out(table)
    table.wait(15, 0.25)
    table.push("won_copy")
    assert re.fullmatch(r".* 2027-01-08 · lost after 1:23 🟢*❌", pygame.scrap.get_text())
    assert (table.mode.stars, table.mode.challenge().seconds) == (2, 83)
    assert len(table.mode.challenge().steps) < 24


@pytest.mark.parametrize("then", ["left", "given up", "won", "untouched"])
def test_a_daily_that_was_begun_keeps_its_cards_when_the_list_changes(then):
    table, day = start("classic"), datetime.date(2027, 1, 8)
    old = table.player.scorekeeper.game_of(read_game("17016"), ModeKey("daily", day.isoformat()))
    table.store.games.save(old)
    if then != "untouched":
        table.execute(
            TakeUp(next(k for k in table.store.games.listed("dealt") if k.key == old.key))
        )
        table.session.play(sound_move(table.position))
    if then == "given up":
        give_up(table)
    elif then == "won":
        play_out(table)
    later = start("classic", store=table.store)
    later.execute(OpenMode("daily", day.isoformat()))
    assert later.game.history.deal == (daily_deal(day) if then == "untouched" else old.history.deal)
    assert later.mode.is_over == (then == "won")


def test_the_calendar_marks_today_and_a_day_in_play():
    table = start("classic")
    table.execute(OpenMode("daily", "2026-12-24"))
    table.session.play(sound_move(table.position))
    table.execute(PushPage(lambda context: StatisticsPage(context, "daily")))
    labels = [table.control(f"day_{number}").label for number in (23, 24, 25)]
    assert [label.partition(", ")[2] for label in labels] == ["", "begun", "today"]


@pytest.mark.parametrize("then", [give_up, play_out])
def test_a_daily_lost_with_its_dolls_is_only_ever_practice(then):
    table = start("classic", auto_home=True)
    table.execute(OpenMode("daily", "2027-01-08"))
    for _ in range(3):
        spring(table)
    then(table)
    later = start("classic", store=table.store, auto_home=True)
    later.execute(OpenMode("daily", "2027-01-08"))
    play_out(later)
    record = later.store.record.of("russian")
    assert (later.mode.dolls, later.mode.stars, record.played, record.won) == (0, 0, 1, 0)
