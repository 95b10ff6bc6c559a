"""A person plays, with the keyboard and perhaps a pad."""

from typing import TYPE_CHECKING

from ds4input import InputError
from ds4input.pads import explain
from ds4maze.input.events import Wait
from ds4maze.input.options import InputMode, InputOptions
from ds4maze.input.sources.source import Source

if TYPE_CHECKING:
    from ds4maze.input.player import Player


class LiveSource(Source):
    """Looks for a pad, unless the options say keyboard only."""

    live = True
    has_menu = True

    def __init__(self, options: InputOptions) -> None:
        self._options = options

    def attach(self, player: "Player", wait: Wait) -> None:
        """With `--input pad`, this waits for the first search, and raises InputError if it found none."""
        options, pad = self._options, player.pad
        if options.mode is InputMode.KEYBOARD or pad.wanted:
            return
        pad.start_search(options.backend, options.device, options.can_do_without_pads, options.dsu)
        if options.mode is not InputMode.PAD:
            return
        while not pad.status:
            wait(None)
        if not pad.connected:
            raise InputError(explain(pad.status.problem, pad.status.remedy))
