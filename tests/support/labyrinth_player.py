"""A model player of the labyrinth. It sees only what a window of 80 x 24 shows, and acts through the model hand.

It remembers the tiles that it has seen, sees places only to the nearest half block, and knows how a marble rolls and
that trapdoors keep time. Like a practised person, it steers from where it expects the marble to be when its hand has
moved. It shows that the stages can be played, and not how well people do.
"""

import math
from typing import NamedTuple

from ds4maze.engine.controls import Controls
from ds4maze.engine.view import Moment
from ds4maze.games.labyrinth import view
from ds4maze.games.labyrinth.definition import DEFINITION
from ds4maze.games.labyrinth.physics import UNIT, Body, resting
from ds4maze.games.labyrinth.tiles import Touch
from ds4maze.games.labyrinth.ways import DOOR, FLOOR
from ds4maze.graphics.geometry import sign
from ds4maze.input.keys.keyboard import Keyboard
from ds4maze.input.keys.layout import Layout
from ds4maze.storage.settings import Settings
from ds4maze.terminal.parser import Parser
from tests.support.hand import REACTION_MS
from tests.support.keyboards import PRESS, encode
from tests.support.labyrinth_memory import LOOK_STEPS, PHYSICS, WAYS, Memory
from tests.support.sight import Sight

STEP_MS = 20
DELAY_STEPS = (REACTION_MS + LOOK_STEPS * STEP_MS // 2) // STEP_MS  # until its hand is half way to a new tilt
HALF_BLOCK = UNIT // 4
KEY_PUSH, DIAGONAL_KEY_PUSH = 70, 52
LEAST_TAPPED_PUSH = 35


class Style(NamedTuple):
    """How a player goes about a stage."""

    speed: int  # on open floor, in the physics' units
    most_push: int = 100
    is_greedy: bool = False  # it goes for each gem that it has seen
    caution: float = 3  # the cells that it would go round to keep off the edge of a pitfall
    guard_gap: float = 1.1  # the cells that it likes to keep from a guard
    uses_keys: bool = False  # and not tilt
    drums: bool = False  # it taps its keys six times a second, in a terminal that reports no releases


FINISHER = Style(speed=250)  # three cells a second, which is half of what a full tilt gives. It leaves the gems
SPRINTER = Style(speed=560, caution=0.5, guard_gap=0.6)  # it leaves the gems too
RACER = Style(speed=400, is_greedy=True, caution=0.5, guard_gap=0.6)
DAREDEVIL = Style(speed=560, is_greedy=True, caution=0, guard_gap=-1)
KEYBOARD_RACER = RACER._replace(most_push=KEY_PUSH, uses_keys=True)
DRUMMER = KEYBOARD_RACER._replace(drums=True)


class QuickPlay:
    """Stands in for `HandPlay` at a fraction of the cost: the hand's angles go to the game with no filter between.

    The hand can also hold keys, which go down after its reaction time.
    """

    def __init__(self, hand, match):
        self.hand = hand
        self.game = match.start()
        self._held, self._stick = frozenset(), (0, 0)
        self._holds = []  # each with its time

    def hold(self, keys, after_ms, stick=(0, 0)):
        self._holds.append((self.game.now_ms + REACTION_MS + after_ms, frozenset(keys), stick))

    def run(self, ms):
        hand, game = self.hand, self.game
        until_ms = game.now_ms + ms
        while game.now_ms < until_ms and not game.outcome:
            while hand.t_ms < game.now_ms + STEP_MS:
                hand.next_sample()
            while self._holds and self._holds[0][0] <= game.now_ms + STEP_MS // 2:
                _, self._held, self._stick = self._holds.pop(0)
            roll, pitch = (round(10 * (angle - level)) for angle, level in zip(hand._angles, hand.grip, strict=True))
            game.apply(Controls(roll, pitch, self._held, stick=self._stick))
            game.advance(game.now_ms + STEP_MS)


class Player:
    """Plays one try, through a `QuickPlay` or a `HandPlay`. It asks the game only for its scene and its time.

    One that `knows_board` has played it before, and remembers how it is at the start.
    """

    def __init__(self, play, style=FINISHER, knows_board=False):
        self.play = play
        self._style = style
        self._view = view.LabyrinthView(play.game)
        scene = self._scene()
        self._sight = Sight(scene.board)
        self._memory = Memory(scene.board.size, style)
        if knows_board:
            self._memory.learn(list(scene.rows))
        self._is_planned = False
        self._marble = None  # where it believes that the marble is
        self._pushes = [(0, 0)] * DELAY_STEPS  # that it has decided on, for each coming step
        self._guards = []
        self._aims = {}  # from each cell, under the present plan
        self._step = 0
        self._keyboard = Keyboard(1, Layout(Settings().keys))
        self._keyboard.steer_with(DEFINITION.key_tap)

    def play_until(self, limit_ms, after_look=lambda seen: None):
        game = self.play.game
        while not game.outcome and game.now_ms < limit_ms:
            seen = self._sight.look(self._scene())
            after_look(seen)
            self._act(self._decide(seen))
            self.play.run(LOOK_STEPS * STEP_MS)
            self._step += LOOK_STEPS
        return game

    def _scene(self):
        return self._view.scene(Moment(self.play.game.now_ms))

    def _act(self, push):
        if self._style.drums:
            pushes = self._tap_keys(push)
        elif self._style.uses_keys:
            pushes = self._press_keys(push)
        else:
            tilt = self.play.game.setup.tilt
            roll, down = (sign(part) * tilt.tolerance + part * tilt.span / 100 for part in push)
            self.play.hand.tilt(roll / 10, -down / 10, ms=LOOK_STEPS * STEP_MS)
            pushes = [push] * LOOK_STEPS
        self._pushes += pushes
        for each in self._pushes[:LOOK_STEPS]:
            self._marble, _ = self._memory.world.roll(self._marble, each)
        del self._pushes[:LOOK_STEPS]

    def _press_keys(self, push):
        """Each key is held for all the time until the next decision, for half of it, or not at all."""
        pushes, half = [], LOOK_STEPS // 2
        for index, least in enumerate((18, 48)):
            x, y = (sign(part) * (abs(part) >= least) for part in push)
            keys = [name for name, way in WAYS.items() if way in ((x, 0), (0, y))]
            self.play.hold(keys, (DELAY_STEPS + index * half) * STEP_MS - REACTION_MS)
            size = DIAGONAL_KEY_PUSH if x and y else KEY_PUSH
            pushes += [(x * size, y * size)] * half
        return pushes

    def _tap_keys(self, push):
        """It taps a key for each axis that needs a fair push. The real keyboard says what comes of that."""
        keyboard, pushes = self._keyboard, []
        x, y = (sign(part) * (abs(part) >= LEAST_TAPPED_PUSH) for part in push)
        for name, way in WAYS.items():
            if way in ((x, 0), (0, y)):
                [key] = Parser().feed(encode(name, PRESS, 0))
                keyboard.handle_key(key._replace(at_s=self._step * STEP_MS / 1000))
        for step in range(LOOK_STEPS):
            keyboard.handle_time((self._step + step + 0.5) * STEP_MS / 1000)
            self.play.hold(keyboard.held, (DELAY_STEPS + step) * STEP_MS - REACTION_MS, keyboard.stick)
            pushes.append(keyboard.stick)
        return pushes

    def _decide(self, seen):
        memory = self._memory
        is_new = memory.take_in(seen, self._step)
        is_dazed = self._watch_marble(seen)
        self._watch_guards(seen)
        if is_new or is_dazed:
            self._is_planned = False
        marble = self._marble
        if not self._is_planned and not marble.air_steps and not memory.world[marble.cell].throws:
            memory.plan(marble.cell)
            self._aims, self._is_planned = {}, True
        if is_dazed:
            return 0, 0
        is_waiting = False
        for push in self._pushes:
            left = marble.cell
            marble, _ = memory.world.roll(marble, push)
            is_waiting |= marble.cell != left and memory.world[marble.cell].touch == Touch.SWAP_GATES
        if is_waiting:  # to see what the switch does
            return self._push_for(marble, None, 0)
        return self._safest_push(marble)

    def _watch_marble(self, seen):
        """Correct its belief by what it sees. Returns whether the marble has just been sent back."""
        sprite = next(each for each in seen.sprites if each.look in (view.MARBLE, view.DAZED_MARBLE))
        x, y = _to_half_block(sprite.at)
        believed = self._marble
        if not believed or sprite.look == view.DAZED_MARBLE:
            self._marble = Body(x, y)
            return bool(believed)
        across, down = x - believed.x, y - believed.y
        is_flying = sprite.look_size != view.BALL_SIZE
        trust = 1 if max(abs(across), abs(down)) > HALF_BLOCK else 0.4  # of its eyes
        vx, vy = (round(speed + trust * miss / 20) for speed, miss in ((believed.vx, across), (believed.vy, down)))
        air_steps = max(1, believed.air_steps) if is_flying else 0
        if is_flying and not believed.air_steps and self._memory.world[x // UNIT, y // UNIT].throws:
            air_steps = 0
        marble = Body(round(believed.x + trust * across), round(believed.y + trust * down), vx, vy, air_steps)
        if self._memory.world._solid_cells(marble.x, marble.y):
            marble = marble._replace(x=x, y=y)
        self._marble = marble
        return False

    def _watch_guards(self, seen):
        """A guard's eyes show which way it is going."""
        guards = [each for each in seen.sprites if each.look == view.GUARD]
        self._guards = [(_to_half_block(each.at), each.art.details[0]) for each in guards]

    def _safest_push(self, marble):
        """Follow the route if it can imagine that going well, or else wait, or else dodge."""
        memory = self._memory
        onward = self._push_along(marble)
        ahead = [marble.cell, *memory.route(marble.cell, 3)]
        has_trapdoor = any(memory.world[cell].touch == Touch.TRAP for cell in ahead)
        has_guard = any(math.dist(at, marble[:2]) < 5 * UNIT for at, _ in self._guards)
        if not has_trapdoor and not has_guard:
            return onward
        x, y = marble.cell
        plans = [self._push_along]
        if has_trapdoor:  # it may get part of the way, and wait there
            plans += [lambda body, cell=cell: self._push_for(body, resting(cell), 0, 330) for cell in ahead[2:0:-1]]
        for dx, dy in ((0, 0), *WAYS.values(), (1, 1), (1, -1), (-1, 1), (-1, -1)):
            if memory.world[x + dx, y + dy].passable and not memory.is_pitfall((x + dx, y + dy), self._step):
                plans.append(lambda body, cell=(x + dx, y + dy): self._push_for(body, resting(cell), 0, 330))
        best_harm, best = math.inf, plans[0]
        for index, plan in enumerate(plans):
            harm = self._imagined_harm(marble, plan, 48 if has_trapdoor else 32) + (0.1 if index else 0)
            if harm < best_harm:
                best_harm, best = harm, plan
            if harm <= 0.1:
                break
        return best(marble)

    def _imagined_harm(self, marble, plan, steps):
        memory, harm = self._memory, 0
        for step in range(DELAY_STEPS, DELAY_STEPS + steps):
            if (step - DELAY_STEPS) % LOOK_STEPS == 0:
                push = plan(marble)
            marble, _ = memory.world.roll(marble, push)
            if marble.air_steps or step % 2:
                continue
            if memory.is_pitfall(marble.cell, self._step + step):
                return harm + 2000 / step
            for (x, y), (dx, dy) in self._guards if step < DELAY_STEPS + 32 else ():
                gap = math.dist((x + 150 * step * dx, y + 150 * step * dy), marble[:2]) / UNIT
                harm += max(0, self._style.guard_gap + step / 90 - gap) ** 2 * 4
        return harm

    def _push_along(self, marble):
        cell = marble.cell
        if cell not in self._aims:
            self._aims[cell] = self._aim_from(cell)
        return self._push_for(marble, *self._aims[cell])

    def _aim_from(self, cell):
        """The farthest cell of the route that it can roll straight to, and the speed at which to get there."""
        memory, speed = self._memory, self._style.speed
        route = memory.route(cell, 4)
        if not route:
            return resting(cell), 0
        count = max(each for each in (1, 2, 3) if each == 1 or self._is_clear(cell, route[:each]))
        count = min(count, len(route))
        aim = route[count - 1]
        if memory.world[aim].throws or memory.ways.kinds[memory.ways.place(aim)] == DOOR:
            return resting(aim), speed // 2
        if count == len(route):
            return resting(aim), speed if memory.world[aim].touch == Touch.WIN else 40
        before, after = [cell, *route][count - 1], route[count]
        goes_straight = (aim[0] - before[0], aim[1] - before[1]) == (after[0] - aim[0], after[1] - aim[1])
        return resting(aim), speed if goes_straight else speed // 3

    def _is_clear(self, cell, route):
        """Whether the rectangle from a cell to the end of a route holds nothing to keep off."""
        ways, (end_x, end_y) = self._memory.ways, route[-1]
        if self._memory.world[route[-1]].throws and cell[0] != end_x and cell[1] != end_y:
            return False
        for x in range(min(cell[0], end_x), max(cell[0], end_x) + 1):
            for y in range(min(cell[1], end_y), max(cell[1], end_y) + 1):
                if (x, y) not in (cell, route[-1]) and ways.kinds[ways.place((x, y))] != FLOOR:
                    return False
        return True

    def _push_for(self, marble, aim, arrival_speed, most_speed=0):
        """The push that heads for a point, slowing in time. With no point it stops the marble."""
        if marble.air_steps:  # it keeps on a little, in case it has not quite reached the spring
            return marble.vx // 12, marble.vy // 12
        tile = self._memory.world[marble.cell]
        wanted = (0, 0)
        if aim:
            across, down = aim.x - marble.x, aim.y - marble.y
            distance = math.hypot(across, down) or 1
            is_icy = tile.grip < 100
            most_speed = (most_speed or self._style.speed) * (0.7 if is_icy else 1)
            if tile.touch == Touch.TRAP:
                most_speed = max(most_speed, 330)
            speed = min(most_speed, arrival_speed + distance / (45 if is_icy else 18))
            wanted = speed * across / distance, speed * down / distance
        gain_per_push = PHYSICS.acceleration * tile.grip / 10_000
        push = [
            (want * tile.drag / 1000 + (want - have) / 12) / gain_per_push - slope
            for want, have, slope in zip(wanted, (marble.vx, marble.vy), tile.slope, strict=True)
        ]
        excess = max(1, *(abs(part) / self._style.most_push for part in push))
        return round(push[0] / excess), round(push[1] / excess)


def _to_half_block(at):
    return tuple(round(part * UNIT / HALF_BLOCK) * HALF_BLOCK for part in at)
