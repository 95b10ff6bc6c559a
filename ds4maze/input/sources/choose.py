"""Picks the source that the options ask for."""

from ds4input.shared import system
from ds4maze.input.options import InputMode, InputOptions
from ds4maze.input.sources.autopilot import AutopilotSource
from ds4maze.input.sources.live import LiveSource
from ds4maze.input.sources.source import Source
from ds4maze.storage.settings import Settings


def open_source(options: InputOptions, settings: Settings, headless: bool = False) -> Source:
    """The caller must close it."""
    path = options.steering_log()
    if path is None:
        return AutopilotSource() if options.mode is InputMode.AUTOPILOT else LiveSource(options)

    # Imported late, since the log reader is slow to load and most games have no log.
    from ds4maze.input.sources import log_file, log_pipe

    stream, name = log_file.open_stream(path)
    if headless or system.is_file(stream.fileno()):
        return log_file.LogFileSource(stream, name, options.columns, settings)
    return log_pipe.LogPipeSource(stream, name, options.columns, settings)
