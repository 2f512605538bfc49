"""The many ways to type a board: each is read rightly, or refused with its cause."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.notation.parser import decode, read_game, read_seen_game
from game.notation.transcript import Assumption
from game.rules.deals import Deal
from game.rules.errors import BadInputError
from game.rules.russian import RUSSIAN
from game.rules.view import View
from game.rules.yukon import YUKON
from game.text.errors import InputError, worded
from tests.notation.boards import SPELLINGS, cells, grid, home, listed
from tests.support import random_walk, winnable_deals, winning_line

START = RUSSIAN.start(Deal(17))
BARE = cells(START, down="{}")
LABELS = [
    *("", ": ", "- ", "* ", "• ", "{n}: ", "{n}) ", "{n})", "{n}. ", "{n} ", "{n} - ", "{n}\t"),
    *("{n},", "({n}) ", "[{n}] ", "#{n}: ", "{n} -> ", "{n} | ", "{zero}: ", "{letter}: "),
    *("{roman}. ", "Pile {n}: ", "Pile #{n}: ", "pile{n} = ", "Column {n} - ", "Column {n} – "),
    *("Col. {n} ", "Column {letter}: ", "Stack {n}: ", "Tableau {n}: ", "T{n}: ", "C{n}: "),
    *(
        "Row {n}: ",
        "> {n}: ",
        "**Pile {n}:** ",
        "- Pile {n}: ",
        "Столбец {n}: ",
        "Column {n}\n",
        "Pile {n}:\n  ",
    ),
]
GRIDS = [
    {"width": 5},
    {"width": 5, "align": str.rjust},
    {"width": 7, "align": str.center, "head": "{}"},
    {"width": 5, "head": "{}", "row": "    {}"},
    {"width": 9, "head": "Column {}"},
    {"empty": "-"},
    {"empty": "..", "width": 5},
    {"between": "\t"},
    {"between": "\t", "head": "Pile {}"},
    {"between": ","},
    {"between": ";", "head": "C{}"},
    {"between": '","', "row": '"{}"'},
    {"between": " | ", "row": "| {} |", "head": "{}"},
]


def ways(position, spell=str, down="[{}]"):
    columns = cells(position, spell, down)
    yield from (listed(columns, label) for label in LABELS)
    yield from (listed(columns, "", between) for between in (", ", ",", "\t", " - ", " | ", "; "))
    yield listed(columns, "Column {n}:\n", "\n", "\n\n")
    yield listed(columns, end=" ")
    yield from (grid(columns, **style) for style in GRIDS)


@pytest.mark.parametrize("down", ["[{}]", "<{}>", "({})", "{}*", "{}"])
def test_an_opening_in_every_layout(down):
    for text in ways(START, down=down):
        assert read_game(text).start == START, text
        assert read_game("From Tuesday\n\ngame: russian\n" + text + "\nmoves: AH-F").start == START


@pytest.mark.parametrize("mark", ["??", "##", "XX", "?", "[##]"])
def test_unknown_cards_in_every_layout(mark):
    for text in ways(START, down=mark):
        assert read_seen_game(text).view == View.of(START), text


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_cards_in_every_spelling(spelling):
    for down in ("{}", "<{}>"):
        columns = cells(START, SPELLINGS[spelling], down)
        for text in (listed(columns), listed(columns, "", ", "), grid(columns, "\t")):
            assert read_game(text).start == START, text


@pytest.mark.parametrize(
    "text",
    [
        listed(BARE, between=""),
        listed(BARE, "", end=" / ")[:-2],
        listed(BARE, "", "\n", "\n\n"),
        listed(BARE, "{n}: ['", "', '", "']\n"),
        "```\nTableau:\n" + listed(BARE) + "```",
        "7,6,5,4,3,2,1\n" + grid(cells(START)[::-1], ","),
        "game: russian\nMy table\n" + listed(BARE),
        "face down: 0 1 2 3 4 5 6\n" + listed(BARE),
        listed([[*c[:n], "|", *c[n:]] for n, c in enumerate(BARE)]),
        listed([["down:", *c[:n], "up:", *c[n:]] for n, c in enumerate(BARE)]),
        "\n".join(" ".join(row.split()) for row in grid(BARE).splitlines()),
        grid(BARE, " | ", head="{}", row="| {} |").replace("\n", "\n|---|---|\n", 1),
    ],
    ids=lambda text: text[:20],
)
def test_other_ways_to_write_an_opening(text):
    assert read_game(text).start == START


@pytest.mark.parametrize("count", ["[{}]", "({} face down)", "{} hidden +", "{}x??", ""])
def test_unknown_cards_may_be_counted_or_left_out_of_an_opening(count):
    seen = read_seen_game(listed([[count.format(n), *c[n:]] for n, c in enumerate(BARE)]))
    assert seen.view == View.of(START)
    assert [note.assumption for note in seen.notes] == [Assumption.DEALT_UNKNOWN] * (not count)


def test_russian_letters_in_moves_and_in_a_windows_file():
    russian = listed(cells(START, SPELLINGS["russian"])) + "moves: Тч-F 2ч-F"
    assert read_game(decode(russian.encode("utf-16"))).position.home == 2
    alike = "home: КS КН КD\n1: ТС АС\n2: КС QС JС\n3: 9С 8С 7С 6С 5С 4С 3С 2С\nmoves: ТС-2"
    assert [card.rank for card in read_game(alike).position.columns[1]] == [13, 12, 11, 10, 1]


def same(read, position):
    tops = [pile for pile in position.foundations if pile]
    return read[:2] == position[:2] and [pile for pile in read.foundations if pile] == tops


@given(st.integers(1, 9999), st.integers(1, 150), st.sampled_from(["[{}]", "<{}>"]))
@pytest.mark.slow
def test_a_position_in_play_is_never_misread(number, length, down):
    position = random_walk(YUKON, number, length)[-1]
    columns = cells(position, down=down)
    for text in (
        listed(columns, "Pile {n}: "),
        listed(columns, ": "),
        grid(columns, ",", head="{}"),
    ):
        assert same(read_game(home(position) + text).start, position), text
    for text in [
        *(listed(columns, "", gap) for gap in (" ", "  ", ",", " - ")),
        *(grid(columns, **style) for style in GRIDS),
    ]:
        with suppress(BadInputError):
            assert same(read_game(home(position) + text).start, position), text


def test_an_endgame_with_empty_columns_is_never_misread():
    read = 0
    for number in sorted(winnable_deals())[:3]:
        line = winning_line("russian", number)
        for left in range(3, 48, 5):
            position = RUSSIAN.replay(RUSSIAN.start(Deal(number)), line[:-left])
            for text in list(ways(position, SPELLINGS["symbol"]))[len(LABELS) :]:
                with suppress(BadInputError):
                    assert same(read_game(home(position) + text).start, position), text
                    read += 1
    assert read > 400


SQUARE = [
    [str(card) for card in START.all_cards() if card.rank > 1 or card.suit == "S"][n::7]
    for n in range(7)
]
RAGGED = grid([BARE[0] + BARE[6][-2:], *BARE[1:6], BARE[6][:-2]])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("home: AH AD AC\n" + listed(SQUARE, ""), "seven columns, or the rows of a grid"),
        ("\n".join(" ".join(row.split()) for row in RAGGED.splitlines()), "line up"),
        (listed([BARE[0] + BARE[1], *BARE[2:], []], "")[:-2], "lines of cards number 6"),
        (listed(BARE).replace("2: ", ""), "line 2: .* should start with"),
        (listed(BARE, "", end=" "), "52 cards on one line"),
        (listed(BARE, "").replace("QH", "QX"), "line 3: 'QX' is not a card"),
        (grid(BARE, "\t").replace("QH", "1H"), "line 1: '1H' is not a card"),
        (listed(BARE).replace("TD", "ТD").replace("TS", "10S"), "an Ace or a ten"),
        (listed([c[::-1] for c in cells(START)]), "TS is face down on top"),
        (listed(SQUARE, "{n}: [", end="]\n"), "wholly in brackets"),
        ("face up: all\n" + listed(cells(START)), "line 1: 'face up:' disagrees"),
        ("home: KS KH KD JC\nKC | QC" + "\n-" * 6, "line 2: a bar may part two cards"),
        ("Top card first\n" + listed([c[::-1] for c in BARE]), "from its deepest card"),
        (
            "home: KS KD KC AH\n"
            + grid([[], [], [], "KH QH JH TH 9H 8H 7H".split(), "6H 5H 4H 3H 2H".split()], width=5),  # noqa: SIM905
            "seven columns, or the rows of a grid",
        ),
        ("face up: some\n" + listed(BARE), "line 1: 'some' does not say"),
        ("home: 2S 5S\n" + listed(BARE), "2S appears twice"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_in_doubt_is_refused(text, message):
    with pytest.raises(InputError, match=message), worded():
        read_game(text)
