"""`ds4maze monitor`: what a pad or a log is sending, on a screen or as a line of JSON for each sample."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable
from contextlib import ExitStack, closing

from ds4input import InputError, Sample, TiltFilter, open_pad
from ds4input.logs import paced
from ds4input.shared import system
from ds4input.shared.screen_claim import claimed_screen
from ds4maze.commands import unused_flags
from ds4maze.commands.options import input_options, settings_in_force
from ds4maze.input.options import STANDARD_INPUT, InputOptions
from ds4maze.input.sources.choose import open_source
from ds4maze.input.sources.log_file import LogFileSource, open_stream
from ds4maze.screens.monitor import MonitorScreen
from ds4maze.storage.settings import Settings
from ds4maze.widgets.console import open_console


def run(args: Namespace) -> int:
    settings = settings_in_force(args)
    inputs = input_options(args, settings)
    if args.json:
        with ExitStack() as stack:
            samples, has_log = _open_samples(inputs, args.speed, settings, stack)
            unused_flags.warn_in_monitor(args, has_log)
            _print_json(samples)
    else:
        has_log = inputs.steering_log() is not None
        with (
            closing(open_source(inputs, settings)) as source,
            claimed_screen(),
            open_console(settings, args.ascii) as console,
        ):
            unused_flags.warn_in_monitor(args, has_log)
            MonitorScreen(console, source, args.speed or 1).run()
    return 0


def _open_samples(
    inputs: InputOptions, speed: float | None, settings: Settings, stack: ExitStack
) -> tuple[Iterable[Sample], bool]:
    """Every sample of the pad or the log, and whether it is a log. With no `speed`, that is read as fast as it can be.

    A program that runs us may leave a pipe on standard input by accident, so a pad comes before a pipe.
    """
    file_is_redirected = system.stdin_is_piped() and system.is_file(0)
    if inputs.log is None and not file_is_redirected:
        try:
            return stack.enter_context(open_pad(device=inputs.device, backend=inputs.backend, dsu=inputs.dsu)), False
        except InputError:
            server_was_asked_for = inputs.dsu is not None and inputs.backend is None
            if server_was_asked_for or not system.stdin_is_piped():
                raise
    stream, name = open_stream(inputs.log or STANDARD_INPUT)
    log = stack.enter_context(closing(LogFileSource(stream, name, inputs.columns, settings)))
    return paced(log.samples(), speed) if speed else log.samples(), True


def _print_json(samples: Iterable[Sample]) -> None:
    tilt_filter = TiltFilter()
    start_ms = None
    for sample in samples:
        tilt = tilt_filter.update(sample)
        if start_ms is None:
            start_ms = sample.t_ms
        fields = {
            "t_ms": round(sample.t_ms - start_ms, 3),
            "accel": [round(value, 6) for value in sample.accel],
            "gyro": [round(value, 4) for value in sample.gyro],
            "up": [round(value, 6) for value in tilt.up],
            "roll": round(tilt.roll, 3),
            "pitch": round(tilt.pitch, 3),
            "buttons": sorted(sample.buttons),
            "sticks": sample.sticks,
            "battery": sample.battery,
            "triggers": sample.triggers,
            "touches": [touch._asdict() for touch in sample.touches],
        }
        sys.stdout.write(json.dumps(fields) + "\n")
        sys.stdout.flush()
