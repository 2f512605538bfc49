"""Draws a list of sprites, repainting only where it differs from the list before."""

from typing import NamedTuple

from pygame import Rect, Surface


class Sprite(NamedTuple):
    """The top `height` rows of a picture. `layer` is there so that a change of order shows."""

    picture: Surface
    x: int
    y: int
    height: int
    layer: int = 0


class Renderer:
    def __init__(self) -> None:
        self._sprites: set[Sprite] = set()
        self._background: Surface | None = None

    def forget(self) -> None:
        """The screen no longer holds what was last drawn."""
        self._background = None

    def draw(self, screen: Surface, background: Surface, sprites: list[Sprite]) -> list[Rect]:
        """Returns the parts that were repainted."""
        present, whole = set(sprites), screen.get_rect()
        if background is self._background:
            patches = _merged([_rect(sprite).clip(whole) for sprite in present ^ self._sprites])
        else:
            patches = [whole]
        self._sprites, self._background = present, background
        rects = [_rect(sprite) for sprite in sprites]
        for patch in patches:
            screen.blit(background, patch, patch)
            blits = []
            for index in patch.collidelistall(rects):
                rect = rects[index]
                part = rect.clip(patch)
                blits.append((sprites[index].picture, part, part.move(-rect.x, -rect.y)))
            screen.blits(blits, doreturn=False)
        return patches


def _rect(sprite: Sprite) -> Rect:
    return Rect(sprite.x, sprite.y, sprite.picture.get_width(), sprite.height)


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
