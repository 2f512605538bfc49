"""What counts in the record, and what cannot be washed out of it."""

from contextlib import closing

import pytest

from game.app.kiosk.kiosk_screen import KioskOptions
from game.app.shell import Opening
from game.notation.parser import read_game
from game.notation.transcript import board_lines
from game.play.record import Signed
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.storage.store import SqliteStore
from game.ui.toolkit.commands import Action, OpenGame, OpenPage, SignScore
from tests.driver import Driver
from tests.play.sitting import TODAY, play_on, sit
from tests.support import best_move, game_text, stored_at, winning_line

WIN = winning_line("russian", 17)
ENDGAME = "home: KS KH KD QC\n1: KC"


def board_after(moves):
    return "\n".join(board_lines(RUSSIAN.replay(RUSSIAN.start(Deal(17)), WIN[:moves])))


def win(session, number=17):
    session.open(read_game(str(number)))
    play_on(session, winning_line("russian", number))


def begin(session, number):
    session.open(read_game(str(number)))
    session.play(winning_line("russian", number)[0])


def outcomes(session):
    return [row.outcome for row in reversed(session.store.record.recent("russian"))]


def streaks(session):
    record = session.store.record.of("russian")
    return record.streak, record.best_streak


def visit(store):
    kiosk = Driver(None, store=store, options=KioskOptions(("russian",), 30, 1, True))
    kiosk.push("play")
    kiosk.change("auto_home", False)
    kiosk.execute(OpenGame(read_game("17")))
    return kiosk


def test_a_typed_position_sets_no_best_and_adds_to_no_streak():
    session = sit(ENDGAME)
    session.play(best_move(session))
    record = session.store.record.of("russian")
    assert (record.won, *streaks(session)) == (1, 0, 0)
    assert (record.best_seconds, record.fewest_moves, record.best_score) == (None, None, None)


@pytest.mark.parametrize(
    "helped_in",
    ["17", game_text("yukon", 17), board_after(0), board_after(3)],
    ids=["the deal", "another rule set", "a typed copy", "a typed copy after some moves"],
)
def test_help_stays_with_the_cards_after_the_program_is_closed(helped_in, tmp_path):
    with closing(stored_at(tmp_path / "store")) as store:
        sit(helped_in, store).mode.accept_help("show")
    with closing(stored_at(tmp_path / "store")) as store:
        win(session := sit("90", store))
        assert "show" in session.game.helps
        win(session, 90)
        assert outcomes(session) == ["assisted", "won"]


def test_a_typed_copy_is_helped_only_if_its_deal_was():
    session = sit(board_after(0))
    session.open(read_game(board_after(0)))
    assert not session.game.helped
    session.open(read_game("17"))
    assert session.game.helps == {"typed"}
    session.mode.accept_help("hint")
    session.open(read_game(board_after(0)))
    assert session.game.helps == {"hint"}


def test_a_pasted_solution_is_help_with_its_deal():
    win(session := sit(game_text("russian", 17, WIN)))
    assert outcomes(session) == ["assisted"]


@pytest.mark.parametrize("game", ["russian", "two-pack"])
def test_a_glance_at_the_live_coach_is_help(game):
    session = sit(game_text(game, 17))
    session.change("ask_before_help", False)
    session.change("coach", "live")
    session.change("coach", "request")
    session.send(Action.RESTART)
    session.open(read_game(game_text(game, 17)))
    assert session.game.helps == {"live"}


def test_the_live_coach_after_a_win_is_no_help():
    win(session := sit("17"))
    session.change("ask_before_help", False)
    session.change("coach", "live")
    assert not session.game.helped


def test_help_taken_in_a_second_window_counts_in_the_first():
    first = sit("17")
    sit("17", first.store).mode.accept_help("show")
    play_on(first, WIN)
    assert outcomes(first) == ["assisted"]


def test_new_passes_over_a_deal_that_was_helped():
    session = sit()
    helped = session.game.history.deal
    session.mode.accept_help("hint")
    store = SqliteStore(helps=session.store.helps)
    assert sit().game.history.deal == helped
    later = sit(Opening(new=True), store)
    assert later.game.history.deal != helped and not later.game.helped


def test_a_game_taken_back_is_no_loss_and_gives_up_no_other():
    win(session := sit("17"))
    begin(session, 47)
    session.new()
    assert (outcomes(session), streaks(session)) == (["won", "lost"], (0, 1))
    begin(session, 90)
    session.take_back()
    assert (session.game.history.deal, outcomes(session)) == (Deal(47), ["won"])
    play_on(session, winning_line("russian", 47)[1:])
    assert (outcomes(session), streaks(session)) == (["won", "won"], (2, 2))
    assert [kept.deal for kept in session.store.games.listed("playing")] == ["90"]


def test_giving_up_and_taking_back_again_and_again_keeps_one_loss():
    win(session := sit("17"))
    begin(session, 47)
    for _ in range(3):
        session.new()
        assert outcomes(session) == ["won", "lost"]
        session.take_back()


@pytest.mark.parametrize("game", ["russian", "two-pack"])
@pytest.mark.parametrize("then", ["restart", "new"])
def test_the_moves_before_a_restart_outlast_another_or_a_new_deal(game, then):
    session = sit(game_text(game, 17), auto_home=True)
    for _ in range(3):
        session.play(best_move(session))
    left = session.game.position
    session.send(Action.RESTART)
    if then == "restart":
        for action in (Action.RESTART, Action.REDO, Action.REDO, Action.REDO):
            session.send(action)
    else:
        session.new()
        session.take_back()
    assert session.game.position == left


def test_a_won_game_is_still_there_after_a_restart():
    win(session := sit("17"))
    session.send(Action.RESTART)
    while session.game.history.can_redo:
        session.send(Action.REDO)
    assert session.game.position.won and outcomes(session) == ["won"]


def test_the_record_keeps_the_moves_of_a_game_even_if_it_was_restarted():
    win(session := sit("17"))
    won = session.game.history.transcript()
    begin(session, 47)
    lost = session.game.history.transcript()
    session.send(Action.RESTART)
    session.new()
    record = session.store.record
    assert [record.replay(row.key).history.transcript() for row in record.recent("russian")] == [
        lost,
        won,
    ]
    assert record.replay("no such game") is None


@pytest.mark.parametrize(("kind", "board"), [("hint", ["BBB", "AAA"]), ("show", ["BBB"])])
def test_a_new_visitor_cannot_wash_out_help(kind, board):
    kiosk = SqliteStore()
    kiosk.scores.sign(TODAY, Signed("BBB", 1), "classic")
    visit(kiosk).mode.accept_help(kind)
    second = visit(kiosk)
    for move in WIN:
        if not second.position.won:
            second.session.play(move)
    second.wait(0.1)
    second.execute(SignScore("AAA"))
    assert [line.initials for line in kiosk.scores.best(TODAY, "classic")] == board


def test_a_loss_can_be_taken_back_only_until_the_next_result():
    table = Driver("17", reduced_motion=True)
    for number in (17, 47, 90, 17):
        table.execute(OpenGame(read_game(str(number))))
        line = winning_line("russian", number)
        play_on(table.session, line if (number, outcomes(table)) == (17, []) else line[:2])
        table.execute(Action.NEW)
    table.execute(OpenPage.IN_PLAY)
    table.push("take_back_1")
    table.execute(OpenPage.IN_PLAY)
    assert "Take back" not in table.words
    assert outcomes(table) == ["won", "lost", "lost"]


def test_a_game_taken_up_too_late_leaves_its_loss_and_joins_no_streaks():
    win(session := sit("17"))
    begin(session, 47)
    session.new()
    win(session, 90)
    session.take_back()
    play_on(session, winning_line("russian", 47)[1:])
    assert (outcomes(session), streaks(session)) == (["won", "lost", "won", "won"], (1, 1))


def test_only_the_first_result_of_a_deal_counts_towards_a_streak():
    session = sit("17")
    for _ in range(3):
        win(session)
    begin(session, 17)
    session.new()
    assert (outcomes(session), streaks(session)) == (["won"] * 3 + ["lost"], (1, 1))
