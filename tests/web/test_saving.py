import os
import signal
from contextlib import closing, suppress

from game.storage.store import SqliteStore
from game.text.web import FOR_SCRIPTS
from tests.storage.records import enter
from tests.support import eventually, is_alive, winning_line
from tests.web.browser import FLAGS, PHONE, Tab, chromium

LINE = winning_line("russian", 87)
_FILL_THE_DISK = """() => {
    window.working = [IDBObjectStore.prototype.put, Storage.prototype.setItem];
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
    };
}"""
_MAKE_ROOM = "() => void ([IDBObjectStore.prototype.put, Storage.prototype.setItem] = working)"
# As if the page were gone before any more writes could finish.
_ABORT_WRITES = "() => void (IDBTransaction.prototype.commit = IDBTransaction.prototype.abort)"
_DROP_THE_CONNECTION = """() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
        IDBDatabase.prototype.transaction = transaction;
        this.close();
        return this.transaction(...given);
    };
}"""
_REFUSE_STORAGE = """for (const name of ["indexedDB", "localStorage"]) {
    Object.defineProperty(window, name, {
        get() { throw new DOMException("refused", "SecurityError"); },
    });
}"""


def first(count):
    return [str(move) for move in LINE[:count]]


def test_a_reload_loses_no_move_even_one_that_the_database_missed(new_tab, site):
    tab = new_tab().open(f"{site}?deal=87")
    tab.make(LINE[0])
    tab.page.evaluate(_ABORT_WRITES)
    tab.make(LINE[1])
    made = tab.moves
    assert tab.reload()["moves"] == made
    assert made[:2] == first(2)


def test_a_killed_browser_loses_no_move(playwright, site, tmp_path):
    def launch():
        options = {"executable_path": chromium(), "args": FLAGS} | PHONE
        return playwright.chromium.launch_persistent_context(tmp_path / "profile", **options)

    context = launch()
    tab = Tab(context).open(f"{site}?deal=87")
    devtools = context.browser.new_browser_cdp_session()
    ours = [process["id"] for process in devtools.send("SystemInfo.getProcessInfo")["processInfo"]]
    tab.make(LINE[0])
    for pid in ours:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    eventually(lambda: not any(map(is_alive, ours)))
    with launch() as context:
        assert Tab(context).open(site).moves == first(1)


def test_a_second_tab_never_overwrites_the_first_but_takes_over_from_a_hidden_one(new_tab, site):
    one = new_tab().open(f"{site}?deal=87")
    one.make(LINE[0])
    two = new_tab(beside=one).open(f"{site}?deal=47")
    two.until(lambda: two.messages == [FOR_SCRIPTS["elsewhere"]()])
    one.make(LINE[1])
    two.make_any()
    two.page.close()

    one.set_hidden(True)
    three = new_tab(beside=one).open(site)
    assert (three.show()["deal"], three.moves) == (87, one.moves)
    three.make(LINE[len(one.moves)])
    latest = three.moves
    three.page.close()
    one.until(lambda: not one.page.evaluate("navigator.locks.query()")["held"])
    with one.page.expect_navigation():
        one.set_hidden(False)
    assert one.moves == latest


def test_a_waiting_tab_says_so_until_it_takes_over_with_its_moves(new_tab, site):
    one = new_tab().open(f"{site}?deal=87")
    two = new_tab(beside=one).open(f"{site}?deal=47")
    two.make_any()
    one.make(LINE[0])
    assert two.page.text_content("#message") == FOR_SCRIPTS["elsewhere"]()
    made = {87: one.moves, 47: two.moves}
    one.page.close()
    two.until(lambda: not two.page.text_content("#message"))
    for deal, moves in made.items():
        assert two.open(f"{site}?deal={deal}").moves == moves


def test_a_dropped_connection_is_opened_again_without_a_word(new_tab, site):
    tab = new_tab().open(f"{site}?deal=87")
    tab.page.evaluate(_DROP_THE_CONNECTION)
    tab.make(LINE[0])
    assert (made := tab.moves, tab.messages) == (first(1), [])
    tab.page.evaluate("localStorage.clear()")
    assert tab.reload()["moves"] == made


def test_a_full_disk_is_said_and_what_it_missed_is_saved_later(new_tab, site):
    tab = new_tab().open(f"{site}?deal=87")
    tab.page.evaluate(_FILL_THE_DISK)
    tab.make(LINE[0])
    tab.until(lambda: tab.messages)
    tab.make(LINE[len(tab.moves)])
    assert tab.page.text_content("#message") == FOR_SCRIPTS["refused"]()
    tab.page.evaluate(_MAKE_ROOM)
    tab.until(lambda: not tab.page.text_content("#message"))
    made = tab.moves
    assert tab.reload()["moves"] == made


def test_a_site_cleared_in_mid_game_is_saved_whole_again(new_tab, site):
    tab = new_tab().open(f"{site}?deal=87")
    tab.make(LINE[0])
    origin = tab.page.evaluate("location.origin")
    cleared = {"origin": origin, "storageTypes": "indexeddb,local_storage"}
    tab.devtools.send("Storage.clearDataForOrigin", cleared)
    for _ in range(3):
        tab.make(LINE[len(tab.moves)])
    made = tab.moves
    assert tab.reload()["moves"] == made
    assert "damaged" not in tab.words


def test_with_storage_refused_play_goes_on(new_tab, site):
    tab = new_tab()
    tab.page.add_init_script(_REFUSE_STORAGE)
    tab.open(f"{site}?deal=87")
    assert tab.messages == [FOR_SCRIPTS["refused"]()]
    tab.make(LINE[0])
    assert tab.moves == first(1)


def test_the_record_comes_from_the_desktop_and_goes_back(new_tab, site, tmp_path):
    with closing(SqliteStore()) as desktop:
        enter(desktop, range(3))
        (tmp_path / "record.json").write_text(desktop.archive.text())
    tab = new_tab().open(f"{site}?deal=87")
    tab.push("menu", "more", "statistics", "tab_manage")
    with tab.page.expect_file_chooser() as picker:
        tab.push("pick_file")
    picker.value.set_files(tmp_path / "record.json")
    tab.until(lambda: "New finished games: 3" in tab.words)
    tab.reload()
    tab.push("menu", "more", "statistics", "tab_manage")
    with tab.page.expect_download() as download:
        tab.push("save_file")
    with closing(SqliteStore()) as desktop:
        assert desktop.archive.merge(download.value.path().read_bytes()).finished == 3
