"""The game's own autopilot plays."""

from ds4maze.engine.definition import SomeDefinition
from ds4maze.engine.game import Game
from ds4maze.engine.script import Script
from ds4maze.input.sources.source import Source


class AutopilotSource(Source):
    """The player can only watch, pause and quit."""

    label = "autopilot"
    takes_player_controls = False
    races_best = False

    def script(self, definition: SomeDefinition, game: Game) -> Script:
        return definition.autopilot(game)
