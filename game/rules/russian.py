"""The rules of Russian Solitaire."""

from game.rules.cards import Card
from game.rules.one_pack import OnePack


class Russian(OnePack):
    """Russian Solitaire, in which a card goes on the next higher of its own suit."""

    name = "russian"

    def suits_match(self, suit: str, other: str) -> bool:
        return suit == other

    def never_parts(self, card: Card, under: Card) -> bool:
        return self.packs_on(card, under)


RUSSIAN = Russian()
