"""The console is the open terminal together with the player's input. Each screen is a loop of `show` and `wait`."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from math import inf
from typing import TYPE_CHECKING

from ds4maze import start_up
from ds4maze.engine.actions import Action
from ds4maze.engine.definition import KeyTap, TiltUse
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.input.event_queue import EventQueue
from ds4maze.input.events import FRAME_EVENT, NO_EVENT, Event
from ds4maze.input.options import InputOptions
from ds4maze.input.player import Player
from ds4maze.input.terminal_events import handle_terminal_input
from ds4maze.renderers.renderer import Graphics
from ds4maze.sound.speaker import Speaker
from ds4maze.storage.key_bindings import KeyBindings
from ds4maze.storage.settings import Settings
from ds4maze.terminal.backlog import RETRY_S
from ds4maze.terminal.graphics_choice import Choice
from ds4maze.terminal.keys import Signal, TerminalInput
from ds4maze.terminal.session import Session
from ds4maze.widgets.bars import draw_notice
from ds4maze.widgets.frame_pacer import FramePacer

if TYPE_CHECKING:
    from ds4maze.input.party import Party

SMALLEST_WINDOW = Size(40, 12)
LONGEST_FRAME_DELAY_S = 0.05  # a flood of input may put a frame off for this long
LONGEST_HOLD_S = 0.08  # a frame waits this long for its pictures, and is then sent without them
NOTICE_S = 2.0


class Quit(Exception):
    """The player has pressed the quit key, which works on every screen. `open_console` catches it."""


class Console:
    """What a screen needs: the settings in force, the player, a way to show a frame, and a way to wait."""

    def __init__(self, settings: Settings, ascii_only: bool) -> None:
        self.settings = settings
        self._events = EventQueue()
        self.player = self._events.add_player(settings)
        self.session = Session(self._events.post, settings.theme, ascii_only, settings.graphics)
        self._events.handle_terminal_input = self._handle_terminal_input
        self._handle_key = self.player.keyboard.handle_key
        self.speaker = Speaker(settings.volume, settings.sound)
        self._notice_until_s: float | None = None  # the footer says till then whether sound is on
        self.heard_from: set[int | None] = set()  # the players whose events have come since the last frame
        self._put_back: list[Event] = []
        self._shown_at_s = 0.0  # when the last frame was done, so that input goes first after a slow one
        self._painting_since_s: float | None = None  # the first of the frames in a row that have been unfinished
        self._pacer = FramePacer()
        self._timed_out = False  # the last wait ended because its time was up, and nothing has been shown since
        self._frame_is_owed = False  # a wait has said that a frame is due, and none has been shown since

    @property
    def players(self) -> list[Player]:
        """The one player, followed by those of a party."""
        return self._events.players

    @contextmanager
    def party(self, options: InputOptions) -> Iterator["Party"]:
        """While the block lasts, each half of the keyboard and each pad is a player of its own."""
        # Imported late, so that a game for one starts sooner.
        from ds4maze.input.party import Party

        with closing(Party(self._events, self.player, self.settings, options)) as party:
            self._handle_key = party.keyboard.handle_key
            try:
                yield party
            finally:
                self._handle_key = self.player.keyboard.handle_key

    @property
    def keys(self) -> KeyBindings:
        """The keys in force, for hints to show: those of the settings, as they are on this player's keyboard."""
        return self.player.keyboard.layout.bindings

    @property
    def animates(self) -> bool:
        return self.settings.animation and self.session.renderer.frame_s is not None

    @property
    def is_between_frames(self) -> bool:
        """Whether the picture is moving, and its next frame is not yet due. One that is drawn now is for a press."""
        return self._pacer.is_between_frames(time.monotonic())

    @property
    def is_painting(self) -> bool:
        """Whether the last frame's pictures are unfinished. No game time may pass, since the player cannot see it."""
        return self._painting_since_s is not None

    @property
    def has_input_waiting(self) -> bool:
        return self._events.busy

    @property
    def graphics(self) -> Choice | None:
        """What art is being painted for. There is none in text, nor in the first frame, which is drawn without art."""
        choice = self.session.choice
        return choice if choice and choice.kind is not Graphics.TEXT else None

    def apply(self, settings: Settings) -> None:
        """Put other settings in force."""
        if settings.theme != self.settings.theme:
            self.session.set_theme(settings.theme)
        if settings.graphics != self.settings.graphics:
            self.session.set_graphics(settings.graphics)
        for player in self.players:
            player.pad.apply(settings)
        self.speaker.set(settings.volume, settings.sound)
        self.settings = settings

    def fits(self, needed: Size) -> bool:
        """Whether the window is large enough for a screen that needs this size."""
        cols, rows = self.session.size
        return cols >= max(needed.cols, SMALLEST_WINDOW.cols) and rows >= max(needed.rows, SMALLEST_WINDOW.rows)

    def show(self, draw: Callable[[Canvas], None], needed: Size = SMALLEST_WINDOW) -> None:
        """Draw a frame and send it, unless another will follow soon.

        That is so while more input is waiting, and when a game's timer falls between the frames of a moving picture.
        """
        now_s = time.monotonic()
        timed_out, self._timed_out = self._timed_out, False
        self._frame_is_owed = False
        if timed_out and self._pacer.is_between_frames(now_s):
            return
        if self._events.busy and now_s - self._shown_at_s < LONGEST_FRAME_DELAY_S:
            return
        canvas = self.session.new_canvas()
        if self.fits(needed):
            draw(canvas)
        else:
            _draw_too_small(canvas, needed)
        if self._notice_until_s is not None and now_s < self._notice_until_s:
            draw_notice(canvas, "Sound on" if self.settings.sound else "Sound off")
        else:
            self._notice_until_s = None
        frame_s = canvas.frame_s or self.session.renderer.frame_s
        self._pacer.note_frame(now_s, frame_s if canvas.moving else None)
        self.heard_from.clear()
        self._send(canvas, now_s)
        self._shown_at_s = time.monotonic()

    def wait(self, timeout_s: float | None, key_tap: KeyTap | None = None, tilt_use: TiltUse | None = None) -> Event:
        """Sleep until one event, or for at most `timeout_s`. Quitting, recentring and muting are handled here.

        While the picture moves, this returns FRAME_EVENT whenever a frame is due before the time is up, and a time
        that is up between two frames waits for the second.
        A game that is in play passes its `key_tap`. Without one, a direction key repeats while it is held.
        A screen that tilt works passes its `tilt_use`.
        """
        for player in self.players:
            player.keyboard.steer_with(key_tap)
            player.pad.grip.use = tilt_use
        event = self._wait_for_event_or_frame(timeout_s)
        self.heard_from.add(event.player)
        if event.kind is Action.QUIT:
            raise Quit
        if event.kind is Action.RECENTRE:
            self._recentre(event.player)
        if event.kind is Action.MUTE:
            if not event.repeat:
                self._toggle_sound()
            return NO_EVENT
        return event

    def put_back(self, events: list[Event]) -> None:
        """Have `wait` give these events again, before any others."""
        self._put_back[:0] = events

    def _send(self, canvas: Canvas, started_s: float) -> None:
        """An unfinished frame is dropped for a moment, so that a dialog's text does not come before its panel."""
        renderer = self.session.renderer
        if not renderer.is_unfinished:
            self._painting_since_s = None
            self.session.show(canvas)
            return
        self._painting_since_s = self._painting_since_s or started_s
        if time.monotonic() - self._painting_since_s < LONGEST_HOLD_S:
            renderer.end_frame()
        else:
            self.session.show(canvas)

    def _recentre(self, number: int | None) -> None:
        """A pad's button recentres that pad. The key recentres them all, since a phone may have no buttons."""
        own = [player for player in self.players if player.number == number and player.pad.connected]
        for player in own or self.players:
            player.pad.recentre()

    def _toggle_sound(self) -> None:
        """This lasts until the program ends. It is never saved."""
        self.apply(self.settings._replace(sound=not self.settings.sound))
        self._notice_until_s = time.monotonic() + NOTICE_S

    def _handle_terminal_input(self, item: TerminalInput) -> list[Event]:
        if item is Signal.STOPPED:
            self.speaker.roll(0)
        return handle_terminal_input(self.session, self.players, self._handle_key, item)

    def _wait_for_event_or_frame(self, timeout_s: float | None) -> Event:
        if self._put_back:
            return self._put_back.pop(0)
        started_s = time.monotonic()
        time_up_s = inf if timeout_s is None else started_s + timeout_s
        frame_due_s = self._frame_due_s(started_s)
        if frame_due_s == self._pacer.due_s and started_s < time_up_s < frame_due_s:
            time_up_s = frame_due_s  # nothing would show any sooner, and waking costs CPU
        event = self._events.wait(min(time_up_s, frame_due_s) - started_s)
        now_s = time.monotonic()
        self._timed_out = event == NO_EVENT and now_s >= time_up_s
        if event == NO_EVENT and frame_due_s <= now_s < time_up_s:
            self._frame_is_owed = True
            return FRAME_EVENT
        return event

    def _frame_due_s(self, now_s: float) -> float:
        if self.session.skipped_frame:  # the terminal wakes us sooner, once it has caught up
            return now_s + RETRY_S
        if self._frame_is_owed:
            return inf
        return self._pacer.due_s or self._notice_until_s or inf


@contextmanager
def open_console(settings: Settings, ascii_only: bool) -> Iterator[Console]:
    """Take over the terminal. However the block ends, the terminal is restored, and the motors and sound stop."""
    console = Console(settings, ascii_only)
    start_up.finish()
    with closing(console.player.pad), closing(console.speaker), console.session, suppress(Quit):
        yield console


def _draw_too_small(canvas: Canvas, needed: Size) -> None:
    size = Size(max(needed.cols, SMALLEST_WINDOW.cols), max(needed.rows, SMALLEST_WINDOW.rows))
    lines = ("Paused: the window", "is too small.", f"It needs {size}.")
    for y, line in enumerate(lines, max(0, canvas.height - len(lines)) // 2):
        canvas.centre(y, line)
