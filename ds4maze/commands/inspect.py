"""`ds4maze inspect`: say what logs or recordings hold."""

import json
from argparse import Namespace

from ds4input.shared.text import printable
from ds4maze.commands.options import settings_in_force
from ds4maze.errors import BadInput
from ds4maze.reports.file_facts import examine
from ds4maze.reports.file_report import report, summary
from ds4maze.reports.progress_line import ProgressLine


def run(args: Namespace) -> int:
    """The exit status is 2 only if none of the files could even be read."""
    settings = settings_in_force(args)
    paths: list[str] = args.files
    progress = ProgressLine(len(paths))
    name_width = max(map(len, paths))
    read_any = False
    for path in paths:
        facts = examine(path, args.columns, progress.update)
        progress.finish_file()
        if args.json:
            print(json.dumps(facts.as_json()), flush=True)
        elif len(paths) > 1:
            print(printable(f"{path:{name_width}}  {summary(facts)}"), flush=True)
        elif facts.details:
            print("\n".join(map(printable, report(facts, facts.details, settings.tolerance))))
        if facts.details:
            read_any = True
        elif len(paths) == 1:
            raise BadInput(facts.reason)
    return 0 if read_any else 2
