import json
from pathlib import Path

from tests.support.playing import synthetic_log


def test_monitor_streams_a_logs_samples(cli):
    Path("log").write_text(synthetic_log((320, 20, -10), flags=("t", "g", "b"), buttons=["cross"]), encoding="utf-8")
    *_, last = lines = [json.loads(line) for line in cli("monitor", "--json", "--log", "log").stdout.splitlines()]
    assert (len(lines), last["t_ms"], last["roll"], last["pitch"], last["buttons"]) == (20, 304, 20, -10, ["cross"])
