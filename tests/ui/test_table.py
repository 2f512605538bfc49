import random
from pathlib import Path

import pygame
import pytest

from game.frontends.sdl.snapshot import surface_of_scene
from game.jobs.runner import Failure, InlineRunner, Ticket, never
from game.jobs.work import Advise, Survey
from game.notation.transcript import board_lines
from game.play.facts import Trouble
from game.rules.cards import read_card
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.rules.two_pack import TWO_PACK
from game.rules.view import View
from game.text.cards import label
from game.ui.toolkit.commands import Action
from tests import oracle
from tests.driver import LARGE, SMALL
from tests.support import best_move, board_text, boxes_of, game_text, random_moves, winning_line

THROWN_AWAY = game_text("russian", 17, random_moves(RUSSIAN, 17, 99, 3))
NEVER_WINNABLE = game_text("russian", 1, random_moves(RUSSIAN, 1, 99))
CIRCLING = board_text("yukon", "8S 7H", "8C", "2C", "2D", "2H", "2S", "5C")


class SlowSolver(InlineRunner):
    """Answers only when told to, and even what was cancelled."""

    def __init__(self):
        self.asked = []

    def submit(self, job, urgent=True):
        self.asked.append(Ticket(job, urgent))
        return self.asked[-1]

    def finish(self):
        for ticket in self.asked:
            if ticket.urgent and not ticket.done:
                ticket.finish(ticket.job.run(never))

    def answer(self, table):
        """One answer may raise the next question, as a deal's proof does for a hint."""
        while any(ticket.urgent and not ticket.done for ticket in self.asked):
            self.finish()
            table.loop.app.wake()
            table.step()


def hinted(table):
    """Near a trap, the move comes at the third asking."""
    for _ in range(3):
        if not table.table.prompt.marks.blocks:
            table.push("hint")
    marks = table.table.prompt.marks
    return marks.blocks[0][0], marks.piles[0][0]


def test_nothing_is_redrawn_while_nothing_changes(rig):
    table = rig("17")
    table.wait(10)
    drawn = table.loop.frames_drawn
    table.wait(30)
    assert table.loop.frames_drawn == drawn


def test_a_touch_shows_in_the_next_frame(rig):
    table = rig("17")
    table.settle()
    before = table.pixels()
    table.down(table.at("AH"))
    assert table.pixels() != before


@pytest.mark.parametrize("game", ["russian", "two-pack"])
@pytest.mark.slow
def test_patching_gives_the_same_pixels_as_painting_afresh(rig, game):
    table, chance = rig(game_text(game, 17), SMALL), random.Random(1)
    for _ in range(250):
        point = chance.uniform(0, 295), chance.uniform(30, 200)
        chance.choice([table.tap, table.down, table.move, table.move, table.up])(point)
        table.step(chance.uniform(0.01, 0.2))
        afresh = surface_of_scene(table.app.scene())
        assert table.pixels() == pygame.image.tobytes(afresh, "RGB")


@pytest.mark.parametrize("size", [SMALL, LARGE])
@pytest.mark.parametrize("text", ["17", THROWN_AWAY, CIRCLING, game_text("two-pack", 3, ["deal"])])
def test_reported_boxes_are_the_real_ones(rig, text, size):
    table = rig(text, size)
    reported = boxes_of(table.game.history.transcript(), size)
    spots = table.table.animator.placement
    assert reported["cards"] == [
        [spots[c].visible for c in cards] for cards in table.position.columns
    ]
    reported["buttons"].pop("pack", None)
    assert reported["buttons"] == {control.name: control.box for control in table.scene.buttons}


def test_the_win_counts_before_the_cards_land_and_the_table_comes_to_rest(rig):
    table = rig("17", SMALL)
    while not table.position.won:
        table.make(best_move(table.mode))
    assert table.table.animator.busy
    assert table.store.record.of("russian").won == 1
    table.wait(20)
    assert "You won!" in table.words
    assert "win" in table.ear.heard
    assert table.stack.due > 0


def test_following_the_lit_hints_wins_with_help(rig):
    table = rig("17016", SMALL, auto_home=True)
    while not table.position.won:
        card, pile = hinted(table)
        table.drag(table.at(card), table.table.animator.landing(pile).centre)
    assert table.store.record.of("russian")[:3] == (1, 0, 1)


def test_the_way_back_marks_the_losing_move(rig):
    table = rig(THROWN_AWAY, SMALL)
    assert "No moves left. It could have been won." in table.words
    table.push("menu", "show_me", "bar_back")
    assert oracle.is_winnable(table.position, "russian", True)
    ((card, tone),) = table.table.prompt.marks.blocks
    assert (tone, f"Moving {label(card)} there lost the game" in table.words) == ("bad", True)
    table.push("redo")
    assert not oracle.is_winnable(table.position, "russian", True)


def test_show_me_in_a_deal_that_was_never_winnable_says_why_and_offers_no_way_back(rig):
    table = rig("1", SMALL)
    table.push("menu", "show_me")
    assert table.table.prompt.bar.buttons == ("bar_close",)
    table.push("bar_close")
    assert "This game is lost. This deal could never be won." in table.words
    assert table.table.prompt.bar.buttons == ("bar_undo", "bar_why", "bar_new")


def test_why_shows_the_hidden_cards_until_closed(rig):
    table = rig(NEVER_WINNABLE, SMALL)

    def hidden():
        return sum(not spot.face_up for spot in table.table.animator.placement.values())

    table.push("bar_why")
    assert (hidden(), "which lies under" in table.words) == (0, True)
    assert table.table.marks.cards
    table.push("bar_close")
    assert hidden() == sum(table.position.face_down) > 0


def test_yukon_says_when_only_circles_remain(rig):
    assert "only go in circles" in rig(CIRCLING).words
    assert "circles" not in rig(CIRCLING.replace("8S 7H", "7H 8S")).words


def test_with_the_coach_off_the_solver_is_shown_only_what_the_player_sees(rig):
    table = rig("1", solver=(solver := SlowSolver()), coach="off", call_traps=False)
    table.push("hint")
    solver.answer(table)
    assert table.table.prompt.note.startswith("Careful")
    table.push("menu")
    assert [table.control(name).command for name in ("show_me", "review")] == [None] * 2
    table = rig(THROWN_AWAY, solver=solver, coach="off", call_traps=False)
    assert table.table.prompt.bar == ("No moves left.", ("bar_undo", "bar_new"))
    asked = {type(ticket.job) for ticket in solver.asked if ticket.urgent}
    assert asked - {Survey} == {Advise}  # A survey finds the traps among the face-up cards.


def test_with_the_coach_off_the_finish_waits_for_the_last_face_down_card(rig):
    board = board_text("russian", "[KS QS] JS", home="TS KH KD KC")
    for coach, moves in (("off", 1), ("request", 3)):
        table = rig(board, coach=coach)
        table.tap(table.at("JS"))
        assert len(table.moves) == moves


def test_a_hint_is_the_same_however_the_face_down_cards_lie(rig):
    view, said = View.of(RUSSIAN.start(Deal(9687548))), set()
    for seed in range(3):
        table = rig("\n".join(board_lines(view.sample(random.Random(seed)))))
        said.add((hinted(table), table.table.prompt.note))
    assert len(said) == 1


def test_the_two_pack_hint_admits_that_it_knows_the_pack(rig):
    table = rig(game_text("two-pack", 3), SMALL)
    table.push("hint")
    assert "knows the order of the pack" in table.words


def test_show_me_in_a_lost_game_marks_only_the_card_that_the_losing_move_stranded(rig):
    table = rig("deal: 9687548\nmoves: 3S-4 8H-6 7C-5 7S-4 3H-5 7D-4 9C-1", SMALL)
    table.push("menu", "show_me")
    ((card, wanted),) = table.table.marks.arrows
    assert dict(table.table.marks.cards) == {card: "bad", wanted: "target"}
    (column,) = [cards for cards in table.table.animator.position.columns if card in cards]
    assert wanted in column[column.index(card) :] and RUSSIAN.packs_on(card, wanted)
    assert "lost the game: that buries" in table.words and label(wanted) in table.words
    assert table.scene.cut_short == []


def test_the_live_mark_follows_each_move(rig):
    table = rig(THROWN_AWAY, coach="live")
    assert "| Lost |" in table.words
    table.push("menu", "show_me", "bar_back")
    assert "| Winnable |" in table.words


def test_an_answer_for_an_old_position_is_never_shown(rig):
    table = rig("17", solver=(solver := SlowSolver()))
    table.push("hint")
    assert "Looking ahead" in table.words
    table.tap(table.at("AH"))
    solver.answer(table)
    assert table.table.prompt.marks.blocks == ()
    table.push("hint")
    solver.answer(table)
    assert table.table.prompt.marks.blocks[0][0] == read_card("2H")


@pytest.mark.parametrize(
    ("text", "buttons"),
    [("17", ["hint"]), ("17", ["menu", "show_me"]), (THROWN_AWAY, [])],
    ids=["hint", "show me", "way back"],
)
def test_a_solver_that_fails_is_said_to_have_failed(rig, text, buttons):
    table = rig(text, SMALL, solver=(solver := SlowSolver()))
    table.push(*buttons)
    for ticket in solver.asked:  # It grows as it goes.
        ticket.finish(Failure("planted"))
        table.app.wake()
        table.step()
    assert "The solver failed" in table.words
    assert table.scene.cut_short == []


def test_a_hint_that_failed_is_tried_again(rig):
    table = rig("17", solver=(solver := SlowSolver()), coach="off", call_traps=False)
    table.push("hint")
    solver.asked[-1].finish(Failure("planted"))
    solver.asked.clear()
    table.push("hint")
    solver.answer(table)
    assert "failed" not in table.words
    assert table.table.prompt.marks.blocks


def test_looking_at_the_screen_asks_and_stores_nothing(rig):
    table = rig(THROWN_AWAY, solver=(solver := SlowSolver()), coach="live")
    table.mode.coach.drop_questions()
    asked, stored = len(solver.asked), table.store.archive.text()
    assert table.scene == table.scene
    assert (len(solver.asked), table.store.archive.text()) == (asked, stored)


def test_an_answer_that_changes_the_game_in_mid_touch_is_safe(rig):
    table = rig(THROWN_AWAY, solver=(solver := SlowSolver()))
    played = table.moves
    table.down(table.at(next(table.position.face_up_cards())))
    table.execute(Action.WAY_BACK)
    solver.answer(table)
    assert table.moves != played
    returned_to = table.moves
    table.up((400, 500))
    assert table.moves == returned_to == played[: len(returned_to)]


def test_trouble_with_the_store_is_told_once_and_outlasts_a_touch(rig):
    table = rig("17", SMALL)
    table.store.troubles.append(Trouble("unwritable", Path("store")))
    table.step()
    table.tap(table.at("AH"))
    assert "Cannot save" in table.words
    table.wait(10)
    table.tap(table.at("2H"))
    assert "Cannot save" not in table.words


def test_show_me_can_be_paused_and_taken_over(rig):
    table = rig("17", SMALL)
    table.push("menu", "show_me")
    table.wait(4)
    table.push("bar_pause")
    paused_at = len(table.moves)
    table.wait(4)
    assert len(table.moves) == paused_at > 0
    table.push("bar_play")
    table.wait(2)
    table.down(table.at(max(table.position.columns, key=len)[-1]))
    taken_at = len(table.moves)
    table.wait(4)
    assert len(table.moves) == taken_at > paused_at


def test_the_clock_stops_under_a_menu_and_when_hidden(rig):
    table = rig("17")
    table.wait(3)
    table.tap(table.at("AH"))
    table.wait(2)
    table.push("menu")
    table.wait(5)
    table.push("close")
    table.post(pygame.WINDOWMINIMIZED)
    table.wait(5)
    table.post(pygame.WINDOWRESTORED)
    table.wait(1)
    assert table.game.seconds == pytest.approx(3, abs=0.2)


def test_the_welcome_blocks_nothing_and_can_be_dismissed(rig):
    table = rig("17", SMALL, welcomed=False)
    table.settle()
    assert "lifts with everything on it" in table.words
    table.tap(table.at("AH"))
    table.tap((150, 245))
    assert (table.moves, table.player.settings.welcomed) == (["AH-F"], True)


def test_the_two_pack_deal_is_seen_can_be_hurried_and_is_one_undo(rig):
    table = rig(game_text("two-pack", 3), SMALL)
    dealt = table.moves
    table.wait(1)
    assert 50 < len(table.table.animator.shown.pack) < 100
    table.tap(table.at(TWO_PACK.home_moves(table.position)[0].card))
    assert (table.table.animator.shown, table.moves) == (table.position, dealt)
    table.push("gather")
    table.settle()
    assert "Deal 2 of 3" in table.words
    table.push("undo")
    assert table.moves == dealt
    table.push("undo")
    assert table.moves == []


def test_dealing_by_hand_goes_a_row_at_a_time(rig):
    table = rig(game_text("two-pack", 3), SMALL, by_hand=True)
    table.settle()
    table.tap(table.table.animator.frame.pack.centre)
    assert (table.moves, table.position.row) == (["deal"], 2)
    table.push("hint")
    ((pile, _),) = table.table.prompt.marks.piles
    assert pile in {move.target for move in TWO_PACK.legal_moves(table.position)}


def test_two_pack_suggests_gathering_and_then_says_stuck(rig):
    table = rig(game_text("two-pack", 5), SMALL, reduced_motion=True, coach="off")
    for _ in range(300):
        if table.table.prompt.bar:
            break
        if "Gather?" in table.words:
            table.push("gather")
        else:
            card, pile = hinted(table)
            table.drag(table.at(card), table.table.animator.landing(pile).centre)
    assert table.position.gathers == 2
    assert table.table.prompt.bar.text in ("No moves left.", "Stuck: moves only go in circles.")


def test_copying_and_pasting(rig):
    table = rig(game_text("yukon", 17, winning_line("yukon", 17)[:5]))
    position = table.position
    table.push("deal")
    assert pygame.scrap.get_text() == "17"
    table.push("menu", "copy", "new", "menu", "more", "paste")
    assert table.position == position


def test_a_bad_file_leaves_the_game_alone(rig, tmp_path):
    table, file = rig("17", SMALL), tmp_path / "game.txt"
    game = table.game
    file.write_text("deal: 47\nmoves: KS-9")
    for name, cause in ((file, "line 2: move 1"), (tmp_path, "not a file")):
        table.post(pygame.DROPFILE, file=str(name))
        table.step()
        assert (table.game, cause in table.words) == (game, True)
    file.write_text("game: yukon\ndeal: 47", encoding="utf-16")
    table.post(pygame.DROPFILE, file=str(file))
    table.step()
    assert "Yukon | #47" in table.words
