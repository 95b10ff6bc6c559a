"""Finds out what the terminal can do, for `doctor`. It opens a session, so it learns just what a game would."""

import queue
import time
from contextlib import suppress
from typing import NamedTuple

from ds4maze.graphics.geometry import Size
from ds4maze.renderers.renderer import Graphics
from ds4maze.terminal.keys import TerminalInput
from ds4maze.terminal.opening import lacks_unicode
from ds4maze.terminal.session import Session
from ds4maze.terminal.themes import Theme

_LONGEST_WAIT_S = 2.0  # for answers, which may be slow or never come
_POLL_S = 0.01


class TerminalFacts(NamedTuple):
    """What `doctor` reports of the terminal. The fields are those of its JSON."""

    type: str | None
    size: Size
    colours: int
    unicode: bool
    key_releases: bool
    wide_glyphs: bool
    graphics: Graphics  # what `auto` comes to


def examine_terminal() -> TerminalFacts:
    """Raises Failure if the games could not use it."""
    inputs: queue.SimpleQueue[TerminalInput] = queue.SimpleQueue()
    with Session(inputs.put, Theme.AUTO, ascii_only=False, graphics=Graphics.AUTO) as session:
        deadline_s = time.monotonic() + _LONGEST_WAIT_S
        while (session.awaits_answers or not inputs.empty()) and time.monotonic() < deadline_s:
            with suppress(queue.Empty):
                session.handle_input(inputs.get(timeout=_POLL_S))
    unicode = not lacks_unicode()
    return TerminalFacts(
        type=session.type,
        size=session.size,
        colours=session.colours,
        unicode=unicode,
        key_releases=session.reports_releases,
        wide_glyphs=unicode and session.ascii_only,
        graphics=session.renderer.kind,
    )
