"""The words on breakout's board: the name of a stage, the summary after it, and the dashboard below the floor."""

from functools import lru_cache
from math import ceil
from typing import TYPE_CHECKING

from ds4maze.engine.campaign import Medal, medal_after
from ds4maze.engine.pace import Pace
from ds4maze.games.breakout import looks
from ds4maze.games.breakout.arcade import ArcadeBreakout
from ds4maze.games.breakout.blocks import ROWS
from ds4maze.games.breakout.campaign import CAMPAIGN
from ds4maze.games.breakout.power_ups import DURATIONS_MS
from ds4maze.games.breakout.rules import Breakout
from ds4maze.games.breakout.scenery import FIELD_WIDTH
from ds4maze.games.breakout.worlds import is_in_campaign
from ds4maze.graphics import pixel_font
from ds4maze.graphics.colour import BLACK, INK, WHITE, deeper, lighter
from ds4maze.graphics.scene import Art, Look, Sprite
from ds4maze.graphics.shapes import Box, Fade, Polygon, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

LINE_GAP_MS = 150  # between the lines of a summary, as they appear
_MIDDLE = FIELD_WIDTH / 2
_DASHBOARD_Y = ROWS + 0.5
_METER_WIDTH = 6  # units
_METER_STEPS = 12
_METER_GAP = 0.5
_CARD = 28, 16  # its width and height
_CARD_Y = 9
_SMALL_MEDAL = ("rr rr", " rrr ", " ### ", "##+##", "#+++#", "##+##", " ### ")
_MEDAL_COLOURS = {Medal.BRONZE: 0xD7875F, Medal.SILVER: 0xD0D0D0, Medal.GOLD: 0xFFD700}


def stage_name(game: Breakout) -> list[Sprite]:
    """Between the blocks and the racket, while the ball waits to be served."""
    number = f"Stage {game.stage}"
    if not game.blocks.to_break:
        return [_banner(f"{number} clear!")]
    return [_banner(CAMPAIGN.stage(game.stage).title if is_in_campaign(game.setup, game.stage) else number)]


def summary(game: ArcadeBreakout, age_ms: float) -> list[Sprite]:
    """What the stage that has just been cleared came to, and what is next."""
    score = game.stage_scores()[-1]
    heading, colour, advice = "Clear", WHITE, ""
    if is_in_campaign(game.setup, game.stage) and game.setup.pace is Pace.NORMAL:
        stage = CAMPAIGN.stage(game.stage)
        medal = CAMPAIGN.medal_for(stage, score)
        heading, colour = medal.capitalize(), _MEDAL_COLOURS[medal]
        if better := medal_after(medal):
            advice = f"{better.capitalize()} needs {stage.target(better)}"
        else:
            advice = f"The target was {stage.gold}"
    onward = f"Next is stage {game.stage + 1}"
    if is_in_campaign(game.setup, game.stage + 1):
        onward = f"Next is {CAMPAIGN.stage(game.stage + 1).title}"
    heading_art = Art(_paint_heading, (heading, colour, bool(advice)), 24, 4)
    lines = [
        _label(f"Stage {game.stage} clear!", 2.5),
        _label(f"Time bonus {game.time_bonus}", 4.5),
        _label(f"Caught {game.caught} of {game.caught + game.missed}: bonus {game.catch_bonus}", 6.5),
        _label(f"{score} points in all", 8.5),
        Sprite((_MIDDLE, 11.5), heading_art, looks.words(heading.upper())),
        *([_label(advice, 13.5)] if advice else []),
        _label(onward, 15.5),
    ]
    card = Sprite((_MIDDLE, _CARD_Y), Art(_paint_card, (colour,), *_CARD), Look(), _CARD)
    return [card, *(line for index, line in enumerate(lines) if age_ms >= index * LINE_GAP_MS)]


def dashboard(game: ArcadeBreakout) -> list[Sprite]:
    """From the left, each power-up that is active with its seconds, or else the stage's name. Then the combo."""
    sprites: list[Sprite] = []
    if not game.powers_ms and is_in_campaign(game.setup, game.stage):
        sprites.append(_caption(game.stage))
    for slot, (power, left_ms) in enumerate(game.powers_ms.items()):
        x = _METER_WIDTH / 2 + slot * (_METER_WIDTH + _METER_GAP)
        steps = ceil(_METER_STEPS * left_ms / DURATIONS_MS[power])
        sprites += _meter(x, f"{ceil(left_ms / 1000)}s {power.name.lower()}", looks.POWER_COLOURS[power], steps)
    if game.multiplier > 1:
        steps = ceil(_METER_STEPS * (game.combo_ends_ms - game.clock_ms) / game.arcade.combo_ms)
        sprites += _meter(FIELD_WIDTH - _METER_WIDTH / 2, f"x{game.multiplier} combo", "violet", steps)
    return sprites


def floating(text: str, colour: str) -> Art:
    """A word that rises from where something happened."""
    return Art(_paint_floating, (text, colour), 1.2 * len(text) + 1, 1.6)


@lru_cache(maxsize=1)
def _caption(number: int) -> Sprite:
    stage = CAMPAIGN.stage(number)
    text = f"{CAMPAIGN.world_of(stage).name}: {stage.title}"
    return Sprite((_MIDDLE, _DASHBOARD_Y), Art(_paint_small_words, (text, 0xBCBCBC), 12), looks.words(text, "grey"))


@lru_cache(maxsize=64)
def _meter(x: float, text: str, colour: str, steps: int) -> tuple[Sprite, Sprite]:
    """The bar and the words are apart, so that neither has many forms."""
    place = x, _DASHBOARD_Y
    bar = Sprite(place, Art(_paint_bar, (colour, steps), _METER_WIDTH))
    look = Look(" ", f"bold ink on {colour}", text)
    return bar, Sprite(place, Art(_paint_small_words, (text, WHITE), _METER_WIDTH), look, (_METER_WIDTH, 1))


def _banner(text: str) -> Sprite:
    art = Art(_paint_banner, (text,), min(FIELD_WIDTH, 2.6 * len(text) + 2), 4)
    return Sprite((_MIDDLE, ROWS - 5.5), art, looks.words(text))


def _label(text: str, y: float) -> Sprite:
    """One row of the summary."""
    return Sprite((_MIDDLE, y), Art(_paint_label, (text,), _CARD[0] - 1), looks.words(text, "bold"))


def _paint_banner(brush: "Brush", text: str) -> None:
    colour = deeper(brush.colour("blue"), 0.15) if brush.on_light else brush.colour("yellow")
    outline = WHITE if brush.on_light else BLACK
    brush.write(text.upper(), (brush.width / 2, 2), 2.5 if brush.coarse else 1.5, colour, outline)


def _paint_heading(brush: "Brush", text: str, colour: int, has_medals: bool) -> None:
    brush.write(text.upper(), (brush.width / 2, 1.5), 2.5 if brush.coarse else 1.9, colour)
    for x in (2.5, brush.width - 2.5) if has_medals else ():
        if brush.coarse:
            tones = {"r": brush.colour("red"), "#": colour, "+": deeper(colour, 0.25)}
            brush.dots(_SMALL_MEDAL, tones, (x, 1.75), size=max(1, int(brush.scale / 2)))
            continue
        for side in (-1, 1):
            ribbon = (x + side * 0.9, 0), (x + side * 0.25, 0), (x - side * 0.3, 1.3), (x + side * 0.3, 1.3)
            brush.fill(Polygon(ribbon), deeper(brush.colour("red"), 0.15 + 0.1 * side))
        brush.fill(circle(x, 2, 1.05), Fade((lighter(colour, 0.5), deeper(colour, 0.35))))
        brush.fill(circle(x, 2, 0.8), Fade((deeper(colour, 0.25), lighter(colour, 0.3))))


def _paint_label(brush: "Brush", text: str) -> None:
    brush.write(text, (brush.width / 2, 0.49 if brush.coarse else 0.42), 1 if brush.coarse else 0.62, WHITE)


def _paint_card(brush: "Brush", colour: int) -> None:
    edge, radius = (brush.pixel, 0) if brush.coarse else (0.12, 0.6)
    brush.fill(Box(0, 0, brush.width, brush.height, radius), colour)
    brush.fill(Box(edge, edge, brush.width - 2 * edge, brush.height - 2 * edge, radius * 0.8), INK)


def _paint_bar(brush: "Brush", colour_name: str, steps: int) -> None:
    whole = Box(0, 0, brush.width, 1) if brush.coarse else Box(0, 0.08, brush.width, 0.84, 0.2)
    brush.fill(whole, 0x444444)
    if steps > 0:
        pixels = ceil(brush.size[0] * steps / _METER_STEPS)
        brush.fill(whole._replace(width=brush.width * pixels / brush.size[0]), deeper(brush.colour(colour_name), 0.4))


def _paint_small_words(brush: "Brush", text: str, colour: int) -> None:
    if brush.coarse:
        brush.glyphs(text[: brush.size[0]], (brush.width / 2, 0.49), colour)
    else:
        brush.write(text, (brush.width / 2, 0.48), 0.52, colour)


def _paint_floating(brush: "Brush", text: str, colour_name: str) -> None:
    colour = deeper(brush.colour(colour_name), 0.45 if brush.on_light else 0)
    outline = WHITE if brush.on_light else BLACK
    if brush.coarse and brush.scale < pixel_font.HEIGHT:  # characters have no outline, so they get a plate
        brush.dots(["#" * len(text)] * 2, {"#": outline}, (brush.width / 2, 0.75))
    brush.write(text, (brush.width / 2, 0.75), 1 if brush.coarse else 0.7, colour, outline)
