"""The four arrows are all that a stick has, so they must lead to every button of every screen."""

import pytest

from game.ui.toolkit.controls import focus_after
from game.ui.toolkit.input import ARROWS, Key
from tests.driver import LARGE, SMALL
from tests.ui.languages import screens

_TOURS = "tables", "pages", "modes", "races", "duels", "course", "kiosk"


def out_of_reach(buttons):
    """Each pair of buttons with no way from the first to the second."""
    names = {button.name for button in buttons}
    leads_to = {name: {focus_after(Key(way), name, buttons) for way in ARROWS} for name in names}
    for start in names:
        reached = {start}
        while more := set().union(*map(leads_to.get, reached)) - reached:
            reached |= more
        yield from ((start, name) for name in names - reached)


@pytest.mark.slow
@pytest.mark.parametrize("size", [SMALL, LARGE, (390, 844)])
@pytest.mark.parametrize("tour", _TOURS)
def test_arrows_lead_from_every_button_to_every_other(tour, size):
    stops = getattr(screens, tour)(size, "en")
    gaps = {name: sorted(out_of_reach(table.display.usable_buttons())) for name, table in stops}
    assert {name: pairs[:3] for name, pairs in gaps.items() if pairs} == {}
