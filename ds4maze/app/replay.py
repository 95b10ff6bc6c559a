"""`ds4maze replay`: a recording with a video player's controls, or a log that plays the maze."""

import json
from argparse import Namespace
from pathlib import Path

from ds4maze import games
from ds4maze.app import dialogs, hud, notices, recordings
from ds4maze.app.bindings import INTERRUPTED
from ds4maze.app.clock import Clock
from ds4maze.app.console import Console, open_console
from ds4maze.app.match import given_options, show_score
from ds4maze.app.recordings import Recording, Shelf
from ds4maze.app.settings import Settings
from ds4maze.app.sitting import sit
from ds4maze.engine.game import Outcome
from ds4maze.errors import BadInput
from ds4maze.graphics.canvas import Canvas

SEEK_MS = 5000
STRIDE_MS = 30_000  # a long seek draws its progress this often
SLOWEST, FASTEST = 1 / 16, 64
HELP = (
    "Space, p or Cross    pause, and play on",
    "Left, Right          5 seconds back, or on",
    "Up, Down             faster, slower",
    ". or R1              one step",
    "r                    from the start",
    "Esc, q or Circle     leave",
)


def command(args: Namespace, settings: Settings) -> None:
    maze = games.load("maze")
    if args.last == (args.file is not None) or args.log is not None:
        raise BadInput("replay takes one FILE, or --last")
    path = recordings.last() if args.last else Path(args.file)
    if args.file == "-" or not recordings.is_recording(path):
        args.log = args.file
        sit(maze, args, settings)
        return
    if given_options(maze, args) or args.seed is not None or args.daily or args.ghost:
        raise BadInput(f"{path} is a recording, which brings its own board: leave out the maze's options")
    recording = recordings.load(path)
    if not recording.result:
        notices.warn(f"{path} was cut short, and plays up to the cut")
    for tape in Shelf(args.record, args.force, [str(path)]).tapes():
        tape.write(path.read_text(encoding="utf-8", errors="replace"))
        tape.close()
    end_ms = recording.duration_ms if args.max_ms is None else min(recording.duration_ms, args.max_ms)
    if args.headless:
        playback = recording.playback()
        playback.advance(end_ms)
        playback.game.end(Outcome.UNFINISHED)
        print(json.dumps(recording.match.result(playback.game)))
        return
    with open_console(settings, args.ascii) as console:
        Viewer(console, recording, end_ms, args).run()


class Viewer:
    def __init__(self, console: Console, recording: Recording, end_ms: int, args: Namespace) -> None:
        self._console, self._recording, self._end_ms, self._args = console, recording, end_ms, args
        self._clock = Clock(args.speed)
        self._paused = False
        self._rewind()
        self._needed = hud.window_for(self._view.min_size)

    def run(self) -> None:
        console, clock = self._console, self._clock
        console.show(self._draw, self._needed)
        if self._args.input != "keyboard":
            console.find_pad(self._args)
        while True:
            console.show(self._draw, self._needed)
            game = self._playback.game
            self._paused |= not console.fits(self._needed)
            playing = not self._paused and game.now_ms < self._end_ms
            press = console.wait(clock.seconds_until(self._next_ms(200)) if playing else None)
            if playing:
                self._playback.advance(min(clock.read(), self._end_ms))
            if press and press.name == "back":
                return
            if press:
                self._obey(press.name)
            if press or not playing:
                clock.set(self._playback.game.now_ms)

    def _obey(self, action: str) -> None:
        now_ms = self._playback.game.now_ms
        match action:
            case "act" | "pause" if now_ms < self._end_ms:
                self._paused = not self._paused
            case "act" | "restart":
                self._paused = False
                self._seek(0)
            case "up" | "down":
                self._clock.speed = min(max(self._clock.speed * (2 if action == "up" else 0.5), SLOWEST), FASTEST)
            case "left" | "right":
                self._seek(now_ms + (SEEK_MS if action == "right" else -SEEK_MS))
            case "stop" | "redo":
                self._paused = True
                self._seek(self._next_ms(1000))
            case "help":
                dialogs.show_help(self._console, lambda canvas, _: self._draw(canvas), "replay", HELP)
            case _:
                self._paused |= action == INTERRUPTED

    def _next_ms(self, longest_ms: int) -> int:
        now_ms = self._playback.game.now_ms
        return max(now_ms + 1, min(self._playback.next_ms or 0, now_ms + longest_ms))

    def _rewind(self) -> None:
        self._playback = self._recording.playback()
        self._view = self._recording.match.definition.view(self._playback.game)
        self._playback.advance(0)

    def _seek(self, to_ms: int) -> None:
        """A game cannot run backward, so going back is playing again from the start."""
        to_ms = min(max(to_ms, 0), self._end_ms)
        if to_ms < self._playback.game.now_ms:
            self._rewind()
        for t_ms in range(self._playback.game.now_ms + STRIDE_MS, to_ms, STRIDE_MS):
            self._playback.advance(t_ms)
            self._console.show(self._draw, self._needed)
        self._playback.advance(to_ms)

    def _draw(self, canvas: Canvas) -> None:
        game, kind = self._playback.game, self._recording.match.definition
        self._view.draw(hud.board_area(canvas))
        state = "paused" if self._paused else f"{self._clock.speed:g}x"
        if game.now_ms >= self._end_ms:
            score = game.score()
            state = (game.outcome or Outcome.UNFINISHED) + (
                "" if score is None else f", {show_score(score, kind.unit)}"
            )
        hud.status_line(canvas, kind.name, self._view.status(), f"replay: {state}")
        y, hint = canvas.height - 1, self._console.key_hints("help")
        x = canvas.text(1, y, f"{hud.minutes(game.now_ms)}.{game.now_ms // 100 % 10} / {hud.minutes(self._end_ms)} ")
        width = canvas.width - x - len(hint) - 3
        done = width * game.now_ms // self._end_ms if self._end_ms else width
        canvas.text(canvas.text(x, y, "█" * done, "cyan"), y, "─" * (width - done) + "  " + hint, "grey")
