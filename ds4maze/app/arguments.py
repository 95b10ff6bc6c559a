"""The command line's grammar. Only the parser of the command in hand is built."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Callable
from typing import Any, NoReturn

from ds4maze import __version__, games
from ds4maze.app.settings import RANGES
from ds4maze.engine.dice import SEEDS
from ds4maze.engine.options import Option, whole_number
from ds4maze.errors import BadInput
from ds4maze.terminal.themes import THEMES

TOOLS = {
    "replay": "Watch a recording, or let a ds4rd log play the maze",
    "inspect": "Say what logs or recordings hold",
    "monitor": "Watch the pad's tilt, buttons and sticks",
    "doctor": "Check the pads and the terminal",
    "scores": "List your best results",
    "settings": "Print the settings and where they are kept",
}


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message}. See `{self.prog} --help`")


def build(command: str | None) -> Parser:
    parser = Parser(
        prog=f"ds4maze {command}" if command else "ds4maze",
        description=(games.GAMES | TOOLS)[command] + "." if command else _overview(),
        usage=None if command in TOOLS and command != "replay" else SUPPRESS,
        formatter_class=lambda prog: RawDescriptionHelpFormatter(prog, max_help_position=28, width=100),
        allow_abbrev=False,
    )
    if command is None:
        parser.usage = "ds4maze [COMMAND] [options]"
        parser.add_argument("--version", action="version", version=f"ds4maze {__version__}")
        _add_playing(parser)
    elif command in games.GAMES or command == "replay":
        _add_game(parser, command)
    elif command == "inspect":
        parser.add_argument("files", nargs="+", metavar="FILE", help="logs or recordings")
        _add_shared(parser, "--json", "--columns", "--tolerance")
    elif command == "monitor":
        _add_shared(parser, "--json", "--log", "--columns", "--speed", "--tolerance", "--backend", "--device")
        _add_shared(parser, "--ascii", "--theme")
        parser.set_defaults(input="auto", speed=None, headless=False)
    elif command == "doctor":
        _add_shared(parser, "--json", "--backend")
    elif command == "scores":
        _add_shared(parser, "--json")
    else:
        _add_shared(parser, "--tolerance", "--theme", "--no-rumble", "--no-light")
    return parser


def _overview() -> str:
    commands = "\n".join(f"  {name:11}{blurb}" for name, blurb in (games.GAMES | TOOLS).items())
    return (
        "Tilt a DualShock 4 or a DualSense to play, or use the keyboard.\n"
        "With no command: the menu, or the maze if a ds4rd log is piped in.\n"
        f"`ds4maze 25` is short for `ds4maze maze 25`.\n\ncommands (each has its own --help):\n{commands}"
    )


def _checked(parse: Callable[[str], Any]) -> Callable[[str], Any]:
    """argparse would hide a ValueError's reason."""

    def convert(text: str) -> Any:
        try:
            return parse(text)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert


def _number(low: float, high: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        try:
            if low <= float(text) <= high:
                return float(text)
        except ValueError:
            pass
        raise ArgumentTypeError(f"{text!r} is not a number from {low:g} to {high:g}")

    return parse


def _switch(help: str) -> dict[str, Any]:
    return {"action": "store_true", "help": help}


def _value(metavar: str, help: str, parse: Callable[[str], Any] = str, default: Any = None) -> dict[str, Any]:
    return {"metavar": metavar, "help": help, "type": _checked(parse), "default": default}


def _choice(help: str, *choices: str) -> dict[str, Any]:
    return {"choices": choices, "default": choices[0], "help": help}


_PLAYING = {
    "--seed": _value("N", "the same seed gives the same board", whole_number(0, SEEDS - 1)),
    "--daily": _switch("today's board, by the UTC date"),
    "--input": _choice("auto is a piped log, or else pad and keyboard", "auto", "pad", "keyboard", "autopilot"),
    "--log": _value("FILE|-", "steer from a ds4rd log"),
    "--columns": _value("t,g,b", "a log's column groups, where they cannot be told"),
    "--speed": _value("X", "the pace of a log, a recording or the autopilot", _number(0.01, 1e6), 1.0),
    "--record": _value("FILE", "save the game as a recording"),
    "--force": _switch("let --record overwrite"),
    "--ghost": _value("FILE", "race a recording on its board"),
    "--max-ms": _value("N", "end as unfinished after this much game time", whole_number(0, 10**12)),
    "--headless": _switch("no terminal and no waiting: print the result as JSON"),
    "--countdown": _value("SECONDS", "before play starts (3); 0 skips it", _number(0, 3600), 3.0),
    "--tolerance": _value("DEGREES", "the tilt that moves nothing (8)", _number(*RANGES["tolerance"])),
    "--backend": _choice("the library that reaches the pad", "hidapi", "pydualsense"),
    "--device": _value("N", "which of several pads, from 1, as doctor lists them", whole_number(1, 99)),
    "--no-rumble": _switch("keep the pad's motors off"),
    "--no-light": _switch("leave the pad's light bar alone"),
    "--ascii": _switch("draw without Unicode"),
    "--theme": {"choices": THEMES, "metavar": "NAME", "help": ", ".join(THEMES)},
}
_SHARED = _PLAYING | {"--json": _switch("print JSON")}


def _add_shared(parser: Parser, *flags: str) -> None:
    for flag in flags:
        parser.add_argument(flag, **_SHARED[flag])


def _add_playing(parser: Parser) -> None:
    group = parser.add_argument_group("options of every game")
    for flag, details in _PLAYING.items():
        group.add_argument(flag, **details)


def _add_game(parser: Parser, command: str) -> None:
    words = ["%(prog)s"]
    if command == "replay":
        parser.add_argument("file", nargs="?", metavar="FILE", help="a recording, or a ds4rd log")
        parser.add_argument("--last", action="store_true", help="the last game that you played")
        words.append("FILE|--last")
    for option in games.load("maze" if command == "replay" else command).options:
        parser.add_argument(option.flag, **_details(option))
        words += [] if option.flag.startswith("-") else [f"[{option.metavar}]"]
    parser.usage = " ".join([*words, "[options]"])
    _add_playing(parser)


def _details(option: Option) -> dict[str, Any]:
    if not option.parse:
        return _switch(option.help) | {"default": None}
    return _value(option.metavar, option.help, option.parse) | ({} if option.flag.startswith("-") else {"nargs": "?"})
