"""The bridge in the real loop, with an adapter that only keeps what it is sent."""

import sys
from collections import deque
from itertools import groupby
from types import SimpleNamespace

import pygame
import pytest

from game.frontends.sdl.loop import Loop
from game.frontends.sdl.reader import adapters
from game.frontends.sdl.reader.at_spi import keystroke_of
from game.frontends.sdl.reader.bridge import Bridge
from game.layout.geometry import Box
from game.ui.toolkit.scene import Item, Outline

accesskit = pytest.importorskip("accesskit", exc_type=ImportError)
Action, Role = accesskit.Action, accesskit.Role

BOX = Box(10, 20, 30, 40)
SEVEN = Item("7H", "card", "Seven of hearts", BOX, usable=True, description="Can move")
COLUMN = Item("column", "column", "Column 3", BOX, (SEVEN,))
UNDO = Item("undo", "button", "Undo", BOX)
SOUND = Item("sound", "button", "Sound", BOX, usable=True, checked=True)


class Panic(BaseException):
    pass


class Recorder(adapters.Adapter):
    def __init__(self, posted):
        super().__init__(self, posted)
        self.nodes, self.updates, self.hears_announcements, self.failure = {}, [], True, None

    def update_if_active(self, make):
        if self.failure:
            raise self.failure
        self.updates.append(update := make())
        self.nodes |= dict(update.nodes)

    def announcements_are_heard(self):
        return self.hears_announcements

    def shown(self, number=0):
        node = self.nodes[number]
        found = {node.label or node.value: (number, node)}
        for child in node.children:
            found |= self.shown(child)
        return found


class Session:
    def __init__(self, rig, monkeypatch):
        self.rig, self.failures, self.news, self.given = rig, [], [], []
        self.outline, self.asked = Outline("Game", "de", (COLUMN, UNDO, SOUND), "7H"), 0
        monkeypatch.setattr(adapters, "open_adapter", self._open)
        self.bridge = Bridge(self.failures.append)
        self.bridge.open(rig.window.native)
        rig.loop = Loop(rig.window, rig.stack, lambda: rig.time, reader=self.bridge)
        app = rig.app = rig.loop.app
        step = app.step
        app.outline, app.announcements = self._outline, self._announcements
        app.step = lambda now, inputs: (self.given.extend(inputs), step(now, inputs))[1]

    def post(self, *posted):
        self.posted.extend(posted)
        self.rig.step()

    def ask(self, action, name):
        self.posted.append(SimpleNamespace(action=action, target=self.adapter.shown()[name][0]))

    def show(self, **changes):
        self.outline = self.outline._replace(**changes)
        self.rig.key(pygame.K_LSHIFT)

    def _open(self, window, posted):
        self.posted, self.adapter = posted, Recorder(posted)
        return self.adapter

    def _outline(self):
        self.asked += 1
        return self.outline

    def _announcements(self):
        self.asked += 1
        news, self.news = self.news, []
        return news


@pytest.fixture
def unconnected(rig, monkeypatch):
    return Session(rig("17"), monkeypatch)


@pytest.fixture
def session(unconnected):
    unconnected.post(True)
    return unconnected


def test_the_game_is_asked_nothing_until_a_reader_connects(unconnected):
    unconnected.rig.key(pygame.K_h)
    assert (unconnected.asked, unconnected.adapter.updates) == (0, [])
    unconnected.post(True)
    assert (len(unconnected.adapter.updates), unconnected.failures) == (1, [])


def test_each_item_keeps_its_role_place_and_state(session):
    shown = session.adapter.shown()
    assert list(shown) == ["Game", "Column 3", "Seven of hearts", "Undo", "Sound"]
    window, column, seven, undo, sound = (node for _, node in shown.values())
    assert (window.role, column.role, seven.role) == (Role.WINDOW, Role.LIST, Role.LIST_ITEM)
    assert (window.language, seven.description) == ("de", "Can move")
    assert (seven.bounds.x0, seven.bounds.y0, seven.bounds.x1, seven.bounds.y1) == (10, 20, 40, 60)
    assert (undo.is_disabled, undo.supports_action(Action.CLICK)) == (True, False)
    assert (sound.is_disabled, sound.toggled) == (False, accesskit.Toggled.TRUE)
    assert session.adapter.updates[-1].focus == shown["Seven of hearts"][0]


def test_only_what_changed_is_sent_again(session):
    session.show()
    assert len(session.adapter.updates) == 1
    session.show(items=(COLUMN, UNDO._replace(usable=True), SOUND))
    assert [node.label for _, node in session.adapter.updates[-1].nodes] == ["Undo"]


def test_the_focus_leaves_a_card_before_that_is_described_anew(session):
    moved = COLUMN._replace(description="1 card", children=(SEVEN._replace(description="Moved"),))
    session.show(items=(moved, UNDO, SOUND), focus="sound")
    first, second = session.adapter.updates[1:]
    assert (first.focus, list(first.nodes)) == (session.adapter.shown()["Sound"][0], [])
    assert [node.description for _, node in second.nodes] == ["Moved"]


def test_an_older_orca_gets_the_title_back_when_the_focus_returns_to_the_window(session):
    session.adapter.hears_announcements, session.news = False, ["No move"]
    session.show()
    session.show(focus="")
    titles = [node.label for update in session.adapter.updates for n, node in update.nodes if not n]
    assert [title for title, _ in groupby(titles)] == ["Game", "No move", "", "Game"]


def test_what_would_make_accesskit_panic_is_left_out(session):
    odd = SOUND._replace(label="a\0b\udc80")
    session.show(items=(COLUMN, SEVEN, odd), focus="gone")
    assert len(session.adapter.nodes[0].children) == 2
    assert "a b?" in session.adapter.shown()
    assert session.adapter.updates[-1].focus == 0


def test_a_request_for_what_has_gone_does_nothing(session):
    gone = SimpleNamespace(action=Action.CLICK, target=session.adapter.shown()["Sound"][0])
    session.show(items=(COLUMN, SOUND._replace(key="another")))
    session.given.clear()
    session.post(gone)
    assert (session.given, session.failures) == ([], [])


def test_the_same_words_twice_are_two_live_nodes_which_later_go(session):
    session.news = ["No move", "No move"]
    session.rig.step()
    sent = [pair for update in session.adapter.updates for pair in update.nodes]
    live = {number: node.value for number, node in sent if node.live == accesskit.Live.POLITE}
    assert list(live.values()) == ["No move", "No move"]
    session.rig.step(6)
    assert "No move" not in session.adapter.shown()


def test_a_reader_that_returns_gets_the_whole_tree_and_no_old_news(session):
    session.news = ["Stale"]
    session.post(False)
    session.adapter.nodes.clear()
    session.post(True)
    assert session.adapter.updates[-1].tree is not None
    assert list(session.adapter.shown()) == ["Game", "Column 3", "Seven of hearts", "Undo", "Sound"]


def test_accesskit_is_left_alone_once_its_reader_has_gone():
    adapter = Recorder(deque([False]))
    adapter.update(accesskit.TreeUpdate(0))
    assert adapter.updates == []


def test_the_game_and_the_reader_go_on_after_an_error_which_is_told_once(session):
    session.show(items=(UNDO._replace(role="unknown"),))
    session.rig.tap(session.rig.at("AH"))
    assert (session.rig.moves, list(map(type, session.failures))) == (["AH-F"], [KeyError])
    session.show(items=(UNDO,))
    assert list(session.adapter.shown()) == ["Game", "Undo"]


def test_after_a_panic_the_game_goes_on_without_accesskit(session):
    session.adapter.failure = panic = Panic()
    session.show(items=(UNDO,))
    session.adapter.failure = None
    session.rig.tap(session.rig.at("AH"))
    assert (session.rig.moves, session.failures) == (["AH-F"], [panic])
    assert len(session.adapter.updates) == 1


def test_without_the_package_there_is_no_adapter(rig, monkeypatch):
    window = rig("17").window
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setitem(sys.modules, "accesskit", None)
    assert adapters.open_adapter(window.native, deque()) is None


@pytest.mark.parametrize(
    ("scancode", "key", "mod", "expected"),
    [
        (pygame.KSCAN_T, pygame.K_t, pygame.KMOD_LCTRL, (0x74, 28, 4, "t")),
        (pygame.KSCAN_T, ord("е"), pygame.KMOD_RSHIFT, (0x1000435, 28, 1, "е")),
        (pygame.KSCAN_KP_0, pygame.K_KP_0, 0, (0xFF9E, 90, 0, "")),
        (pygame.KSCAN_KP_0, pygame.K_KP_0, pygame.KMOD_NUM, (0xFFB0, 90, 16, "0")),
    ],
)
def test_a_key_is_put_in_the_terms_of_x(scancode, key, mod, expected):
    stroke = keystroke_of(pygame.Event(pygame.KEYDOWN, scancode=scancode, key=key, mod=mod))
    assert (stroke.symbol, stroke.code, stroke.modifiers, stroke.text) == expected
