"""The sprites of snake's bonus star, and the effects that follow from a game's latest cues."""

from collections.abc import Sequence
from math import ceil

from ds4maze.engine.cues import Cue, CueEvent
from ds4maze.games.snake import portal_art, star_art
from ds4maze.games.snake.bonus import STAR
from ds4maze.games.snake.rules import Snake
from ds4maze.graphics.geometry import centre
from ds4maze.graphics.motion import ease_out, frame_at, share_of
from ds4maze.graphics.particles import Burst
from ds4maze.graphics.scene import Look, Sprite

POP_MS = 280
POP_SIZES = (0.4, 0.7, 1.0, 1.25, 1.25, 1.12, 1.0)  # of new food, through that time
POINTS_MS = 800  # no effect lasts longer
POINTS_RISE = 1.2  # cells
BAR_DROP = 1.5  # cells, from its star
BAR_RISE = 1.7  # where there is no room below
MOST_SECONDS_SHOWN = 9

CRUMBS = Burst(particles=8, life_ms=450, reach=2, size=0.24, drop=0.5)
SPARKS = Burst(particles=10, life_ms=550, reach=2.8, size=0.26)
DUST = Burst(particles=6, life_ms=500, reach=1, size=0.24, drop=1.2)  # of a star that has run out
RIPPLE = Burst(particles=6, life_ms=400, reach=1.8, size=0.22)  # at both ends of a portal


def is_bite(event: CueEvent) -> bool:
    """Whether food was eaten. A star's prize has its points for a subject."""
    return event.cue is Cue.PRIZE and not event.subject


def pop_size(age_ms: float) -> float:
    return frame_at(POP_SIZES, share_of(age_ms, POP_MS))


def seconds_left(snake: Snake) -> int:
    """Of the star, rounded up."""
    return ceil(snake.star.steps_left * snake.step_ms / 1000) if snake.star else 0


def star_look(seconds: int) -> Look:
    return Look(" ", "bold ink on white", f"{STAR}{min(seconds, MOST_SECONDS_SHOWN)}")


def star_sprites(snake: Snake, events: Sequence[CueEvent], now_ms: float) -> list[Sprite]:
    """The star, and the bar of its time. That is below it, or above where the field ends."""
    star, rules = snake.star, snake.setup.bonus
    if not star or not rules:
        return []
    x, y = centre(star.cell)
    cols, rows = snake.grid.size
    half_bar = star_art.BAR_WIDTH / 2
    bar_at = max(half_bar, min(cols - half_bar, x)), y + BAR_DROP if y + BAR_DROP < rows else y - BAR_RISE
    seconds = seconds_left(snake)
    bar = star_art.time_bar(ceil(star_art.BAR_FRAMES * star.steps_left / star.steps), seconds, star.worth(rules))
    inward = (x < 1) - (x > cols - 1), (y < 1) - (y > rows - 1)
    ages_ms = [now_ms - event.at_ms for event in events if event.cue is Cue.TICK]
    size = pop_size(ages_ms[-1]) if ages_ms else 1
    return [Sprite(bar_at, bar), Sprite((x, y), star_art.star(size, inward), star_look(seconds))]


def particles(snake: Snake, events: Sequence[CueEvent], now_ms: float) -> list[Sprite]:
    sprites = []
    for event in events:
        if not event.place:
            continue
        at, age_ms = centre(event.place), now_ms - event.at_ms
        if is_bite(event):
            sprites += CRUMBS.sprites(at, age_ms, ("red", "yellow"), event.at_ms)
        elif event.cue is Cue.PRIZE:
            sprites += SPARKS.sprites(at, age_ms, ("yellow", "orange"), event.at_ms)
        elif event.cue is Cue.BREAK:
            sprites += DUST.sprites(at, age_ms, ("grey", "yellow"), event.at_ms)
        elif event.cue is Cue.LAND:
            for portal in (event.place, snake.field.twins[event.place]):
                sprites += RIPPLE.sprites(
                    centre(portal), age_ms, (portal_art.PAIRS[event.subject].colour,), event.at_ms
                )
    return sprites


def rising_points(events: Sequence[CueEvent], now_ms: float) -> list[Sprite]:
    """What each star that has just been taken was worth."""
    sprites = []
    for event in events:
        age_ms = now_ms - event.at_ms
        if event.cue is Cue.PRIZE and event.subject and event.place and age_ms < POINTS_MS:
            x, y = centre(event.place)
            risen = 1 + POINTS_RISE * ease_out(share_of(age_ms, POINTS_MS))
            sprites.append(Sprite((x, y - risen if y > 1 + POINTS_RISE else y + risen), star_art.points(event.subject)))
    return sprites
