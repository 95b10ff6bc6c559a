"""Parses the command line. Only the parser of the command in hand is built, which keeps start-up short."""

import re
from argparse import (
    SUPPRESS,
    ArgumentParser,
    ArgumentTypeError,
    Namespace,
    RawDescriptionHelpFormatter,
    _ActionsContainer,
)
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from ds4input.shared import shell
from ds4maze import __version__, games
from ds4maze.commands.flags import FIGURE_FLAGS, FLAGS, GAME_FLAGS, Flag
from ds4maze.commands.table import DESCRIPTIONS, TOOLS
from ds4maze.engine.options import Option
from ds4maze.errors import BadInput, suggestion
from ds4maze.input.options import InputMode, InputOptions

DEFAULT_GAME = "maze"
_FILES_TO_READ = ("log", "ghost", "level")  # the arguments that each name one
_FILES_TO_WRITE = ("record", "plot")
_WORDS_FOR_PLOTTING = ("plot", "graph", "chart", "figure", "draw")
_HOW_TO_PLOT = "try `ds4maze inspect log.csv --plot figure.png`"


class Parser(ArgumentParser):
    """Raises BadInput for a wrong argument, where argparse would print its whole usage and exit."""

    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message}. See `{self.prog} --help`")

    def _print_message(self, message: str, file: object = None) -> None:
        """Only the help and the version come here. argparse would hide a failure to write them."""
        print(message, end="")


def parse(argv: list[str]) -> Namespace:
    """The arguments by name, and `command`, which is None for the menu."""
    if argv[:1] == ["help"]:
        argv = [*argv[1:2], "--help"]
    if argv and argv[0] in DESCRIPTIONS:
        args = build(argv[0]).parse_intermixed_args(argv[1:])
    elif argv and not re.match(r"[-+.\d]", argv[0]):
        raise _no_such_command(argv[0])
    else:
        args = _parse_without_command(argv)
    if getattr(args, "daily", False) and args.seed is not None:
        raise BadInput("--daily chooses the seed: leave out --seed")
    if args.command == "replay":
        _take_difficulty(args)
    if args.command == "inspect":
        _check_inspected_files(args)
    _expand_file_names(args)
    return args


def build(command: str | None) -> Parser:
    """The parser of one command, or of the menu."""
    parser = Parser(
        prog=f"ds4maze {command}" if command else "ds4maze",
        description=f"{DESCRIPTIONS[command]}." if command else _overview(),
        formatter_class=lambda prog: RawDescriptionHelpFormatter(prog, max_help_position=28, width=100),
        allow_abbrev=False,
    )
    parser.set_defaults(command=command)
    if command is None:
        parser.usage = "ds4maze [COMMAND] [options]"
        parser.add_argument("--version", action="version", version=f"ds4maze {__version__}")
        _add_game_flags(parser)
    elif command in games.GAMES:
        _add_game(parser, command, "%(prog)s")
    elif command == "replay":
        parser.add_argument(
            "files", nargs="*", metavar="FILE", help="a ds4rd log, or up to four recordings of one board"
        )
        parser.add_argument("--last", action="store_true", help="the last game or race that you played")
        _add_game(parser, DEFAULT_GAME, "%(prog)s FILE...|--last", refused=("--log", "--players"))
    else:
        if command == "inspect":
            parser.add_argument("files", nargs="*", metavar="FILE", help="logs or recordings")
            parser.usage = "%(prog)s FILE... [options]"
            for name, flag in FIGURE_FLAGS.items():
                _add_flag(parser, name, flag)
        for name in TOOLS[command].flags.split():
            _add_flag(parser, name, FLAGS[name])
    return parser


def _parse_without_command(argv: list[str]) -> Namespace:
    """The command may follow some flags. If there is none, it is the maze where the menu would make no sense."""
    for index, word in enumerate(argv):
        if word in ("--version", "--help", "-h"):
            break
        if word in DESCRIPTIONS and not (index and _takes_a_value(argv[index - 1])):
            return build(word).parse_intermixed_args(argv[:index] + argv[index + 1 :])
    args, unknown = build(None).parse_known_args(argv)
    options = InputOptions(InputMode(args.input), args.log)
    if (
        unknown
        or args.headless
        or args.ghost
        or args.players
        or options.mode is InputMode.AUTOPILOT
        or options.steering_log() is not None
    ):
        return build(DEFAULT_GAME).parse_intermixed_args(argv)
    return args


def _takes_a_value(word: str) -> bool:
    """Whether the word after this one is a flag's value, such as a file that is named like a command."""
    flag = (FLAGS | FIGURE_FLAGS).get(word)
    return word == "--level" or bool(flag and (flag.parse or flag.choices))


def _take_difficulty(args: Namespace) -> None:
    """In `replay run.csv 25` the number is the maze's difficulty, which argparse has taken for a second file."""
    if len(args.files) == 2 and re.fullmatch(r"\s*[-+]?[\d._]+\s*", args.files[1]):
        parser = Parser(prog="ds4maze replay")
        _add_game(parser, DEFAULT_GAME, "")
        args.difficulty = parser.parse_args(["--", args.files.pop()]).difficulty


def _check_inspected_files(args: Namespace) -> None:
    """Name the slips by which a log becomes a flag's value, or a flag's value a log."""
    numbers = [name for name in args.files if re.fullmatch(r",?\d[\d,]{0,40}", name) and not Path(name).exists()]
    if args.average and numbers:
        joined = ",".join([*map(str, args.average), *(number.strip(",") for number in numbers)])
        raise BadInput(f"--average takes its numbers with commas and no spaces: write {joined}")
    if not args.files and args.plot is not None:
        raise BadInput(f"--plot takes the figure's name, and the log comes apart from it: {_HOW_TO_PLOT}")
    if not args.files:
        raise BadInput("name a log or a recording: the FILE is required. See `ds4maze inspect --help`")


def _expand_file_names(args: Namespace) -> None:
    """Expand `~` and wildcards where the shell has not. A file to write is never chosen by a wildcard."""
    values = vars(args)
    if "files" in values:
        args.files = shell.expand_names(args.files)
    for name in _FILES_TO_READ:
        if values.get(name):
            values[name] = shell.expand_name(values[name])
    for name in _FILES_TO_WRITE:
        if values.get(name):
            if shell.has_wildcard(values[name]):
                raise BadInput(f"--{name} {values[name]}: choose a name without * or ?")
            values[name] = shell.expand_home(values[name])


def _no_such_command(word: str) -> BadInput:
    looks_like_file = "." in word
    if looks_like_file:
        advice = f"try `ds4maze replay {shell.quoted(word)}`"
    elif word.lower() in _WORDS_FOR_PLOTTING:
        advice = _HOW_TO_PLOT
    else:
        advice = suggestion(word, DESCRIPTIONS)
    return BadInput(f"there is no command {word!r}: {advice}")


def _overview() -> str:
    commands = "\n".join(f"  {name:11}{description}" for name, description in DESCRIPTIONS.items())
    return (
        "Tilt a DualShock 4 or a DualSense to play, or use the keyboard.\n"
        "With no command: the menu, or the maze if a ds4rd log is piped in.\n"
        f"`ds4maze 25` is short for `ds4maze maze 25`.\n\ncommands (each has its own --help):\n{commands}"
    )


def _add_game(parser: Parser, game: str, usage: str, refused: Sequence[str] = ()) -> None:
    """Add a game's own options, and then the flags of every game.

    The help leaves out those that the command has `refused`. They are parsed, so that it can give its reason.
    """
    for option in games.load(game).options:
        _add_option(parser, option)
        if not option.flag.startswith("-"):
            usage += f" [{option.metavar}]"
    parser.usage = f"{usage} [options]"
    _add_game_flags(parser, refused)


def _add_option(parser: Parser, option: Option) -> None:
    """An option that is not given is None, so that the game's own default applies."""
    if not option.parse:
        parser.add_argument(option.flag, action="store_true", default=None, help=option.help)
        return
    nargs = None if option.flag.startswith("-") else "?"
    parse = _showing_reason(option.parse)
    parser.add_argument(option.flag, nargs=nargs, metavar=option.metavar, type=parse, help=option.help)


def _add_game_flags(parser: Parser, refused: Sequence[str] = ()) -> None:
    group = parser.add_argument_group("options of every game")
    for name, flag in GAME_FLAGS.items():
        _add_flag(group, name, flag._replace(help=SUPPRESS) if name in refused else flag)


def _add_flag(parser: _ActionsContainer, name: str, flag: Flag) -> None:
    if flag.parse:
        parse = _showing_reason(flag.parse)
        parser.add_argument(name, metavar=flag.metavar, type=parse, default=flag.default, help=flag.help)
    elif flag.choices:
        parser.add_argument(name, metavar=flag.metavar, choices=flag.choices, default=flag.default, help=flag.help)
    else:
        parser.add_argument(name, action="store_true", help=flag.help)


def _showing_reason(parse: Callable[[str], object]) -> Callable[[str], object]:
    """argparse would hide the message of a ValueError, but it shows that of an ArgumentTypeError."""

    def convert(text: str) -> object:
        try:
            return parse(text)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert
