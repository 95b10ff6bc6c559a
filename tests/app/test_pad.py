import json
import signal
import subprocess
from pathlib import Path

import pytest

from ds4input import Sample
from ds4input.pads.backend import Link
from ds4input.pads.sony import calibration, dualshock4
from ds4input.pads.sony.decoder import Decoder
from ds4maze.input.grip import Grip
from ds4maze.input.poses import PoseTracker
from ds4maze.storage.settings import Settings
from tests.support import DS4MAZE, LEFT
from tests.support.pads import bluetooth_report, gravity, usb_report

STILL_MAZE = "maze 0 --countdown 0 --fall-ms 60000"
AVATAR = "••"


def column(game):
    return (game.find(AVATAR) or (39, 0))[0]


def test_pitch_is_from_the_neutral_pose_and_a_pad_on_the_desk_gives_none():
    poses, hand, clock = PoseTracker(), Grip(Settings()), iter(range(0, 99_999, 4))

    def hold(roll, pitch):
        for _ in range(300):
            if pose := poses.update(Sample(next(clock), gravity(roll, pitch))):
                hand.handle_pose(pose)
        return hand.controls[:2]

    assert [hold(0, -40), hold(15, -20), hold(0, 11), hold(20, -30)] == [(0, 0), (150, 200), (0, 0), (200, 100)]
    hand.set_neutral_pitch()
    assert hand.controls[:2] == (200, 0)
    hand.recentre()
    assert hand.controls[:2] == (0, 0)
    hand.forget_pad()
    assert hand.controls[:2] == (0, 0)
    hand.apply(Settings(invert_roll=True))
    assert hold(0, -30)[0] == 200


def test_a_real_pad_lying_still_never_steps(captured_stream):
    _, report, stream = captured_stream("ds4_bt_linux_a")
    decoder, poses, hand = Decoder(dualshock4, Link.BLUETOOTH), PoseTracker(), Grip(Settings())
    decoder.calibration = calibration.parse(report)
    still = []
    for seconds, data in stream:
        if pose := poses.update(decoder.decode(data, seconds * 1000)):
            hand.handle_pose(pose)
        still += [hand.controls] * (7 < seconds < 16)
    assert max(abs(controls.roll) for controls in still) < 40
    assert {controls.pitch for controls in still} == {0}  # though the desk is knocked


def test_real_captured_reports_steer_the_avatar_on_screen(screen, pads, captured_stream):
    _, calibration, stream = captured_stream("ds4_bt_linux_a")  # it starts with the left grip down
    pad = pads(product=0x05C4, bluetooth=True, features=[calibration])
    pad.stream = stream
    pad.plug()
    game = screen(STILL_MAZE)
    game.until("DualShock 4 v1 (Bluetooth) 95%")
    game.until(lambda: column(game) < 39)


def test_a_game_is_worked_from_the_pad_alone(screen, pads):
    pad = pads().plug()
    game = screen("--countdown 0")
    game.until("75%")
    game.watch(0.5)
    for pitch, blurb in ((-20, "Eat, grow"), (0, "Eat, grow"), (20, "Fall through"), (0, "Fall through")):
        pad.pitch = pitch
        game.watch(0.3)
        game.until(blurb)
    for button, seen in (("cross", "depth"), ("options", "[Resume]"), ("right", "[Restart]"), ("left", "[Resume]")):
        pad.press(button)
        game.until(seen)
    pad.press("left")
    game.until("[Quit]")
    pad.press("cross")
    assert game.finish() == 0


def test_picking_the_pad_up_and_putting_it_down_choose_nothing(screen, pads):
    pad = pads()
    pad.pitch = 11
    pad.plug()
    menu = screen()
    menu.until("75%")
    for pitch in (11, -30, 11):
        pad.pitch = pitch
        menu.watch(1.5)
        menu.until("► Maze")
    pad.pitch = -30
    menu.watch(1.5)
    pad.pitch = -50
    menu.until("► Snake")


def test_unplugging_behind_the_help_still_pauses(screen, pads):
    pad = pads().plug()
    game = screen(STILL_MAZE)
    game.until("75%")
    game.send("?")
    game.until("Help")
    pad.unplug()
    game.until("keyboard")
    game.send("?")
    game.until("disconnected")


def test_plugging_unplugging_and_silence(screen, pads):
    game = screen("maze 0 --countdown 1 --fall-ms 60000")
    game.until("Share + PS")
    game.until(lambda: "Get ready" not in game.text)
    pad = pads().plug()
    pad.roll = 20
    game.until(lambda: column(game) > 39)
    pad.roll = 0
    game.resize(81, 24)
    game.watch(0.5)
    assert "Paused" not in game.text
    for lose, regain in (
        (pad.unplug, pad.plug),
        (lambda: setattr(pad, "silent", True), lambda: setattr(pad, "silent", False)),
    ):
        lose()
        game.until("disconnected")
        regain()
        game.until("Get ready")
        game.until(lambda: "Get ready" not in game.text)
    before = column(game)
    pad.unplug()
    game.until("disconnected")
    game.send("p" + LEFT)
    game.until(lambda: column(game) == before - 2)


@pytest.mark.parametrize("way_out", ["q", "SIGTERM"])
def test_a_loss_rumbles_and_turns_red_and_the_motors_stop_on_the_way_out(screen, pads, way_out):
    Path("level").write_text("A\n.\n*\n.")
    pad = pads().plug()
    game = screen("maze --level level --countdown 0 --input pad")
    game.until(lambda: any(report[5] == 255 for report in pad.outputs))
    game.until(lambda: any(report[6:9] == bytes([160, 0, 0]) for report in pad.outputs))
    game.send("q") if way_out == "q" else game.process.send_signal(signal.SIGTERM)
    game.finish()
    assert pad.outputs[-1][4:9] == bytes([0, 0, 0, 0, 64])


def test_output_can_be_switched_off(screen, pads):
    Path("level").write_text("A\n.\n*\n.")
    pad = pads().plug()
    game = screen("maze --level level --countdown 0 --input pad --no-rumble --no-light")
    game.until("You lose")
    game.send("q")
    assert (game.finish(), pad.outputs) == (0, [])


def test_device_chooses_among_pads_and_headless_plays_in_real_time(headless, pads):
    for name, roll in (("first", -20), ("second", 20)):
        pad = pads(name=name)
        pad.roll = roll
        pad.plug()
    first, second = (headless("maze", 0, "--input", "pad", "--max-ms", 600, "--device", n) for n in (1, 2))
    assert first["state"]["x"] < 19 < second["state"]["x"]


def test_a_1000_hz_pad_loses_no_press_and_corrupt_reports_are_counted(cli, pads):
    pad = pads(bluetooth=True)
    reports = [bluetooth_report(t_ms=n, buttons=["left"] * (n % 50 == 25 and n > 500)) for n in range(1200)]
    reports[300] = reports[300][:-1] + bytes([reports[300][-1] ^ 1])
    pad.stream = [(n / 1000, report) for n, report in enumerate(reports)]
    pad.plug()
    done = cli("maze", 0, "--input", "pad", "--headless")
    assert json.loads(done.stdout)["state"]["x"] == 19 - 14 and "1 corrupt report" in done.stderr


def test_a_pad_that_cannot_be_opened_is_said_so_in_the_game(screen, pads):
    pads(locked=True).plug()
    screen(STILL_MAZE).until("cannot be opened")


def test_doctor_describes_pads_and_gives_remedies(cli, pads):
    pads(name="a").plug()
    pads(name="b", locked=True).plug()
    mute = pads(name="c", bluetooth=True)
    mute.stream = ((n / 250, usb_report()[:10]) for n in range(9999))
    mute.plug()
    report = cli("doctor").stdout
    assert "Pad 1: DualShock 4 v2, USB, 2" in report and "Hz, nominal calibration, battery 75%" in report
    assert "cannot be opened (Permission denied)" in report and "buttons but no motion" in report
    assert ('KERNELS=="*054C:09CC*"' in report and "sudo cp" in report) or "Steam" in report


def test_doctor_knows_the_wrong_hid_package(cli, monkeypatch):
    for name in ("hid", "hidraw"):
        Path(f"{name}.py").write_text("class Device: pass")
    monkeypatch.setenv("PYTHONPATH", str(Path.cwd()))
    assert "pip uninstall hid" in json.loads(cli("doctor", "--json").stdout)["faults"][0]["remedy"]


def test_doctor_checks_the_terminal(screen):
    doctor = screen("doctor", size=(70, 20))
    assert doctor.finish() == 0 and b"colours 256" in doctor.raw and b"window is small" in doctor.raw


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
