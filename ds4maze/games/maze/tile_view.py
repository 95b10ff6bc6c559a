"""Shows a maze that has more than walls: a stage, the endless maze, or a player's level with the other tiles."""

from collections.abc import Sequence
from itertools import islice

from ds4maze.engine.cues import Cue, CueEvent
from ds4maze.engine.game import Outcome
from ds4maze.engine.view import Meaning, Moment, Verdict
from ds4maze.games.maze import art, crusher_art, tile_art, tile_board, tiles, world_art
from ds4maze.games.maze.campaign import CAMPAIGN
from ds4maze.games.maze.endless import EndlessMaze
from ds4maze.games.maze.rules import Maze
from ds4maze.games.maze.signs import LESSONS, sign
from ds4maze.games.maze.tile_rules import Loss, TileMaze
from ds4maze.games.maze.view import TRAIL, TRAIL_OPACITIES, MazeView
from ds4maze.graphics.geometry import Point, centre
from ds4maze.graphics.motion import Chase
from ds4maze.graphics.particles import Burst
from ds4maze.graphics.scene import Art, Board, Look, Sprite

CAMERA_SLACK_ROWS = 2  # the avatar bounces this far up before the camera follows, unless there is a crusher to watch
SLAB_COLS = 6  # an even number, since a small tooth is two tiles wide
SLAB_ROWS = 6
_SLAB_REACH = 100  # columns to each side of the avatar
_CRUSHER_LAG_MS = 50
_EYES_LAG_MS = 150
_FIRING_MS = 200
_LIT_MS = 240
_OWN_LEVELS_WORLD = 1

GLITTER = Burst(particles=7, life_ms=450, reach=1.6, size=0.25)
RUBBLE = Burst(particles=4, life_ms=420, reach=0.8, size=0.3, drop=1.6, is_round=False)
GRIT = Burst(particles=6, life_ms=400, reach=3, size=0.2, drop=1, heading_deg=270, spread_deg=170)
SHARDS = Burst(particles=10, life_ms=600, reach=2.2, size=0.28, drop=1, spread_deg=200)

TEETH = Look("▼", "bold red", ascii="V")
SLAB = Look("▓", "red", ascii="H")
GIVING_WAY = Look("░", "orange", ascii=";")

_HEADLINES = {Loss.STUCK: "Stuck! You lose", Loss.SPIKED: "Spiked! You lose", Loss.CRUSHED: "Crushed! You lose"}


def view_of(maze: Maze) -> MazeView:
    if isinstance(maze, EndlessMaze):
        return EndlessView(maze)
    return TileView(maze) if isinstance(maze, TileMaze) else MazeView(maze)


class TileView(MazeView):
    """Adds the crusher, the signs, and the moment of each tile."""

    game: TileMaze

    def __init__(self, game: TileMaze) -> None:
        stage = CAMPAIGN.stage(game.setup.stage) if game.setup.stage else None
        self._world = CAMPAIGN.worlds.index(CAMPAIGN.world_of(stage)) if stage else _OWN_LEVELS_WORLD
        self._lessons = LESSONS.get(stage.id, ()) if stage else ()
        self._lesson_signs = [(each.rows, sign(each.sign, each.at)) for each in self._lessons if each.sign]
        self._crusher = Chase(_CRUSHER_LAG_MS)
        self._eyes = Chase(_EYES_LAG_MS)
        super().__init__(game)

    def status(self) -> str:
        maze = self.game
        parts = []
        if maze.gems_in_all:
            penalty = f", missed cost {maze.penalty_ms / 1000:g} s" if maze.penalty_ms else ""
            parts.append(f"gems {maze.gems}/{maze.gems_in_all}{penalty}")
        if maze.crusher_y is not None:
            parts.append(self._crusher_status(maze.crusher_y))
        return "  ".join([*parts, self._depth_status()])

    def figures(self) -> list[str]:
        crusher_y = self.game.crusher_y
        crusher = [] if crusher_y is None else [self._crusher_status(crusher_y)]
        return [self._depth_status(), *crusher]

    def verdict(self) -> Verdict:
        maze = self.game
        if maze.loss:
            return Verdict(_HEADLINES[maze.loss], super().verdict().detail)
        missed = maze.gems_in_all - maze.gems
        if not missed:
            return Verdict("You win!", "You took every gem, so nothing is added." if maze.gems else "")
        gems = "1 missed gem" if missed == 1 else f"{missed} missed gems"
        return Verdict("You win!", f"{maze.now_ms / 1000:.2f} s, and {maze.penalty_ms / 1000:g} s more for {gems}.")

    def tip(self) -> str:
        return next((lesson.tip for lesson in self._lessons if self.game.depth in lesson.rows), "")

    def legend(self) -> list[Meaning]:
        """Each picture is on the sky, since pale teeth and spikes would be lost on a light dialog."""
        meanings = [super().legend()[0], *self._tile_meanings()]
        if self.game.crusher_y is not None:
            meanings.append(Meaning([crusher_art.slab(1, 1)], TEETH, "crusher: stay below it"))
        sky = world_art.backdrop(self._world_at(self.game.y), 0, 0)
        return [meaning._replace(art=[sky, *meaning.art]) for meaning in meanings]

    def _depth_status(self) -> str:
        return f"depth {self.game.depth}/{self.game.grid.size.rows - 1}"

    def _crusher_status(self, crusher_y: int) -> str:
        """It may be just above the window."""
        rows = self.game.y - crusher_y
        return f"crusher {rows} rows above" if rows > 1 else "crusher is on you"

    def _way_dot(self, cell: Point) -> Art:
        """Among the crusher's teeth, a dot needs a dark rim."""
        crusher_y = self.game.crusher_y
        return art.RIMMED_WAY_DOT if crusher_y is not None and cell[1] <= crusher_y else art.WAY_DOT

    def _tile_meanings(self) -> list[Meaning]:
        symbols = set("".join(self.game.setup.rows))
        return [meaning for symbol, meaning in tile_board.MEANINGS.items() if symbol in symbols]

    def _world_at(self, y: int) -> int:
        return self._world

    def _make_board(self) -> Board:
        return tile_board.make_board(self.game.grid.size, self._world_at)

    def _camera_row(self, avatar_y: float) -> float:
        slack = CAMERA_SLACK_ROWS if self.game.crusher_y is None else 0
        if self.game.outcome is Outcome.WON:  # it hops for joy
            return super()._camera_row(avatar_y)
        return min(super()._camera_row(avatar_y), avatar_y + slack)

    def _is_moving(self) -> bool:
        return super()._is_moving() or self._crusher.moving or self._eyes.moving

    def _scenery(self, moment: Moment) -> list[Sprite]:
        cracking = [Sprite(centre(cell), tile_art.GIVING_WAY, GIVING_WAY) for cell in self.game.cracking]
        return [*self._signs(), *super()._scenery(moment), *cracking, *self._crusher_sprites(moment)]

    def _signs(self) -> list[Sprite]:
        return [sprite for rows, sprite in self._lesson_signs if self.game.depth in rows]

    def _trail(self) -> list[Sprite]:
        """A dot in each of the last few cells that the avatar fell or rose into, but for the latest."""
        cells = islice(reversed(self.game.visited), 1, None)
        pairs = zip(cells, TRAIL_OPACITIES, strict=False)
        return [Sprite(centre(cell), art.trail_dot(opacity), TRAIL) for cell, opacity in pairs]

    def _crusher_sprites(self, moment: Moment) -> list[Sprite]:
        maze = self.game
        if maze.crusher_y is None:
            return []
        cols = maze.grid.size.cols
        eyes_x = min(max(maze.x + 0.5, 3), cols - 3)
        if moment.animated:
            y = max(maze.crusher_y - 1, self._crusher.follow(maze.crusher_y, moment.now_ms))
            eyes_x = self._eyes.follow(eyes_x, moment.now_ms)
        else:
            y, eyes_x = self._crusher.jump(maze.crusher_y), self._eyes.jump(eyes_x)
        rows = min(SLAB_ROWS, max(1, maze.crusher_y + 1))  # it does not stick out far above the board
        sprites = [
            Sprite((cols / 2, y + 1 - rows / 2), None, SLAB, (cols, rows)),
            Sprite((cols / 2, y + 0.5), None, TEETH, (cols, 1)),
        ]
        first = max(0, maze.x - _SLAB_REACH) // SLAB_COLS * SLAB_COLS
        for left in range(first, min(cols, maze.x + _SLAB_REACH), SLAB_COLS):
            width = min(SLAB_COLS, cols - left)
            sprites.append(Sprite((left + width / 2, y + 1 - SLAB_ROWS / 2), crusher_art.slab(width, SLAB_ROWS)))
        return [*sprites, Sprite((eyes_x, y - 1.35), crusher_art.EYES)]

    def _effects(self, now_ms: float) -> list[Sprite]:
        maze = self.game
        sprites = super()._effects(now_ms)
        for event in maze.cues.since(now_ms - GLITTER.life_ms):
            sprites += _tile_effect(event, now_ms - event.at_ms)
        if maze.loss in (Loss.SPIKED, Loss.CRUSHED):
            sprites += SHARDS.sprites(centre((maze.x, maze.y)), now_ms - maze.now_ms, ("yellow", "red"), maze.now_ms)
        return sprites


def _tile_effect(event: CueEvent, age_ms: float) -> list[Sprite]:
    x, y = at = centre(event.place or (0, 0))
    if event.cue is Cue.PRIZE:
        return GLITTER.sprites(at, age_ms, ("cyan", "white"), event.at_ms)
    if event.cue is Cue.BREAK:
        return RUBBLE.sprites(at, age_ms, ("grey", "white"), event.at_ms)
    if event.subject == tiles.CRUSHER:
        return GRIT.sprites((x, y + 0.4), age_ms, ("grey",), event.at_ms)
    if event.subject == tiles.SPRING and age_ms < _FIRING_MS:
        return [Sprite((x, y - 0.5), tile_art.FIRING_SPRING)]
    if event.subject in (tiles.LEFT_BELT, tiles.RIGHT_BELT) and age_ms < _LIT_MS:
        return [Sprite(at, tile_art.belt(tiles.TILES[event.subject].carries, is_lit=True))]
    return []


class EndlessView(TileView):
    """Goes through the worlds' looks, with a sign where each begins."""

    game: EndlessMaze

    def status(self) -> str:
        maze = self.game
        speed = 1 + maze.depth / maze.endless.quicken_rows
        return f"{self._depth_status()}  {self._crusher_status(maze.crusher_y or 0)}  speed x{speed:.1f}"

    def verdict(self) -> Verdict:
        """It names the world that was reached, and gives the next as something to aim for."""
        grid, depth = self.game.grid, self.game.depth
        next_y = grid.top_of(grid.zone_at(depth) + 1)
        headline = super().verdict().headline.replace("! You lose", f" in the {self._world_name(depth)}")
        return Verdict(f"{headline}, at depth {depth:,}", f"Next: the {self._world_name(next_y)}, at depth {next_y:,}.")

    def tip(self) -> str:
        is_new = self.game.depth < tile_board.SIGHT_ROWS
        return "Go as deep as you can. A gem holds the crusher up." if is_new else ""

    def _tile_meanings(self) -> list[Meaning]:
        gem = tile_board.MEANINGS[tiles.GEM]._replace(words="gem: holds the crusher up")
        return list((tile_board.MEANINGS | {tiles.GEM: gem}).values())

    def _depth_status(self) -> str:
        return f"depth {self.game.depth}"

    def _rows(self) -> Sequence[str]:
        return self.game.grid.all_rows

    def _world_at(self, y: int) -> int:
        return self.game.grid.zone_at(y) % len(CAMPAIGN.worlds)

    def _world_name(self, y: int) -> str:
        return CAMPAIGN.worlds[self._world_at(y)].name

    def _signs(self) -> list[Sprite]:
        grid = self.game.grid
        zone = grid.zone_at(self.game.depth + 2 * tile_board.SIGHT_ROWS)
        y = grid.top_of(zone)
        name = self._world_name(y).upper()
        return [sign(f"{name} {y}", (grid.size.cols / 2, y + 0.8))] if zone else []

    def _map_marks(self, moment: Moment) -> list[Sprite]:
        return []
