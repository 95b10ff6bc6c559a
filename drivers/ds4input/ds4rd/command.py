"""The entry point of `ds4rd`. It prints a line for each sample, and turns errors into messages and exit statuses."""

import os
import sys
from contextlib import ExitStack

from ds4input.ds4rd.arguments import parse_arguments, unused_flags
from ds4input.ds4rd.options import Options
from ds4input.ds4rd.sources import model_id, open_source
from ds4input.logs.groups import format_line
from ds4input.pads import Adviser, load_backend
from ds4input.pads.status import NO_PAD
from ds4input.shared import system
from ds4input.shared.errors import BadFile, InputError
from ds4input.shared.screen_claim import print_after_screen
from ds4input.shared.text import printable

EXIT_OK = 0
EXIT_FAILED = 1
EXIT_BAD_USAGE = 2

_STDOUT = 1


def main() -> int:
    """Run the command, and return its exit status. With no arguments but --dsu, it lists the pads."""
    system.exit_on_signals()
    system.set_up_output()
    try:
        _run(sys.argv[1:])
        sys.stdout.flush()
    except BadFile as error:
        _print_message(str(error))
        return EXIT_BAD_USAGE
    except InputError as error:
        _print_message(str(error))
        return EXIT_FAILED
    except OSError as error:
        if system.is_closed_pipe(error):  # the program that reads us has ended, which is the usual way to stop
            return EXIT_OK
        _print_message(system.output_fault(error) or str(error))
        return EXIT_FAILED
    finally:
        system.finish_output()
    return EXIT_OK


def _run(argv: list[str]) -> None:
    if not argv:
        _list_pads(None, None)
        return
    try:
        options = parse_arguments(argv)
    except SystemExit as ending:
        if ending.code:
            raise
        return  # the help has been printed, but is not yet flushed
    for warning in unused_flags(options):
        _print_message(f"warning: {warning}")
    if options.lists_pads:
        _list_pads(options.backend, options.dsu)
    else:
        _print_samples(options)


def _print_samples(options: Options) -> None:
    with ExitStack() as stack:
        for sample in open_source(options, stack, _print_message):
            # Write past Python's buffer, so that the next program gets each line at once.
            os.write(_STDOUT, format_line(sample, options.groups).encode())


def _list_pads(backend_name: str | None, dsu: str | None) -> None:
    backend = load_backend(backend_name, dsu)
    devices = backend.devices()
    for number, device in enumerate(devices, 1):
        identity = model_id(device) if device.vendor_id else os.fsdecode(device.path)
        print(f"{number}: {identity}  {device.name}, {device.link.value}")
    advice = backend.search_advice() if isinstance(backend, Adviser) else None
    if advice:
        print(f"{advice.fault}.\n{advice.remedy}")
    if devices:
        print("Try `ds4rd -t -g`." if dsu is None else "Try adding -t -g.")
    elif not advice:
        print(f"{NO_PAD}.\nWithout one, try `ds4rd -t -g --keyboard`.")


def _print_message(message: str) -> None:
    print_after_screen(f"ds4rd: {printable(message)}")
