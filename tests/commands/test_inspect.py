import json
import re
from pathlib import Path

from pytest import approx

from tests.support import AUTOPILOT
from tests.support.drops import drop, falling_with_drag, impact, log_text, steady, write_log
from tests.support.playing import synthetic_log


def test_inspect_plots_one_file_and_lists_many_past_bad_ones(cli):
    Path("good").write_text(synthetic_log((800, 0), (800, 30)), encoding="utf-8")
    Path("gyro").write_text("".join(f"{16 * n},0.01,0.02,0.0\n" for n in range(50)), encoding="utf-8")
    Path("blank").touch()
    report = cli("inspect", "good").stdout
    assert "a log that plays" in report and "   8|- - -" in report and "****" in report
    assert "no gravity" in (report := cli("inspect", "gyro").stdout) and "samples       50" in report
    rows = [line.split()[:2] for line in cli("inspect", "blank", "gyro", "good").stdout.splitlines()]
    assert rows == [["blank", "refused"], ["gyro", "refused"], ["good", "plays"]]


def test_inspect_describes_a_recording_and_prints_no_control_sequence(cli, headless):
    headless("slider", *AUTOPILOT, "--record", "tape")
    Path("tape").write_text(Path("tape").read_text(encoding="utf-8").replace('"4x4"', '"\\u001b[2J"'), encoding="utf-8")
    facts = json.loads(cli("inspect", "--json", "tape").stdout)
    assert (facts["kind"], facts["playable"], facts["outcome"]) == ("recording", True, "won")
    assert "?[2J" in cli("inspect", "tape").stdout


def test_inspect_reports_a_fall_in_words_in_its_table_and_in_json(cli):
    write_log("drop.csv", steady(1), falling_with_drag(9), impact(), steady(0.5, 0), step_ms=4)
    write_log("rest.csv", steady(1))
    report = cli("inspect", "drop.csv").stdout
    assert re.search(r"fall +1\.412 s, from 1\.000 s to 2\.412 s\n +height +9\.77 m without drag, give or", report)
    assert re.search(r"with drag +9\.0\d m\n +impact +3\.9\d g at 2\.4", report)
    assert re.search(r"bounce +at least 0\.496 s.*the log ends in the air", report)
    with_fall, without = cli("inspect", "drop.csv", "rest.csv").stdout.splitlines()
    assert re.search(r"fall of 1\.412 s: 9\.77 m, or 9\.0\d m with drag \(and 1 more\)$", with_fall)
    assert without.endswith("0 skipped")
    with_fall, without = map(json.loads, cli("inspect", "--json", "drop.csv", "rest.csv").stdout.splitlines())
    assert (with_fall["fall_count"], without["fall_count"], without["falls"]) == (2, 0, [])
    assert with_fall["falls"][0] == {
        "kind": "fall",
        "start_ms": 1000,
        "duration_ms": 1412,
        "height_m": 9.769,
        "height_with_drag_m": approx(9, rel=0.01),
        "uncertainty_m": 0.055,
        "impact_ms": approx(2435, abs=25),
        "impact_g": approx(3.9, abs=0.02),
        "whole": True,
    }


def test_a_fall_in_a_log_without_times_says_what_was_assumed(cli):
    rows = [line.partition(",")[2] for line in log_text(*drop(2)).splitlines(keepends=True)]
    report = cli("inspect", "-", stdin="".join(rows)).stdout
    assert "2.01 m without drag" in report and "taken to be 16 ms apart" in report
