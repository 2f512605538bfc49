"""Each file was written by the release whose format it is."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from game.play.game import ModeKey
from game.play.ports import Level
from game.rules.errors import BadInputError
from game.storage.companions import backup_of
from game.storage.store import SqliteStore
from game.text.errors import describe
from tests.storage.records import CLASSIC, dealt, facts, give_up, kinds, latest, plain, play
from tests.support import OWN_CASES

EXPORT = (OWN_CASES / "export-v1.json").read_bytes()
SECOND_EXPORT = (OWN_CASES / "export-v2.json").read_bytes()


@pytest.fixture
def every_mode(path):
    shutil.copy(OWN_CASES / "store-v2-every-mode.sqlite3", path)
    return path


def change(path, *statements):
    with closing(sqlite3.connect(path)) as db, db:
        for statement in statements:
            db.execute(statement)


def test_the_first_format_opens_whole(first_release):
    for _ in range(2):
        with plain(first_release) as store:
            assert [(kept.game, kept.deal, kept.state) for kept in store.games.listed()] == [
                ("yukon", "17", "playing"),
                ("two-pack", "3", "playing"),
                ("russian", None, "dealt"),
                ("russian", "47", "given_up"),
            ]
            game, settings = latest(store), store.settings.load()
            assert (game.history.cursor, len(game.history.turns), game.seconds) == (4, 7, 42.5)
            assert (settings.table, settings.four_colour) == ("midnight", True)
            assert (store.record.of("russian")[:6], kinds(store)) == ((2, 1, 0, 0, 0, 1), [])


def test_the_first_format_gains_boards_help_and_honest_streaks(first_release):
    result = "INSERT INTO finished VALUES (NULL, '{}', 'russian', {}, '{}', '2026-12-25', "
    change(
        first_release,
        "INSERT INTO signed_scores VALUES ('2026-12-25', 'ABC', 70)",
        "UPDATE saved SET assisted = 1 WHERE slot = 'yukon'",
        result.format("a", "'90'", "assisted") + "1, 1, 1, 52, NULL, 0)",
        result.format("b", "NULL", "won") + "1, 1, 1, 52, NULL, 1)",
    )
    with plain(first_release) as store:
        record = store.record.of("russian")
        assert (record.won, record.won_with_help, record.streak) == (2, 1, 0)
        assert store.record.replay("a") is None
        assert store.scores.best(None, "classic") == [("ABC", 70, False)]
        assert store.helps.against(dealt("90")) == latest(store).helps == {"earlier"}


def test_the_second_format_keeps_moves_help_and_scores(path):
    shutil.copy(OWN_CASES / "store-v2.sqlite3", path)
    with plain(path) as store:
        history, (lost, won) = latest(store).history, store.record.recent("russian")
        assert (str(history.deal), history.cursor, len(history.turns)) == ("90", 4, 6)
        assert store.record.replay(won.key).position.won
        assert store.record.replay(lost.key).history.tally.moves == 3
        assert latest(store, "given_up").helps == {"hint"}
        assert (store.scores.best(None, "old_rush"), kinds(store)) == ([("ABC", 70, True)], [])


@pytest.mark.parametrize("way", ["store", "backup", "export"])
def test_every_mode_comes_through(every_mode, way):
    if way != "store":
        every_mode.rename(backup_of(every_mode) if way == "backup" else every_mode.parent / "gone")
    with plain(every_mode) as store:
        if way == "export":
            assert store.archive.merge(EXPORT) == (5, 5)
        assert kinds(store) == ["restored"] * (way == "backup")
        playing = store.games.listed("playing")
        assert [(kept.mode, kept.deal, kept.moves) for kept in playing] == [
            (("journey", "26"), "1022077", 2),
            (("journey", "13"), "1350859", 3),
            (("daily", "2026-12-25"), "2026122504", 4),
            (CLASSIC, "5", 2),
            (CLASSIC, "90", 0),
        ]
        helped, restarted = map(store.games.load, playing[3:])
        assert (helped.helps, len(restarted.history.turns)) == ({"hint"}, 4)
        assert latest(store, "given_up").mode == ("daily", "2026-12-24")
        assert store.record.of("russian") == (5, 3, 0, 0, 1, 1, 56, 75, 5742)
        dailies = {day: result.outcome for day, result in store.record.by_part("daily").items()}
        assert dailies == {"2026-12-23": "won", "2026-12-24": "lost"}
        assert store.levels.of("journey") == {"1": Level(3, 0), "13": Level(3, 1)}
        bests = [("old_rush", "score"), ("old_rush", "solved"), ("puzzles", "solved_earlier")]
        assert [store.bests.of(*best) for best in bests] == [880, 2, 3]
        for mode, number in {("lessons",): 2, ("puzzles",): 3, ("journey", "7"): 1}.items():
            fields = {"number": number, "mistakes": 0, "hints": 0, "moves": ""}
            assert store.rounds.load(ModeKey(*mode)) == fields
        assert store.rounds.load(ModeKey("rush")) == {
            **{"seed": 1853513165, "number": 1, "mistakes": 0, "solved": 1, "points": 280},
            **{"streak": 1, "longest_streak": 1, "used": 1000, "bought": 3000},
            **{"task_began": 1000, "unranked": 1, "moves": ""},
        }
        assert (store.reserve.seed(0), store.reserve.dealt("two-pack", None)) == (3639700191, 1)
        assert store.scores.blocked() & {"BAD", "ASS"} == {"BAD"}
        assert {row["name"]: row["value"] for row in facts(store)["settings"]} == {
            "auto_home": 0,
            "table": "midnight",
            "timed_rounds": 0,
        }
        device = (400, 600), ("journey", "26"), playing[0].key
        assert store.device.load()[:3] == ((None,) * 3 if way == "export" else device)


def test_an_old_export_of_this_store_brings_nothing_back(every_mode):
    with plain(every_mode) as store:
        lost, played = map(store.games.load, store.games.listed("playing")[:2])
        give_up(store, lost)
        play(store, played, played.rules.legal_moves(played.position)[:1])
        before = store.games.listed()
        assert store.archive.holds_all_of(EXPORT)
        assert (store.archive.merge(EXPORT), store.games.listed()) == ((0, 0), before)


def test_a_level_won_very_often_keeps_its_game():
    document, store = json.loads(EXPORT), SqliteStore()
    document["progress"].append({"name": "journey.16.wins", "value": 40})
    (save,) = (row for row in document["saved"] if row["slot"] == "journey-russian")
    save.update(start="game: russian\ndeal: 17\n", turns="AH-F", cursor=1)
    store.archive.merge(json.dumps(document).encode())
    assert [kept.mode for kept in store.games.listed() if kept.deal == "17"] == [("journey", "16")]


def test_an_old_export_is_checked_too():
    (store := SqliteStore()).archive.merge(EXPORT.replace(b'": "russian"', b'": "Russian"'))
    assert store.record.of("russian").played == 5
    with pytest.raises(BadInputError) as raised:
        store.archive.merge(EXPORT.replace(b'"game": "russian"', b'"game": "spider"'))
    assert "a game other than russian" in describe(raised.value)


def test_a_saved_game_that_makes_no_sense_costs_nothing_else(first_release):
    change(first_release, "UPDATE saved SET turns = 'KS-9' WHERE slot = 'yukon'")
    with plain(first_release) as store:
        assert (latest(store).rules.name, store.record.of("russian").played) == ("two-pack", 2)
        assert b"KS-9" in store.troubles[0].path.read_bytes()


@pytest.mark.parametrize("way", ["store", "backup", "export", "all three"])
def test_the_third_format_opens_whole(path, way):
    for copy in {"store": [path], "backup": [backup_of(path)], "export": []}.get(
        way, [path, backup_of(path)]
    ):
        shutil.copy(OWN_CASES / "store-v3.sqlite3", copy)
    with plain(path) as store:
        if way in ("export", "all three"):
            assert store.archive.merge(SECOND_EXPORT) == ((3, 4) if way == "export" else (0, 0))
        assert kinds(store) == ["restored"] * (way == "backup")
        assert store.archive.holds_all_of(SECOND_EXPORT)
        old, new = json.loads(SECOND_EXPORT), facts(store)
        old["bests"].remove({"mode": "puzzles", "name": "solved", "value": 3})
        old["rounds"] = [row for row in old["rounds"] if row["fields"] != {"moves": ""}]
        for name in old.keys() - {"format", "version"}:
            assert len(old[name]) == len(new[name])
            for row in old[name]:
                row = {
                    c: row[c]
                    for c in row.keys() - {"slot", "daily"} - {name == "finished" and "at"}
                }
                assert any(row.items() <= each.items() for each in new[name])
        assert store.record.of("russian") == (3, 2, 0, 0, 1, 1, 57, 86, 5169)
        assert [
            store.games.load(each).history.cursor for each in store.games.listed("playing")
        ] == [3, 2, 4, 5]
        assert (store.attempts.solved("puzzles"), len(store.attempts.all())) == (3, 4)
        if way != "export":
            assert store.device.load()[:2] == ((400, 600), ("journey", "1"))
            assert [visit.seconds for visit in store.visits.every()] == [61]


def test_a_game_whose_stars_the_last_release_let_in_is_kept(path):
    shutil.copy(OWN_CASES / "store-v3.sqlite3", path)
    change(path, f"UPDATE finished SET stars = {2**53} WHERE mode = 'daily'")
    with plain(path) as store:
        assert (store.record.by_part("daily")["2026-12-25"].stars, kinds(store)) == (3, [])


def test_an_old_export_of_rounds_that_were_merely_opened_sets_none_back():
    document, store = json.loads(SECOND_EXPORT), SqliteStore()
    for row in document["rounds"]:
        row.update(fields={"moves": "", "seed": 1}, at=row["at"] + 1)
    for data in (json.dumps(document).encode(), SECOND_EXPORT) * 2:
        store.archive.merge(data)
    assert store.rounds.load(ModeKey("rush"))["points"] == 140
    assert store.rounds.load(ModeKey("lessons"))["number"] == 2
