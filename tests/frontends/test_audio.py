import sys
import time

import pygame
import pytest

from game.frontends.sdl.audio import Audio
from game.ui.art.sound_bank import SoundBank
from tests.rig import Rig
from tests.support import game_text


class Player(Audio):
    """On a clock of our own."""

    def __init__(self):
        self.now, self.logged = 0.0, []
        super().__init__(self.logged.append, lambda: self.now)
        self.allow()

    def frame(self, spare=0.03):
        left = iter([spare] * 400)
        self.work(lambda: next(left, 0))

    @property
    def sounding(self):
        return bool(pygame.mixer.get_init() and pygame.mixer.get_busy())


@pytest.fixture
def audio(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    player = Player()
    yield player
    player.close()


def test_without_a_device_it_is_quiet_and_sounds_once_there_is_one(audio, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-device")
    audio.play("stuck")
    audio.frame()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    audio.now += 1
    audio.play("stuck")
    audio.frame()
    assert not audio.sounding, "not tried again so soon"
    audio.now += 2
    audio.frame(spare=0.01)
    assert not pygame.mixer.get_init(), "nor in a busy frame"
    audio.play("stuck")
    audio.frame()
    assert audio.sounding and capfd.readouterr().err == ""


def test_a_device_that_will_not_open_is_logged_once_with_the_cause(audio, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-device")
    for _ in range(3):
        audio.play("stuck")
        audio.frame()
        audio.now += 60
    (entry,) = audio.logged
    assert "sound device" in entry and "no-such-device" in entry


def test_when_the_device_goes_the_music_moves_to_another(audio):
    rig = Rig(game_text("russian", 17))
    rig.loop.on_audio_device = audio.device_changed
    audio.music("title")
    audio.frame()
    rig.post(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)
    rig.step()
    assert not pygame.mixer.get_init()
    audio.frame()
    assert audio.sounding
    rig.close()


def test_with_no_time_to_spare_a_sound_still_comes_but_never_late(audio):
    audio.play("win")
    audio.frame(spare=0)
    assert not audio.sounding
    audio.now += 1
    audio.frame()
    assert not audio.sounding
    audio.play("win")
    audio.play("tick")
    for _ in range(10):
        audio.frame(spare=0)
    assert audio.sounding


@pytest.mark.parametrize("volumes", [(0, 1), (1, 0)])
def test_either_volume_silences_the_music(audio, volumes):
    audio.set_volume(*volumes)
    audio.music("rush")
    audio.frame()
    assert not audio.sounding


def made(bank, *bar):
    while not (samples := bank.bar(*bar)):
        bank.work()
    return samples


@pytest.mark.skipif(sys.platform == "win32", reason="the recording cannot be read while it is open")
def test_bars_reach_the_device_with_no_gap_and_tighten_at_a_bar_line(audio, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(recording := tmp_path / "heard.raw"))
    bank = SoundBank()
    expected = made(bank, "rush", 0, 0) + made(bank, "rush", 1, 0.5) + made(bank, "rush", 2, 0.5)
    for _ in range(20):
        audio.frame()
    audio.music("rush", 0)
    while not (audio.sounding and pygame.mixer.Channel(0).get_queue()):
        audio.frame()
    audio.music("rush", 0.5)
    deadline = time.monotonic() + 20
    while expected[-2000:] not in recording.read_bytes() and time.monotonic() < deadline:
        audio.frame()
        time.sleep(0.01)
    audio.music(None)
    while audio.sounding and time.monotonic() < deadline:
        audio.frame()
    assert not audio.sounding and expected in recording.read_bytes()
