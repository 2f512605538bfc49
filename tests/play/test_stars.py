"""The stars and the count of traps, in a game without dolls."""

import pytest

from game.app.shell import Opening
from game.jobs.runner import InlineRunner, Ticket
from game.jobs.work import LosesTheWin, Survey
from game.play.settings import Settings
from game.rules.russian import RUSSIAN
from game.solver.results import Limit
from game.storage.store import SqliteStore
from game.ui.toolkit.commands import Action
from tests.play.sitting import sit
from tests.support import solve
from tests.ui.modes.dolling import composed


class Silent(InlineRunner):
    def submit(self, job, urgent=True):
        return Ticket(job, urgent)


def seated(text="17016", **options):
    return sit(text, auto_home=True, **options)


def play(sitting, *moves):
    for move in moves:
        sitting.play(RUSSIAN.read_move(sitting.game.position, move))


def win(sitting):
    while not (position := sitting.game.position).won:
        sitting.play(solve(RUSSIAN, position, Limit()).moves[0])
    return sitting.mode.stars, sitting.store.record.result(sitting.game.key).stars


def test_safe_cards_go_home_unless_the_player_chose_otherwise():
    store = SqliteStore()
    assert store.settings.load().auto_home == Settings().auto_home is True
    store.settings.save("auto_home", False)
    assert not store.settings.load().auto_home


def test_a_slow_win_has_three_stars_though_a_good_move_was_taken_back():
    sitting = seated()
    play(sitting, "KS-1")
    sitting.send(Action.UNDO)
    sitting.game.seconds = 3000
    assert win(sitting) == (3, 3)
    assert set(sitting.game.marks) == {True}


@pytest.mark.parametrize("back", [[Action.UNDO] * 3, [Action.RESTART]])
def test_a_losing_move_costs_the_third_star(back):
    sitting = seated()
    play(sitting, "KC-1", "TS-3", "7D-2")
    for action in back:
        sitting.send(action)
    assert win(sitting) == (2, 2)
    assert (sitting.game.losing_moves, sitting.game.sprung) == (1, {"KC"})
    assert sitting.game.marks.count(False) == 1


@pytest.mark.parametrize("after_the_undo", [(), ("KS-1",)])
def test_a_kill_forgives_no_losing_move(after_the_undo):
    killed = seated()
    play(killed, "KC-1")
    killed.send(Action.UNDO)
    play(killed, *after_the_undo)
    sitting = seated(Opening(), store=killed.store)
    assert (sitting.game.key, win(sitting)) == (killed.game.key, (2, 2))
    assert sitting.store.record.replay(sitting.game.key).sprung == {"KC"}


def test_a_losing_move_after_the_win_takes_no_star_away():
    sitting = seated()
    win(sitting)
    sitting.send(Action.RESTART)
    play(sitting, "KC-1")
    sitting.send(Action.UNDO)
    assert win(sitting) == (3, 3)
    assert all(sitting.mode.scored.marks)


def test_a_win_is_recorded_under_its_deals_grade_if_that_has_one():
    for text, grade in ((composed("hard"), "hard"), ("17016", None)):
        sitting = seated(text)
        sitting.coach.seek_proof(urgent=True)
        win(sitting)
        assert sitting.store.record.result(sitting.game.key).grade == grade


def test_a_silent_solver_is_never_stood_in_for(monkeypatch):
    for job in (Survey, LosesTheWin):
        monkeypatch.setattr(job, "run", lambda *_: pytest.fail("the solver ran in a frame"))
    sitting = seated(solver=Silent())
    play(sitting, "KC-1")
    sitting.send(Action.UNDO)
    assert win(sitting) == (3, 3)
