import math
import statistics
from itertools import combinations, pairwise

import pytest

from ds4maze.engine.cues import Cue
from ds4maze.sound.effects import render_effect
from ds4maze.sound.synthesis import RATE_HZ, sample_count
from tests.support.sound import loudness, peak, pitch_hz


@pytest.fixture(scope="module")
def effects():
    return {cue: render_effect(cue) for cue in Cue}


@pytest.mark.parametrize("cue", Cue)
def test_an_effect_is_short_and_has_no_click_at_either_end(effects, cue):
    for samples in effects[cue]:
        assert len(samples) < 1.3 * RATE_HZ
        assert samples[0] == samples[-1] == 0
        assert peak(samples[:4] + samples[-20:]) < peak(samples) / 40


@pytest.mark.parametrize("cue", Cue)
def test_an_effect_is_within_a_small_loudspeakers_range(effects, cue):
    assert all(140 < pitch_hz(samples) < 3000 for samples in effects[cue])


def test_a_step_is_by_far_the_softest(effects):
    others = [peak(effects[cue][0]) for cue in Cue if cue is not Cue.STEP]
    assert 2 * peak(effects[Cue.STEP][0]) < min(others)


def roughness(samples):
    """How unevenly the wave crosses zero: a little over 1 for a note, and about 2 or more for noise."""
    start = samples[: sample_count(40)]
    crossings = [index for index, (first, second) in enumerate(pairwise(start)) if (first < 0) != (second < 0)]
    gaps = [second - first for first, second in pairwise(crossings)]
    return max(gaps) / statistics.median(gaps)


def test_any_two_effects_differ_clearly_in_pitch_length_loudness_or_roughness(effects):
    measures = (pitch_hz, len, loudness, roughness)
    for first, second in combinations([variants[0] for variants in effects.values()], 2):
        octaves = [abs(math.log2(measure(first) / measure(second))) for measure in measures]
        assert max(octaves) > 0.7


@pytest.mark.parametrize(("cue", "rises"), [(Cue.PRIZE, True), (Cue.WON, True), (Cue.HURT, False), (Cue.LOST, False)])
def test_good_news_rises_and_bad_news_falls(effects, cue, rises):
    (samples,) = effects[cue]
    start, end = samples[: sample_count(60)], samples[len(samples) // 2 :]
    assert (pitch_hz(end) > pitch_hz(start)) == rises


def test_a_frequent_effect_varies_in_pitch(effects):
    for cue in (Cue.STEP, Cue.TICK, Cue.BREAK):
        assert len(effects[cue]) > 1
        assert all(pitch_hz(first) != pitch_hz(second) for first, second in pairwise(effects[cue]))
