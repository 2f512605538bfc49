import json
import sys
import time

from tests.support import MAIN, eventually

# The file "seen" tells where the buttons are, and for each side where its right move goes.
PROGRAM = f"""
import json, os, sys, types; sys.path.insert(0, {str(MAIN.parent)!r})
import game.cli, game.app.stack as stack
from tests.ui.modes.duelling import path
shown = stack.Stack.shown
def telling(self, scene):
    shown(self, scene)
    seen = {{button.name: button.box.centre for button in scene.buttons}}
    view = next(screen.view for screen in self.screens if hasattr(screen, "view"))
    seen["dragging"] = [bool(each.gesture and each.gesture.dragging) for each in view.tables]
    seen["moved"] = [seat.game.history.can_undo or seat.task_number > 1 for seat in view.mode.seats]
    seen["mistakes"] = [seat.round.mistakes for seat in view.mode.seats]
    ready = all(s.mode.takes_moves and not s.table.animator.busy for s in view.seats)
    if ready and view.mode.round.length:
        seen["paths"] = [path(types.SimpleNamespace(view=view), side) for side in (0, 1)]
    with open("seeing", "w") as file:
        json.dump(seen, file)
    os.replace("seeing", "seen")
stack.Stack.shown = telling
sys.exit(game.cli.main())
"""


def test_two_fingers_drag_at_once_face_to_face_while_a_palm_rests(launch, screen, tmp_path):
    def seen(name):
        path = tmp_path / "seen"
        return json.loads(path.read_text()).get(name) if path.exists() else None

    launch("--mode", "duel", "--size", "440x760", program=(sys.executable, "-c", PROGRAM))
    for name in ("set_up", "face_to_face", "done", "start"):
        screen.tap(*eventually(lambda name=name: seen(name), 60))
        time.sleep(0.6)  # or the next might be the second half of a double tap
    paths = dict(enumerate(eventually(lambda: seen("paths"), 60), 1))
    screen.down(6, 6, finger=3)
    for touch, end in ((screen.down, 0), (screen.move, 1)):
        for finger, ends in paths.items():
            touch(*ends[end], finger)
    eventually(lambda: seen("dragging") == [True, True])
    for finger, ends in paths.items():
        screen.up(*ends[1], finger)
    eventually(lambda: seen("moved") == [True, True])
    assert seen("mistakes") == [0, 0]
