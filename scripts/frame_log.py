"""Runs ds4maze for the benchmark, and writes a line to a file for each frame that it makes.

A line has the frame's start and length in seconds, its bytes, whether it was moving, and whether it was skipped.
"""

import sys
import time

from ds4maze.__main__ import main
from ds4maze.terminal.output import Output
from ds4maze.terminal.session import Session

log = open(sys.argv.pop(1), "w", buffering=1)  # noqa: SIM115, PTH123
new_canvas, show, write = Session.new_canvas, Session.show, Output.write
frame = {"started_s": 0.0, "made_s": None, "bytes": 0, "is_open": False}


def timed_new_canvas(session):
    if not frame["is_open"]:  # one that was held back for its pictures counts as a part of this one
        frame.update(started_s=time.perf_counter(), made_s=None, bytes=0, is_open=True)
    return new_canvas(session)


def counted_write(output, text):
    frame["made_s"] = frame["made_s"] or time.perf_counter()
    frame["bytes"] += len(text.encode())
    write(output, text)


def logged_show(session, canvas):
    show(session, canvas)
    frame["is_open"] = False
    length_s = (frame["made_s"] or time.perf_counter()) - frame["started_s"]
    print(frame["started_s"], length_s, frame["bytes"], int(canvas.moving), int(session.skipped_frame), file=log)


Session.new_canvas, Session.show, Output.write = timed_new_canvas, logged_show, counted_write
sys.exit(main())
