"""Lists of deal numbers as text: each number less the one before, which compresses well."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise

from game.rules.deals import OWN, Deal


def pack(deals: Iterable[Deal]) -> str:
    numbers = (0, *(deal.number for deal in deals))
    return " ".join(str(later - earlier) for earlier, later in pairwise(numbers))


class DealList:
    """One list, or several end to end."""

    def __init__(self, *texts: str) -> None:
        self._numbers = [n for text in texts for n in accumulate(map(int, text.split()))]

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, index: int) -> Deal:
        return Deal(self._numbers[index])

    def __iter__(self) -> Iterator[Deal]:
        return map(Deal, self._numbers)

    def __contains__(self, deal: Deal) -> bool:
        return deal.scheme == OWN and deal.number in self._numbers
