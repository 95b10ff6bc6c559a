"""`ds4maze` and `ds4maze GAME`: the menu or a game, on screen or headless.

Bad input is refused before the screen opens, unless it takes long to find.
"""

import json
from argparse import Namespace
from contextlib import closing
from functools import partial
from pathlib import Path

from ds4input.shared.screen_claim import claimed_screen
from ds4maze import games, start_up
from ds4maze.commands import unused_flags
from ds4maze.commands.options import game_values, input_options, play_options, settings_in_force
from ds4maze.engine.definition import SetupRequest, SomeDefinition
from ds4maze.engine.match import Match, make_match
from ds4maze.errors import BadInput
from ds4maze.input.options import InputMode, InputOptions
from ds4maze.input.sources.choose import open_source
from ds4maze.play.ghost import match_to_race
from ds4maze.play.headless import play_headless
from ds4maze.reports.progress_line import counting_seconds
from ds4maze.storage.level_files import load_options
from ds4maze.storage.record_target import RecordTarget
from ds4maze.storage.recording_files import Recording, open_recording
from ds4maze.storage.settings import Settings
from ds4maze.terminal.opening import window_size


def run(args: Namespace) -> int:
    definition = games.load(args.command) if args.command else None
    settings = settings_in_force(args)
    play(args, definition, input_options(args, settings), settings)
    return 0


def play(args: Namespace, definition: SomeDefinition | None, inputs: InputOptions, settings: Settings) -> None:
    """Play a game, or with no definition open the menu."""
    if args.players:
        # Imported late, so that a game for one loads nothing of races.
        from ds4maze.commands.race import check_race

        check_race(args, inputs)
    target = RecordTarget(args.record, args.force, [inputs.log, args.ghost, getattr(args, "level", None)], args.players)
    if definition and args.headless:
        _play_headless(args, definition, inputs, settings, target)
    else:
        _play_on_screen(args, definition, inputs, settings, target)


def names_a_board(args: Namespace, definition: SomeDefinition) -> bool:
    """Whether a seed or any of the game's own options was given."""
    return bool(game_values(args, definition)) or play_options(args).names_a_seed


def _play_headless(
    args: Namespace, definition: SomeDefinition, inputs: InputOptions, settings: Settings, target: RecordTarget
) -> None:
    with counting_seconds("Setting up the board"):
        match, _ = _match_and_ghost(args, definition, settings)
    with closing(open_source(inputs, settings, headless=True)) as source:
        if source.live and inputs.mode is not InputMode.PAD:
            raise BadInput("--headless needs something to play: add --log FILE, --input autopilot or --input pad")
        unused_flags.warn_in_play(args, inputs)
        unused_flags.warn_of_board(args, match)
        if args.players:
            # Imported late, so that a game for one loads nothing of races.
            from ds4maze.commands.race import print_race

            print_race(args, match, inputs, settings, target)
            return
        start_up.finish()
        with counting_seconds("Playing"):
            game = play_headless(match, source, settings, target, args.max_ms)
        result = match.result(game)
        if getattr(args, "stage", None):
            result.setdefault("medal", None)  # a random stage has none, nor has one at another pace
        print(json.dumps(result))


def _play_on_screen(
    args: Namespace, definition: SomeDefinition | None, inputs: InputOptions, settings: Settings, target: RecordTarget
) -> None:
    # Imported late, so that a headless game loads no screen.
    from ds4maze.screens.flow import Flow
    from ds4maze.widgets.console import open_console
    from ds4maze.widgets.waiting import SETTING_UP, start_before_screen, wait_for

    setting_up = start_before_screen(partial(_match_and_ghost, args, definition, settings)) if definition else None
    match = ghost_recording = None
    with closing(open_source(inputs, settings)) as source:
        unused_flags.warn_in_play(args, inputs)  # before the keyboard takes the place of a pipe
        with claimed_screen(), open_console(settings, args.ascii) as console:
            if setting_up:
                match, ghost_recording = wait_for(console, SETTING_UP, setting_up.result)
                unused_flags.warn_of_board(args, match)
            Flow(console, source, inputs, play_options(args), target).run(match, ghost_recording)
        if source.live and match:  # a pipe may have proved to be live
            unused_flags.warn_of_live_speed(args)


def _match_and_ghost(args: Namespace, definition: SomeDefinition, settings: Settings) -> tuple[Match, Recording | None]:
    if args.ghost is None:
        return _first_match(args, definition, settings), None
    recording = _load_ghost(args, definition)
    return match_to_race(recording, settings.tilt), recording


def _first_match(args: Namespace, definition: SomeDefinition, settings: Settings) -> Match:
    options = load_options(definition, game_values(args, definition))
    room = None
    if not args.headless:
        # Imported late, with the screens.
        from ds4maze.widgets.bars import room_in

        window = window_size()
        room = room_in(window)
        if window and args.players:
            # Imported late, so that a game for one loads nothing of races.
            from ds4maze.screens.race.display import pane_room

            room = pane_room(window, args.players)
    match = make_match(definition, options, SetupRequest(play_options(args).first_seed(), settings.tilt, room))
    match.start()  # the rules refuse a setup that cannot be played
    return match


def _load_ghost(args: Namespace, definition: SomeDefinition) -> Recording:
    recording = open_recording(Path(args.ghost))
    recorded_game = recording.match.definition.name
    if recorded_game != definition.name:
        raise BadInput(f"{args.ghost} is a game of {recorded_game}, not of {definition.name}")
    if not recording.match.start().position():
        raise BadInput(f"{definition.name} has no ghosts: watch this with `ds4maze replay`")
    if names_a_board(args, definition):
        raise BadInput("--ghost brings its own board: leave out the seed and the game's options")
    return recording
