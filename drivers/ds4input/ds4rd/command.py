"""The command line of `ds4rd`."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace

from ds4input import system
from ds4input.ds4rd import pacing, poses
from ds4input.errors import BadFile, InputError
from ds4input.logs.groups import GROUPS, LINE_MS, SHORTHANDS, format_line
from ds4input.logs.log import Log
from ds4input.pads.reader import NO_PAD
from ds4input.pads.stream import stream
from ds4input.pads.transport import BACKENDS, SONY, load_backend
from ds4input.sample import Sample
from ds4input.text import open_text, printable

_REPORT_MS = 4  # what "every report" means where there is no pad
_FLAG_HELP = {
    "t": "milliseconds since the start",
    "a": "the gyroscope; 1.0 is about 125 degrees a second",
    "g": "the accelerometer in g, gravity included",
    "b": "triangle, circle, cross, square",
    "bt": "R3, L3, options, share, R2, L2, R1, L1",
    "bd": "d-pad up, left, down, right",
    "T": "raw touchpad bytes",
    "jl": "left stick",
    "jr": "right stick",
    "j": "both sticks",
    "bbt": "-b -bt",
    "bdt": "-bt -bd",
}
_KEYS_HELP = "With --keyboard: an arrow tilts until Space levels, q quits, and these press buttons: " + ", ".join(
    f"{key} {button}" for key, button in poses.BUTTON_KEYS.items()
)


def main() -> int:
    system.exit_on_signals()
    try:
        if len(sys.argv) == 1:
            _list_pads()
            return 0
        args = _parse(sys.argv[1:])
        with ExitStack() as stack:
            for sample in _source(args, stack):
                os.write(1, format_line(sample, args.flags).encode())
    except InputError as error:
        _say(str(error))
        return 2 if isinstance(error, BadFile) else 1
    except OSError as error:
        if not system.is_closed_pipe(error):
            _say(str(error))
            return 1
    return 0


def _parse(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="ds4rd",
        usage="ds4rd [-t] [-a] [-g] [-b] [-bt] [-bd] [-j] [options]",
        description="Print a DualShock 4's or DualSense's readings, a line at a time. Alone, list the pads.",
        epilog=_KEYS_HELP,
        allow_abbrev=False,
    )
    columns = parser.add_argument_group("columns, always printed in this order")
    for flag, text in _FLAG_HELP.items():
        columns.add_argument(f"-{flag}", action="append_const", dest="flags", const=flag, help=text)
    parser.add_argument("-d", metavar="VID:PID", help="prefer this model; not needed")
    parser.add_argument("-D", metavar="DS4_BT|DS4_USB", help="accepted and ignored: the link is detected")
    parser.add_argument("-r", action="store_true", help="rumble for half a second")
    parser.add_argument("--device", type=int, metavar="N", help="which of several pads, from 1")
    parser.add_argument("--backend", choices=BACKENDS, default=BACKENDS[0])
    parser.add_argument("--interval-ms", type=int, metavar="N", help="between lines (16); 0 for every report")
    padless = parser.add_argument_group("without a pad")
    source = padless.add_mutually_exclusive_group()
    source.add_argument("--log", metavar="FILE", help="play a log at its own pace")
    source.add_argument("--script", metavar="POSES", help="send exact poses: 'level:2s,left:3s,right@20+cross:1s'")
    source.add_argument("--keyboard", action="store_true", help="tilt with the arrow keys")
    padless.add_argument("--columns", metavar="t,g,b", help="the log's groups, where they cannot be told")
    padless.add_argument("--speed", type=float, default=1.0, metavar="X", help="pace of a log or script")
    ending = padless.add_mutually_exclusive_group()
    ending.add_argument("--loop", action="store_true", help="start again at the end")
    ending.add_argument("--hold", action="store_true", help="keep sending the last pose")

    args = parser.parse_args(argv)
    args.flags = {flag for word in args.flags or () for flag in SHORTHANDS.get(word, [word])}
    playing = args.log is not None or args.script is not None
    for wrong, message in (
        (
            not args.flags and not args.r,
            f"name some columns ({' '.join('-' + f for f in GROUPS)}), as in -t -g",
        ),
        (not 0 <= (args.interval_ms or 0) <= 60_000, "--interval-ms must be from 0 to 60000"),
        (not 0.001 <= args.speed <= 1e6, "--speed must be from 0.001 to 1000000"),
        (args.device is not None and args.device < 1, "--device counts from 1"),
        (
            (args.loop or args.hold or args.speed != 1) and not playing,
            "--speed, --loop and --hold need --log or --script",
        ),
    ):
        if wrong:
            raise BadFile(message)
    return args


def _source(args: argparse.Namespace, stack: ExitStack) -> Iterator[Sample]:
    interval_ms = LINE_MS if args.interval_ms is None else args.interval_ms or _REPORT_MS
    if args.keyboard:
        try:
            typed = stack.enter_context(system.shared_keyboard())
        except OSError:
            raise InputError(f"{system.NO_CONSOLE}. --script needs none") from None
        return pacing.paced(poses.typed_poses(typed, interval_ms), 1)
    if args.log is None and args.script is None:
        return _pad(args, stack)

    warned: set[str] = set()

    def play() -> Iterator[Sample]:
        if args.script is not None:
            return poses.scripted(poses.parse_script(args.script), interval_ms)
        return pacing.thinned(_log(args.log, args.columns, warned), args.interval_ms or 0)

    samples = pacing.looped(play, interval_ms) if args.loop else play()
    return pacing.paced(pacing.held(samples, interval_ms) if args.hold else samples, args.speed)


def _log(path: str, columns: str | None, warned: set[str]) -> Iterator[Sample]:
    with open_text(path) as text:
        log = Log(text, path, columns)
        for sample in log.samples():
            yield replace(sample, t_ms=log.start_ms + sample.t_ms)
    for warning in log.warnings:
        if warning not in warned:
            warned.add(warning)
            _say(f"warning: {path}: {warning}")


def _pad(args: argparse.Namespace, stack: ExitStack) -> Iterator[Sample]:
    number = args.device
    if args.d and not number:
        models = [f"{SONY:04x}:{device.product:04x}" for device in load_backend(args.backend).devices()]
        number = models.index(args.d.lower()) + 1 if len(set(models)) > 1 and args.d.lower() in models else None
    pad = stack.enter_context(stream(number, args.backend))
    if args.r:
        pad.reader.output.rumble(160, 160, 500)
    for sample in pacing.thinned(pad, LINE_MS if args.interval_ms is None else args.interval_ms):
        if args.flags:
            yield sample
        elif sample.t_ms > 500:
            return


def _list_pads() -> None:
    devices = load_backend(BACKENDS[0]).devices()
    for number, device in enumerate(devices, 1):
        print(f"{number}: {SONY:04x}:{device.product:04x}  {device.model.name}, {device.link.value}")
    print("Try `ds4rd -t -g`." if devices else f"{NO_PAD}.\nWithout one, try `ds4rd -t -g --keyboard`.")


def _say(message: str) -> None:
    print(f"ds4rd: {printable(message)}", file=sys.stderr)
