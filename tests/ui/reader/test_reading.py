"""A game through a screen reader's outline, announcements and keys."""

import random

import pytest

from game.catalogue import GAMES
from game.rules.russian import RUSSIAN
from game.text.cards import label
from game.text.message import aloud
from game.ui.toolkit.commands import READING_KEYS
from game.ui.toolkit.input import Activate, Focus, Key, KeyChange
from tests import blind
from tests.driver import SMALL, Driver
from tests.listener import Listener, flattened
from tests.support import board_text, game_text, random_moves, winning_line
from tests.ui.languages import screens


def listening(text=game_text("russian", 17), **settings):  # noqa: B008
    reader = Listener(Driver(text, SMALL, reduced_motion=True, **settings))
    reader.heard()
    return reader


def test_a_deal_is_won_from_the_outline_alone():
    reader = listening(game_text("russian", blind.DEAL))
    pressed = blind.win(reader.rows, reader.click)
    reader.table.wait(12, 0.25)
    heard = reader.heard()
    assert len(heard) == len(pressed)
    assert " ".join(heard).count("You won!") == 1 and "You won!" in heard[-1]


@pytest.mark.parametrize("game", ["yukon", "two-pack"])
def test_the_other_games_can_be_played_through(game):
    reader = listening(game_text(game, 3), by_hand=True)
    for move in winning_line(game, 3):
        if not reader.table.position.won:
            keys = {item.key for item in reader.items}
            if move.card and f"move_{move}" not in keys:
                reader.focus(f"card_{move.card}_{move.card.copy}")
                reader.press("space")
            reader.click(f"move_{move}" if move.card else "button_gather")
    assert reader.table.position.won


@pytest.mark.parametrize("game", GAMES)
def test_every_card_is_an_item_in_its_column_and_where_it_is_drawn(game):
    reader = listening(game_text(game, 17))
    table = reader.table
    columns = [item for item in reader.items if item.role == "column"]
    for number, (item, cards) in enumerate(zip(columns, table.position.columns, strict=True), 1):
        assert item.label == f"Column {number}"
        for depth, (child, card) in enumerate(zip(item.children, cards, strict=True), 1):
            seen = table.position.is_face_up(card)
            assert child.label == (aloud(label(card)) if seen else "Face-down card")
            assert child.description.startswith(f"{depth} of {len(cards)}")
            assert child.box.contains(table.at(card))


@pytest.mark.parametrize("tour", [screens.tables, screens.pages, screens.modes, screens.kiosk])
def test_on_every_screen_each_control_has_a_name_a_key_and_a_place(tour):
    for name, table in tour(SMALL, "ru"):
        outline, window = table.app.outline(), table.display.viewport.box
        items = flattened(outline.items)
        keys = [item.key for item in items]
        assert len(set(keys)) == len(keys) and outline.focus in ("", *keys), name
        assert all(item.label and item.box.overlap(window) for item in items), name
        assert not [i.label for i in items if set(i.label + i.description) & set("♠♥♦♣")], name
        usable = {f"button_{button.name}" for button in table.scene.buttons if button.command}
        assert usable <= set(keys), name


@pytest.mark.parametrize("game", ["russian", "yukon"])
@pytest.mark.parametrize("number", [17, 47, 1001])
def test_a_face_down_card_is_never_named(game, number):
    chance, reader = random.Random(number), listening(game_text(game, number), coach="live")
    table = reader.table
    keys = [*sorted(key.name for key in READING_KEYS), "h", "up", "left", "space", "return"]
    for _ in range(60):
        usable = [i.key for i in reader.items if i.usable and i.role != "button"]
        usable += [i.key for i in reader.items if i.key.startswith("move_")] * 5
        told = reader.press(chance.choice(keys), shift=chance.random() < 0.2)
        told += reader.press("f") + reader.press("f", shift=True)
        reader.click(chance.choice(usable))
        told += repr((reader.heard(), reader.rows(), [item.key for item in reader.items]))
        position = table.position
        hidden = {str(c) for cards in position.columns for c in cards if not position.is_face_up(c)}
        assert not hidden & set(blind.cards_named(told))
        assert not [card for card in hidden if f"_{card}" in told]


def test_two_deals_that_look_alike_are_told_alike():
    def told(hidden):
        board = board_text("russian", f"[{hidden}] 7H 2C", "8H", "KD 4S")
        reader = listening(board, call_traps=False, coach="off")  # Nothing seeks a proof.
        said = [reader.press(*keys) for keys in ("t", "l", "1f", "3f", "h")]
        reader.click("Four of spades")
        return said, reader.heard(), reader.table.app.outline()

    assert told("5S AH") == told("QC 3C")


def test_what_happens_is_said_once():
    reader = listening()
    for name, words in {
        "Ace of hearts": "Ace of hearts home.",
        "Queen of clubs": "Queen of clubs needs king of clubs. "
        "King of clubs is in column 2, under 1 card.",
        "Two of hearts": "Two of hearts home.",
        "Undo": "Back to before two of hearts moved.",
        "Eight of spades": "Eight of spades needs nine of spades. "
        "Nine of spades is in column 2, under 3 cards.",
        "Ten of diamonds": "Ten of diamonds needs a card that is face down.",
    }.items():
        reader.click(name)
        reader.table.wait(3)
        assert reader.heard() == [words]


def test_a_refusal_or_hint_that_is_asked_for_again_is_said_again():
    reader = listening()
    for name in ("Ten of diamonds", "Hint"):
        for _ in range(2):
            reader.click(name)
            assert len(reader.heard()) == 1


def test_a_hint_says_where_its_card_goes_and_marks_that_move():
    reader = listening()
    move = "Ace of hearts, column 5, to foundation 1"
    assert reader.press("h") == "Ace of hearts can go home: no card needs it. It is in column 5."
    assert reader.find(move).description == "Marked"


def test_a_turned_card_and_an_emptied_column_are_announced():
    reader = listening(board_text("russian", "[QC] 7H", "8H", "9H", "TD"))
    reader.click("Seven of hearts")
    reader.click("Eight of hearts")
    assert reader.heard() == [
        "Seven of hearts onto eight of hearts. Turned over: queen of clubs.",
        "Eight of hearts onto nine of hearts. Column 2 is empty.",
    ]


def test_the_reading_keys():
    reader = listening(
        board_text("russian", "[QC] 9H 8H 7H 2S", "3S", "6H KD", "", "[AS] 4C", "", "JD")
    )
    for keys, words in {
        "1": "Column 1: 1 card face down, nine of hearts down to seven of hearts, two of spades.",
        "f": "1 move: two of spades, column 1, onto three of spades, column 2.",
        "4": "Column 4: Empty.",
        "c": "Column 4: Empty.",
        "5 f": "Four of clubs needs a card that is face down.",
        "3 up f": "Six of hearts needs seven of hearts. "
        "Seven of hearts is in column 1, under 1 card.",
        "l": "2 moves: two of spades, column 1, onto three of spades, column 2; "
        "king of diamonds, column 3, to empty column 4.",
    }.items():
        assert reader.press(*keys.split()) == words
    reader.press("1", "up")
    assert reader.press("f", shift=True).startswith("Six of hearts needs seven of hearts.")
    assert reader.table.moves == []


def test_the_focus_follows_the_keys_and_the_keys_follow_the_focus():
    reader = listening()
    reader.press("4")
    assert reader.focused.label == "Six of hearts"
    reader.press("space")
    assert reader.focused.label == "Six of hearts, column 4, onto seven of hearts, column 6"
    reader.press("escape")
    reader.focus("Ace of hearts")
    assert reader.press("return") == "Ace of hearts home."
    reader.focus("Undo")
    reader.press("return")
    assert reader.table.moves == []


def test_a_page_hides_the_table_and_its_switches_say_how_they_stand():
    reader = listening()
    reader.click("Menu")
    assert reader.focused[1:3] == ("dialog", "Menu")
    assert not [item for item in reader.items if item.role == "card"]
    reader.click("Settings")
    before = reader.find("Three dolls").checked
    reader.click("Three dolls")
    assert (before, reader.find("Three dolls").checked) == (True, False)


def test_a_loss_is_announced_and_explained():
    *moves, last = random_moves(RUSSIAN, 17, 99, 3)
    reader = listening(game_text("russian", 17, moves))
    reader.click(f"move_{last}")
    assert reader.heard()[-1].endswith("No moves left. It could have been won.")
    reader.click("Review")
    told = " ".join(reader.heard())
    assert "Move 10 (king of clubs) lost the game: that takes the space that king of" in told


def test_a_request_for_what_is_gone_or_hidden_does_nothing():
    reader = listening()
    hidden = reader.table.position.columns[6][0]
    for key in ("", "nothing", "move_KS-9", "hidden_7_1", f"card_{hidden}_0", "button_undo"):
        reader.table._inputs += [Focus(key), Activate(key)]
        reader.table.step()
    assert (reader.table.moves, reader.heard()) == ([], [])


def test_a_key_that_can_do_nothing_says_so_once_though_it_is_held():
    reader = listening()
    reader.table._inputs.append(KeyChange(Key("z", command=True), down=True))
    reader.table.wait(2)
    assert reader.heard() == ["That cannot be done now."]


def test_a_foundation_names_the_card_it_needs_only_where_the_screen_does():
    one_pack = listening(board_text("russian", "[2H] 7H", home="AH"))
    assert one_pack.find("Foundation 1: ace of hearts").description == ""
    assert listening(game_text("two-pack", 3)).find("foundation_1").description.startswith("Needs")
