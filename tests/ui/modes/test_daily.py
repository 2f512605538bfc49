import datetime
import re

import pygame

from game.app.shell import Opening
from game.catalogue import daily_deal
from game.modes.daily.daily_game import streak
from game.play.game import Game, ModeKey
from game.play.record import result_of
from game.ui.toolkit.commands import OpenMode
from tests.driver import SMALL, TODAY
from tests.ui.modes.playing import relaunched, start, win


def test_it_shows_its_date_and_grade_and_gives_up_no_other_game():
    table = start("classic")
    table.settle()
    table.make(table.game.rules.legal_moves(table.position)[0])
    table.execute(OpenMode("daily", "2027-01-02"))
    assert "Daily | Hard | 2 Jan" in table.words
    assert "2 January 2027: Hard. It can be won, but may need luck" in table.words
    assert relaunched(table).game.history.deal == daily_deal(datetime.date(2027, 1, 2))
    assert table.store.record.of("russian").played == 0


def test_a_win_has_a_streak_and_a_line_that_spoils_nothing(rig):
    table = rig(Opening("daily"), SMALL)
    win(table)
    assert ("Streak: 1" in table.words, table.scene.cut_short) == (True, [])
    table.push("won_copy")
    line = pygame.scrap.get_text()
    assert re.fullmatch(r"Russian Solitaire daily 2026-12-25 · \d+:\d\d( 🟩+)?", line), line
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
