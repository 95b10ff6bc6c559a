"""The table of commands. Each game is a command, which `play.py` runs; every other command is a tool."""

from typing import NamedTuple

from ds4maze.games import GAMES


class Tool(NamedTuple):
    """A command that is not a game. The module of the same name in this folder has its `run` function."""

    description: str
    flags: str = ""  # those of `flags.py` that it takes


TOOLS = {
    "replay": Tool("Watch a recording, or let a ds4rd log play the maze"),  # it takes the maze's flags
    "inspect": Tool("Say what logs or recordings hold, time a fall, or draw a figure", "--json --columns --tolerance"),
    "monitor": Tool(
        "Watch the pad's tilt, buttons and sticks",
        "--json --log --columns --speed --tolerance --backend --dsu --device --ascii --theme",
    ),
    "doctor": Tool("Check the pads and the terminal", "--json --backend --dsu"),
    "scores": Tool("List your best results", "--json"),
    "progress": Tool("List the stages, with your medals and their targets", "--json"),
    "settings": Tool(
        "Print the settings and where they are kept",
        "--tolerance --theme --graphics --no-animation --no-sound --dsu --no-rumble --no-light",
    ),
}
DESCRIPTIONS = GAMES | {name: tool.description for name, tool in TOOLS.items()}
