"""Starts programs on ptys for the benchmark, gives them a pad, and measures what they use."""

import ctypes
import os
import random
import re
import shutil
import sys
import time
from contextlib import closing
from itertools import count
from math import sin
from pathlib import Path

from tests.support import DS4MAZE
from tests.support.pads import VirtualPad, gravity, usb_report
from tests.support.terminal import Terminal


def game(line, pads=False):
    return Terminal([DS4MAZE, *line.split()], env=VirtualPad.environment("pads") if pads else {})


def peer(name, *args):
    path = shutil.which(name, path=os.environ["PATH"] + ":/usr/games") or sys.exit(f"Install {name} first.")
    return Terminal([path, *args])


def drain(program, seconds):
    """The size of each burst of output."""
    sizes, deadline, last = [], time.perf_counter() + seconds, 0
    while (left := deadline - time.perf_counter()) > 0:
        if data := program.read(left):
            if time.perf_counter() - last > 0.003:
                sizes.append(0)
            sizes[-1] += len(data)
            last = time.perf_counter()
    return sizes


def delay_ms(program, act, wanted=b""):
    drain(program, random.uniform(0.02, 0.04))
    started, seen = time.perf_counter(), b""
    act()
    while not seen or wanted not in seen:
        seen += program.read(1)
        assert time.perf_counter() - started < 5, "the screen did not change"
    return (time.perf_counter() - started) * 1000


def cpu_s(program, others=()):
    """Of all its threads, those that have ended too. `others` are the ids of more processes to count."""
    return sum(time.clock_gettime(cpu_clock_of(pid)) for pid in (program.process.pid, *others))


def cpu_clock_of(pid):
    clock = ctypes.c_int()
    if error := ctypes.CDLL(None).clock_getcpuclockid(int(pid), ctypes.byref(clock)):
        raise OSError(error, os.strerror(error))
    return clock.value


def main_thread_cpu_s(program):
    return int(Path(f"/proc/{program.process.pid}/schedstat").read_text().split()[0]) / 1e9


def cpu_percent(program, seconds=10, others=()):
    before = cpu_s(program, others)
    sizes = drain(program, seconds)
    return 100 * (cpu_s(program, others) - before) / seconds, sizes


def memory_mb(program):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{program.process.pid}/status").read_text())[1]) / 1024


def swaying(hz, start_s=0):
    """Synthetic steering: up to 14 degrees each way, about once a second."""
    for n in count():
        t = n / hz
        roll, before = (14 * sin(5 * moment) * sin(0.7 * moment) for moment in (start_s + t, start_s + t - 1 / hz))
        yield t, usb_report(t * 1000, gravity(roll), (0, 0, (before - roll) * hz))


def swaying_pad(hz=250):
    pad = VirtualPad("pads", hz=hz)
    pad.stream = swaying(hz)
    return closing(pad.plug())
