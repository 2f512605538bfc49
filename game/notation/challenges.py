"""A finished game or round as a short code, which holds all that a rival needs to race it.

A code is "rs", a digit for its format, and base 32 of: five texts that each end in a zero byte,
the score, the seconds and whether there was help, the seconds from each step to the next, and two
bytes of CRC-32. A later format takes another digit, so that this one is read for ever.
"""

import re
from contextlib import suppress
from itertools import accumulate, pairwise
from typing import NamedTuple

FIELD = "challenge"
LONGEST_NAME, MOST_STEPS = 8, 60
_FORMAT, _FIGURES, _TEXTS = "1", ">II?", 5
_CODE = rf"(?i){FIELD}=([^\s&#]*)|(?<![\w-])(rs\d[a-z0-9]{{20,}})"
_LONGEST_GAP, _HIGHEST = 2**16 - 1, 2**32 - 1


class ChallengeError(ValueError):
    """A code is damaged, unless it `is_newer` than this release."""

    def __init__(self, is_newer: bool = False) -> None:
        self.is_newer = is_newer


class Challenge(NamedTuple):
    """A `deal` of a `game`, or with no deal the round that `mode` makes of `part`.

    `steps` are the seconds on the clock at each step of progress, which tell of no move.
    """

    mode: str
    part: str
    game: str
    deal: str
    score: int
    seconds: int
    helped: bool
    steps: tuple[int, ...]
    name: str = ""

    @property
    def merit(self) -> tuple[bool, int]:
        """Any result without help beats one with. Then a deal goes by time, a round by score."""
        return not self.helped, -self.seconds if self.deal else self.score


def code_of(challenge: Challenge) -> str:
    import base64  # None of these is needed for the first frame.
    import struct

    mode, part, game, deal, score, seconds, helped, steps, name = challenge
    data = "".join(f"{text}\0" for text in (mode, part, game, deal, _cleaned(name))).encode()
    data += struct.pack(_FIGURES, min(score, _HIGHEST), min(seconds, _HIGHEST), helped)
    gaps = (min(later - earlier, _LONGEST_GAP) for earlier, later in pairwise((0, *steps)))
    # As UTF-8, a short gap takes one byte and a long one a few.
    data += "".join(map(chr, gaps))[:MOST_STEPS].encode(errors="surrogatepass")
    return f"rs{_FORMAT}" + base64.b32encode(data + _check(data)).decode().rstrip("=").lower()


def code_in(text: str) -> str | None:
    """The code in a link or a message, however damaged it is."""
    found = re.search(_CODE, text)
    return found and (found[2] or found[1])


def read_challenge(code: str) -> Challenge:
    """It raises ChallengeError."""
    import base64
    import struct

    found = re.match(r"RS(\d)([A-Z2-7]*)", code.strip().upper())
    if found and found[1] > _FORMAT:
        raise ChallengeError(is_newer=True)
    with suppress(ValueError, struct.error):
        letters = found[2] if found and found[1] == _FORMAT else ""
        whole = base64.b32decode(letters + "=" * (-len(letters) % 8))
        *texts, rest = (data := whole[:-2]).split(b"\0", _TEXTS)
        mode, part, game, deal, name = (text.decode() for text in texts)
        score, seconds, helped = struct.unpack_from(_FIGURES, rest)
        gaps = rest[struct.calcsize(_FIGURES) :].decode(errors="surrogatepass")[:MOST_STEPS]
        steps = tuple(accumulate(map(ord, gaps)))
        if whole[-2:] == _check(data):
            return Challenge(mode, part, game, deal, score, seconds, helped, steps, _cleaned(name))
    raise ChallengeError


def _check(data: bytes) -> bytes:
    import binascii

    return binascii.crc32(data).to_bytes(4)[2:]


def _cleaned(name: str) -> str:
    """It is cut by bytes too, so that a link stays short in any alphabet."""
    letters = " ".join("".join(filter(str.isprintable, name)).split())[:LONGEST_NAME]
    return letters.encode()[: 2 * LONGEST_NAME].decode(errors="ignore").strip()
