import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.catalogue import GAMES, daily_deal
from game.modes.daily.daily_game import results
from game.notation.parser import read_game
from game.play import events
from game.play.session import Session
from game.play.settings import Settings
from game.rules.deals import Deal
from game.rules.errors import IllegalMoveError
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.rules.yukon import YUKON
from game.ui.toolkit.commands import Action, OpenMode
from tests import oracle
from tests.play.sitting import TODAY, EagerSolver, play_on, sit
from tests.support import best_move, game_text, random_moves, winning_line

WIN = winning_line("russian", 17)


def russian_record(session):
    session.mode.update()
    return session.store.record.of("russian")


def begin(session, number):
    session.open(read_game(str(number)))
    session.play(RUSSIAN.legal_moves(session.game.position)[0])


@settings(max_examples=12)
@given(st.sampled_from(list(GAMES)), st.integers(1, 9999), st.booleans(), st.booleans())
def test_undo_and_redo_restore_exactly_and_conserve_the_cards(game, number, auto_home, by_hand):
    session = sit(game_text(game, number), auto_home=auto_home, by_hand=by_hand)
    chooser, history = random.Random(number), session.game.history
    cards, seen = sorted(history.position.all_cards()), {}
    for _ in range(60):
        state = seen.setdefault(history.cursor, (history.position, session.game.score))
        assert state == (history.position, session.game.score)
        assert sorted(history.position.all_cards()) == cards
        legal = history.rules.legal_moves(history.position)
        if legal and chooser.random() < 0.7:
            seen = {cursor: state for cursor, state in seen.items() if cursor <= history.cursor}
            session.play(chooser.choice(legal))
        else:
            chooser.choice(
                [session.mode.session.undo, session.mode.session.undo, session.mode.session.redo]
            )()
    assert read_game(history.transcript().text()).position == history.position
    session.store.close()


def test_an_illegal_move_changes_nothing():
    session = sit("17")
    with pytest.raises(IllegalMoveError):
        session.play(WIN[-1])
    assert session.game.history.turns[1:] == []


def test_one_undo_takes_back_a_move_and_the_cards_it_sent_home():
    session = sit("17", auto_home=True)
    assert (session.game.position.home, session.game.was_played) == (2, False)
    while session.game.position.home == 2:
        start = session.game.position
        session.play(best_move(session))
    assert len(session.game.history.turns[-1].moves) > 1
    session.mode.session.undo()
    assert session.game.position == start


def test_the_game_finishes_itself_and_is_counted_once():
    session = sit("17")
    play_on(session, WIN)
    assert len(session.game.history.turns[-1].moves) > 10
    session.mode.session.undo()
    session.mode.session.redo()
    session.send(Action.RESTART)
    play_on(session, WIN)
    session.new()
    assert russian_record(session)[:6] == (1, 1, 0, 0, 1, 1)


def test_streaks_survive_unwinnable_deals_and_help_but_not_a_loss():
    session = sit("17", solver=EagerSolver())
    play_on(session, WIN)
    begin(session, 1)
    session.new()
    session.open(read_game("17"))
    session.mode.accept_help("hint")
    play_on(session, WIN)
    session.open(read_game("90"))
    play_on(session, winning_line("russian", 90))
    assert russian_record(session)[:6] == (4, 2, 1, 1, 2, 2)
    begin(session, 47)
    session.new()
    assert russian_record(session)[:6] == (5, 2, 1, 1, 0, 2)
    session.take_back()
    assert session.game.history.deal == Deal(47)
    assert russian_record(session)[:6] == (4, 2, 1, 1, 2, 2)


def test_an_untouched_deal_is_not_counted_and_does_not_push_out_the_game_left_behind():
    session = sit("17")
    play_on(session, WIN[:5])
    left = session.game.position
    session.new()
    session.new()
    assert russian_record(session).played == 1
    session.take_back()
    assert session.game.position == left


def test_redo_takes_a_restart_back():
    session = sit("17")
    play_on(session, WIN[:5])
    session.send(Action.RESTART)
    assert session.game.position == RUSSIAN.start(Deal(17))
    for _ in range(5):
        session.send(Action.REDO)
    assert session.game.history.cursor == 5


def test_each_rule_set_keeps_its_own_game():
    session = sit("17")
    play_on(session, WIN[:3])
    session.send(OpenMode(rules=YUKON))
    session.send(OpenMode(rules=RUSSIAN))
    assert session.game.history.cursor == 3
    assert russian_record(session).played == 0


def test_after_a_win_a_game_that_was_only_glanced_at_is_not_resumed():
    session = sit(game_text("yukon", 17))
    session.open(read_game("17"))
    play_on(session, WIN)
    later = sit(store=session.store).game
    assert (later.rules, later.position.home) == (RUSSIAN, 0)


def test_the_daily_deal_reaches_the_calendar():
    session = sit(str(daily_deal(TODAY)))
    play_on(session, winning_line("russian", daily_deal(TODAY).number))
    assert results(session.shell.player) == {"2026-12-25": True}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("automatic", [False, True])
def test_following_hints_wins_without_circling(game, automatic):
    session = sit(game_text(game, 17), auto_home=automatic, by_hand=not automatic)
    seen = set()
    while not session.game.position.won:
        assert session.game.position not in seen
        seen.add(session.game.position)
        session.play(best_move(session))


def test_the_way_back_is_the_last_winnable_turn():
    lost = 0
    for seed in range(12):
        session = sit(game_text("russian", 17, random_moves(RUSSIAN, 17, 99, seed)))
        session.coach.seek_verdict()
        if session.coach.verdict == "unwinnable":
            lost += 1
            session.coach.seek_way_back()
            cursor, certain = session.coach.way_back
            turns = session.game.history.turns[cursor : cursor + 2]
            assert [oracle.is_winnable(t.position, "russian", True) for t in turns] == [True, False]
            assert certain
    assert lost
    (coach := sit("1").coach).seek_way_back()
    assert coach.way_back == (None, True)


def test_a_session_tells_what_each_move_did():
    heard = []
    session = Session(heard.append, lambda: Settings(auto_home=False))
    session.seat(sit("17").game)
    play_on(session, WIN)
    session.undo()
    assert (type(heard[0]), type(heard[-1])) == (events.Seated, events.Undone)
    moves = [moved for event in heard if isinstance(event, events.Played) for moved in event.moves]
    assert sorted(m.turned for m in moves if m.turned) == list(View.of(moves[0].before).unseen)
    assert sum(moved.cards_home for moved in moves) == 52
