"""The only two ways in which the tests of what the first release stored reach into the program."""

import json
from pathlib import Path

from ds4maze import games
from ds4maze.app import arguments as grammar
from ds4maze.app import match, recordings
from ds4maze.app.settings import Settings
from ds4maze.engine.game import Outcome


def replayed(path):
    """What `ds4maze replay PATH --headless` prints, as a dict. Raises where the replay drifts."""
    recording = recordings.load(Path(path))
    playback = recording.playback()
    playback.advance(recording.duration_ms)
    playback.game.end(Outcome.UNFINISHED)
    return json.loads(json.dumps(recording.match.result(playback.game)))


def board_id(arguments):
    """The id under which the best run is kept, for a command line such as "labyrinth --stage 3"."""
    name, *words = arguments.split()
    kind = games.load(name)
    args = grammar.build(name).parse_intermixed_args(words)
    settings = Settings() if args.tolerance is None else Settings(tolerance=args.tolerance)
    return match.deal(kind, match.first_seed(args), match.given_options(kind, args), settings.tilt).board_id
