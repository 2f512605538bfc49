"""What the page's address asks for."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from assets_src.languages import LANGUAGES, SYSTEM_LANGUAGE
from game.catalogue import daily_deal
from game.modes.registry import MAIN, MODES
from game.notation.deals import read_dealt_game, read_rules
from game.notation.transcript import Transcript
from game.rules.base import Rules
from game.rules.errors import BadInputError
from game.text import web as words
from game.text.language import named

if TYPE_CHECKING:
    from game.notation.challenges import Challenge


class Link(NamedTuple):
    """What an address opens. A part of it that is at fault opens nothing, and has a complaint."""

    kiosk: bool = False
    rules: Rules | None = None
    transcript: Transcript | None = None
    complaint: Callable[[], str] | None = None  # Worded once the game has chosen its language.
    mode: str | None = None
    language: str | None = None
    challenge: "Challenge | None" = None


def read_link(fields: dict[str, str]) -> Link:
    if not fields:
        return Link()
    from game.notation.links import tidied

    fields = tidied(fields)
    link, asked = _read_game(fields), fields.get("language")
    if asked is None:
        return link
    if code := SYSTEM_LANGUAGE if asked.lower() == SYSTEM_LANGUAGE else named(asked):
        return link._replace(language=code)
    complaint = partial(words.NO_SUCH_LANGUAGE, languages=", ".join(LANGUAGES))
    return link._replace(complaint=link.complaint or complaint)


def _read_game(fields: dict[str, str]) -> Link:
    kiosk = is_kiosk(fields)
    if "challenge" in fields:
        return _read_code(fields["challenge"], kiosk)
    try:
        rules = read_rules(fields["game"]) if "game" in fields else None
        deal = read_dealt_game(fields["deal"], rules, daily_deal) if "deal" in fields else None
    except BadInputError as error:
        return Link(kiosk, complaint=partial(_bad_link, error))
    if kiosk and deal:
        return Link(kiosk, rules, complaint=words.NO_DEAL_IN_A_KIOSK)
    mode = next((name for name in MODES if name == fields.get("mode")), None)
    if "mode" in fields and not mode:
        return Link(kiosk, rules, deal, partial(words.NO_SUCH_MODE, modes=", ".join(MODES)))
    if mode not in (None, MAIN) and (kiosk or rules or deal):
        return Link(kiosk, rules, deal, words.MODE_STANDS_ALONE)
    return Link(kiosk, rules, deal, mode=mode)


def _read_code(written: str, kiosk: bool) -> Link:
    from game.notation.challenges import ChallengeError, code_in, read_challenge
    from game.text.challenges import NOT_IN_A_KIOSK, REFUSALS

    if kiosk:
        return Link(kiosk, complaint=NOT_IN_A_KIOSK)
    try:
        return Link(challenge=read_challenge(code_in(written) or written))
    except ChallengeError as error:
        return Link(complaint=REFUSALS[error.cause])


def _bad_link(error: BadInputError) -> str:
    from game.text.errors import describe

    return words.BAD_LINK(cause=describe(error))


def is_kiosk(fields: dict[str, str]) -> bool:
    return fields.get("kiosk", "0").lower().rstrip(".,)") not in ("0", "false", "no", "off")
