"""What the screens need to know of whoever plays."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ds4maze.engine.definition import SomeDefinition
from ds4maze.engine.game import Game
from ds4maze.engine.script import NotReady, Script
from ds4maze.input.events import Wait

if TYPE_CHECKING:
    from ds4input import Sample
    from ds4maze.input.player import Player


class Source:
    """The class that every source extends. A pipe changes some of these attributes from its thread as it goes."""

    label = ""  # for the status line; with none, the line names the pad or the keyboard
    live = False  # someone steers in real time, so the game earns a score and `--speed` does not apply
    takes_player_controls = True  # the player's own controls add to the source's
    races_best = True  # the best run on the board is shown as a ghost
    has_menu = False  # the player can go back to the menu
    ready = True  # play can start
    exhausted = False  # it has nothing more to give, so the game cannot be played again

    def attach(self, player: "Player", wait: Wait) -> None:
        """Start whatever feeds the player's pad. Calling this again does nothing."""

    def script(self, definition: SomeDefinition, game: Game) -> Script | None:
        """What plays a game that is starting. A live source has no script."""
        return None

    def samples(self) -> "Iterator[Sample | NotReady]":
        """A log's samples, as fast as they can be read."""
        return iter(())

    def raise_if_failed(self) -> None:
        """Raise the error that the source's own thread has met, if any."""

    def close(self) -> None:
        """Pass on any warnings."""
