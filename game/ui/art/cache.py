"""Bounded memoisation, so that memory stays flat however long the game runs."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Generic, ParamSpec, TypeVar

from pygame import Surface

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_forgetters: list[Callable[[], None]] = []


def _weight(result: object) -> int:
    return result.get_pitch() * result.get_height() if isinstance(result, Surface) else 0


class _Shelf(Generic[Result]):
    def __init__(self, maxsize: int, max_bytes: float) -> None:
        self.results: OrderedDict[Hashable, Result] = OrderedDict()
        self._maxsize = maxsize
        self._max_bytes = max_bytes
        self._bytes = 0

    def add(self, key: Hashable, result: Result) -> None:
        self.results[key] = result
        self._bytes += _weight(result)
        while len(self.results) > 1 and (
            len(self.results) > self._maxsize or self._bytes > self._max_bytes
        ):
            self._bytes -= _weight(self.results.popitem(last=False)[1])

    def clear(self) -> None:
        self.results.clear()
        self._bytes = 0


def remembered(
    maxsize: int, megabytes: float = float("inf")
) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """Keep the `maxsize` results last used, and fewer if their pixels exceed `megabytes`."""

    def decorate(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        shelf: _Shelf[Result] = _Shelf(maxsize, megabytes * 2**20)
        results = shelf.results
        _forgetters.append(shelf.clear)

        @wraps(function)
        def recall(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
            key = (args, *kwargs.items())
            try:
                results.move_to_end(key)
            except KeyError:
                pass
            else:
                return results[key]
            result = function(*args, **kwargs)
            shelf.add(key, result)
            return result

        return recall

    return decorate


def forget_all() -> None:
    for forget in _forgetters:
        forget()
