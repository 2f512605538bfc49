"""What a phone does differently. No real one is at hand, so each test has a stand-in for it."""

import io
import json

import pygame

from game.text.web import FOR_SCRIPTS
from tests.web.browser import centre

_ON_AN_IPHONES_HOME_SCREEN = """navigator.standalone = true;
window.cancels = true;
navigator.share = async ({ files: [file] }) => {
    if (cancels) throw new DOMException("", "AbortError");
    window.shared = await file.text();
};
window.contexts = [];
AudioContext = class extends AudioContext {
    constructor() { super(); contexts.push(this); }
    get state() { return this.interrupted ? "interrupted" : super.state; }
};"""
_INSTALLED = """const match = matchMedia;
matchMedia = (query) => match(query.includes("standalone") ? "all" : query);
window.locks = [];
screen.orientation.lock = async (type) => void locks.push(type);
screen.orientation.unlock = () => void locks.push(null);"""
_WITHOUT_RIDERS = """from game.frontends.web.renderer import Renderer
draw = Renderer.draw
Renderer.draw = lambda self, scene: draw(self, scene._replace(held_from=None))"""
_NOTE_WAKE_LOCKS = """window.locks = [];
navigator.wakeLock.request = async () => locks[locks.push({ released: false }) - 1];"""


def test_an_iphone_app_tells_of_the_record_exports_it_and_gets_its_sound_back(new_tab, site):
    tab = new_tab()
    page = tab.page
    page.add_init_script(_ON_AN_IPHONES_HOME_SCREEN)
    assert tab.open(f"{site}?deal=17").messages == [FOR_SCRIPTS["carryOver"]()]
    tab.reload()
    tab.push("menu", "more", "statistics", "tab_manage", "save_file")
    assert tab.until(lambda: tab.messages) == [FOR_SCRIPTS["notExported"]()]
    assert "downloads" not in tab.words
    page.evaluate("cancels = false")
    tab.push("save_file")
    assert json.loads(tab.until(lambda: page.evaluate("window.shared")))

    def plays():
        return page.evaluate("contexts.at(-1).state") == "running"

    tab.until(plays)
    page.evaluate("contexts.at(-1).interrupted = true")
    tab.push("tab_record")
    tab.until(plays)
    tab.set_hidden(True)
    page.evaluate("contexts.at(-1).interrupted = true")
    tab.set_hidden(False)
    tab.until(plays)


def test_an_installed_app_follows_the_system_until_the_player_chooses(new_tab, site):
    tab = new_tab(reduced_motion="reduce")
    page = tab.page
    page.add_init_script(f"{{{_INSTALLED}}}")
    tab.open(f"{site}?deal=17&language=fr")

    def is_on(name):
        return page.get_by_role("button", name=name, pressed=True).count()

    tab.push("menu", "settings", "tab_language", "language_en", "tab_feel")
    tab.until(lambda: is_on("Reduced motion"))
    page.emulate_media(reduced_motion="no-preference")
    tab.until(lambda: not is_on("Reduced motion"))
    tab.push("hold_orientation")
    [held] = tab.until(lambda: page.evaluate("locks"))
    for depth in (2, 1):
        page.evaluate("history.back()")
        tab.until(lambda depth=depth: page.evaluate("history.state") == depth)

    page.set_viewport_size({"width": 844, "height": 390})
    tab.reload()
    assert (page.url, page.evaluate("[document.documentElement.lang, locks]")) == (
        site,
        ["en", [held]],
    )
    tab.push("menu", "settings", "tab_feel", "hold_orientation")
    tab.until(lambda: page.evaluate("locks") == [held, None])


def test_a_kiosk_keeps_the_screen_awake(new_tab, site):
    tab = new_tab()
    tab.page.add_init_script(_NOTE_WAKE_LOCKS)
    assert tab.open(f"{site}?kiosk=1").page.evaluate("locks.length") == 1
    tab.page.evaluate("locks[0].released = true")
    tab.set_hidden(False)
    tab.until(lambda: tab.page.evaluate("locks.length") == 2)


def test_dragged_cards_on_their_own_canvas_look_as_they_would_on_the_table(new_tab, site):
    tab = new_tab(reduced_motion="reduce", device_scale_factor=2).open(f"{site}?deal=17")
    page, (x, y) = tab.page, centre(tab.show()["boxes"]["cards"][6][7])
    riders, below_the_clock = (
        page.locator("#riders canvas"),
        {"x": 0, "y": y, "width": 390, "height": 300},
    )

    def picture():
        return pygame.image.load(io.BytesIO(page.screenshot(clip=below_the_clock)))

    tab.touch("Start", (x, y))
    for step in range(1, 6):
        tab.touch("Move", (x - 30 * step, y + 12 * step))
        page.evaluate("new Promise(requestAnimationFrame)")
    assert riders.count()
    riding = picture()
    tab.run_python(_WITHOUT_RIDERS)
    page.evaluate("table.dispatchEvent(new Event('contextrestored'))")
    assert not riders.count()
    flat = picture()
    alike = pygame.mask.from_threshold(riding, (0, 0, 0), (5, 5, 5, 255), flat).count()
    assert alike == flat.width * flat.height
