"""The rules of Yukon."""

from game.rules.one_pack import OnePack


class Yukon(OnePack):
    """Yukon, in which a card goes on the next higher of the other colour."""

    name = "yukon"

    def suits_match(self, suit: str, other: str) -> bool:
        return (suit in "HD") != (other in "HD")


YUKON = Yukon()
