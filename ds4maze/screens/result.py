"""The result screen: how the game ended and what it earned. The player chooses what comes next."""

import time
from collections.abc import Container, Sequence

from ds4input import InputError
from ds4maze import notices
from ds4maze.engine.actions import COMMANDS, Action
from ds4maze.engine.game import Outcome
from ds4maze.engine.scoring import Better
from ds4maze.errors import BadInput
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.scene import Sprite
from ds4maze.input.events import Change
from ds4maze.play import feedback
from ds4maze.play.options import PlayOptions
from ds4maze.play.scoring import ScoreResult
from ds4maze.screens.game_display import GameDisplay
from ds4maze.screens.help import show_game_help
from ds4maze.screens.next_screen import Next
from ds4maze.screens.result_dialog import ResultDialog, celebrates_best
from ds4maze.storage.recording_files import open_recording
from ds4maze.storage.recording_writer import RecordingWriter
from ds4maze.widgets.asking import LeftoverPresses, ask
from ds4maze.widgets.dialog import Place
from ds4maze.widgets.ending import Ending
from ds4maze.widgets.plain_dialog import box_height


def show_result(
    display: GameDisplay, result: ScoreResult, max_ms: int | None, recording: RecordingWriter | None = None
) -> Next:
    """Returns the way out of the game that the player chose. The score and the recording are already saved."""
    console = display.console
    feedback.show_light(console.player.pad, feedback.light_for(display.game.outcome))
    meant_for_game = {action for action in Action if action not in COMMANDS}
    if not display.match.definition.acts_in_play:
        meant_for_game.remove(Action.ACT)
    is_triumph = celebrates_best(result, display.game.outcome)
    ending = Ending(display.board, is_triumph, display.match.definition.shows_board_after)
    _show_ending(display, ending, meant_for_game)
    if ending.was_skipped:  # perhaps by the first of several impatient presses
        meant_for_game.add(Action.ACT)
    words, place = ResultDialog(display, result, max_ms), _place(display)
    dialog = words.dialog(has_replay=recording is not None and recording.complete)
    # A medal is worth more than the sight of a crash.
    has_medal = dialog.emblem is not None and dialog.emblem.medal is not None
    spares_player = display.game.outcome is Outcome.LOST and not place.spares_board and not has_medal
    dialog = dialog._replace(place=place, spares_player=spares_player, ignored_at_first=meant_for_game)

    def draw_behind(canvas: Canvas, overlay: Sequence[Sprite]) -> None:
        # Art is slow to paint at another size, and would be seen to jump.
        display.draw(canvas, 0 if display.board.shows_art else box_height(canvas, dialog), overlay)

    while True:
        answer = ask(console, dialog, draw_behind, display.board)
        if answer is Next.HELP:
            show_game_help(console, display.match, display.draw_without_board, display.view)
        elif answer is Next.REPLAY and recording:
            if not _watch(display, recording):
                dialog = dialog._replace(buttons=words.dialog(has_replay=False).buttons)
        else:
            return answer
        dialog = dialog._replace(arrives=False, ignored_at_first=())


def _watch(display: GameDisplay, writer: RecordingWriter) -> bool:
    """Show the run again until the player goes back. Returns False if its file can no longer be read."""
    # Imported late, so that a game starts sooner.
    from ds4maze.screens.replay import ReplayScreen

    try:
        recording = open_recording(writer.path)
    except (BadInput, InputError, OSError) as error:
        notices.warn(f"the run could not be replayed: {error}")
        return False
    ReplayScreen(display.console, recording, display.source, PlayOptions()).run()
    display.console.speaker.roll(0)
    return True


def _place(display: GameDisplay) -> Place:
    """Text moves out from under the box. Art stays, so the dialog keeps off the player, or off all of the board."""
    if not display.board.shows_art:
        return Place.BOTTOM
    is_for_points = display.match.scoring.better is Better.HIGHER  # then the score matters more than the board
    if display.game.outcome is display.match.definition.shows_board_after and not is_for_points:
        # A win leaves a whole picture to look at, and a loss the place where it went wrong.
        return Place.OFF_THE_BOARD if display.game.outcome is Outcome.WON else Place.OFF_THE_TOP
    return Place.TOP if display.board.focus_height() > 1 / 2 else Place.BOTTOM


def _show_ending(display: GameDisplay, ending: Ending, meant_for_game: Container[Action | Change]) -> None:
    console = display.console
    leftovers = LeftoverPresses(meant_for_game, time.monotonic())
    until_s = time.monotonic() + ending.left_ms / 1000  # the board's own clock starts only once it has been drawn
    while ending.left_ms and time.monotonic() < until_s:
        console.show(lambda canvas: display.draw(canvas, overlay=ending.overlay(canvas)), display.needed)
        event = console.wait(until_s - time.monotonic())
        if not leftovers.includes(event, time.monotonic()):
            ending.skip_on(event)
        if event.kind is Action.HELP and ending.was_skipped:
            console.put_back([event])  # for the dialog, which opens the help
