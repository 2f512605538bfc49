import cmath
import math
from array import array
from functools import cache
from itertools import pairwise
from typing import get_args

import pytest

from assets_src.sound_names import Sound, Tune
from assets_src.sounds import RECIPES, recipe_of
from assets_src.tunes import SCORES, TENSIONS, bar_of
from assets_src.voices import Pluck, hertz
from game.ui.art.sound_bank import SoundBank
from game.ui.art.synth import RATE, Synth
from game.ui.toolkit.input import Attention
from tests.driver import Driver
from tests.support import game_text, winning_line

FULL, WINDOW = 32768, 512
SYNTH = Synth()
TUNES = [("title", 0), ("table", 0), *(("rush", step / (TENSIONS - 1)) for step in range(TENSIONS))]


@cache
def rendered(recipe, seconds=0):
    steps = SYNTH.render(recipe, seconds)
    try:
        while True:
            next(steps)
    except StopIteration as finished:
        return array("h", finished.value)


def bars(tune, tension):
    return [rendered(*bar_of(tune, number, tension)) for number in range(len(SCORES[tune]))]


def fourier(samples):
    if len(samples) == 1:
        return samples
    even, odd = fourier(samples[::2]), fourier(samples[1::2])
    odd = [cmath.exp(-1j * math.tau * k / len(samples)) * value for k, value in enumerate(odd)]
    return [a + sign * b for sign in (1, -1) for a, b in zip(even, odd, strict=True)]


def share_above(pitch, samples, windows=24):
    padded, power = [0] * (WINDOW // 2) + list(samples) + [0] * WINDOW, [0] * (WINDOW // 2)
    for start in range(0, len(samples), max(WINDOW // 2, len(samples) // windows + 101)):
        piece = [padded[start + at] * math.sin(math.pi * at / WINDOW) ** 2 for at in range(WINDOW)]
        power = [was + abs(now) ** 2 for was, now in zip(power, fourier(piece), strict=False)]
    return sum(power[math.ceil(pitch * WINDOW / RATE) :]) / sum(power)


def loudest_decibels(samples, span=RATE // 20):
    energy = max(
        sum(sample * sample for sample in samples[at : at + span])
        for at in range(0, len(samples), span // 2)
    )
    return 10 * math.log10(energy / span / FULL**2)


def pitch_of(samples, near):
    def strength(pitch):
        turn = -1j * math.tau * pitch / RATE
        return abs(sum(sample * cmath.exp(turn * at) for at, sample in enumerate(samples)))

    return max((near * 2 ** (cents / 1200) for cents in range(-60, 61, 4)), key=strength)


def starts_and_ends_at_rest(samples):
    return max(map(abs, (samples[0], *samples[-2:]))) < FULL / 400


def test_every_name_has_its_recipe_or_score():
    assert (set(RECIPES), set(SCORES)) == (set(get_args(Sound)), set(get_args(Tune)))


@pytest.mark.parametrize("name", RECIPES)
def test_a_sound_carries_on_a_small_speaker_and_neither_clips_nor_clicks(name):
    for samples in map(rendered, RECIPES[name]):
        assert share_above(500, samples) > 0.7
        assert -31 < loudest_decibels(samples) < -17
        assert max(map(abs, samples)) < 0.4 * FULL
        assert abs(sum(samples)) / len(samples) < FULL / 500
        assert starts_and_ends_at_rest(samples)


@pytest.mark.parametrize(("tune", "tension"), TUNES)
def test_a_tune_carries_and_any_bar_can_follow_any(tune, tension):
    whole = sum(bars(tune, tension), array("h"))
    assert share_above(500, whole, windows=150) > 0.7
    assert -30 < loudest_decibels(whole) < -18
    assert max(map(abs, whole)) < 0.35 * FULL
    for number, samples in enumerate(bars(tune, tension)):
        recipe, seconds = bar_of(tune, number, tension)
        assert len(samples) == round(seconds * RATE)
        assert max(voice.start + voice.length for voice in recipe) <= seconds + 1e-9
        assert starts_and_ends_at_rest(samples)


def test_rush_gets_faster_and_busier():
    steps = [bar_of("rush", 0, tension) for tune, tension in TUNES if tune == "rush"]
    for calm, tense in pairwise(steps):
        assert tense.seconds < calm.seconds and len(tense.recipe) > len(calm.recipe)


@pytest.mark.parametrize("note", ["A2", "E4", "A4", "C6", "G6"])
def test_a_string_is_in_tune(note):
    heard = pitch_of(rendered((Pluck(hertz(note), 0.3, 0.3),)), hertz(note))
    assert abs(1200 * math.log2(heard / hertz(note))) < 5


@pytest.mark.parametrize("name", ["home", "combo", "tally", "star", "tick"])
def test_pitch_rises_with_rank_and_stays_at_the_top(name):
    pitches = [recipe[0].pitch for recipe in RECIPES[name]]
    assert pitches == sorted(set(pitches))
    assert recipe_of(name, 99) == RECIPES[name][-1]


@pytest.mark.slow
def test_a_hurried_win_over_the_loudest_music_does_not_clip():
    table, track = Driver(game_text("russian", 17), speed="fast"), [0] * (RATE * 60)

    def mix(samples, start):
        span = slice(start, start + len(samples))
        track[span] = map(sum, zip(track[span], samples, strict=False))

    line = iter(winning_line("russian", 17))
    for frame in range(60 * 40):
        if frame % 12 == 0 and not table.position.won:
            table.session.play(next(line))
            table.update()
        table.step()
        while table.ear.heard:
            sound = recipe_of(table.ear.heard.pop(), table.ear.ranks.pop())
            mix(rendered(sound), round(table.time * RATE))
    assert table.position.won and max(map(abs, track)) > 0.2 * FULL
    mix(sum(bars("rush", 1), array("h")) * 4, 0)
    assert max(map(abs, track)) < FULL


def test_the_bank_makes_first_what_is_asked_for_and_then_runs_out_of_work():
    bank = SoundBank()
    assert bank.sound("tick", 5) is None and bank.awaited
    for _ in range(10):
        bank.work()
    assert bank.sound("tick", 5) == rendered(recipe_of("tick", 5)).tobytes()
    while bank.work():
        pass
    assert all(bank.sound(name, 1) for name in RECIPES) and not bank.awaited


def test_buttons_click_and_the_classic_game_has_music_only_when_asked():
    table = Driver(game_text("russian", 17))
    table.push("menu", "settings", "tab_sound")
    assert table.ear.heard.count("button") == 3 and table.ear.tune is None
    table.push("table_music", "music_volume_less", "close")
    assert (table.ear.tune, table.ear.volume, table.ear.music_volume) == ("table", 0.7, 0.6)
    table.stack.send(Attention("hidden"))
    table.step()
    assert table.ear.tune is None


def test_being_stuck_is_heard_once():
    table = Driver(game_text("russian", 1))
    while moves := table.game.rules.legal_moves(table.position):
        assert "stuck" not in table.ear.heard
        table.make(moves[0])
    table.wait(2)
    table.push("bar_why", "bar_close")
    table.wait(2)
    assert table.ear.heard.count("stuck") == 1
