"""Which rectangles to repaint."""

from collections import defaultdict
from collections.abc import Iterable

from pygame import Rect

_BAND = 160  # Every layer of so few rows is painted while they are in the processor's cache.


def patches_over(rects: Iterable[Rect], whole: Rect) -> list[Rect]:
    """They cover all of these that is in the whole, and none overlaps another."""
    bands = defaultdict[int, list[Rect]](list)
    for rect in sorted(filter(None, map(whole.clip, rects)), key=lambda rect: rect.x):
        for top in range(rect.y - rect.y % _BAND, rect.bottom, _BAND):
            part, band = rect.clip(0, top, whole.right, _BAND), bands[top]
            if band and part.x <= band[-1].right:
                band[-1].union_ip(part)
            else:
                band.append(part)
    return [patch for band in bands.values() for patch in band]


def around(outer: Rect, inner: Rect) -> list[Rect]:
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
