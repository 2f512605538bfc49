"""Deals and games by name, as people write them."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.catalogue import DEFAULT, GAMES
from game.notation.errors import NotationError, TextProblem
from game.notation.plain import plain
from game.notation.transcript import Assumption, Note, Transcript
from game.rules.base import Rules
from game.rules.deals import COMPOSED, KPAT, MAX_DEAL, OWN, PYSOL, PYSOL_MS, RANGES, Deal
from game.rules.one_pack import OnePack
from game.rules.russian import RUSSIAN
from game.rules.yukon import YUKON

if TYPE_CHECKING:
    from game.notation.links import DealLink

_WRITTEN = (
    r"(?:#?(?P<scheme>pysol(?:fc)?|kpat(?:ience)?|composed|c|с) ?:? ?)?(?:# ?)?"
    r"(?P<ms>ms ?)?(?P<digits>[0-9][-0-9, _'’.]*)"
)
# Each scheme by its first letter. The second c is the Cyrillic letter that looks the same.
_SCHEMES = {"": OWN, "c": COMPOSED, "с": COMPOSED, "k": KPAT, "p": PYSOL}
_THOUSANDS = ", _'’"
_PYSOL_DIGITS = 20
_OPENERS, _CLOSERS = " ([{<«„'‘`*_", " )]}>»'’`*_.,;!?…"

Daily = Callable[[], Deal]


def read_deal(text: str, daily: Daily | None = None) -> Deal:
    """A deal as people write it. Finding the daily deal takes a solver, so it is passed in."""
    if text.isascii() and text.isdecimal() and text[0] != "0" and len(text) < len(str(MAX_DEAL)):
        return Deal(int(text))  # A store checks thousands of these.
    link = linked_deal(text)
    return _read_deal(link.deal if link else text, daily)[0]


def read_dealt_game(
    text: str, rules: Rules | None = None, daily: Daily | None = None, usual: Rules = DEFAULT
) -> Transcript:
    """The start of a deal. Without `rules`, a link or the deal's scheme may name the game."""
    link = linked_deal(text)
    deal, notes = _read_deal(link.deal if link else text, daily)
    if rules is None and link and link.game:
        rules = read_rules(link.game)
    if rules is None:
        rules = {OWN: usual, COMPOSED: RUSSIAN, KPAT: YUKON}.get(deal.scheme, one_pack(usual))
    return Transcript.of_deal(rules, deal)._replace(notes=notes)


def one_pack(usual: Rules) -> Rules:
    """The game for 52 cards that name none."""
    return usual if isinstance(usual, OnePack) else DEFAULT


def may_link(text: str) -> bool:
    """Whether the text has an equals sign, or an escape that may stand for one."""
    return any(sign in text for sign in "=%&")


def linked_deal(text: str) -> "DealLink | None":
    """The link to a deal that a text holds. A reply may repeat it, but may not hold another."""
    if not may_link(text):
        return None
    from game.notation.links import deal_links  # Resuming a stored game does not need it.

    links = deal_links(text)
    first = next(links, None)
    if first and (other := next((link for link in links if link[1:] != first[1:]), None)):
        raise NotationError(TextProblem.TWO_DEALS, line=other.line, other=first.line)
    return first


def looks_like_a_deal(text: str) -> bool:
    """Whether the text has a deal's form, though it may turn out to be a date or a decimal."""
    written = _written(text)
    return written == "daily" or bool(re.fullmatch(_WRITTEN, written))


def _written(text: str) -> str:
    """The text in lower case, without the brackets and the punctuation around it."""
    written = " ".join(plain(text).lower().split()).lstrip(_OPENERS).rstrip(_CLOSERS)
    return re.sub("[‐‑–—−]", "-", written) if not written.isascii() else written


def _read_deal(text: str, daily: Daily | None) -> tuple[Deal, tuple[Note, ...]]:
    written = _written(text)
    if written == "daily" and daily:
        return daily(), ()
    match = re.fullmatch(_WRITTEN, written)
    named = match and _SCHEMES[(match["scheme"] or "")[:1]]
    if not match or named is None or (match["ms"] and named not in (OWN, PYSOL)):
        raise NotationError(TextProblem.NOT_A_DEAL, text=text.strip())
    named = PYSOL_MS if match["ms"] else named
    groups = re.findall("[0-9]+", match["digits"])
    marks = "".join(set(match["digits"]).difference("0123456789"))
    digits = "".join(groups).lstrip("0") or "0"
    number = int(digits[: _PYSOL_DIGITS + 2])  # More digits are out of range anyway.
    if len(marks) > 1 or marks.join(groups) != match["digits"]:
        raise NotationError(TextProblem.NOT_A_DEAL, text=text.strip())
    if not marks or _in_thousands(groups, marks):
        scheme = PYSOL if named == OWN and number > MAX_DEAL else named
    elif named not in (KPAT, COMPOSED) and _grouped_for_pysol(groups, marks, bare=named == OWN):
        scheme = named or PYSOL
    else:
        raise NotationError(TextProblem.NOT_A_DEAL, text=text.strip())
    lowest, highest = RANGES[scheme]
    if scheme == COMPOSED and number > highest:
        raise NotationError(TextProblem.NEWER_DEAL, deal=str(Deal(number, scheme)), highest=highest)
    if not lowest <= number <= highest:
        lowest, highest = RANGES[named]
        problem = TextProblem.DEAL_OUT_OF_RANGE if scheme == named else TextProblem.DEAL_TOO_LARGE
        raise NotationError(
            problem, text=text.strip(), scheme=named or "deal", lowest=lowest, highest=highest
        )
    deal = Deal(number, scheme)
    return deal, () if scheme == named else (Note(Assumption.PYSOL_NUMBER, str(deal)),)


def _in_thousands(groups: list[str], mark: str) -> bool:
    return mark in _THOUSANDS and len(groups[0]) <= 3 and all(len(g) == 3 for g in groups[1:])


def _grouped_for_pysol(groups: list[str], mark: str, bare: bool) -> bool:
    """Whether to join the groups into a PySolFC number. A decimal, date or range is not one."""
    first, *middle, last = map(len, groups)
    if min(middle, default=last) < 3 or last < 2:
        return False
    if not bare:
        return True
    length = first + sum(middle) + last
    if length == _PYSOL_DIGITS:
        return bool(middle) or first == last
    return mark in "-." and bool(middle) and length > len(str(MAX_DEAL))


def read_rules(text: str) -> Rules:
    name = "-".join(re.findall(r"[^\W_]+", text.lower())).removesuffix("-solitaire")
    if name not in GAMES:
        raise NotationError(TextProblem.NOT_A_GAME, text=text.strip(), games=", ".join(GAMES))
    return GAMES[name]
