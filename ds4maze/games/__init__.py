"""The games. Each is a package of these modules, and imports only the engine and the graphics.

- `definition`: what the rest of the program knows about the game. Start reading here.
- `boards`: the game's options, and how a setup is made from them.
- `rules`: the setup, and the game that plays it.
- `view`: how the game looks.
- `autopilot`: a script that plays it.
"""

from importlib import import_module

from ds4maze.engine.definition import SomeDefinition

# Each game's name, which is also its package and its command, and the line that describes it.
GAMES = {
    "maze": "Fall through the maze without getting stuck",
    "snake": "Eat, grow, and keep clear of your own tail",
    "slider": "Slide the tiles until the picture is whole",
    "breakout": "Break blocks, catch power-ups",
    "labyrinth": "Roll a marble through a dungeon",
}


def load(name: str) -> SomeDefinition:
    # Imported late, so that starting one game does not load the other four.
    definition: SomeDefinition = import_module(f"ds4maze.games.{name}.definition").DEFINITION
    return definition
