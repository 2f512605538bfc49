"""The browser's store, without the browser."""

from game.frontends.web.store import BrowserStore
from tests.storage.records import WIN, dealt, enter, kinds, play


class Page:
    file, may_save, kept = b"", True, 0

    def keep(self, file, changes):
        if self.may_save:
            self.file, self.kept = file, changes
        return self.kept


def test_a_tab_that_takes_over_adds_its_own_changes_and_no_others(tmp_path):
    first, second = Page(), Page()
    two = BrowserStore(second, tmp_path / "two.sqlite3", b"")
    enter(two, [1])
    two.keep()
    second.may_save = False
    play(two, dealt(), WIN[:3])
    enter(two, [2])
    two.keep()

    one = BrowserStore(first, tmp_path / "one.sqlite3", second.file)
    one.archive.reset()
    play(one, dealt(), WIN[:5])
    one.keep()

    second.may_save = True
    two.take_over(first.file, second.kept)
    later = BrowserStore(Page(), tmp_path / "later.sqlite3", second.file)
    for store in (two, later):
        assert sorted(kept.moves for kept in store.games.listed()) == [3, 5]
        assert ([result.key for result in store.record.recent("russian")], kinds(store)) == (
            ["key2"],
            [],
        )
    assert two.arrivals == 1
    for store in (one, two, later):
        store.close()
