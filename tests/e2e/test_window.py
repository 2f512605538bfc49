import json
import signal
import subprocess
import sys
import time

import pytest

from game.notation.parser import read_game
from game.rules.cards import read_card
from tests.e2e.player import Player
from tests.play.sitting import sit
from tests.storage.records import locked, plain
from tests.support import ROOT, children_of, eventually, game_text, is_alive, run, winning_line
from tests.touchscreen import Touchscreen

STAGES = ["348x261", "894x670"]
ACE, TWO = read_card("AH"), read_card("2H")


def wins(folder, game):
    return json.loads(run("stats", "--json", "--data-dir", folder).stdout)[game]["won"]


def faulty_program():
    """The program, made to fail in the middle of a frame whenever the file "fail" appears."""
    program = f"""
import os, sys; sys.path.insert(0, {str(ROOT)!r})
import game.cli, game.frontends.sdl.loop
step = game.frontends.sdl.loop.Loop.step
def faulty(self):
    if os.path.exists("fail"):
        os.remove("fail")
        raise RuntimeError("planted fault")
    step(self)
game.frontends.sdl.loop.Loop.step = faulty
sys.exit(game.cli.main())
"""
    return sys.executable, "-c", program


@pytest.mark.parametrize("size", STAGES)
def test_deal_17_is_won_by_touch(launch, screen, tmp_path, size):
    launch("--deal", 17, "--size", size).win(winning_line("russian", 17), screen.tap, screen.drag)
    assert wins(tmp_path, "russian") == 1


@pytest.mark.parametrize(("game", "size"), [("russian", STAGES[0]), ("yukon", STAGES[1])])
def test_deal_17_is_won_by_mouse(launch, screen, tmp_path, game, size):
    player = launch("--game", game, "--deal", 17, "--size", size)
    player.win(winning_line(game, 17), screen.click, screen.mouse_drag)
    assert wins(tmp_path, game) == 1


@pytest.mark.parametrize(
    ("game", "size"), [("two-pack", STAGES[0]), ("two-pack-strict", STAGES[1])]
)
def test_two_pack_is_won_by_touch_through_a_gather(launch, screen, tmp_path, game, size):
    player = launch("--game", game, "--deal", 17, "--size", size)
    player.win(winning_line(game, 17), screen.tap, screen.drag)
    assert player.game.position.gathers > 0
    assert wins(tmp_path, game) == 1


def test_a_second_finger_keys_and_a_resize(launch, screen):
    player = launch("--deal", 17)
    screen.down(*player.card(ACE))
    screen.down(*player.button("new"), finger=2)
    screen.up(*player.button("new"), finger=2)
    screen.up(*player.card(ACE))
    player.expect(["AH-F"])
    screen.keys("ctrl+z")
    player.expect([])
    screen.xdotool("windowsize", "--sync", screen.window, 400, 600)
    player.size = screen.wait_for_window()
    time.sleep(2)  # for the cards to reach their new places, on a busy machine too
    screen.tap(*player.card(ACE))
    player.expect(["AH-F"])


def test_f11_fills_the_screen_and_comes_back(launch, screen):
    launch("--size", "500x400")
    for size in ((screen.width, screen.height), (500, 400)):
        screen.keys("F11")
        eventually(lambda wanted=size: screen.wait_for_window() == wanted)


def test_the_real_clipboard(launch, screen):
    player = launch("--deal", 17)
    screen.tap(*player.button("deal"))
    read = ["xclip", "-selection", "clipboard", "-o"]
    eventually(lambda: subprocess.run(read, env=screen.env, capture_output=True).stdout == b"17")
    with subprocess.Popen([*read[:3], "-quiet"], env=screen.env, stdin=subprocess.PIPE) as owner:
        owner.stdin.write("game: yukon\ndeal: 17\nmoves: A♥-F".encode())
        owner.stdin.close()
        eventually(
            lambda: b"yukon" in subprocess.run(read, env=screen.env, capture_output=True).stdout
        )
        screen.keys("ctrl+v")
        player.expect(["AH-F"])
        owner.terminate()


def test_a_killed_game_resumes_with_its_history_and_leaves_no_worker(launch, screen):
    player = launch("--deal", 17)
    screen.tap(*player.card(ACE))
    player.expect(["AH-F"])
    workers = eventually(lambda: children_of(player.process.pid))
    player.process.kill()
    player.process.wait()
    eventually(lambda: not any(map(is_alive, workers)))
    player = launch()
    screen.tap(*player.button("undo"))
    player.expect([])
    assert player.game.deal.number == 17


def test_two_windows_on_one_store_lose_no_win(launch, screen, tmp_path):
    first = launch("--deal", 17)
    with Touchscreen() as other, Player(other, tmp_path, "--deal", 17) as second:
        game = read_game(game_text("russian", 17))
        for move in winning_line("russian", 17):
            if game.rules.finishing_moves(game.position):
                break
            for player in (first, second):
                player.make(move, game, player.screen.tap, player.screen.drag)
            game = game.continued([("the line", str(move))])
        eventually(lambda: wins(tmp_path, "russian") == 2)


def test_an_unexpected_error_is_logged_and_the_game_is_kept(launch, screen, tmp_path):
    player = launch("--deal", 17, program=faulty_program())
    screen.tap(*player.card(ACE))
    player.expect(["AH-F"])
    (tmp_path / "fail").touch()
    assert player.process.wait(20) == 1
    assert "planted fault" in (tmp_path / "errors.log").read_text()
    player = launch()
    screen.tap(*player.card(TWO))
    player.expect(["AH-F", "2H-F"])


@pytest.mark.parametrize("ending", ["signal", "chord"])
def test_the_kiosk_outlives_an_error_and_ends_for_the_operator(launch, screen, tmp_path, ending):
    player = launch("--kiosk", program=faulty_program())
    eventually(lambda: screen.wait_for_window() == (screen.width, screen.height))
    screen.tap(300, 300)
    (tmp_path / "fail").touch()
    eventually((tmp_path / "errors.log").exists)
    screen.keys("Escape", "ctrl+q", "F11")
    assert player.process.poll() is None
    if ending == "signal":
        player.process.send_signal(signal.SIGTERM)
    else:
        screen.keys("ctrl+alt+shift+q")
    assert player.process.wait(20) == 0
    assert not (tmp_path / "player.sqlite3").exists()


def test_a_locked_store_holds_up_neither_the_window_nor_its_moves(launch, screen, tmp_path):
    with plain(tmp_path / "player.sqlite3") as store:
        sit("17", store)
    with locked(tmp_path / "player.sqlite3", "reading too"):
        player = launch()
        screen.tap(*player.card(ACE, read_game("17")))
        screen.keys("ctrl+c")
        read = ["xclip", "-selection", "clipboard", "-o"]
        eventually(
            lambda: b"AH-F" in subprocess.run(read, env=screen.env, capture_output=True).stdout
        )
    player.expect(["AH-F"])
