"""A game or a round as a short code, which holds all that a rival needs to race it.

A code is "rs", a digit for its format, and base 32 of: five texts that each end in a zero byte,
the score, the seconds, a byte of flags, the seconds from each step to the next, and two bytes of
CRC-32. A later format takes another digit, so that this one is read for ever.

An answer goes on with a "0" and, in the same form, the result that it answers. Base 32 has no such
digit, so a release that knows no answers stops there, and reads a plain challenge.
"""

import base64
import binascii
import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, islice, pairwise
from typing import Literal, NamedTuple

from game.catalogue import GAMES
from game.notation.deals import read_dealt_game
from game.notation.links import decoded, unescaped
from game.notation.transcript import Transcript
from game.rules.errors import BadInputError

FIELD = "challenge"
LONGEST_NAME, MOST_STEPS = 8, 60
_FORMAT, _FIGURES, _TEXTS, _ANSWERS = "1", ">IIB", 5, "0"
_CARDS = ("mode", "part", "game", "deal")
_OLD_PUZZLES = "seed "  # how the part of a round began, up to release 1.1.0
_HELPED, _UNFINISHED = 1, 2
_LONGEST_GAP, _HIGHEST = 2**16 - 1, 2**32 - 1
_LONGEST_CODE, _MOST_CODES = 1000, 8
_START = r"(?<![a-z0-9])r[\s>]*s[\s>]*[0-9]"
_DAMAGED = rf"{FIELD}=[^\s&#]*|(?<![\w-])rs[0-9][a-z0-9]{{20,}}"


class ChallengeError(ValueError):
    """A code that cannot be played. A retired one is of puzzles that Rush no longer has."""

    def __init__(self, cause: Literal["damaged", "newer", "retired"]) -> None:
        self.cause = cause


class Challenge(NamedTuple):
    """One player's result, and the cards that it was made on."""

    mode: str
    part: str
    game: str
    deal: str  # Empty for a round of puzzles, which `mode` makes from `part`.
    score: int
    seconds: int
    helped: bool
    steps: tuple[int, ...]  # The clock's seconds at each step of progress. They tell of no move.
    name: str = ""
    unfinished: bool = False  # The deal was not won.
    answers: "Challenge | None" = None  # The result that this one was raced against.

    @property
    def merit(self) -> tuple[bool, bool, int]:
        """What decides a race: winning the deal, then doing without help, then the figure.

        That is the time of a deal that was won, the progress of any other, and a round's score.
        """
        figure = len(self.steps) if self.unfinished else -self.seconds if self.deal else self.score
        return not self.unfinished, not self.helped, figure


def deal_of(challenge: Challenge) -> Transcript | None:
    """The start of its deal, if it has one that this release knows."""
    with suppress(BadInputError, KeyError):
        return read_dealt_game(challenge.deal, GAMES[challenge.game])._replace(notes=())
    return None


def code_of(challenge: Challenge) -> str:
    code = f"rs{_FORMAT}{_packed(challenge)}"
    if answered := challenge.answers:
        # Its cards are the answer's own, and its steps matter only if they decide its merit.
        steps = answered.steps if answered.unfinished else ()
        code += _ANSWERS + _packed(
            answered._replace(mode="", part="", game="", deal="", steps=steps)
        )
    return code


def code_in(message: str) -> str | None:
    """The first whole code in a link or a message, or else whatever is left of a damaged one."""
    text = decoded(unescaped(message)).lower()
    for code in _possible_codes(text):
        with suppress(ValueError):
            _unpacked_code(code)
            return code
    damaged = re.search(_DAMAGED, text)
    return damaged and damaged[0].removeprefix(f"{FIELD}=")


def read_challenge(code: str) -> Challenge:
    """Raises ChallengeError."""
    code = code.strip().lower()
    if re.match(r"rs[0-9]", code) and code[2] > _FORMAT:
        raise ChallengeError("newer")
    try:
        challenge = _unpacked_code(code)
    except ValueError:
        raise ChallengeError("damaged") from None
    if challenge.part.startswith(_OLD_PUZZLES) and not (challenge.deal or challenge.answers):
        raise ChallengeError("retired")
    return challenge


def _possible_codes(text: str) -> Iterator[str]:
    """Each start of a code with fewer and fewer of the words after it joined on.

    A code may have been wrapped or quoted anywhere, and only its checksum tells where it ends.
    """
    for start in islice(re.finditer(_START, text), _MOST_CODES):
        words = re.findall("[a-z0-9]+", text[start.start() : start.start() + _LONGEST_CODE])
        yield from reversed([*accumulate(words)])


def _unpacked_code(code: str) -> Challenge:
    if not code.startswith(f"rs{_FORMAT}"):
        raise ValueError(code)
    own, is_an_answer, answered = code[3:].partition(_ANSWERS)
    challenge = _unpacked(own)
    if not is_an_answer:
        return challenge
    cards = {name: getattr(challenge, name) for name in _CARDS}
    return challenge._replace(answers=_unpacked(answered)._replace(**cards))


def _packed(challenge: Challenge) -> str:
    mode, part, game, deal, score, seconds, helped, steps, name, unfinished, _ = challenge
    data = "".join(f"{text}\0" for text in (mode, part, game, deal, _cleaned(name))).encode()
    flags = _HELPED * helped | _UNFINISHED * unfinished
    data += struct.pack(_FIGURES, min(score, _HIGHEST), min(seconds, _HIGHEST), flags)
    gaps = (min(later - earlier, _LONGEST_GAP) for earlier, later in pairwise((0, *steps)))
    # As UTF-8, a short gap takes one byte and a long one a few.
    data += "".join(map(chr, gaps))[:MOST_STEPS].encode(errors="surrogatepass")
    return base64.b32encode(data + _check(data)).decode().rstrip("=").lower()


def _unpacked(letters: str) -> Challenge:
    """Raises ValueError if the letters are not just what `_packed` wrote."""
    whole = base64.b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
    data, figures = whole[:-2], struct.calcsize(_FIGURES)
    *texts, rest = data.split(b"\0", _TEXTS)
    if whole[-2:] != _check(data) or len(rest) < figures:
        raise ValueError(letters)
    mode, part, game, deal, name = (text.decode() for text in texts)
    score, seconds, flags = struct.unpack_from(_FIGURES, rest)
    steps = tuple(accumulate(map(ord, rest[figures:].decode(errors="surrogatepass")[:MOST_STEPS])))
    helped, unfinished = bool(flags & _HELPED), bool(flags & _UNFINISHED)
    return Challenge(
        mode, part, game, deal, score, seconds, helped, steps, _cleaned(name), unfinished
    )


def _check(data: bytes) -> bytes:
    return binascii.crc32(data).to_bytes(4)[2:]


def _cleaned(name: str) -> str:
    """The name as one printable line. It is cut by bytes too, to keep a link short."""
    letters = " ".join("".join(filter(str.isprintable, name)).split())[:LONGEST_NAME]
    return letters.encode()[: 2 * LONGEST_NAME].decode(errors="ignore").strip()
