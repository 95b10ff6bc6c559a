"""`ds4maze progress`: list every stage of every campaign, with its targets and what the player has earned."""

import json
from argparse import Namespace

from ds4maze import games
from ds4maze.engine.definition import SomeDefinition
from ds4maze.engine.schema import JsonObject
from ds4maze.reports.table import print_table
from ds4maze.storage import progress
from ds4maze.storage.progress import StageProgress
from ds4maze.widgets.wording import format_score

_HEADINGS = ("Game", "Stage", "Title", "Medal", "Best", "Silver", "Gold")
_NOTHING = "-"


def run(args: Namespace) -> int:
    definitions = map(games.load, games.GAMES)
    entries = [(definition, entry) for definition in definitions for entry in progress.load(definition).stages]
    if args.json:
        print(json.dumps([_fields(definition, entry) for definition, entry in entries]))
    else:
        print_table([_HEADINGS, *(_cells(definition, entry) for definition, entry in entries)])
    return 0


def _fields(definition: SomeDefinition, entry: StageProgress) -> JsonObject:
    stage = entry.stage
    return {
        "game": definition.name,
        "stage": stage.number,
        "title": stage.title,
        "best": entry.best,
        "medal": entry.medal,
        "targets": {"gold": stage.gold, "silver": stage.silver},
    }


def _cells(definition: SomeDefinition, entry: StageProgress) -> tuple[str, ...]:
    stage, unit = entry.stage, definition.campaign.scoring.unit
    best = _NOTHING if entry.best is None else format_score(entry.best, unit)
    targets = format_score(stage.silver, unit), format_score(stage.gold, unit)
    return definition.name, str(stage.number), stage.title, entry.medal or _NOTHING, best, *targets
