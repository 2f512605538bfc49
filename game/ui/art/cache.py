"""Bounded memoisation, so that memory stays flat however long the game runs."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Generic, ParamSpec, TypeVar

from game.ui.art.pictures import Picture

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_clearers: list[Callable[[], None]] = []


def _weight(result: object) -> int:
    return 4 * result.width * result.height if isinstance(result, Picture) else 0


class _Cache(Generic[Result]):
    def __init__(self, maxsize: int, max_bytes: float, weigh: Callable[[Result], int]) -> None:
        self._weigh = weigh
        self.results: OrderedDict[Hashable, Result] = OrderedDict()
        self._maxsize = maxsize
        self._max_bytes = max_bytes
        self._bytes = 0

    def add(self, key: Hashable, result: Result) -> None:
        self.results[key] = result
        self._bytes += self._weigh(result)
        while len(self.results) > 1 and (
            len(self.results) > self._maxsize or self._bytes > self._max_bytes
        ):
            self._bytes -= self._weigh(self.results.popitem(last=False)[1])

    def clear(self) -> None:
        self.results.clear()
        self._bytes = 0


def cached(
    maxsize: int, megabytes: float = float("inf"), weigh: Callable[[Any], int] = _weight
) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """Keep the `maxsize` results last used, and fewer if their pixels exceed `megabytes`."""

    def decorate(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        cache: _Cache[Result] = _Cache(maxsize, megabytes * 2**20, weigh)
        results = cache.results
        _clearers.append(cache.clear)

        @wraps(function)
        def lookup(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
            key = (args, *kwargs.items())
            try:
                results.move_to_end(key)
            except KeyError:
                pass
            else:
                return results[key]
            result = function(*args, **kwargs)
            cache.add(key, result)
            return result

        return lookup

    return decorate


def clear_all() -> None:
    for clear in _clearers:
        clear()
