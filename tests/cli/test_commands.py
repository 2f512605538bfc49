import csv
import doctest
import json
import re
import shutil
import subprocess
import sys
from contextlib import closing

import pygame
import pytest

from game import __version__, api
from game.cli import main
from game.notation.parser import read_game
from game.play import record
from game.play.game import Game, ModeKey
from game.play.history import History
from tests.support import (
    MAIN,
    OWN_CASES,
    ROOT,
    game_text,
    run,
    stored_at,
    winnable_deals,
    winning_line,
)


@pytest.fixture
def say(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def say(*words, status=0):
        assert main([str(word) for word in words]) == status
        out, err = capsys.readouterr()
        return err if status else out

    return say


@pytest.mark.parametrize("deals", ["c2-c4", "C2-4", "composed:2-composed:4"])
def test_a_range_may_be_of_composed_deals(say, deals):
    for command in ("solve", "advise"):
        lines = say(command, "--deals", deals, "--json").splitlines()
        assert [json.loads(line)["deal"] for line in lines] == [f"composed:{n}" for n in (2, 3, 4)]
    assert say("solve", "--deals", deals, "--count") == "3\n"
    study = json.loads(say("study", "--deals", deals, "--jobs", 1, "--json"))
    assert study["russian"]["winnable"] == 3


def test_show_as_json(say):
    shown = json.loads(
        say("show", "--deal", "#17", "--moves", "ah-f", "--json", "--size", "348x261")
    )
    assert (shown["game"], shown["deal"], shown["home"]) == ("russian", 17, 1)
    assert (shown["moves"], shown["status"]) == (["AH-F"], "playing")
    assert "2H-F" in shown["legal"]
    assert list(map(len, shown["boxes"]["cards"])) == list(map(len, shown["columns"]))
    assert {"undo", "redo", "hint", "new", "menu"} <= set(shown["boxes"]["buttons"])


def test_what_show_prints_reads_back(say):
    text = say("show", "--game", "two-pack", "--deal", "5", "--moves", "deal deal")
    assert run("show", "-", input=text).stdout == text


def test_png_has_the_size_asked_for(say, tmp_path):
    say("show", "--deal", "17", "--size", "400x700", "--png", "table.png")
    assert pygame.image.load(tmp_path / "table.png").get_size() == (400, 700)


def test_only_png_imports_pygame():
    program = "import sys, game.cli; game.cli.main(sys.argv[1:]); sys.exit('pygame' in sys.modules)"
    for words in (
        "show --deal 1 --json --size 894x670",
        "solve --deal 1",
        "study --deals 1-1",
        "stats",
    ):
        assert (
            run(*words.split(), program=(sys.executable, "-c", program), cwd=ROOT).returncode == 0
        )


def test_solve_keeps_input_order_across_processes(tmp_path):
    (tmp_path / "a.txt").write_text(game_text("yukon", 17))
    output = run("solve", "a.txt", "--deals", "10-20", "--jobs", 2, "--json", cwd=tmp_path).stdout
    answers = [json.loads(line) for line in output.splitlines()]
    assert [answer["deal"] for answer in answers] == [17, *range(10, 21)]
    for answer in answers:
        won = read_game(game_text(answer["game"], answer["deal"], answer["moves"])).position.won
        assert won == (answer["verdict"] == "winnable") == (answer["deal"] == 17)
        assert ("reason" in answer) != won


@pytest.mark.slow
def test_study(say):
    study = json.loads(say("study", "--deals", "1-100", "--jobs", 1, "--json"))
    russian, yukon = study["russian"], study["yukon"]
    assert (russian["unknown"], russian["baseline_wins"]) == (0, 0)
    assert russian["winnable"] == sum(number <= 100 for number in winnable_deals())
    assert russian["movable_cards"] + russian["orphans"] == pytest.approx(31)
    assert yukon["movable_cards"] > russian["movable_cards"]
    assert "95% interval" in say("study", "--deals", "1-3", "--jobs", 1)


def test_stats_and_the_saved_game(say, tmp_path):
    shutil.copy(OWN_CASES / "store-v1.sqlite3", tmp_path / "player.sqlite3")
    as_json = json.loads(say("stats", "--json", "--data-dir", tmp_path))["russian"]
    as_csv = next(csv.DictReader(say("--data-dir", tmp_path, "stats", "--csv").splitlines()))
    assert (as_json["played"], as_json["won"], as_csv["played"], as_csv["won"]) == (2, 1, "2", "1")
    assert re.search(r"Played +2 ", say("stats", "--data-dir", tmp_path))
    saved = read_game(say("show", "--saved", "--data-dir", tmp_path))
    assert (saved.rules.name, len(saved.moves)) == ("yukon", 4)


def test_text_json_and_csv_tell_of_the_same_games(say, tmp_path):
    with closing(stored_at(tmp_path / "player.sqlite3")) as store:
        for deal, outcome, daily in (
            ("7", "won", "2026-12-01"),
            ("8", "lost", "2026-12-02"),
            (None, "assisted", None),
        ):
            mode, part = ("daily", daily) if daily else ("classic", "")
            row = record.Finished(
                outcome, "russian", deal, outcome, "2026-12-02", 1, 1, 1, 1, mode, part
            )
            store.record.enter(row, Game(History.of(read_game("17")), ModeKey(mode, part)))
    text, as_json, as_csv = (
        say("stats", "--data-dir", tmp_path, *form) for form in ([], ["--json"], ["--csv"])
    )
    russian, yukon, *_ = csv.DictReader(as_csv.splitlines())
    assert russian["recent"] == "typed (assisted), 8 (lost), 7 (won)"
    assert (russian["dailies_played"], russian["dailies_won"]) == ("2", "1")
    assert (yukon["dailies_played"], yukon["recent"]) == ("0", "")
    assert f"won: 1 of 2\nLatest in russian: {russian['recent']}" in text
    described = json.loads(as_json)["russian"]
    assert [game["deal"] for game in described["recent"]] == [None, "8", "7"]
    assert described["dailies"] == {"2026-12-01": True, "2026-12-02": False}


def test_reading_makes_no_store(say, tmp_path):
    say("stats", "--data-dir", "none")
    assert "no stored game" in say("show", "--saved", "--data-dir", "none", status=2)
    assert not (tmp_path / "none").exists()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("show --deal 0", "out of range"),
        ("show --deal 17 --moves KS-1", "KS does not go on TD"),
        ("show --game spider", "'spider' is not a game"),
        ("show --deal 1 --size 100x100", "348x261"),
        ("show --deal 1 --png no/such/folder.png", "cannot write"),
        ("show missing.txt", "cannot read missing.txt"),
        ("show . --deal 1", "FILE and --deal"),
        ("solve", "nothing to solve"),
        ("solve --deals 9-1", "upwards"),
        ("solve --deals 1-c9", "not a range"),
        ("solve --deals c1-c999999", "newer release"),
        ("solve --deal 1 --seconds nan", "--seconds"),
        ("study --jobs 0", "--jobs"),
        ("stats --json --csv", "together"),
        ("--idle 5", "needs --kiosk"),
        ("--kiosk --games russian,x", "'x' is not a game"),
        ("--wat", "--wat"),
    ],
)
def test_bad_input_gets_one_line(say, words, cause):
    (line,) = say(*words.split(), status=2).splitlines()
    assert cause in line


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so():
    done = run(env={"SDL_VIDEODRIVER": "", "DISPLAY": "", "WAYLAND_DISPLAY": "none"})
    assert (done.returncode, done.stdout) == (2, "")
    (line,) = done.stderr.splitlines()
    assert "no display" in line


def test_a_closed_pipe_is_no_error():
    command = [sys.executable, MAIN, "solve", "--deals", "1-100000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_version():
    first, core = run("--version", env={"RUSSIAN_SOLITAIRE_PLAIN": "1"}).stdout.splitlines()
    assert first == f"russian-solitaire {__version__}"
    assert core.startswith("core: plain Python")


def test_the_public_interface():
    public = {"Advice", "InputError", "MoveOdds", "Refutation", "Result", "advise", "solve"}
    assert set(api.__all__) == public
    assert api.solve(17).moves == tuple(map(str, winning_line("russian", 17)))
    assert api.solve("deal: 17", game="yukon", moves="AH-F", seconds=5).verdict == "winnable"
    with pytest.raises(api.InputError):
        api.solve("deal: seventeen")


def test_the_manuals_python_examples():
    outcome = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False)
    assert outcome.attempted and not outcome.failed


@pytest.mark.parametrize(
    ("mode", "button"), [("rush", "full_game"), ("journey", "level_1"), ("daily", "home")]
)
def test_show_draws_a_modes_first_screen(say, mode, button):
    shown = json.loads(say("show", "--mode", mode, "--size", "348x261", "--json", "--png", "a.png"))
    assert button in shown["boxes"]["buttons"]
    assert "cannot be used together" in say("show", "--mode", mode, "--deal", 1, status=2)


@pytest.mark.parametrize(("size", "apart"), [("894x670", 1), ("390x844", 1), ("348x261", 0)])
def test_show_gives_both_tables_of_a_duel(say, size, apart):
    red, blue = json.loads(say("show", "--mode", "duel", "--size", size, "--json"))["tables"]
    assert red["columns"] != blue["columns"]
    assert sorted(map(len, red["columns"])) == sorted(map(len, blue["columns"]))
    for table in (red, blue):
        assert list(map(len, table["boxes"]["cards"])) == list(map(len, table["columns"]))
    assert (red["boxes"]["foundations"] != blue["boxes"]["foundations"]) == apart
