from unittest import mock

import pygame
import pytest

from game.frontends.sdl.events import input_of
from game.layout.geometry import Viewport
from game.ui.toolkit.input import Key


@pytest.mark.parametrize(
    ("typed", "scancode", "name"),
    [(";", "Q", "q"), ("/", "Q", "q"), ("й", "Q", "q"), ("a", "Q", "a"), ("&", "1", "1")],
)
def test_a_key_with_no_latin_letter_goes_by_its_place(rig, typed, scancode, name):
    table, place = rig("17"), getattr(pygame, f"KSCAN_{scancode}")
    event = pygame.Event(pygame.KEYDOWN, key=ord(typed), scancode=place, mod=pygame.KMOD_LCTRL)
    assert input_of(event, table.window.viewport).key == Key(name, command=True)


def test_text_input_is_stopped_so_that_no_input_method_takes_the_keys(rig):
    with mock.patch("pygame.key.stop_text_input") as stop:
        rig("17")
    stop.assert_called_once()


def test_mouse_positions_are_scaled_on_a_dense_screen():
    event = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(10, 20), button=1, touch=False)
    assert input_of(event, Viewport(1788, 1340, 2.0)).at == (20, 40)
