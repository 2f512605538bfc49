"""A called trap in a real window, with the solver's own process on the plain core."""

import json
import time

from game.solver.core import PLAIN_SWITCH
from tests.support import eventually, run
from tests.ui.modes.dolling import composed, sound_move, traps


def test_a_trap_by_touch_costs_a_doll_that_a_kill_does_not_give_back(launch, screen, tmp_path):
    def dolls():
        return json.loads(run("show", "--saved", "--json", "--data-dir", tmp_path).stdout)["dolls"]

    words = "--deal", composed("expert").split()[-1], "--size", "348x261"
    player = launch(*words, env=screen.env | {PLAIN_SWITCH: "1"})
    game = player.game
    time.sleep(2)  # The cards are being dealt.
    while not traps(game.position):
        player.make(move := sound_move(game.position), game, screen.tap, screen.drag)
        player.expect([*game.moves, move])
        game = player.game
    player.make(traps(game.position)[0], game, screen.tap, screen.drag)
    eventually(lambda: dolls() == 2)
    player.expect(game.moves)
    time.sleep(1.5)  # The call cannot be dismissed at once.
    screen.tap(5, 5)
    time.sleep(1)
    player.make(move := sound_move(game.position), game, screen.tap, screen.drag)
    player.expect([*game.moves, move])
    player.process.kill()
    player.process.wait()
    assert dolls() == 2
