"""The screen, the keyboard and the pad together. Every screen of the program is a loop of `show` and `wait`."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from ds4maze.app.bindings import INTERRUPTED
from ds4maze.app.inputs import Event, Inputs
from ds4maze.app.keyboard import Keyboard
from ds4maze.app.menu_tilt import MenuTilt
from ds4maze.app.settings import Settings
from ds4maze.engine.controls import Controls, Press
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.terminal import keys
from ds4maze.terminal.keys import Key
from ds4maze.terminal.session import RETRY_S, Session

SMALLEST = Size(40, 12)
STALEST_S = 0.05  # a flood of input may put a frame off for this long


class Quit(Exception):
    """The player has had enough."""


class Console(Inputs):
    def __init__(self, settings: Settings, ascii_only: bool) -> None:
        self.session = Session(lambda key: self.post(key), settings.theme, ascii_only)
        super().__init__(settings)
        self.keyboard = Keyboard(settings.keys)
        self._shown_at = 0.0
        self._in_menu = False
        self.enter_menu()

    def apply(self, settings: Settings) -> None:
        if settings.theme != self.settings.theme:
            self.session.set_theme(settings.theme)
        self.pad.hand.settings = settings

    def key_for(self, action: str) -> str:
        return next(iter(self.settings.keys[action]), "-").replace("escape", "Esc").replace("enter", "Enter")

    def key_hints(self, *actions: str) -> str:
        return "  ".join(f"{self.key_for(action)} {action}" for action in actions)

    @property
    def controls(self) -> Controls:
        controls = super().controls
        return controls._replace(held=controls.held | self.keyboard.held) if self.keyboard.held else controls

    def fits(self, needed: Size) -> bool:
        cols, rows = self.session.size
        return cols >= max(needed.cols, SMALLEST.cols) and rows >= max(needed.rows, SMALLEST.rows)

    def show(self, draw: Callable[[Canvas], None], needed: Size = SMALLEST) -> None:
        now = time.monotonic()
        if self.busy and now - self._shown_at < STALEST_S:
            return
        self._shown_at = now
        canvas = self.session.canvas()
        if self.fits(needed):
            draw(canvas)
        else:
            size = Size(*map(max, needed, SMALLEST))
            for y, line in enumerate(("Paused: the window", "is too small.", f"It needs {size}.")):
                canvas.centre(max(0, canvas.height - 3) // 2 + y, line)
        self.session.show(canvas)

    def enter_menu(self) -> None:
        self._menu_tilt = MenuTilt(self.settings.tilt, self.controls, time.monotonic())

    def wait_in_menu(self, timeout_s: float | None, sideways_only: bool = False) -> Press | None:
        """As `wait`, but a flick of the pad is a press too."""
        self._in_menu = True
        try:
            press = self.wait(timeout_s)
        finally:
            self._in_menu = False
        controls = self.controls._replace(pitch=0) if sideways_only else self.controls
        way = self._menu_tilt.update(controls, self.pad.hand.pose.on_desk, time.monotonic())
        return press or (Press(way) if way else None)

    def wait(self, timeout_s: float | None) -> Press | None:
        if self.session.behind:
            timeout_s = RETRY_S if timeout_s is None else min(timeout_s, RETRY_S)
        press = super().wait(timeout_s)
        if press == Press("quit"):
            raise Quit
        if press == Press("recentre"):
            self.pad.hand.recentre()
            self.enter_menu()
            return None
        return press

    def _digest(self, event: Event) -> list[Press]:
        if not isinstance(event, Key):
            return super()._digest(event)
        if event.name == keys.CLICK:
            return [Press("click", event.at)]
        if not keys.is_news(event):
            return self.keyboard.feel(event, self.session.has_releases, repeating=self._in_menu)
        if event.name == keys.STOPPED:
            self.pad.hush()
        self.session.digest(event)
        if event.name in (keys.BLUR, keys.STOPPED):
            self.keyboard.let_go()  # we shall not hear of their release
            return [Press(INTERRUPTED)]
        return []


@contextmanager
def open_console(settings: Settings, ascii_only: bool) -> Iterator[Console]:
    console = Console(settings, ascii_only)
    with closing(console.pad), console.session:
        try:
            yield console
        except Quit:
            return
