"""Shows the maze: its walls, the avatar and its trail, and after a loss the way that the player missed."""

from collections.abc import Sequence
from functools import cached_property

from ds4maze.engine.actions import DIRECTIONS
from ds4maze.engine.cues import Cue
from ds4maze.engine.game import Outcome
from ds4maze.engine.grid import OPEN, WALL
from ds4maze.engine.view import Meaning, Moment, Verdict, View
from ds4maze.games.maze import art, avatar_art
from ds4maze.games.maze.autopilot import missed_way
from ds4maze.games.maze.avatar import TOUCHDOWN_MS, Avatar
from ds4maze.games.maze.rules import LiveMaze, Maze
from ds4maze.graphics.geometry import Point, Size, Spot, centre
from ds4maze.graphics.motion import Glide, between, ease_out, share_of
from ds4maze.graphics.particles import Burst
from ds4maze.graphics.scene import Art, Board, Look, Scene, Sprite, TextLayout

SIGHT_ROWS = 21  # these stay in view however far the camera zooms in
AVATAR_PERCENT = 25  # of the way down the canvas, so that most of it shows what is coming
TRAIL_ROWS = 30  # farther up than this, the trail is out of sight in all but the tallest windows
TRAIL_OPACITIES = (0.8, 0.65, 0.5, 0.4, 0.3)  # upward from the avatar. Only text shows the rest of the trail
GHOST_STEP_MS = 200
LOOK_BACK_MS = 1000  # after a loss, the camera moves up and the missed way is drawn in this time
MAP_BEADS = 18
MAP_TOP, MAP_BOTTOM = 0.06, 0.94  # as shares of the window's height

DUST = Burst(particles=4, life_ms=330, reach=1.1, size=0.2, drop=0.2, spread_deg=190)
SPARKS = Burst(particles=3, life_ms=220, reach=0.8, size=0.14, drop=0.3, spread_deg=110)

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
        self._board = self._make_board()
        self._avatar = Avatar(game) if isinstance(game, LiveMaze) else None
        self._ghost_glides: dict[str, Glide] = {}  # by mark
        self._deepest = 0.0  # the row that the camera follows

    def scene(self, moment: Moment) -> Scene:
        maze = self.game
        if not self._avatar:
            moment = moment._replace(animated=False)
        avatar = self._avatar_sprite(moment)
        self._deepest = self._camera_row(avatar.at[1])
        looked_back = share_of(moment.now_ms - maze.now_ms, LOOK_BACK_MS) if moment.animated else 1
        way = self._missed_way if maze.outcome is Outcome.LOST and moment.may_show_solution else []
        dotted = way[: round(len(way) * looked_back)]
        effects = self._effects(moment.now_ms) if moment.animated else []

        sprites = self._scenery(moment)
        sprites += [Sprite(centre(cell), self._way_dot(cell), MISSED_WAY) for cell in dotted]
        sprites += self._ghosts(moment)
        sprites += [*effects, avatar]

        focus = avatar.at[0], self._deepest
        if way:  # look back up to where it begins, but keep the avatar in view
            start = centre((maze.x, max(way[0][1], maze.y - self._board.sight.rows // 2)))
            focus = between(focus, start, ease_out(looked_back))
        moving = self._is_moving() or bool(effects) or (bool(way) and looked_back < 1)
        marks = self._map_marks(moment)
        fixtures = _MAP if marks else ()
        return Scene(self._board, self._rows(), sprites, focus, moving=moving, overlay=marks, fixtures=fixtures)

    def legend(self) -> list[Meaning]:
        if not self._avatar:
            return [Meaning([], LAB_AVATAR, "you"), Meaning([], Look(WALL, art.WALL_COLOURS[0]), "wall")]
        return [
            Meaning([avatar_art.PORTRAIT], AVATAR, "you"),
            Meaning([art.wall_at([WALL, OPEN], 0, 0)], self._board.legends[0][0][1], "wall"),
            Meaning([art.FINISH], FINISH, "the finish"),
        ]

    def status(self) -> str:
        return f"depth {self.game.y}/{self.game.grid.size.rows - 1}"

    def verdict(self) -> Verdict:
        if self.game.outcome is Outcome.WON:
            return Verdict("You win!")
        detail = "The dots show the way through." if self._missed_way else "This maze had no way through."
        return Verdict("Stuck! You lose", detail)

    def _make_board(self) -> Board:
        return _board_of(self.game)

    def _way_dot(self, cell: Point) -> Art:
        return art.WAY_DOT

    def _rows(self) -> Sequence[str]:
        return self.game.grid.rows

    def _camera_row(self, avatar_y: float) -> float:
        """The camera does not follow the avatar back up."""
        return max(self._deepest, avatar_y)

    def _is_moving(self) -> bool:
        a_ghost_glides = any(glide.moving for glide in self._ghost_glides.values())
        return a_ghost_glides or (self._avatar is not None and self._avatar.moving)

    def _ghosts(self, moment: Moment) -> list[Sprite]:
        old_glides, self._ghost_glides = self._ghost_glides, {}
        sprites = []
        for position, colour, mark in moment.ghosts:
            glide = self._ghost_glides[mark] = old_glides.get(mark) or Glide(GHOST_STEP_MS, head_start=0)
            at = glide.follow(centre(position), moment.now_ms, moment.animated)
            if mark:
                look = Look(" ", f"bold {colour}", mark)
                sprites.append(Sprite(at, avatar_art.marked_ghost(colour, mark), look))
            else:
                sprites.append(Sprite(at, avatar_art.GHOST, GHOST))
        return sprites

    def _scenery(self, moment: Moment) -> list[Sprite]:
        """All that lies beneath the missed way, the ghost and the avatar."""
        return [*self._finish(), *self._trail()]

    @cached_property
    def _missed_way(self) -> list[Point]:
        return missed_way(self.game)

    @cached_property
    def _finish_line(self) -> list[Sprite]:
        rows = self.game.grid.rows
        y = len(rows) - 1
        return [Sprite(centre((x, y)), None, FINISH) for x, symbol in enumerate(rows[y]) if symbol == OPEN]

    def _finish(self) -> list[Sprite]:
        """The finish line in text, once it may be in sight. In art it is a part of the tiles."""
        is_near = self.game.grid.size.rows - self.game.y < 3 * TRAIL_ROWS
        return self._finish_line if is_near and self._avatar else []

    def _trail(self) -> list[Sprite]:
        """A dot in each row above the avatar, where it left that row."""
        maze = self.game
        sprites = []
        for back, y in enumerate(range(maze.y - 1, maze.y - TRAIL_ROWS, -1)):
            if y not in maze.entry_columns:
                break
            dot = art.trail_dot(TRAIL_OPACITIES[back]) if back < len(TRAIL_OPACITIES) else None
            sprites.append(Sprite(centre((maze.entry_columns[y + 1], y)), dot, TRAIL))
        return sprites

    def _avatar_sprite(self, moment: Moment) -> Sprite:
        maze = self.game
        if not self._avatar:
            return Sprite(centre((maze.x, maze.y)), None, LAB_AVATAR)
        self._avatar.follow(moment)
        look = AVATAR
        if maze.outcome is Outcome.WON:
            look = WON_AVATAR
        elif maze.outcome is Outcome.LOST:
            look = LOST_AVATAR
        if moment.colour:  # a solid cell would be taken for a wall, of that colour or where there is none
            look = Look(look.ascii or look.icon, f"bold {moment.colour}")
        return Sprite(self._avatar.at, avatar_art.avatar(self._avatar.pose, moment.colour), look)

    def _effects(self, now_ms: float) -> list[Sprite]:
        """Dust where the avatar has landed, and sparks where it has bumped."""
        sprites = []
        for event in self.game.cues.since(now_ms - TOUCHDOWN_MS - DUST.life_ms):
            age_ms = now_ms - event.at_ms
            x, y = centre(event.place or (0, 0))
            if event.cue is Cue.LAND and not event.subject:
                sprites += DUST.sprites((x, y + 0.4), age_ms - TOUCHDOWN_MS, ("grey",), event.at_ms)
            elif event.cue is Cue.BUMP and event.subject in DIRECTIONS:
                way = DIRECTIONS[event.subject][0]
                sparks = SPARKS._replace(heading_deg=90 + 25 * way)
                sprites += sparks.sprites((x + way / 2, y - 0.2), age_ms, ("orange",), event.at_ms)
        return sprites

    def _map_marks(self, moment: Moment) -> list[Sprite]:
        """How far down the avatar and the ghosts have come, on a board that may be taller than the window."""
        bottom = self.game.grid.size.rows - 1
        if bottom < self._board.sight.rows:
            return []
        marks = [Sprite(_on_map(y / bottom), art.map_ghost(colour, mark)) for (_, y), colour, mark in moment.ghosts]
        return [*marks, Sprite(_on_map(self.game.y / bottom), art.map_player(moment.colour))]


def _board_of(maze: Maze) -> Board:
    size, lab = maze.grid.size, maze.setup.lab
    walls = [Look(WALL, colour) if lab else Look("█", f"fill {colour}") for colour in art.WALL_COLOURS]
    return Board(
        size,
        sight=Size(size.cols, SIGHT_ROWS),
        legends=[((WALL, wall), (OPEN, Look())) for wall in walls],
        art_at=art.tile_art,
        ground=art.GROUND,
        band=(AVATAR_PERCENT, AVATAR_PERCENT),
        text=TextLayout(cols=1, fewest_cols=1) if lab else TextLayout(),
        text_only=lab,
    )


def _on_map(share: float) -> Spot:
    return 1, MAP_TOP + (MAP_BOTTOM - MAP_TOP) * share


_MAP = [Sprite(_on_map(bead / MAP_BEADS), art.map_bead(bead * art.SHADES // MAP_BEADS)) for bead in range(MAP_BEADS)]
_MAP.append(Sprite(_on_map(1), art.MAP_FINISH))
