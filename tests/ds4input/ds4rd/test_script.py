"""What scripts make the sensors read, exactly and with --realistic."""

from contextlib import ExitStack
from itertools import groupby, islice, pairwise
from math import acos, degrees, hypot, radians
from statistics import fmean, pstdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4input.ds4rd import sources
from ds4input.ds4rd.arguments import parse_arguments
from ds4input.ds4rd.script_text import parse_script
from ds4input.shared.angles import angles
from ds4input.shared.errors import BadFile
from ds4input.vectors import add, cross, dot, scale

BOTH_MODES = pytest.mark.parametrize("mode", ["", "--realistic"])


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(sources, "paced", lambda samples, speed: samples)


def play(script, flags="", most=10_000):
    with ExitStack() as stack:
        options = parse_arguments(["-t", "--script", script, *flags.split()])
        return list(islice(sources.open_source(options, stack, print), most))


def magnitude(sample):
    return hypot(*sample.accel)


def fall_of(samples):
    """From the first sample that is nearly weightless to the first of the impact."""
    start = next(index for index, sample in enumerate(samples) if magnitude(sample) < 0.2)
    end = next(index for index, sample in enumerate(samples) if magnitude(sample) > 3)
    return samples[start : end + 1]


def timed_height_m(samples):
    fall = fall_of(samples)
    return 9.8 / 2 * ((fall[-1].t_ms - fall[0].t_ms) / 1000) ** 2


def integrated_height_m(samples):
    speed = height = 0
    for before, sample in pairwise(fall_of(samples)):
        seconds = (sample.t_ms - before.t_ms) / 1000
        speed += 9.8 * (1 - magnitude(sample)) * seconds
        height += speed * seconds
    return height


def phases(samples):
    names = ("fall" if magnitude(sample) < 0.8 else "impact" if magnitude(sample) > 3 else "rest" for sample in samples)
    return [(name, len(list(run))) for name, run in groupby(names)]


def degrees_between(a, b):
    return degrees(acos(min(1, dot(a, b) / hypot(*a) / hypot(*b))))


def ups_by_gyro(samples):
    """Which way is up at each sample, from the first reading of gravity and the gyro alone."""
    pieces = 50
    up = samples[0].accel
    yield up
    for before, sample in pairwise(samples):
        turn = scale(sample.gyro, radians((sample.t_ms - before.t_ms) / 1000 / pieces))
        for _ in range(pieces):
            up = add(up, cross(up, turn))
        yield up


@BOTH_MODES
@pytest.mark.parametrize("interval", ["", "--interval-ms 0", "--interval-ms 10"])
def test_a_drop_reads_its_height_whenever_it_begins(mode, interval):
    for seed, lead in enumerate(["", *(f"level:{ms}ms," for ms in range(100, 117, 3)), "left@40:1s,"]):
        flags = f"{mode} {interval}" + (f" --seed {seed}" if mode else "")
        assert timed_height_m(play(f"{lead}drop@2m", flags)) == pytest.approx(2, rel=0.05)
        assert integrated_height_m(play(f"{lead}drop@9m", flags)) == pytest.approx(9, rel=0.03)


def test_only_a_realistic_fall_has_drag_and_as_much_as_the_course_measured():
    assert {sample.accel for sample in fall_of(play("drop@9m"))[:-1]} == {(0, 0, 0)}
    assert timed_height_m(play("drop@840cm", "--realistic --interval-ms 1")) == pytest.approx(9.3, abs=0.05)


@BOTH_MODES
def test_drops_have_an_impact_of_50_ms_and_rest_where_the_script_gives_none(mode):
    flags = f"{mode} --interval-ms 10"
    drop = [("fall", 32), ("impact", 5)]
    assert phases(play("drop@0.5m,drop@50cm", flags)) == [("rest", 50), *drop, ("rest", 50), *drop, ("rest", 50)]
    assert phases(play("level:100ms,drop@0.5m,level:70ms", flags)) == [("rest", 10), *drop, ("rest", 7)]


def test_no_interval_is_too_long_to_show_a_drop():
    assert [name for name, _ in phases(play("drop@1cm", "--interval-ms 2000"))] == ["rest", "fall", "impact", "rest"]


def test_a_drop_and_a_shake_keep_the_pose_before_them():
    assert play("left:1s,drop@1m+cross")[-1].accel == (1, 0, 0)
    assert fmean(sample.accel[1] for sample in play("facedown:16ms,shake:2s")) == pytest.approx(-1, abs=0.05)


@BOTH_MODES
def test_the_six_faces(mode):
    faces = {"level": (0, 1, 0), "Face Down": (0, -1, 0), "left": (1, 0, 0), "right": (-1, 0, 0)}
    for name, gravity in (faces | {"forward": (0, 0, 1), "back": (0, 0, -1)}).items():
        assert play(f"back@30:1s,{name}:1s", mode)[-1].accel == pytest.approx(gravity, abs=0.015 if mode else 0)


@pytest.mark.parametrize(
    ("pose", "wanted"),
    [("right@20+forward@10", (20, 10)), ("back@35.5+left@50", (-50, -35.5)), ("left@5+cross+back", (-5, -90))],
)
def test_roll_and_pitch_together_are_those_that_the_library_reads(pose, wanted):
    (sample,) = play(f"{pose}:16ms")
    assert angles(*sample.accel) == pytest.approx(wanted, abs=0.001)


@pytest.mark.parametrize(("rock", "reach", "swings"), [("rock@30", 30, 4), ("rock", 30, 4), ("rock@10/3hz", 10, 12)])
def test_rocking_swings_to_both_sides_at_its_rate(rock, reach, swings):
    rolls, pitches = zip(*(angles(*sample.accel) for sample in play(f"{rock}+forward@15:2s")), strict=True)
    assert (min(rolls), max(rolls)) == pytest.approx((-reach, reach), rel=0.01)
    sides = [side for side, _ in groupby(roll > 0 for roll in rolls if abs(roll) > 1)]
    assert sides == [True, False] * (swings // 2)
    assert pitches == pytest.approx([15] * len(pitches), abs=0.001)


@BOTH_MODES
def test_a_shake_moves_both_sensors_but_is_no_drop(mode):
    samples = play("shake:1s", mode)
    assert 2 < max(map(magnitude, samples)) < 3 and min(map(magnitude, samples)) > 0.4
    assert max(hypot(*sample.gyro) for sample in samples) > 200


def test_sticks_last_for_their_step():
    samples = play("level+lx=127+ry=-128:16ms,left+ly=5+l3+rx=-7:16ms", "--hold", most=3)
    assert [sample.sticks for sample in samples] == [(127, 0, 0, -128), (0, 5, -7, 0), (0, 0, 0, 0)]


def test_a_realistic_turn_takes_time_and_the_gyro_is_still_around_it():
    samples = play("level:1s,right:1s", "--realistic")
    turning = [sample.t_ms for sample in samples if hypot(*sample.gyro) > 2]
    assert turning[0] > 1000 and 300 < turning[-1] - turning[0] < 400
    assert max(degrees_between(a.accel, b.accel) for a, b in pairwise(samples)) < 10
    assert min(sample.gyro[2] for sample in samples) < -300  # clockwise, as the player sees it


STEPS = st.sampled_from(
    ["level", "facedown", "left", "right@170", "left@170", "forward", "back@120", "right@40+back@60", "rock@40/2hz"]
)


@given(st.lists(st.tuples(STEPS, st.integers(1, 700)), min_size=2, max_size=5), st.integers(0, 99))
def test_the_gyro_adds_up_to_the_tilt_even_when_turns_overlap(steps, seed):
    samples = play(",".join(f"{pose}:{ms}ms" for pose, ms in steps), f"--realistic --seed {seed}")
    errors = [degrees_between(up, sample.accel) for up, sample in zip(ups_by_gyro(samples), samples, strict=True)]
    assert max(errors) < 2


@pytest.mark.parametrize(
    ("script", "flags"),
    [("rock@30:1.3s", ""), ("left:1s,shake:0.3s,back:1s", "--realistic"), ("left:0.5s,back:1s", "--realistic --loop")],
)
def test_the_gyro_adds_up_through_rocking_shaking_and_a_loop(script, flags):
    samples = play(script, flags, most=180)
    assert degrees_between(list(ups_by_gyro(samples))[-1], samples[-1].accel) < 2


@pytest.mark.parametrize("flags", ["--hold", "--loop"])
def test_noise_is_a_real_sensors_and_never_stops_or_repeats(flags):
    samples = play("level:100ms", f"--realistic {flags}", most=500)
    assert len({sample.accel for sample in samples}) == 500
    for axis in range(3):
        assert pstdev(sample.accel[axis] for sample in samples) == pytest.approx(0.004, rel=0.15)
    assert max(hypot(*sample.gyro) for sample in samples) < 1.25  # 0.01 in the -a columns


def test_the_seed_decides_the_noise():
    unseeded, zero, one = (play("level:1s", f"--realistic {seed}") for seed in ("", "--seed 0", "--seed 1"))
    assert unseeded == zero != one


def test_realistic_stamps_start_over_zero_and_buttons_keep_their_time():
    samples = play("level:32ms,left+cross:16ms,level:16ms", "--realistic")
    assert [sample.t_ms for sample in samples] == [4, 20, 36, 52]
    assert [sample.t_ms for sample in samples if sample.buttons] == [36]


@pytest.mark.parametrize(
    ("step", "advice"),
    [
        ("", "a pose and a time"),
        ("left", "ends with a time"),
        ("left:0s", "over 0"),
        ("left:3", "in s or ms"),
        ("left:1s+cross", "right@20+cross:500ms"),
        ("sideways:1s", "Choose from level, left, right, forward, back, facedown, rock, shake, drop"),
        ("cross:1s", "as in level+cross:1s"),
        ("lx=127:1s", "as in level+lx=127:1s"),
        ("left@-20:1s", "from 0 to 999"),
        ("left@:1s", "from 0 to 999"),
        ("left/2hz@5:1s", "from 0 to 999"),
        ("facedown@20:1s", "takes only a time"),
        ("shake@2:1s", "takes only a time"),
        ("drop", "needs a height"),
        ("drop@2", "in m or cm"),
        ("drop@0m", "over 0"),
        ("drop@101m", "at most 100m"),
        ("drop@2m:1s", "leave out the time"),
        ("rock@30", "ends with a time"),
        ("rock@30/2:1s", "rock@30/0.5hz"),
        ("rock@91:1s", "at most 90"),
        ("rock@30/0hz:1s", "rate must be over 0"),
        ("rock@90/5hz:1s", "beyond the gyro"),
        ("left@5+right@5:1s", "can join"),
        ("left@5+back@5+forward@5:1s", "can join"),
        ("drop@1m+back@5", "can join"),
        ("left+back@5:1s", "as in left@20"),
        ("level+shake:1s", "must begin a step"),
        ("level+x:1s", "no button 'x'"),
        ("level+:1s", "no button ''"),
        ("level+lz=1:1s", "Choose from lx, ly, rx, ry"),
        ("level+lx:1s", "as in +lx=127"),
        ("level+lx=128:1s", "from -128 to 127"),
        ("level+ry=0.5:1s", "whole number"),
        ("level+lx=1+lx=2:1s", "given twice"),
    ],
)
def test_a_bad_step_is_named_with_what_to_write(step, advice):
    with pytest.raises(BadFile) as refusal:
        parse_script(f"level:1s,{step}")
    assert f"step 2, {step!r}: " in str(refusal.value) and advice in str(refusal.value)


WORDS = "level left back facedown rock shake drop cross lx @ @ + + / = : , - . 0 2 30 999999999 m cm s ms hz :1s é"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=8).map("".join), st.sampled_from(["", ":1s"]))
def test_fuzz_a_script_plays_within_the_sensors_range_or_is_refused(text, ending):
    try:
        samples = play(f"level:1ms,{text}{ending}", "--realistic", most=100)
    except BadFile as refusal:
        assert str(refusal).startswith("--script: step ")
    else:
        assert len(samples) > 1 and max(map(magnitude, samples)) < 4
