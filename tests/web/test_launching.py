"""Each way in which Python starts, and each way in which it may fail to."""

import gzip

import pytest

from game.text import advice
from game.text.web import FOR_SCRIPTS
from tests.web.browser import FLAGS, PHONE, Tab, chromium

_RESTORED = "performance.getEntriesByName('restored').length === 1"
_SPOIL_SNAPSHOT = """async (spoil) => {
    const cache = await caches.open((await caches.keys()).find((name) => /snapshot$/.test(name)));
    const kept = await cache.match("snapshot");
    const bytes = new Uint8Array(await kept.arrayBuffer());
    await cache.put("snapshot", new Response(eval(spoil), kept));
}"""
_FAILED = advice.FAILED_HINT(hint="")
_DRAW = "import random; random.random()"
_AS_AN_IPAD = """Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });"""
# The guard that we need leaves out the one module that uses garbage-collected WebAssembly.
_COUNT_MODULES = """const { Instance } = WebAssembly;
self.trampolines = 0;
WebAssembly.Instance = function (...parts) {
    const made = new Instance(...parts);
    self.trampolines += "trampoline_call" in made.exports;
    return made;
};"""
_AS_A_MAC = """Object.defineProperty(navigator, "platform", { value: "MacIntel" });"""


def hint_of(tab):
    tab.push("hint")
    if "bar_help" in tab.buttons:
        tab.push("bar_help")
    tab.await_the_solver()
    return tab.words


def test_later_launches_start_from_a_snapshot_unless_it_is_spoilt(new_tab, site):
    tab = new_tab().open(f"{site}?deal=17").settle()
    tab.make_any()
    shown, drawn = tab.show(), set()
    assert not tab.page.evaluate(_RESTORED)
    for _ in range(2):
        assert (tab.reload(), tab.page.evaluate(_RESTORED)) == (shown, True)
        drawn.add(tab.run_python(_DRAW))
    assert len(drawn) == 2
    assert _FAILED not in hint_of(tab)

    for spoil in ("bytes.subarray(0, 9e6)", "bytes.fill(7, 16, 40)"):
        tab.settle().page.evaluate(_SPOIL_SNAPSHOT, spoil)
        assert (tab.reload()["moves"], tab.page.evaluate(_RESTORED)) == (shown["moves"], False)


def test_the_first_table_waits_for_no_later_file_and_any_other_is_waited_for(new_tab, site):
    tab, asked = new_tab(), []

    def hold_back(route):
        asked.append(route.request.resource_type)
        if route.request.resource_type == "xhr":
            route.continue_()

    tab.page.route("**/later-*", hold_back)
    tab.open(f"{site}?deal=17").make_any()
    tab.page.wait_for_timeout(1000)
    assert asked == ["fetch"]
    asked.clear()
    assert "Отмен" in tab.open(f"{site}?language=ru").words
    assert "xhr" in asked


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ({"status": 503}, "notFetched"),
        ({"body": gzip.compress(bytes(range(256)) * 9)[:60]}, "notFetched"),
        ({"body": gzip.compress(b"not WebAssembly")}, "notStarted"),
    ],
    ids=["refused", "cut short", "does not compile"],
)
def test_a_bad_download_is_said_and_can_be_tried_again(new_tab, site, answer, said):
    tab = new_tab()
    tab.page.route("**/wasm-*", lambda route: route.fulfill(**answer), times=1)
    tab.page.goto(site)
    assert tab.page.locator("#failure:not(:empty)").inner_text() == FOR_SCRIPTS[said]()
    tab.errors.clear()
    with tab.page.expect_navigation():
        tab.page.get_by_role("button").tap()
    assert tab.buttons


def test_a_lack_of_memory_is_said(playwright, site):
    flags = [*FLAGS, "--js-flags=--wasm-max-mem-pages=200"]
    with playwright.chromium.launch(executable_path=chromium(), args=flags) as browser:
        page = Tab(browser.new_context(**PHONE)).page
        page.goto(site)
        assert page.locator("#failure:not(:empty)").inner_text() == FOR_SCRIPTS["notStarted"]()


def with_worker_changed(tab, change):
    def changed(route):
        route.fulfill(content_type="text/javascript", body=change() + route.fetch().text())

    tab.page.context.route("**/worker.js", changed)
    return tab


@pytest.mark.parametrize(
    "fault",
    ["WebAssembly.instantiate = async () => { throw new RangeError('no memory'); };", "close();"],
    ids=["gets no memory", "dies in silence"],
)
def test_a_hint_does_not_wait_for_a_dead_worker_and_can_be_asked_again(new_tab, site, fault):
    faults = [fault]
    tab = with_worker_changed(new_tab(service_workers="block"), lambda: "".join(faults))
    tab.page.add_init_script(
        "{ const every = setInterval; setInterval = (f, ms) => every(f, ms / (window.haste ?? 1)) }"
    )
    tab.minds_the_console = False
    tab.page.add_init_script("window.haste = 30")
    tab.open(f"{site}?deal=17")
    assert _FAILED in hint_of(tab)
    faults.clear()
    tab.page.evaluate("haste = 1")
    assert _FAILED not in hint_of(tab)


@pytest.mark.parametrize(("ipad", "trampolines"), [(False, 1), (True, 0)], ids=["Mac", "iPad"])
def test_pyodide_keeps_clear_of_the_crash_on_ios(new_tab, site, ipad, trampolines):
    stand_in = f"{{{_AS_A_MAC}{_COUNT_MODULES}}}"
    tab = with_worker_changed(new_tab(service_workers="block"), lambda: stand_in)
    tab.minds_the_console = False
    tab.page.add_init_script(stand_in + _AS_AN_IPAD * ipad)
    hint_of(tab.open(f"{site}?deal=17"))
    counts = [each.evaluate("trampolines") for each in (tab.page, *tab.page.workers)]
    assert counts == [trampolines] * 2
