"""Runs the command that the arguments name, and turns any failure into one line on standard error and a status."""

import os
import sys
from argparse import Namespace
from contextlib import suppress
from importlib import import_module

from ds4input import InputError
from ds4input.shared import shell, system
from ds4input.shared.errors import BadFile
from ds4input.shared.text import printable
from ds4maze import notices, start_up
from ds4maze.commands import arguments
from ds4maze.commands.table import TOOLS
from ds4maze.errors import BadInput, Failure

# The exit statuses, which docs/formats.md promises.
RAN = 0
MACHINE_CANNOT = 1
BAD_INPUT = 2


def run(argv: list[str]) -> int:
    """Returns the exit status."""
    system.exit_on_signals()
    system.set_up_output()
    try:
        status = _parse_and_run(argv)
        sys.stdout.flush()
        return status
    except (BadInput, BadFile) as error:
        _say(str(error))
        return BAD_INPUT
    except (Failure, InputError) as error:
        _say(str(error))
        return MACHINE_CANNOT
    except Exception as error:
        if isinstance(error, OSError):
            if system.is_closed_pipe(error):  # as after `| head`
                return RAN
            if fault := system.output_fault(error):
                _say(fault)
                return MACHINE_CANNOT
            if error.filename is not None:
                _say(f"{error.filename} cannot be used: {error.strerror}")
                return BAD_INPUT
        if os.environ.get("DS4MAZE_DEBUG"):
            raise
        _say(f"unexpected {type(error).__name__}: {error}. {shell.how_to_set('DS4MAZE_DEBUG', '1')} to see where")
        return MACHINE_CANNOT
    finally:
        for warning in notices.take_warnings():
            _say(f"warning: {warning}")
        system.finish_output()


def _parse_and_run(argv: list[str]) -> int:
    try:
        args = arguments.parse(argv)
    except SystemExit as ending:
        if ending.code:
            raise
        return RAN  # the help or the version has been printed, but is not yet flushed
    return _run_command(args)


def _run_command(args: Namespace) -> int:
    is_tool = args.command in TOOLS
    # Imported late, so that no command waits for another's modules.
    module = import_module(f"ds4maze.commands.{args.command if is_tool else 'play'}")
    if is_tool:  # a game has more to load, and finishes starting up by itself
        start_up.finish()
    status: int = module.run(args)
    return status


def _say(message: str) -> None:
    with suppress(OSError):
        print(f"ds4maze: {printable(message)}", file=sys.stderr)
