"""The built site in a real Chromium, played with real touch events."""

import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path

from game.catalogue import GAMES, frame_for
from game.layout.geometry import Viewport
from game.notation.parser import read_game
from game.notation.transcript import Transcript
from game.rules.cards import SUITS, ordered_pack, read_card
from game.rules.position import Position
from game.rules.russian import RUSSIAN
from game.text.advice import THINKING, WEIGHING
from tests.support import game_text

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 120  # seconds; only a failing test waits so long
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
    "locale": "en-GB",
}
FLAGS = [
    *("--disable-gpu", "--disable-quic", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
]
_DOUBLE_TAP_SECONDS = 0.55


def chromium():
    return os.environ.get("CHROMIUM") or shutil.which("chromium")


def what_is_missing():
    found = {"Chromium": chromium(), "playwright": find_spec("playwright")}
    found |= {"Node.js": shutil.which("node"), "npm": shutil.which("npm")}
    missing = [name for name, where in found.items() if not where]
    return missing and f"the browser tests need {', '.join(missing)}"


def build(dist, project=ROOT):
    command = [sys.executable, project / "build" / "web.py", "--dist", dist]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def served(folder):
    """By a server that compresses nothing and adds no header. Gives its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://localhost:{server.server_port}/"
        finally:
            server.shutdown()


def centre(box):
    x, y, width, height = box
    return x + width / 2, y + height / 2


def game_of(shown):
    """A task has no deal, and is read from its cards."""
    if shown["deal"] is not None:
        return read_game(game_text(shown["game"], shown["deal"], shown["moves"]))
    columns = tuple(tuple(map(read_card, cards)) for cards in shown["columns"])
    out = {card for cards in columns for card in cards}
    home = [card for card in sorted(ordered_pack(), key=lambda card: card.rank) if card not in out]
    foundations = tuple(tuple(card for card in home if card.suit == suit) for suit in SUITS)
    position = Position(columns, tuple(shown["face_down"]), foundations)
    return Transcript(RUSSIAN, None, position, (), position)


class Page:
    """The game in any browser. A subclass has `evaluate`, `until`, `tap` and `drag`."""

    def show(self):
        return self.evaluate("solitaire.show()")

    @property
    def game(self):
        return game_of(self.show())

    @property
    def moves(self):
        return self.show()["moves"]

    @property
    def buttons(self):
        return self.show()["boxes"]["buttons"]

    @property
    def words(self):
        return " | ".join(self.evaluate("solitaire.words()"))

    def push(self, *names):
        for name in names:
            self.until(lambda name=name: name in self.buttons)
            self.let_taps_part()
            self.tap(centre(self.until(lambda name=name: self.buttons.get(name))))

    def let_taps_part(self):
        """A tap too soon after another is ignored, so the game's own clock is let run."""
        self.evaluate(f"({_LET_TIME_PASS})({_DOUBLE_TAP_SECONDS})")

    def path_of(self, move, shown=None):
        shown = shown or self.show()
        boxes, (column, depth) = shown["boxes"], game_of(shown).position.find(move.card)
        start, number = centre(boxes["cards"][column][depth]), move.target.number
        if move.goes_home:
            return start, centre(boxes["foundations"][number])
        if cards := boxes["cards"][number]:
            return start, centre(cards[-1])
        width, height = self.evaluate("[innerWidth, innerHeight]")
        return start, frame_for(GAMES[shown["game"]], Viewport(width, height)).lanes[number].centre

    def make(self, move):
        before = len(self.moves)
        self.drag(*self.path_of(move))
        self.until(lambda: len(self.moves) > before)

    def make_any(self):
        game = self.game
        self.make(next(move for move in game.rules.legal_moves(game.position) if move.card))

    def await_the_solver(self):
        self.until(lambda: not {THINKING(), WEIGHING()} & set(self.words.split(" | ")))


class Tab(Page):
    """A tab of Chromium. `frame` is where the game is, and `origin` where that lies on the page."""

    def __init__(self, context):
        self.page = self.frame = context.new_page()
        self.page.set_default_timeout(1000 * PATIENCE)
        self.devtools, self.origin = context.new_cdp_session(self.page), (0, 0)
        self.errors, self.minds_the_console = [], True
        self.page.add_init_script(_NOTE_MESSAGES)
        self.page.on(
            "pageerror", lambda error: self.minds_the_console and self.errors.append(str(error))
        )
        self.page.on("console", self._hear)

    def _hear(self, message):
        # A cancelled job's flag is an address that no longer loads.
        kinds = ("error", "warning") if self.minds_the_console else ()
        if message.type in kinds and "Failed to load resource" not in message.text:
            self.errors.append(message.text)

    def evaluate(self, expression):
        return self.frame.evaluate(expression)

    def open(self, address):
        self.page.goto(address)
        self.show()
        return self

    def seeded(self):
        """For what is dealt or chosen by chance."""
        self.page.add_init_script(_SEED)
        return self

    def reload(self):
        self.page.reload()
        return self.show()

    def settle(self):
        """Until it can be played offline, and has its snapshot."""
        self.frame.evaluate("solitaire.settled()")
        return self

    def run_python(self, source):
        return self.frame.evaluate("(source) => solitaire.runPython(source)", source)

    @property
    def messages(self):
        """All that the page has said since it loaded."""
        return self.frame.evaluate("said")

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert not self.errors
            assert time.monotonic() < deadline, f"still waiting, at: {self.words}"
            self.page.wait_for_timeout(30)
        return found

    def touch(self, kind, *points):
        left, top = self.origin
        touches = [{"x": left + x, "y": top + y} for x, y in points]
        self.devtools.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
        )

    def tap(self, point):
        self.touch("Start", point)
        self.touch("End")

    def drag(self, start, end):
        self.touch("Start", start)
        self.touch("Move", ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + 30))
        self.touch("Move", end)
        self.touch("End")

    def set_hidden(self, hidden):
        """A headless browser shows every tab, so this is the one event that is imitated."""
        self.frame.evaluate(_SET_HIDDEN, hidden)


# Counts time as the game does, which makes up only a quarter of a second of a stall.
_LET_TIME_PASS = """async (seconds) => {
    while (seconds > 0) {
        const before = performance.now();
        await new Promise((go) => setTimeout(go, 100));
        seconds -= Math.min(0.2, (performance.now() - before) / 1000);
    }
}"""
_NOTE_MESSAGES = """window.said = [];
new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
        if (target.id === "message") said.push(...[...addedNodes].map((node) => node.textContent));
    }
}).observe(document, { childList: true, subtree: true });"""
_SEED = """{
    let state = 1;
    crypto.getRandomValues = (bytes) => {
        for (let at = 0; at < bytes.length; at++) bytes[at] = state = (state * 48271) % 2147483647;
        return bytes;
    };
}"""
_SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
