"""`ds4maze scores`: list the best score of each game and set of options."""

import json
from argparse import Namespace

from ds4maze.engine.schema import JsonObject
from ds4maze.reports.table import print_table
from ds4maze.storage import kept_runs, scores
from ds4maze.storage.scores import Best
from ds4maze.widgets.wording import format_score

_HEADINGS = ("Game", "Options", "Best", "Played", "Seed", "Date")


def run(args: Namespace) -> int:
    bests = scores.bests()
    if args.json:
        print(json.dumps([_fields(best) for best in bests]))
    elif bests:
        print_table([_HEADINGS, *map(_cells, bests)])
    else:
        print("No scores yet. Finish a game to set one.")
    return 0


def _fields(best: Best) -> JsonObject:
    """The board's id is internal, so the path of its best run is given in its place."""
    fields = best._asdict()
    paths = kept_runs.best_paths(fields.pop("board"), best.better)
    fields["recording"] = str(paths[0]) if paths else None
    return fields


def _cells(best: Best) -> tuple[str, ...]:
    date = best.played[:10]
    return best.game, best.options, format_score(best.score, best.unit), str(best.plays), str(best.seed), date
