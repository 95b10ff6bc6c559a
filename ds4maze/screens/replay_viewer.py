"""A video player's controls, for one recording or for several on one clock."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from typing import Protocol

from ds4maze.engine.actions import Action
from ds4maze.engine.game import Game
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.input.events import UNEVENTFUL, Change, Event
from ds4maze.input.sources.source import Source
from ds4maze.play.clock import Clock, thinking_limit
from ds4maze.play.options import PlayOptions
from ds4maze.play.real_time import RealTime
from ds4maze.play.seats import Seat
from ds4maze.play.seekable import STRETCH_MS, SeekablePlayback
from ds4maze.screens.help import Control, show_help
from ds4maze.screens.timeline import draw_timeline
from ds4maze.storage.recording_files import Recording
from ds4maze.widgets.board import FASTEST_ANIMATED_SPEED, BoardWidget
from ds4maze.widgets.console import Console
from ds4maze.widgets.wording import format_time

SEEK_STEPS_MS = {Action.LEFT: -5000, Action.RIGHT: 5000}
SEEK_FRAME_S = 0.04  # a long seek shows its progress and reads the keys this often
WORK_BETWEEN_SNAPSHOTS_S = 0.02  # of all the recordings together
TIME_FRAME_MS = 200  # the time is drawn again at least this often
LONGEST_SINGLE_STEP_MS = 1000
SLOWEST_SPEED = 1 / 16
FASTEST_SPEED = 64
FAST_FRAME_S = 1 / 30  # a replay that is faster than life plays this long between frames
CONTROLS = (
    Control("pause or play", "{pause}, {*act}", "Cross"),
    Control("skip 5 seconds", "{left}, {right}", "d-pad"),
    Control("change speed", "{up}, {down}", "d-pad"),
    Control("step forward", "{*stop}", "R1"),
    Control("start again", "{restart}"),
    Control("mute", "{mute}"),
    Control("go back", "{back}", "Circle"),
    Control("quit ds4maze", "{quit}"),
)


class Sound(Protocol):
    """That of one game, or of a race."""

    def play(self, speed: float) -> None: ...

    def skip(self) -> None: ...


class ReplayDisplay(Protocol):
    """Draws and sounds the games that are being replayed: one, or several side by side."""

    @property
    def needed(self) -> Size: ...

    @property
    def sound(self) -> Sound: ...

    @property
    def boards(self) -> Sequence[BoardWidget]: ...

    def skip_ending_on(self, event: Event) -> bool:
        """Returns whether the event was used up in skipping the moment after the game."""

    def draw(self, canvas: Canvas, running: bool, pace: str) -> None:
        """Draw all but the footer. `pace` is the speed in words, and is empty at the end."""


class ReplayViewer:
    """Plays recordings on one clock. `make_display` is given their games, afresh whenever a seek replaces them."""

    def __init__(
        self,
        console: Console,
        recordings: Sequence[Recording],
        make_display: Callable[[Sequence[Game]], ReplayDisplay],
        options: PlayOptions,
    ) -> None:
        self._console = console
        self._recordings = recordings
        self._make_display = make_display
        self._max_ms = options.max_ms
        self._clock = Clock(options.speed)
        self._paused = False
        self._end_ms = max(recording.end_ms(options.max_ms) for recording in recordings)
        self._playbacks: list[SeekablePlayback] = []
        self._seek_to_ms: int | None = None  # where a seek that is not finished is going
        self._is_seek_long = False  # it has taken more than a frame

    def run(self, viewer: Source) -> None:
        """Returns when the player goes back. `viewer` is the source of the pad that works the controls."""
        work_s = WORK_BETWEEN_SNAPSHOTS_S / len(self._recordings)
        with ExitStack() as afterwards:
            afterwards.callback(self._console.speaker.roll, 0)
            for recording in self._recordings:
                playback = SeekablePlayback(recording, self._max_ms, work_s)
                self._playbacks.append(afterwards.enter_context(closing(playback)))
            self._take_up_games()
            self._play(viewer)

    def _play(self, viewer: Source) -> None:
        console = self._console
        self._show()  # before anything slow
        console.speaker.warm_up()
        viewer.attach(console.player, console.wait)
        while True:
            while self._seek_to_ms is not None:
                event = console.wait(0)
                if event.kind is Action.BACK:
                    return
                self._handle_event_in_seek(event)
            self._show()
            if not console.fits(self._display.needed):
                self._paused = True
            if console.is_painting:
                self._real_time.resume()
            playing = self._is_playing
            event = self._real_time.step(self._wait, self._now_ms + TIME_FRAME_MS) if playing else console.wait(None)
            if self._is_playing or (playing and self._at_end):
                self._display.sound.play(self._clock.speed)
            else:
                self._display.sound.skip()
            if not playing and self._display.skip_ending_on(event):
                continue
            if event.kind is Action.BACK:
                return
            if event.kind not in UNEVENTFUL or not playing:
                self._handle_event(event)
                self._display.sound.skip()  # a seek is silent, and a pause stops the rolling
                self._real_time.resume()

    @property
    def _now_ms(self) -> int:
        return max(playback.game.now_ms for playback in self._playbacks)

    @property
    def _at_end(self) -> bool:
        return self._now_ms >= self._end_ms

    @property
    def _is_playing(self) -> bool:
        return not self._paused and not self._at_end

    def _wait(self, timeout_s: float | None) -> Event:
        """As the console's, but a fast replay does not wake for each of the game's timers."""
        if timeout_s is not None and 1 < self._clock.speed <= FASTEST_SPEED:
            timeout_s = max(timeout_s, FAST_FRAME_S)
        return self._console.wait(timeout_s)

    def _handle_event(self, event: Event) -> None:
        match event.kind:
            case Action.ACT | Action.PAUSE if not self._at_end:
                self._paused = not self._paused
            case Action.ACT | Action.RESTART:
                self._paused = False
                self._seek(0)
            case Action.UP if not event.repeat:
                self._set_speed(self._clock.speed * 2)
            case Action.DOWN if not event.repeat:
                self._set_speed(self._clock.speed / 2)
            case Action.LEFT | Action.RIGHT:
                self._seek(self._now_ms + SEEK_STEPS_MS[event.kind])
            case Action.STOP | Action.REDO:
                self._paused = True
                self._step_once()
            case Action.HELP:
                self._show_help()
            case Change.INTERRUPTED:
                self._paused = True

    def _show_help(self) -> None:
        self._display.sound.skip()
        was_paused, self._paused = self._paused, True
        show_help(self._console, "replay", (), CONTROLS, self._draw)
        self._paused = was_paused

    def _set_speed(self, speed: float) -> None:
        self._clock.speed = min(max(speed, SLOWEST_SPEED), FASTEST_SPEED)

    def _step_once(self) -> None:
        """Go on to the next thing that happens."""
        next_ms = min((playback.next_ms or 0 for playback in self._playbacks if not playback.game.outcome), default=0)
        self._seek(min(max(next_ms, self._now_ms + 1), self._now_ms + LONGEST_SINGLE_STEP_MS))

    def _take_up_games(self) -> None:
        self._display = self._make_display([playback.game for playback in self._playbacks])
        for playback in self._playbacks:
            playback.advance(playback.game.now_ms)
        self._real_time = RealTime([Seat(playback) for playback in self._playbacks], self._clock)

    def _seek(self, to_ms: int) -> None:
        """This only says where to go, so that presses which come together make one seek."""
        self._seek_to_ms = min(max(to_ms, 0), self._end_ms)

    def _handle_event_in_seek(self, event: Event) -> None:
        """A long seek ignores a held key, so that it ends soon after the key is let go. Pausing stops it."""
        assert self._seek_to_ms is not None
        if event.kind is Action.LEFT or event.kind is Action.RIGHT:
            if not (event.repeat and self._is_seek_long):
                self._seek(self._seek_to_ms + SEEK_STEPS_MS[event.kind])
            return
        if event.kind in (Action.ACT, Action.PAUSE) and self._is_seek_long:
            self._paused = True
            self._seek(self._now_ms)
            return
        self._go_on_seeking(self._seek_to_ms)
        self._handle_event(event)
        self._display.sound.skip()
        self._real_time.resume()

    def _go_on_seeking(self, to_ms: int) -> None:
        """Work for at most a frame, and show how far that came if it was not enough."""
        out_of_time = thinking_limit(SEEK_FRAME_S)
        have_jumped = [playback.jump_toward(to_ms) for playback in self._playbacks]
        while behind := [each for each in self._playbacks if not each.has_reached(to_ms)]:
            hindmost = min(behind, key=lambda playback: playback.game.now_ms)
            hindmost.advance(min(to_ms, hindmost.game.now_ms + STRETCH_MS))
            if out_of_time():
                break
        if any(have_jumped):
            earlier_boards = self._display.boards
            self._take_up_games()
            for board, earlier in zip(self._display.boards, earlier_boards, strict=True):
                board.take_over(earlier)
        for board in self._display.boards:
            board.settle()
        self._is_seek_long = not all(playback.has_reached(to_ms) for playback in self._playbacks)
        if self._is_seek_long:
            self._show()
        else:
            self._seek_to_ms = None

    def _show(self) -> None:
        self._console.show(self._draw, self._display.needed)

    def _draw(self, canvas: Canvas) -> None:
        running = self._is_playing and not self._is_seek_long and self._clock.speed <= FASTEST_ANIMATED_SPEED
        self._display.draw(canvas, running, self._pace_in_words())
        draw_timeline(canvas, self._console.keys, self._now_ms, self._end_ms)

    def _pace_in_words(self) -> str:
        if self._at_end:
            return ""
        if self._is_seek_long:
            return f"seeking {format_time(self._seek_to_ms or 0)}"
        speed = f"{self._clock.speed:g}x"
        return f"paused, {speed}" if self._paused else speed
