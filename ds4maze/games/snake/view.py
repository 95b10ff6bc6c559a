"""How snake looks."""

from ds4maze.engine.game import Outcome
from ds4maze.engine.grid import OPEN, WALL
from ds4maze.engine.view import Verdict, View
from ds4maze.games.snake.rules import BODY, Snake
from ds4maze.graphics.camera import Camera, Look
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Point

PALETTES = [
    (
        (OPEN, Look(" ", "dim", "·", ascii=" ")),
        (WALL, Look("▓", "violet")),
        (BODY, Look("█", colour, ascii="o")),
    )
    for colour in ("green", "teal", "cyan", "teal", "green")
]
EYES = {"up": "''", "down": "..", "left": ": ", "right": " :"}
DEAD = Look(" ", "bold ink on orange", "xx")
FOOD = Look(" ", "bold ink on red", "()")


class SnakeView(View):
    def __init__(self, game: Snake) -> None:
        self.game = game
        self._camera = Camera(game.grid.size, game.grid.size)

    def draw(self, canvas: Canvas, ghost: Point | None = None) -> None:
        snake, camera = self.game, self._camera
        camera.aim(canvas, snake.body[0])
        camera.draw_rows(snake.grid.rows, PALETTES)
        if snake.food:
            camera.draw_cell(snake.food, FOOD)
            self._point_to(canvas, snake.food)
        head = Look(" ", "bold ink on yellow", EYES[snake.heading], ascii="@")
        camera.draw_cell(snake.body[0], DEAD if snake.outcome is Outcome.LOST else head)

    def status(self) -> str:
        return f"eaten {self.game.eaten}  length {len(self.game.body)}" + "  edges wrap" * self.game.setup.wrap

    def verdict(self) -> Verdict:
        snake = self.game
        if snake.outcome is Outcome.WON:
            return Verdict("You win!", "The board is full.")
        hit_wall = snake.grid[snake.ahead(snake.body[0], snake.heading)] == WALL
        return Verdict("Game over", "You hit the wall." if hit_wall else "You bit yourself.")

    def _point_to(self, canvas: Canvas, food: Point) -> None:
        """An arrow at the window's edge, for food that is out of sight."""
        camera = self._camera
        x, y = camera.left + food[0] * camera.cell_width, camera.top + food[1] * camera.cell_height
        arrow = "◄" if x < 0 else "►" if x >= canvas.width else "▲" if y < 0 else "▼" if y >= canvas.height else ""
        canvas.text(min(max(x, 0), canvas.width - 1), min(max(y, 0), canvas.height - 1), arrow, "bold red")
