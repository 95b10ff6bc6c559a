import json
import re
import sys
from pathlib import Path

import pytest

from ds4input.pads.backend import Device, Link, Trouble
from ds4input.shared import system
from ds4maze.reports.pad_advice import usual_advice
from tests.support.dsu_server import Phone, serve  # noqa: F401
from tests.support.pads import bluetooth_report, usb_report

SOME_PAD = Device("Pad", Link.USB, b"path", "")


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
    assert doctor.finish() == 0 and b"window is small" in doctor.raw
    assert b"Terminal: xterm-256color, 70 x 20, 256 colours, Unicode\r\n" in doctor.raw


def test_doctor_wraps_its_prose_between_words_but_nothing_that_is_pasted(cli, screen, pads):
    pads(name="a", locked=True).plug()
    pads(name="b", frozen=True).plug()
    doctor = screen("doctor", size=(44, 24))
    assert doctor.finish() == 0
    lines = doctor.raw[doctor.raw.index(b"Pad 1:") :].decode().splitlines()
    too_long = [line for line in lines if len(line) > 44]
    assert all(line.startswith(("  sudo ", "  KERNEL==", "  #")) for line in too_long)
    assert any("`--dsu localhost`" in line for line in lines)
    for fault in examine(cli)["faults"]:
        assert " ".join(fault["remedy"].split()) in " ".join(" ".join(lines).split())
        assert all(f"  {line}" in lines for line in fault["remedy"].splitlines() if re.match("sudo |KERNEL", line))


@pytest.mark.parametrize(("flags", "releases"), [(None, False), (1, False), (3, False), (31, True)])
def test_doctor_reports_releases_only_if_the_games_will_get_them(screen, flags, releases):
    answers = {} if flags is None else {b"\x1b[?u": b"\x1b[?%du" % flags}
    doctor = screen("doctor", answers=answers)
    assert doctor.finish() == 0
    assert (b"Keys: releases are reported" if releases else b"Keys: no releases are reported") in doctor.raw
    assert b"Unicode" in doctor.raw


def test_doctor_says_why_wide_glyphs_mean_ascii(screen):
    doctor = screen("doctor", answers={b"\x1b[6n": b"\x1b[3;24R"})
    assert doctor.finish() == 0 and b"because box glyphs take two columns" in doctor.raw


def examine(cli, *arguments):
    return json.loads(cli("doctor", "--json", *arguments).stdout)


def faults_of(cli, *arguments):
    """All but those about other programs, which depend on the computer that runs the tests."""
    faults = examine(cli, *arguments)["faults"]
    return [fault for fault in faults if not fault["fault"].startswith(("Steam", "HidHide"))]


def test_doctor_names_a_frozen_pad_and_keeps_its_released_fields(cli, pads):
    pads(name="a", product=0x05C4, frozen=True).plug()
    pads(name="b", bluetooth=True).plug()
    found = examine(cli)
    assert [pad["frozen"] for pad in found["pads"]] == [True, False]
    released = "device model link path opened rate_hz motion calibration battery corrupt"
    assert list(found["pads"][0]) == [*released.split(), "frozen"]
    (fault,) = [fault for fault in found["faults"] if "frozen" in fault["fault"]]
    assert fault["fault"].startswith("DualShock 4 v1 (USB) is frozen") and "BetterJoy" in fault["remedy"]


def test_a_pad_whose_reads_fail_is_not_told_to_wake_up(cli, pads):
    pads(held=True).plug()
    (fault,) = faults_of(cli)
    assert ("held by another program" if sys.platform == "win32" else "cannot be read") in fault["fault"]
    assert "Press PS" not in fault["remedy"]


def test_on_windows_failing_reads_mean_that_another_program_holds_the_pad(monkeypatch):
    monkeypatch.setattr(system, "WINDOWS", True)
    advice = usual_advice(SOME_PAD, Trouble.CANNOT_READ, OSError("read error"))
    assert advice.fault == "Pad is held by another program" and "DS4Windows" in advice.remedy


@pytest.mark.parametrize(
    ("crc", "every", "is_corrupt"), [(bytes(4), 1, False), (b"junk", 1, False), (b"junk", 5, True)]
)
def test_only_a_pad_that_computes_checksums_is_told_to_move_closer(cli, pads, crc, every, is_corrupt):
    def report(n):
        good = bluetooth_report(t_ms=4 * n, accel=(n % 2 / 100, 1, 0))
        return good[:-4] + crc if n % every == 0 else good

    clone = pads(bluetooth=True)
    clone.stream = ((n / 250, report(n)) for n in range(9999))
    clone.plug()
    assert ("Move closer" in str(faults_of(cli))) is is_corrupt


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has udev")
@pytest.mark.parametrize(
    ("groups", "advised", "is_made"),
    [({"plugdev"}, "plugdev", False), (set(), "ds4maze", True), ({"ds4maze"}, "ds4maze", False)],
)
def test_the_group_for_ssh_is_one_that_exists_or_is_made_first(monkeypatch, groups, advised, is_made):
    monkeypatch.setattr("grp.getgrnam", dict.fromkeys(groups).__getitem__)
    remedy = usual_advice(SOME_PAD, Trouble.CANNOT_OPEN, OSError("denied")).remedy
    assert f'GROUP="{advised}"' in remedy and f"usermod -aG {advised}" in remedy
    assert ("groupadd" in remedy, "plugdev" in remedy) == (is_made, "plugdev" in groups)


def test_settings_that_cannot_be_read_are_one_more_fault(cli, pads, home):
    (home / "settings.toml").write_text("dsu = [", encoding="utf-8")
    pads().plug()
    found = examine(cli)
    assert len(found["pads"]) == 1 and "settings.toml" in found["faults"][-1]["remedy"]


def test_a_healthy_phone_has_no_faults(cli, serve):  # noqa: F811
    found = examine(cli, "--dsu", serve().address)
    assert [(pad["link"], pad["motion"]) for pad in found["pads"]] == [("network", True)]
    assert found["faults"] == []


def test_each_fault_of_a_server_has_its_own_advice_and_none_is_about_cables(cli, serve):  # noqa: F811
    silent, mute = serve(), serve()
    silent.silent, mute.streams = True, False
    servers = [silent, mute, serve({}), serve({0: Phone(accel=(0, 0, 0))})]
    remedies = set()
    for server in servers:
        (fault,) = examine(cli, "--dsu", server.address)["faults"]
        assert fault["fault"][0].isupper() and fault["fault"].endswith(".")
        assert not re.search(r"Share \+ PS|Press PS|use a cable|udev|dongle", fault["remedy"])
        remedies.add(fault["remedy"])
    assert len(remedies) == len(servers)


def test_a_server_in_the_settings_is_examined_beside_the_local_pads(cli, pads, home, serve):  # noqa: F811
    server = serve({})
    (home / "settings.toml").write_text(f'dsu = "{server.address}"', encoding="utf-8")
    assert [server.address in fault["fault"] for fault in faults_of(cli)] == [True, False]
    pads().plug()
    assert [server.address in fault["fault"] for fault in faults_of(cli)] == [True]


def test_doctor_waits_for_a_slow_terminal_to_answer(screen):
    doctor = screen("doctor --json", mute=True)
    doctor.until(lambda: b"\x1b[6n" in doctor.raw)
    doctor.watch(0.5)
    doctor.send(b"\x1b[3;24R")
    assert doctor.finish() == 0 and b'"wide_glyphs": true' in doctor.raw
