import json
import subprocess
from pathlib import Path

from tests.support import DS4MAZE
from tests.support.dsu_server import Phone, serve  # noqa: F401
from tests.support.playing import synthetic_log


def test_monitor_streams_a_logs_samples(cli):
    Path("log").write_text(synthetic_log((320, 20, -10), flags=("t", "g", "b"), buttons=["cross"]), encoding="utf-8")
    *_, last = lines = [json.loads(line) for line in cli("monitor", "--json", "--log", "log").stdout.splitlines()]
    assert (len(lines), last["t_ms"], last["roll"], last["pitch"], last["buttons"]) == (20, 304, 20, -10, ["cross"])
    assert (last["triggers"], last["touches"]) == ([0, 0], [])


def first_line(*arguments):
    command = [DS4MAZE, "monitor", "--json", *arguments]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as stream:
        line = stream.stdout.readline()
        stream.stdout.close()
    return json.loads(line)


def test_monitor_streams_triggers_and_fingers(pads):
    pad = pads()
    pad.triggers, pad.touches = (7, 255), [(3, 100, 900), (4, 1919, 0)]
    pad.plug()
    first = first_line()
    assert first["triggers"] == [7, 255]
    assert first["touches"] == [{"id": 3, "x": 100, "y": 900}, {"id": 4, "x": 1919, "y": 0}]


def test_monitor_streams_a_servers_pad(serve):  # noqa: F811
    assert round(first_line("--dsu", serve({0: Phone(roll=20)}).address)["roll"]) == 20


def test_a_server_that_was_asked_for_is_not_passed_over_for_a_pipe(cli, serve):  # noqa: F811
    address = serve({}).address
    assert address in cli("monitor", "--json", "--dsu", address, stdin=synthetic_log((300, 0)), status=1).stderr
