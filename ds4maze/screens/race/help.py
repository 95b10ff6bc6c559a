"""The help in a race: how it is won, the game's legend, and each seat's keys."""

from collections.abc import Callable

from ds4maze import games
from ds4maze.graphics.canvas import Canvas
from ds4maze.input.party import Party
from ds4maze.play.race.contest import Race
from ds4maze.screens.help import Control, show_help
from ds4maze.screens.race.words import how_to_win
from ds4maze.widgets.console import Console


def show_race_help(console: Console, party: Party, race: Race, draw_behind: Callable[[Canvas], None]) -> None:
    definition = race.match.definition
    paragraphs = (
        f"{games.GAMES[definition.name]}.",
        how_to_win(race.match),
        "A race earns no medals and sets no bests.",
    )
    controls = (
        Control("move", f"arrows | {party.keyboard.letters_name}", "tilt, d-pad, stick"),
        Control("serve, choose", "Enter | Space", "Cross"),
        Control("stop a held key", ". | x"),
        Control("pause", "{pause}", "Options"),
        Control("recentre", "{recentre}", "touchpad click"),
        Control("restart", "{restart}"),
        Control("sound", "{mute}"),
        Control("quit", "{quit}"),
    )
    legend = [] if definition.hints else definition.view(race.match.start()).legend()  # a race has no hints
    show_help(console, f"{definition.name} race", paragraphs, controls, draw_behind, on_wallpaper=True, legend=legend)
