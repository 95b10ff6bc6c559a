"""Shows snake. Between two steps the head glides into its new cell, and the tail out of its old one."""

from collections.abc import Sequence

from ds4maze.engine.actions import DIRECTIONS
from ds4maze.engine.cues import Cue, CueEvent
from ds4maze.engine.game import Outcome
from ds4maze.engine.grid import OPEN, WALL
from ds4maze.engine.view import Moment, Verdict, View
from ds4maze.games.snake import art, head_art
from ds4maze.games.snake.body import ASH, GOLD, PIECES, Body
from ds4maze.games.snake.head_art import Head, Mood
from ds4maze.games.snake.rules import BODY, Snake
from ds4maze.graphics.geometry import Point, Size, Spot, centre
from ds4maze.graphics.motion import frame_at, share_of
from ds4maze.graphics.particles import Burst
from ds4maze.graphics.scene import Board, Legend, Look, Scene, Sprite
from ds4maze.graphics.shapes import Box

BODY_COLOURS = ("green", "teal", "cyan", "teal", "green")  # in text, from the top of the field to its bottom
DEAD_HEAD = Look(" ", "bold ink on orange", "xx")
FOOD = Look(" ", "bold ink on red", "()")

ENDING_MS = 1200
DYES = {Outcome.WON: GOLD, Outcome.LOST: ASH}
DYE_DELAY_MS = 300  # into the ending, before the body begins to change its colour
KNOCK_MS = 260  # for the head to run into what it hit and bounce back
KNOCK = 0.35  # cells
POP_MS = 280
POP_SIZES = (0.4, 0.7, 1.0, 1.25, 1.25, 1.12, 1.0)  # of new fruit, through that time
CRASH_SIZES = (0.6, 1.1, 1.4, 1.1, 0.8, 0.6)  # through the knock. The last stays
GULP_SIZES = (1.0, 1.0, 0.7, 0.4, 0.4)  # of fruit that is being eaten, through a step
SLANTED_LAG = 0.75  # while the head lags by more than this, it is still turning
EDGE_FRAMES = 8  # in which a head crosses an edge that wraps
CRUMBS = Burst(particles=8, life_ms=450, reach=2, size=0.24, drop=0.5)
STARS = Burst(particles=12, life_ms=800, reach=3.5, size=0.26)
# A field larger than this may scroll, and then every edge of a check must be sent again. So its checks are larger.
LARGEST_FINELY_CHEQUERED = Size(40, 22)
LARGE_CHECK = 4  # cells


class SnakeView(View):
    """Shows the whole field if it fits, and otherwise the part around the head."""

    def __init__(self, game: Snake) -> None:
        self.game = game
        size = game.grid.size
        has_walls = any(WALL in row for row in game.grid.rows)
        is_large = size.cols > LARGEST_FINELY_CHEQUERED.cols or size.rows > LARGEST_FINELY_CHEQUERED.rows
        self._board = Board(
            size,
            sight=size,
            legends=[_legend(colour) for colour in BODY_COLOURS],
            art_at=art.walled_tile_art if has_walls else art.open_tile_art,
            ground=art.ground(LARGE_CHECK if is_large else 1),
            rim="grey" if game.setup.wrap else art.WALL_COLOUR,
        )
        self._body = Body(game)

    def scene(self, moment: Moment) -> Scene:
        snake = self.game
        bites = self._bites(moment)
        self._body.catch_up({bite.place for bite in bites if bite.place})
        ending_ms = moment.now_ms - snake.now_ms if moment.animated else ENDING_MS
        if moment.animated and snake.outcome in DYES:
            self._body.dye(DYES[snake.outcome], share_of(ending_ms - DYE_DELAY_MS, ENDING_MS - DYE_DELAY_MS))
        lag = self._lag(moment)
        has_just_grown = bool(bites) and bites[-1].at_ms == snake.moved_ms
        sprites = self._body.ends(head_lag=lag, tail_lag=0 if has_just_grown else lag)
        if has_just_grown and lag:
            sprites.append(Sprite(centre(snake.body[0]), art.apple(frame_at(GULP_SIZES, 1 - lag))))
        sprites += _crumbs(bites, moment.now_ms)
        if snake.food:
            size = frame_at(POP_SIZES, share_of(moment.now_ms - bites[-1].at_ms, POP_MS)) if bites else 1
            sprites.append(Sprite(centre(snake.food), art.apple(size), FOOD))
        ahead = -lag
        if snake.outcome is Outcome.LOST:
            sprites += self._crash(ending_ms)
            ahead = KNOCK * (1 - abs(2 * share_of(ending_ms, KNOCK_MS) - 1))
        sprites += self._head(ahead)
        moving = ending_ms < ENDING_MS if snake.outcome in DYES else lag > 0 or bool(bites)
        goal = centre(snake.food) if snake.food else None
        return Scene(self._board, self._body.rows, sprites, sprites[-1].at, goal, moving)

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

    def _bites(self, moment: Moment) -> list[CueEvent]:
        """Those whose effects are showing, oldest first."""
        if not moment.animated:
            return []
        recent = self.game.cues.since(moment.now_ms - CRUMBS.life_ms)
        return [event for event in recent if event.cue is Cue.PRIZE]

    def _lag(self, moment: Moment) -> float:
        """The share of a cell that the head has still to glide. It arrives just as the next step is taken."""
        snake = self.game
        next_step_ms = snake.next_timer_ms
        if not moment.animated or not snake.moves_made or next_step_ms is None:
            return 0
        return 1 - share_of(moment.now_ms - snake.moved_ms, next_step_ms - snake.moved_ms)

    def _crash(self, age_ms: float) -> list[Sprite]:
        """A star on what was hit, and sparks from it."""
        snake = self.game
        x, y = centre(snake.body[0])
        dx, dy = DIRECTIONS[snake.heading]
        hit_x, hit_y = snake.ahead(snake.body[0], snake.heading)
        cols, rows = snake.grid.size
        at = centre((hit_x, hit_y)) if 0 <= hit_x < cols and 0 <= hit_y < rows else (x + 0.75 * dx, y + 0.75 * dy)
        star = Sprite(at, art.crash(frame_at(CRASH_SIZES, share_of(age_ms, KNOCK_MS))))
        return [star, *STARS.sprites(at, age_ms, ("yellow", "orange"), snake.now_ms)]

    def _head(self, ahead: float) -> list[Sprite]:
        """The head, this far ahead of its true place. While it crosses an edge that wraps, a part is at each side."""
        snake = self.game
        way = DIRECTIONS[snake.heading]
        gaze = DIRECTIONS[snake.turns[0]] if snake.turns and not snake.outcome else way
        head = Head(self._slanted(way) if ahead < -SLANTED_LAG else way, gaze, self._mood(), self._body.colour_at(0))
        look = DEAD_HEAD if head.mood is Mood.DEAD else Look(" ", "bold ink on yellow", head_art.EYES[way], ascii="@")
        x, y = centre(snake.body[0])
        dx, dy = way
        cols, rows = snake.grid.size
        if ahead >= 0 or (0 < x - dx < cols and 0 < y - dy < rows):
            return [Sprite((x + dx * ahead, y + dy * ahead), head_art.art_of(head), look)]
        ahead = round(ahead * EDGE_FRAMES) / EDGE_FRAMES
        entering = x + dx * ahead, y + dy * ahead
        leaving = entering[0] + dx * cols, entering[1] + dy * rows
        return [Sprite(at, head_art.art_of(head, _field_round(at, snake.grid.size, way))) for at in (leaving, entering)]

    def _slanted(self, way: Point) -> Point:
        """Half way between the way that the head came and the way that it goes."""
        came = self._body.way_before()
        return (way[0] + came[0], way[1] + came[1]) if way[0] * came[0] + way[1] * came[1] == 0 else way

    def _mood(self) -> Mood:
        snake = self.game
        if snake.outcome is Outcome.LOST:
            return Mood.DEAD
        if snake.outcome is Outcome.WON:
            return Mood.GLAD
        next_cell = snake.ahead(snake.body[0], snake.heading)
        return Mood.HUNGRY if snake.food in (next_cell, snake.ahead(next_cell, snake.heading)) else Mood.CALM


def _crumbs(bites: Sequence[CueEvent], now_ms: float) -> list[Sprite]:
    sprites = []
    for bite in bites:
        if bite.place:
            sprites += CRUMBS.sprites(centre(bite.place), now_ms - bite.at_ms, ("red", "yellow"), bite.at_ms)
    return sprites


def _field_round(at: Spot, field: Size, way: Point) -> Box:
    """The field as seen from a place, along the way that it is crossed. Few boxes result, and so few pieces of art."""
    reach = head_art.SIZE / 2
    if way[0]:
        left, right = max(-reach, -at[0]), min(reach, field.cols - at[0])
        return Box(left, -reach, right - left, 2 * reach)
    top, bottom = max(-reach, -at[1]), min(reach, field.rows - at[1])
    return Box(-reach, top, 2 * reach, bottom - top)


def _legend(body_colour: str) -> Legend:
    body = Look("█", f"fill {body_colour}", ascii="o")
    field = (OPEN, Look(" ", "dim", "·", ascii=" ")), (WALL, Look("▓", art.WALL_COLOUR))
    return *field, *((symbol, body) for symbol in (BODY, *PIECES))
