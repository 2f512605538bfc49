"""The gettext catalogues, and the check that keeps them whole."""

import pytest

from build import translations
from build.translations import TRANSLATED, problems
from game.rules.cards import ordered_pack, read_card
from game.text import advice, dates, journey, language, spoken
from game.text.cards import label
from game.text.language import FOLDER, Locale
from game.text.message import Message, aloud, grouped
from tests.driver import TODAY

QUEEN, KING, ACE = map(read_card, ("QC", "KC", "AC"))


@pytest.fixture(scope="module")
def source():
    return translations.template()


@pytest.fixture
def locale_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(language, "FOLDER", tmp_path)
    language.catalogue.cache_clear()
    yield tmp_path
    language.catalogue.cache_clear()


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_is_translated_and_none_is_stale(source, code):
    assert list(problems(code, source)) == []


@pytest.mark.parametrize(
    ("before", "after", "problem"),
    [
        ('msgstr "Меню"', 'msgstr ""', "'Menu' is not translated"),
        ('msgid "Menu"', 'msgid "The menu"', "'The menu' is no longer in the source"),
        ('msgid "Menu"', '#, fuzzy\nmsgid "Menu"', "'Menu' is marked fuzzy"),
        ('"Столбец {number}"', '"Столбец {номер}"', "must have the fields ['number']"),
        ('"Столбец {number}"', '"Столбец {number"', "has a stray brace"),
        ('"Ждёт {card:acc}"', '"Ждёт {card:dat}"', "cannot give card the form 'dat'"),
        ('msgstr[2] "{count} звёзд"', 'msgstr[2] ""', "is not translated"),
        ('msgstr "Меню"', 'msgstr "菜单"', "characters that the typeface lacks"),
        ('"ТВДК"', '"ТВД"', "must keep the shape"),
    ],
)
def test_the_check_finds_each_kind_of_fault(source, tmp_path, before, after, problem):
    text = (FOLDER / "ru.po").read_text("utf-8")
    assert before in text
    (tmp_path / "ru.po").write_text(text.replace(before, after, 1), "utf-8")
    assert any(problem in found for found in problems("ru", source, tmp_path))


def test_a_catalogue_keeps_its_own_plural_rule(source, tmp_path, locale_folder):
    text = (FOLDER / "de.po").read_text("utf-8")
    (tmp_path / "de.po").write_text(text.replace("(n != 1)", "(n > 7)"), "utf-8")
    catalog = translations.merged("de", source, translations.read("de", tmp_path))
    rule = b"Plural-Forms: nplurals=2; plural=(n > 7);"
    assert rule in translations.written(catalog)
    assert [language.catalogue("de").plural(count) for count in (7, 8)] == [0, 1]


def test_a_package_reads_its_mo_file_and_a_clone_its_po_file_as_last_edited(locale_folder):
    for code in TRANSLATED:
        (locale_folder / f"{code}.po").write_bytes((FOLDER / f"{code}.po").read_bytes())
    language.write_catalogues(locale_folder)
    edited = locale_folder / "ru.po"
    edited.write_text(edited.read_text("utf-8").replace('"Меню"', '"Список"'), "utf-8")
    assert language.catalogue("ru").gettext("Menu") == "Список"
    edited.unlink()
    language.catalogue.cache_clear()
    assert language.catalogue("ru").gettext("Menu") == "Меню"


@pytest.mark.parametrize(
    ("code", "counts", "words"),
    [
        ("en", (0, 1, 2), "0 stars, 1 star, 2 stars"),
        ("ru", (1, 2, 5, 11, 21), "1 звезда, 2 звезды, 5 звёзд, 11 звёзд, 21 звезда"),
        ("de", (0, 1, 2), "0 Sterne, 1 Stern, 2 Sterne"),
        ("fr", (0, 1, 2), "0 étoile, 1 étoile, 2 étoiles"),
        ("es", (0, 1, 2), "0 estrellas, 1 estrella, 2 estrellas"),
    ],
)
def test_plurals(code, counts, words):
    language.use(Locale(code))
    assert ", ".join(journey.STARS_WON(count=count) for count in counts) == words


@pytest.mark.parametrize(
    ("code", "written", "heard"),
    [
        ("en", "Q♣ needs K♣", "Queen of clubs needs king of clubs"),
        ("ru", "Д♣ ждёт К♣", "Дама треф ждёт короля треф"),
        ("de", "D♣ braucht K♣", "Kreuz-Dame braucht Kreuz-König"),
        ("fr", "D♣ attend R♣", "La dame de trèfle attend le roi de trèfle"),
        ("es", "Q♣ necesita K♣", "La reina de tréboles necesita el rey de tréboles"),
    ],
)
def test_a_card_is_written_by_its_index_and_spoken_in_its_case(code, written, heard):
    language.use(Locale(code, own_indices=True))
    sentence = advice.needs(QUEEN, [KING], [])
    assert (sentence, aloud(sentence)) == (written, heard)


def test_russian_cases():
    language.use(Locale("ru"))
    assert advice.needs(QUEEN, [KING], []) == "Q♣ ждёт K♣"
    assert aloud(advice.hint("packs", QUEEN, ACE)) == (
        "Переложите даму треф, чтобы добраться до туза треф"
    )
    assert aloud(advice.LOSING_MOVE(card=label(KING))).endswith("ход королём треф")


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_card_has_a_name_and_an_index_of_its_own(code):
    language.use(Locale(code, own_indices=True))
    labels = [label(card) for card in ordered_pack()]
    assert len(set(labels)) == len({aloud(each) for each in labels}) == 52
    assert not any("|" in aloud(spoken.needed_next(card)) for card in ordered_pack())


def test_a_form_given_to_a_number_does_no_harm():
    assert Message("{count:gen}")(count=3) == "3"


@pytest.mark.parametrize(
    ("code", "number", "day"),
    [
        ("en", "12,345", "25 December 2026"),
        ("ru", "12\u00a0345", "25 декабря 2026"),
        ("de", "12.345", "25. Dezember 2026"),
        ("es", "12.345", "25 de diciembre de 2026"),
    ],
)
def test_numbers_and_dates(code, number, day):
    language.use(Locale(code))
    assert (grouped(12345), dates.day(TODAY)) == (number, day)
