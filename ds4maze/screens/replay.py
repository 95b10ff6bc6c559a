"""The replay screen: a recording with a video player's controls."""

from ds4maze.engine.actions import Action
from ds4maze.engine.game import Outcome
from ds4maze.graphics.canvas import Canvas
from ds4maze.input.events import UNEVENTFUL, Change, Event
from ds4maze.input.sources.source import Source
from ds4maze.play.clock import Clock
from ds4maze.play.options import PlayOptions
from ds4maze.play.real_time import RealTime
from ds4maze.play.seats import Seat
from ds4maze.screens.help import Control, show_help
from ds4maze.storage.recording_files import Recording
from ds4maze.widgets import bars
from ds4maze.widgets.board import FASTEST_ANIMATED_SPEED, BoardWidget
from ds4maze.widgets.console import Console
from ds4maze.widgets.ending import Ending
from ds4maze.widgets.game_sound import GameSound
from ds4maze.widgets.wording import ARROW_GLYPHS, KEY_LABELS, format_score, format_time, written_hints

SEEK_MS = 5000
SEEK_FRAME_MS = 30_000  # a long seek shows its progress this often
TIME_FRAME_MS = 200  # the time is drawn again at least this often
LONGEST_SINGLE_STEP_MS = 1000
SLOWEST_SPEED = 1 / 16
FASTEST_SPEED = 64
FAST_FRAME_S = 1 / 30  # a replay that is faster than life plays this long between frames
HINTS = ("{left}/{right} seek", "{up}/{down} speed", "{back} back", "{help} help")
LEAST_TIMELINE_COLS = 36  # with its times. Where all the hints would leave less, only the last is shown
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


class ReplayScreen:
    """Plays a recording. `viewer` is the source of the pad that works the controls."""

    def __init__(self, console: Console, recording: Recording, viewer: Source, options: PlayOptions) -> None:
        self._console = console
        self._recording = recording
        self._viewer = viewer
        self._max_ms = options.max_ms
        self._clock = Clock(options.speed)
        self._paused = False
        self._rewind()
        self._needed = bars.window_for(self._view.min_size)

    def run(self) -> None:
        """Returns when the player goes back. Raises BadInput if the replay drifts."""
        try:
            self._play()
        finally:
            self._console.speaker.roll(0)

    def _play(self) -> None:
        console = self._console
        self._show()  # before anything slow
        console.speaker.warm_up()
        self._viewer.attach(console.player, console.wait)
        while True:
            self._show()
            if not console.fits(self._needed):
                self._paused = True
            playing = self._is_playing
            event = self._real_time.step(self._wait, self._now_ms + TIME_FRAME_MS) if playing else console.wait(None)
            if self._is_playing or (playing and self._playback.game.outcome):
                self._sound.play(self._clock.speed)
            else:
                self._sound.skip()
            if not playing and self._ending.skip_on(event):
                continue
            if event.kind is Action.BACK:
                return
            if event.kind not in UNEVENTFUL or not playing:
                self._handle_event(event)
                self._sound.skip()  # a seek is silent, and a pause stops the rolling
                self._real_time.resume()

    @property
    def _now_ms(self) -> int:
        return self._playback.game.now_ms

    @property
    def _at_end(self) -> bool:
        return self._now_ms >= self._playback.end_ms

    @property
    def _is_playing(self) -> bool:
        return not self._paused and not self._at_end

    def _wait(self, timeout_s: float | None) -> Event:
        """As the console's, but a fast replay does not wake for each of the game's timers."""
        if timeout_s is not None and self._clock.speed > 1:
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
            case Action.LEFT:
                self._seek(self._now_ms - SEEK_MS)
            case Action.RIGHT:
                self._seek(self._now_ms + SEEK_MS)
            case Action.STOP | Action.REDO:
                self._paused = True
                self._step_once()
            case Action.HELP:
                self._show_help()
            case Change.INTERRUPTED:
                self._paused = True

    def _show_help(self) -> None:
        self._sound.skip()
        was_paused, self._paused = self._paused, True
        show_help(self._console, "replay", (), CONTROLS, self._draw)
        self._paused = was_paused

    def _set_speed(self, speed: float) -> None:
        self._clock.speed = min(max(speed, SLOWEST_SPEED), FASTEST_SPEED)

    def _step_once(self) -> None:
        """Go on to the next thing that happens."""
        next_ms = self._playback.next_ms or 0
        self._seek(min(max(next_ms, self._now_ms + 1), self._now_ms + LONGEST_SINGLE_STEP_MS))

    def _rewind(self) -> None:
        self._playback = self._recording.playback(self._max_ms)
        self._view = self._recording.match.definition.view(self._playback.game)
        self._board = BoardWidget(self._console, self._playback.game, self._view)
        self._ending = Ending(self._board, shows_board_after=self._recording.match.definition.shows_board_after)
        self._sound = GameSound(self._console.speaker, self._playback.game, self._view)
        self._playback.advance(0)
        self._real_time = RealTime([Seat(self._playback)], self._clock)

    def _seek(self, to_ms: int) -> None:
        """A game cannot run backward, so going back means playing again from the start."""
        to_ms = min(max(to_ms, 0), self._playback.end_ms)
        if to_ms < self._now_ms:
            self._rewind()
        for t_ms in range(self._now_ms + SEEK_FRAME_MS, to_ms, SEEK_FRAME_MS):
            self._playback.advance(t_ms)
            self._board.settle()
            self._show()
        self._playback.advance(to_ms)
        self._board.settle()

    def _show(self) -> None:
        self._console.show(self._draw, self._needed)

    def _draw(self, canvas: Canvas) -> None:
        running = self._is_playing and self._clock.speed <= FASTEST_ANIMATED_SPEED
        self._board.draw(bars.board_area(canvas), overlay=self._ending.overlay(canvas), running=running)
        name = self._recording.match.definition.name
        bars.draw_status_line(canvas, name, self._view.status(), f"replay: {self._state_in_words()}")
        self._draw_timeline(canvas)

    def _state_in_words(self) -> str:
        if not self._at_end:
            speed = f"{self._clock.speed:g}x"
            return f"paused, {speed}" if self._paused else speed
        game = self._playback.game
        outcome, score = game.outcome or Outcome.UNFINISHED, game.score()
        if score is None:
            return outcome
        return f"{outcome}, {format_score(score, self._recording.match.scoring.unit)}"

    def _hints_for(self, canvas: Canvas) -> str:
        labels = KEY_LABELS if canvas.ascii_only else ARROW_GLYPHS
        hints = written_hints(self._console.keys, HINTS, labels)
        if canvas.width - len(hints) >= LEAST_TIMELINE_COLS:
            return hints
        return written_hints(self._console.keys, HINTS[-1:], labels)

    def _draw_timeline(self, canvas: Canvas) -> None:
        now_ms, end_ms = self._now_ms, self._playback.end_ms
        y = canvas.height - 1
        hint = self._hints_for(canvas)
        bars.clear_bar(canvas, y)
        times = f"{format_time(now_ms)}.{now_ms // 100 % 10} / {format_time(end_ms)} "
        x = canvas.text(1, y, times, bars.on_bar("white"))
        width = canvas.width - x - len(hint) - 4  # the knob takes one column
        played = width * now_ms // end_ms if end_ms else width
        x = canvas.text(x, y, "─" * played + "●", bars.on_bar("bold cyan"))
        canvas.text(x, y, "·" * (width - played), bars.on_bar("grey"))
        bars.draw_hints(canvas, hint)
