"""Draws a scene, repainting only where it differs from the one before."""

import math
from collections import defaultdict
from collections.abc import Iterable

from pygame import Rect, Surface

from game.frontends.sdl.rasteriser import surface_of, turned, upside_down
from game.ui.art.pictures import Stretched
from game.ui.toolkit.scene import Changes, Scene, Sprite

# In pixels across. Painting a narrower thing whole costs less than going round its middle.
_LEAST_HOLE, _LEAST_PANEL = 200, 600
_BAND = 160  # Every layer of so few rows is painted while they are in the processor's cache.

_Blit = tuple[Surface, tuple[int, int], Rect, int]


class Renderer:
    """Paints scenes on one surface, and remembers the last so as to repaint only changes."""

    def __init__(self) -> None:
        self._changes = Changes()
        self._blits: dict[Sprite, list[_Blit]] = {}

    def forget(self) -> None:
        """The screen no longer holds what was last drawn."""
        self._changes.forget()

    def draw(self, screen: Surface, scene: Scene) -> list[Rect]:
        """Returns the parts that were repainted."""
        background, sprites = surface_of(scene.background), scene.sprites
        changed, whole = self._changes.to(scene), screen.get_rect()
        if changed is None:
            self._blits, patches = {}, [whole]
        else:
            patches = patches_over(_rects(changed), whole)
            for sprite in changed:
                self._blits.pop(sprite, None)
        rects = _rects(sprites)
        lowest, panel = _panel(sprites, rects)
        for patch in patches:
            hidden = patch.clip(panel)
            for part in _around(patch, hidden):
                screen.blit(background, part, part)
                self._paint(screen, part, sprites, rects)
            if hidden:
                self._paint(screen, hidden, sprites[lowest:], rects[lowest:])
        return patches

    def _paint(self, screen: Surface, part: Rect, sprites: list[Sprite], rects: list[Rect]) -> None:
        screen.set_clip(part)
        for index in part.collidelistall(rects):
            sprite, rect = sprites[index], rects[index]
            if rect.w <= _LEAST_HOLE and sprite.opacity == 1 and not sprite.angle:
                screen.blit(surface_of(sprite.picture), rect, (0, 0, rect.w, rect.h))
                continue
            if (blits := self._blits.get(sprite)) is None:
                blits = self._blits[sprite] = _blits(sprite, rect)
            if sprite.opacity < 1 and sprite.angle in (0, 180) and blits:
                blits[0][0].set_alpha(max(0, round(255 * sprite.opacity)))
                screen.blits(blits, doreturn=False)
                blits[0][0].set_alpha(255)
            else:
                screen.blits(blits, doreturn=False)
        screen.set_clip(None)


def _blits(sprite: Sprite, rect: Rect) -> list[_Blit]:
    picture, _, _, height, _, opacity, angle = sprite
    area, blend = Rect(0, 0, rect.w, rect.h), 0
    if angle == 0:
        surface = surface_of(picture)
    elif angle == 180:
        surface, area.y = upside_down(picture), picture.height - height
    else:
        surface, blend = turned(picture, height, opacity, angle)
        area.topleft = (surface.width - rect.w) // 2, (surface.height - rect.h) // 2
    parts = [area]
    if rect.w > _LEAST_HOLE and isinstance(picture, Stretched) and picture.middle == "clear":
        parts = _around(area, area.clip(_middle(picture, surface, angle)))
    x, y = rect.x - area.x, rect.y - area.y
    return [(surface, (x + part.x, y + part.y), part, blend) for part in parts]


def _middle(picture: Stretched, surface: Surface, angle: float) -> Rect:
    """A part of the surface that lies within the picture's rim, however that leans."""
    across, down = picture.tile.width // 2, picture.tile.height // 2
    if lean := abs(math.sin(math.radians(angle % 180))):
        across += math.ceil(surface.height * lean) + 4
        down += math.ceil(surface.width * lean) + 4 if down else 0
    width, height = surface.width - 2 * across, surface.height - 2 * down
    return Rect(across, down, max(0, width), max(0, height))


def _panel(sprites: list[Sprite], rects: list[Rect]) -> tuple[int, Rect]:
    """The topmost large sprite that hides what is below it, and the part of it that does."""
    for index in reversed([n for n, rect in enumerate(rects) if rect.w > _LEAST_PANEL < rect.h]):
        picture, _, _, _, _, opacity, angle = sprites[index]
        if isinstance(picture, Stretched) and (picture.middle, opacity, angle) == ("solid", 1, 0):
            return index, rects[index].inflate(-picture.tile.width, -picture.tile.width)
    return 0, Rect()


def _rects(sprites: Iterable[Sprite]) -> list[Rect]:
    return [
        Rect(s.bounds) if s.angle else Rect(s.x, s.y, s.picture.width, s.height) for s in sprites
    ]


def patches_over(rects: Iterable[Rect], whole: Rect) -> list[Rect]:
    """Rectangles that cover every part of `rects` within the whole, and do not overlap."""
    bands = defaultdict[int, list[Rect]](list)
    for rect in sorted(filter(None, map(whole.clip, rects)), key=lambda rect: rect.x):
        for top in range(rect.y - rect.y % _BAND, rect.bottom, _BAND):
            part, band = rect.clip(0, top, whole.right, _BAND), bands[top]
            if band and part.x <= band[-1].right:
                band[-1].union_ip(part)
            else:
                band.append(part)
    return [patch for band in bands.values() for patch in band]


def _around(outer: Rect, inner: Rect) -> list[Rect]:
    """What is left of a rectangle without another that lies in it."""
    if not inner:
        return [outer]
    parts = (
        (outer.x, outer.y, outer.w, inner.y - outer.y),
        (outer.x, inner.y, inner.x - outer.x, inner.h),
        (inner.right, inner.y, outer.right - inner.right, inner.h),
        (outer.x, inner.bottom, outer.w, outer.bottom - inner.bottom),
    )
    return [Rect(part) for part in parts if part[2] and part[3]]
