"""The only ways in which the tests of what the first release stored reach into the program."""

import json
from pathlib import Path

from ds4maze import games
from ds4maze.engine.definition import SetupRequest
from ds4maze.engine.game import Outcome
from ds4maze.engine.match import make_match
from ds4maze.storage.recording_files import load_recording


def replayed(path):
    """What `ds4maze replay PATH --headless` prints, as a dict. Raises where the replay drifts."""
    recording = load_recording(Path(path))
    playback = recording.playback()
    playback.advance(recording.duration_ms)
    playback.game.end(Outcome.UNFINISHED)
    return json.loads(json.dumps(recording.match.result(playback.game)))


def board_id(line):
    """The id under which the best run is kept, for a command line such as "labyrinth --stage 3"."""
    return match_of(line).board_id


def match_of(line):
    # Imported late, since `scripts/check-guard --mutate` loads this module afresh for each change and only replays.
    from ds4maze.commands import arguments, options
    from ds4maze.storage.level_files import load_options

    args = arguments.parse(line.split())
    definition = games.load(args.command)
    request = SetupRequest(options.play_options(args).first_seed(), options.settings_in_force(args).tilt)
    return make_match(definition, load_options(definition, options.game_values(args, definition)), request)
