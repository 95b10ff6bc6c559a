"""How the right side of the menu looks: the preview, and beneath it a card that says what a press will play."""

from collections.abc import Sequence
from textwrap import wrap
from typing import NamedTuple

from ds4maze.graphics.canvas import Canvas, cells
from ds4maze.play.menu_boards import Offer, board_name
from ds4maze.renderers.renderer import Graphics
from ds4maze.screens.preview import Preview
from ds4maze.storage.progress import CampaignProgress
from ds4maze.widgets import stage_card
from ds4maze.widgets.console import Console
from ds4maze.widgets.menu_art import GAME_COLOURS
from ds4maze.widgets.pictures import draw_heading
from ds4maze.widgets.stage_card import LARGE_ROWS, TITLE_ROWS, Run, flowed, put_centred
from ds4maze.widgets.wording import format_score

_SMALL_ROWS = 5  # where a card needs fewer it still takes these, so that the preview keeps its size
_LARGE_ROWS = LARGE_ROWS + 5
_LARGE_NEEDS = (72, 42)  # columns and rows
_NAME_COLS = 11
_OPTION_COLS = 26


class Card(NamedTuple):
    """What is shown for the selected item. A game has its offer once that has been loaded."""

    name: str
    description: str
    hints: Sequence[str]
    offer: Offer | None = None
    options: Sequence[tuple[str, str]] = ()  # of free play: each one's name and value
    option_row: int | None = None  # the one in focus


def draw_side(console: Console, canvas: Canvas, preview: Preview, card: Card) -> None:
    has_art = console.session.renderer.kind is not Graphics.TEXT
    hints = flowed(map(_hint_run, card.hints), canvas.width - 1)
    if has_art and canvas.width >= _LARGE_NEEDS[0] and canvas.height >= _LARGE_NEEDS[1]:
        top = canvas.height - _LARGE_ROWS
        preview.draw(canvas.part(0, 1, canvas.width - 2, top - 2))
        if card.offer:
            shown = card.offer.showing.match
            canvas.centre(0, f"Preview: {board_name(shown.definition.campaign, shown.label)}", "grey")
        _draw_large(console, canvas.part(0, top, canvas.width, _LARGE_ROWS), card)
        put_centred(canvas, canvas.height - 2, hints)
        return
    lines = _small_lines(canvas, card)[: canvas.height - len(hints)]
    top = max(0, canvas.height - max(_SMALL_ROWS, len(lines) + len(hints)))
    if not preview.fits(canvas.part(0, 0, canvas.width, top)):
        top = min(1, canvas.height - len(lines) - len(hints))
    preview.draw(canvas.part(0, 0, canvas.width, top))
    for y, line in enumerate([*lines, *hints], top):
        canvas.put(1, y, line)
    if card.option_row is not None:
        canvas.note_attention(1, top + 1 + card.option_row)


def _small_lines(canvas: Canvas, card: Card) -> list[Run]:
    cols, offer = canvas.width - 1, card.offer
    if card.name not in GAME_COLOURS:
        return [cells(card.name.capitalize(), "bold"), *map(cells, wrap(card.description, cols))]
    if not offer:
        return [cells("")] * (_SMALL_ROWS - 1)
    if not offer.progress:
        title = cells("Free play", f"bold {GAME_COLOURS[card.name]}")
        return [*flowed([title, _best_run(offer)], cols), *_option_runs(card, min(cols, _OPTION_COLS))]
    campaign, entry = offer.match.definition.campaign, offer.progress.of(offer.progress.stage_to_play)
    world = cells(campaign.world_of(entry.stage).name, "grey")
    return [
        *flowed([stage_card.title_run(campaign, entry, canvas.ascii_only), world], cols)[:1],
        *flowed(stage_card.target_runs(campaign, entry), cols),
        *flowed(stage_card.standing(campaign, entry), cols)[:1],
        *flowed(_glance(offer, offer.progress, canvas), cols)[:1],
    ]


def _draw_large(console: Console, canvas: Canvas, card: Card) -> None:
    heading, offer = canvas.part(1, 0, canvas.width - 2, TITLE_ROWS), card.offer
    if card.name not in GAME_COLOURS:
        draw_heading(console, heading, card.name, ("white",))
        canvas.centre(TITLE_ROWS + 1, card.description)
    elif offer and offer.progress:
        entry = offer.progress.of(offer.progress.stage_to_play)
        stage_card.draw_large_card(console, canvas, offer.match.definition.campaign, entry)
        put_centred(canvas, LARGE_ROWS + 1, flowed(_glance(offer, offer.progress, canvas), canvas.width))
    elif offer:
        draw_heading(console, heading, "free play", (GAME_COLOURS[card.name],))
        put_centred(canvas, TITLE_ROWS + 1, [_best_run(offer)])
        for row, run in enumerate(_option_runs(card, _OPTION_COLS)):
            put_centred(canvas, TITLE_ROWS + 3 + 2 * row, [run])


def _glance(offer: Offer, progress: CampaignProgress, canvas: Canvas) -> list[Run]:
    strip = stage_card.medal_strip(offer.match.definition.campaign, progress, canvas)
    return [strip, cells(f"{stage_card.stars_of(progress.stages)} stars", "grey")]


def _best_run(offer: Offer) -> Run:
    if offer.best is None:
        return cells("No best yet", "grey")
    return cells(f"Best {format_score(offer.best, offer.match.scoring.unit)}", "bold")


def _option_runs(card: Card, cols: int) -> list[Run]:
    runs: list[Run] = []
    for row, (name, value) in enumerate(card.options):
        if row == card.option_row:
            text = f" ► {name:{_NAME_COLS}}◄ {value} ►"
            runs.append(cells(text.ljust(cols), f"bold ink on {GAME_COLOURS[card.name]}"))
        else:
            start = [*cells(f"   {name:{_NAME_COLS}}◄ ", "grey"), *cells(value, "bold")]
            runs.append([*start, *cells(" ►".ljust(cols - len(start)), "grey")])
    return runs


def _hint_run(hint: str) -> Run:
    key, space, rest = hint.partition(" ")
    return [*cells(key, "bold"), *cells(space + rest, "grey")]
