"""Links and deals as messages deliver them, and the line that an error blames."""

import html
import quopri
import textwrap
from urllib.parse import parse_qsl, quote

import pytest

from game.frontends.web.link import read_link
from game.notation.deals import read_dealt_game
from game.notation.parser import decode, read_game
from game.rules.deals import Deal
from game.rules.russian import RUSSIAN
from game.text.errors import InputError, worded
from tests.notation.boards import cells, listed
from tests.notation.test_boards import START, ways

ADDRESS = "https://someone-with-a-long-name.example.org/games/russian-solitaire/"
AROUND = [
    *("{}", "Try {}.", "Try {}, it is as hard as it gets!", "({})", "<{}>", "[{}]", "“{}”"),
    *("'{}'", "«{}»", "*{}*", "_{}_", "`{}`", "{}?", "{}…", "{}🙂", "{}。", "{}/", "{}#top"),
    *("[this]({})", "[{0}]({0})", "<{0}|this>", '<a href="{0}">{0}</a>', "{}&fbclid=a1_b"),
    *("> > {}\n> > Good luck", "[10:45, 02/01/2027] Kim: {}", "Kim\n10:45\n{}\n10:46\nAh"),
    "I was stuck with 7H, 8S, 9D, AS and KC all lying under the one card that I needed: {}",
    *("Want a game?\n{}\nSent from my phone", "Done!\n\nOn Monday, Kim wrote:\n> {0}\n> {0}"),
]


def folded(text, width):
    return "\n".join(text[start : start + width] for start in range(0, len(text), width))


def deliveries(link):
    """The link in each of the ways that a message may bring it."""
    message = f"Have a go at this one, if you dare: {link} and tell me how it went."
    yield from (around.format(link) for around in AROUND)
    yield from (link.upper(), html.escape(message), quopri.encodestring(message.encode()).decode())
    yield from (quote(link, safe=""), quote(link, safe=":/?"), link.replace("&", r"\&"))
    yield f"https://filter.example.com/?url={quote(quote(link, safe=''), safe='')}&data=05"
    for width in (20, 40, 72, 76, 78):
        wrapped = textwrap.fill(message, width)
        yield from (wrapped, textwrap.indent(wrapped, "> "), wrapped.replace("\n", "\r\n"))
    yield from (folded(link, width) for width in range(30, len(link)))


@pytest.mark.parametrize(
    ("query", "game", "deal"),
    [
        ("game=yukon&deal=1234567", "yukon", "1234567"),
        ("deal=18&game=two-pack-strict", "two-pack-strict", "18"),
        ("game=russian&deal=composed:7", "russian", "composed:7"),
        ("deal=12%2C345", "russian", "12345"),
        ("deal=kpat%3A101", "yukon", "kpat:101"),
    ],
)
def test_a_link_opens_however_it_is_delivered(query, game, deal):
    for text in deliveries(f"{ADDRESS}?{query}"):
        for transcript in (read_game(text), read_dealt_game(text)):
            assert (transcript.rules.name, str(transcript.deal)) == (game, deal), text


@pytest.mark.parametrize(
    "query",
    [
        *(f"game=yukon&deal=18{end}" for end in (".", ")", ").", "%3E", "%22", "!", "%20Go", "?")),
        *("deal=18&game=yukon.", "game=yukon&amp;deal=18", "game%3Dyukon%26deal%3D18"),
        *("Game=Yukon&Deal=%2318", "deal=18&game=yukon&link=https://example.org/?deal=5"),
    ],
)
def test_a_browser_opens_a_link_with_what_stuck_to_it(query):
    link = read_link(dict(parse_qsl(query, keep_blank_values=True)))
    assert (link.rules.name, link.transcript.deal, link.complaint) == ("yukon", Deal(18), None)


@pytest.mark.parametrize("query", ["deal=12+345", "deal=12%20345", "deal&#x3D;12345&quot;"])
def test_an_escape_within_a_number_does_not_cut_it_short(query):
    assert read_game(f"{ADDRESS}?{query}").deal == Deal(12345)


@pytest.mark.parametrize("text", ["18.", "(18)", "“#18”", "Deal 18!", "`18`", "Try this\n#18"])
def test_a_bare_deal_may_be_punctuated(text):
    assert read_game(text).deal == Deal(18)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"Look\n{ADDRESS}?deal=18x", "line 2: '18x' is not a deal"),
        (f"{ADDRESS}?deal=1.5.", "line 1: '1.5' is not a deal"),
        (f"{ADDRESS}?deal=18\nor\n{ADDRESS}?deal=19", "line 3: a second deal"),
        (f"{ADDRESS}?deal=18\n3 tries so far", "line 2: these digits may belong to the link"),
        ("# 2027-01-02\nMy game\nA hard one", "no game found"),
        (" \n", "the text is empty"),
    ],
)
def test_a_message_that_leaves_a_doubt_is_refused(text, message):
    with pytest.raises(InputError, match=message), worded():
        read_game(text)


def test_a_board_outranks_a_link_in_its_title():
    board = listed(cells(RUSSIAN.start(Deal(17))), "")
    assert read_game(f"Not quite {ADDRESS}?deal=18\n{board}\n# or {ADDRESS}?deal=19").deal is None


def test_a_picture_gets_no_advice_on_encodings():
    with pytest.raises(InputError, match="not a text file"), worded():
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


def test_moves_may_stand_above_any_board_and_their_line_is_the_one_blamed():
    for board in ways(START):
        assert read_game(f"# Game 2027-01-02\nmoves: AH-F\n{board}").position.home == 1, board
        with pytest.raises(InputError, match=r"^line 2: move 1, '0'"), worded():
            read_game(f"# Game 2027-01-02\nmoves: 0\n{board}")
