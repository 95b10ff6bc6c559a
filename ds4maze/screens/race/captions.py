"""The words that a pane shows over its board: how to steer in the countdown, and how its game has ended."""

from collections.abc import Sequence

from ds4maze.engine.actions import Action
from ds4maze.engine.game import Outcome
from ds4maze.engine.match import Match
from ds4maze.engine.view import Verdict, View
from ds4maze.graphics.canvas import Canvas
from ds4maze.input.keys.layout import WASD
from ds4maze.input.keys.shared_keyboard import LETTER_KEYS
from ds4maze.play.race.ranking import is_for_points
from ds4maze.screens.race.lanes import Lane, Standing
from ds4maze.screens.race.words import PLACES
from ds4maze.storage.key_bindings import KeyBindings
from ds4maze.widgets.wording import KEY_LABELS, format_score, with_keys, written_hints

_MARGIN_COLS = 2  # of a plate, on each side


def advice(lane: Lane, match: Match, most_cols: int) -> str:
    """How a person steers. The computer needs none."""
    if not lane.player:
        return ""
    pad = lane.player.pad
    if not pad.connected:
        hints = _key_hints(lane.player.keyboard.layout.bindings, lane.name, match)
        while len(hints) > most_cols and "  " in hints:
            hints = hints.rpartition("  ")[0]
        return hints
    if not pad.steers_by_tilt:
        return "Steer with d-pad or stick"
    if not pad.grip.takes_any_pose:
        return "Hold the pad's grips level"
    return "Pick the pad up to tilt" if pad.grip.is_lying else "Hold the pad as you like"


def _key_hints(own_keys: KeyBindings, name: str, match: Match) -> str:
    """Someone alone at the keyboard has all of it, but is told of the keys that their seat is named for."""
    keys = {action: own_keys.get(action, ()) for action in Action}  # half of a keyboard has only some actions
    keys[Action.HINT] = ()  # a race gives no hints
    templates = match.definition.play_keys(match.setup)
    if not name.isupper():  # as "WASD" is, or "ZQSD"
        return written_hints(keys, templates)
    capitals = {letter.lower(): letter for letter in name}
    for action in (*WASD.values(), Action.ACT):
        named = LETTER_KEYS[action] if action is Action.ACT else capitals
        keys[action] = [key for key in keys[action] if key in named] or keys[action]
    labels = KEY_LABELS | capitals
    all_four = with_keys("{left}/{right}/{up}/{down}", keys, labels)
    hints = written_hints(keys, templates, labels)
    return hints.replace(all_four, name) if set(all_four.split("/")) == set(name) else hints


def ending(lane: Lane, match: Match, standing: Standing, view: View, most_cols: int) -> list[str]:
    """A headline for a game that has ended, and perhaps its time or its score."""
    game = lane.game
    if game.outcome is Outcome.QUIT:
        return ["Left the race"]
    if is_for_points(match.scoring):
        detail = format_score(game.score() or 0, match.scoring.unit)
        finished = "Finished"  # its place may still change
    elif game.outcome is Outcome.WON:
        detail = format_score(game.now_ms, "ms")
        finished = f"Finished {PLACES[standing.place or 1]}"
    else:
        detail = f"{int(standing.share * 100)}% of the way"
        finished = ""
    if standing.has_won:
        return [f"{lane.style.name} wins!", detail]
    if game.outcome is Outcome.WON:
        return [finished, detail]
    if game.outcome is Outcome.LOST:
        return [_why_out(view.verdict(), most_cols), detail]
    return ["Time up", detail]


def _why_out(verdict: Verdict, most_cols: int) -> str:
    """Whoever is out may still win, so this does not say that they lose. What follows a comma is the score again."""
    why = verdict.headline.removesuffix(" You lose").partition(",")[0]
    return why if len(why) <= most_cols else "Out"


def draw_plate(room: Canvas, lines: Sequence[str], height: float, colour: str) -> None:
    """The first line is in the seat's colour. `height` is that of the plate's middle, as a share of the room."""
    cols = min(room.width, max(map(len, lines)) + 2 * _MARGIN_COLS)
    top = min(max(0, round(height * room.height - len(lines) / 2)), room.height - len(lines))
    for index, line in enumerate(lines):
        room.centre(top + index, line.center(cols), "bold white on shade" if index else f"bold ink on {colour}")
