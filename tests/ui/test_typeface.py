import string
import sys
from itertools import combinations, pairwise

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.frontends.sdl.rasteriser import surface_of
from game.rules.cards import ordered_pack
from game.ui.art import deck, text
from game.ui.art.glyphs import margin
from game.ui.art.pictures import Svg
from tests.support import ROOT, run

BLACK = (0, 0, 0)
RUSSIAN = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
WESTERN = string.ascii_lowercase + "äöüàâæçéèêëîïôœùûÿáíóúñ"
ALPHABETS = RUSSIAN, RUSSIAN.upper(), WESTERN + "ß", WESTERN.upper() + "ẞ"
MARKS = "¿¡«»„“”‚’№ºª°—–"
NO_BREAK = "\u00a0\u202f"
NEW = sorted(set("".join(ALPHABETS) + MARKS) - set(string.ascii_letters))
ACCENTED = "ёйäöüàâéèêëîïôùûÿáíóúñ"
COURTS = "ТВДК", "ABDK", "AVDR"

every_pen = pytest.mark.parametrize(
    ("cap", "bold"), [(cap, bold) for cap in (6, 7, 8, 11, 18, 40) for bold in (False, True)]
)


def ink(picture, least=128):
    surface = surface_of(picture)
    levels = pygame.image.tobytes(surface, "RGBA")[3::4]
    return {divmod(at, picture.width)[::-1] for at, level in enumerate(levels) if level >= least}


def written(words, cap, bold=False, least=128):
    return ink(text.line(words, cap, BLACK, bold), least)


def rows(points):
    return {y for _, y in points}


def test_nothing_is_missing_from_the_four_languages():
    assert len(set(RUSSIAN + RUSSIAN.upper())) == 66
    assert text.missing("".join(NEW) + NO_BREAK + "♠♥♦♣\n") == set()


def test_what_is_missing_is_named_and_drawn_as_a_box():
    assert text.missing("Żółw, 日 и ё\t") == set("Żł日\t")
    assert written("ł", 8) == written("日", 8) != set()
    assert written("ł", 8) not in [written(sign, 8) for sign in NEW]


@every_pen
def test_the_letters_of_an_alphabet_all_differ(cap, bold):
    for alphabet in (*ALPHABETS, MARKS):
        shapes = {sign: written(sign, cap, bold, least=96) for sign in alphabet}
        alike = [a + b for a, b in combinations(alphabet, 2) if shapes[a] == shapes[b]]
        assert not alike


@every_pen
def test_no_letter_is_clipped(cap, bold):
    spare = 4
    for sign in NEW:
        line = text.line(sign, cap, BLACK, bold)
        [(stencil, (left, top))] = line.masks
        moved = f'<g transform="translate({spare} {spare})">{stencil.shapes}</g>'
        size = stencil.width + 2 * spare, stencil.height + 2 * spare
        whole = ink(Svg(size, moved, stencil.oversample))
        assert whole, sign
        assert {x + left - spare for x, _ in whole} <= set(range(line.width)), sign
        assert {y + top - spare for _, y in whole} <= set(range(line.height)), sign


@every_pen
def test_an_accent_stands_clear_of_its_letter(cap, bold):
    for letter in ACCENTED + ACCENTED.upper():
        inked = rows(written(letter, cap, bold))
        assert len(inked) < max(inked) - min(inked) + 1, letter


@every_pen
def test_an_accent_on_a_narrow_letter_stands_clear_of_its_neighbours(cap, bold):
    for pair in "lî", "îl", "ïl", "íb", "ÎL", "ÏÉ":
        masks = text.line(pair, cap, BLACK, bold).masks
        first, second = ({left + x for x, _ in ink(mask)} for mask, (left, _) in masks)
        assert max(first) + 1 < min(second), pair


@pytest.mark.parametrize("cap", [7, 8])
def test_an_acute_does_not_part_its_letter_from_the_one_before(cap):
    assert text.width("Sí", cap) - text.width("Si", cap) <= 1


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("cap", [7, 8, 9, 10, 11, 12, 18, 40])
def test_a_clear_row_parts_the_tails_of_one_line_from_the_accents_of_the_next(cap, bold):
    inked = rows(written("".join(NEW) + "gjpqy", cap, bold))
    assert max(inked) + 1 < text.line_height(cap) + min(inked)


@every_pen
def test_tails_hang_below_the_baseline(cap, bold):
    hanging = {
        letter
        for letter in RUSSIAN + RUSSIAN.upper() + "çÇcC"
        if max(rows(written(letter, cap, bold))) >= margin(cap) + cap
    }
    assert hanging == set("друфцщДЦЩçÇ")


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("cap", [6, 7, 8])
def test_dense_letters_keep_their_stems_apart(cap, bold):
    for letter, count in {"ш": 3, "щ": 3, "Ш": 3, "Щ": 3, "ы": 3, "Ы": 3, "ю": 3, "Ю": 3}.items():
        points = written(letter, cap, bold)
        starts = [y for x, y in points if (x - 1, y) not in points]
        assert max(map(starts.count, starts)) == count, letter


@every_pen
def test_no_break_spaces_are_blank(cap, bold):
    assert written(NO_BREAK, cap, bold, least=1) == set()
    none, narrow, fixed, plain = (
        text.width(f"a{space}b", cap, bold) for space in ("", "\u202f", "\u00a0", " ")
    )
    assert none < narrow <= fixed == plain


def test_a_line_breaks_at_a_plain_space_sooner_than_at_a_no_break_space():
    room = text.width("Il a gagné", 8) + 1
    assert text.wrap("Il a gagné !", 8, room) == ["Il a gagné", "!"]
    for space in NO_BREAK:
        assert text.wrap(f"Il a gagné{space}!", 8, room) == ["Il a", f"gagné{space}!"]


@given(st.lists(st.from_regex(f"[aж»]([{NO_BREAK}]?[aж»])*", fullmatch=True)), st.integers(1, 60))
def test_no_line_however_narrow_begins_or_ends_at_a_no_break_space(words, room):
    lines = text.wrap(" ".join(words), 7, room)
    assert [line.strip(NO_BREAK) for line in lines] == lines
    assert "".join(lines).replace(" ", "") == "".join(words)


@every_pen
def test_flat_capitals_stand_on_the_baseline_and_reach_the_cap_height(cap, bold):
    for letter in "BDEFHILPRTZ":
        inked = rows(written(letter, cap, bold))
        assert (min(inked) - margin(cap), len(inked)) == (0, cap), f"top and height of {letter}"


@pytest.mark.parametrize("cap", [6, 7, 8, 10])
def test_small_stems_fill_whole_pixels(cap):
    for letter in "HILT":
        blurred = written(letter, cap, least=40) - written(letter, cap, least=160)
        assert not blurred, f"{letter} has half-covered pixels at {sorted(blurred)}"


@every_pen
def test_neighbouring_letters_neither_touch_nor_stand_a_space_apart(cap, bold):
    space = text.width("n n", cap, bold) - 2 * text.width("n", cap, bold)
    for pair in map("".join, pairwise("TheQuickBrownFoxJumpsOverTheLazyDogAVAY1234567890")):
        masks = text.line(pair, cap, BLACK, bold).masks
        first, second = ({(left + x, y) for x, y in ink(mask)} for mask, (left, _) in masks)
        assert not {(x + 1, y) for x, y in first} & second, f"{pair} touch"
        assert min(second)[0] - max(first)[0] <= space, f"{pair} read as two words"


def test_the_other_letters_are_loaded_only_when_one_is_needed():
    program = """
import sys
from game.ui.art import text
from tests.driver import Driver
def loaded():
    return sorted(name for name in sys.modules if name.startswith("assets_src.typeface_"))
Driver("17").push("menu", "settings")
print(loaded())
text.width(chr(0x416), 8)
print(loaded())
"""
    done = run(program=(sys.executable, "-c", program), cwd=ROOT)
    assert done.stdout.splitlines()[-2:] == [
        "[]",
        "['assets_src.typeface_cyrillic', 'assets_src.typeface_extended']",
    ], done.stderr


@pytest.mark.parametrize("courts", COURTS)
def test_courts_change_both_indices_of_their_own_cards_only(courts):
    def halves(card, style):
        pixels = pygame.image.tobytes(surface_of(deck.face(card, (88, 123), 25, style)), "RGBA")
        return pixels[: len(pixels) // 2], pixels[len(pixels) // 2 :]

    letters = zip((1, 11, 12, 13), "AJQK", courts, strict=True)
    replaced = {rank for rank, english, own in letters if english != own}
    for card in (card for card in ordered_pack() if card.suit == "S"):
        english, own = halves(card, deck.DeckStyle()), halves(card, deck.DeckStyle(courts=courts))
        assert list(map(bytes.__ne__, english, own)) == [card.rank in replaced] * 2, card


@pytest.mark.parametrize("courts", COURTS)
@pytest.mark.parametrize(("width", "band"), [(27, 8), (27, 10), (40, 10), (40, 18), (88, 25)])
def test_a_court_lies_within_its_strip_and_differs_from_every_other_rank(courts, width, band):
    strips = [deck.upper_index(rank, "C", BLACK, width, band, courts) for rank in range(1, 14)]
    shapes = dict(enumerate(map(ink, strips), 1))
    for court in 1, 11, 12, 13:
        assert [rank for rank in shapes if len(shapes[rank] ^ shapes[court]) < 4] == [court]
    for strip in strips:
        *rank, suit = ({(x + at[0], y + at[1]) for x, y in ink(mask)} for mask, at in strip.masks)
        assert rows(rank[-1]) <= set(range(1, band - 1))
        assert max(rank[-1])[0] + 1 < min(suit)[0]
        assert max(suit)[0] < width - 1


def test_courts_of_the_wrong_length_are_refused():
    with pytest.raises(ValueError, match="a letter each, not 'ТВД'"):
        deck.face(ordered_pack()[0], (40, 56), 10, deck.DeckStyle(courts="ТВД"))


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("cap", [6, 7, 8])
def test_two_cyrillic_letters_have_other_outlines_than_the_digits_that_they_resemble(cap, bold):
    def width(sign):
        return len({x for x, _ in written(sign, cap, bold)})

    assert min(rows(written("б", cap, bold))) < min(rows(written("6", cap, bold)))
    assert width("З") > width("3")
