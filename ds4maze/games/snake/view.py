"""Draws snake: the field, the snake and its food, or an arrow to food that is out of sight."""

from ds4maze.engine.actions import Action
from ds4maze.engine.game import Outcome
from ds4maze.engine.grid import OPEN, WALL
from ds4maze.engine.view import Moment, Verdict, View
from ds4maze.games.snake.rules import BODY, Snake
from ds4maze.graphics.scene import Board, Look, Scene, Sprite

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
        self._board = Board(game.grid.size, game.grid.size, PALETTES, lambda rows, x, y: (), text_only=True)

    def scene(self, moment: Moment) -> Scene:
        snake = self.game
        food = (snake.food[0] + 0.5, snake.food[1] + 0.5) if snake.food else None
        sprites = [Sprite(food, None, FOOD)] if food else []
        at = snake.body[0][0] + 0.5, snake.body[0][1] + 0.5
        head = Look(" ", "bold ink on yellow", EYES[snake.heading], ascii="@")
        sprites.append(Sprite(at, None, DEAD_HEAD if snake.outcome is Outcome.LOST else head))
        return Scene(self._board, snake.grid.rows, sprites, at, food)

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
