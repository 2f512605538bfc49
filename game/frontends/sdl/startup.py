"""Everything that is done only to reach the first frame sooner.

A launch is mostly imports. So pygame is imported without the parts that the first frame does not
need, the garbage collector waits, and so do sound, the solver's process and the window's icon. For
the same reason the modules on this path avoid `dataclasses`, `json` and `subprocess`.
"""

import gc
import importlib
import io
import os
import struct
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

# pygame imports these if it can, and does without if not. They can still be imported later.
_PUT_OFF = "_debug _freetype font mixer mixer_music sndarray surfarray sysfont system typing"
_ONE_PIXEL_BMP = b"BM" + struct.pack("<I4xIIiiHH28x", 58, 54, 40, 1, 1, 1, 24)

Chore = Callable[[], object]


def begin() -> None:
    """Call before anything imports pygame."""
    # X11 would spend 7 ms or more reading its table of accents, and the game takes no text.
    # Wayland's keyboard library prints an error for an empty table.
    if "WAYLAND_DISPLAY" not in os.environ:
        os.environ["XCOMPOSEFILE"] = os.devnull
    _import_lean_pygame()


def chores(*put_off: Chore) -> list[Chore]:
    """What was put off, to be done one a frame once the first is up."""
    return [*put_off, _resume_collecting]


def _resume_collecting() -> None:
    """What start-up made lives for ever, and walking it would cost a frame now and then."""
    gc.freeze()
    gc.enable()


def _import_lean_pygame() -> None:
    if "pygame" in sys.modules:
        return
    # Every new window asks this module for pygame's own icon, and no bitmap file ships.
    resources: Any = ModuleType("pygame.pkgdata")
    resources.getResource = lambda *_: io.BytesIO(_ONE_PIXEL_BMP)
    blocked: dict[str, Any] = dict.fromkeys(f"pygame.{name}" for name in _PUT_OFF.split())
    sys.modules.update(blocked | {resources.__name__: resources})
    try:
        importlib.import_module("pygame")
    finally:
        for name in blocked:
            del sys.modules[name]
