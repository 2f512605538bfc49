"""A visitor's first seconds at the kiosk, their score, and what is kept of their visit."""

import pytest

from game.modes.duel.duel_round import Phase
from game.play.ports import PastVisit
from game.play.record import NO_INITIALS
from game.ui.toolkit.commands import Action, OpenMode
from tests.driver import LARGE, SMALL, TODAY, Driver
from tests.listener import Listener
from tests.ui.modes import duelling
from tests.ui.modes.playing import solve
from tests.ui.test_kiosk import lose_round, names, visited, with_scores

PANEL = (1080, 1920)


def arrived(size=SMALL, players=1):
    kiosk = Driver(None, size)
    kiosk.push(f"players_{players}")
    return kiosk


def outlined(kiosk):
    return {card for card, _ in kiosk.table.prompt.marks.cards}


def movable(kiosk):
    return {move.card for move in kiosk.game.rules.legal_moves(kiosk.position)}


def board(kiosk):
    return [line[:2] for line in kiosk.store.scores.best(None, "rush")]


def test_three_guided_moves_score_and_cannot_fail_and_the_clock_waits():
    kiosk = arrived()
    for number, rule in enumerate(("its own suit", "whole pile", "Only a King")):
        kiosk.settle()
        assert (rule in kiosk.words, f"{number + 1} of 3" in kiosk.words) == (True, True)
        (right,) = movable(kiosk)
        assert kiosk.table.prompt.marks.blocks[0][0] == right
        for card in set(kiosk.position.face_up_cards()) - {right}:
            kiosk.tap(kiosk.at(card))
        solve(kiosk)
    kiosk.wait(3, 0.25)
    run = kiosk.mode.round
    assert (run.points, run.mistakes, run.solved, kiosk.mode.seconds_left) == (30, 0, 0, 120)
    assert "The clock starts when you touch" in kiosk.words


def test_the_guide_can_be_skipped_and_comes_once_in_a_visit():
    kiosk = arrived()
    solve(kiosk)
    kiosk.push("skip")
    assert (kiosk.mode.guided, kiosk.mode.running) == (False, False)
    lose_round(kiosk, solved=0)
    assert "won_sign" not in names(kiosk)
    kiosk.push("won_again")
    assert not kiosk.mode.guided
    kiosk.execute(Action.LEAVE)
    kiosk.tap((20, 20))
    assert (kiosk.mode.guided, board(kiosk)) == (True, [])


def test_the_guide_is_heard():
    kiosk = Driver(None, SMALL)
    reader = Listener(kiosk)
    reader.click("One player")
    assert "its own suit" in " ".join(reader.heard())
    reader.click("move_7H-4")
    assert kiosk.mode.round.points == 10


def test_the_cards_that_can_move_are_outlined_in_the_first_puzzles():
    kiosk = visited()
    for _ in range(3):
        assert outlined(kiosk) == movable(kiosk)
        solve(kiosk)
    assert outlined(kiosk) == set()


def test_on_an_upright_panel_the_clock_and_the_words_are_above_the_cards():
    kiosk = arrived(PANEL)
    kiosk.settle()
    texts = {node.label: node.box for node in kiosk.scene.with_role("text")}
    (rule,) = (box for label, box in texts.items() if "own suit" in label)
    cards = [node.box for node in kiosk.scene.with_role("card")]
    assert texts["2:00"].bottom < rule.bottom < min(card.y for card in cards)
    assert all(640 < card.centre[1] < 1280 for card in cards)


@pytest.mark.parametrize(
    ("pushes", "initials"), [(["no_initials"], NO_INITIALS), ([*"KIM", "done"], "KIM")]
)
def test_again_after_a_best_score_asks_for_initials_and_then_plays_again(pushes, initials):
    kiosk = visited()
    lose_round(kiosk)
    score = kiosk.mode.round.points
    kiosk.push("won_again", "close", "won_again", *pushes)
    assert (board(kiosk), kiosk.mode.is_over, kiosk.pages) == ([(initials, score)], False, [])


@pytest.mark.parametrize("way", [OpenMode(), OpenMode("duel"), Action.LEAVE, "idle", "shut down"])
def test_however_a_result_is_left_its_score_is_kept_once(way):
    kiosk = visited()
    lose_round(kiosk)
    score = kiosk.mode.round.points
    if way == "idle":
        kiosk.wait(41, 0.25)
    elif way != "shut down":
        kiosk.execute(way)
    kiosk.stack.close()
    assert board(kiosk) == [(NO_INITIALS, score)]


def test_a_score_far_from_the_best_is_kept_with_no_question():
    kiosk = visited(store=with_scores(*range(90_000, 90_008)))
    lose_round(kiosk)
    kiosk.push("won_again")
    assert (kiosk.pages, kiosk.store.scores.rank(None, 0, False, "rush")) == ([], 10)


def test_the_countdown_stops_a_duel_and_only_the_touch_that_ends_it_is_spent():
    kiosk = duelling.racing(arrived(LARGE, players=2))
    kiosk.wait(33, 0.25)
    assert ("Still playing?" in kiosk.words, kiosk.mode.phase) == (True, Phase.WAITING)
    kiosk.down((800, 300), "palm")
    duelling.racing(kiosk)
    kiosk.move((700, 300), "palm")
    duelling.solve(kiosk, 0)
    assert kiosk.mode.points == [1, 0]


def test_a_visit_is_kept_as_a_few_counts_and_lasts_until_its_last_touch():
    kiosk = arrived()
    kiosk.wait(41, 0.25)
    assert kiosk.store.visits.every() == [PastVisit(TODAY, 0, 0, 0, "guide")]
    kiosk.tap((20, 20))
    began = kiosk.time
    kiosk.push("skip")
    lose_round(kiosk)
    kiosk.push("home", "mode_duel")
    duelling.racing(kiosk)
    for _ in range(2):
        kiosk.mode.advance(61, True)
        kiosk.mode.start()
        kiosk.mode.advance(3, True)
    duelling.until(kiosk, Phase.OVER).tap((5, 250))
    lasted = kiosk.time - began
    kiosk.wait(41, 0.25)
    visit = max(kiosk.store.visits.every())
    assert visit._replace(seconds=0) == PastVisit(TODAY, 0, 1, 1, "duel_result")
    assert abs(visit.seconds - lasted) < 1
    assert "duel_result" not in kiosk.store.archive.text()
