import re

from game.rules.base import Rules
from game.rules.errors import InputError, quoted
from game.rules.one_pack import Russian, Yukon
from game.rules.two_pack import TwoPack

RUSSIAN, YUKON = Russian(), Yukon()
TWO_PACK, TWO_PACK_STRICT = TwoPack(strict=False), TwoPack(strict=True)
DAILY = RUSSIAN
GAMES: dict[str, Rules] = {r.name: r for r in (RUSSIAN, YUKON, TWO_PACK, TWO_PACK_STRICT)}


def read_rules(text: str) -> Rules:
    name = "-".join(re.findall(r"[^\W_]+", text.lower())).removesuffix("-solitaire")
    if name not in GAMES:
        raise InputError(f"{quoted(text.strip())} is not a game; choose {', '.join(GAMES)}")
    return GAMES[name]
