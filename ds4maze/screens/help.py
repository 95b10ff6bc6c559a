"""The help: a few lines on a game, what is on its board, and the controls with the player's own keys."""

from collections.abc import Callable, Sequence

from ds4maze.engine.actions import Action
from ds4maze.engine.match import Match
from ds4maze.engine.view import Meaning, View
from ds4maze.graphics.canvas import Canvas
from ds4maze.input.keys.layout import AZERTY, with_letters
from ds4maze.screens.help_words import Control, Help
from ds4maze.storage.key_bindings import DEFAULT_KEYS, KeyBindings
from ds4maze.widgets.console import Console
from ds4maze.widgets.wording import key_name, with_keys

__all__ = ["TILT_IS_OFF", "Control", "show_game_help", "show_help"]

_DIRECTIONS = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)
TILT_IS_OFF = "Tilt does not steer: it is turned off in Settings."

_GAME_CONTROLS = (
    Control("choose", "{act}", "Cross"),
    Control("pause", "{pause}", "Options"),
    Control("recentre", "{recentre}", "touchpad click"),
    Control("back", "{back}", "Circle"),
    Control("restart", "{restart}"),
    Control("sound", "{mute}"),
    Control("quit", "{quit}"),
)


def show_game_help(
    console: Console, match: Match, draw_behind: Callable[[Canvas], None], view: View | None = None
) -> None:
    """The legend is the view's, or else that of the match before it starts."""
    definition = match.definition
    console.player.keyboard.layout.ask_system()
    if console.player.pad.grip.steers_by_tilt:
        paragraphs, pad_moves = definition.help, "tilt, d-pad, stick"
    else:
        paragraphs, pad_moves = (*definition.help, TILT_IS_OFF), "d-pad, stick"
    controls = [*_moves(console.keys, pad_moves), *_GAME_CONTROLS]
    legend = (view or definition.view(match.start())).legend()
    show_help(console, definition.name, paragraphs, controls, draw_behind, on_wallpaper=True, legend=legend)


def show_help(
    console: Console,
    title: str,
    paragraphs: Sequence[str],
    controls: Sequence[Control],
    draw_behind: Callable[[Canvas], None],
    on_wallpaper: bool = False,
    legend: Sequence[Meaning] = (),
) -> None:
    """Show the help until the player closes it."""
    # Imported late, so that the first frame does not wait for it.
    from ds4maze.screens.help_screen import HelpScreen

    paragraphs = [with_keys(paragraph, console.keys) for paragraph in paragraphs]
    controls = [control._replace(keyboard=with_keys(control.keyboard, console.keys)) for control in controls]

    HelpScreen(console, Help(title, paragraphs, controls, legend), draw_behind, on_wallpaper).run()


def _moves(keys: KeyBindings, pad_moves: str) -> list[Control]:
    """One row if the directions have their usual keys, and otherwise a row for each."""
    for letters, usual in (("WASD", DEFAULT_KEYS), ("ZQSD", with_letters(DEFAULT_KEYS, AZERTY))):
        if all(set(keys[way]) == set(usual[way]) for way in _DIRECTIONS):
            return [Control("move", f"arrows, {letters}, hjkl", pad_moves)]
    return [Control(way, ", ".join(map(key_name, keys[way])), pad_moves) for way in _DIRECTIONS]
