"""How the maze looks."""

from functools import cached_property

from ds4maze.engine.game import Outcome
from ds4maze.engine.grid import OPEN, WALL
from ds4maze.engine.view import Verdict, View
from ds4maze.games.maze.autopilot import missed_way
from ds4maze.games.maze.rules import Maze
from ds4maze.graphics.camera import Camera, Look
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Point, Size

DEPTHS = ("teal", "cyan", "blue", "violet", "pink", "red")
AVATARS = {
    None: Look(" ", "bold ink on yellow", "••", ascii="@"),
    Outcome.WON: Look(" ", "bold ink on yellow", "^^"),
    Outcome.LOST: Look(" ", "bold ink on orange", "xx"),
}
LAB_AVATAR = Look("A", "bold yellow")
GHOST = Look("░", "grey", ascii="%")
TRAIL = Look(" ", "grey", "·")
WAY = Look(" ", "bold", "●")
FINISH = Look("▀▄", "grey", ascii="=")


class MazeView(View):
    def __init__(self, game: Maze) -> None:
        self.game = game
        lab, size = game.setup.lab, game.grid.size
        self._camera = Camera(size, Size(size.cols, 22), band=(25, 25), aspect=1 if lab else 2)
        walls = [Look(WALL if lab else "█", colour) for colour in DEPTHS]
        self._palettes = [((WALL, wall), (OPEN, Look())) for wall in walls]

    def draw(self, canvas: Canvas, ghost: Point | None = None) -> None:
        maze, camera = self.game, self._camera
        way = self._missed_way if maze.outcome is Outcome.LOST else []
        camera.aim(canvas, (maze.x, max(way[0][1], maze.y - canvas.height // 2) if way else maze.y))
        camera.draw_rows(maze.grid.rows, self._palettes)
        rows = camera.visible_rows
        if rows.stop == maze.grid.size.rows and not maze.setup.lab:
            for x, symbol in enumerate(maze.grid.rows[-1]):
                if symbol == OPEN:
                    camera.draw_cell((x, rows.stop - 1), FINISH)
        for y in range(rows.start, maze.y):
            if y in maze.entries:
                camera.draw_cell((maze.entries[y + 1], y), TRAIL)
        for at in way:
            if at[1] in rows:
                camera.draw_cell(at, WAY)
        if ghost:
            camera.draw_cell(ghost, GHOST)
        camera.draw_cell((maze.x, maze.y), LAB_AVATAR if maze.setup.lab else AVATARS.get(maze.outcome, AVATARS[None]))

    def status(self) -> str:
        return f"depth {self.game.y}/{self.game.grid.size.rows - 1}"

    def verdict(self) -> Verdict:
        if self.game.outcome is Outcome.WON:
            return Verdict("You win!", "")
        way = "The dots show the way through." if self._missed_way else "This maze had no way through."
        return Verdict("Stuck! You lose", way)

    @cached_property
    def _missed_way(self) -> list[Point]:
        return missed_way(self.game)
