"""The words of the menus, and of the pages that they lead to."""

from game.text.message import Message, Plural, clock, grouped, joined, percent

MENU = Message("Menu")
MORE = Message("More")
CONTINUE = Message("Continue")
ITEMS = {
    "home": Message("Home", "page"),
    "try_again": Message("Try again"),
    "restart": Message("Restart"),
    "about": Message("About"),
    "in_play": Message("Games in play"),
    "games": Message("Choose game"),
    "keypad": Message("Deal number"),
    "show_me": Message("Show me the win"),
    "review": Message("Review this game"),
    "statistics": Message("Statistics"),
    "settings": Message("Settings"),
    "help": Message("How to play"),
    "language": Message("Language"),
    "mute": Message("Mute"),
    "unmute": Message("Sound on"),
    "race_best": Message("Race your best"),
    "share": Message("Share this deal"),
    "copy": Message("Copy game"),
    "paste": Message("Paste game"),
    "fullscreen": Message("Full screen"),
    "quit": Message("Quit"),
    "leave": Message("Finish playing"),
}

GIVE_UP = Message("Give up")
TAKE_BACK = Message("Take back", "a game that was given up")
NONE_IN_PLAY = Message("Every game that you begin is kept here until you win it or give it up.")
MOVES_MADE = Plural("{count} move", "{count} moves")
PLAY = Message("Play")
DONE = Message("Done")
DEAL_RANGE = Message("Any number from 1 to {highest:,}, or a longer one from PySolFC")
NOT_A_DEAL = Message("Not a deal: ours run to {highest:,}, and PySolFC's to 20 digits")
OTHER_PROGRAMS_DEAL = Message("Opens as {deal}")

SETTINGS_TABS = {
    "play": Message("Play", "settings tab"),
    "look": Message("Look", "settings tab"),
    "view": Message("View", "settings tab"),
    "feel": Message("Motion"),
    "sound": Message("Sound"),
    "language": Message("Language"),
}
SETTINGS = {
    "call_traps": Message("Three dolls"),
    "ask_before_help": Message("Ask before help"),
    "night": Message("Night look"),
    "text_size": Message("Text size"),
    "deal_kind": Message("New deals"),
    "coach": Message("Coach"),
    "auto_home": Message("Send safe cards home"),
    "by_hand": Message("Deal by hand (two-pack)"),
    "show_score": Message("Show the score"),
    "show_clock": Message("Show the clock"),
    "table": Message("Table", "setting"),
    "back": Message("Card back"),
    "dolls": Message("Court dolls"),
    "four_colour": Message("Four-colour deck"),
    "large_index": Message("Large index"),
    "left_handed": Message("Left-handed layout"),
    "speed": Message("Animation speed"),
    "reduced_motion": Message("Reduced motion"),
    "hold_orientation": Message("Lock rotation"),
    "effects": Message("Arcade effects"),
    "timed_rounds": Message("Clock in Rush"),
    "two_taps": Message("Tap a card, then its place"),
    "volume": Message("Volume"),
    "music_volume": Message("Music"),
    "table_music": Message("Music in the classic game"),
    "muted": Message("Mute"),
    "language": Message("Language"),
    "own_indices": Message("Card letters in this language"),
}
VALUES = {
    "fair": Message("Follows you", "kind of deal"),
    "winnable": Message("Winnable", "kind of deal"),
    "easy": Message("Easy", "kind of deal"),
    "medium": Message("Medium", "kind of deal"),
    "hard": Message("Hard", "kind of deal"),
    "expert": Message("Expert", "kind of deal"),
    "shuffle": Message("Any shuffle"),
    "request": Message("On request"),
    "live": Message("Live", "coach"),
    "off": Message("Off", "coach"),
    "emerald": Message("Emerald"),
    "midnight": Message("Midnight"),
    "burgundy": Message("Burgundy"),
    "contrast": Message("High contrast"),
    "birch": Message("Birch"),
    "amber": Message("Amber"),
    "aurora": Message("Aurora"),
    "khokhloma": Message("Khokhloma"),
    "gzhel": Message("Gzhel"),
    "zhostovo": Message("Zhostovo"),
    "gorodets": Message("Gorodets"),
    "palekh": Message("Palekh"),
    "mezen": Message("Mezen"),
    "classic": Message("Classic", "dolls"),
    "winter": Message("Winter", "dolls"),
    "system": Message("Automatic", "language"),
    "slow": Message("Slow"),
    "normal": Message("Normal"),
    "fast": Message("Fast"),
}
_COMPOSED = Message("Russian deals are composed, so that thought alone wins.")
_NOTES: dict[tuple[str, object], tuple[Message, ...]] = {
    ("call_traps", True): (Message("A trap costs a doll. Turn off for the plain patience."),),
    ("call_traps", False): (Message("The plain patience: nothing warns you of a trap."),),
    ("deal_kind", "fair"): (
        _COMPOSED,
        Message("They start Easy, rise after clean wins, and drop after a loss."),
    ),
    **{("deal_kind", grade): (_COMPOSED,) for grade in ("easy", "medium", "hard", "expert")},
    ("deal_kind", "winnable"): (Message("A shuffle that can be won, though it may need luck."),),
    ("deal_kind", "shuffle"): (Message("A plain shuffle. Most Russian ones cannot be won."),),
}

STATISTICS_TABS = {
    "record": Message("Record", "statistics"),
    "recent": Message("Replay", "statistics"),
    "manage": Message("Manage"),
}
RECORD = {
    "played": Message("Played"),
    "won": Message("Won", "count of games"),
    "win_rate": Message("Win rate"),
    "won_with_help": Message("Won with help"),
    "unwinnable": Message("Unwinnable", "count of games"),
    "streak": Message("Streak"),
    "best_streak": Message("Best streak"),
    "best_seconds": Message("Best time"),
    "fewest_moves": Message("Fewest moves"),
    "best_score": Message("Best score"),
}
ALL_GRADES = Message("All", "grades")
NOT_YET = "–"
CHART = Message("Cards home in recent games")
NO_GAMES = Message("Finished games will appear here.")
OUTCOMES = {
    "won": Message("Won", "outcome"),
    "assisted": Message("Helped", "outcome"),
    "lost": Message("Lost", "outcome"),
    "unwinnable": Message("Unwinnable", "outcome"),
}

VERSION = Message("Version {version}")
THE_GAME = Message(
    "Russian Solitaire is the strict form of Yukon: a card goes only on its own suit. Most "
    "shuffles cannot be won, so this game deals ones that can, and shows you the move that lost."
)
HISTORY = Message(
    "Patience appears in German books of games in the 1780s. A collection came out in Moscow in "
    "1826, and Victorian England took it up. The two-pack game here is from Mary Whitmore Jones's "
    "Games of Patience."
)
NOTICES = Message("Notices")
OTHERS_WORK = Message(
    "The game is built with the work of others, listed on the next pages. Each release has "
    "their licences in full, in the file licences.txt."
)
LICENCES = Message("Read the licences")
COPYRIGHT = Message("Copyright {holders}")
PUBLIC_DOMAIN = Message("In the public domain")
LICENCE = Message("Licence: {names}")


def figure(name: str, number: float) -> str:
    """One of `RECORD`."""
    if name == "win_rate":
        rounds = number in (0, 1) or 0.01 <= number <= 0.99
        return percent(100 * number, fine=not rounds)
    return clock(number) if name == "best_seconds" else grouped(number)


def note(setting: str, choice: object) -> str:
    """What the settings page says under a choice, if anything."""
    return joined([sentence() for sentence in _NOTES.get((setting, choice), ())])


def value(choice: object) -> str:
    return percent(choice) if isinstance(choice, int) else VALUES[str(choice)]()
