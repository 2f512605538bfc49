import json
import subprocess
import sys
import time

from tests.support import MAIN, eventually

# A short round. The file "seen" tells what is on the screen, and where a good move goes.
PROGRAM = f"""
import json, os, sys; sys.path.insert(0, {str(MAIN.parent)!r})
import game.cli, game.modes.rush.rush_round, game.app.stack as stack
game.modes.rush.rush_round.ROUND_SECONDS = 12
shown = stack.Stack.shown
def telling(self, scene):
    shown(self, scene)
    seen = dict(words=[node.label for node in scene.with_role("text")])
    seen |= {{button.name: button.box.centre for button in scene.buttons if button.command}}
    view = next((screen.view for screen in self.screens if hasattr(screen, "view")), None)
    if view and view.mode.takes_moves and not view.table.animator.busy:
        move, cards = view.mode.task.good_move(view.mode.game.position), view.table.animator
        seen["move"] = cards.placement[move.card].visible.centre, cards.landing(move.target).centre
        seen["solved"] = getattr(view.mode.round, "solved", 0)
    with open("seeing", "w") as file:
        json.dump(seen, file)
    os.replace("seeing", "seen")
stack.Stack.shown = telling
sys.exit(game.cli.main())
"""


def test_a_visitor_plays_a_rush_and_signs_while_the_owner_blocks_initials(launch, screen, tmp_path):
    def seen():
        path = tmp_path / "seen"
        return json.loads(path.read_text()) if path.exists() else {"words": []}

    def push(*names):
        for name in names:
            time.sleep(0.6)  # or it might be the second half of a double tap
            screen.tap(*eventually(lambda name=name: seen().get(name), 60))

    def scores(*words):
        command = [sys.executable, MAIN, "scores", "--json", "--data-dir", tmp_path, *words]
        return json.loads(subprocess.check_output(command))["boards"]["rush"]["today"]

    launch("--kiosk", "--size", "800x480", program=(sys.executable, "-c", PROGRAM))
    eventually(lambda: "Touch to play" in seen()["words"])
    screen.tap(300, 300)
    push("skip")
    eventually(lambda: "skip" not in seen())
    while not (now := eventually(lambda: "move" in (now := seen()) and now))["solved"]:
        screen.drag(*now["move"])
        eventually(lambda now=now: seen().get("move") != now["move"])
    assert scores("--block", "BAD") == []
    eventually(lambda: "No. 1 today" in seen()["words"], 60)
    assert [line["initials"] for line in eventually(scores)] == ["---"]
    push("won_sign", *"BAD")
    eventually(lambda: any("try others" in words for words in seen()["words"]))
    push(*"KIM", "done")
    eventually(lambda: seen()["words"].count("KIM") == 2)
    eventually(lambda: [line["initials"] for line in scores()] == ["KIM"])
