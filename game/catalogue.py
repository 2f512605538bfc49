"""The one place where a rule set is registered, with its engine and its layout."""

import datetime
from collections.abc import Callable
from functools import cache
from itertools import count
from typing import NamedTuple

from game.layout.base import Layout
from game.layout.frame import Frame
from game.layout.geometry import Viewport
from game.layout.one_pack import OnePackLayout
from game.layout.two_pack import TwoPackLayout
from game.rules.base import Rules
from game.rules.deals import Deal
from game.rules.one_pack import OnePack
from game.rules.russian import RUSSIAN
from game.rules.two_pack import TWO_PACK, TWO_PACK_STRICT
from game.rules.yukon import YUKON
from game.solver.deals.reserve import listed_daily
from game.solver.engine import BlindEngine, Engine
from game.solver.results import Limit

# Engines are made on first use: the window's own process never searches, and starts sooner without.


def _russian_engine(rules: Rules) -> Engine:
    from game.solver.engines.russian import RussianEngine

    return RussianEngine(rules)


def _yukon_engine(rules: Rules) -> Engine:
    from game.solver.engines.yukon import YukonEngine

    return YukonEngine(rules)


def _two_pack_engine(rules: Rules) -> Engine:
    from game.solver.engines.two_pack import TwoPackEngine

    return TwoPackEngine(rules)


class _Entry(NamedTuple):
    """What a rule set needs besides its rules."""

    engine: Callable[[Rules], Engine]
    layout: type[Layout]


_ENTRIES: dict[Rules, _Entry] = {
    RUSSIAN: _Entry(_russian_engine, OnePackLayout),
    YUKON: _Entry(_yukon_engine, OnePackLayout),
    TWO_PACK: _Entry(_two_pack_engine, TwoPackLayout),
    TWO_PACK_STRICT: _Entry(_two_pack_engine, TwoPackLayout),
}
GAMES: dict[str, Rules] = {rules.name: rules for rules in _ENTRIES}
DEFAULT = DAILY = RUSSIAN


@cache
def engine_for(rules: Rules) -> Engine:
    return _ENTRIES[rules].engine(rules)


def offers_advice(rules: Rules) -> bool:
    """Whether there is blind advice. With two packs, the solver knows the pack."""
    return isinstance(rules, OnePack)


def blind_engine_for(rules: Rules) -> BlindEngine:
    engine = engine_for(rules)
    assert isinstance(engine, BlindEngine)
    return engine


def frame_for(
    rules: Rules,
    viewport: Viewport,
    left_handed: bool = False,
    large_index: bool = False,
    kind: type[Layout] | None = None,
) -> Frame:
    layout = (kind or _ENTRIES[rules].layout)(rules.column_count, viewport, large_index)
    return layout.left_handed() if left_handed else layout.right_handed()


def _first_number_for(day: datetime.date) -> int:
    return (day.year * 10_000 + day.month * 100 + day.day) * 100


def daily_deal(day: datetime.date | None = None) -> Deal:
    """Today's daily, unless another day is given.

    Before the lists begin, it is the first winnable deal from a number made of the date.
    """
    if listed := listed_daily(day := day or datetime.date.today()):
        return listed
    deals, solve = map(Deal, count(_first_number_for(day))), engine_for(DAILY).solve
    return next(deal for deal in deals if solve(DAILY.start(deal), Limit()).verdict == "winnable")


def is_daily(deal: Deal, day: datetime.date) -> bool:
    """Whether this is that day's daily. Nothing is searched for a deal that could not be."""
    near = 0 <= deal.number - _first_number_for(day) < 1000
    return bool(near or listed_daily(day)) and deal == daily_deal(day)
