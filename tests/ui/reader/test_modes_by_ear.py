"""Lessons, puzzles, the review, Rush and the kiosk, without sight."""

from game.modes.task_run.tasks import LESSON_COUNT
from tests import blind
from tests.driver import SMALL, Driver
from tests.listener import Listener
from tests.ui.languages.screens import LOST
from tests.ui.modes.playing import relaunched, start, wrong_move


def _make(reader, move):
    reader.click(f"move_{move}")
    reader.table.settle()
    while reader.table.mode.outcome and not reader.table.table.prompt.bar:
        reader.table.step(0.1)
    if reader.table.mode.passed:
        reader.click("Go on")


def _solve(reader):
    mode = reader.table.mode
    task = mode.task
    while mode.task is task and not mode.finished:
        _make(reader, task.good_move(reader.table.position))


def _blunder(reader):
    table = reader.table
    while not (move := wrong_move(table)):
        _make(reader, table.mode.task.good_move(table.position))
    reader.heard()
    _make(reader, move)


def test_the_lessons_are_finished_by_doing_what_is_heard():
    reader, heard = Listener(start("lessons")), []
    table = reader.table
    assert "Lesson. 1 of 6. A card goes on the next higher" in reader.heard()[0]
    for _ in range(40):
        if offered := blind.moves_offered(reader.rows()):
            reader.click("Hint")
            reader.click(next(n for n in offered.values() if reader.find(n).description))
        table.wait(3)
        if table.mode.passed:
            reader.click("Go on")
            table.wait(3)
        heard += reader.heard()
        if table.mode.is_over:
            break
    assert [" ".join(heard).count(w) for w in ("Well done!", "You know")] == [LESSON_COUNT, 1]


def test_the_move_that_a_lesson_lights_is_said_once():
    reader = Listener(start("lessons"))
    reader.table.wait(6)
    assert reader.heard()[-1].startswith("Seven of hearts, column 6, onto eight of hearts")
    reader.click("Eight of spades")
    reader.press("l")
    reader.table.wait(6)
    assert len(reader.heard()) == 1


def test_a_puzzle_states_its_task_and_refutes_a_wrong_move_in_words():
    reader = Listener(start("puzzles"))
    task = reader.table.view.caption()
    assert "move" in task and task in reader.heard()[0] and task in reader.press("s")
    _blunder(reader)
    heard = " ".join(reader.heard())
    assert heard.count("Wrong move.") == heard.count("That ") == 1
    reader.click("Try again")
    assert "The right move is" in reader.heard()[-1]
    _solve(reader)
    assert "Puzzle. No. 2." in reader.heard()[-1]
    _solve(reader)
    assert f"Well done! Rating {reader.table.mode.rating.now} (+" in reader.heard()[-1]


def test_the_review_says_each_move_and_its_mark():
    reader = Listener(Driver(LOST, SMALL, reduced_motion=True))
    reader.heard()
    reader.click("Review")
    assert reader.heard()[0].startswith("Review. Deal 17. Move 10 (king of clubs) lost the game")
    earlier = reader.press("left")
    assert earlier.startswith("Move 9 (") and "column" in earlier
    assert reader.press("t").startswith("Column 1:")


def test_rush_without_its_clock_waits_for_ever_and_sets_no_best():
    reader = Listener(start("rush"))
    table = reader.table
    reader.click("No clock")
    _solve(reader)
    table.wait(200, 0.25)
    assert not table.mode.finished and table.mode.round.points > 0
    for _ in range(3):
        _blunder(reader)
        table.wait(10, 0.25)
        reader.click("Go on")
        assert "The right move is" in reader.heard()[-1]
        reader.click("Go on")
    assert "This round is not ranked" in reader.heard()[-1]
    assert table.store.bests.of("rush", "score") == 0


def test_a_round_stays_unranked_when_the_clock_comes_back_and_after_a_relaunch():
    reader = Listener(start("rush", timed_rounds=False))
    _solve(reader)
    reader.table.store.settings.save("timed_rounds", True)
    table = relaunched(reader.table)
    table.mode.touch()
    table.wait(125, 0.25)
    assert table.mode.finished and "not ranked" in table.words
    assert table.store.bests.of("rush", "score") == 0


def test_a_timed_round_says_when_time_is_short():
    reader = Listener(start("rush"))
    _solve(reader)
    reader.heard()
    reader.table.wait(130, 0.25)
    heard = reader.heard()
    assert heard[:2] == ["30 seconds left.", "10 seconds left."] and heard[2].startswith("Time!")


def test_a_kiosk_is_started_in_a_language_and_warns_before_it_resets():
    reader = Listener(Driver(None, SMALL))
    assert reader.heard() == ["Touch to play."]
    reader.table.wait(20, 0.25)
    assert reader.heard() == []
    reader.click("Deutsch")
    assert reader.heard()[0].startswith("Anleitung. 1 von 4.")
    reader.table.wait(31, 0.25)
    assert reader.focused.label == "Spielst du noch?"
    reader.click("Fortsetzen")
    assert reader.find("Spalte 2")


def test_an_untimed_round_at_a_kiosk_cannot_be_signed():
    reader = Listener(Driver(None, SMALL))
    reader.click("Touch to play")
    reader.click("Skip")
    reader.click("No clock")
    _solve(reader)
    for _ in range(3):
        _blunder(reader)
        reader.click("Go on")
        assert "The right move is" in reader.heard()[-1]
        reader.click("Go on")
    reader.table.wait(5, 0.25)
    buttons = {button.name for button in reader.table.scene.buttons}
    assert "won_again" in buttons and "won_sign" not in buttons
