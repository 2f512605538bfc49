"""Playing the modes through the real screens."""

from game.app.shell import Opening
from game.ui.toolkit.commands import Action
from tests.driver import SMALL, Driver
from tests.support import best_move


def start(mode=None, size=SMALL, **more):
    return Driver(Opening(mode), size, **more)


def relaunched(table, size=SMALL):
    """As after a kill: nothing is closed."""
    return start(None, size, store=table.store)


def solve(table):
    """The task on the table, and wait for what comes next."""
    while not table.mode.outcome:
        table.settle()
        table.make(table.mode.task.good_move(table.position))
    while table.mode.outcome:
        table.execute(Action.GO_ON) if table.mode.passed else table.step(0.1)


def wrong_move(table):
    task, position = table.mode.task, table.position
    return next((m for m in task.rules.legal_moves(position) if task.refutation(position, m)), None)


def blunder(table):
    """Until the refutation stands on the screen."""
    table.settle()
    while not (move := wrong_move(table)):
        table.make(table.mode.task.good_move(table.position))
        table.settle()
    table.make(move)
    while not table.table.prompt.bar:
        table.step(0.1)


def win(table):
    table.settle()
    while not table.position.won:
        table.make(best_move(table.mode))
    table.wait(12, 0.25)
