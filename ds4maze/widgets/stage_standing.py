"""What the menu and the map say of a stage: its title, its targets, the player's best and what the next medal needs."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from ds4maze.engine.campaign import Campaign, Medal, medal_after
from ds4maze.graphics.canvas import Canvas, Cell, cells
from ds4maze.graphics.scene import Art
from ds4maze.storage.progress import StageProgress
from ds4maze.widgets.console import Console
from ds4maze.widgets.map_art import paint_hollow_medal, paint_starred_medal
from ds4maze.widgets.medal_art import STAR_COUNTS
from ds4maze.widgets.medals import MEDAL_COLOURS, medal_cells
from ds4maze.widgets.pictures import draw_art, draw_heading
from ds4maze.widgets.wording import format_gap, format_score

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

Run = Sequence[Cell]

LARGE_ROWS = 14
TITLE_ROWS = 4
_MEDAL_ROWS = 5
_TARGET_COLS = 26  # for a medal and the words beside it
_UNEARNED_OPACITY = 0.5
_GAP = "  "


def stars_of(entries: Sequence[StageProgress]) -> str:
    """Such as "7/12". Bronze is one star, silver two and gold three."""
    return f"{sum(STAR_COUNTS[entry.medal] for entry in entries)}/{STAR_COUNTS[Medal.GOLD] * len(entries)}"


def standing(campaign: Campaign, entry: StageProgress) -> list[Run]:
    """The player's best, and what is to be done next."""
    stage, wanted, unit = entry.stage, medal_after(entry.medal), campaign.scoring.unit
    if not entry.is_open:
        return [cells("Locked", "bold"), cells(f"finish stage {stage.number - 1} first", "grey")]
    if not entry.medal:
        return [cells("No best yet", "grey"), cells("finish for bronze", MEDAL_COLOURS[Medal.BRONZE])]
    if entry.best is None:
        return [cells("Finished", "bold"), cells("no best yet", "grey")]
    best = cells(f"Best {format_score(entry.best, unit)}", "bold")
    target = stage.target(wanted) if wanted else None
    if not wanted or target is None:
        return [best]
    return [best, cells(f"{format_gap(entry.best, target, unit)} for {wanted}", MEDAL_COLOURS[wanted])]


def title_run(campaign: Campaign, entry: StageProgress, ascii_only: bool) -> Run:
    stage = entry.stage
    title = cells(f"{stage.number}. {stage.title} ", f"bold {campaign.world_of(stage).colour}")
    return [*title, *medal_cells(entry.medal, ascii_only)] if entry.medal else title


def target_runs(campaign: Campaign, entry: StageProgress) -> list[Run]:
    runs: list[Run] = []
    for medal, target in ((Medal.SILVER, entry.stage.silver), (Medal.GOLD, entry.stage.gold)):
        name = cells(f"{medal.capitalize()} ", f"bold {MEDAL_COLOURS[medal]}")
        runs.append([*name, *cells(format_score(target, campaign.scoring.unit))])
    return runs


def flowed(runs: Iterable[Run], cols: int) -> list[Run]:
    """As many runs on each line as fit."""
    lines: list[Run] = []
    for run in runs:
        if lines and len(lines[-1]) + len(_GAP) + len(run) <= cols:
            lines[-1] = [*lines[-1], *cells(_GAP), *run]
        else:
            lines.append(run)
    return lines


def put_centred(canvas: Canvas, y: int, lines: Iterable[Run]) -> None:
    for row, run in enumerate(lines, y):
        canvas.put(max(0, (canvas.width - len(run)) // 2), row, run)


def draw_large_card(console: Console, canvas: Canvas, campaign: Campaign, entry: StageProgress, idea: str) -> None:
    """It takes LARGE_ROWS, and needs art."""
    stage, world = entry.stage, campaign.world_of(entry.stage)
    draw_heading(console, canvas.part(1, 0, canvas.width - 2, TITLE_ROWS), stage.title, (world.colour,))
    where = cells(f"{world.name}, stage {stage.number} of {len(campaign.stages)}", f"bold {world.colour}")
    put_centred(canvas, TITLE_ROWS + 1, flowed([where, cells(idea)], canvas.width))
    cols, y = min(_TARGET_COLS, canvas.width // len(Medal)), TITLE_ROWS + 3
    for index, medal in enumerate(Medal):
        x = (canvas.width - cols * len(Medal)) // 2 + index * cols
        _draw_target(console, canvas.part(x, y, cols, _MEDAL_ROWS), campaign, entry, medal)
    put_centred(canvas, LARGE_ROWS - 1, flowed(standing(campaign, entry), canvas.width))


def _draw_target(console: Console, canvas: Canvas, campaign: Campaign, entry: StageProgress, medal: Medal) -> None:
    is_earned = STAR_COUNTS[entry.medal] >= STAR_COUNTS[medal]
    draw_art(console, canvas.part(0, 0, 2 * _MEDAL_ROWS, _MEDAL_ROWS), [Art(_paint_target, (medal, is_earned))])
    x, target = 2 * _MEDAL_ROWS + 2, entry.stage.target(medal)
    canvas.text(x, 1, medal.capitalize(), f"bold {MEDAL_COLOURS[medal]}")
    canvas.text(x, 2, "finish" if target is None else format_score(target, campaign.scoring.unit), "bold")
    canvas.text(x, 3, "earned" if is_earned else "", "grey")


def _paint_target(brush: "Brush", medal: Medal, is_earned: bool) -> None:
    if brush.coarse and not is_earned:  # a faded medal would be muddy among 256 colours
        paint_hollow_medal(brush, medal)
        return
    paint_starred_medal(brush, medal)
    if not is_earned:
        brush.thin(_UNEARNED_OPACITY)
