"""The window's size, from one launch to the next."""

from game.layout.geometry import LARGE_STAGE, SMALL_STAGE, Size


def fitted(size: Size | None, screen: Size) -> Size:
    """A size remembered from a larger screen is cut down to this one."""
    if size is None:
        return LARGE_STAGE
    width, height = map(max, map(min, size, screen), SMALL_STAGE)
    return width, height
