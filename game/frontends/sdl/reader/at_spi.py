"""What AccessKit leaves out on Linux: two questions for AT-SPI's registry."""

import os
from typing import Any

import pygame
from jeepney import DBusAddress, DBusErrorResponse, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from game.frontends.sdl.reader.keystrokes import keystroke_of

_NAME, _PATH = "org.a11y.atspi.Registry", "/org/a11y/atspi/registry"
_LAUNCHER = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
_LISTENERS = DBusAddress(_PATH, _NAME, _NAME)
_KEYS = DBusAddress(f"{_PATH}/deviceeventcontroller", _NAME, "org.a11y.atspi.DeviceEventController")
_PATIENCE_SECONDS = 1.0


class AtSpiRegistry:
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
