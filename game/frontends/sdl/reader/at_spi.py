"""What AccessKit leaves out on Linux: two questions for AT-SPI's registry."""

import os
import time
from typing import Any, NamedTuple

import pygame
from jeepney import DBusAddress, DBusErrorResponse, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

_NAME, _PATH = "org.a11y.atspi.Registry", "/org/a11y/atspi/registry"
_LAUNCHER = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
_LISTENERS = DBusAddress(_PATH, _NAME, _NAME)
_KEYS = DBusAddress(f"{_PATH}/deviceeventcontroller", _NAME, "org.a11y.atspi.DeviceEventController")
_PATIENCE_SECONDS = 1.0

# Linux's code for each of SDL's scancodes, which follow USB's list. X's is that plus 8.
_FROM_A = """
    30 48 46 32 18 33 34 35 23 36 37 38 50 49 24 25 16 19 31 20 22 47 17 45 21 44
    2 3 4 5 6 7 8 9 10 11  28 1 14 15 57  12 13 26 27 43 43 39 40 41 51 52 53  58
    59 60 61 62 63 64 65 66 67 68 87 88  99 70 119 110 102 104 111 107 109 106 105 108 103
    69 98 55 74 78 96  79 80 81 75 76 77 71 72 73 82 83  86
"""
_FROM_LEFT_CONTROL = "29 42 56 125 97 54 100 126"
_CODES = {
    scancode: int(code) + 8
    for first, codes in ((pygame.KSCAN_A, _FROM_A), (pygame.KSCAN_LCTRL, _FROM_LEFT_CONTROL))
    for scancode, code in enumerate(codes.split(), first)
}
# X's symbols, less 0xFF00, for the keys that type nothing. The keypad's are with Num Lock off.
_SYMBOLS = {
    scancode: 0xFF00 + int(symbol, 16)
    for first, symbols in (
        (pygame.KSCAN_RETURN, "0D 1B 08 09"),
        (pygame.KSCAN_CAPSLOCK, "E5  BE BF C0 C1 C2 C3 C4 C5 C6 C7 C8 C9"),
        (pygame.KSCAN_PRINTSCREEN, "61 14 13 63 50 55 FF 57 56 53 51 54 52"),
        (pygame.KSCAN_NUMLOCKCLEAR, "7F AF AA AD AB 8D  9C 99 9B 96 9D 98 95 97 9A 9E 9F"),
        (pygame.KSCAN_LCTRL, "E3 E1 E9 EB E4 E2 EA EC"),
    )
    for scancode, symbol in enumerate(symbols.split(), first)
}
_KEYPAD_DIGITS = dict(enumerate("1234567890.", pygame.KSCAN_KP_1))
_MODIFIERS = {
    pygame.KMOD_SHIFT: 1,
    pygame.KMOD_CAPS: 2,
    pygame.KMOD_CTRL: 4,
    pygame.KMOD_ALT: 8,
    pygame.KMOD_NUM: 16,
    pygame.KMOD_GUI: 64,
    pygame.KMOD_MODE: 128,
}
_KEYPAD_SYMBOLS, _UNICODE_SYMBOLS = 0xFF80, 0x1000000


class AtSpiRegistry:
    """A connection to the service that knows which readers are running, made when needed."""

    def __init__(self, session_bus: str) -> None:
        self._session_bus = session_bus
        self._connection: Any = None
        self._heard = True

    def announcements_are_heard(self) -> bool:
        """False only if some reader follows names and none follows announcements, as Orca 43 does.

        Without an answer, the last one stands.
        """
        if (listeners := self._ask(new_method_call(_LISTENERS, "GetRegisteredEvents"))) is not None:
            events = {event.rstrip(":") for _, event in listeners}
            follows_names = "Object:PropertyChange:AccessibleName" in events
            self._heard = "Object:Announcement" in events or not follows_names
        return self._heard

    def takes(self, event: pygame.Event) -> bool:
        """Whether the key is one of a reader's own commands.

        An older Orca hears of keys only through this call, and needs them to interrupt its speech.
        """
        if (keystroke := keystroke_of(event)) is None:
            return False
        body = (tuple(keystroke),)
        return bool(self._ask(new_method_call(_KEYS, "NotifyListenersSync", "(uiiiisb)", body)))

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _ask(self, question: Any) -> Any:
        try:
            self._connection = self._connection or _connect(self._address())
            return _answer(self._connection, question)
        except (OSError, ValueError, RuntimeError, DBusErrorResponse):
            self.close()
            return None

    def _address(self) -> str:
        if address := os.environ.get("AT_SPI_BUS_ADDRESS"):
            return address
        with _connect(self._session_bus) as session:
            return str(_answer(session, new_method_call(_LAUNCHER, "GetAddress")))


def _connect(address: str) -> Any:
    return open_dbus_connection(address, auth_timeout=_PATIENCE_SECONDS)


def _answer(connection: Any, question: Any) -> Any:
    return unwrap_msg(connection.send_and_get_reply(question, timeout=_PATIENCE_SECONDS))[0]


class Keystroke(NamedTuple):
    """AT-SPI's DeviceEvent."""

    released: int
    symbol: int
    code: int
    modifiers: int
    milliseconds: int
    text: str
    is_text: bool


def keystroke_of(event: pygame.Event) -> Keystroke | None:
    """An SDL key event in X's terms, which is how AT-SPI carries them, on Wayland too."""
    scancode, mods, text = getattr(event, "scancode", 0), getattr(event, "mod", 0), ""
    if scancode not in _CODES:
        return None
    if scancode in _KEYPAD_DIGITS and mods & pygame.KMOD_NUM:
        symbol = _KEYPAD_SYMBOLS + ord(text := _KEYPAD_DIGITS[scancode])
    elif scancode in _SYMBOLS:
        symbol = _SYMBOLS[scancode]
    elif 0 < event.key < _UNICODE_SYMBOLS:
        text = chr(event.key)
        symbol = event.key + (_UNICODE_SYMBOLS if event.key > 0xFF else 0)
    else:
        return None
    modifiers = sum(theirs for ours, theirs in _MODIFIERS.items() if mods & ours)
    milliseconds = int(time.monotonic() * 1000) % 2**31
    released = int(event.type == pygame.KEYUP)
    return Keystroke(released, symbol, _CODES[scancode], modifiers, milliseconds, text, bool(text))
