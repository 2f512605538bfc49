import json
import sys

from game.text.cards import label
from tests.driver import Driver
from tests.support import ROOT, run

NO_PYGAME = "import sys; sys.modules['pygame'] = None\n"


def without_pygame(program, *words):
    done = run(*words, program=(sys.executable, "-X", "utf8", "-c", NO_PYGAME + program), cwd=ROOT)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_whole_game_is_played_through_the_real_screens_with_no_thread():
    said = without_pygame("""
import threading
threading.Thread.start = None
from tests.driver import Driver
from tests.support import best_move
table = Driver("17")
table.push("menu", "settings", "tab_view", "four_colour", "close")
while not table.position.won:
    table.make(best_move(table.mode))
table.wait(20)
print(table.words)
table.push("won_statistics")
print(table.words)
""")
    assert "You won!" in said
    assert "1 | Won |" in said


def test_show_gives_its_boxes():
    program = "import game.cli; sys.exit(game.cli.main())"
    shown = json.loads(without_pygame(program, "show", "--deal", 17, "--size", "348x261", "--json"))
    assert sum(map(len, shown["boxes"]["cards"])) == 52


def test_every_node_has_a_label_and_no_face_down_card_is_named():
    table = Driver("17")
    named = {node.label for node in table.scene.with_role("card")}
    assert named == {label(card) for card in table.position.face_up_cards()} | {"Face-down card"}
    for name in ("menu", "settings", "previous", "home", "games", "previous", "more", "keypad"):
        table.push(name)
        assert all(node.label for node in table.scene.nodes if node.role != "text")
