"""The language in use. It is English until a screen chooses another, so commands keep to it."""

import io
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from assets_src.languages import ENGLISH, LANGUAGES

if TYPE_CHECKING:
    from gettext import NullTranslations

FOLDER = Path(__file__).with_name("locale")


class Locale(NamedTuple):
    """The language of the words, and of the letters on the cards."""

    language: str = ENGLISH
    own_indices: bool = False  # Whether the language's letters take the place of A, J, Q and K.


_current = Locale()


def current() -> Locale:
    return _current


def use(locale: Locale) -> None:
    global _current
    _current = locale


@contextmanager
def restored() -> Iterator[None]:
    """For a command that draws a screen, and then goes on in English."""
    before = _current
    try:
        yield
    finally:
        use(before)


def follow(setting: str, preferred: Iterable[str], own_indices: bool = False) -> None:
    """A `setting` that names no language leaves it to those that the system prefers."""
    use(Locale(first_known([setting, *preferred]), own_indices))


def named(text: str) -> str | None:
    """The language meant by such as ru, de-AT, fr_CA.UTF-8, Spanish or Deutsch."""
    word = re.split(r"[-_.@]", text.strip().casefold())[0]
    for code, (name, _, english_name) in LANGUAGES.items():
        if word in (code, name.casefold(), english_name.casefold()):
            return code
    return None


def first_known(preferred: Iterable[str]) -> str:
    return next(filter(None, map(named, preferred)), ENGLISH)


@cache
def catalogue(language: str) -> "NullTranslations":
    from gettext import GNUTranslations  # English needs none

    return GNUTranslations(io.BytesIO(_compiled(language)))


def write_catalogues(folder: Path) -> list[Path]:
    """For a wheel, an executable or the site, which holds these .mo files and no .po file."""
    paths = [folder / f"{language}.mo" for language in LANGUAGES if language != ENGLISH]
    for path in paths:
        path.write_bytes(_compiled(path.stem))
    return paths


def _compiled(language: str) -> bytes:
    """A clone compiles its .po file whenever that has changed, and keeps the result as Python does
    its bytecode. What it keeps ends with the source's checksum, which gettext passes over."""
    source, kept = FOLDER / f"{language}.po", FOLDER / "__pycache__" / f"{language}.mo"
    if not source.exists():
        # The loader can also read from the archive that holds the game in a browser.
        loader: Any = __spec__.loader
        return bytes(loader.get_data(str(source.with_suffix(".mo"))))
    from binascii import crc32

    text = source.read_bytes()
    stamp = b"%08x" % crc32(text)
    with suppress(OSError):
        if (compiled := kept.read_bytes()).endswith(stamp):
            return compiled.removesuffix(stamp)
    compiled = _compile(text)
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        kept.write_bytes(compiled + stamp)
    return compiled


def _compile(source: bytes) -> bytes:
    from datetime import UTC, datetime

    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    messages = read_po(io.BytesIO(source), abort_invalid=True)
    messages.creation_date = datetime.fromtimestamp(0, UTC)  # so that builds are repeatable
    write_mo(compiled := io.BytesIO(), messages)
    return compiled.getvalue()
