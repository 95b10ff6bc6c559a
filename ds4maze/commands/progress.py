"""`ds4maze progress`: list every stage of every campaign, with its targets and what the player has earned."""

import json
from argparse import Namespace

from ds4maze import games
from ds4maze.engine.campaign import Medal
from ds4maze.engine.definition import SomeDefinition
from ds4maze.engine.schema import JsonObject
from ds4maze.reports.table import print_table
from ds4maze.storage import progress
from ds4maze.storage.progress import StageProgress
from ds4maze.widgets.wording import format_score

_HEADINGS = ("Stage", "Title", "Medal", "Best", "Silver", "Gold")
_NOTHING = "-"


def run(args: Namespace) -> int:
    campaigns = [(definition, progress.load(definition).stages) for definition in map(games.load, games.GAMES)]
    if args.json:
        print(json.dumps([_fields(definition, entry) for definition, entries in campaigns for entry in entries]))
    else:
        for definition, entries in campaigns:
            _print_campaign(definition, entries)
    return 0


def _print_campaign(definition: SomeDefinition, entries: list[StageProgress]) -> None:
    medals = [entry.medal for entry in entries if entry.medal]
    print(f"{definition.name.capitalize()}: {len(medals)} of {len(entries)} finished, {medals.count(Medal.GOLD)} gold")
    print_table([_HEADINGS, *(_cells(definition, entry) for entry in entries)])
    print()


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
    return str(stage.number), stage.title, entry.medal or _NOTHING, best, *targets
