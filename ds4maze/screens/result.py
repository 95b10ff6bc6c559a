"""The result screen: how the game ended and what it scored. The player chooses what comes next."""

from functools import partial

from ds4maze.engine.actions import Action
from ds4maze.engine.game import Outcome
from ds4maze.engine.view import Verdict
from ds4maze.input.events import Change
from ds4maze.play import feedback
from ds4maze.play.scoring import ScoreResult
from ds4maze.screens.game_display import GameDisplay
from ds4maze.screens.help import show_game_help
from ds4maze.screens.next_screen import Next
from ds4maze.widgets.box import Line
from ds4maze.widgets.dialog import SELECTION_STEPS, Dialog, ask
from ds4maze.widgets.wording import format_score


def show_result(display: GameDisplay, result: ScoreResult, max_ms: int | None) -> Next:
    """Returns the way out of the game that the player chose."""
    console = display.console
    feedback.show_light(console.player.pad, feedback.light_for(display.game.outcome))
    dialog = _dialog(display, _lines(display, result, max_ms))
    while True:
        answer = ask(console, dialog, partial(display.draw, covered_rows=dialog.height))
        if answer is not Next.HELP:
            return answer
        show_game_help(console, display.match.definition, display.draw_without_board)


def _dialog(display: GameDisplay, lines: list[Line]) -> Dialog[Next]:
    match, exits = display.match, display.exit_choices
    buttons: dict[str, Next] = {}
    shortcuts: dict[Action | Change, Next] = {Action.BACK: next(iter(exits.values())), Action.HELP: Next.HELP}
    if not display.source.exhausted:
        if display.game.outcome is Outcome.WON and match.next_options is not None:
            buttons["Next"] = Next.NEW_BOARD
        buttons["Again"] = Next.SAME_BOARD
        shortcuts[Action.RESTART] = Next.SAME_BOARD
    meant_for_game: set[Action | Change] = {*SELECTION_STEPS}
    if match.definition.acts_in_play:
        meant_for_game.add(Action.ACT)
    return Dialog(lines, buttons | exits, shortcuts, at_bottom=True, ignored_at_first=meant_for_game)


def _lines(display: GameDisplay, result: ScoreResult, max_ms: int | None) -> list[Line]:
    game, match = display.game, display.match
    if game.outcome is not Outcome.UNFINISHED:
        verdict = display.view.verdict()
    elif game.now_ms == max_ms:
        verdict = Verdict("Unfinished", "Time is up.")
    else:
        verdict = Verdict("Unfinished", "The input ended before the game did.")
    lines = [
        Line(verdict.headline, "bold green" if game.outcome is Outcome.WON else "bold orange"),
        Line(verdict.detail),
        _score_line(result, match.definition.unit),
        Line(f"{match.label}, seed {match.seed}", "grey"),
    ]
    return [line for line in lines if line.text]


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
    return Line("   ".join(parts))
