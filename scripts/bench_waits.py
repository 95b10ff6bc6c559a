"""The benchmark's measurements of work that could keep a player waiting. All are in CPU time."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from bench_graphics import IMAGE_ANSWERS
from bench_programs import cpu_s, drain, memory_mb

from tests.support import DS4MAZE, LEFT
from tests.support.long_runs import SHUT_IN, empty_labyrinth, keys_and_doors, long_labyrinth
from tests.support.playing import synthetic_log
from tests.support.terminal import Terminal

LONG_S = 600
PRESSES = 10
LONGEST_WAIT_MS = 100
MOST_TIMES_A_MAZE = 5
MOST_TIMES_THE_OPEN_FIELD = 4
# A child starts with the peak memory of its parent, so a small program starts the one that is measured.
USAGE = """import os, subprocess, sys
_, status, used = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print(used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)
sys.exit(os.waitstatus_to_exitcode(status))"""


def watched(line, graphics="text", size=(80, 24)):
    """The program on a pty. `busy_ms` then says how long it went without looking for input."""
    command = [sys.executable, str(Path(__file__).with_name("busy_log.py")), "busy", *line.split()]
    answers = IMAGE_ANSWERS if graphics == "pixels" else None
    return Terminal([*command, "--graphics", graphics], size, {"COLORTERM": "truecolor"}, answers=answers)


def busy_ms():
    return [float(line) * 1000 for line in Path("busy").read_text().split()]


def await_idle(program):
    while True:
        before_s = cpu_s(program)
        drain(program, 0.25)
        if cpu_s(program) - before_s < 0.001:
            return


def await_bytes(program, wanted):
    deadline_s = time.monotonic() + 300
    while wanted not in program.read(1):
        assert time.monotonic() < deadline_s, f"{wanted} never came"


def press_ms(program, key):
    """The CPU that a key costs a program which is standing still."""
    before_s = cpu_s(program)
    program.send(key)
    await_idle(program)
    return (cpu_s(program) - before_s) * 1000


def seek_back(copies, graphics):
    with watched(f"replay {'long.jsonl ' * copies} --speed 64", graphics) as viewer:
        await_bytes(viewer, b"64x")
        await_idle(viewer)  # it has played to the end
        viewer.send(".")  # this pauses it
        await_idle(viewer)
        costs_ms = [press_ms(viewer, LEFT) for _ in range(PRESSES)]
    what = f"Seek back in {copies} x 10 minutes of labyrinth, {graphics}: median, worst"
    return what, f"{median(costs_ms):.0f} ms, {max(costs_ms):.0f} ms", "", "100 ms", max(costs_ms) <= LONGEST_WAIT_MS


def start_and_restart_ms(line):
    """The longest stretch without input up to the countdown, and the same for a restart."""
    with watched(f"{line} --countdown 30") as game:
        await_bytes(game, b"30")
        await_idle(game)
        started = busy_ms()
        game.send("r")
        await_idle(game)
        return max(started), max(busy_ms()[len(started) :])


def ghost():
    Path("shut-in.txt").write_text(SHUT_IN)
    ours = start_and_restart_ms("labyrinth --ghost long.jsonl")
    theirs = start_and_restart_ms("labyrinth --level shut-in.txt")
    is_met = all(our_ms - their_ms <= LONGEST_WAIT_MS for our_ms, their_ms in zip(ours, theirs, strict=True))
    words = "{:.0f} ms, {:.0f} ms".format
    return "Start and restart against a 10-minute ghost", words(*ours), f"no ghost {words(*theirs)}", "the same", is_met


def headless(line):
    """Its seconds of CPU, and its peak megabytes."""
    command = [sys.executable, "-c", USAGE, DS4MAZE, *line.split(), "--headless"]
    return [float(word) for word in subprocess.check_output(command).split()]


def on_screen(line):
    """The same, up to the countdown."""
    with watched(f"{line} --countdown 30", "blocks") as game:
        await_bytes(game, b"Get ready")
        drain(game, 0.5)
        return cpu_s(game), memory_mb(game)


def huge_labyrinth(name, text):
    Path("huge.txt").write_text(text)
    Path("level.log").write_text(synthetic_log((1000, 0)))
    rows = text.splitlines()
    maze = f"maze --seed 1 --size {len(rows[0])}x{len(rows)}"
    words = "{:.2f} s, {:.0f} MB".format
    for how, measure, options in (
        ("a second of a log", headless, "--log level.log"),
        ("to the countdown", on_screen, ""),
        ("the autopilot's whole game", headless, "--input autopilot"),
    ):
        ours, theirs = measure(f"labyrinth --level huge.txt {options}"), measure(f"{maze} {options}")
        is_met = all(our <= MOST_TIMES_A_MAZE * their for our, their in zip(ours, theirs, strict=True))
        yield f"{name}, {how}", words(*ours), f"maze {words(*theirs)}", "5 x", is_met


def snake_autopilot():
    rooms_s, _ = headless("snake --seed 1 --input autopilot --level rooms")
    open_s, _ = headless("snake --seed 1 --input autopilot")
    is_met = rooms_s <= MOST_TIMES_THE_OPEN_FIELD * open_s
    return "The snake's autopilot on `rooms`", f"{rooms_s:.1f} s", f"open field {open_s:.1f} s", "4 x", is_met


def waits(_):
    long_labyrinth("long.jsonl", LONG_S)
    for copies, graphics in ((1, "text"), (1, "blocks"), (1, "pixels"), (4, "blocks")):
        yield seek_back(copies, graphics)
    yield ghost()
    yield from huge_labyrinth("An empty 1,000 x 1,000 labyrinth", empty_labyrinth(1000))
    yield from huge_labyrinth("250 keys and doors on 754 x 200", keys_and_doors(250, 200))
    yield snake_autopilot()
