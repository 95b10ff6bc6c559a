"""From the command line to a command, and from any failure to a line on standard error and an exit status."""

import gc
import io
import os
import re
import sys
from argparse import Namespace

from ds4input import InputError
from ds4input.shared import system
from ds4input.shared.errors import BadFile
from ds4maze import games
from ds4maze.app import arguments, folders, notices, settings
from ds4maze.app.settings import Settings
from ds4maze.errors import BadInput, Failure


def run(argv: list[str]) -> int:
    system.exit_on_signals()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        status = _dispatch(*_parse(argv))
        sys.stdout.flush()
        return status
    except (Failure, InputError) as error:
        notices.say(str(error))
        return 2 if isinstance(error, BadInput | BadFile) else 1
    except Exception as error:
        if isinstance(error, OSError) and system.is_closed_pipe(error):
            system.drop_output()
            return 0
        if os.environ.get("DS4MAZE_DEBUG"):
            raise
        notices.say(f"unexpected {type(error).__name__}: {error}. Set DS4MAZE_DEBUG=1 to see where")
        return 1
    finally:
        notices.flush()


def _parse(argv: list[str]) -> tuple[str | None, Namespace]:
    commands = games.GAMES | arguments.TOOLS
    command = None
    if argv[:1] == ["help"]:
        argv = [*argv[1:2], "--help"]
    if argv and argv[0] in commands:
        command, argv = argv[0], argv[1:]
    elif argv and not re.match(r"[-+.\d]", argv[0]):
        advice = (
            f"try `ds4maze replay {argv[0]}`"
            if "." in argv[0]
            else f"the nearest is {settings.nearest(argv[0], commands)}"
        )
        raise BadInput(f"there is no command {argv[0]!r}: {advice}")
    else:
        from ds4maze.app.sources import log_path

        args, extra = arguments.build(None).parse_known_args(argv)
        if named := next((word for word in extra if word in commands), None):  # after some options
            argv = [word for word in argv if word != named]
            command = named
        elif extra or args.headless or args.ghost or args.input == "autopilot" or log_path(args) is not None:
            command = "maze"
    args = arguments.build(command).parse_intermixed_args(argv) if command else args
    if getattr(args, "daily", False) and args.seed is not None:
        raise BadInput("--daily chooses the seed: leave out --seed")
    return command, args


def _settings(args: Namespace) -> Settings:
    """The file's, with the flags on top."""
    given = vars(args)
    flags = {name: given[name] for name in ("tolerance", "theme") if given.get(name) is not None}
    flags |= {name: False for name, flag in (("rumble", "no_rumble"), ("light_bar", "no_light")) if given.get(flag)}
    return settings.load()._replace(**flags)


def _dispatch(command: str | None, args: Namespace) -> int:
    """Each command imports its own modules, so that none pays for another's."""
    if command in arguments.TOOLS:  # only the games are in a hurry to start
        gc.enable()
    match command:
        case "doctor":
            from ds4maze.app import doctor

            doctor.command(args)
        case "scores":
            from ds4maze.app import scores

            scores.command(args)
        case "settings":
            print(f"# {folders.settings_file()}\n{_settings(args).as_toml()}")
        case "inspect":
            from ds4maze.app import inspection

            return inspection.command(args, _settings(args))
        case "monitor":
            from ds4maze.app import monitor

            monitor.command(args, _settings(args))
        case "replay":
            from ds4maze.app import replay

            replay.command(args, _settings(args))
        case _:
            from ds4maze.app.sitting import sit

            sit(games.load(command) if command else None, args, _settings(args))
    return 0
