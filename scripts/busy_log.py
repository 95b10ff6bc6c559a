"""Runs ds4maze for the benchmark, and writes a line to a file each time that its main thread looks for input.

A line has the seconds of CPU that the thread has used since it last looked. The first line is the start-up.
"""

import sys
import time

from ds4maze.__main__ import main
from ds4maze.input.event_queue import EventQueue

log = open(sys.argv.pop(1), "w", buffering=1)  # noqa: SIM115, PTH123
wait = EventQueue.wait
looked = {"at_s": 0.0}


def logged_wait(queue, timeout_s):
    print(time.thread_time() - looked["at_s"], file=log)
    looked["at_s"] = time.thread_time()
    return wait(queue, timeout_s)


EventQueue.wait = logged_wait
sys.exit(main())
