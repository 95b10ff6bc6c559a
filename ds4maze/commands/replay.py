"""`ds4maze replay`: watch a recording or several side by side, or let a ds4rd log play the maze."""

import json
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from ds4input.shared.text import open_text
from ds4maze import games, notices
from ds4maze.commands import unused_flags
from ds4maze.commands.arguments import DEFAULT_GAME
from ds4maze.commands.options import input_options, play_options, settings_in_force
from ds4maze.commands.play import names_a_board, play
from ds4maze.engine.game import Game, Outcome
from ds4maze.errors import BadInput
from ds4maze.input.options import STANDARD_INPUT
from ds4maze.input.sources.live import LiveSource
from ds4maze.play.race.entrants import MOST_SEATS
from ds4maze.play.race.ranking import race_result
from ds4maze.play.race.same_board import check_same_board
from ds4maze.reports.progress_line import counting_seconds
from ds4maze.storage import kept_races
from ds4maze.storage.record_target import RecordTarget
from ds4maze.storage.recording_files import Recording, is_recording, load_recording, open_recording
from ds4maze.storage.settings import Settings


def run(args: Namespace) -> int:
    settings = settings_in_force(args)
    maze = games.load(DEFAULT_GAME)
    if bool(args.files) == args.last or args.log is not None:
        raise BadInput(f"replay takes one FILE, up to {MOST_SEATS} recordings, or --last")
    if args.players:
        raise BadInput("replay shows a pane for each recording that it is given: leave out --players")
    paths = [Path(name) for name in args.files] or kept_races.last_played()
    if len(paths) == 1 and _is_log(paths[0]):
        play(args, maze, input_options(args, settings)._replace(log=args.files[0] if args.files else None), settings)
        return 0

    with counting_seconds("Reading"):
        recordings = _load(paths, args.headless)
    if names_a_board(args, maze) or args.ghost:
        raise BadInput(f"{paths[0]} is a recording, which brings its own board: leave out the maze's options")
    for recording in recordings:
        if not recording.result:
            notices.warn(f"{recording.path} was cut short, and plays up to the cut")
    _copy(paths, args.record, args.force)
    unused_flags.warn_in_replay(args)
    if args.headless:
        _print_result(recordings, args.max_ms)
    else:
        _watch(args, recordings, settings)
    return 0


def _is_log(path: Path) -> bool:
    return str(path) == STANDARD_INPUT or not is_recording(path)


def _load(paths: Sequence[Path], headless: bool) -> list[Recording]:
    if len(paths) > MOST_SEATS:
        raise BadInput(f"replay shows at most {MOST_SEATS} recordings side by side, and these are {len(paths)}")
    for path in paths:
        if _is_log(path):
            raise BadInput(
                f"{path} is not a recording, so it cannot race. Replay a log alone, with --record, to get one"
            )
    recordings = [load_recording(path) if headless else open_recording(path) for path in paths]
    check_same_board(recordings)
    return recordings


def _copy(paths: Sequence[Path], name: str | None, force: bool) -> None:
    """Recording a replay makes a copy of its files, which is how `--last` is saved under a name."""
    seats = len(paths) if len(paths) > 1 else None
    target = RecordTarget(name, force, [str(path) for path in paths], seats)
    writers = target.next_race_writers(seats) if seats else [target.next_writer()]
    for path, writer in zip(paths, writers, strict=True):
        if writer:
            with open_text(path) as text:  # the copy is in UTF-8, whatever an editor has made of the file
                for line in text:
                    writer.write(line)
            writer.close()


def _print_result(recordings: Sequence[Recording], max_ms: int | None) -> None:
    matches = [recording.match for recording in recordings]
    with counting_seconds("Playing"):
        played = [_played(recording, max_ms) for recording in recordings]
    print(json.dumps(race_result(matches, played) if len(played) > 1 else matches[0].result(played[0])))


def _played(recording: Recording, max_ms: int | None) -> Game:
    playback = recording.playback(max_ms)
    playback.advance(playback.end_ms)
    playback.game.end(Outcome.UNFINISHED)  # unless it has ended already
    return playback.game


def _watch(args: Namespace, recordings: Sequence[Recording], settings: Settings) -> None:
    # Imported late, so that a headless replay loads no screen.
    from ds4maze.screens.replay import ReplayScreen
    from ds4maze.widgets.console import open_console

    viewer, options = LiveSource(input_options(args, settings)), play_options(args)
    with open_console(settings, args.ascii) as console:
        if len(recordings) == 1:
            ReplayScreen(console, recordings[0], viewer, options).run()
            return
        # Imported late, so that one recording starts sooner.
        from ds4maze.screens.race.replay import watch_race

        paths = [recording.path for recording in recordings]
        names = [seat.name for seat in kept_races.seats_of(paths)] if args.last else [path.stem for path in paths]
        watch_race(console, recordings, names, viewer, options)
