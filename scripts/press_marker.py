"""Runs ds4maze for the benchmark, and ends the first frame after each press with a mark that shows nothing.

In a race the screen is always changing, so a press cannot be timed to the next output.
"""

import sys

from ds4maze.__main__ import main
from ds4maze.engine.run import Run
from ds4maze.terminal.output import Output

MARK = sys.argv.pop(1)

steer, write = Run.steer, Output.write
unshown = []


def noted_steer(run, controls):
    unshown.extend(controls.presses)
    steer(run, controls)


def marked_write(output, text):
    if text and unshown:
        unshown.clear()
        text += MARK
    write(output, text)


Run.steer, Output.write = noted_steer, marked_write
sys.exit(main())
