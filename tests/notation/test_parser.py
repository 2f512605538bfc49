import sys
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.catalogue import GAMES
from game.notation.deals import read_deal
from game.notation.parser import decode, read_game
from game.notation.transcript import board_lines
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.rules.yukon import YUKON
from game.text.errors import InputError, worded
from tests.support import ROOT, game_text, random_moves, random_walk, run

START = RUSSIAN.start(Deal(17))
BOARD = "\n".join(["game: russian", *board_lines(START)]) + "\n"


@pytest.mark.parametrize(
    "text", ["12345", "#12,345", "12 345", " 012345 ", "https://example.org/play?deal=12345&x=1"]
)
def test_a_deal_as_people_write_it(text):
    assert read_deal(text) == Deal(12345)
    assert read_game(text).deal == Deal(12345)


@pytest.mark.parametrize("text", ["0", "-1", "1.5", "12,34", "", "pysol:x", "9" * 5000])
def test_other_deals_are_refused(text):
    with pytest.raises(InputError, match="deal"), worded():
        read_deal(text)


@pytest.mark.parametrize(
    "data",
    [
        BOARD.lower().encode(),
        BOARD.replace("T", "10").encode(),
        BOARD.translate(str.maketrans("SHDC", "♠♥♦♣")).encode(),
        BOARD.replace(" ", ", ").encode(),
        BOARD.replace(" ", "\t").encode(),
        BOARD.replace("\n", "  # a note\r\n\r\n").encode(),
        ("From my kitchen table\n" + BOARD).encode("utf-8-sig"),
        BOARD.replace("7:", "\x1b[32m7:\x1b[0m").encode(),
        BOARD.encode("utf-16"),
        BOARD.encode("utf-16-be"),
        BOARD.encode("utf-32"),
    ],
)
def test_a_board_as_people_type_it(data):
    assert read_game(decode(data)).start == START


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (BOARD.replace("1: TD", "1: TD AH"), "line 6: AH appears twice; it is also on line 2"),
        (BOARD.replace("1: TD", "1:"), "TD is missing"),
        (BOARD.replace("1: TD", "1: 1D"), "line 2: '1D' is not a card"),
        ("deal: 17\nmoves: AH-F\nKS-1", "line 3: move 2, 'KS-1': KS does not go on TD"),
        ("game: spider\ndeal: 1", "line 1: 'spider' is not a game"),
        ("game: two-pack\ndeal: pysol:1", "one-pack deal"),
        ("deal: 17\nmoves: " + "AH-F " * 20_001, "limit of 20,000 moves"),
        ("deal: 17\n#" + "x" * 1_000_000, "limit of 1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_errors_name_the_line_and_the_cause(text, message):
    with pytest.raises(InputError, match=message), worded():
        read_game(text)


def test_numbered_moves_and_a_title_that_names_the_game():
    transcript = read_game("Yukon Solitaire\ndeal: 17\nmoves: 1. AH-F  2) 2♥ → f")
    assert (transcript.rules, transcript.position.home) == (YUKON, 2)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"game: yukon\ndeal: 1\x007", "line 2: a NUL byte"),
        ("Юкон\ndeal: 17".encode("utf-16-le"), "line 2: a NUL byte.* UTF-8"),
        (f"ЮКОН\n{BOARD}".encode("cp1251"), "line 1: this is not UTF-8 text; save"),
        ("№17".encode("cp1251"), "line 1: this is not UTF-8"),
        ("game: yukon\r\ndeal: 17\r\n# Père".encode("cp1252"), "line 3: this is not UTF-8"),
        (b"\xef\xbb\xbfdeal: 17\n\xff", "line 2: this is not UTF-8"),
        (BOARD.encode("utf-16")[:-1], "this is not UTF-8"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_bytes_that_could_be_misread_are_refused_with_their_line(data, message):
    with pytest.raises(InputError, match=message), worded():
        read_game(decode(data))


@given(st.sampled_from(list(GAMES)), st.integers(1, 2**31 - 1), st.integers(0, 80))
def test_a_game_reads_back_as_written(game, number, length):
    moves = random_moves(GAMES[game], number, length)
    transcript = read_game(game_text(game, number, moves))
    assert list(transcript.moves) == moves
    assert read_game(transcript.text()) == transcript


@given(st.integers(1, 9999), st.integers(0, 60))
def test_a_position_reads_back_as_written(number, length):
    position = random_walk(YUKON, number, length)[-1]
    assert read_game("\n".join(board_lines(position)), YUKON).start == position


@given(st.binary(max_size=60), st.text(max_size=12), st.integers(0, 220), st.integers(0, 9))
def test_the_parser_raises_only_its_own_error(data, noise, place, cut):
    texts = [
        t[:place] + noise + t[place + cut :] for t in (BOARD, game_text("two-pack", 1, ["deal"]))
    ]
    for read in (lambda: read_game(decode(data)), *(lambda t=t: read_game(t) for t in texts)):
        with suppress(InputError), worded():
            assert len(read().position.all_cards()) in (52, 104)


def test_resuming_a_numbered_deal_loads_nothing_for_typed_boards():
    code = (
        "import sys; from game.notation.parser import read_game;"
        "read_game('game: yukon\\ndeal: 17\\nmoves: AH-F\\n'); print(*sys.modules)"
    )
    loaded = run("-c", code, program=[sys.executable], cwd=ROOT).stdout.split()
    assert "game.notation.deals" in loaded
    assert not {"game.notation.cells", "game.notation.links"} & set(loaded)
