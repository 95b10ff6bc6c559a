"""`ds4maze replay`: watch a recording, or let a ds4rd log play the maze."""

import json
from argparse import Namespace
from pathlib import Path

from ds4maze import games, notices
from ds4maze.commands.arguments import DEFAULT_GAME
from ds4maze.commands.options import input_options, play_options, settings_in_force
from ds4maze.commands.play import names_a_board, play
from ds4maze.engine.game import Outcome
from ds4maze.errors import BadInput
from ds4maze.input.options import STANDARD_INPUT
from ds4maze.input.sources.live import LiveSource
from ds4maze.storage import kept_runs
from ds4maze.storage.record_target import RecordTarget
from ds4maze.storage.recording_files import Recording, is_recording, load_recording


def run(args: Namespace) -> int:
    settings = settings_in_force(args)
    maze = games.load(DEFAULT_GAME)
    names_file = args.file is not None
    if names_file == args.last or args.log is not None:
        raise BadInput("replay takes one FILE, or --last")
    path = Path(args.file) if names_file else kept_runs.last_path()
    if args.file == STANDARD_INPUT or not is_recording(path):
        play(args, maze, input_options(args, settings)._replace(log=args.file), settings)
        return 0

    if names_a_board(args, maze) or args.ghost:
        raise BadInput(f"{path} is a recording, which brings its own board: leave out the maze's options")
    recording = load_recording(path)
    if not recording.result:
        notices.warn(f"{path} was cut short, and plays up to the cut")
    _copy(path, RecordTarget(args.record, args.force, [str(path)]))
    if args.headless:
        _print_result(recording, args.max_ms)
    else:
        # Imported late, so that a headless replay loads no screen.
        from ds4maze.screens.replay import ReplayScreen
        from ds4maze.widgets.console import open_console

        with open_console(settings, args.ascii) as console:
            ReplayScreen(console, recording, LiveSource(input_options(args, settings)), play_options(args)).run()
    return 0


def _copy(path: Path, target: RecordTarget) -> None:
    """Recording a replay makes a copy of its file, which is how `--last` is saved under a name."""
    if writer := target.next_writer():
        writer.write(path.read_text(encoding="utf-8", errors="replace"))
        writer.close()


def _print_result(recording: Recording, max_ms: int | None) -> None:
    playback = recording.playback(max_ms)
    playback.advance(playback.end_ms)
    playback.game.end(Outcome.UNFINISHED)  # unless it has ended already
    print(json.dumps(recording.match.result(playback.game)))
