"""How the model hand plays each game, by tilt alone. Each player sees the game as it is, and acts 250 ms later.

Like a practised person, each allows for that delay. They show that the games can be played, and not how well people do.
"""

import copy
from collections import deque
from itertools import product

from ds4maze.engine.actions import DIRECTIONS, OPPOSITE
from ds4maze.engine.controls import Controls
from ds4maze.engine.cues import CueLog
from ds4maze.engine.grid import OPEN, neighbours
from ds4maze.games.breakout.autopilot import arrival_of, next_ball
from ds4maze.games.breakout.racket import MIDDLE
from ds4maze.games.labyrinth.physics import toward
from ds4maze.games.slider.solver import solve
from ds4maze.graphics.geometry import sign
from tests.support.hand import MOVE_MS, REACTION_MS

LEAN_DEG = 16
FATAL = 1000  # the cost of a move that loses
DELAY_MS = REACTION_MS + MOVE_MS // 2  # from a decision until the pad is half way there


def play_slider(play):
    """Each flick swings back 10 degrees too far. Returns the number of flicks."""
    game = play.game
    search = solve(game.tiles[:], game.cols)
    try:
        while True:
            next(search)
    except StopIteration as done:
        solution = done.value
    for place in solution:
        (x, y), (gap_x, gap_y) = game.cell_of(place), game.cell_of(game.gap)
        play.hand.flick(20 * (gap_x - x), 20 * (y - gap_y), too_far=10)
        play.finish()
    return len(solution)


def play_maze(play, ms):
    """Every 350 ms it chooses a lean, by imagining the next few."""
    game, lean = play.game, 0
    steps_left = _steps_to_bottom(game)
    while not game.outcome and game.now_ms < ms:
        costs = {plan: _imagined_cost(game, (lean, *plan), steps_left) for plan in product((0, -1, 1), repeat=3)}
        lean = min(costs, key=costs.get)[0]
        play.hand.tilt(LEAN_DEG * lean)
        play.run(DELAY_MS)


def _steps_to_bottom(maze):
    cols, rows = maze.grid.size
    steps = {(x, rows - 1): 0 for x in range(cols) if maze.grid[x, rows - 1] == OPEN}
    waiting = deque(steps)
    while waiting:
        x, y = waiting.popleft()
        for cell in ((x - 1, y), (x + 1, y), (x, y - 1)):
            if maze.grid[cell] == OPEN and cell not in steps:
                steps[cell] = steps[x, y] + 1
                waiting.append(cell)
    return steps


def _imagined_cost(maze, leans, steps_left):
    """The steps that are left after each lean, added up. The hand may be a little early or late, so it tries both."""
    cost = 0
    for error_ms in (-30, 30):
        twin = copy.copy(maze)
        twin.entry_columns, twin.cues = {}, CueLog()
        twin._timers = {getattr(twin, action.__name__): t_ms for action, t_ms in maze._timers.items()}
        for number, lean in enumerate(leans, 1):
            twin.apply(Controls(roll=10 * LEAN_DEG * lean))
            twin.advance(maze.now_ms + number * DELAY_MS + error_ms)
            cost += steps_left.get((twin.x, twin.y), FATAL)
    return cost


def play_snake(play, bites, ms):
    """It heads for the food, with one turn in mind at a time."""
    game = play.game
    while not game.outcome and game.eaten < bites and game.now_ms < ms:
        step_ms = game.setup.step_ms - game.setup.quicken_ms * game.eaten
        play.run((game.next_timer_ms + step_ms // 2 - DELAY_MS - game.now_ms) % step_ms)
        if game.outcome:
            break
        at = game.body[0]
        for _ in range(game.next_timer_ms, game.now_ms + DELAY_MS, step_ms):
            at = game.ahead(at, game.heading)
        ways = [game.heading, *(way for way in DIRECTIONS if way not in (game.heading, OPPOSITE[game.heading]))]
        way = min(ways, key=lambda way, at=at: _snake_cost(game, at, way))
        if way == game.heading:
            play.run(step_ms // 2)
            continue
        dx, dy = DIRECTIONS[way]
        play.hand.tilt(LEAN_DEG * dx, -LEAN_DEG * dy)
        play.hand.tilt(then=True)
        play.run(DELAY_MS + step_ms * 2 // 3)


def _snake_cost(game, at, way):
    """After a turn the snake goes three cells before it can be turned again."""
    cells = [game.ahead(at, way)]
    while way != game.heading and len(cells) < 3:
        cells.append(game.ahead(cells[-1], way))
    if any(game.grid[cell] != OPEN for cell in cells):
        return FATAL
    if game.food in cells:
        return 0
    food_x, food_y = game.food
    return min(abs(x - food_x) + abs(y - food_y) for x, y in (cells[0], cells[-1]))


def play_breakout(play, ms):
    """It puts the racket where the falling ball will come down."""
    game = play.game
    while not game.outcome and game.now_ms < ms:
        ball = next_ball(game)
        x = arrival_of(game, ball).x if ball else game.ball.x
        play.hand.tilt((x - MIDDLE) / (MIDDLE - game.racket.reach) * game.setup.tilt.full / 10)
        play.run(MOVE_MS)


def play_labyrinth(play, ms):
    """It steers from where it expects the marble to be, toward the next cell of the way."""
    game, push = play.game, (0, 0)
    while not game.outcome and game.now_ms < ms:
        marble = game.marble
        for _ in range(DELAY_MS // game.setup.step_ms):
            marble, _ = game.world.roll(marble, push)
        distances = game.goal_distances
        here = game.marble.cell if distances.at(marble.cell) is None else marble.cell
        push = toward(
            marble, min((cell for cell in neighbours(here) if distances.at(cell) is not None), key=distances.at), 40
        )
        roll, down = (sign(part) * game.setup.tilt.tolerance + part * game.setup.tilt.span / 100 for part in push)
        play.hand.tilt(roll / 10, -down / 10)
        play.run(DELAY_MS)
