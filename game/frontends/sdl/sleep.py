"""The loop sleeps until SDL has an event. Whatever else happens must send one, and this does."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame


def wake() -> None:
    """Safe from any thread, and after the window has closed."""
    with suppress(pygame.error):
        pygame.event.post(pygame.Event(pygame.USEREVENT))


def wake_after_each(wait: Callable[[], object]) -> None:
    """Call `wait` again and again on a thread of its own, and wake the loop as it returns."""

    def watch() -> None:
        while True:
            wait()
            wake()

    threading.Thread(target=watch, daemon=True).start()


def wake_on_signals() -> None:
    """SDL sleeps on through a signal, and Python cannot handle one until SDL has returned."""
    if sys.platform != "win32":
        heard, told = os.pipe()
        os.set_blocking(told, False)
        signal.set_wakeup_fd(told)
        wake_after_each(partial(os.read, heard, 1))
