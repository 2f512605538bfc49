import csv
import io
import json

import pytest

from game.cli import main
from tests.storage.records import enter, locked, plain, wins_in


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with plain(path := tmp_path / "old" / "player.sqlite3") as store:
        enter(store, range(3))
        enter(store, [3], "lost")
        enter(store, [4], "unwinnable")
    return path


@pytest.fixture
def say(capsys):
    def say(words, status=0):
        assert main(words.split()) == status
        out, err = capsys.readouterr()
        assert not status or len(err.splitlines()) == 1
        return err if status else out

    return say


def test_a_record_moves_to_another_folder(store, say, tmp_path):
    for _ in range(2):
        say("export record.json --data-dir old")
    assert (tmp_path / "record.json").read_text() == say("export --data-dir old")
    added = [json.loads(say("import record.json --json --data-dir new")) for _ in range(2)]
    assert added == [{"added": 5}, {"added": 0}]
    assert say("stats --json --data-dir new") == say("stats --json --data-dir old")


def test_an_export_never_replaces_one_that_holds_more(store, say, tmp_path):
    say("export record.json --data-dir old")
    before = (tmp_path / "record.json").read_text()
    assert "this record lacks" in say("export record.json --data-dir new", 2)
    (tmp_path / "cut.json").write_text(before[:-9])
    assert "cut short" in say("export cut.json --data-dir old", 2)
    assert (tmp_path / "record.json").read_text() == before
    with plain(store) as later:
        enter(later, [5])
    say("export record.json --data-dir old")
    assert "key5" in (tmp_path / "record.json").read_text()


def test_a_command_finds_a_deleted_store_in_its_backup(store, capsys):
    store.unlink()
    assert main(["stats", "--json", "--data-dir", "old"]) == 0
    out, err = capsys.readouterr()
    assert (json.loads(out)["russian"]["won"], "from its backup" in err) == (3, True)


@pytest.mark.parametrize("deal", ["=5", "+5", "-5", "@5", "=1+4"])
def test_no_formula_reaches_the_csv(store, say, tmp_path, capsys, deal):
    text = say("export --data-dir old").replace('"deal": "5"', f'"deal": "{deal}"')
    (tmp_path / "record.json").write_text(text)
    main(["import", "record.json", "--data-dir", "new"])
    capsys.readouterr()
    cells = [
        cell for row in csv.reader(say("stats --csv --data-dir new").splitlines()) for cell in row
    ]
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]


def test_the_win_rate_leaves_out_unwinnable_deals(store, say):
    stats = json.loads(say("stats --json --data-dir old"))
    assert (stats["russian"]["win_rate"], stats["yukon"]["win_rate"]) == (0.75, None)
    assert "75%" in say("stats --data-dir old")
    assert say("stats --csv --data-dir old").splitlines()[1].endswith(",0.75")


def test_bad_files_change_nothing(store, say, tmp_path):
    assert "not an exported record" in say("export old/player.sqlite3 --data-dir old", 2)
    assert "cannot write" in say("export nowhere/record --data-dir old", 2)
    assert "cannot read" in say("import old --data-dir new", 2)
    assert "not a record" in say("import old/player.sqlite3 --data-dir new", 2)
    assert (wins_in(store), (tmp_path / "new").exists()) == (3, False)


@pytest.mark.parametrize(("answer", "wins"), [("\n", 3), ("", 3), ("Yes\n", 0)])
def test_reset_asks_first(store, say, monkeypatch, answer, wins):
    monkeypatch.setattr("sys.stdin", terminal := io.StringIO(answer))
    assert "add --yes" in say("reset --data-dir old", 2)
    terminal.isatty = lambda: True
    say("reset --data-dir old")
    assert wins_in(store) == wins


def test_a_reset_that_cannot_be_saved_says_so(store, say):
    with locked(store, "writing"):
        assert "was not changed" in say("reset --yes --data-dir old", 2)
    assert "75%" in say("stats --data-dir old")
