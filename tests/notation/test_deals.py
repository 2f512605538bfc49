import pytest

from game.notation.deals import read_deal, read_dealt_game
from game.notation.parser import read_game
from game.notation.transcript import Assumption, Note
from game.rules.deals import COMPOSED, RANGES, Deal
from game.rules.yukon import YUKON
from game.text.errors import InputError, worded
from game.ui.toolkit.commands import OpenPage
from game.ui.toolkit.input import Key
from tests.driver import Driver

LONG = "pysol:12345678901234567890"


@pytest.mark.parametrize(
    ("text", "deal"),
    [
        ("2147483648", "pysol:2147483648"),
        ("# 12345678901234567890", LONG),
        ("12,345,678,901,234,567,890", LONG),
        ("12.345.678.901.234.567.890", LONG),
        ("1234-5678-9012-3456-7890", LONG),
        ("1234567890-1234567890", LONG),
        ("12345 67890 12345 67890", LONG),
        ("00000-00000-00001-00001", "pysol:100001"),
    ],
)
def test_a_number_too_long_to_be_ours_is_pysols(text, deal):
    assert str(read_deal(text)) == deal
    for transcript in (read_dealt_game(text), read_game(text), read_game(f"deal: {text}")):
        assert transcript.notes == (Note(Assumption.PYSOL_NUMBER, deal),)


@pytest.mark.parametrize(
    ("text", "deal"),
    [
        ("2,147,483,647", "2147483647"),
        ("ms123", "pysol:ms123"),
        ("#MS 123", "pysol:ms123"),
        ("PySolFC #100.001", "pysol:100001"),
        ("pysol: #12345-67890-12345-67890", LONG),
        ("KPat 101", "kpat:101"),
    ],
)
def test_a_number_whose_scheme_is_plain_needs_no_note(text, deal):
    for transcript in (read_dealt_game(text), read_game(text), read_game(f"deal: {text}")):
        assert (str(transcript.deal), transcript.notes) == (deal, ())


@pytest.mark.parametrize(
    "text",
    [
        *("12.345", "1-3000", "100000-200000", "2026-12-25", "3000000000.5", "-3000000000"),
        *("10001 10002 10003", "pysol:1.5", "pysol:-1", "12345-67890.12345", "123-", "1e20"),
        *("kpat:0", "kpat:2147483648", "kpat:ms1", "ms8589934592", "1" + "0" * 21),
    ],
)
def test_decimals_ranges_dates_and_lists_are_no_deals(text):
    with pytest.raises(InputError, match=r"not a deal|out of range"), worded():
        read_deal(text)


@pytest.mark.parametrize("text", ["composed:7", "c7", "C 7", "#c7", "Composed #7", "с7"])
def test_a_composed_deal_is_russian_whatever_the_window_plays(text):
    for written in (text, f"deal: {text}", f"Try this\n{text}"):
        transcript = read_game(written, usual=YUKON)
        assert (transcript.deal, transcript.rules.name) == (Deal(7, COMPOSED), "russian")
    assert read_game(f"game: yukon\n{text}").rules is YUKON


def test_a_composed_deal_past_the_end_may_need_a_newer_release():
    last = RANGES[COMPOSED][1]
    assert read_deal(f"c{last}").number == last
    with pytest.raises(InputError, match=f"composed:{last + 1} may need a newer release"), worded():
        read_game(f"c{last + 1}")


def test_the_keypad_opens_a_composed_deal_by_its_button_or_as_it_is_written():
    table = Driver("game: yukon\ndeal: 17")
    table.execute(OpenPage.KEYPAD)
    table.push("7", "composed", "play")
    assert (table.game.rules.name, table.game.history.deal) == ("russian", Deal(7, COMPOSED))
    table.execute(OpenPage.KEYPAD)
    for name in "composed:99999":
        table.press(Key(name))
    assert "composed:99999 | Composed | It may need a newer release" in table.words
    assert table.control("play").command is None
