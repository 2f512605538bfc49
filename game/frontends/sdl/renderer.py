"""Draws a scene, repainting only where it differs from the one before."""

from collections.abc import Iterable

from pygame import Rect, Surface

from game.frontends.sdl.rasteriser import Blit, surface_of, turned, upside_down
from game.ui.art.pictures import Picture, Stretched
from game.ui.toolkit.scene import Changes, Scene, Sprite

_PATCH_COST = 12_000  # One more patch takes about as long as painting this many pixels.
_LEAST_HOLE = 150  # Around a narrower hole, four blits would cost more than one.

_Turn = tuple[Picture, int, float, float]


class Renderer:
    def __init__(self) -> None:
        self._changes = Changes()
        self._turned: dict[_Turn, Blit] = {}

    def forget(self) -> None:
        """The screen no longer holds what was last drawn."""
        self._changes.forget()

    def draw(self, screen: Surface, scene: Scene) -> list[Rect]:
        """Returns the parts that were repainted."""
        background, sprites = surface_of(scene.background), scene.sprites
        changed, whole = self._changes.to(scene), screen.get_rect()
        patches = [whole] if changed is None else patches_over(_rects(changed), whole)
        rects, earlier = _rects(sprites), self._turned
        turns = (_turn(sprite) for sprite in sprites if sprite.angle) if earlier else ()
        self._turned = {turn: earlier[turn] for turn in turns if turn in earlier}
        for patch in patches:
            screen.set_clip(patch)
            screen.blit(background, patch, patch)
            for index in patch.collidelistall(rects):
                self._blit(screen, sprites[index], rects[index])
        screen.set_clip(None)
        return patches

    def _blit(self, screen: Surface, sprite: Sprite, rect: Rect) -> None:
        picture, x, y, height, _, opacity, angle = sprite
        if angle not in (0, 180):
            if (turn := _turn(sprite)) not in self._turned:
                self._turned[turn] = turned(sprite)
            surface, blend = self._turned[turn]
            left, top = (rect.w - surface.width) // 2, (rect.h - surface.height) // 2
            screen.blit(surface, rect, (-left, -top, *rect.size), blend)
            return
        surface = upside_down(picture) if angle else surface_of(picture)
        if opacity < 1:
            surface.set_alpha(max(0, round(255 * opacity)))
        if angle:
            screen.blit(surface, rect, (0, picture.height - height, rect.w, height))
        elif rect.w > _LEAST_HOLE and type(picture) is Stretched and picture.hollow:
            for part in _rim(picture, height):
                screen.blit(surface, (x + part[0], y + part[1]), part)
        else:
            screen.blit(surface, rect, (0, 0, rect.w, height))
        if opacity < 1:
            surface.set_alpha(255)


def _turn(sprite: Sprite) -> _Turn:
    return sprite.picture, sprite.height, sprite.opacity, sprite.angle


def _rim(picture: Stretched, rows: int) -> list[tuple[int, int, int, int]]:
    """The parts of its top rows that are not clear."""
    (width, height), side = picture.size, picture.tile.width // 2
    foot = min(rows, max(side, height - side))
    parts = [
        (0, 0, width, min(side, rows)),
        (0, side, side, foot - side),
        (width - side, side, side, foot - side),
        (0, foot, width, rows - foot),
    ]
    return [part for part in parts if part[3] > 0]


def _rects(sprites: Iterable[Sprite]) -> list[Rect]:
    return [
        Rect(s.bounds) if s.angle else Rect(s.x, s.y, s.picture.width, s.height) for s in sprites
    ]


def patches_over(rects: Iterable[Rect], whole: Rect) -> list[Rect]:
    """Few rectangles that cover these, and paint little twice or for nothing."""
    patches: list[Rect] = []
    for rect in sorted(filter(None, map(whole.clip, rects)), key=lambda rect: rect.w * rect.h)[
        ::-1
    ]:
        for index in rect.inflate(2, 2).collidelistall(patches):
            patch = patches[index]
            rect = _trimmed(rect, patch)
            both = patch.union(rect)
            if not rect:
                break
            if both.w * both.h <= patch.w * patch.h + rect.w * rect.h + _PATCH_COST:
                patches[index] = both
                break
        else:
            patches.append(rect)
    return patches


def _trimmed(rect: Rect, patch: Rect) -> Rect:
    """What the patch leaves of it, where that is a rectangle."""
    x, y, width, height = rect
    part = rect.clip(patch)
    if part.w == width and (part.y == y or part.bottom == y + height):
        return Rect(x, part.bottom if part.y == y else y, width, height - part.h)
    if part.h == height and (part.x == x or part.right == x + width):
        return Rect(part.right if part.x == x else x, y, width - part.w, height)
    return rect
