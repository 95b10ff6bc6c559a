import json
import re
import sys
from pathlib import Path

import pytest

from tests.support.pads import usb_report


def test_doctor_describes_pads_and_gives_remedies(cli, pads):
    pads(name="a").plug()
    pads(name="b", locked=True).plug()
    mute = pads(name="c", bluetooth=True)
    mute.stream = ((n / 250, usb_report()[:10]) for n in range(9999))
    mute.plug()
    report = cli("doctor").stdout
    assert re.search(r"Pad 1: DualShock 4 v2, USB, [1-9]\d* Hz, nominal calibration, battery 75%", report)
    assert "cannot be opened (Permission denied)" in report and "buttons but no motion" in report
    if sys.platform == "linux":
        assert 'KERNELS=="*054C:09CC*"' in report and "sudo cp" in report
    else:
        assert "Quit programs that hold the pad" in report


def test_doctor_knows_the_wrong_hid_package(cli, monkeypatch):
    for name in ("hid", "hidraw"):
        Path(f"{name}.py").write_text("class Device: pass", encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(Path.cwd()))
    assert "pip uninstall hid" in json.loads(cli("doctor", "--json").stdout)["faults"][0]["remedy"]


def test_doctor_checks_the_terminal(screen):
    doctor = screen("doctor", size=(70, 20))
    assert doctor.finish() == 0 and b"colours 256" in doctor.raw and b"window is small" in doctor.raw


@pytest.mark.parametrize(("flags", "releases"), [(None, False), (1, False), (3, False), (31, True)])
def test_doctor_reports_releases_only_if_the_games_will_get_them(screen, flags, releases):
    answers = {} if flags is None else {b"\x1b[?u": b"\x1b[?%du" % flags}
    doctor = screen("doctor", answers=answers)
    assert doctor.finish() == 0
    assert f"key_releases {releases}, wide_glyphs False".encode() in doctor.raw


def test_doctor_says_why_wide_glyphs_mean_ascii(screen):
    doctor = screen("doctor", answers={b"\x1b[6n": b"\x1b[3;24R"})
    assert doctor.finish() == 0 and b"because box glyphs take two columns" in doctor.raw


def test_doctor_waits_for_a_slow_terminal_to_answer(screen):
    doctor = screen("doctor --json", mute=True)
    doctor.until(lambda: b"\x1b[6n" in doctor.raw)
    doctor.watch(0.5)
    doctor.send(b"\x1b[3;24R")
    assert doctor.finish() == 0 and b'"wide_glyphs": true' in doctor.raw
