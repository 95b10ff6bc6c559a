"""The real console, without a terminal or a sound card, on time that passes only while it waits."""

from unittest.mock import Mock

from ds4maze.engine.actions import Action
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.input.event_queue import EventQueue
from ds4maze.input.events import NO_EVENT, Event
from ds4maze.play.clock import Clock
from ds4maze.renderers.blocks import BlocksRenderer
from ds4maze.storage.settings import Settings
from ds4maze.terminal.graphics_choice import Abilities, Choice
from ds4maze.terminal.pens import TRUE_COLOUR
from ds4maze.widgets.console import Console
from tests.support.scenes import DARK

START_S = 512.0
LATE_S = 0.0003  # like a real sleep, each ends a little late


class FakeConsole:
    """`presses` holds pairs of a time and an action or event. The player quits after the last, at `allowed_s`."""

    def __init__(
        self,
        monkeypatch,
        presses=(),
        allowed_s=20,
        renderer=None,
        size=(80, 24),
        palette=DARK,
        colours=TRUE_COLOUR,
        image_cell=None,
        **settings,
    ):
        self.seconds = 0.0
        self.frames = []  # each with its time
        self.scenes = []
        self._presses = list(presses)
        self._allowed_s = allowed_s
        self._renderer = renderer or BlocksRenderer(palette, true_colour=colours >= TRUE_COLOUR)
        self._draw_scene = self._renderer.draw
        self._renderer.draw = self._draw
        session = Mock(renderer=self._renderer, size=Size(*size), skipped_frame=False, show=self._show)
        session.choice = Choice(self._renderer.kind, palette, Abilities(colours, False, image_cell))
        session.new_canvas = lambda: Canvas(*size)
        monkeypatch.setattr("time.monotonic", lambda: START_S + self.seconds)
        monkeypatch.setattr(Clock.__init__, "__defaults__", (1, lambda: START_S + self.seconds))
        monkeypatch.setattr("ds4maze.widgets.console.Session", lambda *_: session)
        monkeypatch.setattr("ds4maze.widgets.console.Speaker", lambda *_: Mock())
        monkeypatch.setattr(EventQueue, "wait", lambda _, timeout_s: self._wait(timeout_s))
        self.console = Console(Settings(**settings), ascii_only=False)

    @property
    def frame_times(self):
        return [at_s for at_s, _ in self.frames]

    @property
    def heard(self):
        return [cue for call in self.console.speaker.play.call_args_list for cue in call.args[0]]

    def times_of(self, text):
        """When frames showed this text."""
        return [at_s for at_s, canvas in self.frames if text in "\n".join(canvas.lines())]

    def times_of_art(self, text):
        """When frames had this writing in their overlay."""
        return [at_s for at_s, scene in self.scenes if any(text in each.art.details for each in scene.overlay)]

    def _draw(self, canvas, scene):
        self.scenes.append((self.seconds, scene))
        return self._draw_scene(canvas, scene)

    def _show(self, canvas):
        self._renderer.end_frame()
        self.frames.append((self.seconds, canvas))

    def _wait(self, timeout_s):
        at_s, press = self._presses[0] if self._presses else (self._allowed_s, Action.QUIT)
        if self.seconds + timeout_s < at_s:
            self.seconds += max(0, timeout_s) + LATE_S
            return NO_EVENT
        self.seconds = max(self.seconds, at_s)
        del self._presses[:1]
        return press if isinstance(press, Event) else Event(press, 0)
