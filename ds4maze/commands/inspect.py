"""`ds4maze inspect`: say what logs or recordings hold, and with `--plot` draw them."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator

from ds4input.shared.text import printable
from ds4maze.commands.options import settings_in_force
from ds4maze.commands.unused_flags import warn_of
from ds4maze.errors import BadInput, Failure
from ds4maze.graphics.glyphs import padded, text_cols
from ds4maze.reports.file_facts import FileFacts, FileKind, examine
from ds4maze.reports.file_report import report, summary, text_plots
from ds4maze.reports.progress_line import ProgressLine

MAX_PLOTTED_FILES = 50

Examiner = Callable[[str, str | None, Callable[[str], None]], FileFacts]


def run(args: Namespace) -> int:
    """The exit status is 2 only if none of the files could even be read, or none could be drawn."""
    if args.plot is not None:
        return _run_with_figure(args)
    if args.average or args.force:
        raise BadInput(f"{'--average' if args.average else '--force'} is for a figure: add --plot figure.png")
    return _print_all(args, _examine_all(args, examine, ProgressLine(len(args.files))))


def _run_with_figure(args: Namespace) -> int:
    """The figure is written before anything is printed, since a closed pipe, as after `| head`, ends the program."""
    # Imported late, since only a figure needs them.
    from ds4maze.reports.figures.loading import load_matplotlib
    from ds4maze.reports.figures.target import FigureTarget

    target = FigureTarget(args.plot, args.force, args.files)
    if len(args.files) > MAX_PLOTTED_FILES:
        raise BadInput(f"--plot draws at most {MAX_PLOTTED_FILES} files in one figure, and these are {len(args.files)}")
    progress = ProgressLine(len(args.files))
    with progress.waiting("loading matplotlib"):
        load_matplotlib()
        # Imported late, since it needs matplotlib.
        from ds4maze.reports.figures.plotter import Plotter

    plotter = Plotter(target, args.average or ())
    found = list(_examine_all(args, plotter.examine, progress))
    try:
        with progress.waiting("drawing the figure"):
            plotter.write()
    except Failure:
        _print_all(args, found)  # a log from a pipe cannot be read again
        raise
    status = _print_all(args, found)
    if not args.json:
        print(f"\nThe figure is in {printable(target.name)}")
    return status


def _examine_all(args: Namespace, examine_file: Examiner, progress: ProgressLine) -> Iterator[FileFacts]:
    for path in args.files:
        facts = examine_file(path, args.columns, progress.update)
        progress.finish_file()
        yield facts


def _print_all(args: Namespace, found: Iterable[FileFacts]) -> int:
    """Returns the exit status."""
    settings = settings_in_force(args)
    paths: list[str] = args.files
    name_width = max(map(text_cols, paths))
    if args.json or len(paths) > 1:
        warn_of(args, "--tolerance", "here: only the report on one file uses it")
    read_any = met_a_log = False
    for facts in found:
        met_a_log = met_a_log or facts.kind is FileKind.LOG
        if args.json:
            print(json.dumps(facts.as_json()), flush=True)
        elif len(paths) > 1:
            print(printable(f"{padded(facts.path, name_width)}  {summary(facts)}"), flush=True)
        elif facts.details:
            lines = list(report(facts, facts.details))
            if args.plot is None:  # with a figure, they would only push the numbers out of the window
                lines += text_plots(facts, settings.tolerance)
            print("\n".join(map(printable, lines)))
        if facts.details:
            read_any = True
        elif len(paths) == 1:
            raise BadInput(facts.reason)
    if not met_a_log:
        warn_of(args, "--columns --tolerance", "for a recording")
    return 0 if read_any else 2
