"""Which device the player used last, and the hints that depend on it."""

from collections.abc import Mapping

from game.text.message import Message

PAD_HINT = Message(
    "Left and right choose a card, and the first button moves it. Down goes to the buttons."
)

_by_keys = False


def use_keys(by_keys: bool) -> None:
    """Say whether the latest press was on the keyboard or a pad, and not by finger or mouse."""
    global _by_keys
    _by_keys = by_keys


class ByDevice(Message):
    """A hint in two wordings: one for a finger or the mouse, and one for the keys or a pad."""

    __slots__ = ("_for_buttons", "_for_pointer")

    def __init__(self, for_pointer: Message, for_buttons: Message) -> None:
        super().__init__(for_pointer.english, for_pointer.context)
        self._for_pointer, self._for_buttons = for_pointer, for_buttons

    def _template(self, language: str, fields: Mapping[str, object]) -> str:
        chosen = self._for_buttons if _by_keys else self._for_pointer
        return chosen._template(language, fields)
