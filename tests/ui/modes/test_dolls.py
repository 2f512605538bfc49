"""The three dolls: traps that are called, decisions that are rewarded, and Finish."""

import json
import random
from functools import cache

import pytest

from game.app.shell import Opening
from game.data.journey import DEALS
from game.jobs.runner import InlineRunner, Ticket, never
from game.modes.journey.level_modes import DealLevel, game_for
from game.notation.parser import read_game
from game.play import score
from game.rules.russian import RUSSIAN
from game.ui.toolkit.commands import Action, OpenGame
from game.ui.toolkit.input import Key
from tests.driver import SMALL, Driver
from tests.storage.records import plain
from tests.support import run
from tests.ui.modes.dolling import (
    composed,
    loses,
    play_out,
    reach_a_trap,
    sound_move,
    spring,
    traps,
)


class LateSolver(InlineRunner):
    """Answers only when it is told to."""

    def __init__(self):
        super().__init__()
        self.waiting = []

    def submit(self, job, urgent=True):
        self.waiting.append(ticket := Ticket(job, urgent))
        return ticket

    def catch_up(self, table):
        while waiting := [ticket for ticket in self.waiting if not ticket.done]:
            for ticket in waiting:
                ticket.finish(ticket.job.run(never))
            table.update()


def dealt(text=None, **more):
    table = Driver(text or composed(), SMALL, **{"auto_home": True, **more})
    table.settle()
    return table


def typed(text):
    return read_game(text)._replace(deal=None).text()


@cache
def can_go_wrong(position):
    moves = RUSSIAN.home_moves(position)[:1] or RUSSIAN.legal_moves(position)
    stuck = not (moves or position.won)
    return stuck or any(can_go_wrong(RUSSIAN.apply(position, move)) for move in moves)


def result(table):
    return table.store.record.result(table.game.key)


@pytest.mark.parametrize("still", [False, True])
def test_a_trap_is_shown_taken_back_and_costs_one_doll_only_once(still):
    table = dealt(reduced_motion=still)
    trap, before = reach_a_trap(table), table.position
    table.settle()
    table.make(trap)
    assert (table.position, table.mode.dolls, table.game.history.can_redo) == (before, 2, False)
    assert table.table.animator.position.beneath(trap.card) != before.beneath(trap.card)
    assert table.table.prompt.bar.text and "Dolls: 2 of 3" in table.words
    assert "doll" in table.ear.heard
    table.settle()
    table.push("bar_take_back")
    assert table.table.animator.position == before and "cost a doll" in table.words
    table.settle()
    table.make(trap)
    table.settle()
    table.push("bar_take_back")
    assert (table.position, table.mode.dolls, table.game.helped) == (before, 2, False)
    assert "never costs a second" in table.words


def test_a_hasty_touch_leaves_the_call_up_and_a_later_one_only_ends_it():
    table = dealt()
    table.session.play(reach_a_trap(table))
    table.update()
    before, card = table.position, sound_move(table.position).card
    table.tap(table.at(card))
    assert table.mode.call
    table.wait(1.2)
    table.tap(table.at(card))
    assert (table.mode.call, table.position) == (None, before)


@pytest.mark.parametrize("key", [Key("return"), Key("escape"), Key("z", command=True)])
def test_a_key_ends_the_call_and_takes_nothing_else_back(key):
    table = dealt()
    table.session.play(reach_a_trap(table))
    table.update()
    before = table.position
    table.wait(1.2)
    table.press(key)
    assert (table.mode.call, table.position, table.pages) == (None, before, [])


def test_no_kill_restart_undo_or_setting_gives_a_doll_back():
    table = dealt()
    spring(table)
    table.execute(Action.UNDO)
    table.execute(Action.RESTART)
    table.change("call_traps", False)
    assert table.mode.dolls is None
    table.change("call_traps", True)
    again = dealt(Opening(), store=table.store)
    assert (table.mode.dolls, again.game.key, again.mode.dolls) == (2, table.game.key, 2)


@pytest.mark.parametrize("sprung", [0, 1, 2])
def test_a_win_earns_a_star_for_each_doll_left(sprung):
    table = dealt()
    for _ in range(sprung):
        spring(table)
    play_out(table)
    assert (result(table).outcome, result(table).stars) == ("won", 3 - sprung)
    assert table.store.record.replay(table.game.key).score == result(table).score
    table.wait(15, 0.25)
    assert "Composed deal" in table.words and "Hard" in table.words


def test_the_third_trap_loses_and_the_rest_is_practice():
    table = dealt()
    for _ in range(3):
        spring(table)
    assert result(table).outcome == "lost" and "last doll" in table.words
    table.push("bar_practise")
    spring(table)
    play_out(table)
    table.wait(15, 0.25)
    record = table.store.record.of("russian")
    assert (record.played, record.won, table.mode.stars, table.mode.board_line) == (1, 0, 0, None)
    assert "Solved in practice" in table.words


@pytest.mark.parametrize("then", ["plays on", "undoes", "is killed"])
def test_a_late_solver_still_calls_the_trap(then):
    solver = LateSolver()
    table = dealt(solver=solver)
    trap, before = reach_a_trap(table), table.position
    table.session.play(trap)
    if then == "undoes":
        table.execute(Action.UNDO)
    elif then == "plays on" and (moves := RUSSIAN.legal_moves(table.position)):
        table.session.play(moves[0])
    table.update()
    assert table.mode.dolls == 3
    if then == "is killed":
        table = dealt(Opening(), store=table.store)
    else:
        solver.catch_up(table)
    assert (table.mode.dolls, table.position, table.mode.call.move) == (2, before, trap)
    assert not table.game.history.can_redo


@pytest.mark.parametrize("auto_home", [True, False])
@pytest.mark.parametrize("grade", ["easy", "medium", "hard", "expert"])
def test_random_play_is_stopped_at_every_losing_move_and_no_other(grade, auto_home):
    table, chance = dealt(composed(grade, 1), auto_home=auto_home, effects=False), random.Random(4)
    while not (position := table.position).won:
        moves = RUSSIAN.legal_moves(position)
        across = [move for move in moves if not move.goes_home and chance.random() < 0.9]
        move, could_finish = chance.choice(across or moves), table.mode.can_finish
        table.session.play(move)
        table.update()
        assert bool(table.mode.call) == loses(position, move)
        assert not (could_finish and table.mode.call)
        table.execute(Action.STOP_ADVICE)


def test_a_decision_is_rewarded_only_when_its_trap_is_off_the_table():
    table, met, rewards = dealt(), set(), 0
    while not table.mode.can_finish:
        met |= {move.card for move in traps(table.position)}
        passed, points = table.game.passed, table.game.points - table.game.history.tally.points
        table.settle()
        table.ear.heard.clear()
        table.make(sound_move(table.position))
        table.wait(0.5)
        gained = table.game.passed - passed
        assert ("passed" in table.ear.heard) == ("avoided!" in table.words and gained > 0)
        assert ("passed" in table.ear.heard) == (gained > 0)
        assert points == passed * score.DECISION_POINTS
        rewards += gained
        still_open = {m.card for m in RUSSIAN.legal_moves(table.position)} & met
        assert not (gained and len(met) == 1 and still_open and not table.mode.can_finish)
    assert rewards >= 6 and table.game.marks == (True,) * rewards


def test_finish_wins_without_help_and_beats_any_score_of_the_old_kind():
    table = dealt(composed("easy"))
    while not table.mode.can_finish:
        assert "finish" not in [button.name for button in table.scene.buttons]
        last_in_doubt = table.position
        table.session.play(sound_move(table.position))
        table.update()
    assert can_go_wrong(last_in_doubt) and not can_go_wrong(table.position)
    table.game.seconds = 5000
    table.push("finish")
    assert (result(table).outcome, result(table).stars) == ("won", 3)
    old_ceiling = 52 * 20 + 21 * 30 + (52 + 21) * 50 + 1800
    assert result(table).score > table.game.history.tally.points > old_ceiling
    while not table.game_screen.shows_tally:
        table.step(0.1)
    assert table.view.finale.celebration is None and table.time < 15


@pytest.mark.parametrize(
    ("text", "settings"),
    [
        (composed(), {"call_traps": False}),
        ("17016", {}),
        (composed().replace("russian", "yukon"), {}),
        (typed("game: russian\ndeal: 1"), {}),
    ],
)
def test_every_other_deal_is_a_plain_patience(text, settings):
    table = dealt(text, **settings)
    assert table.mode.dolls is None and "Dolls" not in table.words
    if table.game.rules is RUSSIAN and table.game.history.deal:
        trap, before = reach_a_trap(table), table.position
        table.session.play(trap)
        table.update()
        assert table.position != before and not (table.mode.call or table.game.called)


def test_a_typed_board_that_is_proved_has_dolls_even_if_the_proof_comes_late():
    solver = LateSolver()
    table = dealt(typed(composed()), solver=solver)
    table.session.play(reach_a_trap(table))
    solver.catch_up(table)
    assert table.mode.dolls == 2 and table.mode.call and table.mode.coach.proved


def test_a_game_that_came_as_text_keeps_its_moves_and_is_said_to_be_lost():
    source = dealt(call_traps=False)
    source.session.play(reach_a_trap(source))
    table = dealt(source.game.history.transcript().text())
    assert (table.moves, table.mode.dolls) == (source.moves, 2)
    assert table.table.prompt.dead_end


def test_the_cost_of_help_is_told_before_any_is_counted():
    table = dealt(ask_before_help=True)
    for wanted in (Action.HINT, Action.SHOW_ME):
        table.execute(wanted)
        assert "one star" in table.words and not table.game.helped
        table.push("bar_not_now")
    for key in ("h", "right", "return"):
        table.press(Key(key))
    assert not table.game.helped
    table.execute(Action.STOP_ADVICE)
    table.push("hint", "bar_help")
    assert table.game.helps == {"hint"}
    play_out(table)
    assert result(table).stars == 1


def test_the_live_mark_waits_until_its_cost_is_accepted():
    table = dealt(ask_before_help=True, coach="live")
    assert "The Live mark is help. With help" in table.words
    table.push("bar_not_now")
    table.make(sound_move(table.position))
    assert not (table.game.helped or table.table.prompt.verdict or table.table.prompt.bar)
    table.push("new")
    table.settle()
    assert not table.game.helped
    table.push("bar_help")
    assert (table.game.helps, table.table.prompt.verdict) == ({"live"}, "winnable")
    assert table.table.prompt.bar is None


@pytest.mark.parametrize("lost", [1, 3])
@pytest.mark.parametrize("way", ["by name", "typed", "without dolls"])
def test_lost_dolls_stay_lost_when_the_same_cards_are_opened_again(way, lost):
    table = dealt()
    for _ in range(lost):
        spring(table)
    table.execute(Action.NEW)
    table.change("call_traps", way != "without dolls")
    table.execute(OpenGame(read_game(typed(composed()) if way == "typed" else composed())))
    assert (table.game.dolls_left, table.game.state) == (3 - lost, "dealt")
    assert table.table.prompt.note.startswith(("Dolls that you lost", "The dolls are off"))
    play_out(table)
    assert table.mode.stars == 3 - lost and table.game.marks.count(False) == lost
    assert table.store.record.of("russian").played == (1 if lost == 3 else 2)


@pytest.mark.parametrize("same_game", [True, False])
def test_a_last_doll_that_goes_in_another_window_loses_the_game_here(tmp_path, same_game):
    with plain(tmp_path / "player.sqlite3") as one, plain(tmp_path / "player.sqlite3") as two:
        here, there = dealt(store=one), None if same_game else dealt(store=two)
        here.session.play(sound_move(here.position))
        one.database.flush()
        two.database.flush()
        there = there or dealt(Opening(), store=two)
        for _ in range(3):
            spring(there)
        two.database.flush()
        one.database.flush()
        here.step()
        assert (here.game.key == there.game.key, here.mode.dolls) == (same_game, 0)
        play_out(here)
        assert (result(here).outcome, one.record.of("russian").won) == ("lost", 0)


def test_a_level_of_the_journey_can_be_tried_again_with_three_dolls():
    table = dealt()
    game = game_for(table.player, level := next(n for n in DEALS if has_dolls(table, n)))
    mode = DealLevel(table.player, level, game)
    table.store.helps.add_called(game, ["KS", "KH", "KD"])
    mode.try_again()
    assert mode.dolls == 3


def has_dolls(table, level):
    return DealLevel(table.player, level, game_for(table.player, level)).dolls


def test_the_same_cards_played_as_yukon_have_lost_nothing():
    table = dealt()
    spring(table)
    assert dealt(composed().replace("russian", "yukon"), store=table.store).game.dolls_left == 3


@pytest.mark.parametrize("springs_another", [False, True])
def test_turning_the_dolls_off_does_not_save_a_game_for_nothing(springs_another):
    table = dealt()
    spring(table)
    spring(table)
    table.change("call_traps", False)
    assert "another trap counts as help" in table.words
    if springs_another:
        table.session.play(reach_a_trap(table))
        table.execute(Action.UNDO)
    play_out(table)
    assert (result(table).outcome, result(table).stars) == (("won", "assisted")[springs_another], 1)


def test_a_double_tap_on_new_deals_once():
    table = dealt()
    at, deals = table.control("new").box.centre, []
    for _ in range(2):
        table.down(at)
        table.up(at)
        deals.append(table.game.key)
    assert deals[0] == deals[1] and table.game.history.deal != read_game(composed()).deal


def test_the_score_is_never_cut_short_while_it_is_paid():
    table = dealt()
    while not table.game.passed:
        table.session.play(sound_move(table.position))
        table.update()
    for _ in range(30):
        table.step(0.06)
        assert table.scene.cut_short == []


def test_a_screen_reader_hears_the_call_and_the_reward():
    table = dealt()
    table.app.announcements()
    table.session.play(reach_a_trap(table))
    table.update()
    table.step()
    told = " ".join(table.app.announcements())
    assert "is a trap, and is taken back. Dolls: 2 of 3." in told
    table.execute(Action.STOP_ADVICE)
    while not table.game.passed:
        table.session.play(sound_move(table.position))
        table.update()
    table.step()
    assert "Trap avoided!" in " ".join(table.app.announcements())


def test_show_gives_the_dolls(tmp_path):
    (board := tmp_path / "board.txt").write_text(typed(composed()))
    wanted = {("--deal", composed().split()[-1]): 3, ("--deal", "17016"): None, (board,): 3}
    assert {k: json.loads(run("show", *k, "--json").stdout)["dolls"] for k in wanted} == wanted
