"""Where things are on the screen of a position, for scripts."""

from typing import Any

from game.play.settings import Settings
from game.rules.base import Rules
from game.rules.position import Position
from game.solver.circles import only_circles
from game.solver.results import CIRCLING_POSITIONS, Limit
from game.ui.geometry import Viewport
from game.ui.table.adviser import dead_end_buttons
from game.ui.table.fan import Showing, place
from game.ui.table.layout import frame_for


def boxes(
    rules: Rules, position: Position, viewport: Viewport, settings: Settings
) -> dict[str, Any]:
    frame = frame_for(rules, viewport, settings)
    limit = Limit(positions=CIRCLING_POSITIONS)
    bar = not rules.pack_move(position) and only_circles(rules, position, limit)
    spots = place(rules, position, frame, Showing(bar))
    bar_buttons = {name: frame.bar_button(name) for name in dead_end_buttons(settings) if bar}
    pack = {"pack": frame.pack} if rules.has_pack else {}
    return {
        "cards": [[spots[card].visible for card in cards] for cards in position.columns],
        "foundations": frame.foundations,
        "buttons": frame.buttons | pack | bar_buttons,
    }
