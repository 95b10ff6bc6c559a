"""Read as many of a log's first lines as are needed to detect its format.

They are kept, because a pipe cannot be read twice.
"""

import time
from collections.abc import Callable, Iterator
from itertools import islice

from ds4input.logs.format import LogFormat

HEAD_LINES = 2000

# A log that would be refused gets a second look with more lines, in case the pad comes to rest later.
LONG_HEAD_LINES = 10_000
LONG_HEAD_CHARACTERS = 2_000_000

# A pipe may come from a live pad, and its player cannot wait for so many lines. So the lines so far are examined
# at short intervals until they show gravity, or until so much time and so many lines have passed without it.
PIPE_INTERVAL_S = 0.1
PIPE_MIN_LINES = 4
PIPE_GIVE_UP_S = 2.0
PIPE_GIVE_UP_LINES = 20

Detect = Callable[[list[str]], LogFormat]


def read_head(lines: Iterator[str], detect: Detect, from_pipe: bool) -> tuple[list[str], LogFormat]:
    """Take the first of the lines, and return them with the format that they show."""
    head: list[str] = []
    if from_pipe:
        _take_until_clear(islice(lines, HEAD_LINES), head, detect)
    else:
        head.extend(islice(lines, HEAD_LINES))
    log_format = detect(head)
    if not log_format.fault or len(head) < HEAD_LINES:
        return head, log_format
    _take_more(islice(lines, LONG_HEAD_LINES - HEAD_LINES), head, from_pipe)
    return head, detect(head)


def _take_until_clear(lines: Iterator[str], head: list[str], detect: Detect) -> None:
    started_s = examined_s = 0.0
    for line in lines:
        head.append(line)
        now_s = time.monotonic()
        if len(head) == 1:
            started_s = examined_s = now_s
        if len(head) < PIPE_MIN_LINES or now_s - examined_s <= PIPE_INTERVAL_S:
            continue
        usable = not detect(head).fault
        waited_enough = now_s - started_s > PIPE_GIVE_UP_S and len(head) >= PIPE_GIVE_UP_LINES
        if usable or waited_enough:
            return
        examined_s = time.monotonic()


def _take_more(lines: Iterator[str], head: list[str], from_pipe: bool) -> None:
    characters = sum(map(len, head))
    give_up_at_s = time.monotonic() + PIPE_GIVE_UP_S
    for line in lines:
        head.append(line)
        characters += len(line)
        if characters > LONG_HEAD_CHARACTERS or (from_pipe and time.monotonic() > give_up_at_s):
            return
