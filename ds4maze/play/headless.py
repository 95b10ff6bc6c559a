"""Plays a game with no terminal, for `--headless`. A script plays as fast as it can, and a pad in real time."""

from ds4maze.engine.game import Game
from ds4maze.engine.match import Match
from ds4maze.engine.run import Run
from ds4maze.input.sources.source import Source
from ds4maze.storage.record_target import RecordTarget
from ds4maze.storage.recording_writer import recorded
from ds4maze.storage.settings import Settings

DEFAULT_MAX_MS = 3_600_000


def play_headless(match: Match, source: Source, settings: Settings, target: RecordTarget, max_ms: int | None) -> Game:
    """Returns the game once it has ended."""
    if max_ms is None:
        max_ms = DEFAULT_MAX_MS
    game = match.start()
    run = Run(game, source.script(match.definition, game), max_ms)
    if source.live:
        # Imported late, so that a script loads nothing of keys, pads and real time.
        from ds4maze.play.headless_pad import play_with_pad

        play_with_pad(match, run, source, settings, target)
    else:
        with recorded(match, run, [target.next_writer()]):
            run.advance(max_ms)
    return game
