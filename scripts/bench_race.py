"""The benchmark's measurements of a race: four 250 Hz pads in a window of 200 x 55, beside one player with one pad."""

import sys
import time
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from bench_graphics import IMAGE_ANSWERS, WINDOW
from bench_programs import cpu_percent, cpu_s, delay_ms, drain, main_thread_cpu_s, swaying

from tests.support import DS4MAZE
from tests.support.pads import VirtualPad
from tests.support.terminal import Terminal

SEATS = 4
HZ = 250
RENDERERS = ("text", "blocks", "pixels")
CPU_BOARDS = {"maze": "maze 0 --size 39x1000", "labyrinth": "labyrinth --stage 2"}
PRESS_BOARD = "maze 0 --fall-ms 60000"
PRESSES = 300
PLAY_S = 5
ROUNDS = 3
MARK = "\x1b]2;press\x1b\\"  # it sets the window's title
OUT_OF_STEP_S = 0.83  # from one pad's swaying to the next, so that they do not all wake the game at once


@contextmanager
def playing(program, board, renderer, seats, still_pads=0):
    """Gives the terminal and the pads once the game is under way. All but the first `still_pads` sway."""
    with ExitStack() as stack:
        pads = [stack.enter_context(closing(VirtualPad("pads", name=f"pad{n}", hz=HZ))) for n in range(seats)]
        for number, pad in enumerate(pads):
            if number >= still_pads:
                pad.stream = swaying(HZ, start_s=number * OUT_OF_STEP_S)
            stack.callback(pad.plug().unplug)
        line = f"{board} --countdown 0 --input pad --graphics {renderer}" + f" --players {seats}" * (seats > 1)
        env = VirtualPad.environment("pads") | {"COLORTERM": "truecolor"}
        terminal = stack.enter_context(Terminal([*program, *line.split()], size=WINDOW, env=env, answers=IMAGE_ANSWERS))
        while not all(pad.lights for pad in pads):
            drain(terminal, 0.1)
            assert terminal.process.poll() is None, "the game did not start"
        drain(terminal, 2)
        yield terminal, pads


def press_row(renderer):
    """From the moment that one pad sends a press of its d-pad, while the other three steer, to the end of the frame."""
    program = [sys.executable, Path(__file__).with_name("press_marker.py"), MARK]
    delays = []
    with playing(program, PRESS_BOARD, renderer, SEATS, still_pads=1) as (terminal, (pad, *_)):
        for turn in range(PRESSES):
            pad.buttons = set()
            drain(terminal, 0.04)
            delay_ms(terminal, partial(setattr, pad, "buttons", {("left", "right")[turn % 2]}), MARK.encode())
            delays.append((time.perf_counter() - pad.changed_at) * 1000)
    middle, worst = median(delays), quantiles(delays, n=100)[98]
    what = f"Race in {renderer}, d-pad to screen: median, 99th"
    return what, f"{middle:.1f} ms, {worst:.1f} ms", "", "8 ms", worst < 8


def cpu_percents(board, renderer, seats):
    """That of the whole program, and the part of it that goes on reading pads."""
    with playing([DS4MAZE], board, renderer, seats) as (terminal, _):
        before_s = cpu_s(terminal) - main_thread_cpu_s(terminal)
        percent, _ = cpu_percent(terminal, PLAY_S)
        reading_s = cpu_s(terminal) - main_thread_cpu_s(terminal) - before_s
        assert drain(terminal, 1), "the game has stopped"
    return percent, 100 * reading_s / PLAY_S


def cpu_row(name, renderer):
    """The race and the game for one take turns."""
    board = CPU_BOARDS[name]
    rounds = [(*cpu_percents(board, renderer, SEATS), *cpu_percents(board, renderer, 1)) for _ in range(ROUNDS)]
    ours, our_pads, theirs, their_pad = map(median, zip(*rounds, strict=True))
    return (
        f"Race in {renderer}, CPU, {name}",
        f"{ours:.1f} % ({ours / theirs:.1f} x), of which pads {our_pads:.1f} %",
        f"one player {theirs:.1f} %, of which the pad {their_pad:.1f} %",
        "3 x",
        ours <= 3 * theirs,
    )


def race(_):
    for renderer in RENDERERS:
        yield press_row(renderer)
        for name in CPU_BOARDS:
            yield cpu_row(name, renderer)
