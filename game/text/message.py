"""What the game says, and how it writes numbers. build/translations.py collects each `Message`."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from assets_src.languages import ENGLISH
from game.text.language import catalogue, current


class Wording(str):
    """Text that is read aloud differently, as 7♥ is. `say` takes a grammatical form, or ""."""

    say: Callable[[str], str]

    @classmethod
    def of(cls, written: str, say: Callable[[str], str]) -> "Wording":
        wording = cls(written)
        wording.say = say
        return wording


class Message:
    """A translatable sentence or label. Call it with its fields to get the words.

    A `context` tells apart two that are alike in English. A translation may give a card's field a
    grammatical form, as in {card:acc}, which is heard when the sentence is read aloud.
    """

    __slots__ = ("context", "english")

    def __init__(self, english: str, context: str = "") -> None:
        self.english, self.context = english, context

    def __call__(self, /, **fields: object) -> str:
        language = current().language
        template = self._template(language, fields)
        return _filled(template, fields, language) if fields else template

    def _template(self, language: str, fields: Mapping[str, object]) -> str:
        if language == ENGLISH:
            return self.english
        if self.context:
            return catalogue(language).pgettext(self.context, self.english)
        return catalogue(language).gettext(self.english)


class Plural(Message):
    """A message whose form is chosen by the field `count`."""

    __slots__ = ("plural",)

    def __init__(self, english: str, plural: str) -> None:
        super().__init__(english)
        self.plural = plural

    def _template(self, language: str, fields: Mapping[str, object]) -> str:
        count = fields["count"]
        assert isinstance(count, int)
        if language == ENGLISH:
            return self.english if count == 1 else self.plural
        return catalogue(language).ngettext(self.english, self.plural, count)


# Translators: only the marks are used: the one between thousands, then the decimal one.
_NUMBER = Message("1,234.5", "number")


class _Field:
    """A value in a message, which formats itself in the language's own way."""

    def __init__(self, value: object, language: str, aloud: bool) -> None:
        self._value, self._language, self._aloud = value, language, aloud

    def __format__(self, spec: str) -> str:
        value = self._value
        if isinstance(value, str):
            return value.say(spec) if self._aloud and isinstance(value, Wording) else value
        if spec.isalpha():  # a grammatical form, which only a card has
            return str(value)
        if not spec or self._language == ENGLISH:
            return format(value, spec)
        sample = _NUMBER._template(self._language, {})
        return format(value, spec).translate({ord(","): sample[1], ord("."): sample[5]})


def _filled(template: str, fields: Mapping[str, object], language: str) -> str:
    def fill(aloud: bool, _form: str = "") -> str:
        return template.format_map({k: _Field(v, language, aloud) for k, v in fields.items()})

    if any(isinstance(value, Wording) for value in fields.values()):
        return Wording.of(fill(False), partial(fill, True))
    return fill(False)


def grouped(number: float) -> str:
    """With the language's mark between thousands."""
    return f"{_Field(number, current().language, False):,}"


def said(text: str | Message) -> str:
    return text if isinstance(text, str) else text()


def aloud(text: str) -> str:
    """For a screen reader: cards are named in words."""
    if not isinstance(text, Wording):
        return text
    return re.sub(r"(?:^|(?<=[.!?] ))\w", lambda first: first[0].upper(), text.say(""))


def _say(text: str, form: str = "") -> str:
    return text.say(form) if isinstance(text, Wording) else text


def joined(parts: Iterable[str], between: str = " ") -> str:
    """Whole sentences, clauses or the items of a list. Empty ones are left out."""
    kept = [part for part in parts if part]
    if not any(isinstance(part, Wording) for part in kept):
        return between.join(kept)
    return Wording.of(between.join(kept), lambda form: between.join(_say(p, form) for p in kept))


def as_sentence(text: str) -> str:
    """With a capital and a full stop, if it lacks them."""

    def finished(words: str) -> str:
        return words[:1].upper() + words[1:] + "." * (words[-1:] not in ".!?…:")

    if isinstance(text, Wording):
        return Wording.of(finished(text), lambda form: finished(text.say(form)))
    return finished(text)


def sentences(*parts: str) -> str:
    return joined(as_sentence(part) for part in parts if part)


_PERCENT = Message("{number:.0f}%")
_FINE_PERCENT = Message("{number:.1f}%")
_HOURS = Plural("{count} hour", "{count} hours")
_MINUTES = Plural("{count} minute", "{count} minutes")
_SECONDS = Plural("{count} second", "{count} seconds")


def percent(number: float, fine: bool = False) -> str:
    return (_FINE_PERCENT if fine else _PERCENT)(number=number)


def clock(seconds: float) -> str:
    """Aloud it is a length of time, since 1:05 would be read as a time of day."""
    minutes, seconds = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)

    def say(_form: str) -> str:
        parts = ((_HOURS, hours), (_MINUTES, minutes), (_SECONDS, seconds))
        return joined(unit(count=count) for unit, count in parts if count) or _SECONDS(count=0)

    written = f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
    return Wording.of(written, say)
