"""One sitting at the program: from a game or the menu, through again and next, until the player quits."""

import os
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from ds4maze.app import recordings
from ds4maze.app.inputs import Inputs
from ds4maze.app.match import deal, first_seed, given_options
from ds4maze.app.recordings import Recording, Shelf
from ds4maze.app.settings import Settings
from ds4maze.app.sources import Source, open_source
from ds4maze.engine.definition import SetupRequest, SomeDefinition
from ds4maze.engine.match import Match, make_match, next_seed
from ds4maze.errors import BadInput
from ds4maze.graphics.geometry import Size


def sit(kind: SomeDefinition | None, args: Namespace, settings: Settings) -> None:
    """With no kind of game, the menu comes first. Bad input is refused before the screen opens."""
    shelf = Shelf(args.record, args.force, [args.log, args.ghost, getattr(args, "level", None)])
    rival = _rival(kind, args) if kind and args.ghost is not None else None
    if rival:
        match: Match | None = rival.match._replace(setup=rival.match.setup._replace(tilt=settings.tilt))
    else:
        match = kind and deal(kind, first_seed(args), given_options(kind, args), settings.tilt, _room(args))
    if match:
        match.start()

    with ExitStack() as stack:
        source = open_source(args, settings, stack)
        if match and args.headless:
            from ds4maze.app import headless

            headless.play(match, source, Inputs(settings), shelf)
        else:
            _on_screen(match, rival, source, shelf, settings)


def _on_screen(match: Match | None, rival: Recording | None, source: Source, shelf: Shelf, settings: Settings) -> None:
    from ds4maze.app.console import open_console
    from ds4maze.app.play import play
    from ds4maze.app.scene import MENU, NEXT, Scene

    args = source.args
    with open_console(settings, args.ascii) as console:
        menu = None
        while True:
            if not match:
                from ds4maze.app.menu import Menu

                menu = menu or Menu(console, source)
                match, rival = menu.run(), None
            choice = play(Scene(console, match, source), shelf, rival)
            if choice == MENU:
                match = None
            elif choice == NEXT and match.next_options:
                request = SetupRequest(next_seed(match.seed), console.settings.tilt, _room(args))
                match = make_match(match.definition, match.next_options, request)


def _room(args: Namespace) -> Size | None:
    if args.headless or not os.isatty(1):
        return None
    cols, rows = os.get_terminal_size(1)
    return Size(cols or 80, (rows or 24) - 2)


def _rival(kind: SomeDefinition, args: Namespace) -> Recording:
    rival = recordings.load(Path(args.ghost))
    if rival.match.definition is not kind:
        raise BadInput(f"{args.ghost} is a game of {rival.match.definition.name}, not of {kind.name}")
    if not rival.match.start().progress():
        raise BadInput(f"{kind.name} has no ghosts: watch this with `ds4maze replay`")
    if given_options(kind, args) or args.seed is not None or args.daily:
        raise BadInput("--ghost brings its own board: leave out the seed and the game's options")
    return rival
