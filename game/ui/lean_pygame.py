"""Imports pygame without the parts that the first frame does not need."""

import importlib
import io
import struct
import sys
from types import ModuleType
from typing import Any

# pygame imports these if it can, and does without if not. They can still be imported later.
_PUT_OFF = ("_debug", "_freetype", "font", "mixer", "mixer_music", "system", "typing")
_ONE_PIXEL_BMP = b"BM" + struct.pack("<I4xIIiiHH28x", 58, 54, 40, 1, 1, 1, 24)


def load() -> None:
    if "pygame" in sys.modules:
        return
    # Every new window asks this module for pygame's own icon, and no bitmap file ships.
    resources: Any = ModuleType("pygame.pkgdata")
    resources.getResource = lambda *_: io.BytesIO(_ONE_PIXEL_BMP)
    blocked: dict[str, Any] = dict.fromkeys(f"pygame.{name}" for name in _PUT_OFF)
    sys.modules.update(blocked | {resources.__name__: resources})
    try:
        importlib.import_module("pygame")
    finally:
        for name in blocked:
            del sys.modules[name]
