"""A visitor's first seconds at the kiosk, their score, and what is kept of their visit."""

import random

import pytest

from game.app.kiosk.guide import Guide
from game.modes.duel.duel_round import Phase
from game.play.ports import PastVisit
from game.play.record import NO_INITIALS
from game.storage.database import Database
from game.storage.store import SqliteStore
from game.text.cards import label
from game.ui.toolkit.commands import Action, OpenMode
from game.ui.toolkit.input import Key, KeyChange
from tests.driver import LARGE, SMALL, TODAY, Driver
from tests.listener import Listener
from tests.ui.modes import duelling
from tests.ui.modes.playing import blunder, solve
from tests.ui.test_kiosk import lose_round, names, visited, with_scores

PANEL, SECONDS_TO_CHOOSE = (1080, 1920), 6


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


def asked(kiosk):
    """The move that the guide's words name."""
    kiosk.settle()
    _, move = kiosk.mode.next_move()
    assert label(move.card) in kiosk.words
    return move


def follow_the_guide(kiosk):
    """All that was on the screen, as a visitor did just what it said."""
    read = []
    while isinstance(kiosk.mode, Guide):
        if kiosk.mode.takes_moves:
            move = asked(kiosk)
            read.append(kiosk.words)
            kiosk.tap(kiosk.at(move.card))
        elif kiosk.mode.refuted:
            read.append(kiosk.words)
            kiosk.press(Key("return"))
        kiosk.step(0.1)
    return " | ".join(read)


def test_the_guide_tells_the_goal_and_shows_one_trap_that_costs_nothing():
    kiosk = arrived()
    read = follow_the_guide(kiosk)
    lessons = "You win by", "of its suit", "Only a King", "See one for free", "needs", "safe move"
    places = [read.index(words) for words in lessons]
    assert places == sorted(places)
    kiosk.wait(3, 0.25)
    run = kiosk.mode.round
    assert (run.points, run.mistakes, run.solved, kiosk.mode.seconds_left) == (0, 0, 0, 120)


def test_the_guides_task_stays_in_view_until_it_is_done_and_then_goes():
    kiosk = arrived()
    for _ in range(3):
        solve(kiosk)
        move, task = asked(kiosk), kiosk.view.caption()
        idle = set(kiosk.position.face_up_cards()) - movable(kiosk)
        for card in sorted(idle):
            kiosk.tap(kiosk.at(card))
            kiosk.wait(0.5)
            assert task in kiosk.words
    kiosk.make(move)
    kiosk.wait(0.5)
    assert task not in kiosk.words


def test_the_guide_can_be_skipped_and_comes_once_in_a_visit():
    kiosk = arrived()
    solve(kiosk)
    kiosk.push("skip")
    assert not kiosk.mode.running
    lose_round(kiosk, solved=0)
    assert ("won_sign" in names(kiosk), "best" in kiosk.words) == (False, False)
    kiosk.push("won_again")
    assert not isinstance(kiosk.mode, Guide)
    kiosk.execute(Action.LEAVE)
    kiosk.tap((20, 20))
    assert (isinstance(kiosk.mode, Guide), board(kiosk)) == (True, [])


def test_the_guide_is_heard():
    kiosk = Driver(None, SMALL)
    reader = Listener(kiosk)
    reader.click("One player")
    assert "You win by" in " ".join(reader.heard())
    reader.click("move_QH-F")
    reader.click("move_KH-F")
    kiosk.wait(4)
    assert "of its suit" in " ".join(reader.heard())


def novices_move(kiosk, chance):
    """Any legal move, but three times in four not one that buries a card as the guide's did."""
    task, position = kiosk.mode.task, kiosk.position
    moves = task.rules.legal_moves(position)
    traps = {move: task.refutation(position, move) for move in moves}
    plain = {move for move, trap in traps.items() if trap and trap.lock and not trap.moves}
    looks = chance.random() < 0.75
    return chance.choice([move for move in moves if not (looks and move in plain)] or moves)


def test_a_novice_lasts_a_minute_and_solves_three_in_most_rounds():
    kiosk, chance, good = visited(), random.Random(1), 0
    for _ in range(12):
        mode, seconds = kiosk.mode, 0.0
        mode.touch()
        while not mode.is_over:
            mode.advance(SECONDS_TO_CHOOSE if mode.takes_moves else 0.25, True)
            seconds += SECONDS_TO_CHOOSE if mode.takes_moves else 0.25
            if mode.takes_moves:
                mode.session.play(novices_move(kiosk, chance))
        good += seconds >= 60 and mode.round.solved >= 3
        kiosk.execute(OpenMode("rush"))
    assert good >= 9


def test_the_second_pad_starts_a_game_for_two():
    for pad, name in enumerate(("rush", "duel")):
        kiosk = Driver(None, SMALL)
        kiosk.execute(KeyChange(Key("return"), True, pad=pad))
        assert kiosk.mode.key.name == name


def test_the_cards_that_can_move_are_outlined_in_the_first_puzzles():
    kiosk = visited()
    for _ in range(3):
        assert outlined(kiosk) == movable(kiosk)
        solve(kiosk)
    assert outlined(kiosk) == set()


@pytest.mark.parametrize("size", [(720, 1280), PANEL])
def test_upright_a_task_and_a_mistakes_cause_share_one_place_above_the_cards(size):
    kiosk = visited(size)
    kiosk.settle()

    def place_of(words):
        (box,) = {node.box for node in kiosk.scene.with_role("text") if node.label == words}
        assert box.bottom < min(node.box.y for node in kiosk.scene.with_role("card"))
        return box

    task = place_of(kiosk.view.caption())
    blunder(kiosk)
    kiosk.wait(1)
    cause = place_of(kiosk.table.prompt.bar.text)
    assert task.y <= cause.centre[1] <= task.bottom < size[1] / 3


@pytest.mark.parametrize(
    ("pushes", "initials"), [(["no_initials"], NO_INITIALS), ([*"KIM", "done"], "KIM")]
)
def test_again_after_a_best_score_asks_for_initials_and_then_plays_again(pushes, initials):
    kiosk = visited()
    lose_round(kiosk)
    score = kiosk.mode.round.points
    kiosk.push("won_again", "close", "won_again", *pushes)
    assert (board(kiosk), kiosk.mode.is_over, kiosk.pages) == ([(initials, score)], False, [])


def test_a_score_is_stored_as_the_round_ends_so_that_a_crash_cannot_lose_it(tmp_path):
    kiosk = visited(store=SqliteStore(Database(tmp_path / "kiosk.sqlite3")))
    solve(kiosk)
    while not kiosk.mode.finished:  # It stops while the last miss is still being explained.
        blunder(kiosk) if kiosk.mode.takes_moves else kiosk.execute(Action.GO_ON)
    relaunched = Driver(None, SMALL, store=SqliteStore(Database(tmp_path / "kiosk.sqlite3")))
    assert board(relaunched) == [(NO_INITIALS, kiosk.mode.round.points)]
    relaunched.close()
    kiosk.close()


@pytest.mark.parametrize("way", [OpenMode(), OpenMode("duel"), Action.LEAVE, "idle", "shut down"])
@pytest.mark.parametrize(("typed", "initials"), [("", "---"), ("KI", "---"), ("KIM", "KIM")])
def test_however_a_result_is_left_its_score_is_kept_once(way, typed, initials):
    kiosk = visited()
    lose_round(kiosk)
    score = kiosk.mode.round.points
    kiosk.push(*["won_sign"] * bool(typed), *typed)
    if way == "idle":
        kiosk.wait(41, 0.25)
    elif way != "shut down":
        kiosk.execute(way)
    kiosk.stack.close()
    assert board(kiosk) == [(initials, score)]


@pytest.mark.parametrize("finishes", [True, False])
def test_a_score_can_be_signed_after_its_missed_puzzles_are_replayed(finishes):
    kiosk = visited()
    lose_round(kiosk)
    score = kiosk.mode.round.points
    kiosk.execute(OpenMode("rush", "0"))
    while finishes and not kiosk.mode.is_over:
        solve(kiosk)
    kiosk.wait(6, 0.25)
    if not finishes:
        kiosk.push("home", "mode_scores")
    kiosk.push("won_sign", *"KIM", "done")
    assert board(kiosk) == [("KIM", score)]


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
    kiosk.push("home", "door_rush", "mode_duel")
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


def test_a_visitor_who_plays_the_safe_move_first_is_still_shown_the_trap():
    kiosk = arrived()
    for _ in range(3):
        solve(kiosk)
    while kiosk.mode.takes_moves:
        kiosk.settle()
        kiosk.make(kiosk.mode.task.good_move(kiosk.position))
    kiosk.wait(8, 0.25)
    assert "J♥ would have lost" in kiosk.words
    kiosk.push("bar_go_on")
    kiosk.wait(0.5)
    assert (isinstance(kiosk.mode, Guide), kiosk.mode.round.mistakes) == (False, 0)


def test_a_kiosks_home_has_four_doors_and_every_mode_is_behind_one():
    kiosk = arrived()
    kiosk.push("home")
    doors = set(names(kiosk)) - {"continue", "leave", "more"}
    assert doors == {"door_rush", "mode_daily", "games", "mode_scores"}
    kiosk.push("door_rush")
    behind = {f"mode_{name}" for name in ("rush", "puzzles", "duel", "patience", "lessons")}
    assert behind <= set(names(kiosk))
