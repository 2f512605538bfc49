import json

import pygame
import pytest

from game.storage import archive
from game.storage.exports import RecordFolders
from game.storage.store import SqliteStore
from game.ui.toolkit.commands import OpenMode, OpenPage
from game.ui.toolkit.input import Dropped
from tests.driver import SMALL
from tests.storage.records import enter
from tests.ui.modes.playing import solve, start


@pytest.fixture
def device(rig, tmp_path):
    def make(deal):
        table = rig(deal, SMALL, record_files=RecordFolders(tmp_path))
        table.settle()
        return table

    return make


def wins(table):
    return table.store.record.of("russian").won


@pytest.mark.parametrize("way", ["file", "clipboard", "dropped", "pasted at the table"])
def test_a_record_is_carried_over_by_touch(device, tmp_path, way):
    old = device("17")
    enter(old.store, range(3))
    old.change("table", "midnight")
    old.tap(old.at("AH"))
    old.push("menu", "more", "statistics", "tab_manage", "save_file")
    assert f"in {tmp_path.name}" in old.words and old.scene.cut_short == []
    old.push("copy_record")
    text, new = pygame.scrap.get_text(), device("90")
    pygame.scrap.put_text(text)
    if way == "dropped":
        new.stack.send(Dropped(str(next(tmp_path.glob("*.json"))), is_file=True))
    elif way == "pasted at the table":
        new.push("menu", "more", "paste")
    else:
        new.push("menu", "more", "statistics", "tab_manage")
        new.push("open_file" if way == "file" else "paste_record")
    assert "New finished games: 3" in new.words and new.scene.cut_short == []
    assert (wins(new), new.moves, new.player.settings.table) == (3, [], "midnight")
    new.execute(OpenPage.IN_PLAY)
    new.push("take_up_1")
    assert new.moves == ["AH-F"]


def test_what_cannot_be_done_is_said(device, tmp_path):
    table = device("17")
    pygame.scrap.put_text("17")
    table.push("menu", "more", "statistics", "tab_manage", "paste_record")
    assert "not a record" in table.words
    tmp_path.rmdir()
    table.push("open_file")
    assert "No exported record" in table.words
    table.push("save_file")
    assert "Not saved: No such file" in table.words


@pytest.mark.parametrize("stays", [True, False])
def test_a_long_export_takes_many_frames_and_outlasts_its_page(
    device, tmp_path, monkeypatch, stays
):
    monkeypatch.setattr(archive, "_LETTERS_IN_A_PIECE", 1)
    enter((table := device("17")).store, range(40))
    table.execute(OpenPage.STATISTICS)
    table.push("tab_manage", "save_file")
    assert "Exporting" in table.words and not list(tmp_path.glob("*.json"))
    if stays:
        table.wait(2)
        assert "Saved as" in table.words
    else:
        table.push("close")
    (file,) = tmp_path.iterdir()
    assert len(json.loads(file.read_text())["finished"]) == 40


@pytest.mark.parametrize(("data", "said"), [(b"", "is empty"), (b"\x89PNG\0\xff", "not a record")])
def test_a_file_offered_as_a_record_is_judged_as_one(device, tmp_path, data, said):
    (tmp_path / "file").write_bytes(data)
    (table := device("17")).execute(OpenPage.STATISTICS)
    table.push("tab_manage")
    table.stack.send(Dropped(str(tmp_path / "file"), is_file=True))
    assert said in table.words


@pytest.mark.parametrize("where", ["at the table", "in Statistics"])
def test_an_import_that_changes_the_language_says_what_it_added_in_that(device, where):
    enter(other := SqliteStore(), range(3))
    other.settings.save("language", "de")
    table = device("17")
    if where == "in Statistics":
        table.execute(OpenPage.STATISTICS)
        table.push("tab_manage")
    table.stack.send(Dropped(other.archive.text(), is_file=False))
    table.wait(1)
    assert "Partien: 3" in table.words


def test_reset_asks_first_and_tapping_twice_does_not_answer(device):
    table = device("17")
    enter(table.store, range(3))
    enter(table.store, [3], "lost")
    table.push("menu", "more", "statistics")
    assert "75% | Win rate" in table.words
    table.push("tab_manage")
    table.push("reset")
    assert "puzzle rating" in table.words
    table.push("keep_record")
    spot = table.control("reset").box.centre
    for _ in range(4):
        table.tap(spot)
        table.wait(0.6)
    assert wins(table) == 3
    table.push("reset", "confirm_reset", "tab_record")
    assert (wins(table), "0 | Played" in table.words) == (0, True)


def test_a_kiosk_visitor_has_none_of_it(rig):
    kiosk = rig(None, SMALL)
    kiosk.tap((20, 20))
    for page in ("menu", "home"):
        kiosk.push(page)
        assert "statistics" not in [button.name for button in kiosk.scene.buttons]


@pytest.mark.parametrize("is_begun", [True, False])
def test_a_rush_paused_elsewhere_is_played_after_the_one_on_the_table(is_begun):
    here, there = start("rush"), start("rush")
    there.player.services.deals.chance.seed("another device")
    there.mode.restart()
    for table in (there, there, *[here] * is_begun):
        solve(table)
    theirs = there.store.rounds.load(there.mode.key)
    here.stack.send(Dropped(there.store.archive.text(), is_file=False))
    here.mode.touch()
    solve(here)
    assert here.mode.round.seed != theirs["seed"]
    here.mode.restart()
    here.execute(OpenMode("classic"))
    here.execute(OpenMode("rush"))
    assert (here.mode.paused, here.mode.round.points) == (True, theirs["points"])
