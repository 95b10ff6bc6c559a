"""The benchmark's measurements of work that could keep a player waiting. All are in CPU time, but for `q`'s."""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest import mock

from bench_graphics import IMAGE_ANSWERS
from bench_programs import cpu_s, drain, memory_mb

from ds4maze.storage import folders
from tests.support import DOWN, DS4MAZE, ENTER, ESC, LEFT, RIGHT
from tests.support.long_runs import SHUT_IN, empty_labyrinth, keys_and_doors, long_labyrinth
from tests.support.many_scores import fill_data_folder
from tests.support.menus import keys_to_open
from tests.support.playing import synthetic_log
from tests.support.terminal import Terminal

LONG_S = 600
PRESSES = 10
LONGEST_WAIT_MS = 100
MANY_SCORES = 5000
LARGE_WINDOW = (200, 55)
QUIT_DELAYS_S = (0.05, 0.1, 0.15, 0.2, 0.3)
LEAVES_SCREEN = b"\x1b[?1049l"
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
    """All the CPU up to the countdown, and the longest stretch without input in a restart."""
    with watched(f"{line} --countdown 30") as game:
        await_bytes(game, b"30")
        await_idle(game)
        start_ms, looks = cpu_s(game) * 1000, len(busy_ms())
        game.send("r")
        await_idle(game)
        return start_ms, max(busy_ms()[looks:])


def ghost():
    Path("shut-in.txt").write_text(SHUT_IN)
    ours = start_and_restart_ms("labyrinth --ghost long.jsonl")
    theirs = start_and_restart_ms("labyrinth --level shut-in.txt")
    is_met = all(our_ms - their_ms <= LONGEST_WAIT_MS for our_ms, their_ms in zip(ours, theirs, strict=True))
    words = "{:.0f} ms, {:.0f} ms".format
    return "Start and restart against a 10-minute ghost", words(*ours), f"no ghost {words(*theirs)}", "the same", is_met


def usage(line):
    """Its seconds of CPU, and its peak megabytes."""
    command = [sys.executable, "-c", USAGE, DS4MAZE, *line.split()]
    return [float(word) for word in subprocess.check_output(command).split()]


def headless(line):
    return usage(f"{line} --headless")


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


def within_limit(what, times_ms):
    words = ", ".join(f"{time_ms:.0f} ms" for time_ms in times_ms)
    return what, words, "", "100 ms", max(times_ms) <= LONGEST_WAIT_MS


def quit_ms(program):
    """The real time from `q` until the program has left the screen."""
    sent_s = time.monotonic()
    program.send("q")
    await_bytes(program, LEAVES_SCREEN)
    return (time.monotonic() - sent_s) * 1000


def quit_during_first_picture(graphics):
    times_ms = []
    for game in ("maze", "snake", "slider", "breakout", "labyrinth"):
        for delay_s in QUIT_DELAYS_S:
            with watched(f"{game} --stage 3", graphics, LARGE_WINDOW) as program:
                await_bytes(program, b"quit")
                drain(program, delay_s)
                times_ms.append(quit_ms(program))
    what = f"`q` during a first picture at 200 x 55, {graphics}: median, worst"
    return within_limit(what, [median(times_ms), max(times_ms)])


def quit_during_new_board():
    with watched("maze 0 --size 1000x1000 --fall-ms 1 --countdown 0 --no-animation") as game:
        await_bytes(game, b"Next")
        drain(game, 1.5)  # the result takes no press at first
        game.send(ENTER)
        await_bytes(game, b"Setting up")
        return within_limit("`q` while the next 1,000 x 1,000 maze is made", [quit_ms(game)])


def huge_restarts():
    Path("huge.txt").write_text(empty_labyrinth(1000))
    lines = "maze --size 1000x1000", "snake --size 1000x1000", "labyrinth --level huge.txt"
    times_ms = [start_and_restart_ms(line)[1] for line in lines]
    return within_limit("Restart on 1,000 x 1,000: maze, snake, labyrinth", times_ms)


def longest_busy_ms(line, keys):
    """The longest stretch without input after the start, while these keys are pressed a second apart."""
    with watched(f"{line} --no-animation") as program:
        await_bytes(program, b"quit")
        for key in keys:
            drain(program, 1)
            program.send(key)
        drain(program, 1)
        return max(busy_ms()[1:])


@contextmanager
def data_folder_with(count):
    with TemporaryDirectory() as home, mock.patch.dict(os.environ, DS4MAZE_HOME=home):
        fill_data_folder(count)
        yield


@contextmanager
def locked_scores():
    with closing(sqlite3.connect(folders.scores_file(), isolation_level=None)) as database:
        database.execute("BEGIN EXCLUSIVE")
        yield


def many_scores():
    with data_folder_with(MANY_SCORES // 10):
        tenth_s, _ = usage("scores --json")
    with data_folder_with(MANY_SCORES):
        all_s, _ = usage("scores --json")
        what = "`scores --json` with 5,000 bests and kept runs"
        yield what, f"{all_s:.2f} s", f"500 of them {tenth_s:.2f} s", "10 x", all_s <= 10 * tenth_s
        menu_keys = [keys_to_open("scores"), RIGHT, LEFT, DOWN, ESC, DOWN + ENTER, RIGHT, DOWN]
        for what, state in (("With those", nullcontext), ("With those locked", locked_scores)):
            with state():
                result_ms = longest_busy_ms("maze 0 --size 5x2 --countdown 0", "r")
                menu_ms = longest_busy_ms("", menu_keys)
            yield within_limit(f"{what}, longest without input: a result, the menu's lists", [result_ms, menu_ms])


def waits(_):
    long_labyrinth("long.jsonl", LONG_S)
    for copies, graphics in ((1, "text"), (1, "blocks"), (1, "pixels"), (4, "blocks")):
        yield seek_back(copies, graphics)
    yield ghost()
    yield from huge_labyrinth("An empty 1,000 x 1,000 labyrinth", empty_labyrinth(1000))
    yield from huge_labyrinth("250 keys and doors on 754 x 200", keys_and_doors(250, 200))
    yield snake_autopilot()
    yield huge_restarts()
    yield quit_during_new_board()
    for graphics in ("pixels", "blocks"):
        yield quit_during_first_picture(graphics)
    yield from many_scores()
