"""Draws a scene, repainting only where it differs from the one before."""

from collections.abc import Iterable

from pygame import BLEND_PREMULTIPLIED, Rect, Surface

from game.frontends.sdl.rasteriser import posed, surface_of, upside_down
from game.ui.toolkit.scene import Changes, Scene, Sprite


class Renderer:
    def __init__(self) -> None:
        self._changes = Changes()
        self._posed: dict[Sprite, Surface] = {}

    def forget(self) -> None:
        """The screen no longer holds what was last drawn."""
        self._changes.forget()

    def draw(self, screen: Surface, scene: Scene) -> list[Rect]:
        """Returns the parts that were repainted."""
        background, sprites = scene.background, scene.sprites
        changed, whole = self._changes.to(scene), screen.get_rect()
        patches = [whole] if changed is None else _merged([r.clip(whole) for r in _rects(changed)])
        rects = _rects(sprites)
        if self._posed:
            self._posed = {s: self._posed[s] for s in sprites if s in self._posed}
        for patch in patches:
            screen.blit(surface_of(background), patch, patch)
            blits: list[tuple[Surface, Rect, Rect, int]] = []
            for index in patch.collidelistall(rects):
                sprite, rect = sprites[index], rects[index]
                part = rect.clip(patch)
                if sprite.angle == 180 and sprite.opacity == 1:
                    surface, blend = upside_down(sprite.picture), 0
                    rect = rect.move(0, sprite.height - sprite.picture.height)
                elif sprite.opacity < 1 or sprite.angle:
                    if sprite not in self._posed:
                        self._posed[sprite] = posed(sprite)
                    surface, blend = self._posed[sprite], BLEND_PREMULTIPLIED
                else:
                    surface, blend = surface_of(sprite.picture), 0
                blits.append((surface, part, part.move(-rect.x, -rect.y), blend))
            screen.blits(blits, doreturn=False)
        return patches


def _rects(sprites: Iterable[Sprite]) -> list[Rect]:
    return [
        Rect(s.bounds) if s.angle else Rect(s.x, s.y, s.picture.width, s.height) for s in sprites
    ]


def _merged(rects: list[Rect]) -> list[Rect]:
    """Rectangles are joined where painting them as one costs little more than painting both."""
    patches: list[Rect] = []
    for rect in sorted(filter(None, rects), key=lambda rect: -rect.w * rect.h):
        for index in rect.inflate(2, 2).collidelistall(patches):
            patch = patches[index]
            both = patch.union(rect)
            if both.w * both.h <= 1.2 * (patch.w * patch.h + rect.w * rect.h):
                patches[index] = both
                break
        else:
            patches.append(rect)
    return patches
