"""Who plays: the player's own hands, the autopilot, or a log."""

import io
import os
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from typing import TYPE_CHECKING

from ds4input import Sample
from ds4input.shared import system
from ds4input.shared.text import STDIN, as_text, open_binary
from ds4maze.app import notices
from ds4maze.app.bindings import COMMANDS
from ds4maze.app.hand import Hand, Poses
from ds4maze.app.inputs import Inputs
from ds4maze.app.settings import Settings
from ds4maze.engine.definition import SomeDefinition
from ds4maze.engine.game import Game
from ds4maze.engine.script import NotReady, Script
from ds4maze.errors import BadInput

if TYPE_CHECKING:
    from ds4input.logs import Log

_LONGEST_STRIDE_MS = 250


class Source:
    """The keyboard and the pad, which need no script."""

    label = ""  # for the status line
    live = True  # played in real time, so it earns scores
    steerable = True  # the keyboard adds to it
    has_menu = True  # the player can go back to it
    ready = True  # play can start
    spent = False  # it has nothing more to give

    def __init__(self, args: Namespace) -> None:
        self.args = args
        self.hinted: set[str] = set()  # boards that can set no score, even after a restart

    def attach(self, inputs: Inputs) -> None:
        if self.args.input != "keyboard":
            inputs.find_pad(self.args)

    def script(self, kind: SomeDefinition, game: Game) -> Script | None:
        return None

    def samples(self) -> Iterator[Sample | NotReady]:
        """A log's, to be paced by their stamps."""
        return iter(())

    def check(self) -> None:
        """Raise what went wrong on another thread."""

    def close(self) -> None:
        """Pass on any warnings."""


class Autopilot(Source):
    label = "autopilot"
    live = steerable = has_menu = False

    def attach(self, inputs: Inputs) -> None:
        pass

    def script(self, kind: SomeDefinition, game: Game) -> Script:
        return kind.autopilot(game)


class LogFile(Source):
    """Read on the game's own thread, from the start for each game. Headless, a pipe is read so too."""

    label = "log"
    live = has_menu = False

    def __init__(self, args: Namespace, settings: Settings, stream: io.BufferedReader, name: str) -> None:
        super().__init__(args)
        self._settings, self._name = settings, name
        self._text = as_text(stream, name)
        self._log, self._fresh = self._open(), True
        self._log.check()

    def _open(self) -> "Log":
        from ds4input.logs import Log

        return Log(self._text, self._name, self.args.columns)

    def attach(self, inputs: Inputs) -> None:
        pass

    def script(self, kind: SomeDefinition, game: Game) -> Script:
        return log_script(self.samples(), self._settings)

    def samples(self) -> Iterator[Sample]:
        if not self._fresh:
            self._text.seek(0)
            self._log = self._open()
        self._fresh = False
        return self._log.samples()

    def close(self) -> None:
        warn_of(self._log)


def warn_of(log: "Log") -> None:
    for warning in log.warnings:
        notices.warn(f"{log.name}: {warning}")


def log_script(samples: Iterable[Sample | NotReady], settings: Settings) -> Script:
    """Game time starts at the first stamp. A log's buttons play, but never pause, restart or quit."""
    poses, hand = Poses(), Hand(settings, live=False)
    start_ms, t_ms, waited_ms = None, 0, 0
    for sample in samples:
        if isinstance(sample, NotReady):
            yield t_ms
            yield sample
            continue
        start_ms = sample.t_ms if start_ms is None else start_ms
        t_ms = round(sample.t_ms - start_ms)
        pose = poses.update(sample)
        if pose or t_ms > waited_ms + _LONGEST_STRIDE_MS:
            yield (waited_ms := t_ms)
        if pose:
            presses = tuple(press for press in hand.feel(pose) if press.name not in COMMANDS)
            yield hand.controls._replace(presses=presses)
    yield t_ms


def log_path(args: Namespace) -> str | None:
    """The log that steers, "-" for standard input."""
    if args.log is not None and args.input != "auto":
        raise BadInput(f"--log and --input {args.input} both say who plays: leave one out")
    piped = args.input == "auto" and system.stdin_is_piped()
    return "-" if args.log is None and piped else args.log


def open_log(path: str) -> tuple[io.BufferedReader, str]:
    """Standard input is moved to another descriptor, which frees its own for the keyboard."""
    if path != "-":
        return open_binary(path), path
    if not system.stdin_is_piped():
        raise BadInput("no log is piped in: try `ds4rd -t -g | ds4maze`")
    return io.BufferedReader(io.FileIO(os.dup(0))), STDIN


def open_source(args: Namespace, settings: Settings, stack: ExitStack) -> Source:
    source = Autopilot(args) if args.input == "autopilot" else Source(args)
    if (path := log_path(args)) is not None:
        stream, name = open_log(path)
        if args.headless or system.is_file(stream.fileno()):
            source = LogFile(args, settings, stack.enter_context(stream), name)
        else:
            from ds4maze.app.pipe import LogPipe

            source = LogPipe(args, settings, stream, name)
    stack.callback(source.close)
    return source
