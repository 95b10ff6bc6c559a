"""The words on breakout's board: the name of a stage, the serve's timer, and the dashboard below the floor."""

from functools import lru_cache
from math import ceil
from typing import TYPE_CHECKING

from ds4maze.games.breakout import looks
from ds4maze.games.breakout.arcade import ArcadeBreakout
from ds4maze.games.breakout.blocks import ROWS
from ds4maze.games.breakout.campaign import CAMPAIGN
from ds4maze.games.breakout.power_ups import DURATIONS_MS
from ds4maze.games.breakout.rules import Breakout
from ds4maze.games.breakout.scenery import FIELD_WIDTH
from ds4maze.games.breakout.worlds import is_in_campaign
from ds4maze.graphics import pixel_font
from ds4maze.graphics.colour import BLACK, WHITE, deeper
from ds4maze.graphics.geometry import Spot
from ds4maze.graphics.scene import Art, Look, Sprite
from ds4maze.graphics.shapes import Box

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_MIDDLE = FIELD_WIDTH / 2
_DASHBOARD_Y = ROWS + 0.5
_METER_WIDTH = 6  # units
_METER_STEPS = 12
_METER_GAP = 0.5
_TIMER_Y = ROWS - 3.5


def stage_name(game: Breakout) -> list[Sprite]:
    """Between the blocks and the racket, between two stages."""
    number = f"Stage {game.stage}"
    if not game.blocks.to_break:
        return [_banner(f"{number} clear!")]
    return [_banner(CAMPAIGN.stage(game.stage).title if is_in_campaign(game.setup, game.stage) else number)]


def serve_timer(game: Breakout) -> list[Sprite]:
    """It runs down to when the ball serves itself."""
    left_ms = game.serve_due_ms - game.now_ms
    steps = ceil(_METER_STEPS * left_ms / game.setup.serve_ms)
    return list(_meter((_MIDDLE, _TIMER_Y), f"serve in {ceil(left_ms / 1000)}", "green", steps))


def dashboard(game: ArcadeBreakout) -> list[Sprite]:
    """From the left, each power-up that is active with its seconds, or else the stage's name. Then the combo."""
    sprites: list[Sprite] = []
    if not game.powers_ms and is_in_campaign(game.setup, game.stage):
        sprites.append(_caption(game.stage))
    for slot, (power, left_ms) in enumerate(game.powers_ms.items()):
        x = _METER_WIDTH / 2 + slot * (_METER_WIDTH + _METER_GAP)
        steps = ceil(_METER_STEPS * left_ms / DURATIONS_MS[power])
        words = f"{ceil(left_ms / 1000)}s {power.name.lower()}"
        sprites += _meter((x, _DASHBOARD_Y), words, looks.POWER_COLOURS[power], steps)
    if game.multiplier > 1:
        steps = ceil(_METER_STEPS * (game.combo_ends_ms - game.clock_ms) / game.arcade.combo_ms)
        sprites += _meter((FIELD_WIDTH - _METER_WIDTH / 2, _DASHBOARD_Y), f"x{game.multiplier} combo", "violet", steps)
    return sprites


def floating(text: str, colour: str) -> Art:
    """A word that rises from where something happened."""
    return Art(_paint_floating, (text, colour), 1.2 * len(text) + 1, 1.6)


@lru_cache(maxsize=1)
def _caption(number: int) -> Sprite:
    stage = CAMPAIGN.stage(number)
    text = f"{CAMPAIGN.world_of(stage).name}, stage {number}: {stage.title}"
    return Sprite((_MIDDLE, _DASHBOARD_Y), Art(_paint_small_words, (text, 0xBCBCBC), 16), looks.words(text, "grey"))


@lru_cache(maxsize=64)
def _meter(place: Spot, text: str, colour: str, steps: int) -> tuple[Sprite, Sprite]:
    """The bar and the words are apart, so that neither has many forms."""
    bar = Sprite(place, Art(_paint_bar, (colour, steps), _METER_WIDTH))
    look = Look(" ", f"bold ink on {colour}", text)
    return bar, Sprite(place, Art(_paint_small_words, (text, WHITE), _METER_WIDTH), look, (_METER_WIDTH, 1))


def _banner(text: str) -> Sprite:
    art = Art(_paint_banner, (text,), min(FIELD_WIDTH, 2.6 * len(text) + 2), 4)
    return Sprite((_MIDDLE, ROWS - 6.5), art, looks.words(text))


def _paint_banner(brush: "Brush", text: str) -> None:
    colour = deeper(brush.colour("blue"), 0.15) if brush.on_light else brush.colour("yellow")
    outline = WHITE if brush.on_light else BLACK
    brush.write(text.upper(), (brush.width / 2, 2), 2.5 if brush.coarse else 1.5, colour, outline)


def _paint_bar(brush: "Brush", colour_name: str, steps: int) -> None:
    whole = Box(0, 0, brush.width, 1) if brush.coarse else Box(0, 0.08, brush.width, 0.84, 0.2)
    brush.fill(whole, 0x444444)
    if steps > 0:
        pixels = ceil(brush.size[0] * steps / _METER_STEPS)
        brush.fill(whole._replace(width=brush.width * pixels / brush.size[0]), deeper(brush.colour(colour_name), 0.4))


def _paint_small_words(brush: "Brush", text: str, colour: int) -> None:
    if brush.coarse:
        if len(text) > brush.size[0]:  # of a stage's caption, the title says the most
            text = text.rpartition(": ")[2]
        brush.glyphs(text[: brush.size[0]], (brush.width / 2, 0.49), colour)
    else:
        brush.write(text, (brush.width / 2, 0.48), 0.52, colour)


def _paint_floating(brush: "Brush", text: str, colour_name: str) -> None:
    colour = deeper(brush.colour(colour_name), 0.45 if brush.on_light else 0)
    outline = WHITE if brush.on_light else BLACK
    if brush.coarse and brush.scale < pixel_font.HEIGHT:  # characters have no outline, so they get a plate
        brush.dots(["#" * len(text)] * 2, {"#": outline}, (brush.width / 2, 0.75))
    brush.write(text, (brush.width / 2, 0.75), 1 if brush.coarse else 0.7, colour, outline)
