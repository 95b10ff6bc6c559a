"""`ds4maze scores`: list the best score of each game and set of options."""

import json
from argparse import Namespace

from ds4maze.engine.schema import JsonObject
from ds4maze.reports.table import print_table
from ds4maze.storage import database, kept_runs, scores
from ds4maze.storage.scores import Best
from ds4maze.widgets.wording import format_score

_HEADINGS = ("Game", "Options", "Best", "Played", "Seed", "Date")


def run(args: Namespace) -> int:
    bests = scores.bests()
    if args.json:
        run_names = kept_runs.names_by_board()
        print(json.dumps([_fields(best, run_names.get(best.board, [])) for best in bests]))
    elif bests:
        print_table([_HEADINGS, *map(_cells, bests)])
    elif not database.doubtful_reads():  # or else a warning says why there are none
        print("No scores yet. Finish a game to set one.")
    return 0


def _fields(best: Best, run_names: list[str]) -> JsonObject:
    """The board's id is internal, so the path of its best run is given in its place."""
    fields = best._asdict()
    del fields["board"]
    paths = kept_runs.best_first(run_names, best.better)
    fields["recording"] = str(paths[0]) if paths else None
    return fields


def _cells(best: Best) -> tuple[str, ...]:
    date = best.played[:10]
    return best.game, best.options, format_score(best.score, best.unit), str(best.plays), str(best.seed), date
