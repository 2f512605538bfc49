"""Scenes as frames of JSON for web/src/painter.js, which keeps each picture under a number."""

import json
from binascii import b2a_base64
from collections.abc import Callable
from itertools import count
from weakref import WeakKeyDictionary, finalize

from game.ui.art import pictures
from game.ui.art.pictures import Picture
from game.ui.toolkit.scene import Changes, Scene


class Renderer:
    def __init__(self, paint: Callable[[str], object]) -> None:
        self._paint, self._changes, self._counter = paint, Changes(), count(1)
        self._numbers: WeakKeyDictionary[Picture, int] = WeakKeyDictionary()
        self._to_make: list[list[object]] = []
        self._to_free: list[int] = []

    def forget(self) -> None:
        """The browser has thrown the pixels away."""
        self._changes.forget()
        self._numbers.clear()

    def draw(self, scene: Scene) -> None:
        """Repaints one rectangle, around all that has changed."""
        changed, size = self._changes.to(scene), scene.background.size
        left, top, (right, bottom) = 0, 0, size
        if changed is not None:
            boxes = [sprite.bounds for sprite in changed]
            left = max(left, min((x for x, _, _, _ in boxes), default=right))
            top = max(top, min((y for _, y, _, _ in boxes), default=bottom))
            right = min(right, max((x + width for x, _, width, _ in boxes), default=0))
            bottom = min(bottom, max((y + height for _, y, _, height in boxes), default=0))
        if left >= right or top >= bottom:
            return
        sprites = [
            (self._number(picture), x, y, picture.width, height, opacity, angle)
            for picture, x, y, height, _, opacity, angle in scene.sprites
            if height > 0
            and (angle or (left - picture.width < x < right and top - height < y < bottom))
        ]
        frame = {
            "background": self._number(scene.background),
            "size": size,
            "patch": (left, top, right - left, bottom - top),
            "sprites": sprites,
            "make": self._to_make,
            "free": [self._to_free.pop() for _ in range(len(self._to_free))],
        }
        self._to_make = []
        self._paint(json.dumps(frame))

    def _number(self, picture: Picture) -> int:
        number = self._numbers.get(picture)
        if number is None:
            operation = self._operation(picture)
            number = self._numbers[picture] = next(self._counter)
            self._to_make.append([number, *picture.size, *operation])
            finalize(picture, self._to_free.append, number)
        return number

    def _placed(self, parts: pictures.Placed) -> list[tuple[int, int, int]]:
        return [(self._number(part), x, y) for part, (x, y) in parts]

    def _operation(self, picture: Picture) -> tuple[object, ...]:
        match picture:
            case pictures.Svg(shapes=shapes, contrast=contrast):
                return "svg", shapes, picture.oversample, contrast and _text(contrast)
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


def _text(data: bytes) -> str:
    return b2a_base64(data, newline=False).decode()
