"""What a player has done before the menu opens, and ways to work the menu."""

from contextlib import suppress

from ds4maze import games
from ds4maze.engine.actions import Action
from ds4maze.engine.campaign import Medal
from ds4maze.input.sources.source import Source
from ds4maze.play.options import PlayOptions
from ds4maze.play.scoring import ScoreKeeper
from ds4maze.renderers.text import TextRenderer
from ds4maze.screens.menu import ITEMS, Menu
from ds4maze.storage import folders, kept_runs, progress
from ds4maze.terminal.graphics_choice import Abilities, Choice
from ds4maze.widgets.console import Console, Quit
from tests.support import DOWN, ENTER
from tests.support.fake_console import FakeConsole
from tests.support.runs import record
from tests.support.scenes import DARK

DROP = "; The Drop\n*..A..*\n*.....*\n*.....*\n"  # a level of the maze, and of snake
VAULT = "; The Vault\n*******\n*A.k+E*\n*******\n"  # of the labyrinth alone
PRESS_GAP_S = 0.3
_PRESSES = {"u": Action.UP, "d": Action.DOWN, "l": Action.LEFT, "r": Action.RIGHT, "x": Action.ACT, "o": Action.BACK}


def earn(game, *medals):
    """Finish a campaign's first stages, each with just the score that its medal needs."""
    definition = games.load(game)
    for stage, medal in zip(definition.campaign.stages, medals, strict=False):
        worse = 1000 if definition.campaign.scoring.better == "lower" else -1
        progress.add_finish(definition, stage, stage.silver + worse if medal is Medal.BRONZE else stage.target(medal))


def play_live(match, **options):
    """Keep a run as a live game's is kept. Returns its file among the recent ones."""
    placeholder = kept_runs.new_recent()
    placeholder.close()
    placeholder.path.unlink()
    game, writer = record(match, placeholder.path, **options)
    ScoreKeeper().keep_score(match, game, writer)
    return writer.path


def own_level(name, content):
    path = folders.own_levels() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def keys_to_open(item):
    """From the first game."""
    return DOWN * ITEMS.index(item) + ENTER


def presses_to_open(item):
    return "d" * ITEMS.index(item) + "x"


class FakeMenu(FakeConsole):
    """Works the menu with u, d, l and r for the directions, x for Cross and o for Circle."""

    def __init__(self, monkeypatch, presses="", options=None, renderer=None, **console_options):
        timed = [(PRESS_GAP_S * number, _PRESSES[press]) for number, press in enumerate(presses, 1)]
        allowed_s = PRESS_GAP_S * (len(presses) + 2)
        super().__init__(monkeypatch, timed, allowed_s, renderer or TextRenderer(), **console_options)
        choice = Choice(
            self.console.session.renderer.kind, console_options.get("palette", DARK), Abilities(256, False, None)
        )
        monkeypatch.setattr(Console, "graphics", choice if renderer else None)
        self.menu = Menu(self.console, Source(), options or PlayOptions())

    def run(self, last_played=None):
        """Returns the match that is chosen, or None once the presses have run out."""
        with suppress(Quit):
            return self.menu.run(last_played)
        return None

    @property
    def text(self):
        """Of the last frame."""
        return "\n".join(self.frames[-1][1].lines())
