import pygame
import pytest

from game.frontends.sdl.renderer import Renderer
from tests.frontends.poses import CHECKS, SIDE


@pytest.mark.parametrize("check", CHECKS)
def test_sprites_fade_and_turn(check):
    def draw(*scenes):
        surface, renderer = pygame.Surface((SIDE, SIDE), depth=32), Renderer()
        for scene in scenes:
            renderer.draw(surface, scene)
        return surface

    check(draw)
