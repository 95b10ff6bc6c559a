"""The card between two stages, which says what the one that has just been cleared came to."""

from math import cos, pi, sin
from typing import TYPE_CHECKING

from ds4maze.engine.campaign import Medal, medal_after
from ds4maze.games.breakout import looks
from ds4maze.games.breakout.arcade import ArcadeBreakout
from ds4maze.games.breakout.campaign import CAMPAIGN
from ds4maze.games.breakout.scenery import FIELD_WIDTH
from ds4maze.games.breakout.worlds import earns_medals, is_in_campaign
from ds4maze.graphics import lettering, pixel_font
from ds4maze.graphics.colour import INK, WHITE, deeper, lighter
from ds4maze.graphics.scene import Art, Look, Sprite
from ds4maze.graphics.shapes import Box, Fade, Polygon, Stroke

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

PART_GAP_MS = 200  # between the parts of the card, as they appear
_MIDDLE = FIELD_WIDTH / 2
_CARD = 32, 15  # its width and height
_CARD_Y = 9.5
_FIRST_LINE_Y = 9.5
_TOTAL_LINE = 3  # its index
_STAR_COUNTS = {Medal.BRONZE: 1, Medal.SILVER: 2, Medal.GOLD: 3}
_STAR = ("   #   ", "  ###  ", "#######", " ##### ", "  ###  ", " ## ## ", " #   # ")
_STAR_GAP = 4  # units, from middle to middle
_ON_DARK = {None: 0x5FD75F, Medal.BRONZE: 0xD7875F, Medal.SILVER: 0xD0D0D0, Medal.GOLD: 0xFFD700}
_ON_LIGHT = {None: 0x008700, Medal.BRONZE: 0xAF5F00, Medal.SILVER: 0x767676, Medal.GOLD: 0xD7AF00}


def stage_score(game: ArcadeBreakout) -> int:
    """The points that have been made in the present stage."""
    return game.points - sum(game.stage_scores()[: game.stage - game.setup.first_stage])


def card(game: ArcadeBreakout, age_ms: float) -> list[Sprite]:
    medal = None
    if earns_medals(game.setup, game.stage):
        medal = CAMPAIGN.medal_for(CAMPAIGN.stage(game.stage), stage_score(game))
    title = f"Stage {game.stage} clear!"
    heading = (medal or "clear").upper()
    lines = _lines(game, medal)
    frame = [
        Sprite((_MIDDLE, _CARD_Y), Art(_paint_card, (medal,), *_CARD), Look(), _CARD),
        Sprite((_MIDDLE, 3.5), Art(_paint_lines, ((title,), medal), 16), looks.words(title, "bold")),
    ]
    award = [Sprite((_MIDDLE, 6.5), Art(_paint_award, (heading, medal), _CARD[0] - 2, 5), looks.words(heading))]
    sums = [
        Sprite((_MIDDLE, _FIRST_LINE_Y + (len(lines) - 1) / 2), Art(_paint_lines, (lines, medal), 24, len(lines))),
        *(Sprite((_MIDDLE, _FIRST_LINE_Y + row), None, looks.words(line, "bold")) for row, line in enumerate(lines)),
    ]
    parts = frame, sums, award
    return [sprite for index, part in enumerate(parts) if age_ms >= index * PART_GAP_MS for sprite in part]


def _lines(game: ArcadeBreakout, medal: Medal | None) -> tuple[str, ...]:
    advice = ""
    if medal:
        better = medal_after(medal) or medal
        advice = f"{better.capitalize()} needs {CAMPAIGN.stage(game.stage).target(better)}"
    onward = f"stage {game.stage + 1}"
    if is_in_campaign(game.setup, game.stage + 1):
        onward = CAMPAIGN.stage(game.stage + 1).title
    return (
        f"Hits and capsules {stage_score(game) - game.time_bonus - game.catch_bonus}",
        f"Time bonus {game.time_bonus}",
        f"Caught {game.caught} of {game.caught + game.missed}: bonus {game.catch_bonus}",
        f"{stage_score(game)} points this stage",
        "" if medal is Medal.GOLD else advice,
        f"Next is {onward}",
    )


def _metal(brush: "Brush", medal: Medal | None) -> int:
    return (_ON_LIGHT if brush.on_light else _ON_DARK)[medal]


def _paint_card(brush: "Brush", medal: Medal | None) -> None:
    edge, radius = (brush.pixel, 0) if brush.coarse else (0.12, 0.6)
    brush.fill(Box(0, 0, brush.width, brush.height, radius), _metal(brush, medal))
    inside = Box(edge, edge, brush.width - 2 * edge, brush.height - 2 * edge, radius * 0.8)
    brush.fill(inside, WHITE if brush.on_light else INK)


def _paint_lines(brush: "Brush", lines: tuple[str, ...], medal: Medal | None) -> None:
    """Characters lie on the terminal's rows, so they are a whole number of those apart."""
    in_glyphs = brush.coarse and brush.scale <= pixel_font.HEIGHT
    pitch = brush.scale // 2 * 2 * brush.pixel if in_glyphs else 1
    top = 0.49 + (1 - pitch) * (len(lines) - 1) / 2
    for row, line in enumerate(lines):
        colour = INK if brush.on_light else WHITE
        if row == _TOTAL_LINE:
            colour = deeper(_metal(brush, medal), 0.35 * brush.on_light)
        at = brush.width / 2, top + row * pitch
        if line and in_glyphs:
            brush.glyphs(line, at, colour)
        elif line:
            brush.write(line, at, 0.85 if brush.coarse else 0.56, colour)


def _paint_award(brush: "Brush", heading: str, medal: Medal | None) -> None:
    """The medal's name, and beside it one, two or three stars."""
    colour = _metal(brush, medal)
    stars = _STAR_COUNTS[medal] if medal else 0
    height = 3.5 if brush.coarse else 2.4
    width, _ = lettering.size_of(brush, heading, height)
    if width + stars * _STAR_GAP > brush.width:
        stars = 0
    left = (brush.width - width - stars * _STAR_GAP) / 2
    lettering.write(brush, heading, (left + stars * _STAR_GAP + width / 2, 2.4), height, (colour,))
    for index in range(stars):
        _paint_star(brush, left + (index + 0.4) * _STAR_GAP, 2.4, colour)


def _paint_star(brush: "Brush", x: float, y: float, colour: int) -> None:
    if brush.coarse and brush.scale < pixel_font.HEIGHT:
        brush.dots(_STAR, {"#": colour}, (x, y), size=int(brush.scale // 2))
        return
    radii = [1.5, 0.7] * 5 + [1.5]
    corners = [(x + far * sin(index * pi / 5), y - far * cos(index * pi / 5)) for index, far in enumerate(radii)]
    brush.fill(Stroke(corners, 0.2), deeper(colour, 0.3))
    brush.fill(Polygon(corners), Fade((lighter(colour, 0.5), colour)))
