"""The real program as a screen reader meets it, on a real accessibility bus."""

import subprocess
import sys

import pytest

from game.rules.cards import read_card
from tests import blind
from tests.e2e.conftest import needs
from tests.support import eventually

if sys.platform != "linux":
    pytest.skip("AT-SPI is Linux's", allow_module_level=True)

from tests.e2e.accessibility_bus import ON_SCREEN, ROLES, Reader, session_bus, what_is_missing


@pytest.fixture
def session(screen):
    needs(otherwise=what_is_missing())
    with session_bus(screen.env) as env:
        yield env


@pytest.fixture
def reader(session):
    with Reader(session) as reader:
        yield reader


@pytest.fixture
def player(session, reader, launch, tmp_path):
    yield launch("--deal", 17, env=session)
    assert not (tmp_path / "errors.log").exists()


def test_a_deal_is_won_through_the_bus_which_never_names_a_face_down_card(session, reader, launch):
    player = launch("--deal", blind.DEAL, env=session)
    shown, checked = reader.window(), 0

    def read():
        nonlocal checked
        position, said = player.game.position, reader.announcements()
        depths = zip(position.columns, position.face_down, strict=True)
        hidden = {str(card) for cards, depth in depths for card in cards[:depth]}
        rows = [part[:3] for part in shown.walk()]
        about = [about for *_, about in rows]
        names = [name for _, name, _ in rows]
        assert not hidden & set(blind.cards_named(" ".join([*names, *about, *said[checked:]])))
        assert names.count("Face-down card") == len(hidden)
        checked = len(said)
        return rows

    def click(name):
        nonlocal shown
        made, heard = len(player.game.moves), len(reader.announcements())
        reader.click(next(part for part in shown.walk() if part[:2] == ("button", name)))
        eventually(lambda: len(reader.announcements()) > heard and len(player.game.moves) > made)
        shown = reader.window()

    pressed = blind.win(read, click)
    assert player.game.position.won
    eventually(lambda: any("You won" in said for said in reader.announcements()))
    moves = [said for said in reader.announcements()[1:] if blind.cards_named(said)]
    assert [blind.cards_named(said)[0] for said in moves] == [
        blind.cards_named(name)[0] for name in pressed
    ]


def test_everything_has_a_role_a_name_and_its_place(player, reader):
    window, boxes = reader.window(), player.boxes(player.game)
    assert window[:2] == ("frame", "Russian Solitaire")
    for part in window.walk():
        assert part.role in ROLES.values() and min(reader.box(part).size) > 0
    assert [part.role for part in window.walk() if not part.name] == ["panel"]  # for the focus
    columns = [part for part in window.children if part.role == "list"]
    assert [column.name for column in columns] == [f"Column {n}" for n in range(1, 8)]
    for column, places in zip(columns, boxes["cards"], strict=True):
        assert {card.role for card in column.children} == {"list item"}
        assert [reader.box(card) for card in column.children] == list(places)


def test_the_focus_follows_the_keys_and_the_keys_follow_the_reader(player, reader, screen):
    def expect_focus(name):
        eventually(lambda: (part := reader.focused()) and part.name == name)

    screen.keys("shift")
    expect_focus("")  # and not on the window, from where Orca would miss its first move
    screen.keys("Right", "Left", "Left", "Up")  # from the first card that can move
    expect_focus("King of clubs")
    screen.keys("Escape")
    expect_focus("Menu")
    assert reader.focused().role == "dialog"
    screen.keys("Escape")
    expect_focus("King of clubs")
    reader.focus(reader.find("Six of hearts"))
    expect_focus("Six of hearts")
    screen.keys("Return")
    player.expect(["6H-6"])


def test_words_are_announced_once_and_again_when_asked_again(player, reader, screen):
    eventually(reader.announcements)
    screen.keys("1")
    eventually(lambda: len(reader.announcements()) > 1)
    screen.keys("1")
    eventually(lambda: len(reader.announcements()) > 2)
    reader.click(reader.find("Ace of hearts"))
    eventually(lambda: len(reader.announcements()) > 3)
    column = "Column 1: ten of diamonds."
    assert reader.announcements()[1:] == [column, column, "Ace of hearts home."]
    assert reader.new_names(reader.window()) == []


def test_an_older_orca_is_told_through_the_windows_name_in_a_page_too(session, launch, screen):
    with Reader(session, listens_for=["object:property-change:accessible-name"]) as reader:
        launch("--deal", 17, env=session)
        window, column = reader.window(), "Column 1: ten of diamonds."
        screen.keys("1")
        eventually(lambda: column in reader.new_names(window))
        screen.keys("1")
        eventually(lambda: reader.new_names(window)[-4:] == [column, "", column, ""])
        screen.keys("F1")
        assert reader.find("The aim").role == "panel"
        eventually(lambda: "Send all 52 cards home" in reader.new_names(window)[-2])


def test_a_kiosk_is_woken_and_played(session, reader, launch):
    launch("--kiosk", "--size", "894x670", env=session)
    reader.click(reader.find("Touch to play"))
    move = reader.find("Possible moves").children[0]
    heard = len(reader.announcements())
    reader.click(move)
    eventually(lambda: len(reader.announcements()) > heard)
    assert blind.cards_named(reader.announcements()[heard])[0] == blind.cards_named(move.name)[0]


def test_a_reader_comes_late_leaves_and_comes_back(session, launch, screen):
    player = launch("--deal", 17, env=session)
    screen.tap(*player.card(read_card("AH")))
    player.expect(["AH-F"])
    with Reader(session) as reader:
        assert "focusable" in reader.find("Undo").states
        reader.set_enabled(False)
        eventually(lambda: not reader.programs())
        screen.keys("ctrl+z")
        player.expect([])
        reader.set_enabled(True)
        assert "focusable" not in reader.find("Undo").states


def test_a_button_is_where_it_is_said_to_be(player, reader, screen):
    hint = reader.find("Hint")
    assert (hint.role, reader.box(hint).centre) == ("button", player.button("hint"))
    screen.xdotool("windowmove", screen.window, 7, 9)
    place = reader.box(hint)
    eventually(lambda: reader.box(hint, ON_SCREEN) == place._replace(x=place.x + 7, y=place.y + 9))


def test_a_pointer_finds_the_card_under_it(player, reader):
    for name, card in {"Ace of hearts": "AH", "Nine of spades": "9S"}.items():
        assert reader.under(player.card(read_card(card))) == name


def test_a_reader_is_offered_each_key_and_may_keep_it(player, reader, screen):
    reader.window()
    reader.listen_to_keys()
    screen.xdotool("windowfocus", "--sync", screen.window, "sleep", 0.1)
    symbols_and_codes = (0xFF63, 118), (0xFF8D, 104), (0xFF54, 116), (ord("h"), 43)
    for name, expected in zip(("Insert", "KP_Enter", "Down", "h"), symbols_and_codes, strict=True):
        screen.xdotool("key", name)
        assert reader.next_key(keep=True) == expected
    screen.tap(*player.card(read_card("AH")))
    player.expect(["AH-F"])
    screen.xdotool("keydown", "ctrl")
    reader.next_key(keep=False)
    screen.xdotool("key", "z")
    reader.next_key(keep=True)
    screen.xdotool("key", "F12")
    reader.next_key(keep=True)
    assert "focusable" in reader.find("Undo").states
    screen.xdotool("key", "z")
    reader.next_key(keep=False)
    player.expect([])


def test_the_game_plays_in_silence_when_its_bus_is_not_there(launch, screen, tmp_path):
    env = screen.env | {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={tmp_path}/no-bus"}
    with (tmp_path / "said").open("w") as said:
        player = launch("--deal", 17, env=env, stderr=said)
    screen.tap(*player.card(read_card("AH")))
    player.expect(["AH-F"])
    assert ((tmp_path / "said").read_text(), (tmp_path / "errors.log").exists()) == ("", False)


def test_the_game_outlives_its_bus(launch, screen):
    needs(otherwise=what_is_missing())
    with session_bus(screen.env) as env, Reader(env) as reader:
        player = launch("--deal", 17, env=env, stderr=subprocess.DEVNULL)
        reader.find("Hint")
    screen.tap(*player.card(read_card("AH")))
    player.expect(["AH-F"])
    screen.keys("ctrl+z")
    player.expect([])
