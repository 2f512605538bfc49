import json
import re
from contextlib import closing

import pytest

from game import api
from game.cli import main
from game.notation.deals import read_deal
from game.notation.parser import read_game
from game.notation.transcript import board_lines
from game.play.game import Game, ModeKey
from game.play.history import History
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.solver.core import IS_COMPILED
from game.solver.deals.reserve import checked
from game.storage.database import Database
from game.storage.store import SqliteStore
from tests.support import game_text, run, winnable_deals

BOARD = "\n".join(board_lines(RUSSIAN.start(Deal(109))))
UNKNOWN_BOARD = re.sub(r"\[(.*?)\]", lambda cards: re.sub(r"\w\w", "??", cards[1]), BOARD)


@pytest.fixture
def say(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "unknown.txt").write_text(UNKNOWN_BOARD)

    def say(words, *more, status=0):
        assert main([*words.split(), *map(str, more)]) == status
        out, err = capsys.readouterr()
        return err if status else out

    return say


@pytest.mark.parametrize("jobs", [1, 2])
def test_count(say, jobs):
    won = sum(number <= 2500 for number in winnable_deals())
    assert say("solve --deals 1-2500 --count --jobs", jobs) == f"{won}\n"
    counts = json.loads(say("solve --deal 17 --deals 1-2500 --count --json --jobs", jobs))
    assert counts == {"winnable": won + 1, "unwinnable": 2500 - won, "unknown": 0}


def test_count_plays_the_moves_first(say):
    assert say("solve --deals 9687548 --count") == "1\n"
    assert say("solve --deals 9687548 --count --moves", "3S-4 8H-6 7C-5") == "0\n"


def test_advice_is_the_same_when_the_face_down_cards_are_unknown(say):
    typed, dealt = map(
        json.loads, say("advise unknown.txt --deal 109 --seed 4 --json").splitlines()
    )
    assert typed == dealt | {"deal": None}
    assert dealt["layouts"] > 0
    assert {m["move"] for m in dealt["moves"]} == set(
        json.loads(say("show --deal 109 --json"))["legal"]
    )
    advice = api.advise(UNKNOWN_BOARD, seed=4)
    assert [(m.move, m.safe) for m in advice.moves] == [
        (m["move"], m["safe"]) for m in dealt["moves"]
    ]
    assert advice.hint in say("advise --deal 109 --seed 4")


def test_play_prints_every_move_in_the_order_asked():
    output = run("advise", "--deals", "16-17", "--play", "--jobs", 2, "--json").stdout
    answers = list(map(json.loads, output.splitlines()))
    assert [answer["deal"] for answer in answers] == [16, 17]
    for answer in answers:
        end = read_game(game_text("russian", answer["deal"], answer["moves"])).position
        assert RUSSIAN.status(end) == ("won" if answer["won"] else "stuck")


def test_review(say, tmp_path):
    review = json.loads(say("review --deal 9687548 --json --moves", "3S-4 8H-6 7C-5 7S-4"))
    assert [(m["move"], m["mark"]) for m in review["moves"]][2:] == [
        ("7C-5", "mistake"),
        ("7S-4", "lost"),
    ]
    assert review["summary"].startswith("Move 3 was a worse guess")
    with closing(SqliteStore(Database(tmp_path / "player.sqlite3"))) as store:
        played = read_game(game_text("russian", 9687548, [m["move"] for m in review["moves"]]))
        store.games.save(Game(History.of(played), ModeKey("classic")))
    assert json.loads(say("review --saved --json --data-dir", tmp_path)) == review


def test_a_trap_has_its_refutation_in_advice_and_in_the_review(say):
    played = []
    while not (traps := [m for m in api.advise(17016, moves=played).moves if m.refutation]):
        played.append(api.advise(17016, moves=played).moves[0].move)
    trap, moves = traps[0], " ".join(played)
    told = {key: list(value) for key, value in trap.refutation._asdict().items()}
    advice = json.loads(say("advise --deal 17016 --json --moves", moves))
    assert advice["proved"] and told in [move.get("refutation") for move in advice["moves"]]
    review = json.loads(say("review --deal 17016 --json --moves", f"{moves} {trap.move}"))
    assert review["moves"][-1]["refutation"] == told and "could see why" in review["summary"]
    assert [each["card"] for each in review["traps"] if not each["avoided"]] == [trap.move[:2]]
    end = read_game(game_text("russian", 17016, [*played, trap.move, *told["moves"]])).position
    assert told["lock"] or RUSSIAN.status(end) == "stuck"


def test_prove(say):
    assert say("prove --count 1 --seed 3").endswith(
        "4 of 4 deals are proved, at the grade that New gives them\n"
    )
    assert json.loads(say("prove --deal 17 --json")) == {"deal": 17, "proved": False}
    expert = json.loads(say("prove --json --deal", say("deal --grade expert").strip()))
    assert expert["grade"] == "expert" and expert["decisions"] >= 9


def test_prove_takes_a_typed_board(say, tmp_path):
    name = say("deal --grade medium").strip()
    (tmp_path / "board.txt").write_text("\n".join(board_lines(RUSSIAN.start(read_deal(name)))))
    typed, named = (json.loads(say("prove --json", *w)) for w in (["board.txt"], ["--deal", name]))
    assert named["deal"] == name and typed == named | {"deal": None}


@pytest.mark.skipif(not IS_COMPILED, reason="takes a minute without the compiled core")
def test_compose_prints_the_same_proved_games_for_a_seed_however_many_processes(say, tmp_path):
    made = json.loads(say("compose --grade easy --seed 5 --count 2 --json"))
    games = run(
        *["compose", "--grade", "easy", "--seed", "5", "--count", "2", "--jobs", "2"]
    ).stdout
    assert made[0]["columns"] != made[1]["columns"]
    for described, text in zip(made, games.strip().split("\n\n"), strict=True):
        (tmp_path / "made.txt").write_text(text)
        assert json.loads(say("show made.txt --json"))["columns"] == described["columns"]
        proof = json.loads(say("prove made.txt --json"))
        assert proof["grade"] == described["grade"] == "easy"
        assert proof["decisions"] == described["decisions"] >= 2


def test_prove_fails_if_a_deal_in_reserve_is_not_proved(monkeypatch, capsys):
    monkeypatch.setattr("game.cli.deals.nth_deal", lambda *_: Deal(17))
    assert main(["prove", "--count", "1"]) == 1
    assert "0 of 4" in capsys.readouterr().out


def test_deal(say):
    numbers = json.loads(say("deal --grade hard --count 60 --seed 1 --json"))
    assert len(set(numbers)) == 60
    assert {checked("russian", read_deal(name)).grade for name in numbers} == {"hard"}
    assert say("deal --grade hard --count 60 --seed 1").split() == list(map(str, numbers))
    assert json.loads(say("deal --grade hard --count 60 --seed 2 --json")) != numbers
    assert len(set(say("deal --game yukon --count 120").split())) == 120
    assert say("deal --date 2026-12-25").startswith("20261225")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("advise", "nothing to advise on"),
        ("advise --deal 1 --game two-pack", "not offered"),
        ("advise --deals 1-2 --game two-pack-strict", "not offered"),
        ("advise unknown.txt --play", "needs them all"),
        ("advise --deal 1 --seed x", "--seed"),
        ("review", "nothing to review"),
        ("review --deal 1 --game two-pack", "not offered"),
        ("review --saved --data-dir none", "no stored game"),
        ("review unknown.txt", "needs the cards"),
        ("deal --grade brutal", "--grade"),
        ("deal --grade expert --game yukon", "yukon has no expert deals"),
        ("prove --game yukon", "only russian"),
        ("prove --deal 1 --seed 0", "together"),
        ("prove --deal x", "x"),
        ("prove unknown.txt", "needs the cards"),
        ("prove unknown.txt --grade easy", "together"),
        ("compose", "--grade"),
        ("deal --count 0", "--count"),
        ("deal --count 99999", "the reserve holds"),
        ("deal --date 2027-02-30", "not a date"),
        ("deal --date 2027-02-03 --grade easy", "together"),
        ("deal --date 2027-02-03 --game yukon", "has none"),
    ],
)
def test_bad_input_gets_one_line(say, words, cause):
    (line,) = say(words, status=2).splitlines()
    assert cause in line


@pytest.mark.parametrize(
    "arguments", [{"seed": "1"}, {"seed": None}, {"game": "two-pack"}, {"moves": 3}, {"game": 3}]
)
def test_the_public_advise_refuses_odd_arguments(arguments):
    with pytest.raises(api.InputError):
        api.advise(17, **arguments)
