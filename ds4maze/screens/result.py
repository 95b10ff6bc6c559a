"""The result screen: how the game ended and what it scored. The player chooses what comes next."""

import time
from collections.abc import Container

from ds4maze.engine.actions import COMMANDS, Action
from ds4maze.engine.game import Outcome
from ds4maze.engine.view import Verdict
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.input.events import Change
from ds4maze.play import feedback
from ds4maze.play.scoring import ScoreResult
from ds4maze.screens.game_display import GameDisplay
from ds4maze.screens.help import show_game_help
from ds4maze.screens.next_screen import Next
from ds4maze.widgets.box import Line
from ds4maze.widgets.dialog import Dialog, LeftoverPresses, Place, ask
from ds4maze.widgets.ending import Ending
from ds4maze.widgets.figure import large_number
from ds4maze.widgets.wording import format_score

_WINDOW_FOR_LARGER_SCORE = Size(120, 40)


def show_result(display: GameDisplay, result: ScoreResult, max_ms: int | None) -> Next:
    """Returns the way out of the game that the player chose. The score and the recording are already saved."""
    console = display.console
    feedback.show_light(console.player.pad, feedback.light_for(display.game.outcome))
    meant_for_game = {action for action in Action if action not in COMMANDS}
    if not display.match.definition.acts_in_play:
        meant_for_game.remove(Action.ACT)
    ending = Ending(display.board, result.is_new_best, display.match.definition.shows_board_after)
    _show_ending(display, ending, meant_for_game)
    if ending.was_skipped:  # perhaps by the first of several impatient presses
        meant_for_game.add(Action.ACT)
    dialog = _dialog(display, result, max_ms)._replace(ignored_at_first=meant_for_game)
    dialog = dialog._replace(place=_place(display, dialog.height))

    def draw_behind(canvas: Canvas) -> None:
        # Art is slow to paint at another size, and would be seen to jump.
        display.draw(canvas, covered_rows=0 if display.board.shows_art else dialog.height)

    while True:
        answer = ask(console, dialog, draw_behind)
        if answer is not Next.HELP:
            return answer
        show_game_help(console, display.match, display.draw_without_board)


def _place(display: GameDisplay, box_rows: int) -> Place:
    """Text moves out from under the box. Art stays, so the box keeps off the player, or off all of the board."""
    if not display.board.shows_art:
        return Place.BOTTOM
    if display.game.outcome is display.match.definition.shows_board_after:
        return Place.STRIP
    if display.board.focus_height() > 1 - (box_rows + 1) / display.console.session.size.rows:
        return Place.TOP
    return Place.BOTTOM


def _show_ending(display: GameDisplay, ending: Ending, meant_for_game: Container[Action | Change]) -> None:
    console = display.console
    leftovers = LeftoverPresses(meant_for_game, time.monotonic())
    until_s = time.monotonic() + ending.left_ms / 1000  # the board's own clock starts only once it has been drawn
    while ending.left_ms and time.monotonic() < until_s:
        console.show(lambda canvas: display.draw(canvas, overlay=ending.overlay(canvas)), display.needed)
        event = console.wait(until_s - time.monotonic())
        if not leftovers.includes(event, time.monotonic()):
            ending.skip_on(event)


def _dialog(display: GameDisplay, result: ScoreResult, max_ms: int | None) -> Dialog[Next]:
    match, exits, won = display.match, display.exit_choices, display.game.outcome is Outcome.WON
    buttons: dict[str, Next] = {}
    shortcuts: dict[Action | Change, Next] = {Action.BACK: next(iter(exits.values())), Action.HELP: Next.HELP}
    if not display.source.exhausted:
        if won and match.next_options is not None:
            buttons["Next"] = Next.NEXT_BOARD
        buttons["Again"] = Next.SAME_BOARD
        shortcuts[Action.RESTART] = Next.SAME_BOARD
    verdict = _verdict(display, max_ms)
    lines = [
        _score_line(result, match.scoring.unit),
        Line(verdict.detail),
        Line(f"{match.label}, seed {match.seed}", "grey"),
    ]
    colour = "green" if won else "orange"
    return Dialog(
        [line for line in lines if line.text],
        buttons | exits,
        shortcuts,
        title=verdict.headline,
        colour="yellow" if result.is_new_best else colour,
        figure=_large_score(result.score, match.scoring.unit, display.console.session.size),
    )


def _verdict(display: GameDisplay, max_ms: int | None) -> Verdict:
    if display.game.outcome is not Outcome.UNFINISHED:
        return display.view.verdict()
    if display.game.now_ms == max_ms:
        return Verdict("Unfinished", "Time is up.")
    return Verdict("Unfinished", "The input ended before the game did.")


def _large_score(score: int | None, unit: str, window: Size) -> list[str]:
    if score is None:
        return []
    number, _, _ = format_score(score, unit).partition(" ")
    is_roomy = window.cols >= _WINDOW_FOR_LARGER_SCORE.cols and window.rows >= _WINDOW_FOR_LARGER_SCORE.rows
    return large_number(number, scale=2 if is_roomy else 1)


def _score_line(result: ScoreResult, unit: str) -> Line:
    parts = []
    if result.score is not None:
        parts.append(f"Score {format_score(result.score, unit)}")
    if result.is_new_best:
        return Line(f"{parts[0]}: a new best!", "bold yellow")
    if result.hinted:
        parts.append("(hinted)")
    if result.best_before is not None:
        parts.append(f"Best {format_score(result.best_before, unit)}")
    return Line("   ".join(parts), "bold")
