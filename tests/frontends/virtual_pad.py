"""Pads and joysticks that SDL takes for real ones, so that its own events reach the game."""

from ctypes import c_void_p

import pygame

from game.frontends.sdl.native import SDL

SDL.SDL_JoystickOpen.restype = c_void_p

_GAME_CONTROLLER, _ARCADE_STICK = 1, 3
_LEANS = {"left": (0, -32767), "right": (0, 32767), "up": (1, -32767), "down": (1, 32767)}
_HATS = {"up": 1, "right": 2, "down": 4, "left": 8}
_BUTTONS = {
    "a": pygame.CONTROLLER_BUTTON_A,
    "b": pygame.CONTROLLER_BUTTON_B,
    "y": pygame.CONTROLLER_BUTTON_Y,
    "lb": pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    "rb": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    "up": pygame.CONTROLLER_BUTTON_DPAD_UP,
    "down": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    "left": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    "right": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
}
KINDS = {
    "pad": (_GAME_CONTROLLER, 6, 15, 0),
    "stick": (_ARCADE_STICK, 2, 2, 0),
    "hat": (_ARCADE_STICK, 0, 2, 1),
}
"""Each one's type, and how many axes, buttons and hats it has."""


class VirtualPad:
    def __init__(self, rig, kind="pad"):
        self._rig, self._kind = rig, kind
        if not rig.loop.joysticks:
            rig.loop.open_joysticks()
        self._handle = c_void_p(SDL.SDL_JoystickOpen(SDL.SDL_JoystickAttachVirtual(*KINDS[kind])))
        rig.step()

    def lean(self, axis, value):
        SDL.SDL_JoystickSetVirtualAxis(self._handle, axis, value)
        self._rig.step()

    def hold(self, name, down=True):
        if self._kind == "stick" and name in _LEANS:
            axis, value = _LEANS[name]
            return self.lean(axis, value * down)
        if self._kind == "hat" and name in _HATS:
            SDL.SDL_JoystickSetVirtualHat(self._handle, 0, _HATS[name] * down)
        else:
            SDL.SDL_JoystickSetVirtualButton(self._handle, _BUTTONS[name], down)
        return self._rig.step()

    def push(self, *names):
        for name in names:
            self.hold(name)
            self.hold(name, False)

    def unplug(self):
        devices = [SDL.SDL_JoystickGetDeviceInstanceID(n) for n in range(SDL.SDL_NumJoysticks())]
        SDL.SDL_JoystickDetachVirtual(devices.index(SDL.SDL_JoystickInstanceID(self._handle)))
        SDL.SDL_JoystickClose(self._handle)
        self._rig.step()

    def make(self, move, table=None):
        """With the stick and the first button. It returns how many presses that took."""
        table = table or self._rig.table
        cursor, position, presses = table.cursor, table.history.position, 1
        while not (cursor.visible and cursor.card(position) == move.card):
            self.push("right")
            presses += 1
            assert presses < 30, f"the cursor never came to {move}"
        self.push("a")
        while cursor.drops:
            self.push("a" if cursor.drops[0] == move else "right")
            presses += 1
            assert presses < 40, f"the cursor never aimed at {move}"
        return presses
