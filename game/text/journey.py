"""The journey's map, goals and prizes, and the ends of its chapters."""

from game.rules.cards import SUIT_SYMBOLS
from game.text.message import Message, Plural, Wording
from game.text.modes import LESSON, OF, TITLES
from game.text.table import GAMES

MAP = Message("Map")
IN_PLAY = Message("In play", "level")
LEVEL_IN_PLAY = Message("Level {number} in play")
AT_LEVEL = Message("Level {number} · {stars} ★")
CHAPTERS = (
    Message("First steps"),
    Message("The meadow"),
    Message("Gold country"),
    Message("Deep forest"),
    Message("The parlour"),
    Message("The palace"),
)
NAMED_CHAPTER = Message("{number}. {name}", "chapter")
LEVEL_DONE = Message("Level {number} done")
NEXT_LEVEL = Message("Next", "level")
LOCKED_LEVEL = Message("Level {number}, locked")
OPENS_AFTER = Message("Win level {earlier} to open level {number}.")
LEVEL_STARS = Plural("Level {number}, {count} star", "Level {number}, {count} stars")
STARS_WON = Plural("{count} star", "{count} stars")

NEXT_REWARD = Message("At {stars} ★: {reward}")
ALL_UNLOCKED = Message("Everything is unlocked")
OPENS_AT = Message("Opens at {stars} ★ in the journey. You have {won}.")
UNLOCKED = Message("Unlocked: {reward}")
SEE_IT = Message("See it", "prize")
PRIZE = Message("A prize!")
PRIZE_WON = Message("Unlocked at {stars} ★: {reward}")
USE_IT, LATER = Message("Use it", "prize"), Message("Not now")
_REWARDS = {
    "back": Message("{name} card back"),
    "table": Message("{name} table"),
    "dolls": Message("{name} dolls"),
}

THEME = Message("Theme: {theme}.")
GOAL = Message("Goal")
GOAL_MET = Message("Goal met!")
GOAL_MISSED = Message("The goal is missed, but you can still win the level.")
TRY_AGAIN = Message("Try again")
COST_OF_HELP = Message("Help costs this deal one star, for good.")
STAR_MISSED = Message("The goal was missed, and with it a star.")
STARS_ELSEWHERE = Message("A new deal, won without help, gives more stars.")
_MET, _MISSED, _OPEN = Message("Met", "goal"), Message("Lost", "goal"), Message("Open", "goal")
_SUIT_FIRST = (
    Message("Goal: finish spades before any other suit."),
    Message("Goal: finish hearts before any other suit."),
    Message("Goal: finish diamonds before any other suit."),
    Message("Goal: finish clubs before any other suit."),
)
_NO_UNDO = Message("Goal: win without taking a move back.")
_COUNTED = {
    "spaces": Message("Goal: {count} empty columns at once, before the last card turns."),
    "run": Message("Goal: {count} cards home in a row, before the last card turns."),
    "few-moves": Message("Goal: at most {count} moves between columns."),
    "first-deal": Message("Goal: {count} cards home before you first gather."),
}

OPEN_IT = Message("Open her", "doll")
DOLL_IS_YOURS = Message("This chapter's doll is ready to open.")
OPEN_THE_DOLL = Message("Open the doll")
CHAPTER_DONE = Message("Chapter {number} done")
THE_END = Message("The last doll")
CHAPTER_ENDS = (
    Message(
        "You know the moves, and you look before you bury a card. "
        "Next come the Kings, which lose more games than anything else."
    ),
    Message(
        "You can make a space, and you know which King has earned it. "
        "Next: the order of your moves, and a visit to Yukon."
    ),
    Message(
        "You free a card before you cover it, and you have met Yukon. "
        "Next: runs that go home, and your first Hard deal."
    ),
    Message(
        "You send whole runs home, and a Hard deal has fallen to you. "
        "Next: the Victorian patience, with two packs."
    ),
    Message(
        "You have met the patience, where an empty column is everything. "
        "Next: locks that close many moves on, and then Expert."
    ),
    Message("The last doll is open. Nothing is left to teach you: the Expert deals await."),
)
STARS_IN_ALL = Message("The journey is yours, with {won} of its {most} stars.")
PLAY_EXPERT = Message("Play an Expert deal")


def level_kind(kind: str) -> str:
    """A lesson, puzzles, or the name of a rule set."""
    return GAMES[kind].title() if kind in GAMES else {"lesson": LESSON, **TITLES}[kind]()


def reward(setting: str, choice: str) -> str:
    from game.text.menus import VALUES  # not needed for the first frame

    return _REWARDS[setting](name=VALUES[choice]())


def goal(kind: str, figure: int) -> str:
    if kind == "suit-first":
        return _SUIT_FIRST[figure]()
    return _NO_UNDO() if kind == "no-undo" else _COUNTED[kind](count=figure)


def standing(kind: str, figure: int, met: bool | None, reached: int, wanted: int) -> str:
    """A word or a count, for the table's figures."""
    if met is not None or not wanted:
        return {True: _MET, False: _MISSED, None: _OPEN}[met]()
    written = f"{SUIT_SYMBOLS[figure]}{reached}" if kind == "suit-first" else f"{reached}/{wanted}"
    return Wording.of(written, lambda _: OF(number=reached, total=wanted))
