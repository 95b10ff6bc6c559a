"""Shows that slow work is going on, and lets the player quit meanwhile."""

import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from ds4maze.engine.actions import Action
from ds4maze.engine.definition import SetupRequest, SomeDefinition
from ds4maze.engine.match import Match, make_match
from ds4maze.engine.options import GameOptions
from ds4maze.graphics.canvas import Canvas
from ds4maze.input.events import UNEVENTFUL
from ds4maze.task import Task
from ds4maze.terminal.opening import load_blessed, window_size
from ds4maze.widgets.box import Line, draw_box
from ds4maze.widgets.console import Console
from ds4maze.widgets.wording import key_hints

SETTING_UP = "Setting up the board"
POLL_S = 0.02
FIRST_SHOWN_S = 0.25  # until then the last screen stays, since a box that went at once would only flash
_LONGEST_WITHOUT_SCREEN_S = 0.1  # no key is read until it opens

ResultT = TypeVar("ResultT")


def start_before_screen(work: Callable[[], ResultT]) -> Task[ResultT]:
    """Quick work is done by the time this returns, and raises here. Slow work goes on while the screen opens."""
    has_window = window_size() is not None
    if has_window:
        load_blessed()  # which would take far longer beside the work
    task = Task(work)
    if not has_window or task.is_done(_LONGEST_WITHOUT_SCREEN_S):
        task.result()
    return task


def wait_for(console: Console, what: str, work: Callable[[], ResultT]) -> ResultT:
    """The result of work that is done on a thread. Whatever happens meanwhile is kept for the next screen."""
    task = Task(work)
    started_s = time.monotonic()
    events = []
    while not task.is_done(POLL_S):
        waited_s = time.monotonic() - started_s
        if waited_s >= FIRST_SHOWN_S:
            console.show(partial(_draw, console, f"{what}: {int(waited_s)} s"))
        while (event := console.wait(0)).kind not in UNEVENTFUL:
            events.append(event)
    console.put_back(events)
    return task.result()


def wait_for_board(console: Console, definition: SomeDefinition, options: GameOptions, request: SetupRequest) -> Match:
    """As `make_match`, which takes seconds for a huge board."""
    return wait_for(console, SETTING_UP, partial(make_match, definition, options, request))


def _draw(console: Console, text: str, canvas: Canvas) -> None:
    draw_box(canvas, [Line(text, "bold"), Line(key_hints(console.keys, Action.QUIT), "grey")])
