"""How the language is chosen, and what it leaves alone."""

import json
import re

import pytest

from game.app.kiosk.kiosk_screen import KioskOptions
from game.app.shell import Opening
from game.frontends.sdl.system_languages import preferred
from game.text import language
from game.text.language import current, first_known
from tests.driver import SMALL, Driver
from tests.support import game_text, run, stored_at
from tests.ui.languages.screens import LOST, win


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        (["ru_RU.UTF-8"], "ru"),
        (["de-AT", "en"], "de"),
        (["pt-BR", "es-419", "fr"], "es"),
        (["fr_CA@euro"], "fr"),
        (["C.UTF-8"], "en"),
        (["", "ja"], "en"),
        ([], "en"),
    ],
)
def test_the_first_language_that_we_have_is_taken(tags, code):
    assert first_known(tags) == code


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "ru_RU.UTF-8", "LC_MESSAGES": "de_DE.UTF-8"}, "de"),
        ({"LANG": "ru_RU.UTF-8", "LANGUAGE": "pt:fr"}, "fr"),
    ],
)
def test_the_system_is_asked(monkeypatch, given, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in given.items():
        monkeypatch.setenv(name, value)
    assert first_known(preferred()) == code


def test_the_setting_takes_effect_at_once_and_is_kept():
    table = Driver(LOST)
    table.push("menu", "settings", "tab_language", "language_ru", "own_indices", "close")
    assert "Ходов больше нет." in table.words
    language.use(language.Locale())
    again = Driver(Opening(), store=table.store)
    assert (current(), "Ходов больше нет." in again.words) == (("ru", True), True)


def test_the_flag_outranks_the_setting_and_leaves_it_as_it_was():
    table = Driver(Opening("classic", language="de"), language="ru")
    assert "Tipp" in table.words
    table.push("menu", "more", "mute")
    assert "Совет" in Driver(Opening(), store=table.store).words


def test_a_visitor_chooses_with_one_tap_and_the_next_finds_the_kiosk_as_it_was():
    kiosk = Driver(None, SMALL, options=KioskOptions(("yukon",), 30, 0.5, languages=("de",)))
    assert "Tippen und spielen" in kiosk.words
    kiosk.push("language_ru")
    assert "Совет" in kiosk.words
    kiosk.push("language", "language_es")
    assert ("Pista" in kiosk.words, kiosk.pages) == (True, [])
    kiosk.wait(45, 0.25)
    assert "Tippen und spielen" in kiosk.words
    kiosk.push("play")
    assert "Tipp" in kiosk.words
    kiosk.push("language", "language_fr", "menu", "leave")
    kiosk.wait(0.5)
    assert "Tippen und spielen" in kiosk.words


def _played_in(code, folder):
    table = Driver(game_text("russian", 47), store=stored_at(folder / "player.sqlite3"))
    language.use(language.Locale(code, own_indices=True))
    win(table)
    assert ("Победа!" in table.words) == (code == "ru")
    text = table.game.history.transcript().text()
    table.close()
    return text, re.sub(
        r'"(touched|key|at|version|serial)": "?\w+', "", run("export", "--data-dir", folder).stdout
    )


def test_what_is_stored_is_the_same_in_any_language(tmp_path):
    english, russian = (_played_in(code, tmp_path / code) for code in ("en", "ru"))
    assert english == russian and "QS-6" in english[0] and "QS-6" in english[1]


@pytest.mark.parametrize("command", ["solve", "advise", "show"])
def test_a_command_answers_the_same_in_any_language(command):
    def answer(code):
        lines = run(command, "--deal", 17, "--json", env={"LANGUAGE": code, "LANG": code}).stdout
        return json.loads(lines) | {"seconds": 0}

    assert answer("ru") == answer("en")


def test_show_draws_in_the_language_asked_for(tmp_path):
    def picture(*words):
        assert run("show", "--deal", 17, "--png", tmp_path / "t.png", *words).returncode == 0
        return (tmp_path / "t.png").read_bytes()

    assert picture() != picture("--language", "ru") == picture("--language", "Russian")


def test_a_language_that_we_lack_is_refused_by_name():
    refused = run("--language", "klingon")
    assert refused.returncode == 2
    assert all(word in refused.stderr for word in ("klingon", "en, ru, de, fr, es"))
