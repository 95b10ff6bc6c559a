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

from bench_programs import cpu_percent, drain, peer, swaying_pad

from tests.support import DS4MAZE
from tests.support.pads import VirtualPad
from tests.support.slow_link import SlowLink
from tests.support.sound import SoundServer
from tests.support.terminal import Terminal

WINDOW = (200, 55)
PLAY_S = 8
ROUNDS = 3
BOARDS = {
    "maze": "maze",
    "maze stage 20": "maze --stage 20",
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
    skipped: float


class Usage(NamedTuple):
    frames: list[Frame]
    cpu_percent: float
    peak_mb: float
    sound_mb: float


class Figures(NamedTuple):
    frames_per_s: float
    frame_ms: float  # 99% of frames are made in this time
    cpu_percent: float
    their_percent: float
    frame_bytes: float
    memory_mb: float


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
    """Of those that were sent while something moved."""
    sent = [frame for frame in frames if not frame.skipped]
    gaps_s = [after.started_s - before.started_s for before, after in pairwise(sent) if before.moving]
    return len(gaps_s) / sum(gaps_s)


def ninvaders_percent():
    with peer("ninvaders") as program:
        drain(program, 1)
        program.send(" ")
        return cpu_percent(program, 3)[0]


def graphics(_):
    lines = {}
    for name, board in BOARDS.items():
        file = name.replace(" ", "-")
        record = ["--input", "autopilot", "--seed", "1", "--max-ms", "30000", "--headless", "--record", file, "--force"]
        subprocess.run([DS4MAZE, *board.split(), *record], check=True, stdin=subprocess.DEVNULL, capture_output=True)
        lines[name] = f"replay {file}"
    lines["labyrinth steered by the pad"] = "labyrinth --stage 2 --countdown 0"
    for kind in LEAST_FRAMES_PER_S:
        for name, line in lines.items():
            rounds = [figures_of(line, kind) for _ in range(ROUNDS)]
            yield row_for(name, kind, Figures(*map(median, zip(*rounds, strict=True))))
        yield still_screen(kind)


def figures_of(line, kind):
    theirs, usage = ninvaders_percent(), watch(line, kind)
    return Figures(
        frames_per_s=frames_per_s(usage.frames),
        frame_ms=quantiles([frame.length_s * 1000 for frame in usage.frames], n=100, method="inclusive")[98],
        cpu_percent=usage.cpu_percent,
        their_percent=theirs,
        frame_bytes=median(frame.size for frame in usage.frames if frame.size),
        memory_mb=usage.peak_mb + usage.sound_mb,
    )


def row_for(name, kind, figures):
    per_s, frame_ms, percent, theirs, size, memory_mb = figures
    ours = f"{per_s:.0f} a second, {frame_ms:.1f} ms, {percent:.1f} % ({percent / theirs:.1f} x)"
    ours += f", {size:,.0f} bytes, {memory_mb:.0f} MB"
    target = f"{LEAST_FRAMES_PER_S[kind]}, 8 ms, 10 x"
    met = per_s >= LEAST_FRAMES_PER_S[kind] and frame_ms < 8 and percent <= 10 * theirs
    if kind == "pixels":
        target += ", 1,000 bytes, 80 MB"
        met = met and size <= 1000 and memory_mb <= 80
    return f"{kind.title()}, {name}", ours, f"ninvaders {theirs:.1f} %", target, met


def still_screen(kind):
    with logged("slider --countdown 0 --max-ms 0", kind, {}) as program:
        drain(program, 4)
        ours, sizes = cpu_percent(program, 5)
    what = f"{kind.title()}, a still board: CPU and output"
    return what, f"{ours:.2f} %, {sum(sizes)} bytes", "", "0.5 %, 0 bytes", ours < 0.5 and not sizes


def slow_terminal(_):
    """The maze scrolls faster than the terminal can show, and each press of pause is timed to its dialog's title."""
    delays_s = []
    line = "maze --countdown 0 --seed 1 --input autopilot --speed 4 --size 39x1000"
    with Terminal([DS4MAZE, *line.split()], env={"DS4MAZE_GRAPHICS": "auto"}) as maze:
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
