"""The web front end's Python, against a page that only takes note. tests/web has the real one."""

import gc
import json
import math
import pickle
import sqlite3
from contextlib import closing
from itertools import chain
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.app.pads import Pads
from game.app.shell import Opening
from game.frontends.web import worker
from game.frontends.web.audio import Audio
from game.frontends.web.events import inputs_of
from game.frontends.web.launch import launch
from game.frontends.web.link import read_link
from game.frontends.web.stage import Stage
from game.frontends.web.worker import WorkerRunner
from game.jobs.work import FindDeal
from game.layout.geometry import SMALL_STAGE, Box
from game.notation.challenges import Challenge, code_in, code_of, read_challenge
from game.text import language
from game.text.web import NO_SUCH_LANGUAGE
from game.ui.toolkit.commands import Action
from game.ui.toolkit.input import Key
from game.ui.toolkit.platform import Platform
from tests.driver import Driver
from tests.support import OWN_CASES
from tests.ui.languages.screens import win
from tests.web.browser import centre

PHONE = Stage(0, 0, 390, 844, 3)


def buffer(data):
    return SimpleNamespace(to_bytes=lambda: data)


class Page:
    def __init__(self, file=b"", languages="en-GB en", **query):
        self.host, self.now = Mock(output=Mock(running=False), languages=languages), 0.0
        self.host.preferred = "{}"
        self.host.keep.side_effect = lambda file, changes: changes
        self.loop = launch(self.host, json.dumps(query), buffer(file), json.dumps(PHONE))
        gc.unfreeze()
        self.step()

    def step(self, *events, seconds=0.02):
        self.now += seconds
        return self.loop.step(self.now, json.dumps(events))

    def wait(self, seconds):
        for _ in range(round(seconds * 5)):
            self.step(seconds=0.2)

    def show(self):
        return json.loads(self.loop.show())

    def tap(self, box):
        self.step(*(["pointer", phase, *centre(box), 1, self.now] for phase in ("down", "up")))

    def make_a_move(self):
        self.wait(2)
        shown = self.show()
        cards, boxes = (chain(*piles) for piles in (shown["columns"], shown["boxes"]["cards"]))
        self.tap(dict(zip(cards, boxes, strict=True))[shown["legal"][0][:2]])

    @property
    def file(self):
        return self.host.keep.call_args[0][0]


@pytest.fixture
def page(tmp_path_factory, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path_factory.mktemp("page"))
    return Page


def test_a_link_followed_again_goes_on_with_its_game(page):
    first = page(deal="17")
    first.make_a_move()
    moves = first.show()["moves"]
    assert moves
    assert page(first.file, deal="17").show()["moves"] == moves
    assert page(first.file, deal="47").show()["deal"] == 47


def test_the_clock_stops_and_nothing_is_due_while_hidden(page):
    shown = page(deal="17")
    shown.make_a_move()
    shown.wait(3.5)
    assert shown.step(["attention", "hidden"]) == math.inf
    shown.step(["attention", "shown"], seconds=600)
    assert "0:03" in json.loads(shown.loop.words())


def test_a_released_store_opens(page):
    shown = page((OWN_CASES / "store-v1.sqlite3").read_bytes(), deal="17")
    shown.make_a_move()
    with closing(sqlite3.connect(":memory:")) as kept:
        kept.deserialize(shown.file[:18] + b"\1\1" + shown.file[20:])  # with no write-ahead log
        assert kept.execute("SELECT count(*) FROM finished").fetchone()[0] > 0


def test_a_newer_store_is_never_written_over(page):
    file = bytearray(page(deal="17").file)
    file[60:64] = (999).to_bytes(4)
    shown = page(bytes(file), deal="17")
    shown.make_a_move()
    assert shown.show()["moves"]
    shown.host.keep.assert_not_called()


def test_a_damaged_store_is_set_aside_before_it_is_written_over(page):
    shown = page(b"not a database" * 500, deal="17")
    calls = [name for name, *_ in shown.host.method_calls if name in ("set_aside", "keep")]
    assert calls[:2] == ["set_aside", "keep"]


def test_each_picture_is_made_before_it_is_used_and_freed_once(page):
    shown, held = page(deal="17"), set()
    for width in (390, 600, 844):
        shown.step(["stage", 0, 0, width, 500, 1])
        shown.wait(1)
    for call in shown.host.paint.call_args_list:
        frame = json.loads(call[0][0])
        for number in frame["free"]:
            held.remove(number)
        held |= {number for number, *_ in frame["make"]}
        assert {frame["background"], *(number for number, *_ in frame["sprites"])} <= held
    assert len(held) < max(held) * 0.75


def test_a_kiosk_goes_back_to_its_attract_screen_after_an_error(page, capsys):
    kiosk = page(kiosk="1")
    kiosk.tap((0, 0, 390, 844))
    assert kiosk.step(["no such event"]) > 0
    kiosk.step()
    assert "Touch to play" in kiosk.loop.words()
    assert "no such event" in capsys.readouterr().err


@pytest.mark.parametrize(
    "fields",
    [
        {"deal": ""},
        {"deal": "x" * 9999},
        {"game": "chess"},
        {"mode": "x"},
        {"language": "x" * 9999},
        {"mode": "rush", "game": "yukon"},
        {"deal": "1", "kiosk": ""},
    ],
)
def test_a_bad_link_opens_no_deal_and_has_a_short_complaint(fields):
    link = read_link(fields)
    assert link.transcript is None
    assert 0 < len(link.complaint()) < 300


@pytest.mark.parametrize(
    "stage", [PHONE, Stage(9, 20, 320, 200, 1), Stage(0, 0, 0, 0, 2), Stage(0, 0, 3000, 2000, 3)]
)
def test_any_page_has_a_stage_that_fits(stage):
    viewport = stage.viewport
    assert viewport.width >= SMALL_STAGE[0] and viewport.height >= SMALL_STAGE[1]
    assert viewport.width * viewport.height < 8_400_000
    x, y, *_ = stage.on_page(Box(100, 200, 1, 1))
    assert stage.in_pixels(x, y) == pytest.approx((100, 200), abs=0.05)


@pytest.mark.parametrize(
    ("typed", "code", "name"),
    [
        *(("Z", "KeyZ", "z"), ("я", "KeyZ", "z"), ("z", "KeyW", "z"), ("&", "Digit1", "1")),
        *(
            ("ArrowUp", "ArrowUp", "up"),
            ("Enter", "NumpadEnter", "return"),
            (" ", "Space", "space"),
        ),
    ],
)
def test_keys_have_the_names_that_the_desktop_gives_them(typed, code, name):
    (change,) = inputs_of(["key", True, typed, code, True, False, False], PHONE, Pads())
    assert change.key == Key(name, command=True)


def test_an_urgent_job_interrupts_and_the_other_is_done_again():
    runner = WorkerRunner(host := Mock(), Mock())
    later = runner.submit(FindDeal("russian", None, 1), urgent=False)
    runner.send_next()
    urgent = runner.submit(FindDeal("russian", None, 2))
    host.cancel_job.assert_called_once()
    for outcome in ("cut short", "first", "second"):
        runner.send_next()
        runner.receive(pickle.dumps(outcome))
    assert (urgent.answer, later.answer) == ("first", "second")


def test_a_worker_that_keeps_being_lost_fails_the_job():
    runner = WorkerRunner(Mock(), told := Mock())
    ticket = runner.submit(FindDeal("russian", None, 1))
    while not ticket.done:
        runner.send_next()
        runner.receive(None)
    told.assert_called_once_with(ticket.failure)


class Endless:
    def run(self, cancelled):
        while not cancelled():
            pass
        return "stopped"


def test_the_worker_stops_when_its_flag_is_withdrawn(monkeypatch):
    monkeypatch.setattr(pickle, "loads", lambda _: Endless())
    assert b"stopped" in worker.work(buffer(b""), Mock(side_effect=[False, True]))


def test_sounds_and_music_reach_the_page_and_muting_stops_vibration_too():
    audio = Audio(output := Mock(running=True, music_left=0.0))
    audio.music("title")
    while not (output.play.called and output.queue_bar.call_count > 1):
        audio.play("place")
        audio.work(hurried=True)
    assert output.vibrate.called
    output.reset_mock()
    audio.set_volume(0)
    audio.play("place")
    assert audio.work(hurried=False) == math.inf
    assert not (output.vibrate.called or output.play.called)


@pytest.mark.parametrize(
    ("languages", "query", "code"),
    [
        ("ja ru-RU en", {}, "ru"),
        ("ru", {"language": "Deutsch"}, "de"),
        ("ru", {"language": "system"}, "ru"),
        ("ja", {}, "en"),
        ("es-MX", {"kiosk": "1"}, "es"),
        ("es-MX", {"kiosk": "1", "language": "fr"}, "fr"),
    ],
)
def test_the_language_is_the_links_or_else_the_browsers(page, languages, query, code):
    host = page(languages=languages, **query).host
    host.set_language.assert_called_once_with(code)
    host.say.assert_not_called()


def test_a_link_to_no_language_says_so_in_the_browsers_and_opens_its_deal(page):
    shown = page(languages="ru", language="klingon", deal="17")
    assert language.current().language == "ru"
    shown.host.say.assert_called_once_with(NO_SUCH_LANGUAGE(languages="en, ru, de, fr, es"))
    assert shown.show()["deal"] == 17


def mirrored(shown):
    """Since this was last asked."""
    sent = [json.loads(call.args[0]) for call in shown.host.mirror.call_args_list]
    shown.host.mirror.reset_mock()
    return sent


def test_the_mirror_waits_for_the_first_frame_and_for_a_drag_to_end(page):
    shown = page(deal="17")
    assert shown.host.paint.called and not mirrored(shown)
    shown.wait(0.4)
    assert "button_menu" in mirrored(shown)[0]["items"]
    shown.make_a_move()
    shown.wait(8)
    mirrored(shown)
    x, y = centre(shown.show()["boxes"]["cards"][1][-1])
    shown.step(["pointer", "down", x, y, 1, shown.now])
    for step in range(20):
        shown.step(["pointer", "move", x, y + 9 * step, 1, shown.now], seconds=0.1)
    assert not mirrored(shown)


def test_an_idle_mirror_is_sent_only_the_time_and_seldom(page):
    shown = page(deal="17")
    shown.make_a_move()
    shown.wait(10)
    mirrored(shown)
    shown.wait(20)
    sent = mirrored(shown)
    assert 3 <= len(sent) <= 4
    labels = [item["label"] for changes in sent for item in changes["items"].values()]
    assert {label.split(":")[0] for label in labels} == {"Time"}


def test_a_readers_click_is_answered_in_the_same_step_and_a_stale_one_is_passed_over(page):
    shown = page(deal="87")
    shown.wait(2)
    mirrored(shown)
    shown.step(["activate", "move_2S-1"])
    (changes,) = mirrored(shown)
    assert "move_2S-1" in changes["gone"]
    assert "two of spades" in changes["said"][0].lower()
    made = shown.show()["moves"]
    shown.step(["focus", "move_2S-1"], ["activate", "move_2S-1"])
    assert shown.show()["moves"] == made


def test_a_challenge_opens_by_link_is_passed_on_by_link_and_rides_on_the_dailys_line(page):
    sent = Challenge("classic", "", "russian", "47", 0, 100, False, (5, 9), "<b>KIM")
    shown = page(challenge=code_of(sent))
    assert shown.show()["deal"] == 47 and "<b>KIM made 1:40" in shown.loop.words()
    table = Driver(Opening("daily"), reduced_motion=True)
    browser = Mock(address="https://example.org/play/")
    desktop = Mock()
    table.view.context = table.shell.context = table.shell.context._replace(
        platform=Platform(desktop=desktop, browser=browser)
    )
    win(table)
    table.execute(Action.COPY_RESULT)
    line = desktop.copy.call_args[0][0]
    assert f" {browser.address}?challenge=" in line
    assert read_challenge(code_in(line)).part == "2026-12-25"
    table.execute(Action.CHALLENGE)
    table.push("send")
    assert line.endswith(browser.share.call_args[0][0])
