import random
import subprocess
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4input import InputError, Sample
from ds4input.ds4rd.arguments import parse_arguments
from ds4input.ds4rd.log_source import log_player
from ds4input.logs.groups import DPS_PER_UNIT, GROUPS, format_line
from tests.ds4input.logs.test_phone import phyphox
from tests.support import DS4RD
from tests.support.pads import gravity
from tests.support.playing import synthetic_log

BUTTONS = [name for group in GROUPS.values() for name in group.buttons]
EVERY_COMBINATION = [flags for count in range(1, len(GROUPS) + 1) for flags in combinations(GROUPS, count)]


def replay(text, flags, *more):
    """What `ds4rd FLAGS --log` prints from this text, without its waits, and what it warns of."""
    Path("log").write_text(text, encoding="utf-8")
    options = parse_arguments([*(f"-{flag}" for flag in flags), "--log", "log", *more])
    warnings = []
    samples = log_player("log", options, warnings.append)()
    return printed(samples, flags), warnings


def printed(samples, flags):
    return "".join(format_line(sample, flags) for sample in samples)


def assert_comes_back(samples, flags):
    text = printed(samples, flags)
    again, warnings = replay(text, flags)
    assert again == text, flags
    assert all("no time column" in warning for warning in warnings), flags


def ds4rd(line, stdin=None):
    return subprocess.run([DS4RD, *line.split()], input=stdin, capture_output=True, text=True, timeout=60)


def busy_pad(rows):
    dice = random.Random(1)
    return [
        Sample(
            7 + 16 * n,
            gravity(dice.uniform(-180, 180), 10),
            tuple(dice.uniform(-2000, 2000) for _ in range(3)),
            frozenset(dice.sample(BUTTONS, 4)),
            tuple(dice.randint(-128, 127) for _ in range(4)),
            touch=dice.randbytes(6),
        )
        for n in range(rows)
    ]


@pytest.mark.parametrize(
    "samples",
    [busy_pad(6), [Sample(t_ms, (0, 1, 0), buttons={"r3", "cross"}) for t_ms in (0, 16)]],
    ids=["busy", "still"],
)
def test_every_combination_of_flags_comes_back_unchanged(samples):
    assert len(EVERY_COMBINATION) == 511
    for flags in EVERY_COMBINATION:
        assert_comes_back(samples, flags)


ANGLES = st.integers(-180, 180)
READINGS = st.tuples(
    st.integers(0, 5000),
    st.builds(gravity, ANGLES, ANGLES),
    st.tuples(*[st.floats(-2000, 2000)] * 3),
    st.frozensets(st.sampled_from(BUTTONS)),
    st.tuples(*[st.integers(-128, 127)] * 4),
    st.binary(min_size=6, max_size=6),
)


@given(st.sampled_from(EVERY_COMBINATION), st.lists(READINGS, min_size=1, max_size=8))
def test_fuzz_whatever_a_pad_does_comes_back_unchanged(flags, readings):
    samples = []
    t_ms = 0
    for step_ms, accel, gyro, buttons, sticks, touch in readings:
        t_ms += step_ms
        samples.append(Sample(t_ms, accel, gyro, buttons, sticks, touch=touch))
    assert_comes_back(samples, flags)


@pytest.mark.parametrize("realistic", ["", "--realistic"])
@pytest.mark.parametrize("script", ["drop@9m", "level:16ms,drop@2m,level:16ms", "rock@20:48ms", "rock@30:1s,shake:1s"])
def test_both_sensors_come_back_from_any_motion(script, realistic):
    samples = []
    for line in ds4rd(f"-t -a -g --script {script} {realistic} --speed 1e6").stdout.splitlines():
        t_ms, *values = map(float, line.split(","))
        samples.append(Sample(t_ms, values[3:], [value * DPS_PER_UNIT for value in values[:3]]))
    assert samples
    for flags in ("tag", "tg", "ta", "ag", "g", "a"):
        assert_comes_back(samples, flags)


@pytest.mark.parametrize(("flags", "script"), [("-t -b", "level:.2s"), ("-t -g -b -bt -j", "level+r3:32ms")])
def test_a_script_comes_back_from_a_file_or_a_pipe(flags, script):
    text = ds4rd(f"{flags} --script {script}").stdout
    Path("log").write_text(text, encoding="utf-8")
    for done in (ds4rd(f"{flags} --log log"), ds4rd(f"{flags} --log -", stdin=text)):
        assert (done.returncode, done.stdout, done.stderr) == (0, text, "")


def test_a_pipe_cannot_be_looped():
    done = ds4rd("-t -g --log - --loop", stdin=synthetic_log((32, 0)))
    assert (done.returncode, done.stdout) == (2, "") and "--hold" in done.stderr


@pytest.mark.parametrize("flags", [("t", "b"), ("t", "a"), ("t", "g", "bd"), ("t", "jr"), ("t", "bt", "jl", "jr")])
def test_a_log_that_a_spreadsheet_has_saved_comes_back_too(flags):
    text = printed(busy_pad(9), flags)
    assert replay(text.replace(" ", "").replace(",", ";"), flags) == (text, [])


def test_columns_can_name_a_log_without_gravity():
    samples = busy_pad(9)
    assert replay(printed(samples, ["t", "bd", "jr"]), ["jr"], "--columns", "t,bd,jr") == (printed(samples, ["jr"]), [])


def test_the_flags_choose_among_groups_that_look_alike():
    samples = busy_pad(9)
    text, (warning,) = replay(printed(samples, ["t", "g", "bd"]), ["t", "bd"])
    assert text == printed(samples, ["t", "bd"])
    assert "read as t,g,bd; else pass --columns t,g,b" in warning


@pytest.mark.parametrize(("logged", "asked"), [(["t", "g"], ["t", "a"]), (["t", "g", "b"], ["t", "g", "jl", "jr"])])
def test_flags_that_the_log_plainly_was_not_made_with_print_rest_values(logged, asked):
    samples = busy_pad(9)
    at_rest = [Sample(sample.t_ms, sample.accel) for sample in samples]
    assert replay(printed(samples, logged), asked)[0] == printed(at_rest, asked)


def test_swapped_sensors_are_still_put_right():
    samples = busy_pad(9)
    swapped = "".join(f"{printed([sample], 'tg').rstrip()}, {printed([sample], 'a')}" for sample in samples)
    assert replay(swapped, "tag")[0] == printed(samples, "tag")


def test_a_log_of_buttons_is_given_a_level_pad_with_a_warning():
    samples = [Sample(16 * n, (0, 1, 0), buttons={"cross"}) for n in range(5)]
    text, warnings = replay(printed(samples, "tb"), "tgb")
    assert text == printed(samples, "tgb") and "-g prints a level pad" in warnings[-1]


@pytest.mark.parametrize(("logged", "asked"), [("ta", "tg"), ("tb", "tg"), ("ta", "tb")])
def test_a_log_with_nothing_that_is_asked_for_is_refused(logged, asked):
    with pytest.raises(InputError, match="--columns"):
        replay(printed(busy_pad(9), logged), asked)


def test_a_log_of_nothing_but_a_fall_is_replayed_once_its_columns_are_named():
    text = printed([Sample(16 * n, (0, 0.01, 0)) for n in range(30)], "tg")
    assert replay(text, "tg", "--columns", "t,g") == (text, [])


def test_a_phones_export_becomes_a_log_that_reads_back():
    text, warnings = replay(phyphox(), "tg")
    lines = text.splitlines()
    assert (lines[0], warnings) == ("      10,  -0.360000,   0.800000,  -0.480000", [])
    assert lines[110] == "    1110,   0.500000,   8.000000,  -1.000000"
    assert replay(text, "tg") == (text, [])
