"""How to play, a page at a time."""

from typing import NamedTuple

from game.text.message import Message


class Lesson(NamedTuple):
    """One page of the rules."""

    title: Message
    picture: str  # Piles between bars: # is face down, * lit, _ an empty place and > an arrow.
    text: Message


class KeyList(NamedTuple):
    """A page of keys, and what each does."""

    title: Message
    keys: tuple[tuple[str | Message, Message], ...]


_AIM = Lesson(
    Message("The aim"),
    "*3H | > | 2H | AS | 5C | _",
    Message(
        "Send all 52 cards home: each suit in order, from its Ace up to its King. "
        "Only the last card of a column can go home."
    ),
)
_SPACES = Lesson(
    Message("Kings and hidden cards"),
    "# # *KD *4S | > | _",
    Message(
        "Only a King, with whatever lies on it, goes to an empty column. "
        "A face-down card turns over when it is uncovered. There is no stock to draw from."
    ),
)
_TOUCH = Lesson(
    Message("Tap, drag and hold"),
    "# 9C *JS | > | 4D QS",
    Message(
        "Tap a card to make its best move, or drag it to choose. Hold a card to see what it "
        "needs, and what is in the way. Touch a foundation to find its next card."
    ),
)
_DOLLS = Lesson(
    Message("Three dolls"),
    "# *TS QS | > | KS *9S JS",
    Message(
        "A trap is a move that you can see will lose. It is taken back, and costs one of your "
        "three dolls. A win earns a star for each doll left."
    ),
)
_COMPOSED = Lesson(
    Message("Composed deals"),
    "# # 9C *KD | # *KS 4H | > | _",
    Message(
        "Graded deals are composed, not shuffled: every win passes traps, and none needs luck. "
        "For a plain patience, turn off the dolls in Settings."
    ),
)
_COACH = Lesson(
    Message("The coach"),
    "*8H 3S *7H 2C",
    Message(
        "Hint sees only what you see, and tells more each time you ask. Review plays out the "
        "move that lost, and then a better one. Show me the win looks at every card."
    ),
)
_TWO_PACK_COACH = _COACH._replace(
    text=Message(
        "Hint gives the next move of a real win. The coach knows the order of the pack, which you "
        "cannot. Set Coach to Off, and Hint judges by the table alone."
    )
)
_KEYS = (
    (Message("Arrows"), Message("Choose a card")),
    (Message("Enter", "key"), Message("Make its best move")),
    (Message("Space", "key"), Message("Pick it up; arrows aim; put it down")),
    ("Tab", Message("Go through the buttons")),
    (Message("Ctrl+Z, Ctrl+Y"), Message("Undo, redo")),
    ("H, R, N", Message("Hint, review, new deal")),
    (Message("A, right click"), Message("Send safe cards home, or finish")),
    ("G", Message("Deal or gather, in two-pack")),
    (Message("Ctrl+C, Ctrl+V"), Message("Copy or paste a game")),
    ("Esc, F1", Message("Menu, this help")),
    ("M, F11", Message("Mute, full screen")),
)
_READING_KEYS = (
    ("1 … 9, 0", Message("Go to a column and read it")),
    ("C", Message("Read this column")),
    ("T", Message("Read the whole table")),
    ("L", Message("List the moves possible")),
    ("F", Message("Find the card that this one needs")),
    (Message("Shift+F"), Message("Find the card that needs this one")),
    ("S", Message("Say how the game stands")),
)
_PAD = (
    (Message("Left, right"), Message("Choose a card that can move")),
    (Message("Up, down"), Message("Go to the buttons")),
    ("A", Message("Move it, or press the button")),
    ("B", Message("Back, or the menu")),
    ("X, Y", Message("Pick it up, hint")),
    ("LB, RB", Message("Undo, redo")),
)
KEY_LISTS = (
    KeyList(Message("Keyboard"), _KEYS),
    KeyList(Message("Screen reader keys"), _READING_KEYS),
    KeyList(Message("Pad or joystick"), _PAD),
)
_TWO_PACK = (
    Lesson(
        Message("The aim"),
        "AH *2H | AS | | KD *QD | KC",
        Message(
            "Send all 104 cards home. Each suit has two foundations: one goes up from the Ace, "
            "and one down from the King. Each shows the card it needs next."
        ),
    ),
    Lesson(
        Message("The deal"),
        "9S *2H | 4C JD | 7H 5S | TC *QD",
        Message(
            "Cards come row by row, and the first Ace and King of each suit drop home. Any card of "
            "row one may be built; after that, only from the two outside columns. "
            "Gaps are refilled."
        ),
    ),
    Lesson(
        Message("Packing"),
        "3C *8S | > | QH 9S | 2D 7S | _",
        Message(
            "When the pack is out, build the last card of any column, or pack it on its own suit, "
            "one higher or one lower. Any card may fill an empty column."
        ),
    ),
    Lesson(
        Message("Three deals"),
        "5H 9C | JS 2D | *6D *TC | > | #",
        Message(
            "When you are stuck, Gather picks up the columns from the right, unshuffled, and deals "
            "them again. You may gather twice."
        ),
    ),
)
_STRICT = Lesson(
    Message("The strict form"),
    "*AH 6C | 8D AS | 3H KC | 9S *KD",
    Message(
        "Aces and Kings drop home only from row one and the two outside columns. "
        "Anywhere else they stay until you uncover them."
    ),
)

LESSONS = {
    "russian": (
        _AIM,
        Lesson(
            Message("Lift any face-up card"),
            "# *7H *2C *QD | > | # 5S 8H",
            Message(
                "A face-up card lifts with everything on it, in order or not. Only that card has "
                "to fit: it lands on the next higher card of its own suit."
            ),
        ),
        _SPACES,
        _DOLLS,
        _COMPOSED,
        _TOUCH,
        _COACH,
    ),
    "yukon": (
        _AIM,
        Lesson(
            Message("Lift any face-up card"),
            "# *7H *2C *QD | > | # 5D 8S | JH 8C",
            Message(
                "A face-up card lifts with everything on it, in order or not. Only that card has "
                "to fit: it lands on the next higher card of the other colour."
            ),
        ),
        _SPACES,
        _TOUCH._replace(picture="# 9C *JS | > | 4D QH"),
        _COACH,
    ),
    "two-pack": (*_TWO_PACK, _TOUCH._replace(picture="9C *JS | > | 4D QS"), _TWO_PACK_COACH),
}
LESSONS["two-pack-strict"] = (*_TWO_PACK[:2], _STRICT, *LESSONS["two-pack"][2:])
