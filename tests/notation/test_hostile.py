"""Whatever the text, the reader answers with a whole game or its own error."""

import random
import unicodedata
from contextlib import suppress

import pytest

from game.notation.parser import read_game, read_seen_game
from game.rules.cards import ordered_pack
from game.text.errors import InputError, worded
from tests.notation.hostile import SHAPES, hostile
from tests.notation.test_boards import START, ways

PIECES = [*"[]<>()|#?*-:,.;\t\n 0189Тıſ", "##", "??", "AS", "10", "home:", "moves:", "face up:"]


@pytest.mark.parametrize(("start", "part"), SHAPES)
def test_hostile_text_gets_one_short_line(start, part):
    with pytest.raises(InputError) as error, worded():
        read_game(hostile(start, part, 50_000))
    assert len(str(error.value)) < 400
    assert str(error.value).isprintable()


def test_combining_marks_are_normalised_once_each(monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, s: lengths.append(len(s)) or normalize(form, s)
    )
    assert read_game("a" + "\u0315\u0300" * 100_000 + "\ndeal: 17").start == START
    assert 0 < sum(lengths) < 100


@pytest.mark.slow
def test_damaged_boards_are_whole_or_refused():
    chance, texts = random.Random(1), [*ways(START), *ways(START, down="##")]
    for _ in range(1500):
        text = chance.choice(texts)
        for _ in range(chance.randint(1, 3)):
            place = chance.randrange(len(text))
            text = text[:place] + chance.choice(PIECES) + text[place + chance.randrange(4) :]
        with suppress(InputError), worded():
            assert sorted(read_seen_game(text).view.any_layout().all_cards()) == sorted(
                ordered_pack()
            )
