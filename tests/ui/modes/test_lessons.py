import pygame
import pytest

from game.app.shell import Opening
from game.modes.task_run.tasks import LESSON_COUNT, lesson
from game.rules.russian import RUSSIAN
from game.storage.store import SqliteStore
from tests.driver import LARGE, SMALL, Driver
from tests.play.sitting import sit
from tests.ui.modes.playing import blunder, relaunched, solve, start, win


@pytest.mark.parametrize("size", [SMALL, LARGE, (390, 844)])
def test_a_new_player_learns_by_playing_and_then_gets_a_deal(size):
    table = start(None, size)
    for number in range(1, LESSON_COUNT + 1):
        table.settle()
        assert (f"Lesson | {number} of 6" in table.words, table.scene.cut_short) == (True, [])
        solve(table)
    table.wait(8)
    table.push("won_play")
    assert table.game.history.deal
    assert table.store.record.of("russian").played == 0
    assert relaunched(table).game.key == table.game.key


@pytest.mark.parametrize("number", range(LESSON_COUNT - 1))
def test_no_move_in_an_exercise_spoils_it(number):
    waiting, ends = [lesson(number).position], set()
    while waiting:
        moves = RUSSIAN.legal_moves(position := waiting.pop())
        waiting += [RUSSIAN.apply(position, move) for move in moves]
        ends |= set() if moves else {(frozenset(position.columns), sum(position.face_down))}
    assert len(ends) == 1


def test_the_last_lesson_shows_what_a_wrong_move_buries_and_lets_it_be_tried_again():
    table = start()
    for _ in range(LESSON_COUNT - 1):
        solve(table)
    before = table.position
    blunder(table)
    assert "buries J♥" in table.words and "Dolls: 2 of 3" in table.words
    table.wait(1)
    assert table.table.marks.arrows
    table.push("bar_retry")
    assert (table.position, table.table.prompt.bar) == (before, None)


def test_the_last_lesson_teaches_the_dolls_and_its_task_follows_the_moves():
    table = start()
    for _ in range(LESSON_COUNT - 1):
        assert "Dolls" not in table.words
        solve(table)
    table.settle()
    assert "costs a doll" in table.words and "Dolls: 3 of 3" in table.words
    table.make(table.mode.task.good_move(table.position))
    assert "costs a doll" not in table.words and "2 moves to go" in table.words


def test_lessons_resume_after_a_kill_and_once_skipped_never_come_unasked():
    table = start()
    solve(table)
    table = relaunched(table)
    assert "2 of 6" in table.words
    table.push("skip")
    assert "Lesson" not in relaunched(table).words


def test_someone_who_has_played_before_or_names_a_game_gets_no_lesson():
    store = SqliteStore()
    sit("17", store)
    assert "#17" in start(store=store).words
    for opening in (Opening(new=True), Opening(rules=RUSSIAN), Opening("classic")):
        assert "Lesson" not in Driver(opening).words


def test_a_lesson_is_played_by_keys(rig):
    table = rig(Opening(), SMALL)
    for key in (pygame.K_LEFT, pygame.K_RETURN):
        table.key(key)
    table.wait(3)
    assert "2 of 6" in table.words


def test_a_playable_card_glows_in_a_first_game_only():
    table = Driver("17", SMALL)
    table.wait(9)
    ((card, _),) = table.table.prompt.marks.blocks
    assert RUSSIAN.tap_move(table.position, card)
    assert not table.game.helped
    win(table)
    table.push("won_new")
    table.wait(9)
    assert table.table.prompt.marks.blocks == ()
