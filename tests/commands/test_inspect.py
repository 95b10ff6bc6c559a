import json
from pathlib import Path

from tests.support import AUTOPILOT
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
