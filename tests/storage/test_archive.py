import itertools
import json
import random
import re

import pytest

from game.play.game import ModeKey
from game.play.ports import Attempt, Level
from game.play.record import Signed, looks_like_an_archive
from game.rules.errors import BadInputError
from game.storage import archive
from game.storage.store import SqliteStore
from game.text.errors import describe
from tests.storage.records import TODAY, WIN, WON, dealt, enter, facts, give_up, latest, play
from tests.support import ROOT

RUSH, DAILY = ModeKey("rush"), ModeKey("daily", "2026-12-01")


@pytest.fixture
def theirs():
    store = SqliteStore()
    enter(store, [9], "lost")
    store.record.withdraw("key9")
    enter(store, [1], day="2026-12-01", mode=DAILY)
    enter(store, [3, 4], day="2026-12-03")
    store.helps.add(play(store, dealt(), WIN[:3]), "hint")
    store.settings.save("table", "midnight")
    store.scores.sign(TODAY, Signed("ЖУК", 70), "rush")
    store.scores.block("BAD")
    store.scores.take_initials(True)
    store.levels.raise_to(ModeKey("journey", "1"), Level(3, 1))
    store.bests.raise_to("rush", "score", 9)
    store.rounds.save(RUSH, {"number": 4})
    store.attempts.add(Attempt("try", "17/3", "rush", 1.5, True, False, 2.0))
    store.reserve.seed(5)
    store.reserve.advance("russian", "easy")
    return store


def exported(store):
    return store.archive.text().encode()


def test_an_export_holds_everything_and_a_second_import_adds_nothing(theirs):
    ours = SqliteStore()
    assert [ours.archive.merge(exported(theirs)) for _ in range(2)] == [(3, 1), (0, 0)]
    assert facts(ours) == facts(theirs)
    assert all(facts(ours).values())
    assert ours.record.replay("key1").history.transcript() == WON
    assert [row["part"] for row in facts(ours)["finished"]] == ["2026-12-01", "", ""]


def test_records_merge_alike_in_any_order(theirs):
    one, two = SqliteStore(), SqliteStore()
    enter(one, [2, 4], "lost")
    enter(two, range(10, 15))
    play(two, dealt(), WIN)
    merged = []
    for order in itertools.permutations(map(exported, (theirs, one, two))):
        ours = SqliteStore()
        for data in order:
            ours.archive.merge(data)
        merged.append((facts(ours), ours.record.of("russian"), ours.games.listed()))
    assert merged == merged[:1] * 6
    assert (ours.record.of("russian")[:2], len(ours.games.listed("playing"))) == ((10, 9), 1)


def test_an_import_leaves_this_devices_choices(theirs):
    (ours := SqliteStore()).settings.save("table", "burgundy")
    theirs.settings.save("table", "amber")
    ours.archive.merge(exported(theirs))
    assert ours.settings.load().table == "burgundy"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_saved_again_by_another_program_is_the_same(theirs, encoding):
    text = json.dumps(
        json.loads(exported(theirs), parse_int=float), sort_keys=True, indent=4, ensure_ascii=False
    )
    data = text.replace("\n", "\r\n").replace('"russian"', '"Russian"').encode(encoding)
    (ours := SqliteStore()).archive.merge(data)
    assert looks_like_an_archive(data[:1000])
    assert facts(ours) == facts(theirs)


@pytest.mark.parametrize("text", ["17", "game: russian", "[5S 5H] KH", "[10H] 4S", ""])
def test_a_game_is_not_taken_for_a_record(text):
    assert not looks_like_an_archive(text.encode())


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (b"russian-solitaire", b"spider", "not a record"),
        (b'"version": 3', b'"version": 4', "newer release"),
        (b"\n]}", b"", "cut short"),
        (b'"2026-12-03"', b'"2026-13-03"', 'entry 2 of the record\'s "finished" has a bad "day"'),
        (b'"turns": "', b'"turns": "KS-9 ', 'bad "turns"'),
        (b'"midnight"', b'"\\ud800"', 'bad "value"'),
        (b'"helped": [', b'"helped": [1, ', "not a list"),
        (b'"game": "russian"', b'"game": "spider"', "a game other than russian"),
        (b'"part": ""', b'"part": "=1+1"', 'bad "part"'),
    ],
)
def test_a_bad_record_names_its_fault_and_changes_nothing(theirs, old, new, said):
    ours = SqliteStore()
    with pytest.raises(BadInputError) as raised:
        ours.archive.merge(exported(theirs).replace(old, new))
    assert said in describe(raised.value)
    assert facts(ours) == facts(SqliteStore())


def test_any_value_anywhere_is_refused_or_can_be_read(theirs):
    odd = [None, True, -1, 2**70, 1.5, float("nan"), "", "x", "\0", "daily", [], {}]
    chance, refused, text = random.Random(1), 0, exported(theirs)
    for _ in range(100):
        document, ours = json.loads(text), SqliteStore()
        row = chance.choice([rows[0] for rows in document.values() if isinstance(rows, list)])
        row[chance.choice(list(row))] = chance.choice(odd)
        try:
            ours.archive.merge(json.dumps(document).encode())
        except BadInputError:
            refused += 1
        assert all(map(ours.games.load, ours.games.listed()))
        assert len(ours.record.recent("russian")) in (0, 3)
        ours.record.replay("key1")
        ours.settings.load()
    assert 50 < refused < 100


def test_a_reset_clears_the_record_the_dailies_and_bests_and_nothing_else(theirs):
    before = facts(theirs)
    theirs.archive.reset()
    assert (theirs.record.of("russian").played, theirs.record.by_part("daily")) == (0, {})
    cleared = {"finished": [], "signed_scores": [], "bests": [], "attempts": []}
    assert facts(theirs) == before | cleared
    assert latest(theirs).helps == {"hint"}


def test_a_reset_leaves_no_ended_game_anywhere_even_one_that_lies_on_the_table():
    store = SqliteStore()
    won, fork = play(store, dealt(), WIN[:2]), latest(store)
    play(store, won, WIN[2:])
    play(store, fork, WIN[2:3])
    give_up(store, play(store, dealt(), WIN[:2]))
    store.archive.reset()
    store.games.save(won)
    assert (store.games.listed(), facts(store)["saved"]) == ([], [])


def test_a_reset_does_not_travel_with_an_export_and_an_import_undoes_it(theirs):
    before, other = exported(theirs), SqliteStore()
    other.archive.merge(before)
    theirs.archive.reset()
    other.archive.merge(exported(theirs))
    theirs.archive.merge(before)
    assert facts(theirs) == facts(other) == json.loads(before)


PAUSED = {"seed": 5, "number": 4, "points": 620}


@pytest.mark.parametrize(
    ("ours", "later", "kept"),
    [
        (PAUSED, {"seed": 6, "number": 9}, PAUSED),
        (PAUSED, {}, PAUSED),
        (PAUSED, {"seed": 5, "number": 2}, PAUSED),
        (PAUSED, {"seed": 5, "number": "x"}, PAUSED),
        (PAUSED, {"seed": 5, "number": 5}, {"seed": 5, "number": 5}),
        ({}, PAUSED, PAUSED),
    ],
)
def test_an_import_takes_no_round_away(clock, ours, later, kept):
    here, there = SqliteStore(), SqliteStore()
    for store, fields in ((here, ours), (there, later)):
        store.rounds.save(RUSH, {"number": 1})
        store.rounds.save(RUSH, fields)
    here.archive.merge(exported(there))
    assert here.rounds.load(RUSH) == kept


def test_another_devices_round_waits_for_this_ones_and_never_comes_twice(clock):
    here, there, other = SqliteStore(), SqliteStore(), {"seed": 6, "number": 9}
    there.rounds.save(RUSH, other)
    here.rounds.save(RUSH, {"seed": 4, "number": 1})
    earlier = exported(here)
    here.rounds.save(RUSH, {})
    here.rounds.save(RUSH, PAUSED)
    for expected in (PAUSED, other, {}):
        here.archive.merge(exported(there))
        here.archive.merge(earlier)
        assert here.archive.holds_all_of(exported(there)) and here.archive.holds_all_of(earlier)
        assert here.rounds.load(RUSH) == expected
        here.rounds.save(RUSH, expected)
        here.rounds.save(RUSH, {})


def test_every_number_has_a_range(theirs):
    lists = {name: rows for name, rows in facts(theirs).items() if isinstance(rows, list)}
    for name, (row, *_) in lists.items():
        for column in (c for c in row if isinstance(row[c], int | float) or c == "stars"):
            for value in (2**53, -(2**53), 4 if column == "stars" else 1e300):
                document = facts(SqliteStore()) | {name: [row | {column: value}]}
                with pytest.raises(BadInputError) as raised:
                    SqliteStore().archive.merge(json.dumps(document).encode())
                assert f'"{name}" has a bad "{column}"' in describe(raised.value)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "is empty"),
        (b" \r\n", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a record"),
        (b'{"saved": [' + b"{}," * 1_000_000, "far more entries"),
    ],
    ids=["empty", "blank", "a picture", "empty rows"],
)
def test_what_is_no_record_is_called_so(data, said):
    with pytest.raises(BadInputError) as raised:
        SqliteStore().archive.merge(data)
    assert said in describe(raised.value)


def test_play_between_the_pieces_of_an_export_leaves_it_sound(theirs, monkeypatch):
    monkeypatch.setattr(archive, "_LETTERS_IN_A_PIECE", 1)
    game, moves, text = latest(theirs), iter(WIN[3:]), ""
    for piece in theirs.archive.pieces():
        text += piece
        play(theirs, game, [next(moves)])
    assert SqliteStore().archive.merge(text.encode()) == (3, 1)


def test_the_manuals_example_is_a_whole_export():
    (example,) = re.findall("```json(.*?)```", (ROOT / "docs/storage.md").read_text(), re.DOTALL)
    (store := SqliteStore()).archive.merge(example.encode())
    assert facts(store) == json.loads(example)
