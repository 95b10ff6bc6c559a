"""How the right side of the menu looks: the preview, and beneath it a card that says what a press will play."""

from collections.abc import Sequence
from textwrap import wrap
from typing import NamedTuple

from ds4maze.engine.options import Option
from ds4maze.graphics.canvas import Canvas, cells
from ds4maze.play.menu_boards import Offer, meaning_of
from ds4maze.renderers.renderer import Graphics
from ds4maze.screens.preview import Preview
from ds4maze.screens.stage_words import stage_idea
from ds4maze.storage.progress import CampaignProgress
from ds4maze.widgets import bars, stage_standing
from ds4maze.widgets.console import Console
from ds4maze.widgets.menu_art import GAME_COLOURS, ITEM_COLOURS
from ds4maze.widgets.pictures import draw_heading
from ds4maze.widgets.stage_standing import LARGE_ROWS, TITLE_ROWS, Run, flowed, put_centred
from ds4maze.widgets.wording import format_score

_FEWEST_SMALL_LINES = 2  # a card that needs fewer still takes these, so that the preview keeps its size
_GAPS = 3  # free rows above a small card, above its hints and beneath them
_MEANING_LINES = 2
_LARGE_ROWS = LARGE_ROWS + 5
_LARGE_NEEDS = (72, 42)  # columns and rows
_NAME_COLS = 11
_OPTION_COLS = 26


class Hints(NamedTuple):
    """Each is a key and what it does, or empty."""

    left: str
    main: str
    right: str


class Card(NamedTuple):
    """What is shown for the selected item. A game has its offer once that has been loaded."""

    name: str
    description: str
    hints: Hints
    offer: Offer | None = None
    options: Sequence[tuple[Option, str]] = ()  # of free play, each with its value
    option_row: int | None = None  # the one in focus


def draw_side(console: Console, canvas: Canvas, preview: Preview, card: Card) -> None:
    has_art = console.session.renderer.kind is not Graphics.TEXT
    hints = flowed(_buttons(card), canvas.width - 1)
    if has_art and canvas.width >= _LARGE_NEEDS[0] and canvas.height >= _LARGE_NEEDS[1]:
        top = canvas.height - _LARGE_ROWS
        preview.draw(canvas.part(0, 1, canvas.width - 2, top - 2))
        _draw_large(console, canvas.part(0, top, canvas.width, _LARGE_ROWS), card)
        put_centred(canvas, canvas.height - 2, hints)
    else:
        _draw_small(canvas, preview, card, hints)


def _draw_small(canvas: Canvas, preview: Preview, card: Card, hints: list[Run]) -> None:
    lines = _small_lines(canvas, card)[: canvas.height - len(hints)]
    lines += [cells("")] * (_FEWEST_SMALL_LINES - len(lines))
    spare_rows = canvas.height - len(lines) - len(hints)
    gap = 1 if spare_rows >= _GAPS else 0
    room = canvas.part(0, 0, canvas.width, spare_rows - _GAPS)
    top = gap + (room.height if preview.fits(room) else 0)
    preview.draw(room)
    for y, line in enumerate([*lines, *[cells("")] * gap, *hints], top):
        canvas.put(1, y, line)
    if card.option_row is not None:
        canvas.note_attention(1, top + 1 + card.option_row)


def _small_lines(canvas: Canvas, card: Card) -> list[Run]:
    cols, offer = canvas.width - 1, card.offer
    if card.name not in GAME_COLOURS:
        return [cells(card.name.capitalize(), "bold"), *map(cells, wrap(card.description, cols))]
    if not offer:
        return []
    if not offer.progress:
        title = cells("Free play", f"bold {GAME_COLOURS[card.name]}")
        options = _option_runs(card, min(cols, _OPTION_COLS))
        return [*flowed([title, _best_run(offer)], cols), *options, *_meaning_runs(card, cols)]
    campaign, entry = offer.match.definition.campaign, offer.progress.of(offer.progress.stage_to_play)
    heading = stage_standing.title_run(campaign, entry, canvas.ascii_only)
    best = [] if entry.best is None else [cells(f"Best {format_score(entry.best, campaign.scoring.unit)}", "grey")]
    return [
        *flowed([heading, cells(_stars_in_all(offer.progress), "grey")], cols)[:1],
        *flowed([*stage_standing.target_runs(campaign, entry), *best], cols),
    ]


def _draw_large(console: Console, canvas: Canvas, card: Card) -> None:
    heading, offer = canvas.part(1, 0, canvas.width - 2, TITLE_ROWS), card.offer
    if card.name not in GAME_COLOURS:
        draw_heading(console, heading, card.name, (ITEM_COLOURS.get(card.name, "white"),))
        canvas.centre(TITLE_ROWS + 1, card.description)
    elif offer and offer.progress:
        entry = offer.progress.of(offer.progress.stage_to_play)
        stage_standing.draw_large_card(console, canvas, offer.match.definition.campaign, entry, stage_idea(entry.stage))
        canvas.centre(LARGE_ROWS + 1, _stars_in_all(offer.progress), "grey")
    elif offer:
        draw_heading(console, heading, "free play", (GAME_COLOURS[card.name],))
        put_centred(canvas, TITLE_ROWS + 1, [_best_run(offer)])
        for row, run in enumerate(_option_runs(card, _OPTION_COLS)):
            put_centred(canvas, TITLE_ROWS + 3 + 2 * row, [run])
        put_centred(canvas, TITLE_ROWS + 3 + 2 * len(card.options), _meaning_runs(card, canvas.width))


def _stars_in_all(progress: CampaignProgress) -> str:
    return f"{stage_standing.stars_of(progress.stages)} stars in all"


def _meaning_runs(card: Card, cols: int) -> list[Run]:
    """What the option in focus does."""
    if card.option_row is None:
        return []
    option, _ = card.options[card.option_row]
    lines = wrap(meaning_of(option), cols, max_lines=_MEANING_LINES, placeholder="..")
    return [cells(line, "grey") for line in lines + [""] * (_MEANING_LINES - len(lines))]


def _best_run(offer: Offer) -> Run:
    if offer.best is None:
        return cells("No best yet", "grey")
    return cells(f"Best {format_score(offer.best, offer.match.scoring.unit)}", "bold")


def _option_runs(card: Card, cols: int) -> list[Run]:
    runs: list[Run] = []
    for row, (option, value) in enumerate(card.options):
        if row == card.option_row:
            text = f" ► {option.name:{_NAME_COLS}}◄ {value} ►"
            runs.append(cells(text.ljust(cols), f"bold ink on {GAME_COLOURS[card.name]}"))
        else:
            start = [*cells(f"   {option.name:{_NAME_COLS}}◄ ", "grey"), *cells(value, "bold")]
            runs.append([*start, *cells(" ►".ljust(cols - len(start)), "grey")])
    return runs


def _buttons(card: Card) -> list[Run]:
    plain, main = bars.on_bar("bold white"), f"bold ink on {ITEM_COLOURS.get(card.name, 'white')}"
    return [cells(f" {hint} ", style) for hint, style in zip(card.hints, (plain, main, plain), strict=True) if hint]
