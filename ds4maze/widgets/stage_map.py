"""Draws a campaign's worlds one beneath another, as art or in text, and scrolls to the selected stage."""

import time

from ds4maze.engine.campaign import Campaign, Stage, World
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.motion import Glide
from ds4maze.graphics.scene import Art, Sprite
from ds4maze.renderers.renderer import Graphics
from ds4maze.storage.progress import CampaignProgress, StageProgress
from ds4maze.widgets.console import Console
from ds4maze.widgets.map_art import Band, halo_art, paint_stage, paint_world
from ds4maze.widgets.medals import medal_cells
from ds4maze.widgets.small_map_art import PLATE_ROW, Plate, middle_col, paint_small_world
from ds4maze.widgets.sprite_area import SpriteArea, size_in_units
from ds4maze.widgets.stage_standing import stars_of

_LOWEST_BAND_ROWS = 5
_HIGHEST_BAND_ROWS = 17
# In half blocks, a band with less room than this has plates in place of discs.
_FEWEST_ROWS_FOR_DISCS = 10
_FEWEST_COLS_FOR_DISCS = 64
_TEXT_ROWS = 4  # for a world
_MOST_TEXT_ROWS = 6
_MOST_TEXT_STEP_COLS = 14
_GLIDE_MS = 120


class StageMap:
    def __init__(self, console: Console, campaign: Campaign) -> None:
        self._console = console
        self._campaign = campaign
        self._sprites = SpriteArea(console)
        self._halo = Glide(_GLIDE_MS)
        self._scrolled_rows = 0

    def draw(self, canvas: Canvas, progress: CampaignProgress, selected: Stage) -> None:
        kind = self._console.session.renderer.kind
        rows = min(max(canvas.height // len(self._campaign.worlds), _LOWEST_BAND_ROWS), _HIGHEST_BAND_ROWS)
        if kind is Graphics.TEXT or canvas.height < _LOWEST_BAND_ROWS:
            self._draw_in_text(canvas, progress, selected)
        elif kind is Graphics.BLOCKS and (rows < _FEWEST_ROWS_FOR_DISCS or canvas.width < _FEWEST_COLS_FOR_DISCS):
            self._draw_as_plates(canvas, progress, selected, rows)
        else:
            self._draw_as_discs(canvas, progress, selected, rows)

    def _top_for(self, canvas: Canvas, world_rows: int, selected: Stage) -> int:
        """The row of the first world. Where there is room, the edges of the selected world's neighbours show."""
        worlds = self._campaign.worlds
        hidden = world_rows * len(worlds) - canvas.height
        if hidden <= 0:
            return -hidden // 2
        start = world_rows * worlds.index(self._campaign.world_of(selected))
        margin = max(0, min(world_rows, (canvas.height - world_rows) // 2))
        scrolled = min(max(self._scrolled_rows, start + world_rows + margin - canvas.height), start - margin)
        self._scrolled_rows = min(max(scrolled, 0), hidden)
        return -self._scrolled_rows

    def _draw_as_plates(self, canvas: Canvas, progress: CampaignProgress, selected: Stage, rows: int) -> None:
        top, width = self._top_for(canvas, rows, selected), size_in_units(canvas).cols
        bands = []
        for number, world in enumerate(self._campaign.worlds):
            entries, y = [progress.of(stage) for stage in world.stages], top + number * rows
            plates = tuple(
                Plate(each.stage.number, each.medal, each.is_open, each.stage == selected) for each in entries
            )
            art = Art(paint_small_world, (world.name, world.colour, stars_of(entries), plates), width, rows)
            bands.append(Sprite((width / 2, y + rows / 2), art))
            if selected in world.stages:
                canvas.note_attention(middle_col(world.stages.index(selected), len(plates), 2 * width), y + PLATE_ROW)
        self._sprites.draw(canvas, bands)

    def _draw_as_discs(self, canvas: Canvas, progress: CampaignProgress, selected: Stage, rows: int) -> None:
        worlds = self._campaign.worlds
        top, width = self._top_for(canvas, rows, selected), size_in_units(canvas).cols
        is_coarse = self._console.session.renderer.kind is Graphics.BLOCKS
        lands, discs, halo = [], [], []
        for number, world in enumerate(worlds):
            band, y = Band(width, rows, len(world.stages), is_coarse), top + number * rows
            entries = [progress.of(stage) for stage in world.stages]
            details = band, world.name, world.colour, stars_of(entries), _open_ways(entries)
            lands.append(Sprite((width / 2, y + rows / 2), Art(paint_world, details, width, rows)))
            for index, (stage, _, medal, is_open) in enumerate(entries):
                across, down = band.place_of(index)
                art = Art(paint_stage, (stage.number, medal, is_open, world.colour), band.disc, band.disc)
                discs.append(Sprite((across, y + down), art))
                if stage == selected:
                    at = self._halo.follow((across, y + down), time.monotonic() * 1000, self._console.animates)
                    halo.append(Sprite(at, halo_art(band)))
                    canvas.note_attention(int(2 * across), int(y + down))
        self._sprites.draw(canvas, [*lands, *halo, *discs], self._halo.moving)

    def _draw_in_text(self, canvas: Canvas, progress: CampaignProgress, selected: Stage) -> None:
        worlds = self._campaign.worlds
        rows = min(max(canvas.height // len(worlds), _TEXT_ROWS), _MOST_TEXT_ROWS)
        top = self._top_for(canvas, rows, selected)
        for number, world in enumerate(worlds):
            entries = [progress.of(stage) for stage in world.stages]
            _draw_world_in_text(canvas, top + number * rows, world, entries, selected)


def _open_ways(entries: list[StageProgress]) -> int:
    """How many stretches of a world's path are open. One leads to each stage, and the last leads out."""
    leading_in = max((index + 1 for index, entry in enumerate(entries) if entry.is_open), default=0)
    return leading_in + (entries[-1].medal is not None)


def _draw_world_in_text(canvas: Canvas, y: int, world: World, entries: list[StageProgress], selected: Stage) -> None:
    step = min((canvas.width - 2) // len(entries), _MOST_TEXT_STEP_COLS)
    x = canvas.text(1, y, world.name, f"bold {world.colour}")
    canvas.text(x + 2, y, f"{stars_of(entries)} stars", "grey")
    for index, (stage, _, medal, is_open) in enumerate(entries):
        x = 2 + index * step
        if index:
            canvas.text(
                x - step + 4, y + 1, ("─" if is_open else "·") * (step - 4), world.colour if is_open else "grey"
            )
        if stage == selected:
            canvas.text(x, y + 1, f"[{stage.number:2}]", f"bold ink on {world.colour}")
            canvas.note_attention(x, y + 1)
        else:
            canvas.text(x, y + 1, f" {stage.number:2} ", f"bold {world.colour}" if is_open else "grey")
        if is_open:
            canvas.put(x + 1, y + 2, medal_cells(medal, canvas.ascii_only))
        else:
            canvas.text(x, y + 2, "lock", "grey")
