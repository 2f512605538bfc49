from game.rules.cards import read_card
from tests import blind
from tests.support import winning_line
from tests.web.browser import centre
from tests.web.reader import Reader

_FIRST_MOVE = "Two of spades, column 2, onto three of spades, column 1"
_NO_ROOM = "A King needs an empty column."
# Orca keeps the role that it first saw.
_COUNT_CHANGES_OF_ROLE = """window.changes_of_role = 0;
new MutationObserver((changes) => (changes_of_role += changes.length))
    .observe(document, { attributeFilter: ["role"], subtree: true });"""


def test_a_deal_is_won_through_the_accessibility_tree_which_names_no_face_down_card(new_tab, site):
    reader = Reader(new_tab()).open(f"{site}?deal={blind.DEAL}")
    tab, hidden_at_each_move = reader.tab, []

    def read():
        return [row[:3] for row in reader.rows()]

    def click(name):
        check_for_leaks()
        before = blind.board(read())
        reader.click(reader.find(name))
        tab.until(lambda: blind.board(read()) != before)

    def check_for_leaks():
        """The one use of anything but the tree, and the player is told nothing of it."""
        position = tab.game.position
        piles = zip(position.columns, position.face_down, strict=True)
        hidden = {card for column, count in piles for card in column[:count]}
        exposed = tab.page.content() + " ".join(tab.page.evaluate("announced"))
        named = set(map(read_card, blind.cards_named(exposed)))
        assert named >= set(position.face_up_cards())
        assert not named & hidden
        hidden_at_each_move.append(len(hidden))

    tab.page.evaluate(_COUNT_CHANGES_OF_ROLE)
    pressed = blind.win(read, click)
    tab.until(lambda: any("You won" in said for said in reader.announced))
    assert sum("You won" in said for said in reader.announced) == 1
    assert len(reader.announced) > len(pressed)
    assert hidden_at_each_move[0] == 21
    assert tab.game.position.won
    assert tab.page.evaluate("changes_of_role") == 0


def test_a_finger_finds_each_card_and_button_where_it_is_drawn(new_tab, site):
    reader = Reader(new_tab(device_scale_factor=3)).open(f"{site}?deal=87")
    tab = reader.tab
    tab.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 40}})
    tab.until(lambda: reader.box(reader.find("Foundation 1: Empty"))[1] >= 40)
    boxes = tab.show()["boxes"]
    rows = reader.rows()
    for column, cards in enumerate(boxes["cards"], 1):
        start = [row.name for row in rows].index(f"Column {column}")
        for depth, box in enumerate(cards, 1):
            assert reader.under(*centre(box)).node == rows[start + depth].node
    for number, box in enumerate(boxes["foundations"], 1):
        assert reader.under(*centre(box)).name == f"Foundation {number}: Empty"
    for name in ("undo", "hint", "menu"):
        assert reader.under(*centre(boxes["buttons"][name]))[:2] == ("button", name.title())
    assert reader.find("Undo").states["disabled"]


def test_each_thing_is_said_once_and_again_when_it_happens_again(new_tab, site):
    reader = Reader(new_tab()).open(f"{site}?deal=87")
    (opening,) = reader.announced
    assert opening.startswith("Russian Solitaire. Deal 87.")
    for said in ([_NO_ROOM], [_NO_ROOM, f"{_NO_ROOM}\N{NO-BREAK SPACE}"]):
        reader.click(reader.find("King of clubs"))
        assert reader.announced == [opening, *said]
    reader.click(reader.find(_FIRST_MOVE))
    (move,) = reader.announced[3:]
    assert blind.cards_named(move)[0] == "2S"
    assert reader.tab.moves[0] == "2S-1"


def test_the_focus_follows_the_keys_and_dialogs_and_the_keys_follow_a_reader(new_tab, site):
    reader = Reader(new_tab()).open(f"{site}?deal=87")

    def after(*keys):
        for key in keys:
            reader.tab.page.keyboard.press(key)
        return reader.focused[:2]

    assert after("ArrowRight", "ArrowLeft", *["ArrowUp"] * 4) == ("button", "King of clubs")
    assert after("Escape") == ("dialog", "Menu")
    assert "King of clubs" not in [row.name for row in reader.rows()]
    assert after("Tab") == ("button", "Home")
    assert after("Escape") == ("button", "King of clubs")

    reader.focus(reader.find("Two of spades"))
    after("Enter")
    assert reader.tab.moves[0] == "2S-1"
    reader.focus(reader.find("Undo"))
    after("Space")
    assert reader.tab.moves == []


def test_tab_goes_through_a_framed_game_and_out_again(new_tab, site):
    tab = new_tab(viewport={"width": 1000, "height": 800}, is_mobile=False)
    page = tab.page
    page.goto(f"{site}licences.txt")
    page.set_content(
        f'<button id="before">1</button><iframe src="{site}?deal=87" width=600 height=450></iframe>'
        '<button id="after">2</button>'
    )
    page.focus("#before")
    tab.frame = page.frames[1]
    tab.frame.get_by_role("button", name="Menu").wait_for()
    assert page.evaluate("document.activeElement.id") == "before"

    def passed(key):
        names = []
        for _ in range(12):
            page.keyboard.press(key)
            if outside := page.evaluate("document.activeElement.id"):
                return names, outside
            names.append(tab.frame.evaluate("document.activeElement.textContent"))
        return names, None

    names, outside = passed("Tab")
    assert ({"Hint", "New", "Menu"} <= set(names), outside) == (True, "after")
    assert passed("Shift+Tab")[1] == "before"


def test_a_broad_finger_and_a_mouse_each_press_once(new_tab, site):
    """A browser aims a broad touch at the nearest thing that takes a click."""
    reader = Reader(new_tab()).open(f"{site}?deal=87")
    tab = reader.tab

    def touch(kind, *points):
        broad = [{"x": x, "y": y, "radiusX": 20, "radiusY": 20} for x, y in points]
        tab.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": broad})

    made = []
    for move in winning_line("russian", 87)[:4]:
        start, end = tab.path_of(move)
        touch("touchStart", start)
        touch("touchMove", end)
        touch("touchEnd")
        assert len(tab.moves) > len(made)
        made.append(tab.moves)
        tab.let_taps_part()

    tab.page.mouse.click(*centre(tab.buttons["undo"]))
    assert tab.moves == made[-2]
    tab.let_taps_part()
    x, y, _, _ = tab.buttons["undo"]
    touch("touchStart", (x + 2, y + 2))
    touch("touchEnd")
    tab.let_taps_part()
    assert tab.moves == made[-3]
