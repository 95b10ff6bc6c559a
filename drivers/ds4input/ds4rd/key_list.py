"""Show the list of keys on a terminal that another program is writing to, without stopping that program.

Lines that were merely printed would scroll away at once, or stay for ever across an ncurses picture. So the list is
kept at the bottom of the window, in one of two ways:

- Under a program that prints lines, all of it is shown, and only the rows above it scroll.
- Over a full-screen program, it takes just the last row, and shows one line at a time. Such a program never repaints
  what it does not know to be gone, and the signal that would make it do so also makes its `scanf` fail.

This module only composes the escape sequences. All of them leave the other program's cursor and colours as they were.
"""

from collections.abc import Sequence
from typing import NamedTuple

MIN_SCROLLING_ROWS = 3

_SAVE_CURSOR = "\x1b7"  # with its colours
_RESTORE_CURSOR = "\x1b8"
_DOWN_OR_SCROLL = "\x1bD"
_SCROLL_ALL_ROWS = "\x1b[r"
_PLAIN = "\x1b[0m"
_REVERSE = "\x1b[7m"
_ERASE_ROW = "\x1b[2K"


class Window(NamedTuple):
    """The terminal as it is now."""

    columns: int
    rows: int
    is_full_screen: bool  # a program draws all over it, rather than printing lines


class KeyList:
    """Remembers how much of the list is on the screen. Each method returns what to write to the terminal."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines
        self._rows: list[int] = []  # those that it is shown in, counted from 1
        self._lines_shown = 0
        self._window: Window | None = None  # as it was when they were shown

    def advance(self, window: Window) -> str:
        """Show the list or its next line, or hide it once all has been shown."""
        if window != self._window:  # it was resized, or ncurses began or ended: those rows hold something else now
            self._rows = []
            self._lines_shown = 0
            self._window = window
        if self._lines_shown == len(self._lines):
            return self._hide()
        has_room = window.rows >= len(self._lines) + MIN_SCROLLING_ROWS
        if has_room and not window.is_full_screen and not self._rows:
            return self._show_all(window)
        return self._show_next_line(window)

    @property
    def is_shown(self) -> bool:
        return bool(self._rows)

    def reword(self, lines: Sequence[str], window: Window) -> str:
        """Take a new text for the same lines, and draw again those that are on the screen, if they have changed."""
        before = self._shown_lines()
        self._lines = lines
        if window != self._window or self._shown_lines() == before:
            return ""
        return _SAVE_CURSOR + self._drawing(window) + _RESTORE_CURSOR

    def close(self) -> str:
        """Hide the list for good. A full-screen program takes its picture away, and what it leaves must stay."""
        if self._window is None or self._window.is_full_screen or not self._rows:
            return ""
        return self._hide()

    def _hide(self) -> str:
        """Erase what is shown, and let the whole window scroll again."""
        erasing = "".join(_erase(row) for row in self._rows)
        self._rows = []
        self._lines_shown = 0
        return _SAVE_CURSOR + _SCROLL_ALL_ROWS + erasing + _RESTORE_CURSOR

    def _show_all(self, window: Window) -> str:
        self._lines_shown = len(self._lines)
        return self._show(len(self._lines), window)

    def _show_next_line(self, window: Window) -> str:
        self._lines_shown += 1
        return self._show(1, window)

    def _shown_lines(self) -> list[str]:
        lines = list(self._lines[self._lines_shown - len(self._rows) : self._lines_shown])
        if lines and self._lines_shown < len(self._lines):
            lines[-1] = f"{lines[-1]:{max(map(len, self._lines))}}  ? for more"
        return lines

    def _drawing(self, window: Window) -> str:
        width = window.columns - 1  # writing in the last cell would make some terminals scroll
        rows_and_lines = zip(self._rows, self._shown_lines(), strict=True)
        return "".join(f"{_erase(row)}{_REVERSE}{line[:width]:{width}}" for row, line in rows_and_lines)

    def _show(self, row_count: int, window: Window) -> str:
        last_free_row = window.rows - row_count
        self._rows = list(range(last_free_row + 1, window.rows + 1))
        drawing = self._drawing(window)
        if window.is_full_screen:
            return _SAVE_CURSOR + drawing + _RESTORE_CURSOR
        making_room = f"{_DOWN_OR_SCROLL * row_count}\x1b[{row_count}A"
        scroll_free_rows = f"\x1b[1;{last_free_row}r"
        return making_room + _SAVE_CURSOR + scroll_free_rows + drawing + _RESTORE_CURSOR


def _erase(row: int) -> str:
    return f"\x1b[{row};1H{_PLAIN}{_ERASE_ROW}"
