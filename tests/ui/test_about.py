import pytest

from assets_src.third_party import components
from game import __version__
from game.ui.pages import about_page
from game.ui.toolkit.commands import OpenPage
from tests.driver import SMALL, Driver
from tests.listener import Listener
from tests.support import game_text
from tests.ui.languages.lettering import Lettering


@pytest.mark.parametrize("system", ["linux", "win32", "darwin", "emscripten"])
@pytest.mark.parametrize("size", [SMALL, (360, 640)])
def test_every_notice_is_shown_whole(monkeypatch, system, size):
    monkeypatch.setattr(about_page, "components", lambda _: components(system))
    lettering, shown = Lettering(monkeypatch), []
    table = Driver(game_text("russian", 17), size, language="ru", reduced_motion=True)
    table.execute(OpenPage.ABOUT)
    assert (__version__ in table.words, "1826" in table.words) == (True, True)
    assert lettering.faults(table.scene) == []
    table.push("notices")
    while table.words not in shown:
        assert lettering.faults(table.scene) == []
        shown.append(table.words)
        table.push("page_more")
    for each in components(system):
        assert all(words in " ".join(shown) for words in (each.name, each.copyright, each.source))


def test_it_is_read_out_and_turned_by_keys():
    reader = Listener(Driver(game_text("russian", 17)))
    reader.table.execute(OpenPage.ABOUT)
    told = " ".join(reader.heard())
    assert ("strict form of Yukon" in told, "Licence" in told) == (True, False)
    reader.focus("Notices")
    reader.press("return")
    reader.focus("button_page_more")
    told = reader.press("return")
    assert "Python Software Foundation" in told and "LGPL-2.1-or-later" in told
