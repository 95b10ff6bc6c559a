"""Shows snake. Between two steps the head glides into its new cell, and the tail out of its old one."""

from functools import cache, partial

from ds4maze.engine.actions import DIRECTIONS, OPPOSITE
from ds4maze.engine.game import Outcome
from ds4maze.engine.grid import WALL
from ds4maze.engine.pace import Pace
from ds4maze.engine.view import Meaning, Moment, Verdict, View
from ds4maze.games.snake import art, edge_art, effects, head_art, portal_art, scenery, star_art
from ds4maze.games.snake.body import ASH, GOLD, SKIN, Body
from ds4maze.games.snake.campaign import opens_a_world
from ds4maze.games.snake.head_art import Head, Mood
from ds4maze.games.snake.rules import Scenery, Snake
from ds4maze.graphics.geometry import Point, centre
from ds4maze.graphics.motion import frame_at, share_of
from ds4maze.graphics.neighbours import Neighbours
from ds4maze.graphics.particles import Burst
from ds4maze.graphics.scene import Look, Scene, Sprite
from ds4maze.graphics.shapes import Box

DEAD_HEAD = Look(" ", "bold ink on orange", "xx")
FOOD = Look(" ", "bold ink on red", "()")
TIPS = {
    Scenery.ORCHARD: "Eat apples until you reach the length that is shown above.",
    Scenery.RUINS: "Go into a portal, and you come out of its twin, going the same way.",
    Scenery.ORBIT: "Out here the edges are open: leave by one, come back by the other.",
}
LEGEND_SIZE = 2  # of the apple in the help, since its art has wide margins

ENDING_MS = 1200
DYES = {Outcome.WON: GOLD, Outcome.LOST: ASH}
DYE_DELAY_MS = 300  # into the ending, before the body begins to change its colour
KNOCK_MS = 260  # for the head to run into what it hit and bounce back
KNOCK = 0.35  # cells
CRASH_SIZES = (0.6, 1.1, 1.4, 1.1, 0.8, 0.6)  # through the knock. The last stays
GULP_SIZES = (1.0, 1.0, 0.7, 0.4, 0.4)  # of fruit that is being eaten, through a step
SLANTED_LAG = 0.75  # while the head lags by more than this, it is still turning
EDGE_FRAMES = 8  # in which a head goes through a portal, or an edge that wraps
SPARKS = Burst(particles=12, life_ms=800, reach=3.5, size=0.26)


class SnakeView(View):
    """Shows the whole field if it fits, and otherwise the part around the head."""

    def __init__(self, game: Snake) -> None:
        self.game = game
        self._board_with = cache(partial(scenery.board_of, game))  # by the snake's colour
        self._body = Body(game)
        self._edges = edge_art.open_edges(game.grid.size) if game.setup.wrap else []
        self._mouths = [Sprite(centre(cell), portal_art.mouth(game.grid[cell])) for cell in game.field.twins]

    def scene(self, moment: Moment) -> Scene:
        snake = self.game
        events = snake.cues.since(moment.now_ms - effects.POINTS_MS) if moment.animated else []
        bites = [event for event in events if effects.is_bite(event)]
        self._body.catch_up({bite.place for bite in bites if bite.place})
        self._body.set_skin(moment.colour or SKIN)
        ending_ms = moment.now_ms - snake.now_ms if moment.animated else ENDING_MS
        if moment.animated and snake.outcome in DYES:
            self._body.dye(DYES[snake.outcome], share_of(ending_ms - DYE_DELAY_MS, ENDING_MS - DYE_DELAY_MS))
        lag = self._lag(moment)
        has_just_grown = bool(bites) and bites[-1].at_ms == snake.moved_ms
        sprites = self._edges + self._body.ends(head_lag=lag, tail_lag=0 if has_just_grown else lag)
        if has_just_grown and lag:
            sprites.append(Sprite(centre(snake.body[0]), art.apple(frame_at(GULP_SIZES, 1 - lag))))
        particles = effects.particles(snake, events, moment.now_ms)
        sprites += particles + effects.star_sprites(snake, events, moment.now_ms)
        if snake.food:
            size = effects.pop_size(moment.now_ms - bites[-1].at_ms) if bites else 1
            sprites.append(Sprite(centre(snake.food), art.apple(size), FOOD))
        ahead = -lag
        if snake.outcome is Outcome.LOST:
            sprites += self._crash(ending_ms)
            ahead = KNOCK * (1 - abs(2 * share_of(ending_ms, KNOCK_MS) - 1))
        heads = self._head(ahead)
        points = effects.rising_points(events, moment.now_ms)
        moving = ending_ms < ENDING_MS if snake.outcome in DYES else lag > 0 or bool(particles or points)
        goal = snake.star.cell if snake.star else snake.food
        sprites += heads + self._mouths + points
        board = self._board_with(moment.colour)
        return Scene(board, self._body.rows, sprites, heads[-1].at, centre(goal) if goal else None, moving)

    def legend(self) -> list[Meaning]:
        snake = self.game
        meanings = [Meaning([art.apple(LEGEND_SIZE)], FOOD, "Apple: eat it to grow")]
        if snake.setup.bonus:
            meanings.append(Meaning([star_art.star(1)], effects.star_look(5), "Star: points, if you hurry"))
        if any(snake.grid.find(WALL)):
            materials = scenery.MATERIALS[snake.setup.scenery]
            wall = materials.wall(Neighbours(up=False, down=False, left=False, right=False), 0, 0)
            meanings.append(Meaning([wall], materials.wall_look, "Wall: ends the game"))
        for symbol in sorted({snake.grid[cell] for cell in snake.field.twins}):
            layers = portal_art.frame(symbol), portal_art.mouth(symbol)
            meanings.append(Meaning(layers, portal_art.look(symbol), "Portal: leads to its twin"))
        return meanings

    def status(self) -> str:
        snake, setup = self.game, self.game.setup
        length = f"length {len(snake.body)} of {setup.goal}" if setup.goal else f"length {len(snake.body)}"
        parts = [length, f"score {snake.score()}"] if setup.is_for_points else [f"eaten {snake.eaten}", length]
        if setup.pace is not Pace.NORMAL:
            parts.append(f"{setup.pace} pace")
        if snake.star and setup.bonus:
            parts.append(f"star {snake.star.worth(setup.bonus)} ({effects.seconds_left(snake)} s)")
        if setup.wrap:
            parts.append("edges wrap")
        return "  ".join(parts)

    def figures(self) -> list[str]:
        snake = self.game
        score = f"score {snake.score()}" if snake.setup.is_for_points else f"eaten {snake.eaten}"
        return [score, *(part for part in super().figures() if part != score)]

    def tip(self) -> str:
        """A world's first stage says what is new in it."""
        snake = self.game
        if not opens_a_world(snake.setup):
            return ""
        if snake.setup.scenery is Scenery.ORCHARD and snake.star and not snake.stars_taken:
            prize = "medals" if snake.setup.pace is Pace.NORMAL else "points"
            return f"Stars win {prize}. The sooner the better, but each speeds you up."
        return "" if snake.eaten else TIPS[snake.setup.scenery]

    def verdict(self) -> Verdict:
        snake = self.game
        if snake.outcome is not Outcome.WON:
            hit_wall = snake.grid[snake.ahead(snake.body[0], snake.heading)] == WALL
            goal = f" of {snake.setup.goal}" if snake.setup.goal else ""
            return Verdict("You hit the wall" if hit_wall else "You bit yourself", f"Length {len(snake.body)}{goal}.")
        if len(snake.body) < snake.setup.goal or not snake.setup.goal:
            return Verdict("You win!", "The board is full.")
        stars = f", with {snake.stars_taken} of {snake.stars_shown} star{'' if snake.stars_shown == 1 else 's'}"
        return Verdict("You win!", f"Length {len(snake.body)}{stars if snake.stars_shown else ''}.")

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
        return [star, *SPARKS.sprites(at, age_ms, ("yellow", "orange"), snake.now_ms)]

    def _head(self, ahead: float) -> list[Sprite]:
        """The head, this far ahead of its true place. It is in two parts while it crosses a portal or an edge."""
        snake = self.game
        way = DIRECTIONS[snake.heading]
        gaze = DIRECTIONS[snake.turns[0]] if snake.turns and not snake.outcome else way
        head = Head(self._slanted(way) if ahead < -SLANTED_LAG else way, gaze, self._mood(), self._body.colour_at(0))
        look = DEAD_HEAD if head.mood is Mood.DEAD else Look(" ", "bold ink on yellow", head_art.EYES[way], ascii="@")
        x, y = centre(snake.body[0])
        dx, dy = way
        came_x, came_y = centre(snake.ahead(snake.body[0], OPPOSITE[snake.heading]))
        if ahead >= 0 or (came_x + dx, came_y + dy) == (x, y):
            return [Sprite((x + dx * ahead, y + dy * ahead), head_art.art_of(head), look)]
        ahead = round(ahead * EDGE_FRAMES) / EDGE_FRAMES
        behind, beyond = _halves(way, cut=-0.5 - ahead)
        return [
            Sprite((came_x + dx * (1 + ahead), came_y + dy * (1 + ahead)), head_art.art_of(head, behind)),
            Sprite((x + dx * ahead, y + dy * ahead), head_art.art_of(head, beyond)),
        ]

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


def _halves(way: Point, cut: float) -> tuple[Box, Box]:
    """The head's art behind a cut and beyond it, from its centre. The cut is this far along the way that it goes."""
    reach = head_art.SIZE / 2
    at = cut * sum(way)
    if way[0]:
        halves = Box(-reach, -reach, reach + at, 2 * reach), Box(at, -reach, reach - at, 2 * reach)
    else:
        halves = Box(-reach, -reach, 2 * reach, reach + at), Box(-reach, at, 2 * reach, reach - at)
    return halves if sum(way) > 0 else (halves[1], halves[0])
