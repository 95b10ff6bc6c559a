"""How the model hand plays a stage of snake, by tilt alone. It shows that one can be played, not how well people do.

It acts on what it saw 250 ms and half a turn of the wrist ago, and goes three cells from one turn to the next.
"""

import random
from collections import deque

from ds4maze.engine.actions import DIRECTIONS, OPPOSITE
from ds4maze.engine.grid import WALL
from tests.support.hand_players import DELAY_MS, LEAN_DEG

TURN_GAP = 3  # steps
RUN_OUT = 7  # the steps that it plans beyond its goal, since the next one cannot be seen yet
TIMING_MS = 15  # the standard deviation of its error
LONGEST_MS = 600_000


def play_stage(play, seed, wants_stars):
    game, timing = play.game, random.Random(seed)
    decided = {}  # the way of each move, by its number
    move = last_turn = 0
    route, seen = deque(), None
    while not game.outcome and game.now_ms < LONGEST_MS:
        move += 1
        due_ms = game.next_timer_ms + (move - game.moves_made - 1) * game.step_ms
        play.run(due_ms - game.step_ms // 2 - DELAY_MS - game.now_ms + timing.gauss(0, TIMING_MS))
        if game.outcome:
            break
        if due_ms - game.step_ms // 2 - DELAY_MS < 0:  # nobody can react so soon after the start
            decided[move] = game.heading
            continue
        cells = []
        for number in range(game.moves_made + 1, move):
            cells.append(game.ahead(cells[-1] if cells else game.body[0], decided[number]))
        heading = decided.get(move - 1, game.heading)
        goal = game.star.cell if game.star and wants_stars else game.food
        head = cells[-1] if cells else game.body[0]
        if goal != seen or not route or game.ahead(head, route[0][0]) != route[0][1]:
            wait = max(0, last_turn + TURN_GAP - move)
            route = deque(_route(game, tuple(cells), heading, wait, goal) or route)
            seen = goal
        way = decided[move] = route.popleft()[0] if route else heading
        if way != heading:
            last_turn = move
            dx, dy = DIRECTIONS[way]
            play.hand.tilt(LEAN_DEG * dx, -LEAN_DEG * dy)
            play.hand.tilt(then=True)


def _route(game, decided_cells, heading, wait, goal):
    """The ways and cells of a short route to the goal and on from it, after the cells that are decided already."""
    length = len(game.body) + 1
    trail = (*reversed(game.body), *decided_cells)[-length:]
    queue = deque([((), trail, heading, wait, RUN_OUT if goal in decided_cells else None)])
    seen = set()
    while queue:
        route, trail, heading, wait, run_out = queue.popleft()
        if run_out == 0:
            return route
        turns = [] if wait else [way for way in DIRECTIONS if way not in (heading, OPPOSITE[heading])]
        for way in (heading, *turns):
            cell = game.ahead(trail[-1], way)
            next_wait = max(0, wait - 1) if way == heading else TURN_GAP - 1
            next_run_out = RUN_OUT if cell == goal else None
            if run_out:
                next_run_out = run_out - 1
            state = cell, way, next_wait, next_run_out
            if state not in seen and game.grid[cell] != WALL and cell not in trail:
                seen.add(state)
                queue.append(((*route, (way, cell)), (*trail, cell)[-length:], *state[1:]))
    return None
