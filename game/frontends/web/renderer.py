"""Scenes as frames of JSON for web/src/painter.js, which keeps each picture under a number."""

import json
from binascii import b2a_base64
from collections.abc import Callable, Iterable
from itertools import count
from operator import add
from weakref import WeakKeyDictionary, finalize

from game.ui.art import pictures
from game.ui.art.pictures import Picture
from game.ui.toolkit.scene import Changes, Scene, Sprite

_Kept = tuple[int, Callable[[], object]]
"""A picture's number on the page, and what frees it there."""


class Renderer:
    """Tells the page's painter what has changed from one scene to the next.

    Held cards ride above the table, where the browser moves and turns them with no drawing.
    """

    def __init__(self, paint: Callable[[str], object]) -> None:
        self._paint, self._changes, self._counter = paint, Changes(), count(1)
        self._numbers: WeakKeyDictionary[Picture, _Kept] = WeakKeyDictionary()
        self._to_make: list[list[object]] = []
        self._to_free: list[int] = []
        self._drawn: Scene | None = None
        self._riders: list[Sprite] | None = []

    def forget(self) -> None:
        """The browser may have thrown the pixels away, so every picture is made again."""
        self._changes.forget()
        for _, free in self._numbers.values():
            free()
        self._numbers.clear()
        self._drawn = self._riders = None

    def draw(self, scene: Scene) -> None:
        table = Scene(scene.background, scene.sprites[: scene.held_from], [], [])
        frame, self._drawn = {} if table == self._drawn else self._patch(table), table
        frame |= self._ride(scene.sprites[len(table.sprites) :])
        if frame:
            frame["make"], self._to_make = self._to_make, []
            frame["free"] = [self._to_free.pop() for _ in range(len(self._to_free))]
            self._paint(json.dumps(frame))

    def _ride(self, sprites: list[Sprite]) -> dict[str, object]:
        before, self._riders = self._riders, sprites
        return {} if sprites == before else {"riders": self._listed(sprites)}

    def _listed(self, sprites: Iterable[Sprite]) -> list[tuple[float, ...]]:
        return [
            (self._number(picture), x, y, picture.width, height, opacity, angle)
            for picture, x, y, height, _, opacity, angle in sprites
            if height > 0
        ]

    def _patch(self, scene: Scene) -> dict[str, object]:
        """One rectangle, around all that has changed."""
        changed, size = self._changes.to(scene), scene.background.size
        left, top, (right, bottom) = 0, 0, size
        if changed:
            edges = _around(changed)
            left, top = max(left, edges[0]), max(top, edges[1])
            right, bottom = min(right, edges[2]), min(bottom, edges[3])
        if changed == set() or left >= right or top >= bottom:
            return {}
        sprites = self._listed(
            s
            for s in scene.sprites
            if s.angle or (left - s.picture.width < s.x < right and top - s.height < s.y < bottom)
        )
        return {
            "background": self._number(scene.background),
            "size": size,
            "patch": (left, top, right - left, bottom - top),
            "sprites": sprites,
        }

    def _number(self, picture: Picture) -> int:
        kept = self._numbers.get(picture)
        if kept is None:
            operation, number = self._operation(picture), next(self._counter)
            kept = self._numbers[picture] = number, finalize(picture, self._to_free.append, number)
            self._to_make.append([number, *picture.size, *operation])
        return kept[0]

    def _placed(self, parts: pictures.Placed) -> list[tuple[int, int, int]]:
        return [(self._number(part), x, y) for part, (x, y) in parts]

    def _operation(self, picture: Picture) -> tuple[object, ...]:
        match picture:
            case pictures.Svg(shapes=shapes):
                return "svg", shapes
            case pictures.Pixels(levels=levels, colours=colours):
                return "pixels", _text(levels), colours
            case pictures.Mask(coverage=coverage):
                return "mask", _text(coverage)
            case pictures.Layered(base=base, parts=parts):
                return "layered", self._placed([(base, (0, 0)), *parts])
            case pictures.Inked(masks=masks, colour=colour):
                return "inked", self._placed(masks), colour
            case pictures.Scaled(source=source, smooth=smooth):
                return "scaled", self._number(source), smooth
            case pictures.Flipped(source=source, turned=turned):
                return "flipped", self._number(source), turned
            case pictures.Stretched(tile=tile):
                return (
                    "stretched",
                    self._number(tile),
                    *map(pictures.slices, tile.size, picture.size),
                )
            case pictures.Cloth(light=light, weave=weave):
                return "cloth", self._number(light), weave and self._number(weave)
        raise TypeError(f"cannot draw a {type(picture).__name__}")


def _around(sprites: Iterable[Sprite]) -> tuple[int, int, int, int]:
    """Their left, top, right and bottom."""
    lefts, tops, widths, heights = zip(*[sprite.bounds for sprite in sprites], strict=True)
    return min(lefts), min(tops), max(map(add, lefts, widths)), max(map(add, tops, heights))


def _text(data: bytes) -> str:
    return b2a_base64(data, newline=False).decode()
