"""Decides which board each choice of the menu leads to, and what its preview may show."""

from collections.abc import Mapping
from typing import NamedTuple

from ds4maze.engine.campaign import Medal, Stage
from ds4maze.engine.definition import SetupRequest, SomeDefinition
from ds4maze.engine.match import Match, make_match
from ds4maze.engine.options import Option, OptionValue
from ds4maze.errors import BadInput
from ds4maze.storage.level_files import load_options
from ds4maze.storage.progress import CampaignProgress, StageProgress

_RANDOM = "random"  # the option of a game whose usual board does not follow from the seed


class Showing(NamedTuple):
    """What a preview shows."""

    match: Match
    plays: bool  # otherwise it is a still picture of the start


def stage_match(definition: SomeDefinition, stage: Stage, request: SetupRequest) -> Match:
    return make_match(definition, definition.make_options(stage=stage.number), request)


def free_match(definition: SomeDefinition, values: Mapping[str, OptionValue], request: SetupRequest) -> Match:
    """Raises BadInput if the values contradict each other."""
    return make_match(definition, load_options(definition, values), request)


def seeded_match(definition: SomeDefinition, request: SetupRequest) -> Match:
    """The usual board that follows from the seed."""
    has_random = any(option.name == _RANDOM for option in definition.options)
    return free_match(definition, {_RANDOM: True} if has_random else {}, request)


def with_other_seed(request: SetupRequest) -> SetupRequest:
    """For a preview, which must not give the player's board away."""
    return request._replace(seed=request.seed ^ 1)


def menu_options(definition: SomeDefinition) -> list[Option]:
    return [option for option in definition.options if option.choices]


def with_value(
    definition: SomeDefinition, values: Mapping[str, OptionValue], option: Option, step: int, request: SetupRequest
) -> dict[str, OptionValue]:
    """The values after one option has moved by a step. Any other that it contradicts goes back to its default.

    A value that is the default is left out, as if its flag had not been given.
    """
    index = (option.choices.index(values.get(option.name, option.choices[0])) + step) % len(option.choices)
    others = {name: value for name, value in values.items() if name != option.name}
    kept = {option.name: option.choices[index]} if index else {}
    if _can_be_played(definition, kept | others, request):
        return kept | others
    for name, value in others.items():
        if _can_be_played(definition, kept | {name: value}, request):
            kept[name] = value
    return kept if _can_be_played(definition, kept, request) else dict(values)


def stage_showing(definition: SomeDefinition, entry: StageProgress, request: SetupRequest) -> Showing | None:
    """The autopilot would give away the way to gold, so it plays only a stage that has gold. A locked one is hidden."""
    if not entry.is_open:
        return None
    return Showing(stage_match(definition, entry.stage, request), plays=entry.medal is Medal.GOLD)


def campaign_showing(definition: SomeDefinition, progress: CampaignProgress, request: SetupRequest) -> Showing:
    """The last stage that has gold, or else a random board."""
    golden = [entry.stage for entry in progress.stages if entry.medal is Medal.GOLD]
    other = with_other_seed(request)
    return Showing(stage_match(definition, golden[-1], other) if golden else seeded_match(definition, other), True)


def free_showing(definition: SomeDefinition, values: Mapping[str, OptionValue], request: SetupRequest) -> Showing:
    """A board like the one that these values give."""
    return Showing(free_match(definition, values, with_other_seed(request)), plays=True)


def _can_be_played(definition: SomeDefinition, values: Mapping[str, OptionValue], request: SetupRequest) -> bool:
    try:
        free_match(definition, values, request).start()
    except BadInput:
        return False
    return True
