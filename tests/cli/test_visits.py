import datetime
import json

import pytest

from game.cli import main
from game.play.ports import PastVisit
from tests.storage.records import plain

FIRST, SECOND = datetime.date(2027, 1, 9), datetime.date(2027, 1, 10)


@pytest.fixture
def visits(capsys, tmp_path):
    def visits(*words, status=0):
        assert main(["visits", "--data-dir", str(tmp_path), *words]) == status
        return "".join(capsys.readouterr())

    return visits


def test_visits_are_summed_for_each_day(visits, tmp_path):
    with plain(tmp_path / "kiosk.sqlite3") as store:
        for visit in (
            (SECOND, 75, 0, 1, "duel_result"),
            (FIRST, 0, 0, 0, "guide"),
            (FIRST, 0, 0, 0, "guide"),
            (FIRST, 130, 1, 0, "rush_result"),
            (FIRST, 900, 2, 3, "classic"),
        ):
            store.visits.add(PastVisit(*visit))
    first, second = json.loads(visits("--json"))["visits"]
    left = {"guide": 2, "rush_result": 1, "classic": 1}
    figures = {"visits": 4, "median_seconds": 65, "rounds": 3, "duels": 3, "left": left}
    assert (first, second["day"]) == ({"day": "2027-01-09", **figures}, "2027-01-10")
    assert visits("--csv").splitlines()[::2] == [
        "day,visits,median_seconds,rounds,duels,left_classic,left_duel_result,left_guide,"
        "left_rush_result",
        "2027-01-10,1,75,0,1,0,1,0,0",
    ]
    assert "2027-01-09       4    1:05       3      3  guide 2, rush_result 1" in visits()


def test_with_no_kiosk_it_says_where_it_looked_and_makes_no_file(visits, tmp_path):
    assert json.loads(visits("--json")) == {"visits": []}
    assert str(tmp_path / "kiosk.sqlite3") in visits()
    assert "cannot be used together" in visits("--json", "--csv", status=2)
    assert list(tmp_path.iterdir()) == []
