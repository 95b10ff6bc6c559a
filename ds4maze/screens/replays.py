"""The menu's page of kept recordings."""

from ds4maze.engine.campaign import Medal
from ds4maze.engine.game import Outcome
from ds4maze.engine.match import Match
from ds4maze.play.menu_boards import Showing, board_name, seed_makes_board
from ds4maze.screens.watching_page import WatchingPage
from ds4maze.storage import kept_runs, scores
from ds4maze.storage.kept_runs import KeptRun
from ds4maze.storage.run_summaries import RunSummary
from ds4maze.widgets.box import Line
from ds4maze.widgets.dates import day_and_time_of
from ds4maze.widgets.medals import STARS_COLS
from ds4maze.widgets.menu_art import GAME_COLOURS
from ds4maze.widgets.table import Column, Row
from ds4maze.widgets.wording import format_score

_OUTCOME_STYLES: dict[str, str] = {Outcome.WON: "green", Outcome.LOST: "orange"}
_RECENT = 0  # its tab


class ReplaysPage(WatchingPage):
    title = "replays"
    about = (
        f"Your last {kept_runs.RECENT_KEPT} games are kept, and so is your best run on each board.",
        "Left and right change between those two lists. The newest is first.",
    )
    colour = "teal"
    columns = (
        Column("Game", 9),
        Column("Board", needs_cols=56),
        Column("Outcome", 9),
        Column("Score", 12, on_right=True),
        Column("", STARS_COLS, needs_cols=56),
        Column("Date", 10, needs_cols=76),
    )
    list_cols = 80
    tabs = ("Recent", "Best")
    _runs: list[KeptRun]
    _known_boards: set[tuple[str, str]]  # the game and the label of each that has a score or a recent run

    def _load(self, last_played: Match | None) -> None:
        self._runs = kept_runs.all_recent() if self._tab == _RECENT else kept_runs.all_best()
        self._known_boards = {(best.game, best.options) for best in scores.bests()}
        for run in kept_runs.all_recent():
            if match := self._summary(run.path).match:
                self._known_boards.add((match.definition.name, match.label))
        self._select(self._selected)

    def _board_of(self, match: Match) -> str:
        labels = (label for game, label in self._known_boards if game == match.definition.name)
        return board_name(match.definition.campaign, match.label, labels)

    def _count(self) -> int:
        return len(self._runs)

    def _row(self, index: int) -> Row:
        path, saved_s = self._runs[index]
        summary, date = self._summary(path), Line(day_and_time_of(saved_s).split()[0], "grey")
        match, result = summary.match, summary.result
        if not match:
            return Line("?", "grey"), Line(path.name, "grey"), _outcome(summary), Line(), Line(), date
        game = Line(match.definition.name.capitalize(), GAME_COLOURS[match.definition.name])
        score = format_score(result.score, match.scoring.unit) if result and result.score is not None else ""
        board, stars = Line(self._board_of(match)), self._stars(_medal_of(summary))
        return game, board, _outcome(summary), Line(score, "bold"), stars, date

    def _note(self) -> list[Line]:
        if not self._runs:
            advice = "Each game that you play is kept" if self._tab == _RECENT else "Each board's best run is kept"
            return [Line("No replays yet.", "bold"), Line(f"{advice} here.", "grey")]
        path, saved_s = self._runs[self._selected]
        summary = self._summary(path)
        if summary.fault or not summary.match:
            return [Line(summary.fault, "red")]
        when = day_and_time_of(saved_s)
        if seed_makes_board(summary.match.definition.campaign, summary.match.label):
            when += f", seed {summary.match.seed}"
        return [Line(self._board_of(summary.match), "bold"), Line(when, "grey")]

    def _showing(self) -> Showing | None:
        return self._picture_of(self._runs[self._selected].path)

    def _verb(self) -> str:
        return "watch" if self._summary(self._runs[self._selected].path).match else ""

    def _choose(self) -> None:
        if self._runs and self._verb():
            self._watch(self._runs[self._selected].path)

    def _status(self) -> str:
        return "Your last games" if self._tab == _RECENT else "Your best run on each board"


def _medal_of(summary: RunSummary) -> Medal | None:
    match, result = summary.match, summary.result
    if not match or not match.stage or not result or result.outcome != Outcome.WON:
        return None
    return match.definition.campaign.medal_for(match.stage, result.score)


def _outcome(summary: RunSummary) -> Line:
    if summary.fault:
        return Line("empty" if summary.is_empty else "damaged", "red")
    if not summary.result or not summary.result.outcome:
        return Line("cut short", "grey")
    return Line(summary.result.outcome, _OUTCOME_STYLES.get(summary.result.outcome, "grey"))
