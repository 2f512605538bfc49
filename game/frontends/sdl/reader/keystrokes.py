"""SDL's key events in X's terms, which is how AT-SPI carries them, on Wayland too."""

import time
from typing import NamedTuple

import pygame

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
