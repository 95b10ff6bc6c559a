"""Breakout's effects. Each is a function of a cue and its age."""

from collections.abc import Iterable
from math import pi, sin

from ds4maze.engine.cues import Cue, CueEvent
from ds4maze.games.breakout import art, block_art
from ds4maze.games.breakout.blocks import BLOCK_HEIGHT, ROWS
from ds4maze.games.breakout.looks import row_colour
from ds4maze.games.breakout.rules import UNIT
from ds4maze.graphics.geometry import Point, Spot
from ds4maze.graphics.motion import chance, ease_out, share_of
from ds4maze.graphics.particles import Burst
from ds4maze.graphics.scene import Sprite
from ds4maze.graphics.styles import RAINBOW

ENDING_MS = 1200
# How long the effect of each cue lasts.
DURATIONS_MS = {
    Cue.TICK: 160,
    Cue.BREAK: 480,
    Cue.BUMP: 180,
    Cue.HURT: 700,
    Cue.PRIZE: ENDING_MS,
    Cue.WON: ENDING_MS,
    Cue.LOST: ENDING_MS,
}

_FLINCH = 0.35  # units
_RECOIL = 0.35
_BLOCK_SHARDS = 6
_RACKET_SHARDS = 14
_SPLASH_MS = 400
_FIREWORK = Burst(particles=14, life_ms=600, reach=4, size=0.4, drop=1)
_FIREWORK_PLACES = ((0.25, 7), (0.75, 5), (0.5, 3.5), (0.14, 4), (0.86, 8))  # a share of the width, and a row
_CHIPS = Burst(particles=4, life_ms=DURATIONS_MS[Cue.TICK], reach=1.8, size=0.22)
_EMBERS = Burst(particles=12, life_ms=DURATIONS_MS[Cue.HURT], reach=7, size=0.35, drop=3, spread_deg=80)


def in_units(place: Point) -> Spot:
    """A place of the rules as a place in the scene."""
    return place[0] / (UNIT * BLOCK_HEIGHT), place[1] / (UNIT * BLOCK_HEIGHT)


def flinch(age_ms: float) -> float:
    """How far to the right a block that was hit is shaken."""
    share = share_of(age_ms, DURATIONS_MS[Cue.TICK])
    return _FLINCH * sin(pi / 2 + 3 * pi * share) * (1 - share**2)


def recoil(events: Iterable[CueEvent], now_ms: float) -> float:
    """How far down the ball has pushed the racket."""
    ages_ms = [now_ms - event.at_ms for event in events if event.cue is Cue.BUMP]
    if not ages_ms:
        return 0
    return _RECOIL * sin(pi * ease_out(share_of(ages_ms[-1], DURATIONS_MS[Cue.BUMP])))


def sprites_of(event: CueEvent, now_ms: float) -> list[Sprite]:
    """What flies about after a cue."""
    age_ms = now_ms - event.at_ms
    if event.cue in (Cue.PRIZE, Cue.WON):
        return _fireworks(age_ms, event.at_ms)
    if not event.place:
        return []
    x, y = in_units(event.place)
    block_centre = x + block_art.WIDTH / 2, y + 0.5
    if event.cue is Cue.BREAK:
        life = age_ms / DURATIONS_MS[Cue.BREAK]
        return _shards(block_centre, block_art.WIDTH, _BLOCK_SHARDS, row_colour(int(y)), life, event.at_ms)
    if event.cue is Cue.TICK:
        return _CHIPS.sprites(block_centre, age_ms, ("yellow", "grey"), event.at_ms)
    if event.cue is Cue.HURT:
        return _lost_ball(x, age_ms, event.at_ms)
    return []


def broken_racket(centre: Spot, width: float, age_ms: float) -> list[Sprite]:
    return _shards(centre, width, _RACKET_SHARDS, "cyan", age_ms / ENDING_MS, seed=0, toss=5)


def _shards(
    centre: Spot, width: float, count: int, colour: str, life: float, seed: int, toss: float = 0.5
) -> list[Sprite]:
    """Pieces that start side by side, spread out and fall. The highest is thrown up by about `toss` units."""
    if life >= 1:
        return []
    sprites = []
    for index in range(count):
        aside = ((index + 0.5) / count - 0.5) * width
        x = centre[0] + aside * (1 + (0.4 + 0.8 * chance(seed, index, 0)) * ease_out(life))
        rise = 4 * toss * chance(seed, index, 1) * life * (1 - life)
        y = centre[1] + 0.4 * (index % 2 - 0.5) - rise + (1 + 2 * chance(seed, index, 2)) * life**2
        if 0 < x < art.FIELD_WIDTH and 0 < y < ROWS:
            sprites.append(Sprite((x, y), art.shard(colour, 1 if index % 2 else -1, int(life * art.SHARD_FRAMES))))
    return sprites


def _lost_ball(x: float, age_ms: float, seed: int) -> list[Sprite]:
    embers = _EMBERS.sprites((x, ROWS), age_ms, ("red", "orange", "yellow"), seed)
    sprites = [ember for ember in embers if 0 < ember.at[0] < art.FIELD_WIDTH and ember.at[1] < ROWS]
    if age_ms < _SPLASH_MS:
        splash = art.splash(int(age_ms / _SPLASH_MS * art.SPLASH_FRAMES))
        inside = min(max(x, splash.width / 2), art.FIELD_WIDTH - splash.width / 2)
        sprites.insert(0, Sprite((inside, ROWS - splash.height / 2), splash))
    return sprites


def _fireworks(age_ms: float, seed: int) -> list[Sprite]:
    gap_ms = (ENDING_MS - _FIREWORK.life_ms) / (len(_FIREWORK_PLACES) - 1)
    sprites = []
    for index, (across, y) in enumerate(_FIREWORK_PLACES):
        own_age_ms = age_ms - index * gap_ms
        if 0 <= own_age_ms < _FIREWORK.life_ms:
            colours = RAINBOW[2 * index % len(RAINBOW)], "yellow"
            sprites += _FIREWORK.sprites((across * art.FIELD_WIDTH, y), own_age_ms, colours, seed + index)
    return sprites
