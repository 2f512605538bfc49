"""SDL's pads and joysticks, which may come and go at any time."""

import math
import sys
import time
from contextlib import suppress
from ctypes import CDLL, c_void_p

import pygame

from game.app.pads import DOWN, LEFT, RIGHT, UP, Pads
from game.frontends.sdl.native import SDL
from game.ui.toolkit.input import Input

_GAME_CONTROLLERS = 0x2000
_STANDARD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: 0,
    pygame.CONTROLLER_BUTTON_B: 1,
    pygame.CONTROLLER_BUTTON_X: 2,
    pygame.CONTROLLER_BUTTON_Y: 3,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: 4,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: 5,
    pygame.CONTROLLER_BUTTON_BACK: 8,
    pygame.CONTROLLER_BUTTON_START: 9,
    pygame.CONTROLLER_BUTTON_DPAD_UP: UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: RIGHT,
}
_FULL_LEAN = 32767
# The seconds between looks: at a pad that is in use, at one that lies still, and for a new one.
_IN_USE, _LYING_STILL, _NONE = 1 / 120, 1 / 20, 2.0
_SECONDS_IN_USE = 60


class Joysticks:
    """The joysticks plugged in. SDL calls one a controller if it knows where its buttons are.

    Left to itself, SDL would look at them every millisecond and never sleep. So the window turns
    that off, and the loop calls `look` as often as `due` says.
    """

    def __init__(self) -> None:
        self._pads = Pads()
        self._joysticks: dict[int, pygame.joystick.JoystickType] = {}
        self._controllers: dict[int, c_void_p] = {}
        self._last_used, self._in_use = -math.inf, False
        self._allows_screensaver = pygame.display.get_allow_screensaver()
        if sys.platform == "win32":
            # SDL unloads this on closing, which can crash a thread that Wine runs in it.
            with suppress(OSError):
                CDLL("xinput1_4")
        pygame.joystick.init()
        SDL.SDL_InitSubSystem(_GAME_CONTROLLERS)

    @property
    def due(self) -> float:
        if not self._joysticks:
            return _NONE
        return _IN_USE if self._in_use else _LYING_STILL

    def look(self) -> None:
        """Whatever has changed goes into SDL's queue of events."""
        SDL.SDL_JoystickUpdate()
        if (in_use := time.monotonic() - self._last_used < _SECONDS_IN_USE) != self._in_use:
            self._in_use = in_use
            # A desktop does not count a pad as activity, and would blank the screen in mid-game.
            pygame.display.set_allow_screensaver(self._allows_screensaver and not in_use)

    def inputs_of(self, event: pygame.Event) -> list[Input]:
        if event.type == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
        if (device := getattr(event, "instance_id", -1)) not in self._joysticks:
            return []
        if event.type == pygame.JOYDEVICEREMOVED:
            self._close(device)
            return self._pads.disconnect(device)
        # A controller's every press comes as a joystick's too.
        read = self._from_controller if device in self._controllers else self._from_joystick
        if inputs := read(device, event):
            self._last_used = time.monotonic()
        return inputs

    def close(self) -> None:
        for device in list(self._joysticks):
            self._close(device)
        SDL.SDL_QuitSubSystem(_GAME_CONTROLLERS)
        pygame.joystick.quit()

    def _open(self, index: int) -> None:
        try:
            joystick = pygame.joystick.Joystick(index)
        except pygame.error:  # It has gone again.
            return
        device = joystick.get_instance_id()
        # A laptop's tilt sensor is a joystick with no buttons.
        if joystick.get_numbuttons() and device not in self._joysticks:
            self._joysticks[device] = joystick
            if SDL.SDL_IsGameController(index) and (opened := SDL.SDL_GameControllerOpen(index)):
                self._controllers[device] = c_void_p(opened)
            self._pads.connect(device, is_standard=device in self._controllers)

    def _close(self, device: int) -> None:
        if controller := self._controllers.pop(device, None):
            SDL.SDL_GameControllerClose(controller)
        self._joysticks.pop(device).quit()

    def _from_controller(self, device: int, event: pygame.Event) -> list[Input]:
        match event.type:
            case pygame.CONTROLLERAXISMOTION:
                return self._pads.lean(device, event.axis, event.value / _FULL_LEAN)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if (
                event.button in _STANDARD_BUTTONS
            ):
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                return self._pads.press(device, _STANDARD_BUTTONS[event.button], down)
        return []

    def _from_joystick(self, device: int, event: pygame.Event) -> list[Input]:
        match event.type:
            case pygame.JOYAXISMOTION:
                return self._pads.lean(device, event.axis, event.value)
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                return self._pads.press(device, event.button, event.type == pygame.JOYBUTTONDOWN)
            case pygame.JOYHATMOTION:
                return self._pads.turn_hat(device, event.value[0], -event.value[1])
        return []
