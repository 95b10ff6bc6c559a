from itertools import pairwise

import pytest

from ds4maze.engine.cues import Cue
from ds4maze.sound.effects import EFFECTS, render_effect
from ds4maze.sound.mixer import CEILING, Mixer
from ds4maze.sound.request import ROLL_LASTS_S, Request
from ds4maze.sound.synthesis import RATE_HZ, sample_count
from tests.support.sound import loudness, peak, pitch_hz

BLOCK = sample_count(20)


@pytest.fixture
def mixer():
    return Mixer()


def rest_of(mixer, block=BLOCK):
    samples = []
    while not mixer.is_silent:
        samples += mixer.take(block)
        assert len(samples) < 5 * RATE_HZ
    return samples


def rolled(mixer, speed, blocks=50):
    samples = []
    for _ in range(blocks):
        mixer.handle(Request(100, roll_speed=speed))
        samples += mixer.take(BLOCK)
    return samples


def largest_jump(samples):
    return max(abs(second - first) for first, second in pairwise(samples))


def test_with_nothing_to_play_it_gives_silence(mixer):
    assert mixer.is_silent and list(mixer.take(3)) == [0, 0, 0]


@pytest.mark.parametrize("block", [1, 7, BLOCK, 10_000])
def test_an_effect_comes_out_whole_in_blocks_of_any_size(mixer, block):
    (effect,) = render_effect(Cue.BUMP)
    mixer.handle(Request(100, Cue.BUMP))
    assert rest_of(mixer, block)[: len(effect)] == pytest.approx(effect, abs=1e-6)


def test_effects_that_overlap_are_added(mixer):
    (prize,), (bump,) = render_effect(Cue.PRIZE), render_effect(Cue.BUMP)
    mixer.handle(Request(100, Cue.PRIZE))
    mixer.take(BLOCK)
    mixer.handle(Request(100, Cue.BUMP))
    expected = [first + second for first, second in zip(prize[BLOCK:], bump, strict=False)]
    assert rest_of(mixer)[: len(bump)] == pytest.approx(expected, abs=1e-6)


def test_half_the_volume_is_a_quarter_of_the_amplitude(mixer):
    mixer.handle(Request(50, Cue.WON))
    assert peak(rest_of(mixer)) == pytest.approx(EFFECTS[Cue.WON].peak / 4)


def test_a_cue_that_comes_again_too_soon_is_left_out(mixer):
    heard = []
    for _ in range(10):
        mixer.handle(Request(100, Cue.STEP))
        mixer.handle(Request(100, Cue.STEP))
        heard.append(peak(mixer.take(BLOCK)))
    assert [bool(level) for level in heard] == [True, True, False, False] * 2 + [True, True]
    assert max(heard) == pytest.approx(EFFECTS[Cue.STEP].peak)


def test_everything_at_once_is_held_down_and_not_clipped(mixer):
    samples = []
    for _ in range(100):
        for cue in Cue:
            mixer.handle(Request(100, cue, roll_speed=1))
        samples += mixer.take(BLOCK)
    assert peak(samples) == pytest.approx(CEILING)
    assert not any(min(abs(first), abs(second)) > CEILING - 1e-6 for first, second in pairwise(samples))


def test_muting_fades_a_sound_out_within_a_block(mixer):
    mixer.handle(Request(100, Cue.LOST))
    before = mixer.take(BLOCK)
    mixer.handle(Request(0))
    fading = mixer.take(BLOCK)
    assert peak(fading[:60]) > 0.1 and peak(fading[-5:]) < 0.01
    assert largest_jump(before + fading) <= largest_jump(before) * 1.1
    assert not any(rest_of(mixer))


def test_the_roll_is_louder_and_higher_the_faster_it_is(mixer):
    slow, middling, fast = (rolled(mixer, speed)[RATE_HZ // 4 :] for speed in (0.1, 0.5, 1))
    for slower, faster in ((slow, middling), (middling, fast)):
        assert loudness(faster) > 1.3 * loudness(slower)
        assert pitch_hz(faster) > 1.3 * pitch_hz(slower)


def test_the_roll_starts_loops_and_stops_without_a_click(mixer):
    samples = rolled(mixer, 1, blocks=100)
    mixer.handle(Request(100, roll_speed=0))
    samples += rest_of(mixer)
    assert peak(samples[:10] + samples[-10:]) < 0.005
    assert largest_jump(samples) < peak(samples) / 4


def test_a_roll_that_is_not_renewed_stops_by_itself(mixer):
    mixer.handle(Request(100, roll_speed=1))
    assert ROLL_LASTS_S < len(rest_of(mixer)) / RATE_HZ < ROLL_LASTS_S + 0.3
