import datetime
from collections import Counter
from itertools import groupby

import pygame
import pytest

from game.app.kiosk.options import KioskOptions, read_options
from game.catalogue import GAMES
from game.modes.rush.rush_round import Rush
from game.play.record import Signed
from game.play.settings import Settings
from game.storage.store import SqliteStore
from game.ui.toolkit.commands import Action, OpenMode, OpenPage
from game.ui.toolkit.input import Key
from tests.driver import SMALL, TODAY, Driver
from tests.support import best_move
from tests.ui.modes.playing import blunder, solve, win

CHORD = pygame.KMOD_LCTRL | pygame.KMOD_LALT | pygame.KMOD_LSHIFT
FULL_GAME_FIRST = KioskOptions(tuple(GAMES), 30, 0.5, full_game_first=True)
SIZES = SMALL, (894, 670), (800, 480), (720, 1280), (1080, 1920), (3840, 2160)


def visited(size=SMALL, **more):
    kiosk = Driver(None, size, **more)
    kiosk.tap((20, 20))
    if "skip" in names(kiosk):
        kiosk.push("skip")
    return kiosk


def with_scores(*scores, board="rush"):
    """The first is yesterday's."""
    store = SqliteStore()
    for number, score in enumerate(scores):
        day = TODAY - datetime.timedelta(days=number == 0)
        store.scores.sign(day, Signed("ABCDEFGH"[number] * 3, score), board)
    return store


def lose_round(kiosk, solved=1):
    for _ in range(solved):
        solve(kiosk)
    for _ in range(3):
        blunder(kiosk)
        kiosk.push("bar_go_on", "bar_go_on")
    kiosk.wait(4, 0.25)


def names(kiosk):
    return {button.name for button in kiosk.scene.buttons if button.command}


def watch(kiosk, seconds):
    for _ in range(seconds * 4):
        kiosk.step(0.25)
        yield kiosk.kiosk.attract.slide


def test_the_attract_cycle_teaches_plays_and_shows_the_best_in_silence():
    kiosk = Driver(None, SMALL, store=with_scores(9000, 700))
    stored = kiosk.store.archive.text()
    seen = [(slide, kiosk.words) for slide in watch(kiosk, 76)]
    title, lesson, duel, rush, scores, again = [slide for slide, _ in groupby(s for s, _ in seen)]
    said = {slide: " ".join(words for s, words in seen if s is slide) for slide, _ in seen}
    assert all("Touch to play" in words for _, words in seen)
    assert all("Russian Solitaire" in said[slide] for slide in (title, again))
    assert all("One player" in words and "Two players" in words for _, words in seen)
    assert all(points > 0 for points in duel.view.mode.points)
    assert 8 < lesson.age < 12
    assert all(words in said[lesson] for words in ("its own suit", "whole pile", "Well done"))
    assert (rush.view.mode.round.solved >= 3, rush.view.mode.round.mistakes) == (True, 0)
    assert "Today | 1 | BBB | 700 | 2 | 3" in said[scores]
    assert "All time | 1 | AAA | 9,000 | 2 | BBB" in said[scores]
    assert (kiosk.ear.heard, kiosk.ear.tune, kiosk.store.archive.text()) == ([], None, stored)


def test_nothing_of_the_attract_cycle_stays_in_one_place():
    kiosk, still, longest = Driver(None, SMALL), Counter(), 0
    for _ in watch(kiosk, 80):
        still = Counter({sprite[:3]: still[sprite[:3]] + 0.25 for sprite in kiosk.scene.sprites})
        longest = max(longest, *still.values())
    assert longest < 25


def test_without_russian_the_solver_shows_what_is_offered_and_that_is_nobodys_help():
    kiosk = Driver(None, SMALL, options=KioskOptions(("yukon",), 30, 1))
    stored = kiosk.store.archive.text()
    seen = [(slide.game, kiosk.words) for slide in watch(kiosk, 33)]
    (game,) = {game for game, _ in seen} - {None}
    assert not any("Take over" in words for _, words in seen)
    assert (game.rules.name, game.history.tally.moves > 10) == ("yukon", True)
    assert "Best full games" in kiosk.words
    assert kiosk.store.archive.text() == stored


@pytest.mark.parametrize("size", SIZES)
def test_no_words_are_cut_short(size):
    venue = KioskOptions(
        title="Wm. Wombwell's Museum of Games and Toys", message="Wide words " * 14
    )
    kiosk = Driver(None, size, options=venue, store=with_scores(*range(1_234_567, 1_234_574)))
    assert [cut for _ in watch(kiosk, 72) for cut in kiosk.scene.cut_short] == []
    kiosk.tap((20, 20))
    kiosk.push("skip")
    lose_round(kiosk)
    for name in ("won_sign", *"ASSWWW", "done", "tab_classic", "close", "home"):
        kiosk.push(name)
        assert kiosk.scene.cut_short == []


def test_a_touch_starts_a_rush_and_not_its_clock_and_an_easy_deal_is_one_tap_away(rig):
    kiosk = rig(None, SMALL)
    for _ in range(5):
        kiosk.kiosk.reset()
        kiosk.down((20, 20))
        at = kiosk.at(kiosk.mode.task.good_move(kiosk.position).card)
        kiosk.move(at)
        assert kiosk.table.gesture is None
        kiosk.up(at)
        assert kiosk.moves == []
    kiosk.push("skip")
    assert not kiosk.mode.running
    kiosk.push("full_game")
    assert kiosk.mode.checked.grade == "easy"
    assert kiosk.ear.volume == 0.5
    assert not pygame.mouse.get_visible()


@pytest.mark.parametrize(
    ("first", "fields", "opens"),
    [
        (None, {}, "rush"),
        (None, {"games": "russian,yukon"}, "rush"),
        (None, {"games": "yukon,russian"}, "yukon"),
        (None, {"games": "two-pack"}, "two-pack"),
        (None, {"modes": "classic,rush"}, "russian"),
        ("russian", {}, "russian"),
        ("yukon", {"games": "russian", "modes": "rush"}, "yukon"),
    ],
)
def test_the_owner_chooses_what_a_visitor_gets_first(first, fields, opens):
    kiosk = visited(options=read_options(fields, GAMES.get(first))[0])
    assert ("rush" if isinstance(kiosk.mode, Rush) else kiosk.game.rules.name) == opens


def test_no_way_leads_to_a_game_that_is_not_offered():
    kiosk = visited(options=KioskOptions(("two-pack",), 30, 1))
    kiosk.push("menu", "home")
    modes = {name for name in names(kiosk) if "mode" in name}
    assert modes == {"mode_classic", "mode_patience", "mode_scores"}

    kiosk = visited(options=KioskOptions(("russian",), 30, 1))
    for mode in (OpenMode("puzzles"), OpenMode("lessons"), OpenMode("daily"), OpenMode("rush")):
        kiosk.execute(mode)
        kiosk.execute(OpenPage.HOME)
        assert "mode_journey" not in names(kiosk)
        assert {"games", "mode_classic"} & names(kiosk) == {"mode_classic"}
        kiosk.push("continue", "menu")
        assert not names(kiosk) & {"keypad", "statistics"}
        kiosk.push("close")


@pytest.mark.parametrize("mode", [OpenMode("rush"), OpenMode("puzzles"), OpenMode("classic")])
def test_visitors_do_not_get_the_same_cards(mode):
    kiosk, positions = Driver(None, SMALL), set()
    for _ in range(6):
        kiosk.kiosk.reset()
        kiosk.tap((20, 20))
        kiosk.push("skip")
        kiosk.execute(mode)
        positions.add(kiosk.position)
    assert len(positions) >= 4


def test_a_round_is_ranked_then_signed_once_then_lit_on_its_own_board():
    kiosk = visited(store=with_scores(90_000, 80_000, 1))
    lose_round(kiosk)
    score = kiosk.mode.round.points
    assert "No. 2 today | No. 3 of all time" in kiosk.words
    kiosk.push("won_sign", *"KIM", "done")
    assert f"Today | 1 | BBB | 80,000 | 2 | KIM | {score:,} | 3 | CCC" in kiosk.words
    assert f"BBB | 80,000 | 3 | KIM | {score:,} | 4 | CCC" in kiosk.words
    assert kiosk.store.scores.best(None, "classic") == []
    kiosk.push("close")
    assert "won_sign" not in names(kiosk)
    kiosk.push("won_board", "play")
    assert (kiosk.mode.round.points, kiosk.mode.is_over, kiosk.pages) == (0, False, [])


def test_a_line_below_the_best_is_shown_with_its_own_rank():
    kiosk = visited(store=with_scores(*range(90_000, 90_008)))
    lose_round(kiosk)
    kiosk.push("won_sign", *"KIM", "done")
    assert all(f"5 | DDD | 90,003 | {place} | KIM" in kiosk.words for place in (8, 9))


def test_a_round_without_points_has_no_rank_and_one_tap_plays_again():
    kiosk = visited()
    lose_round(kiosk, solved=0)
    assert ("today" in kiosk.words, "won_sign" in names(kiosk)) == (False, False)
    kiosk.push("won_again")
    assert not kiosk.mode.is_over


def test_blocked_initials_are_gently_refused():
    kiosk = visited()
    lose_round(kiosk)
    kiosk.store.scores.block("BAD")
    kiosk.push("won_sign")
    for initials in ("ASS", "BAD"):
        kiosk.push(*initials)
        assert ("Please try others" in kiosk.words, "done" in names(kiosk)) == (True, False)
    kiosk.push(*"BED")
    kiosk.press(Key("return"))
    assert [line.initials for line in kiosk.store.scores.best(None, "rush")] == ["BED"]


def test_with_initials_off_a_score_goes_on_the_board_without_any():
    kiosk = visited(store=with_scores(5))
    kiosk.store.scores.take_initials(False)
    lose_round(kiosk)
    kiosk.push("won_board")
    assert f"All time | 1 | --- | {kiosk.mode.round.points:,} | 2 | --- | 5" in kiosk.words


def test_a_helped_win_ranks_below_every_other():
    kiosk = visited(store=with_scores(2, 1, board="classic"), options=FULL_GAME_FIRST)
    kiosk.mode.accept_help("hint")
    win(kiosk)
    assert "No. 2 today | No. 3 of all time" in kiosk.words


@pytest.mark.parametrize(
    "where",
    [
        *(
            OpenMode("rush"),
            OpenMode("classic"),
            OpenMode("puzzles"),
            OpenMode("lessons"),
            OpenMode("daily"),
            OpenMode("duel"),
            Action.REVIEW,
        ),
        *OpenPage,
        "won_sign",
        "mode_scores",
    ],
)
@pytest.mark.parametrize("how", ["idle", "finish"])
def test_a_visit_ends_from_anywhere(where, how):
    kiosk = visited(options=KioskOptions(tuple(GAMES), 20, 1))
    if where == "won_sign":
        lose_round(kiosk)
    elif where == "mode_scores":
        kiosk.push("home")
    elif where is Action.REVIEW:
        kiosk.push("full_game")
        kiosk.settle()
        kiosk.make(best_move(kiosk.mode))
    (kiosk.push if isinstance(where, str) else kiosk.execute)(where)
    if how == "idle":
        kiosk.press(Key("f9"))
        kiosk.wait(22, 0.25)
        assert "Still playing?" in kiosk.words
        kiosk.wait(9, 0.25)
    else:
        for name in ("close", "menu"):
            if name in names(kiosk) and "leave" not in names(kiosk):
                kiosk.push(name)
        kiosk.push("leave")
        kiosk.step()
    assert kiosk.game_screen is None


def test_an_idle_visitor_is_warned_and_then_forgotten(rig):
    kiosk = rig(None, SMALL, options=FULL_GAME_FIRST)
    kiosk.tap((20, 20))
    kiosk.change("table", "midnight")
    kiosk.change("text_size", 200)
    kiosk.wait(33)
    assert "Still playing?" in kiosk.words
    kiosk.tap(kiosk.at(best_move(kiosk.mode).card))
    assert ("Still playing?" in kiosk.words, kiosk.game.state) == (False, "dealt")
    kiosk.wait(39)
    assert kiosk.game_screen
    kiosk.wait(2)
    assert (kiosk.game_screen, kiosk.display.text_size) == (None, 1)
    kiosk.tap((20, 20))
    assert kiosk.player.settings.table == Settings().table


def test_show_me_is_not_cut_off_cannot_be_signed_and_does_not_hold_the_kiosk(rig):
    kiosk = rig(None, SMALL, options=KioskOptions(("russian",), 10, 1, True))
    kiosk.tap((20, 20))
    kiosk.change("ask_before_help", False)
    kiosk.push("menu", "show_me")
    while not kiosk.game_screen.shows_tally:
        kiosk.step(0.25)
    kiosk.view.finale.hurry()
    assert names(kiosk) & {"won_sign", "won_new"} == {"won_new"}
    kiosk.wait(21, frame=0.25)
    assert kiosk.game_screen is None


def test_a_good_score_is_signed_once_and_shown(rig):
    kiosk = rig(None, SMALL, options=FULL_GAME_FIRST)
    kiosk.tap((20, 20))
    while not kiosk.position.won:
        kiosk.make(best_move(kiosk.mode))
    kiosk.wait(15, 0.25)
    score = kiosk.game.score
    kiosk.push("won_sign", "A", "X", "backspace", "B")
    kiosk.key(pygame.K_m)
    kiosk.push("D")
    assert kiosk.scene.cut_short == []
    kiosk.push("done")
    assert f"Best full games | Today | 1 | ABM | {score:,}" in kiosk.words
    kiosk.push("close", "undo", "redo")
    kiosk.wait(15, 0.25)
    assert names(kiosk) & {"won_sign", "won_board"} == {"won_board"}


def test_only_the_operator_can_leave(rig, tmp_path):
    kiosk = rig(None, SMALL, options=KioskOptions(("yukon",), 30, 1))
    kiosk.tap((20, 20))
    game = kiosk.game
    pygame.scrap.put_text("47")
    for key in (pygame.K_q, pygame.K_v, pygame.K_c):
        kiosk.key(key, pygame.KMOD_LCTRL)
    kiosk.post(pygame.QUIT)
    kiosk.post(pygame.DROPTEXT, text="47")
    kiosk.push("menu")
    offered = {control.name for control in kiosk.scene.buttons}
    assert not offered & {"quit", "copy", "paste", "fullscreen", "daily"}
    kiosk.push("home")
    assert "games" not in names(kiosk)
    assert (kiosk.game, pygame.scrap.get_text(), kiosk.window.quitting) == (
        game,
        "47",
        False,
    )
    kiosk.key(pygame.K_q, CHORD)
    assert kiosk.window.quitting
