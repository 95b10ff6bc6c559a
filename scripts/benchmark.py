"""The measurements behind scripts/bench. Each yields rows of: what, ours, the yardstick, the target, and if met."""

import argparse
import csv
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from itertools import islice
from math import hypot, sin
from pathlib import Path
from statistics import median, quantiles

sys.path.append(str(Path(__file__).resolve().parent.parent))  # last, so that the installed product is found first

from bench_graphics import graphics, slow_terminal
from bench_programs import cpu_percent, cpu_s, delay_ms, drain, game, memory_mb, peer, swaying, swaying_pad
from bench_race import race
from bench_waits import waits

from ds4input import Sample, TiltFilter
from ds4input.logs.groups import format_line
from ds4input.pads.backend import Link
from ds4input.pads.sony import dualshock4
from ds4input.pads.sony.decoder import Decoder
from ds4maze.games import GAMES
from tests.support import DS4MAZE
from tests.support.motion import inclination_error, load_excerpt, our_estimates
from tests.support.pads import VirtualPad, gravity, usb_report
from tests.support.sensors import degrees_between, holding, readings
from tests.support.terminal import Terminal, environment

STILL_MAZE = "maze 0 --countdown 0 --fall-ms 60000"
ENDLESS_MAZE = "maze 0 --countdown 0 --size 39x1000"


ECHO = """
import blessed
terminal = blessed.Terminal()
with terminal.cbreak():
    while True:
        print(terminal.inkey(), end="", flush=True)
"""
NO_GAME = """
import itertools
from ds4maze.renderers.renderer import Graphics
from ds4maze.storage.settings import Settings
from ds4maze.widgets.console import open_console
with open_console(Settings(graphics=Graphics.TEXT), ascii_only=False) as console:
    for x in itertools.cycle((0, 1)):
        console.show(lambda canvas: canvas.text(x, 0, "@"))
        console.wait(None)
"""


def key_latency(_):
    """The programs take turns, since the machine's mood changes from one second to the next."""
    starts = (
        lambda: game(f"{STILL_MAZE} --no-animation"),
        lambda: game(f"{STILL_MAZE} --graphics blocks --no-animation"),
        lambda: peer("worm", "2"),
        lambda: Terminal([sys.executable, "-c", ECHO]),
        lambda: Terminal([sys.executable, "-c", NO_GAME]),
    )
    keys = ("hl" * 12, "hl" * 12, "llljjjhhhkkk" * 2, "hl" * 12, "hl" * 12)  # the worm goes round a small square
    delays = [[] for _ in starts]
    for _ in range(5):
        for start, typed, found in zip(starts, keys, delays, strict=True):
            with start() as program:
                drain(program, 1)
                for key in typed:
                    drain(program, 0.12)  # with the next pause, about 150 ms
                    found.append(delay_ms(program, partial(program.send, key)))
    ours, in_blocks, theirs, echo, no_game = map(median, delays)
    yield (
        "Key to screen, maze, median",
        f"{ours:.2f} ms ({ours / theirs:.1f} x)",
        f"worm {theirs:.2f} ms",
        "3 x",
        ours <= 3 * theirs,
    )
    yield "The same in blocks", f"{in_blocks:.2f} ms", "", "", None
    yield "Floor: a blessed loop that only echoes the key", "", f"{echo:.2f} ms ({echo / theirs:.1f} x)", "", None
    what = "Floor: our keyboard and painter, moving one character with no game"
    yield what, "", f"{no_game:.2f} ms ({no_game / theirs:.1f} x)", "", None


def report_latency(_):
    def measure(what, line, prepare, change, wanted, step_ms=0):
        """From the moment that the 250 Hz pad sends the report."""
        delays = []
        with closing(VirtualPad("pads").plug()) as pad, game(line, pads=True) as program:
            drain(program, 1.5)
            for turn in range(200):
                pad.buttons = set()
                drain(program, 0.04)
                program.send(prepare(turn))
                drain(program, 0.04)
                delay_ms(program, partial(setattr, pad, *change(turn)), wanted)
                delays.append((time.perf_counter() - pad.changed_at) * 1000)
            pad.unplug()
        middle, worst = median(delays), quantiles(delays, n=100)[98]
        target, met = f"{2 + step_ms} ms, {8 + step_ms} ms", middle <= 2 + step_ms and worst <= 8 + step_ms
        return f"{what} to screen: median, 99th", f"{middle:.1f} ms, {worst:.1f} ms", "", target, met

    yield measure("Cross in the menu", "", lambda n: "plll\r" * (n > 0), lambda _: ("buttons", {"cross"}), b"pause")
    yield measure("D-pad in the maze", STILL_MAZE, lambda _: "l", lambda _: ("buttons", {"left"}), "••".encode())
    breakout = "breakout --ascii --countdown 0"
    yield measure(
        "Tilt in breakout", breakout, lambda n: "r" * (n % 8 == 0), lambda n: ("roll", 9 - n % 2 * 9), b"=", 20
    )


def filter_lag(_):
    """A synthetic roll of 20 degrees in 100 ms, with a real pad's noise, after 3 s at rest."""

    def roll(t_ms):
        return min(max(t_ms - 3001, 0) / 5, 20)

    noise, tilts, crossing_ms = random.Random(1), TiltFilter(), 3041
    for ours in range(0, 4000, 4):
        accel = [value + noise.gauss(0, 0.01) for value in gravity(roll(ours))]
        gyro = [rate + noise.gauss(0, 0.3) for rate in (0, 0, (roll(ours - 4) - roll(ours)) * 250)]
        if tilts.update(Sample(ours, accel, gyro)).roll > 8:
            break
    theirs = next(t for t in range(0, 4000, 16) if sum(roll(t - 16 * n) for n in range(10)) > 80)
    ours, theirs = ours - crossing_ms, theirs - crossing_ms
    yield "Roll past the tolerance to filter", f"{ours} ms", f"moving average {theirs} ms", "10 ms", 0 <= ours <= 10


def inclination(_):
    import numpy as np
    from vqf import VQF

    if "DS4MAZE_DATA" not in os.environ:
        yield "Inclination error", "DS4MAZE_DATA is not set", "", "0.6 deg", None
        return
    for path in sorted(Path(os.environ["DS4MAZE_DATA"], "imu").glob("*.csv")):
        rows = load_excerpt(path)
        table = np.array(rows)
        step_s = (table[-1, 0] - table[0, 0]) / (len(rows) - 1) / 1000
        w, x, y, z = VQF(step_s).updateBatch(np.radians(table[:, 4:7]), table[:, 1:4] * 9.81)["quat6D"].T
        ups = zip(2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y), strict=True)
        ours, theirs = inclination_error(rows, our_estimates(rows)), inclination_error(rows, ups)
        name = " ".join(path.stem.split("_")[2:-3])
        yield f"Inclination error, {name}", f"{ours:.2f} deg", f"vqf {theirs:.2f} deg", "0.6 deg", ours <= 0.6


def gyro_offset(_):
    """The worst error from 4 s to 10 s, over 60 synthetic pads in random poses with offsets about random axes."""
    for name, tremor in (("still", 0), ("trembling", 1)):
        dice, worst = random.Random(1), 0
        for index in range(60):
            axis = [dice.gauss(0, 1) for _ in range(3)]
            offset = [(1, 2, 5, 10, 25)[index % 5] * part / hypot(*axis) for part in axis]
            pose = holding(dice.uniform(-90, 90), dice.uniform(-180, 180))
            tilts = TiltFilter()
            for reading in readings(pose, 10, offset=offset, tremor=tremor, seed=index):
                up = tilts.update(Sample(reading.t_ms, reading.accel, reading.gyro)).up
                if reading.t_ms >= 4000:
                    worst = max(worst, degrees_between(up, reading.up))
        yield f"Error after 4 s of a gyro offset, {name}", f"{worst:.1f} deg", "", "3 deg", worst < 3


def start_up(_):
    def first_frame_ms(line, wanted=b"quit"):
        with game(f"{line} --graphics blocks") as program:
            seen = b""
            while wanted not in seen:
                seen += program.read(1)
            return (time.perf_counter() - program.started) * 1000

    def import_ms():
        with Terminal([sys.executable, "-c", "import blessed"]) as program:
            program.process.wait()
            return (time.perf_counter() - program.started) * 1000

    runs = [
        (first_frame_ms("maze"), first_frame_ms(""), first_frame_ms("maze", "••".encode()), import_ms())
        for _ in range(25)
    ]
    *starts, picture, theirs = map(median, zip(*runs, strict=True))
    for name, ours in zip(("maze", "menu"), starts, strict=True):
        yield (
            f"Start to first frame, {name}",
            f"{ours:.0f} ms",
            f"import blessed {theirs:.0f} ms",
            "1.3 x",
            ours <= 1.3 * theirs,
        )
    yield "Start to the maze's picture, in blocks", f"{picture:.0f} ms", "", "", None


BARE_GAME = """
import hidraw, os, threading, time
def draw():
    while not time.sleep(0.02):
        os.write(1, b"x" * 20)
threading.Thread(target=draw).start()
pad = hidraw.device()
pad.open_path(b"pads/pad.json")
while True:
    bytes(pad.read(547, 100))
"""


def processor(_):
    def used(start, keys=""):
        with swaying_pad() as pad, start() as program:
            drain(program, 1)
            program.send(keys)
            percent, _ = cpu_percent(program, 5)
            pad.unplug()
        return percent

    rounds = [
        (
            used(lambda: game(ENDLESS_MAZE, pads=True)),
            used(lambda: game("breakout --countdown 0", pads=True)),
            used(lambda: peer("ninvaders"), " "),
            used(lambda: Terminal([sys.executable, "-c", BARE_GAME], env=VirtualPad.environment("pads"))),
        )
        for _ in range(5)
    ]
    *games, theirs, floor = map(median, zip(*rounds, strict=True))
    for name, ours in zip(("maze", "breakout"), games, strict=True):
        yield f"CPU, {name}, 250 Hz pad", f"{ours:.1f} %", f"ninvaders {theirs:.1f} %", "3 x", ours <= 3 * theirs
    yield "Floor: Python only reading that pad and writing 50 frames a second", "", f"{floor:.1f} %", "", None

    def filtering_percent(pause_s):
        decoder, tilts, used_s = Decoder(dualshock4, Link.USB), TiltFilter(), 0
        for t, report in list(islice(swaying(250), 1000)):
            started = time.perf_counter()
            tilts.update(decoder.decode(report, t * 1000))
            used_s += time.perf_counter() - started
            if pause_s:
                time.sleep(pause_s)
        return f"{used_s / 4 * 100:.1f} %"

    both = f"{filtering_percent(0)}, {filtering_percent(0.004)}"
    yield "Decoding and filtering its reports: back to back, and 4 ms apart", both, "", "", None
    with game(ENDLESS_MAZE) as maze:
        drain(maze, 1)
        maze.send("p")
        drain(maze, 0.5)
        ours, sizes = cpu_percent(maze)
    yield "CPU and output, paused", f"{ours:.2f} %, {sum(sizes)} bytes", "", "0.5 %, 0 bytes", ours < 0.5 and not sizes


def frame_bytes(_):
    for name in GAMES:
        with game(f"{name} --countdown 0 --input autopilot --seed 1 --no-animation") as program:
            drain(program, 1)
            ours = median(drain(program, 8))
        yield f"Bytes a frame, {name}, median", f"{ours:.0f}", "", "200", ours <= 200


def memory(args):
    with swaying_pad() as pad, game(f"{ENDLESS_MAZE} --fall-ms 700", pads=True) as maze:
        drain(maze, args.minutes * 6)
        early = memory_mb(maze)
        assert drain(maze, args.minutes * 54 - 1) and drain(maze, 1), "the game has stopped"
        late = memory_mb(maze)
        pad.unplug()
    what = f"Memory after {args.minutes / 10:g} and {args.minutes:g} minutes"
    yield what, f"{early:.1f} MB, {late:.1f} MB", "", "40 MB, flat", late <= 40 and late - early < 0.5


def inspection(_):
    def run(*command):
        """Seconds and peak memory. A small launcher keeps our own size out of the child's."""
        launch = "import os, sys; print(os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)[2].ru_maxrss)"
        started = time.perf_counter()
        printed = subprocess.check_output([sys.executable, "-c", launch, *command], env=environment())
        return time.perf_counter() - started, int(printed.split()[-1]) / 1024

    for rows in (100_000, 1_000_000):
        with Path(f"{rows}.csv").open("w") as log:
            log.writelines(format_line(Sample(16 * n, gravity(30 * sin(n / 99), 10)), "tg") for n in range(rows))
    bare = "import csv\nfor row in csv.reader(open('1000000.csv')): [float(cell) for cell in row]"
    ours, large = min(run(DS4MAZE, "inspect", "1000000.csv") for _ in range(3))
    theirs, _ = min(run(sys.executable, "-c", bare) for _ in range(3))
    _, small = run(DS4MAZE, "inspect", "100000.csv")
    yield "Inspect a million rows", f"{ours:.2f} s", f"csv and float {theirs:.2f} s", "4 x", ours <= 4 * theirs
    yield "Its memory", f"{large:.1f} MB", f"100,000 rows {small:.1f} MB", "the same", large < small * 1.05
    figure = ("--plot", "figure.png", "--average", "20,100")
    drawn, large = min(run(DS4MAZE, "inspect", "1000000.csv", *figure) for _ in range(3))
    _, small = run(DS4MAZE, "inspect", "100000.csv", *figure)
    yield "Plot them, with two averages", f"{drawn:.2f} s", f"inspect {ours:.2f} s", "", None
    yield "The plot's memory", f"{large:.1f} MB", f"100,000 rows {small:.1f} MB", "1.1 x", large < small * 1.1


def large_board(_):
    def frame_ms(size):
        with game(f"maze --countdown 0 --seed 1 --input autopilot --speed 6 --size {size}") as maze:
            maze.until("depth 5")
            before = cpu_s(maze)
            frames = len(drain(maze, 3))
            return (cpu_s(maze) - before) * 1000 / frames

    ours, theirs = map(median, zip(*[(frame_ms("1000x1000"), frame_ms("39x72")) for _ in range(5)], strict=True))
    yield "CPU a frame, 1,000 x 1,000 maze", f"{ours:.2f} ms", f"39 x 72 {theirs:.2f} ms", "1.2 x", ours <= 1.2 * theirs


def fast_pad(_):
    with swaying_pad(1000) as pad, game(STILL_MAZE, pads=True) as maze:
        drain(maze, 5)

        def press_options():
            pad.send(usb_report(buttons=["options"]))

        ours = delay_ms(maze, press_options, b"Paused")
        pad.unplug()
    yield "A press after 5 s of a 1,000 Hz pad", f"{ours:.1f} ms", "", "8 ms", ours <= 8


def slider_solver(_):
    if "DS4MAZE_DATA" not in os.environ:
        return
    with Path(os.environ["DS4MAZE_DATA"], "slider", "korf100.tsv").open() as table:
        boards = list(csv.DictReader(table, delimiter="\t"))
    ratios, times = [], []
    for board in boards:
        started = time.perf_counter()
        command = [DS4MAZE, "slider", "--headless", "--input", "autopilot", "--board", board["tiles_blank_last_goal"]]
        ratios.append(int(re.search(rb'"moves": (\d+)', subprocess.check_output(command))[1]) / int(board["optimal"]))
        times.append(time.perf_counter() - started)
    mean, slowest = sum(ratios) / len(ratios), max(times)
    yield (
        "Korf's boards: length, slowest",
        f"{mean:.2f} x optimal, {slowest:.2f} s",
        "",
        "1.2 x, 1 s",
        mean <= 1.2 and slowest < 1,
    )


MEASURES = {
    measure.__name__: measure
    for measure in (
        *(key_latency, report_latency, filter_lag, inclination, gyro_offset, start_up, processor, frame_bytes),
        *(inspection, large_board, fast_pad, graphics, race, slow_terminal, slider_solver, waits, memory),
    )
}


def main():
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("only", nargs="*", metavar="NAME", help=", ".join(MEASURES))
    parser.add_argument("--minutes", type=float, default=10, help="of play for the memory row (10)")
    args = parser.parse_args()
    if unknown := set(args.only) - set(MEASURES):
        parser.error(f"there is no measurement {min(unknown)}")
    if "DS4MAZE_DATA" in os.environ:
        os.environ["DS4MAZE_DATA"] = str(Path(os.environ["DS4MAZE_DATA"]).resolve())
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        Path("pads").mkdir()
        os.environ.pop("DS4MAZE_HOME", None)  # it would skip platformdirs, which users pay for
        os.environ.update(XDG_CONFIG_HOME=scratch, XDG_DATA_HOME=scratch, DS4MAZE_SOUND="off")
        os.environ["DS4MAZE_GRAPHICS"] = "text"  # but for the rows that name other graphics
        print("| What | ds4maze | Yardstick | Target | Met |\n|---|---|---|---|---|")
        for name in args.only or MEASURES:
            for *cells, met in MEASURES[name](args):
                print("| " + " | ".join([*cells, {True: "yes", False: "**no**", None: ""}[met]]) + " |", flush=True)


main()
