"""A screen reader beside a Driver: what it would be given, and what it may ask."""

from game.ui.toolkit.input import Activate, Focus, Key, KeyChange


def flattened(items):
    return [each for item in items for each in (item, *flattened(item.children))]


class Listener:
    def __init__(self, table):
        self.table, self._heard = table, table.app.announcements()
        step = table.step

        def listening_step(*seconds):
            step(*seconds)
            self._heard += table.app.announcements()

        table.step = listening_step

    @property
    def items(self):
        return flattened(self.table.app.outline().items)

    @property
    def focused(self):
        return next((i for i in self.items if i.key == self.table.app.outline().focus), None)

    def rows(self):
        return [(item.role, item.label, item.description) for item in self.items]

    def find(self, name):
        return next(item for item in self.items if name in (item.label, item.key))

    def heard(self):
        """Since this was last asked."""
        heard, self._heard = self._heard, []
        return heard

    def _give(self, *inputs):
        self.table._inputs += inputs
        self.table.step()

    def click(self, name):
        self._give(Activate(self.find(name).key))

    def focus(self, name):
        self._give(Focus(self.find(name).key))

    def press(self, *names, **held):
        """What is said of the last."""
        for name in names:
            self.heard()
            self._give(KeyChange(Key(name, **held), True), KeyChange(Key(name, **held), False))
        return " ".join(self._heard)
