"""The list of games. Each is a package that imports the engine alone and defines `KIND`."""

from importlib import import_module

from ds4maze.engine.kind import Kind

GAMES = {
    "maze": "Fall through the maze without getting stuck",
    "snake": "Eat, grow, and keep clear of your own tail",
    "slider": "Slide the tiles until the rainbow is whole",
    "breakout": "Clear five stages of blocks",
    "labyrinth": "Roll a marble through a dungeon",
}


def load(name: str) -> Kind:
    """Games are imported when they are wanted, to start sooner."""
    kind: Kind = import_module(f"{__name__}.{name}").KIND
    return kind
