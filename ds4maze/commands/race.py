"""`--players N`: a race, on screen or headless. Bad input is refused before the screen opens."""

import json
from argparse import Namespace

from ds4maze import start_up
from ds4maze.commands.options import play_options
from ds4maze.engine.match import Match
from ds4maze.errors import BadInput
from ds4maze.input.options import InputMode, InputOptions
from ds4maze.play.race.headless_race import race_headless
from ds4maze.play.race.ranking import race_result
from ds4maze.reports.progress_line import counting_seconds
from ds4maze.storage.record_target import RecordTarget
from ds4maze.storage.settings import Settings


def check_race(args: Namespace, inputs: InputOptions) -> None:
    """Raises BadInput for a flag that makes no sense in a race."""
    if inputs.steering_log() is not None:
        raise BadInput(
            "a log cannot join a race: let it play with --record, and give the recordings to `ds4maze replay`"
        )
    if args.ghost is not None:
        raise BadInput("--ghost is for one player: leave it out, or leave out --players")
    if inputs.device is not None:
        raise BadInput("--device is for one player. In a race every pad can join")
    if args.headless and inputs.mode not in (InputMode.PAD, InputMode.AUTOPILOT):
        raise BadInput("a race with --headless needs something to play: add --input autopilot or --input pad")


def print_race(args: Namespace, match: Match, inputs: InputOptions, settings: Settings, target: RecordTarget) -> None:
    start_up.finish()
    with counting_seconds("Playing"):
        race = race_headless(match, args.players, inputs, settings, target, play_options(args).max_ms)
    print(json.dumps(race_result([match] * args.players, race.games)))
