"""Define the flags of `ds4rd`, and turn a command line into `Options`. No other module here sees argparse."""

import argparse
from typing import NoReturn

from ds4input.ds4rd.keys import KEY_LIST
from ds4input.ds4rd.options import Options
from ds4input.logs.groups import GROUPS, expand_shorthands
from ds4input.pads import BACKENDS
from ds4input.shared.dsu_address import OFF
from ds4input.shared.errors import BadFile
from ds4input.shared.screen_claim import print_after_screen
from ds4input.shared.shell import expand_name
from ds4input.shared.text import printable

MAX_INTERVAL_MS = 60_000
MIN_SPEED = 0.001
MAX_SPEED = 1_000_000
_EXIT_BAD_USAGE = 2

_COLUMN_HELP = {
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

_STEP_HELP = """steps of --script, with commas between them:
  level:2s  facedown:2s     left, right, forward and back lower that edge
  right@20+forward@10:1s    by 90 degrees, or by as many as you give
  level+cross+lx=127:80ms   buttons and sticks (lx, ly, rx, ry) follow a pose
  rock@30:2s  shake:1s      rock@30/0.5hz:4s sets the rate of rocking
  drop@2m                   a fall and its impact

--hold releases the buttons and sticks, and the gyro comes to rest. A script
stays in its last pose, without rocking or shaking. A log repeats its last -g
reading, even that of a fall or an impact.
"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """As argparse's own, but the message may quote an argument that has escape sequences in it."""
        print_after_screen(f"{self.format_usage()}{self.prog}: error: {printable(message)}")
        raise SystemExit(_EXIT_BAD_USAGE)

    def _print_message(self, message: str, file: object = None) -> None:
        """Only the help comes here. argparse would hide a failure to write it."""
        print(message, end="")


def parse_arguments(argv: list[str]) -> Options:
    """Read a command line. argparse exits on one that it cannot read, and BadFile is raised for a wrong value."""
    parser = _build_parser()
    args, unknown = parser.parse_known_args(argv)
    if unknown and args.script is not None and not unknown[0].startswith("-"):
        advice = 'put commas between its steps and quotes around it, as in --script "level:1s,drop@2m"'
        raise BadFile(f"the script ends at a space, before {unknown[0]!r}: {advice}")
    if unknown:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    options = Options(
        groups=frozenset(expand_shorthands(args.flags or ())),
        interval_ms=args.interval_ms,
        backend=args.backend,
        dsu=args.dsu,
        device=args.device,
        preferred_model=args.d,
        rumble=args.r,
        log=None if args.log is None else expand_name(args.log),
        log_columns=args.columns,
        script=args.script,
        keyboard=args.keyboard,
        realistic=args.realistic,
        seed=args.seed,
        speed=args.speed,
        loop=args.loop,
        hold=args.hold,
        lists_pads=args.dsu is not None and not args.flags and not args.r,
    )
    _check(options)
    return options


def unused_flags(options: Options) -> list[str]:
    """A warning for each flag that can do nothing. `-d` and `-D` have none: the course's command lines carry them."""
    unused: list[tuple[str, object, str]] = []
    if options.log is None:
        unused.append(("--columns", options.log_columns, "without --log"))
    if options.log is not None or options.script is not None or options.keyboard:
        given = {"-r": options.rumble or None, "--device": options.device, "--backend": options.backend}
        unused += [(flag, value, "without a pad") for flag, value in given.items()]
    elif options.lists_pads:
        unused.append(("--device", options.device, "in the list of pads"))
    if not options.groups:
        unused.append(("--interval-ms", options.interval_ms, "when no columns are printed"))
    return [f"{flag} is ignored {reason}" for flag, value, reason in unused if value is not None]


def _build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="ds4rd",
        usage="ds4rd [-t] [-a] [-g] [-b] [-bt] [-bd] [-j] [options]",
        description="Print a DualShock 4's or DualSense's readings, a line at a time.\nAlone, list the pads.",
        epilog=_STEP_HELP + "\n  ".join(["\nkeys of --keyboard:", *KEY_LIST]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    columns = parser.add_argument_group("columns, always printed in this order")
    for flag, text in _COLUMN_HELP.items():
        columns.add_argument(f"-{flag}", action="append_const", dest="flags", const=flag, help=text)

    parser.add_argument("-d", metavar="VID:PID", help="prefer this model; not needed")
    parser.add_argument("-D", metavar="DS4_BT|DS4_USB", help="accepted and ignored: the link is detected")
    parser.add_argument("-r", action="store_true", help="rumble for half a second")
    parser.add_argument("--device", type=int, metavar="N", help="which of several pads, from 1")
    parser.add_argument("--backend", choices=BACKENDS)
    parser.add_argument("--dsu", metavar="HOST[:PORT]", help="take pads from a DSU server, such as a phone")
    parser.add_argument("--interval-ms", type=int, metavar="N", help="between lines (16); 0 for every report")

    padless = parser.add_argument_group("without a pad")
    source = padless.add_mutually_exclusive_group()
    source.add_argument("--log", metavar="FILE", help="play a log at its own pace")
    source.add_argument("--script", metavar="POSES", help='send exact poses: "level:2s,left:3s,right@20+cross:1s"')
    source.add_argument("--keyboard", action="store_true", help="tilt with the arrow keys; ? lists the others")
    padless.add_argument(
        "--realistic", action="store_true", help="give a script or the keyboard slow turns, a gyro, noise and drag"
    )
    padless.add_argument("--seed", type=int, metavar="N", help="of that noise (0)")
    padless.add_argument("--columns", metavar="t,g,b", help="the log's groups, where they cannot be told")
    padless.add_argument("--speed", type=float, default=1.0, metavar="X", help="pace of a log or script")
    ending = padless.add_mutually_exclusive_group()
    ending.add_argument("--loop", action="store_true", help="start again at the end")
    ending.add_argument("--hold", action="store_true", help="then go on for ever, as described below")
    return parser


def _check(options: Options) -> None:
    has_padless_source = options.log is not None or options.script is not None or options.keyboard
    if options.dsu is not None and options.dsu.lower() != OFF and has_padless_source:
        raise BadFile("--dsu reads a pad: leave out --log, --script and --keyboard")
    if not options.groups and not options.rumble and not options.lists_pads:
        flags = " ".join(f"-{flag}" for flag in GROUPS)
        raise BadFile(f"name some columns ({flags}), as in -t -g")
    if options.interval_ms is not None and not 0 <= options.interval_ms <= MAX_INTERVAL_MS:
        raise BadFile(f"--interval-ms must be from 0 to {MAX_INTERVAL_MS}")
    if not MIN_SPEED <= options.speed <= MAX_SPEED:
        raise BadFile(f"--speed must be from {MIN_SPEED} to {MAX_SPEED}")
    if options.device is not None and options.device < 1:
        raise BadFile("--device counts from 1")
    if options.realistic and options.script is None and not options.keyboard:
        raise BadFile("--realistic needs --script or --keyboard")
    if options.seed is not None and not options.realistic:
        raise BadFile("--seed needs --realistic, since nothing else is random")
    if options.seed is not None and options.seed < 0:
        raise BadFile("--seed must be 0 or more")
    changes_playback = options.loop or options.hold or options.speed != 1
    if changes_playback and options.log is None and options.script is None:
        raise BadFile("--speed, --loop and --hold need --log or --script")
