"""A scene drawn without a window."""

import io

import pygame

from game.frontends.sdl.rasteriser import surface_of
from game.frontends.sdl.renderer import Renderer
from game.ui.art.pictures import Picture
from game.ui.toolkit.scene import Scene


def surface_of_scene(scene: Scene) -> pygame.Surface:
    surface = pygame.Surface(scene.background.size, depth=32)
    Renderer().draw(surface, scene)
    return surface


def png_of(scene: Scene) -> bytes:
    return _png(surface_of_scene(scene))


def png_of_picture(picture: Picture) -> bytes:
    return _png(surface_of(picture))


def _png(surface: pygame.Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(surface, file, "picture.png")
    return file.getvalue()
