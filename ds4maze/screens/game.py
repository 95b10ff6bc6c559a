"""The game screen: one game of any kind, from its countdown until it ends or the player leaves it."""

import time
from contextlib import closing, nullcontext
from functools import partial

from ds4maze.engine.actions import Action
from ds4maze.engine.controls import POINTER_SPAN
from ds4maze.engine.match import Match
from ds4maze.engine.run import Run
from ds4maze.graphics.canvas import Canvas
from ds4maze.input.events import NO_EVENT, Event
from ds4maze.input.sources.source import Source
from ds4maze.play import feedback
from ds4maze.play.clock import Clock
from ds4maze.play.feedback import Light
from ds4maze.play.ghost import choose_ghost
from ds4maze.play.hints import HintFinder
from ds4maze.play.options import PlayOptions
from ds4maze.play.real_time import RealTime
from ds4maze.play.seats import PlayerSeat
from ds4maze.screens.countdown import RESUME_S, count_down, hold_before_resuming
from ds4maze.screens.game_display import GameDisplay
from ds4maze.screens.next_screen import Next
from ds4maze.screens.pause import handle_command, load_pause_dialog
from ds4maze.storage import kept_runs
from ds4maze.storage.record_target import RecordTarget
from ds4maze.storage.recording_files import Recording
from ds4maze.storage.recording_writer import RecordingWriter, recorded
from ds4maze.widgets import bars, moments
from ds4maze.widgets.board import FASTEST_ANIMATED_SPEED
from ds4maze.widgets.console import Console
from ds4maze.widgets.game_sound import GameSound


class GameScreen:
    """Plays one game of a match. It can be run once."""

    def __init__(self, console: Console, match: Match, source: Source, options: PlayOptions) -> None:
        self.display = GameDisplay(console, match, source)
        self.live_recording: RecordingWriter | None = None  # among the recent runs, if the game is played live
        self._console = console
        self._match = match
        self._source = source
        self._options = options
        self._go: tuple[float, float] | None = None  # when "GO" was last shown, and how far down the room
        make_hints = match.definition.hints
        self._hints = HintFinder(make_hints(self.display.game)) if make_hints else None

    @property
    def was_hinted(self) -> bool:
        return self._hints is not None and self._hints.ever_asked

    @property
    def _holds_before_resuming(self) -> bool:
        return self._source.live and self._options.countdown_s > 0 and not self._match.definition.is_puzzle

    def run(self, target: RecordTarget, ghost_recording: Recording | None) -> Next:
        """Returns RESULT if the game has ended, and otherwise the way out that the player chose."""
        display, match, source = self.display, self._match, self._source
        display.show_still()  # before anything slow
        self._console.speaker.warm_up()
        source.attach(self._console.player, self._console.wait)
        display.ghost = choose_ghost(match, display.game, ghost_recording, source.races_best)
        with display.taking_mouse(), closing(display.ghost) if display.ghost else nullcontext():
            next_screen = count_down(display, self._options.countdown_s)
            if next_screen is not Next.PLAY:
                return next_screen
            run = Run(display.game, source.script(match.definition, display.game), self._options.max_ms)
            if source.live:
                self.live_recording = kept_runs.new_recent()
            with recorded(match, run, [target.next_writer(), self.live_recording]):
                try:
                    return self._play(run)
                finally:
                    self._console.speaker.roll(0)

    def _play(self, run: Run) -> Next:
        player = self._console.player
        feedback.show_light(player.pad, Light.PLAYING)
        self.display.show_still()  # painting the board takes a moment, which must not count
        load_pause_dialog()
        clock = Clock(1 if self._source.live else self._options.speed)
        pointer = self._pointer if self.display.follows_pointer else None
        real_time = RealTime([PlayerSeat(run, self._source, player, self._hints, pointer)], clock)
        sound = GameSound(self._console.speaker, run.game, self.display.view)
        self._say_go()
        event = NO_EVENT
        while not run.game.outcome:
            next_screen = handle_command(self.display, event)
            early_event = NO_EVENT
            if next_screen is Next.PLAY and self._holds_before_resuming:
                early_event = hold_before_resuming(self.display, self._wait)
            if next_screen is Next.COUNTDOWN:
                next_screen = count_down(self.display, min(self._options.countdown_s, RESUME_S))
                self._say_go()
            if next_screen is Next.PLAY:
                feedback.show_light(player.pad, Light.PLAYING)
                real_time.resume()
            elif next_screen:
                return next_screen
            if early_event != NO_EVENT:
                event = _step_with(real_time, early_event)
                continue
            running = clock.speed <= FASTEST_ANIMATED_SPEED and not real_time.has_stalled
            self._console.show(partial(self._draw, running, real_time.thinking_s), self.display.needed)
            if self._console.is_painting:
                real_time.resume()
            if run.recorder:  # only now, since the player was waiting for the frame
                run.recorder.flush()
            if self.display.ghost:
                self.display.ghost.think()
            event = real_time.step(self._wait, self._next_frame_ms())
            sound.play(clock.speed)
        return Next.RESULT

    def _say_go(self) -> None:
        if self._options.countdown_s > 0 and self.display.board.is_animated and not self._match.definition.is_puzzle:
            self._go = time.monotonic(), self.display.board.clear_height()

    def _draw(self, running: bool, thinking_s: float, canvas: Canvas) -> None:
        overlay = []
        if self._go:
            said_at_s, y = self._go
            overlay = moments.go((time.monotonic() - said_at_s) * 1000, y)
        if overlay:
            canvas.note_motion()
        self.display.draw(canvas, overlay=overlay, running=running)
        bars.draw_wait(canvas, bars.THINKING, thinking_s)

    def _wait(self, timeout_s: float | None) -> Event:
        """As the console's, but a click is at a cell of the board, and one beside the board is dropped.

        Where the mouse steers, a click anywhere acts.
        """
        definition = self._match.definition
        event = self._console.wait(timeout_s, definition.key_tap, definition.tilt_use)
        if event.at is None:
            return event
        if self.display.follows_pointer:
            return Event(Action.ACT, event.player)
        x, y = event.at
        cell = self.display.board.tile_at((x, y - 1))  # the status line is above the board
        return event._replace(at=cell) if cell else NO_EVENT

    def _pointer(self) -> int | None:
        """How far across the board the mouse is. Beside the board, it counts as at the nearer edge."""
        cell = self._console.session.pointer
        share = self.display.board.share_across(cell[0]) if cell else None
        return None if share is None else round(min(max(share, 0), 1) * POINTER_SPAN)

    def _next_frame_ms(self) -> int:
        """When the picture changes even if the game does not: the status line's clock ticks, or the ghost moves."""
        now_ms, ghost = self.display.game.now_ms, self.display.ghost
        next_second_ms = now_ms - now_ms % 1000 + 1000
        ghost_move_ms = ghost.next_move_ms(now_ms) if ghost else None
        return next_second_ms if ghost_move_ms is None else min(next_second_ms, ghost_move_ms)


def _step_with(real_time: RealTime, event: Event) -> Event:
    """Give the game an event that has already come."""
    return real_time.step(lambda _: event)
