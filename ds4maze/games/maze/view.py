"""Draws the maze: its walls, the avatar and its trail, and after a loss the way that the player missed."""

from functools import cached_property

from ds4maze.engine.game import Outcome
from ds4maze.engine.grid import OPEN, WALL
from ds4maze.engine.view import Verdict, View
from ds4maze.games.maze.autopilot import missed_way
from ds4maze.games.maze.rules import Maze
from ds4maze.graphics.camera import Camera, Look
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Point, Size

SIGHT_ROWS = 22  # these stay in view however far the camera zooms in
AVATAR_PERCENT = 25  # of the way down the canvas, so that most of it shows what is coming

WALL_COLOURS = ("teal", "cyan", "blue", "violet", "pink")  # from the top of the board to its bottom
AVATAR = Look(" ", "bold ink on yellow", "••", ascii="@")
WON_AVATAR = Look(" ", "bold ink on yellow", "^^")
LOST_AVATAR = Look(" ", "bold ink on orange", "xx")
LAB_AVATAR = Look("A", "bold yellow")
GHOST = Look("░", "grey", ascii="%")
TRAIL = Look(" ", "grey", "·")
MISSED_WAY = Look(" ", "bold", "●")
FINISH = Look("▀▄", "grey", ascii="=")


class MazeView(View):
    """Scrolls down the board with the avatar. The lab's version is drawn in the course's plain characters."""

    def __init__(self, game: Maze) -> None:
        self.game = game
        size = game.grid.size
        aspect = 1 if game.setup.lab else 2
        self._camera = Camera(size, Size(size.cols, SIGHT_ROWS), band=(AVATAR_PERCENT, AVATAR_PERCENT), aspect=aspect)
        self._palettes = [((WALL, self._wall(colour)), (OPEN, Look())) for colour in WALL_COLOURS]

    def draw(self, canvas: Canvas, ghost: Point | None = None) -> None:
        maze, camera = self.game, self._camera
        way = self._missed_way if maze.outcome is Outcome.LOST else []
        focus_y = maze.y
        if way:  # look back up to where it begins, but keep the avatar in view
            focus_y = max(way[0][1], maze.y - canvas.height // 2)
        camera.aim(canvas, (maze.x, focus_y))
        camera.draw_rows(maze.grid.rows, self._palettes)
        rows = camera.visible_rows
        if rows.stop == maze.grid.size.rows and not maze.setup.lab:
            self._draw_finish()
        for y in range(rows.start, maze.y):
            if y in maze.entry_columns:
                camera.draw_cell((maze.entry_columns[y + 1], y), TRAIL)  # where the avatar left this row
        for at in way:
            if at[1] in rows:
                camera.draw_cell(at, MISSED_WAY)
        if ghost:
            camera.draw_cell(ghost, GHOST)
        camera.draw_cell((maze.x, maze.y), self._avatar())

    def status(self) -> str:
        return f"depth {self.game.y}/{self.game.grid.size.rows - 1}"

    def verdict(self) -> Verdict:
        if self.game.outcome is Outcome.WON:
            return Verdict("You win!")
        detail = "The dots show the way through." if self._missed_way else "This maze had no way through."
        return Verdict("Stuck! You lose", detail)

    @cached_property
    def _missed_way(self) -> list[Point]:
        return missed_way(self.game)

    def _draw_finish(self) -> None:
        grid = self.game.grid
        for x, symbol in enumerate(grid.rows[-1]):
            if symbol == OPEN:
                self._camera.draw_cell((x, grid.size.rows - 1), FINISH)

    def _wall(self, colour: str) -> Look:
        if self.game.setup.lab:
            return Look(WALL, colour)
        return Look("█", f"fill {colour}")

    def _avatar(self) -> Look:
        if self.game.setup.lab:
            return LAB_AVATAR
        if self.game.outcome is Outcome.WON:
            return WON_AVATAR
        if self.game.outcome is Outcome.LOST:
            return LOST_AVATAR
        return AVATAR
