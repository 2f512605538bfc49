"""A board in a deal's shape with nothing marked, and other programs' forms."""

import json

import pytest

from game.notation.deals import read_deal
from game.notation.parser import read_game, text_of_file
from game.notation.transcript import Assumption
from game.rules.deals import KPAT, Deal, dealing_order
from game.rules.russian import RUSSIAN
from game.rules.two_pack import TWO_PACK
from game.rules.yukon import YUKON
from game.text.errors import InputError, worded
from tests.notation.boards import cells, listed
from tests.support import kpat_board, run, shared_cases

START = RUSSIAN.start(Deal(17))
FACE_UP = START._replace(face_down=(0,) * 7)
UNMARKED = listed(cells(FACE_UP))
FIRST_RELEASE = f"game: russian\n{UNMARKED}moves:\n"


def outcome(text, **options):
    transcript = read_game(text, **options)
    return transcript.start, [note.assumption for note in transcript.notes]


def test_the_dealt_cards_are_taken_as_face_down():
    for moves in ("", "moves: AH-F"):
        assert outcome(UNMARKED + moves) == (START, [Assumption.DEALT_FACE_DOWN])
    assert read_game(listed(cells(FACE_UP)[::-1])).start.face_down == (6, 5, 4, 3, 2, 1, 0)


@pytest.mark.parametrize("mark", ["face up: all", "Face-down: none", "All cards face up"])
def test_a_line_says_that_all_are_face_up(mark):
    for text in (f"{mark}\n{UNMARKED}", UNMARKED + mark, f"{UNMARKED}moves:\nface up: all"):
        assert outcome(text) == (FACE_UP, [])
    written = read_game(UNMARKED + mark).continued([("", "AH-F")])
    assert read_game(written.text()) == written


def test_what_the_first_release_wrote_opens_as_it_was():
    kept = (FACE_UP, [Assumption.SAVED_FACE_UP])
    assert outcome(FIRST_RELEASE) == outcome(FIRST_RELEASE.replace("\n", "\r\n")) == kept
    played = read_game(UNMARKED + "moves: AH-F", guess=False)
    assert (played.start, played.notes) == (FACE_UP, ())
    shown = "".join(
        f"# {line}\n" for line in ["home: AH", *listed(cells(played.position)).splitlines()]
    )
    assert outcome(f"{UNMARKED}moves: AH-F\n{shown}# playing\n") == kept
    deep = next(move for move in RUSSIAN.legal_moves(FACE_UP) if not START.is_face_up(move.card))
    assert outcome(f"{UNMARKED}moves: {deep}") == kept


def test_a_stored_game_is_read_without_a_guess():
    assert outcome(FIRST_RELEASE, guess=False) == (FACE_UP, [])


def test_a_wrong_move_is_blamed_whichever_way_the_cards_lie():
    with pytest.raises(InputError, match="move 2, 'KS-1'"), worded():
        read_game(UNMARKED + "moves: AH-F KS-1")


def test_the_commands_say_what_was_assumed_and_show_writes_the_mark():
    shown = run("show", "-", "--json", input=UNMARKED)
    assert json.loads(shown.stdout)["face_down"] == list(range(7))
    assert "taken as face down" in shown.stderr
    again = run("show", "-", input=FIRST_RELEASE).stdout
    assert "\nface up: all\n" in again
    assert outcome(again) == (FACE_UP, [])


def test_kpatience_numbers_give_its_boards():
    for case in shared_cases("kpat-yukon.json"):
        assert read_game(f"kpat:{case['kpat_deal']}").start == kpat_board(case)


def test_a_kpatience_number_means_yukon_unless_told_otherwise():
    transcript = read_game("kpat:101", usual=RUSSIAN)
    assert (transcript.rules, transcript.deal) == (YUKON, Deal(101, KPAT))
    assert listed(cells(transcript.start)).startswith("1: 2C\n2: [8H] JH 5S TS 5D 9C\n")
    assert read_game(transcript.text()) == transcript
    assert read_game("kpat:101", RUSSIAN).rules is RUSSIAN
    assert read_game("game: russian\nkpat:101").rules is RUSSIAN
    assert json.loads(run("show", "--deal", "kpat:101", "--json").stdout)["game"] == "yukon"


def test_a_pack_is_dealt_row_by_row():
    deal = read_deal("kpat:7")
    pack = [f"{card}\n" for card in dealing_order(deal)]
    for text in ("".join(pack), "\r\n".join(pack)):
        assert outcome(text) == (YUKON.start(deal), [Assumption.PACK, Assumption.DEALT_FACE_DOWN])
    with pytest.raises(InputError, match="a pack has 52 cards, and this has 51"), worded():
        read_game("".join(pack[1:]))


def test_a_freecell_solver_board():
    text = "Foundations: H-Q C-0 D-K S-10\n: <KH> JS\n:\n<AC> <2C> 3C 10C\n: KS QS\n:\n"
    start = read_game(text + "4C 5C 6C 7C 8C 9C\nJC QC KC\n", YUKON).start
    assert (start.home, start.face_down) == (35, (1, 0, 2, 0, 0, 0, 0))
    assert [len(cards) for cards in start.columns] == [2, 0, 4, 2, 0, 6, 3]


@pytest.mark.parametrize(("usual", "rules"), [(YUKON, YUKON), (TWO_PACK, RUSSIAN)])
def test_a_file_opens_as_its_text_does(tmp_path, usual, rules):
    for text in (UNMARKED, "pysol:5"):
        (tmp_path / "game").write_text(text)
        opened = read_game(text_of_file(str(tmp_path / "game")), usual=usual)
        assert opened == read_game(text, usual=usual)
        assert opened.rules is rules
