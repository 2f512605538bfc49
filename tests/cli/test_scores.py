import datetime
import io
import json
import shutil
import time
from pathlib import Path

import pytest

from game.cli import main
from game.play.record import Signed
from tests.storage.records import locked, plain
from tests.support import stored_at


@pytest.fixture
def path(tmp_path):
    with plain(path := tmp_path / "kiosk.sqlite3") as store:
        for initials, score in (("BAD", 900), ("ASS", 800), ("KIM", 700)):
            store.scores.sign(datetime.date.today(), Signed(initials, score), "rush")
        store.scores.sign(datetime.date(2020, 1, 1), Signed("OLD", 4000, helped=True), "classic")
    return path


@pytest.fixture
def scores(capsys, tmp_path):
    def scores(words="", status=0):
        assert main(["scores", "--data-dir", str(tmp_path), *words.split()]) == status
        out, err = capsys.readouterr()
        assert not status or len(err.splitlines()) == 1
        return err if status else out

    return scores


def on_board(scores, words="", board="rush"):
    lines = json.loads(scores(f"{words} --json"))["boards"][board]["all_time"]
    return [line["initials"] for line in lines]


def test_the_boards_are_printed(path, scores):
    assert "Rush: Today\n  1  BAD       900\n  2  KIM       700\n" in scores()
    assert "Today\n  No scores\n\nFull game: All time\n  1  OLD     4,000  with help" in scores()


def test_blocking_hides_lines_until_it_is_undone(path, scores):
    assert on_board(scores, "--block bad,xyz") == on_board(scores) == ["KIM"]
    assert on_board(scores, "--unblock BAD --unblock ASS") == ["BAD", "ASS", "KIM"]
    assert "XYZ" in json.loads(scores("--json"))["blocked"]
    assert on_board(scores, "--initials off") == ["---"] * 3
    assert on_board(scores, "--initials on") == ["BAD", "ASS", "KIM"]


def test_one_board_is_cleared_but_not_unasked(path, scores, monkeypatch):
    assert "add --yes" in scores("--clear rush", 2)
    monkeypatch.setattr("sys.stdin", answer := io.StringIO("n\n"))
    answer.isatty = lambda: True
    assert "Nothing was changed" in scores("--clear rush --block KIM")
    assert on_board(scores) == ["BAD", "KIM"]
    assert on_board(scores, "--clear rush --yes") == []
    assert on_board(scores, board="classic") == ["OLD"]
    assert on_board(scores, "--clear all --yes", "classic") == []


def test_a_running_kiosk_follows(path, scores):
    running = stored_at(path)
    assert running.scores.rank(None, 1, False, "rush") == 3
    scores("--block BAD --clear classic --yes")
    deadline = time.monotonic() + 10
    while "BAD" not in running.scores.blocked() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert (running.scores.rank(None, 1, False, "rush"), running.scores.best(None, "classic")) == (
        2,
        [],
    )
    running.close()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--block AB", "'AB' is not three letters"),
        ("--block ABC,ЖУК", "is not three letters"),
        ("--block ABC --unblock abc", "ABC is given to both"),
        ("--clear chess", "takes rush"),
        ("--clear rush --yes", "the kiosk's own --data-dir"),
    ],
)
def test_bad_input_is_named_and_makes_no_store(scores, tmp_path, words, cause):
    assert cause in scores(words, 2)
    assert not list(tmp_path.iterdir())


def test_a_change_that_cannot_be_saved_is_an_error(path, scores):
    with locked(path, "reading too"):
        assert "was not changed" in scores("--block KIM", 2)
    assert on_board(scores) == ["BAD", "KIM"]


def test_an_earlier_releases_rush_board_is_listed_apart(tmp_path, capsys):
    shutil.copy(
        Path(__file__).parents[1] / "cases" / "store-v2.sqlite3", tmp_path / "kiosk.sqlite3"
    )
    assert main(["scores", "--json", "--data-dir", str(tmp_path)]) == 0
    boards = json.loads(capsys.readouterr().out)["boards"]
    assert [line["score"] for line in boards["old_rush"]["all_time"]] == [70]
    assert boards["rush"]["all_time"] == []
