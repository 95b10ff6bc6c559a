import json
import subprocess
from pathlib import Path

import pytest

from tests.support import DS4MAZE, DS4RD
from tests.support.playing import synthetic_log


@pytest.mark.parametrize(("upstream", "label"), [("cat log", "log ended"), (f"{DS4RD} -t -g --log log --hold", "pipe")])
def test_the_monitor_follows_a_pipe(piped, upstream, label):
    Path("log").write_text(synthetic_log((300, 0), (500, 30)), encoding="utf-8")
    monitor = piped(upstream, "monitor")
    monitor.until("roll  +30.0")
    monitor.until(label)


def test_monitor_shows_tilt_and_buttons_and_streams_json(screen, pads):
    pad = pads()
    pad.roll, pad.buttons = 20, {"l1"}
    pad.plug()
    monitor = screen("monitor")
    monitor.until("roll  +20.0")
    monitor.until("[l1]")
    monitor.send("q")
    assert monitor.finish() == 0
    with subprocess.Popen([DS4MAZE, "monitor", "--json"], stdout=subprocess.PIPE) as stream:
        first = json.loads(stream.stdout.readline())
        stream.stdout.close()
    assert (first["t_ms"], round(first["roll"]), first["buttons"], stream.returncode) == (0, 20, ["l1"], 0)


@pytest.mark.parametrize(
    ("size", "flags", "row"),
    [
        ((80, 24), "", "l2 █······· 1    r2 ████████ 255  fingers #126 1919,1079  #127 1918,1078"),
        ((60, 20), "--ascii", "l2 #.... 1    r2 ##### 255  fingers 1919,1079  1918,1078"),
    ],
)
def test_the_monitor_has_room_for_both_triggers_and_both_fingers(screen, pads, size, flags, row):
    pad = pads().plug()
    monitor = screen(f"monitor {flags}", size=size)
    monitor.until("fingers none")
    pad.triggers, pad.touches = (1, 255), [(126, 1919, 1079), (127, 1918, 1078)]
    monitor.until(row)
    assert "sticks" in monitor.text and "filtered" in monitor.text
