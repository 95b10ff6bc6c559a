"""The end of a game: its score is kept, and the player chooses what comes next."""

from ds4maze.app import dialogs, recordings, scores
from ds4maze.app.hud import Line
from ds4maze.app.interludes import HELP, show_help
from ds4maze.app.match import show_score
from ds4maze.app.recordings import Tape
from ds4maze.app.scene import AGAIN, NEXT, Scene
from ds4maze.engine.actions import DIRECTIONS
from ds4maze.engine.game import Outcome


def show_result(scene: Scene, recent: Tape | None) -> str:
    """`recent` is the recording of a live game, the only kind that counts. Returns AGAIN, NEXT or MENU."""
    game, match, source = scene.game, scene.match, scene.source
    scene.console.pad.light(str(game.outcome))
    if game.outcome is Outcome.UNFINISHED:
        timed_out = game.now_ms == source.args.max_ms
        headline, detail = "Unfinished", "Time is up." if timed_out else "The input ended before the game did."
    else:
        headline, detail = scene.view.verdict()
    won = game.outcome is Outcome.WON
    lines = [
        (headline, "bold green" if won else "bold orange"),
        (detail, ""),
        _keep_score(scene, recent),
        (f"{match.label}, seed {match.seed}", "grey"),
    ]
    choices, shortcuts = scene.ways_out, {"back": scene.ways_out[0], "help": HELP}
    if not source.spent:
        choices = [NEXT] * (won and match.next_options is not None) + [AGAIN, *choices]
        shortcuts["restart"] = AGAIN
    lines = [line for line in lines if line[0]]
    settling = [*DIRECTIONS, *["act"] * match.definition.latches_keys]  # there Space serves or stops
    while True:
        answer = dialogs.choose(scene.console, scene.draw, lines, choices, shortcuts, at_bottom=True, settling=settling)
        if answer != HELP:
            return answer
        show_help(scene)


def _keep_score(scene: Scene, recent: Tape | None) -> Line:
    match, score = scene.match, scene.game.score()
    best, hinted = scores.best_of(match), match.board_id in scene.source.hinted
    words = [] if score is None else [f"Score {show_score(score, match.definition.unit)}"]
    if recent and score is not None and scene.game.outcome is not Outcome.UNFINISHED and not hinted:
        scores.add(match, score)
        recordings.keep_if_best(match, score, recent)
        if score and (best is None or (score < best if match.definition.better == "lower" else score > best)):
            return f"{words[0]}: a new best!", "bold yellow"
    words += ["(hinted)"] * hinted + ([] if best is None else [f"Best {show_score(best, match.definition.unit)}"])
    return "   ".join(words), ""
