"""Every program, and the library, against the tests' own server and its synthetic phones."""

import json
import subprocess
import sys
from itertools import islice

import pytest

from ds4input import InputError, TiltFilter, open_pad
from tests.support import DS4MAZE, DS4RD, LEFT, STILL_MAZE
from tests.support.dsu_server import Phone, data_packet, wait_for
from tests.support.maze_screen import START_COLUMN, column

NO_STICKS = (0, 0, 0, 0)  # as the Steam Deck's server sends


def first_line(*command):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as program:
        line = program.stdout.readline()
        program.stdout.close()
        assert (program.wait(60), program.stderr.read()) == (0, "")
    return line


def monitored_roll(*flags):
    return round(json.loads(first_line(DS4MAZE, "monitor", "--json", *flags))["roll"])


def run(*command):
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)


def save_server(home, server):
    (home / "settings.toml").write_text(f'dsu = "{server.address}"\n', encoding="utf-8")


@pytest.fixture
def silent_server(serve):
    server = serve()
    server.silent = True
    return server


@pytest.fixture
def usb_pad(pads):
    pad = pads()
    pad.roll = -20
    return pad.plug()


@pytest.fixture
def doctor(cli):
    return lambda *flags: json.loads(cli("doctor", "--json", *flags).stdout)


def test_a_phone_without_buttons_plays_beside_the_keyboard_and_its_silence_pauses(screen, serve):
    phone = Phone(sticks=NO_STICKS)
    server = serve({0: phone})
    game = screen("maze 0 --countdown 1 --fall-ms 60000 --dsu", server.address)
    game.until("DSU slot 1")
    game.until(lambda: "Get ready" not in game.text)
    assert column(game) == START_COLUMN
    game.send(LEFT)
    game.until(lambda: column(game) == START_COLUMN - 2)
    phone.roll = 15
    game.until(lambda: column(game) > START_COLUMN)
    phone.roll = 0

    server.silent = True
    game.until("gone silent")
    server.close()
    phone.counter, server.silent = 0, False
    server.start()
    game.until("Get ready")
    game.until(lambda: "Get ready" not in game.text)
    before = column(game)
    phone.roll = -15
    game.until(lambda: column(game) < before)
    game.send("q")
    assert game.finish() == 0


def test_the_keyboard_plays_and_the_footer_says_why_while_the_server_is_silent(screen, silent_server):
    game = screen(STILL_MAZE, "--dsu", silent_server.address)
    game.until("does not answer")
    game.send(LEFT)
    game.until(lambda: column(game) == START_COLUMN - 2)
    silent_server.silent = False
    game.until("DSU slot 1")


def test_a_lookup_that_never_ends_does_not_freeze_the_game(terminal):
    code = (
        "import socket, sys, threading; from ds4maze.__main__ import main;"
        "socket.getaddrinfo = lambda *_, **__: threading.Event().wait(); sys.exit(main())"
    )
    game = terminal([sys.executable, "-c", code, *STILL_MAZE.split(), "--dsu", "phone.invalid:9"])
    assert column(game) == START_COLUMN
    game.send(LEFT)
    game.until(lambda: column(game) == START_COLUMN - 2)
    game.send("q")
    assert game.finish() == 0


def test_a_headless_game_is_steered_by_the_chosen_slot(headless, serve):
    server = serve({0: Phone(roll=-30), 2: Phone(roll=30)})
    flags = ("maze", 0, "--input", "pad", "--countdown", 0, "--max-ms", 1500, "--dsu", server.address)
    assert headless(*flags, "--device", 2)["state"]["x"] > 19


def test_monitor_prints_a_phones_samples(serve):
    phone = Phone(roll=30, buttons={"cross"}, pressures={"r2": 200}, touches=[(1, 4, 100, 200)], battery=3)
    line = json.loads(first_line(DS4MAZE, "monitor", "--json", "--dsu", serve({0: phone}).address))
    assert (line["roll"], line["pitch"]) == pytest.approx((30, 0), abs=0.3)
    assert (line["buttons"], line["triggers"], line["battery"]) == (["cross", "r2"], [0, 200], 50)
    assert line["touches"] == [{"id": 4, "x": 100, "y": 200}]


def test_ds4rd_lists_the_slots_and_prints_the_chosen_one(serve):
    server = serve({0: Phone(), 3: Phone(pitch=30, buttons={"circle"})})
    assert run(DS4RD, "--dsu", server.address).stdout.splitlines()[:2] == [
        f"1: {server.address}/1  DSU slot 1, network",
        f"2: {server.address}/4  DSU slot 4, network",
    ]
    line = first_line(DS4RD, "-g", "-b", "--dsu", server.address, "--device", "2")
    assert list(map(float, line.split(","))) == pytest.approx([0, 0.866, 0.5, 0, 1, 0, 0], abs=0.005)


def test_ds4rd_rumbles_a_phone_and_leaves_it_still(serve):
    server = serve()
    assert run(DS4RD, "-r", "--dsu", server.address).returncode == 0
    wait_for(lambda: server.rumbles and server.rumbles[-1] == (0, 1, 0))
    assert server.rumbles[0][2] > 0


def test_the_library_opens_two_slots_at_once(serve):
    address = serve({0: Phone(roll=10), 1: Phone(roll=-25)}).address
    with open_pad(dsu=address) as first, open_pad(dsu=address, device=2) as second:
        for samples in islice(zip(first, second, strict=True), 5):
            assert [round(TiltFilter().update(sample).roll) for sample in samples] == [10, -25]


@pytest.mark.parametrize("fields", [{}, {"accel": (0, -1, 0), "gyro": (0, 0, 0)}], ids=["live", "frozen"])
def test_a_pad_that_is_still_listed_but_sends_nothing_has_gone(serve, fields):
    phone = Phone(**fields)
    server = serve({0: phone})
    with open_pad(dsu=server.address) as pad:
        next(islice(pad, 10, None))
        server.streams = False
        wait_for(lambda: not pad.connected)
        server.streams = True
        wait_for(lambda: pad.connected)


def test_the_library_says_why_it_has_no_pad(silent_server):
    with pytest.raises(InputError, match="does not answer"), open_pad(dsu=silent_server.address):
        pass
    with pytest.raises(InputError, match="port is a number"), open_pad(dsu="127.0.0.1:port"):
        pass


def test_doctor_lists_each_slot_and_what_is_wrong_with_it(doctor, serve):
    server = serve({0: Phone(battery=4), 1: Phone(accel=(0, 0, 0))})
    report = doctor("--dsu", server.address)
    facts = [(pad["device"], pad["model"], pad["link"], pad["motion"], pad["battery"]) for pad in report["pads"]]
    assert facts == [(1, "DSU slot 1", "network", True, 75), (2, "DSU slot 2", "network", False, 100)]
    assert [fault["fault"] for fault in report["faults"]] == ["DSU slot 2 sends no accelerometer readings."]


def test_doctor_tells_of_corrupt_packets(doctor, serve):
    phone = Phone()
    phone.next_packet = lambda *_: data_packet()[:-1] + b"!"
    report = doctor("--dsu", serve({0: phone}).address)
    assert report["pads"][0]["corrupt"] > 0
    assert "DSU slot 1 sends corrupt packets." in [fault["fault"] for fault in report["faults"]]


def test_doctor_says_what_to_check_for_a_silent_server(cli, silent_server):
    printed = cli("doctor", "--dsu", silent_server.address).stdout
    assert f"{silent_server.address} does not answer" in printed and "firewall" in printed
    assert "Share + PS" not in printed


NEEDING_A_PAD = {
    "game": (DS4MAZE, "maze", "--headless", "--input", "pad"),
    "monitor": (DS4MAZE, "monitor", "--json"),
    "ds4rd": (DS4RD, "-g"),
}


@pytest.mark.parametrize("name", NEEDING_A_PAD)
def test_the_flag_never_falls_back_on_another_pad(name, silent_server, usb_pad):
    done = run(*NEEDING_A_PAD[name], "--dsu", silent_server.address)
    assert (done.returncode, done.stdout) == (1, "")
    assert f"{silent_server.address} does not answer" in done.stderr


@pytest.mark.parametrize("command", [*NEEDING_A_PAD.values(), (DS4MAZE, "doctor"), (DS4RD,)])
def test_a_wrong_address_is_a_bad_argument(command):
    done = run(*command, "--dsu", "127.0.0.1:99999")
    assert done.returncode == 2 and "from 1 to 65535" in done.stderr and done.stderr.count("\n") == 1


def test_ds4rd_takes_one_source(serve):
    server = serve()
    done = run(DS4RD, "-g", "--script", "level:1s", "--dsu", server.address)
    assert done.returncode == 2 and "leave out" in done.stderr and not server.requests


def test_the_setting_prefers_the_phone_and_flags_override_it(home, serve, usb_pad):
    saved, other = serve({0: Phone(roll=10)}), serve({0: Phone(roll=30)})
    save_server(home, saved)
    assert monitored_roll("--dsu", "off") == -20
    assert monitored_roll("--dsu", other.address) == 30
    assert saved.requests == []
    assert monitored_roll() == 10
    assert monitored_roll("--device", "2") == -20


def test_a_usb_pad_works_while_the_settings_server_is_off(home, silent_server, usb_pad, doctor):
    save_server(home, silent_server)
    assert monitored_roll() == -20
    report = doctor()
    assert [pad["link"] for pad in report["pads"]] == ["USB"]
    (fault,) = [fault for fault in report["faults"] if "does not answer" in fault["fault"]]
    assert "--dsu off" in fault["remedy"]


def test_a_game_with_the_setting_takes_whichever_pad_is_there(home, silent_server, pads, screen):
    save_server(home, silent_server)
    pad = pads().plug()
    game = screen(STILL_MAZE)
    game.until("(USB)")
    game.send("q")
    assert game.finish() == 0
    pad.unplug()
    silent_server.silent = False
    screen(STILL_MAZE).until("DSU slot 1")


def test_naming_a_backend_adds_its_pads_to_the_servers(doctor, serve, usb_pad):
    report = doctor("--dsu", serve().address, "--backend", "hidapi")
    assert [pad["link"] for pad in report["pads"]] == ["network", "USB"]


def test_a_game_that_wants_no_pad_leaves_the_settings_server_alone(home, serve, screen, headless):
    server = serve()
    save_server(home, server)
    headless("maze", "--input", "autopilot")
    game = screen(STILL_MAZE, "--input", "keyboard")
    column(game)
    game.send("q")
    assert game.finish() == 0 and server.requests == []


@pytest.fixture
def imports_of(tmp_path, monkeypatch):
    """What a program imports while it finds no pad. The usual stand-in for hidapi has sockets, so this has another."""
    (tmp_path / "no_pads").mkdir()
    (tmp_path / "no_pads" / "hidraw.py").write_text("device = None\nenumerate = lambda *_: []\n", encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "no_pads"))
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    return lambda printed: {line.rpartition("|")[2].strip() for line in printed.splitlines()}


@pytest.mark.parametrize(
    "command",
    [
        *NEEDING_A_PAD.values(),
        (DS4MAZE, "doctor"),
        (DS4MAZE, "doctor", "--dsu", "off"),
        (DS4RD,),
        (sys.executable, "-c", "import ds4input; ds4input.open_pad().__enter__()"),
    ],
)
def test_no_socket_is_even_imported_unless_a_server_is_named(command, imports_of):
    imported = imports_of(run(*command).stderr)
    assert "ds4input.pads.sony.via_hidapi" in imported
    assert not imported & {"socket", "_socket", "ds4input.pads.dsu"}


def test_a_game_on_screen_makes_no_socket_unless_a_server_is_named(imports_of, terminal, monkeypatch):
    """blessed imports `socket`, by way of asyncio. So this listens for any use of it."""
    monkeypatch.delenv("PYTHONPROFILEIMPORTTIME")
    code = (
        "import sys; from ds4maze.__main__ import main; events = [];"
        "sys.addaudithook(lambda event, _: event.startswith('socket.') and events.append(event));"
        "main(); print('network:', events, 'ds4input.pads.dsu' in sys.modules)"
    )
    game = terminal([sys.executable, "-c", code, *STILL_MAZE.split()])
    game.until("Down dive")
    game.send("q")
    game.until("network: [] False")


def test_the_import_of_a_socket_would_be_seen(imports_of, serve):
    assert "socket" in imports_of(run(DS4RD, "--dsu", serve().address).stderr)
