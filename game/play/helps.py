"""Help belongs to the cards, whatever the attempt, the rule set or the deal's name."""

from typing import Literal

from game.play.game import Game

Help = Literal["hint", "peek", "review", "show", "live", "moves", "undo"]
"""The kinds of help. "undo" is a trap played with the dolls turned off, after one was lost."""

TYPED = "typed"
"""Whoever types a deal's cards has seen them. That is help with the deal, but not with the copy."""

EARLIER = "earlier"
"""Help of a kind that was not stored."""

_CARDS_IN_A_MARK = 6


def marks(game: Game) -> list[str]:
    """What its deal is known by: its name, and the cards at the bottom of each long pile.

    So a typed copy shares a mark with its deal, even with its columns in another order or after
    some moves. Two shuffles share one about once in 400 million pairs.
    """
    start, deal = game.history.start, game.history.deal
    piles = [pile for pile in (*start.columns, start.pack) if len(pile) >= _CARDS_IN_A_MARK]
    bottoms = ["".join(map(str, pile[:_CARDS_IN_A_MARK])) for pile in piles]
    return [f"{game.rules.name} {deal}", *bottoms] if deal else bottoms
