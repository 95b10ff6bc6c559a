"""Draws snake: the field, the snake and its food, or an arrow to food that is out of sight."""

from ds4maze.engine.actions import Action
from ds4maze.engine.game import Outcome
from ds4maze.engine.grid import OPEN, WALL
from ds4maze.engine.view import Verdict, View
from ds4maze.games.snake.rules import BODY, Snake
from ds4maze.graphics.camera import Camera, Look
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Point

BODY_COLOURS = ("green", "teal", "cyan", "teal", "green")  # from the top of the field to its bottom
PALETTES = [
    (
        (OPEN, Look(" ", "dim", "·", ascii=" ")),
        (WALL, Look("▓", "violet")),
        (BODY, Look("█", f"fill {colour}", ascii="o")),
    )
    for colour in BODY_COLOURS
]
EYES: dict[str, str] = {Action.UP: "''", Action.DOWN: "..", Action.LEFT: ": ", Action.RIGHT: " :"}
DEAD_HEAD = Look(" ", "bold ink on orange", "xx")
FOOD = Look(" ", "bold ink on red", "()")


class SnakeView(View):
    """Shows the whole field if it fits, and otherwise the part around the head."""

    def __init__(self, game: Snake) -> None:
        self.game = game
        self._camera = Camera(game.grid.size, game.grid.size)

    def draw(self, canvas: Canvas, ghost: Point | None = None) -> None:
        snake, camera = self.game, self._camera
        camera.aim(canvas, snake.body[0])
        camera.draw_rows(snake.grid.rows, PALETTES)
        if snake.food:
            camera.draw_cell(snake.food, FOOD)
            self._draw_arrow_to(canvas, snake.food)
        head = Look(" ", "bold ink on yellow", EYES[snake.heading], ascii="@")
        camera.draw_cell(snake.body[0], DEAD_HEAD if snake.outcome is Outcome.LOST else head)

    def status(self) -> str:
        snake = self.game
        counts = f"eaten {snake.eaten}  length {len(snake.body)}"
        return f"{counts}  edges wrap" if snake.setup.wrap else counts

    def verdict(self) -> Verdict:
        snake = self.game
        if snake.outcome is Outcome.WON:
            return Verdict("You win!", "The board is full.")
        hit_wall = snake.grid[snake.ahead(snake.body[0], snake.heading)] == WALL
        return Verdict("Game over", "You hit the wall." if hit_wall else "You bit yourself.")

    def _draw_arrow_to(self, canvas: Canvas, food: Point) -> None:
        """If the food is out of sight, draw an arrow at the nearest place on the canvas's edge."""
        camera = self._camera
        x = camera.left + food[0] * camera.cell_width
        y = camera.top + food[1] * camera.cell_height
        if x < 0:
            arrow = "◄"
        elif x >= canvas.width:
            arrow = "►"
        elif y < 0:
            arrow = "▲"
        elif y >= canvas.height:
            arrow = "▼"
        else:
            return
        canvas.text(min(max(x, 0), canvas.width - 1), min(max(y, 0), canvas.height - 1), arrow, "bold red")
