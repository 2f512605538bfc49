"""Brings each catalogue in game/text/locale up to date with the source.

python build/translations.py            write the .po files, and list what is wrong
python build/translations.py --check    only list it
"""

import argparse
import io
import re
import string
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from assets_src.languages import ENGLISH, LANGUAGES
from game.text.language import FOLDER
from game.ui.art.text import missing

TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
_KEYWORDS = {"Message": {1: (1,), 2: (1, (2, "c"))}, "Plural": (1, 2)}
# Babel would date the file, and name a person and itself in it.
_HEADERS_KEPT = ("Language", "Plural-Forms", "MIME-Version", "Content-Type")
_PREAMBLE = "# Translated by a language model. docs/languages.md tells how to correct it."


class _Catalog(Catalog):
    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [header for header in super().mime_headers if header[0] in _HEADERS_KEPT]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def template(source: Path = ROOT / "game") -> Catalog:
    """Every message in the source, untranslated."""
    found = Catalog()
    for name, line, text, comments, context in extract_from_dir(
        source,
        keywords=_KEYWORDS,  # type: ignore[arg-type]
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    ):
        place = f"{source.name}/{Path(name).as_posix()}", line
        found.add(text, locations=[place], auto_comments=comments, context=context)
    return found


def read(code: str, folder: Path = FOLDER) -> Catalog:
    if not (path := folder / f"{code}.po").exists():
        return Catalog(code)
    with path.open("rb") as file:
        return read_po(file, code, abort_invalid=True)


def merged(code: str, source: Catalog, translated: Catalog) -> Catalog:
    """The source's messages in its order, with such translations as there are."""
    result = _Catalog(code, header_comment=_PREAMBLE, fuzzy=False)
    # The translations were written to this rule, and Babel's own changes between its releases.
    result.mime_headers = [("Plural-Forms", translated.plural_forms)]
    for message in _entries(source):
        fresh, old = message.clone(), translated.get(message.id, message.context)
        fresh.flags = {"fuzzy"} if old and old.fuzzy else set()
        if old and old.id == message.id:
            fresh.string, fresh.user_comments = old.string, old.user_comments
        elif message.pluralizable:
            fresh.string = ("",) * result.num_plurals
        result[fresh.id] = fresh
    return result


def written(catalog: Catalog) -> bytes:
    write_po(file := io.BytesIO(), catalog, width=100, include_lineno=False)
    return file.getvalue().rstrip() + b"\n"


def problems(code: str, source: Catalog, folder: Path = FOLDER) -> Iterator[str]:
    translated = read(code, folder)
    current = merged(code, source, translated)
    for message in _entries(translated):
        if not ((now := source.get(message.id, message.context)) and now.id == message.id):
            yield f"{code}: {message.id!r} is no longer in the source"
    ranks = [str(message.string) for message in _entries(current) if message.context == "rank"]
    listed = [set(re.findall(r"\|\s*(\w+)\s*:", rank)) for rank in ranks]
    forms = set[str].intersection(*listed) if listed else set()
    for message in _entries(current):
        for fault in _faults(message, current.num_plurals, forms):
            yield f"{code}: {message.id!r} {fault}"


def _faults(message: Message, plural_count: int, forms: set[str]) -> Iterator[str]:
    """`forms` are the grammatical ones that every rank has."""
    texts, english = _each(message.string), _fields(_each(message.id)[-1])
    if not all(texts) or message.fuzzy:
        yield "is marked fuzzy" if message.fuzzy else "is not translated"
        return
    if message.pluralizable and len(texts) != plural_count:
        yield f"needs {plural_count} plural forms"
    for text in texts:
        try:
            fields = _fields(text)
        except ValueError:
            yield "has a stray brace"
            continue
        names, needed = {name for name, _ in fields}, {name for name, _ in english}
        # A plural form may spell its number out.
        if not needed - ({"count"} if message.pluralizable else set()) <= names <= needed:
            yield f"must have the fields {sorted(needed)}, not {sorted(names)}"
        for name, spec in sorted(fields - english):
            if name in needed and not (spec in forms and (name, "") in english):
                yield f"cannot give {name} the form {spec!r}"
        if lacking := missing(re.sub(r"\{.*?\}|\|", "", text)):
            yield f"has characters that the typeface lacks: {' '.join(sorted(lacking))}"
    if message.context in _SHAPES and not re.fullmatch(_SHAPES[message.context], texts[0]):
        yield "must keep the shape of the English"


_SHAPES = {"indices": r"\w{4}", "number": r"1\D234\D5"}


def _entries(catalog: Catalog) -> Iterator[Message]:
    return (message for message in catalog if message.id)


def _each(text: object) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (str(text or ""),)


def _fields(text: str) -> set[tuple[str, str]]:
    parts = string.Formatter().parse(text)
    return {(name, spec or "") for _, name, spec, _ in parts if name is not None}


def main() -> int:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--check", action="store_true", help="change no file")
    check, source = parser.parse_args().check, template()
    for code in [] if check else TRANSLATED:
        catalog = merged(code, source, read(code))
        (FOLDER / f"{code}.po").write_bytes(written(catalog))
    found = [problem for code in TRANSLATED for problem in problems(code, source)]
    for problem in found:
        print(problem, file=sys.stderr)
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
