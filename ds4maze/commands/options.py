"""Turns the parsed arguments into the frozen, typed options that the rest of the program takes."""

from argparse import Namespace

from ds4input.pads import BACKENDS
from ds4input.shared.dsu_address import parse_address
from ds4maze.engine.definition import SomeDefinition
from ds4maze.engine.options import OptionValue
from ds4maze.input.options import InputMode, InputOptions
from ds4maze.play.options import PlayOptions
from ds4maze.renderers.renderer import Graphics
from ds4maze.storage import settings_file
from ds4maze.storage.settings import Settings
from ds4maze.terminal.themes import Theme


def input_options(args: Namespace, settings: Settings) -> InputOptions:
    mode = InputMode(getattr(args, "input", InputMode.AUTO))  # the monitor has no --input
    backend, dsu = pad_choice(args, settings)
    return InputOptions(mode, args.log, args.columns, backend, args.device, dsu)


def pad_choice(args: Namespace, settings: Settings) -> tuple[str | None, str | None]:
    """The backend and the DSU server to take pads from, as `load_backend` takes them.

    `--dsu` asks for that server's pads and no others. The setting stays on while its server is off, so it only
    adds to the pads of this computer.
    """
    if args.dsu is not None:
        return args.backend, _server_or_empty(args.dsu) or None
    if settings.dsu:
        return args.backend or BACKENDS[0], settings.dsu
    return args.backend, None


def play_options(args: Namespace) -> PlayOptions:
    return PlayOptions(args.seed, args.daily, args.speed or 1.0, args.max_ms, args.countdown, args.players)


def game_values(args: Namespace, definition: SomeDefinition) -> dict[str, OptionValue]:
    """The values of those of a game's own options that were given."""
    values = {option.name: getattr(args, option.name) for option in definition.options}
    return {name: value for name, value in values.items() if value is not None}


def settings_in_force(args: Namespace) -> Settings:
    """The settings file's, overridden by whichever of these flags the command has and was given."""
    settings = settings_file.load()
    if getattr(args, "tolerance", None) is not None:
        settings = settings._replace(tolerance=args.tolerance)
    if getattr(args, "theme", None) is not None:
        settings = settings._replace(theme=Theme(args.theme))
    if getattr(args, "graphics", None) is not None:
        settings = settings._replace(graphics=Graphics(args.graphics))
    if getattr(args, "no_animation", False):
        settings = settings._replace(animation=False)
    if getattr(args, "no_sound", False):
        settings = settings._replace(sound=False)
    if getattr(args, "no_rumble", False):
        settings = settings._replace(rumble=False)
    if getattr(args, "no_light", False):
        settings = settings._replace(light_bar=False)
    if getattr(args, "dsu", None) is not None:
        settings = settings._replace(dsu=_server_or_empty(args.dsu))
    return settings


def _server_or_empty(text: str) -> str:
    return text if parse_address(text) else ""
