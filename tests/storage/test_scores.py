import datetime

from game.play.record import Signed
from game.storage.store import SqliteStore
from tests.storage.records import TODAY

YESTERDAY = TODAY - datetime.timedelta(days=1)


def test_boards_rank_by_day_and_for_all_time_with_help_last():
    scores = SqliteStore().scores
    old, first, tied, helped = lines = [
        *(Signed("OLD", 900), Signed("ONE", 500), Signed("TWO", 500), Signed("HLP", 999, True))
    ]
    for line in lines:
        scores.sign(YESTERDAY if line is old else TODAY, line, "classic")
    scores.sign(TODAY, Signed("RSH", 7), "rush")
    assert scores.best(TODAY, "classic") == [first, tied, helped]
    assert scores.best(None, "classic", places=2) == [old, first]
    assert [scores.rank(TODAY, score, False, "classic") for score in (501, 500, 0)] == [1, 3, 3]
    assert [scores.rank(None, score, True, "classic") for score in (1000, 999)] == [4, 5]
    scores.clear("classic")
    assert (scores.best(None, "classic"), scores.best(None, "rush")) == ([], [Signed("RSH", 7)])


def test_a_line_filed_at_once_takes_its_initials_later_and_keeps_its_place():
    store = SqliteStore()
    scores = store.scores
    scores.sign(YESTERDAY, Signed("---", 500), "rush", "round")
    unsigned = store.archive.text().encode()
    scores.sign(YESTERDAY, Signed("TWO", 500), "rush")
    for initials in ("ZZZ", "ONE", "---"):
        scores.sign(TODAY, Signed(initials, 500), "rush", "round")
    store.archive.merge(unsigned)
    assert scores.best(YESTERDAY, "rush") == [Signed("ONE", 500), Signed("TWO", 500)]
    assert scores.rank(None, 500, False, "rush", "round") == 2
