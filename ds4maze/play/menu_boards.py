"""Decides which board each choice of the menu leads to, and what its preview may show."""

import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from ds4maze import games
from ds4maze.engine.campaign import Campaign, Medal, Stage
from ds4maze.engine.definition import SetupRequest, SomeDefinition
from ds4maze.engine.match import Match, make_match
from ds4maze.engine.options import Option, OptionValue
from ds4maze.errors import BadInput
from ds4maze.play.options import PlayOptions
from ds4maze.storage import kept_runs, progress, scores
from ds4maze.storage.level_files import load_options
from ds4maze.storage.progress import CampaignProgress, StageProgress

if TYPE_CHECKING:
    from ds4maze.storage.run_summaries import RunSummary

_OTHER_SEED_BITS = 0x5555_5555  # far from the seed, since daily seeds lie side by side
_RANDOM = "random"  # the option of a game whose usual board does not follow from the seed
_GAMES_WITHOUT_SECRETS = ("snake", "breakout")  # watching them gives no way away
_PUZZLE = "slider"
_MEANINGS = {"level": "a board with walls in it"}  # where the flag's help is of more than the menu offers
_LEVEL_CHECKSUM = re.compile(r"(level .*) #[0-9a-f]{4}")

LabelsByName = dict[str, list[str]]  # some of one game's labels, by what is left of each without a level's checksum


class Showing(NamedTuple):
    """What a preview shows."""

    match: Match
    plays: bool  # otherwise it is a still picture of the start
    is_dim: bool = False


class Offer(NamedTuple):
    """What one press in the menu plays. The campaign has its `progress`, and free play may have a `best`."""

    match: Match
    showing: Showing
    progress: CampaignProgress | None = None
    best: int | None = None
    unused: tuple[str, ...] = ()  # the options of free play that mean nothing beside the chosen ones


def first_game(options: PlayOptions) -> str:
    """The game that the menu opens on. A seed names the same board for everybody, whatever they played last."""
    last = None if options.names_a_seed else kept_runs.last_game()
    return last or next(iter(games.GAMES))


def campaign_offer(definition: SomeDefinition, request: SetupRequest) -> Offer:
    """The next stage, which the preview shows too."""
    done = progress.load(definition)
    showing = stage_showing(definition, done.of(done.stage_to_play), request)
    return Offer(showing.match, showing, done)


def free_offer(definition: SomeDefinition, values: Mapping[str, OptionValue], request: SetupRequest) -> Offer:
    match = free_match(definition, values, request)
    shown = free_match(definition, values, with_other_seed(request))
    unused = unused_options(definition, values, request)
    return Offer(match, Showing(shown, plays=True), best=scores.best_of(match), unused=unused)


def unused_options(
    definition: SomeDefinition, values: Mapping[str, OptionValue], request: SetupRequest
) -> tuple[str, ...]:
    """The names of the menu's options that mean nothing beside these values."""
    unused = []
    for option in menu_options(definition):
        if values and not can_be_played(definition, {option.name: option.choices[0], **values}, request):
            unused.append(option.name)
    return tuple(unused)


def stage_beside(campaign: Campaign, stage: Stage, step: int) -> Stage:
    """The next stage or the one before. The ends of the path are joined."""
    return campaign.stages[(stage.number - 1 + step) % len(campaign.stages)]


def stage_in_next_world(campaign: Campaign, stage: Stage, step: int) -> Stage:
    """The stage that is as far along the next world, or along the one before."""
    world = campaign.world_of(stage)
    other = campaign.worlds[(campaign.worlds.index(world) + step) % len(campaign.worlds)]
    share = (world.stages.index(stage) + 0.5) / len(world.stages)
    return other.stages[int(share * len(other.stages))]


def board_name(campaign: Campaign, label: str, others: LabelsByName | None = None) -> str:
    """A match's label, in which a stage has its title. A level keeps its checksum only to tell it from the others."""
    short = _without_checksum(label)
    if short != label:
        namesakes = others.get(short, []) if others else []
        return label if any(other != label for other in namesakes) else short
    if stage := campaign.stage_labelled(label):
        return label.replace(f"stage {stage.number}", f"{stage.number}. {stage.title}")
    return label


def labels_by_name(labels: Iterable[str]) -> LabelsByName:
    by_name: LabelsByName = {}
    for label in labels:
        by_name.setdefault(_without_checksum(label), []).append(label)
    return by_name


def _without_checksum(label: str) -> str:
    return _LEVEL_CHECKSUM.sub(r"\1", label)


def seed_makes_board(campaign: Campaign, label: str) -> bool:
    """It does not for a stage at any pace, nor for a board that was given, whose label has a checksum."""
    is_stage = any(label.startswith(campaign.label_of(stage)) for stage in campaign.stages)
    return not is_stage and "#" not in label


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
    return request._replace(seed=request.seed ^ _OTHER_SEED_BITS)


def menu_options(definition: SomeDefinition) -> list[Option]:
    return [option for option in definition.options if option.choices]


def meaning_of(option: Option) -> str:
    """What an option does: its flag's help, less the default that ends it."""
    meaning = _MEANINGS.get(option.name, re.sub(r" \([^)]*\)$", "", option.help))
    if option.choices == (False, True):
        return f"If on: {meaning}"
    return meaning[0].upper() + meaning[1:]


def with_value(
    definition: SomeDefinition, values: Mapping[str, OptionValue], option: Option, step: int, request: SetupRequest
) -> dict[str, OptionValue]:
    """The values after one option has moved by a step. Any other that it contradicts goes back to its default.

    A value that is the default is left out, as if its flag had not been given.
    """
    index = (option.choices.index(values.get(option.name, option.choices[0])) + step) % len(option.choices)
    others = {name: value for name, value in values.items() if name != option.name}
    kept = {option.name: option.choices[index]} if index else {}
    if can_be_played(definition, kept | others, request):
        return kept | others
    for name, value in others.items():
        if can_be_played(definition, kept | {name: value}, request):
            kept[name] = value
    return kept if can_be_played(definition, kept, request) else dict(values)


def stage_showing(definition: SomeDefinition, entry: StageProgress, request: SetupRequest) -> Showing:
    """A locked stage is a dim picture."""
    plays = entry.is_open and not _would_be_spoilt(definition, entry)
    return Showing(stage_match(definition, entry.stage, request), plays, is_dim=not entry.is_open)


def _would_be_spoilt(definition: SomeDefinition, entry: StageProgress) -> bool:
    """Whether the autopilot would give away something that the player has yet to find. The first world only teaches."""
    if entry.medal is Medal.GOLD or definition.name in _GAMES_WITHOUT_SECRETS:
        return False
    if definition.name == _PUZZLE and not entry.medal:
        return True
    return entry.stage not in definition.campaign.worlds[0].stages


def recorded_showing(summary: "RunSummary") -> Showing | None:
    """A picture of a recording's board, unless that would be slow to make or cannot be made."""
    if not summary.match or not summary.is_small:
        return None
    try:
        summary.match.start()
    except BadInput:
        return None
    return Showing(summary.match, plays=False)


def can_be_played(definition: SomeDefinition, values: Mapping[str, OptionValue], request: SetupRequest) -> bool:
    try:
        free_match(definition, values, request).start()
    except BadInput:
        return False
    return True
