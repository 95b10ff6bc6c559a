"""A student's usual slips are named, and `--hold` does what the help says."""

import subprocess
from itertools import islice

import pytest

from ds4input import Sample
from ds4input.ds4rd.script import script_samples
from ds4input.ds4rd.script_text import parse_script
from ds4input.ds4rd.simulated_pad import SimulatedPad
from ds4input.ds4rd.timing import held
from ds4input.shared.errors import BadFile
from tests.support import DS4RD


def ds4rd(line):
    return subprocess.run([DS4RD, *line.split()], capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize(
    "script", ["level:1s left:1s", "level:1s;left:1s", "level:1s drop@2m", "drop@2m level:1s", "level:1s\nshake:1s"]
)
def test_a_missing_comma_is_named(script):
    with pytest.raises(BadFile, match="put a comma between steps"):
        parse_script(script)


def test_a_script_that_the_shell_has_split_is_named():
    done = ds4rd("-t -g --script level:1s, drop@2m")
    assert done.returncode == 2 and "commas between its steps and quotes around it" in done.stderr


def test_the_courses_command_with_no_pad_names_the_ways_to_do_without(pads):
    done = ds4rd("-d 054c:05c4 -D DS4_BT -t -g")
    assert done.returncode == 1 and all(text in done.stderr for text in ("no pad found", "--keyboard", "--script"))


def test_hold_levels_a_rock_and_lets_go_but_repeats_a_logs_impact():
    samples = script_samples(parse_script("rock@30+cross+lx=127:250ms"), SimulatedPad(16), hold=True)
    *_, last = islice(samples, 50)
    assert (last.accel, last.gyro, last.buttons, last.sticks) == ((0, 1, 0), (0, 0, 0), frozenset(), (0, 0, 0, 0))
    *_, last = islice(held([Sample(0, (0, 3.9, 0), (9, 9, 9), frozenset({"cross"}))], 16), 50)
    assert (last.accel, last.gyro, last.buttons) == ((0, 3.9, 0), (0, 0, 0), frozenset())
