"""What the page takes from the device: pads, zoom, dark mode, Back, and pixels that were lost."""

import io

import pygame

from game.text.web import RULE

_DESK = {"viewport": {"width": 1200, "height": 800}, "is_mobile": False, "has_touch": False}
# No browser can be given a pad from outside, so this stands in for a stick with two buttons.
_A_STICK = """window.stick = {
    index: 0, mapping: "", axes: [0, 0], buttons: [{ pressed: false }, { pressed: false }],
};
navigator.getGamepads = () => [window.stick];"""
_PUSH = """async (control) => {
    for (const held of [1, 0]) {
        if (typeof control === "number") stick.buttons[control].pressed = Boolean(held);
        else stick.axes = control.map((way) => way * held);
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    }
}"""
_NOTE_CANVASES = """window.canvases = [];
const create = document.createElement.bind(document);
document.createElement = (tag) => {
    const made = create(tag);
    if (tag === "canvas") canvases.push(made);
    return made;
};"""
_SETTING = """import gc
from game.app.shell import Shell
gc.unfreeze()
max((s for s in gc.get_objects() if isinstance(s, Shell)), key=lambda s: len(s._stack.screens)
).player.settings.{}"""


def picture(tab):
    return pygame.image.load(io.BytesIO(tab.page.screenshot()))


def test_a_stick_moves_a_card_reaches_undo_and_may_be_unplugged(new_tab, site):
    tab = new_tab()
    tab.page.add_init_script(_A_STICK)
    before = tab.open(f"{site}?deal=17").moves
    for control in ([1, 0], 0):
        tab.page.evaluate(_PUSH, control)
    assert tab.moves != before
    for control in ([0, 1], 0):
        tab.page.evaluate(_PUSH, control)
    assert tab.moves == before
    tab.page.evaluate(_PUSH, 1)
    assert "settings" in tab.buttons
    tab.page.evaluate("window.stick = null")
    tab.push("close")
    tab.make_any()


def test_zoom_enlarges_the_text_keeps_the_layout_and_outlasts_a_reload(new_tab, site):
    tab = new_tab(**_DESK).open(f"{site}?deal=17")
    before = tab.show()["boxes"]["foundations"][0]
    metrics = {"width": 800, "height": 533, "deviceScaleFactor": 1.5, "mobile": False}
    tab.devtools.send("Emulation.setDeviceMetricsOverride", metrics)
    for look in (tab.show, tab.reload):
        look()
        tab.until(lambda: tab.run_python(_SETTING.format("text_size")) == 150)
        zoomed = tab.show()["boxes"]["foundations"][0]
        assert max(abs(1.5 * now - then) for now, then in zip(zoomed, before, strict=True)) < 3


def test_the_night_look_follows_the_system(new_tab, site):
    tab = new_tab(color_scheme="dark", reduced_motion="reduce").open(f"{site}?deal=17")

    def brightness():
        return sum(pygame.transform.average_color(picture(tab))[:3])

    dark = brightness()
    tab.page.emulate_media(color_scheme="light")
    tab.until(lambda: brightness() > 1.2 * dark)


def test_back_goes_from_a_page_to_the_mode_then_home_and_only_then_leaves(new_tab, site):
    tab = new_tab()
    tab.page.goto(f"{site}licences.txt")
    tab.open(f"{site}?deal=17").push("menu")
    for button in ("undo", "continue"):
        tab.page.evaluate("history.back()")
        tab.until(lambda button=button: button in tab.buttons)
    tab.page.go_back()
    assert tab.page.url.endswith("licences.txt")


def test_a_page_whose_canvases_were_emptied_in_silence_is_whole_when_shown(new_tab, site):
    tab = new_tab(reduced_motion="reduce")
    tab.page.add_init_script(_NOTE_CANVASES)
    tab.open(f"{site}?deal=17").settle()
    whole = pygame.image.tobytes(picture(tab), "RGB")
    tab.set_hidden(True)
    tab.page.evaluate("for (const canvas of [table, ...canvases]) canvas.width += 0")
    assert pygame.image.tobytes(picture(tab), "RGB") != whole
    tab.set_hidden(False)
    assert pygame.image.tobytes(picture(tab), "RGB") == whole


def test_the_rule_is_shown_while_the_game_is_fetched(new_tab, site):
    page = new_tab().page
    page.route("**/python/*", lambda route: None)
    page.goto(site)
    assert page.inner_text("#rule").strip() == RULE()
    page.wait_for_function("[...document.images].filter((it) => it.naturalWidth).length === 3")
