"""Replay the log that `--log` names, with its own stamps. It may hold any groups, with or without gravity."""

import io
import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TextIO

from ds4input.ds4rd.options import Options
from ds4input.ds4rd.timing import thinned
from ds4input.logs import Log
from ds4input.logs.groups import MAX_G
from ds4input.sample import Sample
from ds4input.shared import system
from ds4input.shared.errors import BadFile
from ds4input.shared.text import STDIN, as_text, open_text

_STANDARD_INPUT = "-"


def log_player(path: str, options: Options, tell_user: Callable[[str], None]) -> Callable[[], Iterator[Sample]]:
    """Return a function that reads the log through once each time it is called. It does not wait between samples."""
    if path == _STANDARD_INPUT and options.loop:
        raise BadFile("--loop cannot read standard input twice: name a file, or use --hold")
    name = STDIN if path == _STANDARD_INPUT else path
    warned: set[str] = set()  # with --loop, the same warnings come in every pass

    def warn(warnings: list[str]) -> None:
        for warning in warnings:
            if warning not in warned:
                warned.add(warning)
                tell_user(f"warning: {name}: {warning}")

    def read_once() -> Iterator[Sample]:
        with _open(path) as text:
            log = Log(text, name, options.log_columns, options.groups)
            for sample in log.samples():
                x, y, z = map(_within_range, sample.accel)
                yield replace(sample, t_ms=log.start_ms + sample.t_ms, accel=(x, y, z))
        warn(log.warnings)
        if "g" in options.groups and "g" not in log.layout:
            warn([f"it has no gravity, only {log.columns}, so -g prints a level pad; --columns can name its groups"])

    interval_ms = 0 if options.interval_ms is None else options.interval_ms  # every row, unless asked otherwise
    return lambda: thinned(read_once(), interval_ms)


def _open(path: str) -> TextIO:
    if path != _STANDARD_INPUT:
        return open_text(path)
    if not system.stdin_is_piped():
        raise BadFile("--log -: no log is piped in")
    return as_text(io.BufferedReader(io.FileIO(os.dup(0))), STDIN)


def _within_range(force_g: float) -> float:
    """Limit a phone's reading of an impact to what a log of ds4rd's may hold."""
    return max(-MAX_G, min(force_g, MAX_G))
