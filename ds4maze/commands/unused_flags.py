"""Warns of each flag that was given and can do nothing. It is not refused, since released command lines keep working.

A flag that only turns something off, such as `--no-sound`, has had its way wherever there is no such thing.
"""

from argparse import Namespace

from ds4input.shared.dsu_address import OFF
from ds4maze import notices
from ds4maze.commands.flags import FLAGS
from ds4maze.engine.match import Match
from ds4maze.input.options import InputMode, InputOptions

_PAD_FLAGS = "--backend --dsu --device"
_NOTHING_ASKED = {"--countdown": 0, "--dsu": OFF}


def warn_of(args: Namespace, flags: str, reason: str) -> None:
    """`flags` has spaces between them. The `reason` follows "is ignored"."""
    for flag in flags.split():
        value = getattr(args, flag.removeprefix("--").replace("-", "_"), None)
        if value is not False and value not in (None, FLAGS[flag].default, _NOTHING_ASKED.get(flag)):
            notices.warn(f"{flag} is ignored {reason}")


def warn_in_play(args: Namespace, inputs: InputOptions) -> None:
    """Of a game, a race, or with no command the menu."""
    _warn_in_any_game(args)
    has_log = inputs.steering_log() is not None
    is_scripted = has_log or inputs.mode is InputMode.AUTOPILOT
    if not has_log:
        warn_of(args, "--columns", "without a log")
    if is_scripted and (args.headless or not args.players):  # pads can join the computer's race
        warn_of(args, _PAD_FLAGS, f"when {'a log' if has_log else 'the autopilot'} plays")
    elif inputs.mode is InputMode.KEYBOARD:
        warn_of(args, _PAD_FLAGS, "with --input keyboard")
    if args.command and not args.headless and not is_scripted:
        warn_of_live_speed(args)


def warn_of_board(args: Namespace, match: Match) -> None:
    for warning in match.warnings:
        notices.warn(warning)
    if not match.is_seeded:
        warn_of(args, "--seed --daily", "for this board, which is the same whatever the seed")


def warn_of_live_speed(args: Namespace) -> None:
    warn_of(args, "--speed", "in live play: it sets the pace of a saved log, a recording or the autopilot")


def warn_in_replay(args: Namespace) -> None:
    """Of recordings. A pad can work the replay's controls."""
    _warn_in_any_game(args)
    warn_of(args, "--columns --countdown --tolerance", "for a recording, which plays as it was made")
    if args.headless or args.input == InputMode.AUTOPILOT:
        warn_of(args, "--input", "for a recording, which plays as it was made")
    if args.headless:
        warn_of(args, _PAD_FLAGS, "for a recording with --headless")
    elif args.input == InputMode.KEYBOARD:
        warn_of(args, _PAD_FLAGS, "with --input keyboard")


def warn_in_monitor(args: Namespace, has_log: bool) -> None:
    if has_log:
        warn_of(args, _PAD_FLAGS, "when a log is shown")
    else:
        warn_of(args, "--columns --speed", "without a log")
    if args.json:
        warn_of(args, "--tolerance --theme", "with --json")


def _warn_in_any_game(args: Namespace) -> None:
    if args.force and args.record is None:
        notices.warn("--force is ignored without --record")
    if args.headless:
        warn_of(args, "--speed --countdown --graphics --theme", "with --headless")
