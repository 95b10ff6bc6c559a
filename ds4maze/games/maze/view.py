"""Shows the maze: its walls, the avatar and its trail, and after a loss the way that the player missed."""

from functools import cached_property

from ds4maze.engine.game import Outcome
from ds4maze.engine.grid import OPEN, WALL
from ds4maze.engine.view import Moment, Verdict, View
from ds4maze.games.maze import art
from ds4maze.games.maze.autopilot import missed_way
from ds4maze.games.maze.rules import Maze
from ds4maze.graphics.geometry import Point, Size, Spot
from ds4maze.graphics.motion import Glide
from ds4maze.graphics.scene import Board, Look, Scene, Sprite, TextLayout

SIGHT_ROWS = 21  # these stay in view however far the camera zooms in
AVATAR_PERCENT = 25  # of the way down the canvas, so that most of it shows what is coming
TRAIL_ROWS = 30  # farther up than this, the trail is out of sight in all but the tallest windows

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
        size, lab = game.grid.size, game.setup.lab
        self._board = Board(
            size,
            sight=Size(size.cols, SIGHT_ROWS),
            legends=[((WALL, self._wall(colour)), (OPEN, Look())) for colour in art.WALL_COLOURS],
            art_at=art.tile_art,
            ground=art.GROUND,
            band=(AVATAR_PERCENT, AVATAR_PERCENT),
            text=TextLayout(cols=1, fewest_cols=1) if lab else TextLayout(),
            text_only=lab,
        )
        self._glide = Glide(120)

    def scene(self, moment: Moment) -> Scene:
        maze = self.game
        way = self._missed_way if maze.outcome is Outcome.LOST else []
        at = self._glide.follow(_centre((maze.x, maze.y)), moment.now_ms, moment.animated)
        focus = at
        if way:  # look back up to where it begins, but keep the avatar in view
            focus = _centre((maze.x, max(way[0][1], maze.y - SIGHT_ROWS // 2)))
        sprites = [] if maze.setup.lab else self._finish()
        for y in range(max(0, maze.y - TRAIL_ROWS), maze.y):
            if y in maze.entry_columns:
                sprites.append(Sprite(_centre((maze.entry_columns[y + 1], y)), None, TRAIL))  # where it left this row
        sprites += [Sprite(_centre(cell), None, MISSED_WAY) for cell in way]
        if moment.ghost:
            sprites.append(Sprite(_centre(moment.ghost), None, GHOST))
        sprites.append(Sprite(at, art.AVATAR, self._avatar()))
        return Scene(self._board, maze.grid.rows, sprites, focus, moving=self._glide.moving)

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

    def _finish(self) -> list[Sprite]:
        rows = self.game.grid.rows
        y = len(rows) - 1
        return [Sprite(_centre((x, y)), None, FINISH) for x, symbol in enumerate(rows[y]) if symbol == OPEN]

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


def _centre(cell: Point) -> Spot:
    return cell[0] + 0.5, cell[1] + 0.5
