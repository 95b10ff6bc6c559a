import subprocess
import sys
from pathlib import Path

import pytest

from ds4input import Sample
from ds4input.logs.groups import format_line
from tests.support import DS4RD, LEFT
from tests.support.playing import synthetic_log


def ds4rd(line, status=0):
    done = subprocess.run([DS4RD, *line.split()], capture_output=True, text=True, timeout=60)
    assert done.returncode == status, done.stderr
    return (done.stderr if status else done.stdout).splitlines()


def head(line, count):
    """Also checks that it leaves quietly when its reader does."""
    with subprocess.Popen([DS4RD, *line.split()], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as reader:
        lines = [reader.stdout.readline().rstrip() for _ in range(count)]
        reader.stdout.close()
        assert (reader.wait(60), reader.stderr.read()) == (0, "")
    return lines


def test_groups_come_in_the_courses_order_and_formats():
    (line,) = ds4rd("-j -bd -bbt -g -a -t --script left+cross+up+l1:16ms")
    assert line == (
        "       0,   0.000000,   0.000000,   0.000000,   1.000000,   0.000000,   0.000000, "
        "0,0,1,0, 0,0,0,0,0,0,0,1, 1,0,0,0,    0,    0,    0,    0"
    )


def test_a_script_sends_exact_poses():
    rows = [
        [*map(float, line.split(","))]
        for line in ds4rd("-t -g --script level:20ms,right:10ms,forward@30:0.01s --interval-ms 10")
    ]
    assert rows == [[0, 0, 1, 0], [10, 0, 1, 0], [20, -1, 0, 0], [30, 0, 0.866025, 0.5]]


def test_a_real_log_is_played_back_byte_for_byte(data):
    path = data / "logs" / "gyro-gravity-buttons.csv"
    Path("log").write_bytes(path.read_bytes())
    assert ds4rd("-t -a -g -b --log log --speed 1e5") == path.read_text().splitlines()


def test_loop_and_hold_go_on_with_rising_stamps_and_rest_values():
    Path("log").write_text(synthetic_log((16, 0), (16, 90)))
    looped, held = (head(f"-t -g -b --log log --{ending}", 3)[2] for ending in ("loop", "hold"))
    assert looped.replace("-0.0", " 0.0") == "      32,   0.000000,   1.000000,   0.000000, 0,0,0,0"
    assert held == "      32,  -1.000000,   0.000000,   0.000000, 0,0,0,0"


def test_a_pad_is_read_whatever_link_is_claimed(pads):
    pad = pads()
    pad.roll, pad.buttons, pad.stick = 30, {"cross", "left"}, (100, -128)
    pad.plug()
    lines = head("-d 054c:05c4 -D DS4_BT -t -g -b -bd -jl", 40)
    assert int(lines[0].split(",")[0]) > 0
    assert lines[-1].endswith(", 0,0,1,0, 0,1,0,0,  100, -128")
    assert float(lines[-1].split(",")[1]) == pytest.approx(-0.5, abs=0.001)
    assert ds4rd("")[0] == "1: 054c:09cc  DualShock 4 v2, USB"


def test_a_model_can_be_preferred_among_several_pads(pads):
    for name, product, button in (("a", 0x09CC, "cross"), ("b", 0x05C4, "square")):
        pad = pads(name=name, product=product)
        pad.buttons = {button}
        pad.plug()
    assert head("-b -d 054C:05C4", 1) == ["0,0,0,1"]


def test_lines_are_thinned_to_the_interval_without_losing_a_press():
    samples = [Sample(t_ms, (0, 1, 0), buttons={"cross"} if t_ms == 4 else set()) for t_ms in range(0, 40, 4)]
    Path("log").write_text("".join(format_line(sample, "tgb") for sample in samples))
    lines = ds4rd("-t -b --log log --interval-ms 16")
    assert lines == ["       0, 0,0,0,0", "      16, 0,0,1,0", "      32, 0,0,0,0"]


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("-t -g", 1, "no pad found"),
        ("-t --script sideways:1s", 2, "no pose 'sideways'"),
        ("-t --script left", 2, "like left:3s"),
        ("--script left:1s", 2, "name some columns"),
        ("-t --log gone", 2, "no such file"),
        ("-t --script left:1s --speed 0", 2, "--speed must be from 0.001 to 1000000"),
        ("-t --interval-ms -1", 2, "--interval-ms must be from 0 to 60000"),
        ("-t --device 0", 2, "--device counts from 1"),
        ("-t --realistic", 2, "needs --script or --keyboard"),
        ("-t --script left:1s --seed 0", 2, "--seed needs --realistic"),
        ("-t --script left:1s --realistic --seed -1", 2, "--seed must be 0 or more"),
        ("-t --loop", 2, "need --log or --script"),
    ],
)
def test_errors(line, status, cause):
    assert cause in ds4rd(line, status)[0]


def test_without_a_pad_it_needs_only_the_standard_library():
    Path("log").write_text(synthetic_log((32, 0)))
    code = "import sys; from ds4input.ds4rd.command import main; main(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code, "-g", "--log", "log"], text=True).split()
    assert "ds4input.logs.log" in loaded and not {"hid", "hidraw", "hidapi", "blessed", "pydualsense"} & set(loaded)


@pytest.mark.parametrize("ending", ["t", "q", "\x03"], ids=["program ends", "ds4rd ends", "ctrl-c"])
@pytest.mark.parametrize("pipeline", ["(sleep 0.4; exec {}) | ./lab", "{} | (sleep 0.6; exec ./lab)"])
def test_the_keyboard_steers_an_ncurses_program_and_leaves_the_terminal_sane(terminal, lab, pipeline, ending):
    shell = terminal(
        ["bash", "-c", "trap : INT; " + pipeline.format(f"{DS4RD} -t -g -b --keyboard") + "; echo over; sleep 60"]
    )
    shell.until("tilted not")
    for keys, seen in (
        (LEFT, "tilted left"),
        ("\x1bOC", "tilted right"),
        (" ", "tilted not"),
    ):
        shell.send(keys)
        shell.until(seen)
    shell.send(ending)
    shell.until("over")
    shell.until(lambda: shell.restored)
