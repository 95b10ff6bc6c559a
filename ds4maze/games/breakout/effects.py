"""Breakout's effects. Each is a function of a cue and its age."""

from collections.abc import Iterable, Sequence
from math import pi, sin

from ds4maze.engine.cues import Cue, CueEvent
from ds4maze.engine.grid import WALL
from ds4maze.games.breakout import art, block_art, power_art, signs
from ds4maze.games.breakout.arcade import BLAST, LIGHTNING
from ds4maze.games.breakout.blocks import BLOCK_HEIGHT, BUBBLE, ROWS, UNIT
from ds4maze.games.breakout.looks import POWER_COLOURS
from ds4maze.games.breakout.power_ups import Power
from ds4maze.games.breakout.scenery import FIELD_WIDTH
from ds4maze.games.breakout.worlds import Setting
from ds4maze.graphics.geometry import Spot
from ds4maze.graphics.motion import chance, ease_out, share_of
from ds4maze.graphics.particles import Burst
from ds4maze.graphics.scene import Sprite
from ds4maze.graphics.styles import RAINBOW

ENDING_MS = 1200
# How long the effect of each cue lasts.
DURATIONS_MS = {
    Cue.STEP: 600,
    Cue.LAND: 160,
    Cue.TICK: 160,
    Cue.BREAK: 480,
    Cue.BUMP: 180,
    Cue.SPLASH: 600,
    Cue.HURT: 700,
    Cue.PRIZE: ENDING_MS,
    Cue.WON: ENDING_MS,
    Cue.LOST: ENDING_MS,
}

_CATCH_MS = 600
_BLAST_MS = 360
_FLINCH = 0.35  # units
_RISE = 2
_RECOIL = 0.35
_BLOCK_SHARDS = 6
_MOST_SHARDS = 18
_RACKET_SHARDS = 14
_SPLASH_MS = 400
_FIREWORK = Burst(particles=14, life_ms=600, reach=4, size=0.4, drop=1)
_FIREWORK_PLACES = ((0.25, 7), (0.75, 5), (0.5, 3.5), (0.14, 4), (0.86, 8))  # a share of the width, and a row
_CHIPS = Burst(particles=4, life_ms=DURATIONS_MS[Cue.TICK], reach=1.8, size=0.22)
_SPRAY = Burst(particles=5, life_ms=300, reach=1.8, size=0.25)
_FLAMES = Burst(particles=6, life_ms=_BLAST_MS, reach=4, size=0.6)
_EMBERS = Burst(particles=12, life_ms=DURATIONS_MS[Cue.HURT], reach=7, size=0.35, drop=3, spread_deg=80)


def duration_ms(event: CueEvent) -> int:
    if event.cue is Cue.BUMP and event.subject:
        return _BLAST_MS
    if event.cue is Cue.PRIZE and event.subject:
        return _CATCH_MS
    return DURATIONS_MS[event.cue]


def in_units(place: Spot) -> Spot:
    """A place of the rules as a place in the scene."""
    return place[0] / (UNIT * BLOCK_HEIGHT), place[1] / (UNIT * BLOCK_HEIGHT)


def flinch(age_ms: float) -> float:
    """How far to the right a block that was hit is shaken."""
    share = share_of(age_ms, DURATIONS_MS[Cue.TICK])
    return _FLINCH * sin(pi / 2 + 3 * pi * share) * (1 - share**2)


def recoil(events: Iterable[CueEvent], now_ms: float) -> float:
    """How far down the ball has pushed the racket."""
    ages_ms = [now_ms - event.at_ms for event in events if event.cue is Cue.BUMP and not event.subject]
    if not ages_ms:
        return 0
    return _RECOIL * sin(pi * ease_out(share_of(ages_ms[-1], DURATIONS_MS[Cue.BUMP])))


def sprites_of(events: Sequence[CueEvent], now_ms: float, setting: Setting) -> list[Sprite]:
    """What flies about after some cues. Where many blocks break at once, each has fewer shards."""
    breaks = sum(event.cue is Cue.BREAK for event in events)
    shards = min(_BLOCK_SHARDS, max(2, _MOST_SHARDS // max(breaks, 1)))
    return [sprite for event in events for sprite in _sprites_of(event, now_ms - event.at_ms, setting, shards)]


def _sprites_of(event: CueEvent, age_ms: float, setting: Setting, shards: int) -> list[Sprite]:
    if not event.place:
        return _fireworks(age_ms, event.at_ms) if event.cue in (Cue.PRIZE, Cue.WON) else []
    x, y = in_units(event.place)
    block_centre = x + block_art.WIDTH / 2, y + 0.5
    life = age_ms / duration_ms(event)
    seed = event.at_ms + event.place[0]
    match event.cue:
        case Cue.BREAK if event.subject == BUBBLE:
            return _SPRAY.sprites(block_centre, age_ms, ("cyan",), seed)
        case Cue.BREAK:
            return _shards(block_centre, block_art.WIDTH, shards, setting.row_colour(int(y)), life, seed)
        case Cue.TICK:
            return _CHIPS.sprites(block_centre, age_ms, ("yellow", "grey"), seed)
        case Cue.LAND if event.subject == WALL:
            return _CHIPS.sprites(block_centre, age_ms, ("grey",), seed)
        case Cue.BUMP if event.subject == BLAST:
            fireball = Sprite(block_centre, power_art.blast(int(life * power_art.BLAST_FRAMES)))
            return [fireball, *_FLAMES.sprites(block_centre, age_ms, ("orange", "yellow"), seed)]
        case Cue.BUMP if event.subject == LIGHTNING:
            return _lightning(block_centre, age_ms, seed)
        case Cue.BUMP if event.subject == Power.NET:
            return _SPRAY.sprites((x, y - 1), age_ms, ("green",), seed)
        case Cue.PRIZE | Cue.SPLASH:
            power = Power(event.subject)
            return [_rising(power.name, POWER_COLOURS[power], (x, y - 1), life)]
        case Cue.STEP:
            return [_rising(event.subject, "violet", (x, min(y, ROWS - 4)), life)]
        case Cue.HURT:
            return _lost_ball(x, age_ms, seed)
    return []


def _rising(text: str, colour: str, start: Spot, life: float) -> Sprite:
    words = signs.floating(text, colour)
    x = min(max(start[0], words.width / 2), FIELD_WIDTH - words.width / 2)
    return Sprite((x, max(0.5, start[1] - _RISE * ease_out(life))), words)


def _lightning(block_centre: Spot, age_ms: float, seed: int) -> list[Sprite]:
    """From the top of the field."""
    x, y = block_centre
    length = power_art.BOLT.height
    bolt = [Sprite((x, y - (index + 0.5) * length), power_art.BOLT) for index in range(int(y / length + 0.5))]
    return bolt + _SPRAY.sprites(block_centre, age_ms, ("yellow",), seed)


def broken_racket(centre: Spot, width: float, age_ms: float, colour: str) -> list[Sprite]:
    return _shards(centre, width, _RACKET_SHARDS, colour, age_ms / ENDING_MS, seed=0, toss=5)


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
        if 0 < x < FIELD_WIDTH and 0 < y < ROWS:
            sprites.append(Sprite((x, y), art.shard(colour, 1 if index % 2 else -1, int(life * art.SHARD_FRAMES))))
    return sprites


def _lost_ball(x: float, age_ms: float, seed: int) -> list[Sprite]:
    embers = _EMBERS.sprites((x, ROWS), age_ms, ("red", "orange", "yellow"), seed)
    sprites = [ember for ember in embers if 0 < ember.at[0] < FIELD_WIDTH and ember.at[1] < ROWS]
    if age_ms < _SPLASH_MS:
        splash = art.splash(int(age_ms / _SPLASH_MS * art.SPLASH_FRAMES))
        inside = min(max(x, splash.width / 2), FIELD_WIDTH - splash.width / 2)
        sprites.insert(0, Sprite((inside, ROWS - splash.height / 2), splash))
    return sprites


def _fireworks(age_ms: float, seed: int) -> list[Sprite]:
    gap_ms = (ENDING_MS - _FIREWORK.life_ms) / (len(_FIREWORK_PLACES) - 1)
    sprites = []
    for index, (across, y) in enumerate(_FIREWORK_PLACES):
        own_age_ms = age_ms - index * gap_ms
        if 0 <= own_age_ms < _FIREWORK.life_ms:
            colours = RAINBOW[2 * index % len(RAINBOW)], "yellow"
            sprites += _FIREWORK.sprites((across * FIELD_WIDTH, y), own_age_ms, colours, seed + index)
    return sprites
