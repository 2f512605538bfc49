"""Each language that has a catalogue in game/text/locale, as its own speakers name it."""

from typing import NamedTuple


class Language(NamedTuple):
    """A language's own name, the two letters on its button, and its name in English."""

    name: str
    initials: str
    english_name: str


ENGLISH, SYSTEM_LANGUAGE = "en", "system"
LANGUAGES = {
    ENGLISH: Language("English", "EN", "English"),
    "ru": Language("Русский", "РУ", "Russian"),
    "de": Language("Deutsch", "DE", "German"),
    "fr": Language("Français", "FR", "French"),
    "es": Language("Español", "ES", "Spanish"),
}
