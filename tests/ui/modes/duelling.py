"""Playing either side of a duel through the real screens."""

from game.app.shell import Opening
from game.modes.duel.duel_round import Phase
from tests.driver import LARGE, Driver


def opened(size=LARGE, driver=Driver, **more):
    return driver(Opening("duel"), size, **{"reduced_motion": True, **more})


def until(table, phase):
    for _ in range(2000):
        if table.mode.phase is phase:
            return table
        table.step(0.25)
    raise AssertionError(f"the duel stays at {table.mode.phase}")


def racing(table):
    table.push("start")
    return until(table, Phase.RACING)


def path(table, side, wrong=False):
    """Where a finger comes down and lifts, in the window, for the right move or a wrong one."""
    view = table.view.seats[side]
    game, cards, box = view.mode.game, view.table.animator, view.table.box
    move = view.mode.task.good_move(game.position)
    if wrong:
        move = next(m for m in game.rules.legal_moves(game.position) if m.card != move.card)
    ends = cards.placement[move.card].visible.centre, cards.landing(move.target).centre
    if view.table.turned:
        return [(box.right - x, box.bottom - y) for x, y in ends]
    return [(box.x + x, box.y + y) for x, y in ends]


def solve(table, side):
    seat = table.mode.seats[side]
    for _ in range(seat.task.moves_left(seat.game.position)):
        while table.view.seats[side].table.animator.busy:
            table.step(0.1)
        table.drag(*path(table, side))
    assert seat.outcome == "solved"
    while seat.outcome and table.mode.phase is not Phase.WAITING:
        table.step(0.1)


def points(table):
    return table.mode.points
