"""Which device the player used last, and the hints that depend on it."""

from collections.abc import Mapping
from typing import Literal

from game.text.message import Message

Device = Literal["pointer", "keys", "pad"]

PAD_HINT = Message(
    "Left and right choose a card, and the first button moves it. Down goes to the buttons."
)

_last_used: Device = "pointer"


def last_used() -> Device:
    return _last_used


def use(device: Device) -> None:
    global _last_used
    _last_used = device


class ByDevice(Message):
    """A hint in two wordings: one for a finger or the mouse, and one for the keys or a pad."""

    __slots__ = ("_for_buttons", "_for_pointer")

    def __init__(self, for_pointer: Message, for_buttons: Message) -> None:
        super().__init__(for_pointer.english, for_pointer.context)
        self._for_pointer, self._for_buttons = for_pointer, for_buttons

    def _template(self, language: str, fields: Mapping[str, object]) -> str:
        chosen = self._for_pointer if _last_used == "pointer" else self._for_buttons
        return chosen._template(language, fields)
