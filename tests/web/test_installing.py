import os
import re
import shutil

from tests.web.browser import served

_UPDATE = """async () => {
    const { serviceWorker } = navigator;
    const replaced = new Promise((go) => (serviceWorker.oncontrollerchange = go));
    await (await serviceWorker.ready).update();
    await replaced;
}"""


def publish_another_version(folder):
    script, page = folder / "service-worker.js", folder / "index.html"
    version = re.search(r'VERSION = "(\w+)"', script.read_text())[1]
    script.write_text(script.read_text().replace(version, "next"))
    page.write_text(page.read_text().replace(version, "next").replace("<body>", "<body id=new>"))
    for path in (script, page):  # the server tells time only to the second
        later = path.stat().st_mtime + 60
        os.utime(path, (later, later))


def test_it_installs_updates_between_games_and_plays_offline(new_tab, dist, tmp_path):
    folder = shutil.copytree(dist, tmp_path / "site" / "game")
    tab = new_tab()
    with served(folder.parent) as address:
        tab.open(f"{address}game/?deal=17")
        tab.settle()
        problems = tab.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
        tab.make_any()
        made = tab.moves
        publish_another_version(folder)
        tab.page.evaluate(_UPDATE)
        assert (tab.page.locator("#new").count(), tab.moves) == (0, made)

    assert tab.reload()["moves"] == made
    assert tab.page.locator("#new").count() == 1
    tab.open(f"{address}game/index.html?deal=1")
    tab.push("menu", "show_me", "bar_help", "bar_close")
    tab.until(lambda: "could never be won" in tab.words)


def test_caches_that_were_cleared_are_filled_again(new_tab, dist):
    with served(dist) as address:
        tab = new_tab().open(f"{address}?deal=17").settle()
        tab.page.evaluate(
            "caches.keys().then((all) => Promise.all(all.map((n) => caches.delete(n))))"
        )
        tab.reload()
        tab.settle()
        tab.devtools.send("Network.clearBrowserCache")

    assert tab.reload()["deal"] == 17
