"""A note never covers an exposed card, or a card that it names."""

import pytest

from game.text.cards import label
from game.ui.toolkit.commands import Action
from tests.driver import LARGE, SMALL, Driver
from tests.support import board_text, game_text, winning_line
from tests.ui.modes.playing import solve, start

SIZES = [SMALL, LARGE, (360, 640), (390, 844), (844, 390), (1080, 1920)]


def assert_clear(table, words):
    scene, spots, position = table.scene, table.table.animator.placement, table.position
    box = next(node.box for node in scene.nodes if node.label == words)
    kept = [cards[-1] for cards in position.columns if cards]
    kept += [card for card in position.face_up_cards() if label(card) in words]
    kept += [card for card, _ in table.table.marks.cards + table.table.marks.blocks]
    assert not [str(card) for card in kept if box.overlap(spots[card].visible)], words
    assert table.display.viewport.box.union(box) == table.display.viewport.box
    assert scene.cut_short == []


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", ["russian", "two-pack"])
@pytest.mark.parametrize("language", ["en", pytest.param("de", marks=pytest.mark.slow)])
def test_the_welcome_a_refusal_and_a_notice(game, size, language):
    text = game_text(game, 17, winning_line(game, 17)[:14] if game == "russian" else ())
    table = Driver(text, size, reduced_motion=True, welcomed=False, language=language)
    assert_clear(table, table.view.guidance())
    rules, position = table.game.rules, table.position
    for card in [c for c in position.face_up_cards() if not rules.tap_move(position, c)][::9]:
        table.tap(table.at(card))
        assert_clear(table, table.table.prompt.note)
    table.notices.say(" ".join(label(cards[-2]) for cards in position.columns if cards[1:]))
    assert_clear(table, table.notices.current)


@pytest.mark.parametrize("size", [SMALL, (390, 844)])
@pytest.mark.parametrize("mode", ["lessons", "puzzles"])
def test_captions(mode, size):
    table = start(mode, size, reduced_motion=True)
    for _ in range(4):
        assert_clear(table, table.view.caption())
        solve(table)


@pytest.mark.parametrize("size", [SMALL, LARGE, (390, 844), (800, 480)])
def test_the_coachs_box_and_the_cards_keep_their_size_from_task_to_task(size):
    boxes, widths = set(), set()
    for mode in ("lessons", "puzzles"):
        table = start(mode, size, reduced_motion=True)
        for _ in range(4):
            for _ in ("as dealt", "after Hint"):
                said = table.view.note().text
                boxes.add(next(n.box for n in table.scene.with_role("text") if n.label == said))
                table.execute(Action.HINT)
            widths.add(table.table.frame.card[0])
            solve(table)
    assert len(boxes) == 1 and max(widths) <= (1.5 if size[1] > size[0] else 1.31) * min(widths)


def test_a_refusal_neither_brings_up_the_coachs_box_nor_takes_it_away():
    for welcomed in (False, True):
        table = Driver(game_text("russian", 17), SMALL, reduced_motion=True, welcomed=welcomed)
        table.notices.dismiss()
        table.update()
        spots, rules = table.table.animator.placement, table.game.rules
        stuck = next(
            c for c in table.position.face_up_cards() if not rules.drops(table.position, c)
        )
        table.tap(table.at(stuck))
        assert table.table.prompt.note and table.table.boxed is not welcomed
        assert table.table.animator.placement == spots


def test_a_folded_run_says_how_many_cards_it_hides():
    run = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H"
    table = Driver(board_text("russian", "AS AH " + run, home="KD KC"), SMALL, reduced_motion=True)
    unreadable = sum(spot.strip < 7 for spot in table.table.animator.placement.values())
    tabs = [int(node.label) for node in table.scene.with_role("text") if node.label[:1] == "+"]
    assert sum(tabs) == unreadable > 0


def test_a_card_that_is_named_but_not_lit_is_kept_clear_too():
    table = Driver(game_text("two-pack", 3), SMALL, reduced_motion=True)
    for card in list(table.position.face_up_cards())[::5]:
        table.notices.say(f"All of these words are about {label(card)}, wherever that card lies.")
        assert_clear(table, table.notices.current)


def opacities(table):
    return {round(sprite.opacity, 2) for sprite in table.scene.sprites} - {1}


@pytest.mark.parametrize("still", [False, True])
def test_a_note_fades_in_and_out_unless_motion_is_reduced(still):
    table = Driver(game_text("russian", 17), SMALL, reduced_motion=still)
    table.settle()
    table.notices.say("A note")
    table.step()
    assert bool(opacities(table)) is not still
    table.wait(0.3)
    assert not opacities(table)
    table.notices.dismiss()
    table.step()
    assert bool(opacities(table)) is not still
    assert not table.scene.with_role("note")
    table.wait(0.3)
    assert not opacities(table) and not table.table.moving
