"""What the labyrinth's model player remembers of a board, and how it chooses its way from that."""

import math
from heapq import heappop, heappush

from ds4maze.engine.grid import OPEN
from ds4maze.games.labyrinth import trapdoors
from ds4maze.games.labyrinth.distances import Distances
from ds4maze.games.labyrinth.physics import Physics, World
from ds4maze.games.labyrinth.tiles import SYMBOL, TILES, Tile, Touch
from ds4maze.games.labyrinth.ways import SPRING, SWITCH, Ways
from ds4maze.graphics.geometry import sign

LOOK_STEPS = 8  # between the player's looks at the screen, each of which brings a decision
PHYSICS = Physics()
BEAT_STEPS, OPEN_STEPS = 55, 37  # of the trapdoors
DOUBT_STEPS = 6  # it gives an open trapdoor this much more time, before and after
UNSEEN = Tile("?")
ALL_TILES = [*(tile for tile, _ in TILES.values()), UNSEEN]
GATES = str.maketrans("Xx", "xX")
WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Memory:
    """The board as far as the player has seen it, and the way that it means to take."""

    def __init__(self, size, style):
        self.rows = [UNSEEN.symbol * size.cols] * size.rows
        self.keys = 0
        self.opened_at = {}  # a step at which the trapdoors of each number had just opened
        self._style = style
        self._about_to_open = set()

    def take_in(self, seen, step):
        """Returns whether the board is other than it thought."""
        self._note_trapdoors(seen, step)
        rows = self.rows[:]
        sights = list(zip(seen.rows, seen.lines, strict=True))
        changes = [pair for y, line in sights if line != rows[y] for pair in zip(rows[y], line, strict=True)]
        if not changes:
            return False
        self.keys += changes.count((SYMBOL["key"], OPEN)) - changes.count((SYMBOL["closed door"], SYMBOL["open door"]))
        if ("X", "x") in changes or ("x", "X") in changes:
            rows = [row.translate(GATES) for row in rows]
        for y, line in sights:
            rows[y] = line
        self.learn(rows)
        return True

    def learn(self, rows):
        self.rows = rows
        self.world = World(rows, ALL_TILES, PHYSICS)
        self.ways = Ways(self.world)

    def _note_trapdoors(self, seen, step):
        """Seeing one open gives the time of them all."""

        def numbers(look):
            cells = [(int(each.at[0]), int(each.at[1])) for each in seen.sprites if each.look == look]
            return {int(seen.tile(*cell)) for cell in cells}

        for number in numbers(trapdoors.OPEN) & self._about_to_open:
            self.opened_at = {number + later: step - LOOK_STEPS // 2 + later * BEAT_STEPS for later in range(-2, 3)}
        self._about_to_open = numbers(trapdoors.OPENING)

    def is_pitfall(self, cell, step):
        tile = self.world[cell]
        if tile.touch != Touch.TRAP:
            return tile.touch == Touch.SEND_BACK
        if not self.opened_at:
            return True
        return (step - self.opened_at[tile.beat] + DOUBT_STEPS) % (3 * BEAT_STEPS) < OPEN_STEPS + 2 * DOUBT_STEPS

    def plan(self, cell):
        """Choose a goal, and from each place the next cell toward it."""
        ways = self.ways
        self.next_place = {}
        costs = dict.fromkeys((place for goal in self._goals(cell) for place in ways.places(goal)), 0)
        self.goals = set(costs)
        waiting = [(0, place) for place in costs]
        while waiting:
            cost, place = heappop(waiting)
            if cost > costs[place]:
                continue
            cost += 1 + self._style.caution * self._risk(place)
            if self._style.uses_keys and self.world[ways.cell(place)].symbol == SYMBOL["grass"]:
                cost += 2  # a key cannot push harder there, as a tilt can
            for near in ways.before(place):
                if cost < costs.get(near, math.inf):
                    costs[near], self.next_place[near] = cost, place
                    heappush(waiting, (cost, near))

    def _risk(self, place):
        x, y = self.ways.cell(place)
        if self.ways.kinds[place] == SWITCH:
            return 5
        near = [self.world[x + dx, y + dy] for dx, dy in WAYS.values()]
        risk = sum(bool(tile.touch in (Touch.SEND_BACK, Touch.SWAP_GATES) or tile.kick or tile.throws) for tile in near)
        return risk + 0.1 * sum(not tile.passable for tile in near) + 0.5 * (self.world[x, y].touch == Touch.TRAP)

    def _goals(self, cell):
        """The nearest of the first of these kinds that is in reach. A key is never left behind."""
        reach = Distances(self.ways, [self.ways.place(cell)], onward=True)
        wanted = [SYMBOL["key"] + SYMBOL["gem"] * self._style.is_greedy, SYMBOL["exit"]]
        for symbols in [*wanted, SYMBOL["closed door"] * bool(self.keys), UNSEEN.symbol]:
            goals = [goal for goal in self.world.grid.find(symbols) if reach.least_at(goal) is not None]
            if goals and symbols != UNSEEN.symbol:
                return [min(goals, key=lambda goal: (self._left_behind(goal, goals), reach.least_at(goal)))]
            if goals:
                return goals
        return []

    def _left_behind(self, goal, goals):
        """How many of the goals there is no way back to from one, since a spring throws only one way."""
        if not self.ways.has_springs or len(goals) == 1:
            return 0
        reach = Distances(self.ways, self.ways.places(goal), onward=True)
        return sum(reach.least_at(each) is None for each in goals)

    def route(self, cell, most):
        """The next cells from one. It ends at a spring, a switch or the goal."""
        ways, cells = self.ways, [cell]
        place = ways.place(cell)
        while len(cells) <= most and place in self.next_place:
            place = self.next_place[place]
            (x, y), (next_x, next_y) = cells[-1], ways.cell(place)
            cells.append((x + sign(next_x - x), y + sign(next_y - y)))
            if ways.kinds[ways.place(cells[-1])] in (SPRING, SWITCH):
                break
        return cells[1:]
