"""The one place where the page's events, as web/src/input.js lists them, become plain input."""

from typing import Any

from game.app.pads import Pads
from game.frontends.web.stage import Stage
from game.ui.toolkit.input import (
    Activate,
    Attention,
    Dropped,
    Focus,
    Input,
    Key,
    KeyChange,
    Pointer,
)

_KEY_NAMES = {"enter": "return", " ": "space", "pageup": "page up", "pagedown": "page down"}


def inputs_of(event: list[Any], stage: Stage, pads: Pads) -> list[Input]:
    match event:
        case ["pointer", phase, x, y, source, seconds]:
            return [Pointer(phase, stage.in_pixels(x, y), source, time=seconds)]
        case ["key", down, typed, code, *modifiers]:
            key = Key(_key_name(typed, code), *modifiers)
            return [KeyChange(key, down, typed=typed if len(typed) == 1 else "")]
        case ["pad", device, "come", is_standard]:
            pads.connect(device, is_standard)
            return []
        case ["pad", device, "gone"]:
            return pads.disconnect(device)
        case ["pad", device, "button", number, down]:
            return pads.press(device, number, down)
        case ["pad", device, "axis", number, lean]:
            return pads.lean(device, number, lean)
        case ["right click"]:
            return [KeyChange(Key("right click"), down=True)]
        case ["back"]:
            return [KeyChange(Key("back"), down=True)]
        case ["text" | "file" as kind, text]:
            return [Dropped(text, is_file=kind == "file")]
        case ["activate", key]:
            return [Activate(key)]
        case ["focus", key]:
            return [Focus(key)]
        case ["attention", state]:
            return [Attention(state)]
    raise ValueError(f"no such event: {event}")


def _key_name(typed: str, code: str) -> str:
    """A key that types no Latin letter or digit, as on a Greek keyboard, goes by its place."""
    if not (typed.isascii() and typed.isalnum()) and code.startswith(("Key", "Digit")):
        return code[-1].lower()
    name = typed.lower()
    return _KEY_NAMES.get(name, name.removeprefix("arrow"))
