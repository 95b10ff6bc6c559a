"""Shows the labyrinth: its tiles, the marble and the guards, which move on smoothly between the physics' steps."""

from collections.abc import Sequence
from functools import partial
from math import hypot

from ds4maze.engine.grid import WALL
from ds4maze.engine.level_text import as_written
from ds4maze.engine.view import GhostAt, Meaning, Moment, Verdict, View
from ds4maze.games.labyrinth import effects, legend
from ds4maze.games.labyrinth.art import guard, marble, trinkets
from ds4maze.games.labyrinth.art.layers import tile_layers
from ds4maze.games.labyrinth.art.scenery import scenery_of
from ds4maze.games.labyrinth.effects import middle_of, spot_of
from ds4maze.games.labyrinth.goal import Goals
from ds4maze.games.labyrinth.physics import THROW_STEPS, Body
from ds4maze.games.labyrinth.rules import Labyrinth
from ds4maze.games.labyrinth.setup import GUARD as GUARD_SYMBOL
from ds4maze.games.labyrinth.setup import RANDOM_TITLE, LabyrinthSetup
from ds4maze.games.labyrinth.spin import Spin
from ds4maze.games.labyrinth.tiles import TILES
from ds4maze.games.labyrinth.trapdoors import Trapdoors
from ds4maze.graphics.geometry import Point, Size, Spot
from ds4maze.graphics.motion import between, ease_out, share_of
from ds4maze.graphics.scene import Board, Look, Scene, Sprite

LOOKS = {tile.symbol: look for tile, look in TILES.values()}
SIGHT = Size(19, 11)  # the cells that stay in view however far the camera zooms in
STAGE_BAND = (45, 50)  # the campaign's camera keeps this close to the marble, so that it shows far ahead
THROW_HEIGHT = 0.45  # units
TIP_MS = 4000
SETTLE_MS = 400  # for the marble to roll to the middle of the exit

MARBLE = Look("█", "fill yellow", ascii="@", by_halves=True, fewest_cols=2)
DAZED_MARBLE = Look("", "bold ink on orange", "xx")
GHOST = Look("▒", "grey", ascii="%", fewest_cols=2)
GUARD = Look("", "bold ink on red", "><")
RAISED_FLAG = Look(" ", "bold green on shade", "|►", ascii="|>")
BALL_SIZE = (0.5, 0.5)


class LabyrinthView(View):
    """Shows the part of the board that is around the marble."""

    def __init__(self, game: Labyrinth) -> None:
        self.game = game
        world = game.world
        self._scenery = scenery = scenery_of(game.setup.scenery)
        # A recording may hold a tile that has no look here. That one is drawn as its symbol.
        self._looks = {symbol: LOOKS.get(symbol, Look(symbol)) for symbol in world.tiles} | {WALL: scenery.wall_look}
        art_at = partial(tile_layers, world.tiles, scenery, game.start)
        rim = "" if _is_walled_in(world.grid.rows) else scenery.rim
        self._board = Board(world.grid.size, SIGHT, [tuple(self._looks.items())], art_at, scenery.floor, rim)
        if game.setup.scenery:
            self._board = self._board._replace(band=STAGE_BAND)
        self._trapdoors = Trapdoors(game)
        self._spin = Spin()
        self._goals = Goals(game)

    def scene(self, moment: Moment) -> Scene:
        game = self.game
        at, is_rolling = self._marble_place(moment)
        decoration = self._effects(moment, at) if moment.animated else []
        sprites = list(self._trapdoors.sprites(moment.animated))
        if game.checkpoint.cell != game.start:
            sprites.append(Sprite(middle_of(game.checkpoint.cell), trinkets.RAISED_FLAG, RAISED_FLAG))
        sprites += decoration
        sprites += [_ghost(ghost) for ghost in moment.ghosts]
        sprites += self._guards(moment)
        sprites += self._marble(moment, at)
        guards_roam = not game.outcome and any(body.vx or body.vy for body in game.patrol.guards)
        moving = moment.animated and (is_rolling or guards_roam or bool(decoration))
        goal = None if game.outcome else self._goals.nearest()
        return Scene(self._board, game.world.grid.rows, sprites, at, goal and middle_of(goal), moving)

    def legend(self) -> list[Meaning]:
        return legend.meanings(self.game, self._scenery, self._looks | {GUARD_SYMBOL: GUARD})

    def tip(self) -> str:
        game = self.game
        return legend.TIPS.get(game.setup.stage, "") if game.setup.scenery and game.now_ms < TIP_MS else ""

    def roll_speed(self) -> float:
        game = self.game
        if game.outcome or game.marble.air_steps:
            return 0
        return min(1, hypot(game.marble.vx, game.marble.vy) / game.setup.physics.top_speed)

    def own_title(self) -> str:
        return "" if _is_numbered(self.game.setup) else as_written(self.game.setup.title)

    def status(self) -> str:
        game = self.game
        parts = [f"stage {game.setup.stage}" if _is_numbered(game.setup) else self.own_title() or "own level"]
        if game.all_gems:
            cost = f", missed cost {game.penalty_ms / 1000:g} s" if game.penalty_ms else ""
            parts.append(f"gems {game.gems}/{game.all_gems}{cost}")
        if game.keys:
            parts.append(f"keys {game.keys}")
        if _is_numbered(game.setup) and not game.all_gems:  # beside the gems there is no room for it
            parts.append(game.setup.title)
        return "  ".join(parts)

    def figures(self) -> list[str]:
        game = self.game
        keys = [f"keys {game.keys}"] if game.keys else []
        return [*keys, f"falls {game.falls}"]

    def verdict(self) -> Verdict:
        falls = self.game.falls
        times = "time" if falls == 1 else "times"
        run = f"Sent back {falls} {times}." if falls else "A clean run."
        return Verdict("Escaped! You win", self._sum_with_gems() + run)

    def _sum_with_gems(self) -> str:
        """How the score adds up, on a board that has gems."""
        game = self.game
        missed = game.all_gems - game.gems
        if not missed:
            return "No gem missed. " if game.all_gems else ""
        gems = "gem" if missed == 1 else "gems"
        return f"{game.now_ms / 1000:.2f} s + {game.penalty_ms / 1000:g} s for {missed} missed {gems}. "

    def _share_of_step(self, moment: Moment) -> float:
        """How far the moment is from the physics' last step to its next."""
        game = self.game
        if not moment.animated or game.outcome:
            return 0
        return share_of(moment.now_ms - game.steps * game.setup.step_ms, game.setup.step_ms)

    def _marble_place(self, moment: Moment) -> tuple[Spot, bool]:
        """Where to show the marble, and whether it is on its way.

        It heads for where the next step will put it, so it neither lags nor enters a wall.
        """
        game = self.game
        at = _place_of(game.marble)
        if not moment.animated or game.dazed:
            return at, False
        if game.outcome:
            share = share_of(moment.now_ms - game.now_ms, SETTLE_MS)
            return between(at, middle_of(at), ease_out(share)), share < 1
        after_step, _ = game.world.roll(game.marble, game.push())
        ahead = _place_of(after_step)
        return between(at, ahead, self._share_of_step(moment)), ahead != at

    def _marble(self, moment: Moment, at: Spot) -> list[Sprite]:
        pose = self._spin.follow(at) if moment.animated else marble.RESTING_POSE
        shadow = Sprite((at[0] + marble.SHADOW_OFFSET[0], at[1] + marble.SHADOW_OFFSET[1]), marble.SHADOW)
        if self.game.dazed:
            return [shadow, Sprite(at, marble.dazed(moment.colour), DAZED_MARBLE, BALL_SIZE)]
        if self.game.marble.air_steps:
            return [shadow, _flying_marble(at, self.game.marble.air_steps, moment)]
        return [shadow, Sprite(at, marble.rolling(pose, moment.colour), _marble_look(moment.colour), BALL_SIZE)]

    def _guards(self, moment: Moment) -> list[Sprite]:
        share = self._share_of_step(moment)
        sprites = []
        for body in self.game.patrol.guards:
            at = between(_place_of(body), spot_of((body.x + body.vx, body.y + body.vy)), share)
            sprites.append(Sprite(at, guard.looking(_heading(body)), GUARD, BALL_SIZE))
        return sprites

    def _effects(self, moment: Moment, at: Spot) -> list[Sprite]:
        game = self.game
        sprites = []
        events = game.cues.since(moment.now_ms - effects.FINISH_MS)
        for event in events:
            sprites += effects.sprites_for(game, event, moment.now_ms - event.at_ms, moment.colour)
        if game.dazed and events:  # nothing happens to a dazed marble, so the last cue is its mishap
            sprites += effects.daze(at, moment.now_ms - events[-1].at_ms)
        return sprites


def _ghost(ghost: GhostAt) -> Sprite:
    at = spot_of(ghost.position)
    if not ghost.mark:
        return Sprite(at, marble.GHOST, GHOST, BALL_SIZE)
    art = marble.marked_ghost(ghost.colour, ghost.mark)
    return Sprite(at, art, Look("", f"bold {ghost.colour}", ghost.mark))


def _marble_look(colour: str) -> Look:
    return MARBLE._replace(style=f"fill {colour}") if colour else MARBLE


def _flying_marble(at: Spot, air_steps: int, moment: Moment) -> Sprite:
    """It rises and falls above its true place, where its shadow stays."""
    look = _marble_look(moment.colour)
    if not moment.animated:
        return Sprite(at, marble.flying(1, moment.colour), look)
    height = 1 - (2 * air_steps / THROW_STEPS - 1) ** 2
    return Sprite((at[0], at[1] - THROW_HEIGHT * height), marble.flying(round(4 * height) / 4, moment.colour), look)


def _is_numbered(setup: LabyrinthSetup) -> bool:
    """Whether it is one of the campaign's stages or a random one, rather than the player's own level."""
    return bool(setup.scenery) or setup.stage > 1 or setup.title == RANDOM_TITLE


def _is_walled_in(rows: Sequence[str]) -> bool:
    edges = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
    return set(edges) == {WALL}


def _place_of(body: Body) -> Spot:
    return spot_of((body.x, body.y))


def _heading(body: Body) -> Point:
    """The nearest of the eight ways to that in which a body is going, or 0, 0 if it is at rest."""
    speed = hypot(body.vx, body.vy) or 1
    return round(body.vx / speed), round(body.vy / speed)
