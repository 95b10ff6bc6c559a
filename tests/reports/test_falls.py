"""Finding and measuring falls, in synthetic logs and in real ones."""

import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from ds4maze.reports import falls, file_facts
from ds4maze.reports.file_facts import examine
from tests.support import DS4RD
from tests.support.drops import drop, falling, falling_with_drag, impact, shaking, steady, write_log


def facts_of(path, columns=None):
    return examine(str(path), columns, lambda _: None).details


def falls_in(*parts, **options):
    return facts_of(write_log("log.csv", *parts, **options), "t,g").falls


@given(st.floats(0.2, 20), st.sampled_from([1, 4, 16]))
def test_a_drop_reads_its_height_within_the_stated_uncertainty(height_m, step_ms):
    (fall,) = falls_in(*drop(height_m), step_ms=step_ms)
    assert (fall.kind, fall.whole) == ("fall", True)
    assert fall.height_m == approx(height_m, abs=fall.uncertainty_m + 0.001)
    assert fall.uncertainty_m < 0.2 * height_m
    assert fall.start_ms == approx(1000, abs=step_ms)
    assert fall.impact_g == approx(3.9, abs=0.03)
    assert 0 <= fall.impact_ms - fall.end_ms <= 50


@pytest.mark.parametrize("height_m", [2, 9, 20, 100])
def test_drag_is_integrated_even_where_it_passes_half_a_g(height_m):
    (fall,) = falls_in(steady(1), falling_with_drag(height_m), impact(), steady(1), step_ms=4)
    assert fall.height_with_drag_m == approx(height_m, rel=0.015)
    assert fall.height_m > fall.height_with_drag_m


@pytest.mark.parametrize("clock", [{"step_ms": 100}, {"step_ms": 4, "tick_ms": 100}, {"step_ms": 4, "tick_ms": 15}])
def test_coarse_stamps_widen_the_uncertainty(clock):
    (fall,) = falls_in(*drop(2), **clock)
    assert fall.height_m == approx(2, abs=fall.uncertainty_m)
    assert fall.uncertainty_m == approx(9.8 * 0.64 * max(clock.values()) / 1000, rel=0.25)


def test_a_fall_whose_impact_came_between_two_rows_ends_at_rest():
    (fall,) = falls_in(steady(1), falling_with_drag(20), steady(1))
    assert fall.height_with_drag_m == approx(20, rel=0.02)
    assert (fall.whole, fall.impact_g, fall.impact_ms) == (True, None, None)


def test_several_drops_are_each_measured():
    found = falls_in(*drop(1), *drop(3), *drop(0.5), step_ms=4)
    assert [fall.kind for fall in found] == ["fall"] * 3
    assert [fall.height_m for fall in found] == approx([1, 3, 0.5], rel=0.03)


def test_a_bounce_goes_up_for_half_of_its_time():
    fall, bounce = falls_in(steady(1), falling(2), impact(), steady(0.6, 0), impact(3), steady(1), step_ms=4)
    assert (fall.kind, fall.impact_g) == ("fall", approx(3.9, abs=0.03))
    assert (bounce.kind, bounce.impact_g, bounce.height_with_drag_m) == ("bounce", approx(3, abs=0.03), None)
    assert bounce.height_m == approx(0.441, abs=0.01)


def test_a_toss_is_not_taken_for_a_fall_from_four_times_its_height():
    throw = steady(0.2, 3)  # to 3.92 m/s, which keeps it up for 0.8 s
    (toss,) = falls_in(steady(1), throw, steady(0.8, 0), steady(0.3, 2.3), steady(1), step_ms=4)
    assert (toss.kind, toss.height_m) == ("toss", approx(0.784, abs=0.01))


def test_shaking_before_a_drop_is_no_throw():
    (fall,) = falls_in(steady(1), shaking(1, 5, 2, sideways=True), falling(2), impact(), steady(1))
    assert fall.kind == "fall"


def test_a_log_that_ends_or_begins_in_the_air_gives_what_it_has():
    (ending,) = falls_in(steady(1), steady(0.5, 0), step_ms=4)
    assert (ending.whole, ending.duration_ms, ending.impact_g) == (False, 496, None)
    (beginning,) = falls_in(steady(0.5, 0), impact(), steady(1), step_ms=4)
    assert (beginning.whole, beginning.start_ms, beginning.duration_ms) == (False, 0, 500)


@given(st.floats(1, 8), st.floats(0.2, 3), st.booleans(), st.sampled_from([4, 16]))
def test_shaking_is_no_fall(hertz, amplitude_g, sideways, step_ms):
    assert falls_in(steady(0.5), shaking(3, hertz, amplitude_g, sideways), steady(0.5), step_ms=step_ms) == []


@pytest.mark.parametrize(
    "parts",
    [
        pytest.param([steady(1), impact(), steady(1)], id="a knock"),
        pytest.param([steady(1), steady(0.03, 0), impact(), steady(1)], id="two rows of zeros"),
        pytest.param([steady(1), steady(0.5, 0.4), steady(0.2, 2.6), steady(1)], id="lowered quickly"),
        pytest.param([steady(0.5, 0), steady(2)], id="zeros before the first report"),
        pytest.param([steady(15), steady(12, 0)], id="a sensor that stops"),
    ],
)
def test_other_dips_are_no_falls(parts):
    assert falls_in(*parts) == []


def test_a_gyro_that_rests_and_turns_has_no_fall():
    write_log("gyro.csv", steady(0.3, 3), steady(1, 0), steady(0.1, 3), steady(2, 0))
    assert facts_of("gyro.csv").falls == []
    assert facts_of("gyro.csv", "t,g").falls == []


@pytest.mark.parametrize("chunk_rows", [30, 47, 100])
def test_falls_do_not_depend_on_where_the_chunks_end(chunk_rows, monkeypatch):
    parts = (*drop(2), steady(0.2, 3), steady(0.8, 0), impact(), steady(0.4, 0), impact(), steady(1))
    expected = falls_in(*parts)
    assert [fall.kind for fall in expected] == ["fall", "toss", "bounce"]
    monkeypatch.setattr(file_facts, "CHUNK_ROWS", chunk_rows)
    assert falls_in(*parts) == expected


def test_falls_past_the_limit_are_counted_and_not_kept(monkeypatch):
    monkeypatch.setattr(falls, "MAX_FALLS", 2)
    facts = facts_of(write_log("log.csv", *drop(1) * 5))
    assert (len(facts.falls), facts.fall_count) == (2, 5)


@pytest.mark.parametrize("flags", [[], ["--realistic"]])
def test_ds4rds_drops_read_their_heights_and_its_shaking_and_rocking_have_none(flags):
    script = "shake:3s,rock@60/2hz:3s,drop@2m,drop@9m,drop@50m"
    log = subprocess.check_output([DS4RD, "-t", "-g", "--script", script, "--speed", "1000", *flags], timeout=60)
    Path("log.csv").write_bytes(log)
    found = facts_of("log.csv").falls
    assert [fall.height_with_drag_m for fall in found] == approx([2, 9, 50], rel=0.03)
    assert found[0].height_m == approx(2, rel=0.05)
    assert all(fall.impact_g > 3 for fall in found)


def test_the_courses_long_drop_reads_as_the_labs_programs_read_it(data):
    fall, *bounces = facts_of(data / "cases" / "long-drop.csv").falls
    assert fall.height_m == approx(9.3, abs=fall.uncertainty_m)
    assert fall.height_with_drag_m == approx(8.4, abs=0.1)
    assert [bounce.kind for bounce in bounces] == ["bounce", "bounce"]


def test_of_the_real_logs_only_the_dropped_one_has_a_fall(data):
    found = {Path(path).name: facts_of(path).falls for path in (data / "logs").glob("*.csv")}
    (fall,) = found.pop("dropped.csv")
    assert (fall.kind, fall.duration_ms, fall.impact_g) == ("fall", 265, 3.85)
    assert len(found) > 15 and not any(found.values())
