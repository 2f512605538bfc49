import json

import pytest

from tests.support import run, winning_line
from tests.web.browser import centre

_COUNT_FRAMES = """() => {
    window.frames_run = 0;
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (frames_run++, ask(callback));
}"""
_NOTE_JOBS = """window.jobs = { answered: 0, stopped: 0, without_a_flag: 0 };
window.Worker = class extends Worker {
    postMessage(request) {
        jobs.without_a_flag += Boolean(request.job && !request.flag);
        const note = ({ data }) => (jobs.answered++, (jobs.stopped += data.stopped));
        if (request.job) this.addEventListener("message", note, { once: true });
        super.postMessage(request);
    }
};"""
_FRAMES_IN_TWO_SECONDS = """async () => {
    const before = frames_run;
    await new Promise((go) => setTimeout(go, 2000));
    return frames_run - before;
}"""


def test_a_whole_game_is_won_by_touch_and_nothing_comes_from_elsewhere(new_tab, site):
    tab, asked, line = new_tab(), [], winning_line("russian", 87)
    tab.page.context.on("request", lambda request: asked.append(request.url))
    tab.open(f"{site}?deal=87")
    while not (game := tab.game).position.won:
        tab.make(line[len(game.moves)])
    tab.until(lambda: "You won" in tab.words)
    assert [url for url in asked if not url.startswith((site, "blob:"))] == []


@pytest.mark.parametrize(("width", "height"), [(348, 261), (894, 670)])
def test_in_a_frame_it_shows_what_the_command_shows(new_tab, site, width, height):
    tab = new_tab(viewport={"width": 1000, "height": 800}, is_mobile=False)
    tab.page.goto(f"{site}licences.txt")
    tab.page.set_content(
        f'<iframe src="{site}?deal=5&game=yukon" width={width} height={height}'
        ' style="position: fixed; left: 30px; top: 40px; border: 0">'
    )
    tab.frame, tab.origin = tab.page.frames[1], (30, 40)
    tab.make_any()
    tab.let_taps_part()
    tab.tap((0.4 * width, 0.94 * height))  # on the welcome, which the command does not show
    shown = tab.show()
    command = "show", "--deal", 5, "--game", "yukon", "--moves", " ".join(shown["moves"])
    assert shown == json.loads(run(*command, "--json", "--size", f"{width}x{height}").stdout)


def test_the_worker_gives_a_hint_and_then_the_page_runs_no_frames(new_tab, site):
    tab = new_tab().open(f"{site}?deal=1")
    tab.push("menu", "show_me", "bar_help", "bar_close")
    tab.until(lambda: "could never be won" in tab.words)
    tab.page.evaluate(_COUNT_FRAMES)
    tab.until(lambda: tab.page.evaluate(_FRAMES_IN_TWO_SECONDS) == 0)


def test_it_behaves_as_an_app(new_tab, site):
    tab = new_tab(device_scale_factor=2, permissions=["clipboard-read", "clipboard-write"])
    tab.open(f"{site}?deal=87")
    page, move = tab.page, winning_line("russian", 87)[0]

    start, end = tab.path_of(move)
    tab.touch("Start", start)
    tab.touch("Move", end)
    page.set_viewport_size({"width": 844, "height": 390})
    tab.until(lambda: page.evaluate("table.width") == 2 * 844)
    tab.touch("End")
    assert tab.moves == []
    tab.make(move)
    assert page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]

    tab.push("menu", "settings")
    assert "restart" not in tab.buttons
    page.evaluate("history.back()")
    tab.until(lambda: "restart" in tab.buttons)
    assert "quit" not in tab.buttons
    tab.push("more", "about", "notices")
    with page.expect_popup() as popup:
        tab.push("licences")
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in popup.value.inner_text("body")
    popup.value.close()
    tab.push("previous", "previous", "previous", "share")
    tab.until(lambda: tab.messages == ["Link copied"])
    assert page.evaluate("navigator.clipboard.readText()") == f"{site}?game=russian&deal=87"
    tab.until(lambda: page.evaluate("history.state") == 1)
    page.evaluate("void (navigator.share = async ({ url }) => (window.shared = url))")
    tab.push("deal")
    assert tab.until(lambda: page.evaluate("window.shared")) == f"{site}?game=russian&deal=87"

    insets = {"left": 40, "right": 40, "bottom": 20}
    tab.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    tab.until(lambda: page.evaluate("table.width") == 2 * (844 - 80))
    for x, y, width, height in tab.buttons.values():
        assert x >= 40 and x + width <= 844 - 40 and y + height <= 390 - 20
    tab.push("undo")
    tab.until(lambda: tab.moves == [])


def test_a_bad_link_is_said_as_text_and_the_kiosk_still_opens(new_tab, site):
    tab = new_tab().seeded().open(f"{site}?kiosk=1&deal=!<b>chess</b>")
    (message,) = tab.messages
    assert message.startswith("That link could not be opened")
    assert "<b>chess</b>" in message
    assert tab.page.locator("b").count() == 0
    assert "Touch to play" in tab.words
    tab.tap(centre((0, 0, 390, 844)))
    tab.until(lambda: "menu" in tab.buttons)
    assert tab.page.url.endswith("?kiosk=1&deal=!%3Cb%3Echess%3C/b%3E")


def test_a_search_is_cancelled_even_offline(new_tab, site):
    tab = new_tab()
    tab.page.add_init_script(_NOTE_JOBS)
    tab.open(f"{site}?game=two-pack&deal=1")
    tab.until(lambda: tab.page.evaluate("jobs.answered"))
    tab.page.context.set_offline(True)

    def ask_and_leave():
        tab.push("hint")
        tab.page.keyboard.press("h")  # to say yes, if it asks first
        tab.page.keyboard.press("n")
        return tab.page.evaluate("jobs.stopped")

    tab.until(ask_and_leave)
    assert tab.page.evaluate("jobs.without_a_flag") == 0
