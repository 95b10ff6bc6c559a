"""On Windows, each remedy names something that can be done there."""

import errno
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from ds4input.shared import system
from tests.windows.console import in_cmd

pytestmark = pytest.mark.usefixtures("on_windows")

OTHER_SYSTEMS = re.compile(r"LANG|udev|\bapt\b|sudo|Debian|Homebrew|macOS|Privacy & Security")


def remedies(cli, *arguments):
    return "\n".join(fault["remedy"] for fault in json.loads(cli("doctor", "--json", *arguments).stdout)["faults"])


def test_a_pad_that_cannot_be_opened(cli, pads):
    pads(locked=True).plug()
    advice = remedies(cli)
    assert "DS4Windows" in advice and not OTHER_SYSTEMS.search(advice)


def test_hidhide_is_told_the_program_that_really_opens_the_pad():
    """It is not `sys.executable`, which in a virtual environment only starts the real Python."""
    installed = "from ds4input.shared import system; system.has_hidhide = lambda: True"
    code = f"{installed}; from ds4maze.__main__ import main; main()"
    report = subprocess.check_output([sys.executable, "-c", code, "doctor"], encoding="utf-8", timeout=60)
    assert f"Add {sys._base_executable} to HidHide" in report


def test_a_library_that_pydualsense_cannot_load(cli, monkeypatch):
    Path("pydualsense.py").write_text("raise OSError")
    monkeypatch.setenv("PYTHONPATH", str(Path.cwd()))
    advice = remedies(cli, "--backend", "pydualsense")
    assert "-m pip install --force-reinstall pydualsense" in advice and not OTHER_SYSTEMS.search(advice)


def test_the_command_for_pip_works_where_pip_is_not_on_the_path(cli, console, monkeypatch):
    for name in ("hid", "hidraw"):
        Path(f"{name}.py").write_text("class Device: pass")
    monkeypatch.setenv("PYTHONPATH", str(Path.cwd()))
    (pip,) = re.findall(r"`([^`]*) uninstall hid`", remedies(cli))
    shell = console(PATH=str(Path(os.environ["SYSTEMROOT"], "System32"))).start(in_cmd(f"{pip} --version"))
    assert shell.finish() == 0 and shell.raw.startswith("pip ")


def test_a_suggested_command_quotes_a_name_with_spaces(cli):
    assert 'try `ds4maze replay "my run.csv"`' in cli("my run.csv", status=2).stderr


def test_a_name_that_windows_forbids_is_not_taken_for_a_closed_pipe():
    assert system.is_closed_pipe(OSError(errno.EINVAL, "Invalid argument"))
    assert not system.is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "a<b"))
