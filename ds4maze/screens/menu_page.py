"""What all the screens that the menu opens have in common: a preview, the two bars, the help and the way back."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from ds4maze.engine.actions import Action
from ds4maze.engine.definition import SetupRequest
from ds4maze.engine.match import Match, next_seed
from ds4maze.graphics.canvas import Canvas
from ds4maze.input.events import Event
from ds4maze.input.sources.source import Source
from ds4maze.screens.help import Control, show_help
from ds4maze.screens.preview import Preview
from ds4maze.widgets import bars, gauge
from ds4maze.widgets.console import Console
from ds4maze.widgets.menu_input import MenuInput
from ds4maze.widgets.wording import ARROW_GLYPHS, with_keys

_FEWEST_COLS_FOR_GAUGE = 80
_GAUGE_COLS = gauge.WIDTH + 2  # with its margins
_PAD_KEYS = {"{act}": "Cross", "{back}": "Circle", "{help}": "Share"}
CHOOSE = Control("choose", "{act}", "Cross")
BACK = Control("back", "{back}", "Circle")


class Visit(NamedTuple):
    """What the menu hands to a page."""

    console: Console
    source: Source
    game: str  # the selected one, or else the last that was played
    seed: int


class MenuPage(ABC):
    """The menu keeps a page while a game that was chosen on it is played, and then runs it again."""

    title: str
    about: Sequence[str]  # paragraphs for the help
    controls: Sequence[Control]

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._console = visit.console
        self._seed = visit.seed
        self._preview = Preview(visit.console)
        self._input = MenuInput(visit.console)

    def run(self, last_played: Match | None = None) -> Match | None:
        """Returns the match that the player has chosen, or None if they have gone back."""
        self._input.reset()
        self._load(last_played)
        while True:
            self._console.show(self._draw)
            kind = self._preview.step(self._wait).kind
            self._catch_up()
            if kind is Action.BACK:
                return None
            if kind is Action.HELP:
                show_help(self._console, self.title, self.about, self.controls, lambda _: None, on_wallpaper=True)
                self._come_back()
            elif kind is Action.ACT:
                if match := self._choose():
                    self._seed = next_seed(self._seed)
                    return match
            elif isinstance(kind, Action):
                self._move(kind)

    @abstractmethod
    def _load(self, last_played: Match | None) -> None:
        """Read what is to be shown, on opening and after each game."""

    @abstractmethod
    def _move(self, action: Action) -> None:
        """Handle any action that is not the same on every page."""

    @abstractmethod
    def _choose(self) -> Match | None:
        """Act on what is selected. Returns a match if that is to be played."""

    @abstractmethod
    def _draw_area(self, area: Canvas) -> None:
        """Draw all that is between the bars."""

    @abstractmethod
    def _status(self) -> str:
        """For the status line."""

    @abstractmethod
    def _hints(self) -> list[str]:
        """For the footer, which leaves out the first ones where it must. Keys are written as in a game's help."""

    def _longest_wait_s(self) -> float | None:
        """How soon the page may change by itself."""
        return None

    def _catch_up(self) -> None:  # noqa: B027 (few pages change by themselves)
        """Take in what has changed meanwhile. This comes after every wait, before its event is handled."""

    @property
    def _request(self) -> SetupRequest:
        return SetupRequest(self._seed, self._console.settings.tilt)

    def _come_back(self) -> None:
        """Call this after another screen has been shown."""
        self._input.reset()
        self._preview.resume()

    def _wait(self, timeout_s: float | None) -> Event:
        limits = [limit for limit in (timeout_s, self._longest_wait_s()) if limit is not None]
        return self._input.wait(min(limits, default=None))

    def _draw(self, canvas: Canvas) -> None:
        player = self._console.player
        self._draw_area(bars.board_area(canvas))
        bars.draw_status_line(canvas, self.title, self._status(), bars.pad_label(player.pad))
        self._draw_footer(canvas)

    def _draw_footer(self, canvas: Canvas) -> None:
        """The keys that are most needed come before the gauge, and the gauge before the others."""
        player, hints = self._console.player, self._written_hints()
        is_wide = canvas.width >= _FEWEST_COLS_FOR_GAUGE
        tilted = player.controls if is_wide and player.pad.connected else None
        while len(hints) > 1 and len("  ".join(hints)) >= canvas.width - 1 - (_GAUGE_COLS if tilted else 0):
            del hints[0]
        if is_wide:
            bars.draw_footer(canvas, player.pad, tilted, self._console.settings.tilt, "  ".join(hints), play_keys="")
        else:
            bars.clear_bar(canvas, canvas.height - 1)
            bars.draw_hints(canvas, "  ".join(hints))

    def _written_hints(self) -> list[str]:
        """They name the pad's buttons while there is a pad that has some."""
        pad = self._console.player.pad
        hints = [*self._hints(), "{back} back"]
        if pad.connected and not pad.may_lack_buttons:
            hints = [" ".join(_PAD_KEYS.get(word, word) for word in hint.split()) for hint in hints]
        return [with_keys(hint, self._console.keys, ARROW_GLYPHS) for hint in hints]
