"""A race's display on a console without a terminal, with its games moved by the test or by the autopilot."""

from ds4maze.engine.run import Run
from ds4maze.graphics.geometry import Size
from ds4maze.play.race.entrants import SEAT_STYLES
from ds4maze.renderers.blocks import BlocksRenderer
from ds4maze.renderers.image_store import ImageStore
from ds4maze.renderers.pixels import PixelsRenderer
from ds4maze.renderers.text import TextRenderer
from ds4maze.screens.race.display import RaceDisplay
from ds4maze.screens.race.lanes import Lane, RaceClock
from ds4maze.screens.race.layout import choose_layout, needs_of
from tests.support import playing
from tests.support.fake_console import FakeConsole
from tests.support.image_screen import CELL, ImageScreen
from tests.support.scenes import DARK


def match_of(name, seed=3, **options):
    """The slider's is a stage that the autopilot solves without long thought."""
    if name == "slider" and not options:
        options = {"stage": 3}
    return playing.match(name, seed, **options)


class RaceWindow:
    """The first seat is a person's, though the autopilot steers every game."""

    def __init__(self, monkeypatch, match, seats=2, graphics="text", size=(80, 24), **settings):
        self.images = ImageStore()
        self.screen = ImageScreen()
        self.renderer = TextRenderer()
        if graphics == "blocks":
            self.renderer = BlocksRenderer(DARK, true_colour=True)
        elif graphics == "pixels":
            self.renderer = PixelsRenderer(DARK, Size(*CELL), self.images)
        self.fake = FakeConsole(monkeypatch, renderer=self.renderer, size=size, **settings)
        self.console = self.fake.console
        self.layout = choose_layout(needs_of(match.definition.view(match.start())), seats, Size(*size))
        self.start(match, seats)

    def start(self, match, seats):
        self.games = [match.start() for _ in range(seats)]
        self.runs = [Run(game, match.definition.autopilot(game)) for game in self.games]
        self.lanes = [Lane(SEAT_STYLES[0], "WASD", self.games[0], self.console.player)]
        self.lanes += [Lane(SEAT_STYLES[seat], "computer, easy", self.games[seat]) for seat in range(1, seats)]
        self.display = RaceDisplay(self.console, match, self.lanes)

    def play(self, *times_ms):
        """Play each seat's game on to its own time."""
        for run, t_ms in zip(self.runs, times_ms, strict=True):
            run.advance(t_ms)

    def show(self, clock=None, after_s=0.05, **how):
        """Show a frame so long after the last, and return the commands for images that it sends."""
        self.fake.seconds += after_s
        clock = clock or RaceClock(min(game.now_ms for game in self.games))
        self.console.show(lambda canvas: self.display.draw(canvas, clock, **how))
        return self.send()

    def send(self):
        data = self.images.changes().encode()
        self.screen.feed(data)
        return data

    @property
    def canvas(self):
        return self.fake.frames[-1][1]

    @property
    def status(self):
        return self.canvas.lines()[0]

    def header(self, seat):
        return self.canvas.part(*self.layout.corners[seat], self.layout.header_cols, 1).lines()[0]

    def room(self, seat):
        x, y = self.layout.corners[seat]
        return self.canvas.part(x, y + 1, *self.layout.room)

    def text(self, seat):
        return "\n".join(self.room(seat).lines())

    def cells(self, seat):
        room = self.room(seat)
        return [row[room.corner[0] : room.corner[0] + room.width] for row in room.rows]

    def picture(self, seat):
        room = self.room(seat)
        (x, y), (width, height) = room.corner, CELL
        box = x * width, y * height, (x + room.width) * width, (y + room.height) * height
        return self.screen.picture(self.canvas.width, self.canvas.height).crop(box)
