"""Bounded memoisation, so that memory stays flat however long the game runs."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar, cast

import cachetools

from game.ui.art.pictures import Picture

Function = TypeVar("Function", bound=Callable[..., Any])

_clearings: list[Callable[[], None]] = []


def _bytes(result: object) -> int:
    return 4 * result.width * result.height if isinstance(result, Picture) else 0


def cached(
    maxsize: int, megabytes: float = math.inf, weigh: Callable[[Any], int] = _bytes
) -> Callable[[Function], Function]:
    """Keep the `maxsize` results last used, and fewer if their pixels exceed `megabytes`."""

    def places(result: object) -> int:
        """A heavy result takes several of the places, and the heaviest takes them all."""
        return min(maxsize, max(1, int(maxsize * weigh(result) / (megabytes * 2**20))))

    def decorate(function: Function) -> Function:
        # The standard cache is many times quicker, but cannot weigh what it holds.
        if megabytes == math.inf:
            memoised: Any = lru_cache(maxsize)(function)
        else:
            memoised = cachetools.cached(cachetools.LRUCache(maxsize, places), _key)(function)
        _clearings.append(memoised.cache_clear)
        return cast(Function, memoised)

    return decorate


def _key(*arguments: Hashable, **named: Hashable) -> Hashable:
    """A plain tuple, which is hashed several times faster than the library's own key."""
    return arguments, *named.items()


def clear_all() -> None:
    for clear in _clearings:
        clear()
