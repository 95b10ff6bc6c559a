import json
import subprocess

from tests.support import DS4MAZE, DS4RD
from tests.support.pads import bluetooth_report


def test_headless_stops_reading_an_endless_pipe_at_the_end_of_the_game():
    with subprocess.Popen(
        [DS4RD, "-t", "-g", "--script", "level:1s", "--loop", "--speed", "1e4"], stdout=subprocess.PIPE
    ) as feed:
        result = subprocess.check_output([DS4MAZE, "0", "--headless"], stdin=feed.stdout, timeout=60)
        feed.stdout.close()
    assert json.loads(result)["outcome"] == "won"


def test_device_chooses_among_pads_and_headless_plays_in_real_time(headless, pads):
    for name, roll in (("first", -20), ("second", 20)):
        pad = pads(name=name)
        pad.roll = roll
        pad.plug()
    first, second = (headless("maze", 0, "--input", "pad", "--max-ms", 1500, "--device", n) for n in (1, 2))
    assert first["state"]["x"] < 19 < second["state"]["x"]


def test_a_1000_hz_pad_loses_no_press_and_corrupt_reports_are_counted(cli, pads):
    pad = pads(bluetooth=True)
    pressed_at = range(525, 1200, 50)
    reports = [bluetooth_report(t_ms=n, buttons=["left"] if n in pressed_at else []) for n in range(1200)]
    reports[300] = reports[300][:-1] + bytes([reports[300][-1] ^ 1])
    pad.stream = [(n / 1000, report) for n, report in enumerate(reports)]
    pad.plug()
    done = cli("maze", 0, "--input", "pad", "--headless")
    assert json.loads(done.stdout)["state"]["x"] == 19 - len(pressed_at) and "1 corrupt report" in done.stderr


def test_a_scripted_game_loads_nothing_that_is_slow_to_start(cli, monkeypatch):
    monkeypatch.setenv("PYTHONVERBOSE", "1")
    errors = cli("maze", "--input", "autopilot", "--headless").stderr
    assert "import 'ds4maze.play.headless'" in errors
    slow = ("blessed", "dataclasses", "sqlite3", "ds4maze.input.player", "ds4maze.screens")
    assert [name for name in slow if f"import '{name}'" in errors] == []
