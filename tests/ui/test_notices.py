from game.storage.store import SqliteStore
from game.ui.toolkit.context import Notices


def test_a_warning_outlasts_a_touch_and_is_shown_once():
    notices, shown = Notices(SqliteStore()), []
    notices.warn("first")
    notices.warn("second")
    for _ in range(100):
        notices.dismiss()
        if notices.advance(0.1):
            shown.append(notices.current)
    assert shown == ["first", "", "second", ""]
