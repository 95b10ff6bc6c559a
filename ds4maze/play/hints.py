"""Finds a hint that the player has asked for, a moment at a time, so that the game stays responsive meanwhile."""

from ds4maze.engine.controls import Controls
from ds4maze.engine.script import Hints
from ds4maze.play.clock import thinking_limit


class HintFinder:
    """Runs one game's search for a hint, from when the player asks until it has found one."""

    def __init__(self, hints: Hints) -> None:
        self.searching = False
        self.ever_asked = False
        self._hints = hints

    def ask(self) -> None:
        self.searching = True
        self.ever_asked = True

    def search(self) -> Controls | None:
        """If a hint is wanted, think for a moment. Returns the controls that show it, once it is found."""
        out_of_time = thinking_limit()
        while self.searching and not out_of_time():
            step = next(self._hints)
            if isinstance(step, Controls):
                self.searching = False
                return step
        return None
