"""Replay the log that `--log` names, with its own stamps."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ds4input.ds4rd.options import Options
from ds4input.ds4rd.timing import thinned
from ds4input.logs.log import open_log
from ds4input.sample import Sample


def log_player(path: str, options: Options, tell_user: Callable[[str], None]) -> Callable[[], Iterator[Sample]]:
    """Return a function that reads the log through once each time it is called. It does not wait between samples."""
    warned: set[str] = set()  # with --loop, the same warnings come at the end of every pass

    def read_once() -> Iterator[Sample]:
        with open_log(path, options.log_columns) as log:
            for sample in log.samples():
                yield replace(sample, t_ms=log.start_ms + sample.t_ms)
        for warning in log.warnings:
            if warning not in warned:
                warned.add(warning)
                tell_user(f"warning: {path}: {warning}")

    interval_ms = 0 if options.interval_ms is None else options.interval_ms  # every row, unless asked otherwise
    return lambda: thinned(read_once(), interval_ms)
