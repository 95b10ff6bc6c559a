"""The benchmark's measurements of art and motion, in a window of 200 x 55, and of a terminal that is too slow."""

import re
import subprocess
import sys
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from bench_programs import cpu_percent, drain, game, peer, swaying_pad

from tests.support import DS4MAZE
from tests.support.pads import VirtualPad
from tests.support.slow_link import SlowLink
from tests.support.sound import SoundServer
from tests.support.terminal import Terminal

WINDOW = (200, 55)
PLAY_S = 12
BOARDS = {
    "maze": "maze",
    "snake": "snake",
    "slider": "slider",
    "breakout": "breakout --stage 3",
    "labyrinth": "labyrinth --stage 9",
}
LEAST_FRAMES_PER_S = {"pixels": 50, "blocks": 30}
# What a terminal with images and cells of 9 x 18 pixels answers.
IMAGE_ANSWERS = {b"\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\": b"\x1b_Gi=31;OK\x1b\\", b"\x1b[16t": b"\x1b[6;18;9t"}
SLOW_BYTES_PER_S = 1000


class Frame(NamedTuple):
    started_s: float
    length_s: float
    size: float
    moving: float


class Usage(NamedTuple):
    frames: list[Frame]
    cpu_percent: float
    peak_mb: float
    sound_mb: float


def logged(line, graphics, env):
    command = [
        sys.executable,
        Path(__file__).with_name("frame_log.py"),
        "frames",
        *line.split(),
        "--graphics",
        graphics,
    ]
    env = env | VirtualPad.environment("pads") | {"COLORTERM": "truecolor"}
    return Terminal(command, size=WINDOW, env=env, answers=IMAGE_ANSWERS)


def status_mb(pid, field):
    return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def watch(line, graphics):
    """Run it with a pad and with sound, and measure it from when the board has been drawn."""
    with closing(SoundServer()) as server, swaying_pad() as pad:
        server.start()
        with logged(line, graphics, server.environment | {"DS4MAZE_SOUND": "on"}) as program:
            drain(program, 2)
            started_s = time.perf_counter()
            percent, _ = cpu_percent(program, PLAY_S, others=server.sound_processes())
            sound_mb = sum(status_mb(pid, "RssAnon") for pid in server.sound_processes())
            peak_mb = status_mb(program.process.pid, "VmHWM")
            pad.unplug()
    frames = [Frame(*map(float, line.split())) for line in Path("frames").read_text().splitlines()]
    return Usage([frame for frame in frames if frame.started_s > started_s], percent, peak_mb, sound_mb)


def frames_per_s(frames):
    """While something moves."""
    gaps_s = [after.started_s - before.started_s for before, after in pairwise(frames) if before.moving]
    return len(gaps_s) / sum(gaps_s)


def ninvaders_percent():
    with peer("ninvaders") as program:
        drain(program, 1)
        program.send(" ")
        return cpu_percent(program, 5)[0]


def graphics(_):
    lines = {}
    for name, board in BOARDS.items():
        record = ["--input", "autopilot", "--seed", "1", "--max-ms", "30000", "--headless", "--record", name, "--force"]
        subprocess.run([DS4MAZE, *board.split(), *record], check=True, stdin=subprocess.DEVNULL, capture_output=True)
        lines[name] = f"replay {name}"
    lines["labyrinth steered by the pad"] = "labyrinth --stage 2 --countdown 0"
    for kind, least_per_s in LEAST_FRAMES_PER_S.items():
        for name, line in lines.items():
            theirs, usage = ninvaders_percent(), watch(line, kind)
            per_s = frames_per_s(usage.frames)
            size = median(frame.size for frame in usage.frames if frame.size)
            worst_ms = quantiles([frame.length_s * 1000 for frame in usage.frames], n=100)[98]
            memory_mb = usage.peak_mb + usage.sound_mb
            met = per_s >= least_per_s and worst_ms < 8 and usage.cpu_percent <= 10 * theirs
            target = f"{least_per_s} a second, 8 ms, 10 x"
            if kind == "pixels":
                met = met and size <= 1000 and memory_mb <= 80
                target += ", 1,000 bytes, 80 MB"
            ours = f"{per_s:.0f} a second, {worst_ms:.1f} ms, {usage.cpu_percent:.1f} %"
            ours += f", {size:,.0f} bytes, {memory_mb:.0f} MB"
            yield f"{kind.title()}, {name}", ours, f"ninvaders {theirs:.1f} %", target, met
        yield still_screen(kind)


def still_screen(kind):
    with logged("slider --countdown 0 --max-ms 0", kind, {}) as program:
        drain(program, 4)
        ours, sizes = cpu_percent(program, 5)
    what = f"{kind.title()}, a still board: CPU and output"
    return what, f"{ours:.2f} %, {sum(sizes)} bytes", "", "0.5 %, 0 bytes", ours < 0.5 and not sizes


def slow_terminal(_):
    """The maze scrolls faster than the terminal can show, and each press of pause is timed to its dialog's title."""
    delays_s = []
    with game("maze --countdown 0 --seed 1 --input autopilot --speed 4 --size 39x1000") as maze:
        link = SlowLink(maze, SLOW_BYTES_PER_S)
        link.watch(5)
        for turn in range(12):
            maze.send("p")
            delays_s.append(link.until("Paused"))
            link.watch(2)
            maze.send("p")
            link.watch(3 + turn / 50)
    ours = f"{median(delays_s):.2f} s, {max(delays_s):.2f} s"
    yield "Key to screen at 1,000 bytes a second: median, worst", ours, "", "0.3 s", max(delays_s) <= 0.3
