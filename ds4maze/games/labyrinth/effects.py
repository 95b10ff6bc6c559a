"""What the player sees of each cue: falls, splashes, knocks, sparkles, doors, gates, springs and the finish.

Each effect is a function of its cue and its age. All are drawn beneath the marble, so none can hide it.
"""

from heapq import nsmallest
from math import cos, dist, floor, sin, tau

from ds4maze.engine.cues import Cue, CueEvent
from ds4maze.games.labyrinth.art import doors, flourishes, machines, marble, trinkets
from ds4maze.games.labyrinth.art.layers import is_in_a_row
from ds4maze.games.labyrinth.physics import UNIT
from ds4maze.games.labyrinth.rules import Labyrinth
from ds4maze.games.labyrinth.setup import GUARD
from ds4maze.games.labyrinth.tiles import SYMBOL
from ds4maze.graphics.geometry import Point, Spot
from ds4maze.graphics.motion import between, ease_out, share_of
from ds4maze.graphics.particles import Burst
from ds4maze.graphics.scene import Art, Sprite

FINISH_MS = 1200  # no effect lasts longer
_FALL_MS = 450
_SINK_MS = 220
_KNOCK_MS = 350
_RING_MS = 480
_KEY_MS = 500
_DOOR_MS = 280
_LIT_MS = 340  # a bumper that is hit again and again stays lit, and so does not flash
_GATE_MS = 400
_GATES_SHOWN = 12  # the nearest to the switch
_FRAMES = 8  # of art that changes through an effect

_PUFF = Burst(particles=7, life_ms=300, reach=0.7, size=0.15)
_DROPS = Burst(particles=10, life_ms=550, reach=1.1, size=0.15, drop=0.7, spread_deg=200)
_SPARKS = Burst(particles=8, life_ms=400, reach=1.0, size=0.14)


def spot_of(position: Point) -> Spot:
    """A position of the physics as a place in the scene."""
    return position[0] / UNIT, position[1] / UNIT


def middle_of(at: Spot) -> Spot:
    return floor(at[0]) + 0.5, floor(at[1]) + 0.5


def sprites_for(game: Labyrinth, event: CueEvent, age_ms: float, marble_colour: str) -> list[Sprite]:
    """A cue's effect at this age. There are no sprites once it is over."""
    at = spot_of(event.place or (game.marble.x, game.marble.y))
    match event.cue:
        case Cue.BUMP | Cue.LAND:
            return _PUFF.sprites(at, age_ms, ["white"], event.at_ms)
        case Cue.PRIZE if event.subject == SYMBOL["closed door"]:
            return _door_opening(game, at, age_ms) + _SPARKS.sprites(at, age_ms, ["yellow", "white"], event.at_ms)
        case Cue.PRIZE if event.subject == SYMBOL["gem"]:
            return _gem_taken(at, age_ms, event.at_ms)
        case Cue.PRIZE if event.subject == SYMBOL["flag"]:
            return _rings(at, age_ms, "green", 1.1, (0, 200))
        case Cue.BOUNCE if event.subject == SYMBOL["bumper"]:
            return _bumper_hit(at, age_ms)
        case Cue.BOUNCE:
            return _rings(at, age_ms, "yellow", 1.0, (0, 120))
        case Cue.TICK:
            return _switch_pressed(game, at, age_ms)
        case Cue.PRIZE:
            return _key_taken(at, age_ms)
        case Cue.SPLASH:
            return _splash(at, age_ms, event.at_ms, marble_colour)
        case Cue.HURT if event.subject == SYMBOL["hole"]:
            return _sinking(at, middle_of(at), age_ms, _FALL_MS, marble_colour)
        case Cue.HURT if event.subject == GUARD:
            return _knock(at, age_ms, event.at_ms, marble_colour)
        case Cue.HURT:
            return _sinking(at, between(at, middle_of(at), 0.7), age_ms, _FALL_MS, marble_colour)
        case Cue.WON:
            return _finish(middle_of(at), age_ms)
    return []


def daze(at: Spot, age_ms: float) -> list[Sprite]:
    """A ring closes on the marble to show where it is now, and stars circle it."""
    sprites = []
    if age_ms < _RING_MS / 2:
        share = _in_frames(age_ms, _RING_MS / 2)
        sprites.append(Sprite(at, flourishes.ring("white", 1 - 0.6 * share, 1)))
    for index in range(3):
        turn = tau * (index / 3 + age_ms / 700)
        place = at[0] + 0.45 * cos(turn), at[1] - 0.42 + 0.14 * sin(turn)
        sprites.append(Sprite(place, flourishes.twinkle("yellow", 0.3)))
    return sprites


def _in_frames(age_ms: float, duration_ms: float) -> float:
    """The share of a duration that has passed, rounded down to a frame so that there is little art to paint."""
    return floor(_FRAMES * age_ms / duration_ms) / _FRAMES


def _sinking(start: Spot, end: Spot, age_ms: float, duration_ms: float, marble_colour: str) -> list[Sprite]:
    if age_ms >= duration_ms:
        return []
    at = between(start, end, ease_out(share_of(age_ms, duration_ms / 2)))
    return [Sprite(at, marble.sinking(_in_frames(age_ms, duration_ms), marble_colour))]


def _rings(at: Spot, age_ms: float, colour: str, reach: float, delays_ms: tuple[int, ...]) -> list[Sprite]:
    sprites = []
    for delay_ms in delays_ms:
        if 0 <= age_ms - delay_ms < _RING_MS:
            share = _in_frames(age_ms - delay_ms, _RING_MS)
            sprites.append(Sprite(at, flourishes.ring(colour, 0.3 + (reach - 0.3) * share, 1 - share**2)))
    return sprites


def _stars(at: Spot, age_ms: float, duration_ms: float, count: int, reach: float) -> list[Sprite]:
    """A circle of stars that widens and turns while they dwindle."""
    if not 0 <= age_ms < duration_ms:
        return []
    share = age_ms / duration_ms
    distance = 0.3 + (reach - 0.3) * ease_out(share)
    art = flourishes.twinkle("yellow", 0.45 - 0.35 * _in_frames(age_ms, duration_ms) ** 2)
    turns = [tau * index / count + share for index in range(count)]
    return [Sprite((at[0] + distance * cos(turn), at[1] + distance * sin(turn)), art) for turn in turns]


def _splash(at: Spot, age_ms: float, seed: int, marble_colour: str) -> list[Sprite]:
    centre = between(at, middle_of(at), 0.7)
    rings = _rings(centre, age_ms, "white", 0.9, (0, 160, 320))
    sinking = _sinking(at, centre, age_ms, _SINK_MS, marble_colour)
    return rings + sinking + _DROPS.sprites(centre, age_ms, ["white", "cyan"], seed)


def _knock(at: Spot, age_ms: float, seed: int, marble_colour: str) -> list[Sprite]:
    knocked = _sinking(at, (at[0], at[1] - 0.9), age_ms, _KNOCK_MS, marble_colour)
    return _rings(at, age_ms, "red", 0.9, (0,)) + knocked + _SPARKS.sprites(at, age_ms, ["red", "white"], seed)


def _key_taken(at: Spot, age_ms: float) -> list[Sprite]:
    sprites = _stars(at, age_ms, _KEY_MS, count=6, reach=1.1)
    if age_ms < _KEY_MS:
        rise = 0.9 * ease_out(age_ms / _KEY_MS)
        sprites.append(Sprite((at[0], at[1] - rise), flourishes.fading_key(1 - _in_frames(age_ms, _KEY_MS) ** 2)))
    return sprites


def _gem_taken(at: Spot, age_ms: float, seed: int) -> list[Sprite]:
    sprites = _SPARKS.sprites(at, age_ms, ["teal", "white"], seed)
    if age_ms < _KEY_MS:
        rise = 1.1 * ease_out(age_ms / _KEY_MS)
        sprites.append(Sprite((at[0], at[1] - rise), trinkets.fading_gem(1 - _in_frames(age_ms, _KEY_MS) ** 2)))
    return sprites


def _bumper_hit(at: Spot, age_ms: float) -> list[Sprite]:
    lit = [Sprite(at, machines.LIT_BUMPER)] if age_ms < _LIT_MS else []
    return _rings(at, age_ms, "pink", 1.1, (0,)) + lit


def _switch_pressed(game: Labyrinth, at: Spot, age_ms: float) -> list[Sprite]:
    """Each gate that has opened is seen to sink, and a ring marks each that has shut."""
    sprites = _rings(at, age_ms, "violet", 1.0, (0,))
    if age_ms >= _GATE_MS:
        return sprites
    sprites.append(Sprite(at, machines.PRESSED_SWITCH))
    height = 0.8 - 0.6 * _in_frames(age_ms, _GATE_MS)  # it is low at once, since the marble can already pass
    for gate in nsmallest(_GATES_SHOWN, game.gates, key=lambda gate: dist(gate, at)):
        if game.world[gate].passable:
            sprites.append(Sprite(middle_of(gate), Art(machines.paint_gate, (height,))))
        else:
            sprites += _rings(middle_of(gate), age_ms, "violet", 1.0, (0,))
    return sprites


def _door_opening(game: Labyrinth, at: Spot, age_ms: float) -> list[Sprite]:
    if age_ms >= _DOOR_MS:
        return []
    in_a_row = is_in_a_row(game.world.grid.rows, floor(at[0]), floor(at[1]))
    opening = 0.2 + 0.8 * _in_frames(age_ms, _DOOR_MS)  # it is ajar at once, since the marble can already pass
    return [Sprite(at, Art(doors.paint_door, (in_a_row, opening)))]


def _finish(at: Spot, age_ms: float) -> list[Sprite]:
    rings = _rings(at, age_ms, "green", 1.1, (0, 350, 700))
    return rings + _stars(at, age_ms, 800, count=8, reach=2) + _stars(at, age_ms - 400, 800, count=5, reach=1.4)
