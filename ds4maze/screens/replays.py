"""The menu's page of kept recordings, and what any list needs that plays them."""

from pathlib import Path

from ds4input import InputError
from ds4maze.engine.game import Outcome
from ds4maze.engine.match import Match
from ds4maze.errors import BadInput
from ds4maze.play.menu_boards import Showing, board_name, recorded_showing
from ds4maze.play.options import PlayOptions
from ds4maze.screens.list_page import ListPage
from ds4maze.screens.menu_page import Visit
from ds4maze.screens.replay import ReplayScreen
from ds4maze.storage import kept_runs
from ds4maze.storage.kept_runs import KeptRun
from ds4maze.storage.recording_files import load_recording
from ds4maze.storage.run_summaries import RunSummary, fault_in, summarise
from ds4maze.widgets.box import Line
from ds4maze.widgets.dates import day_and_time_of
from ds4maze.widgets.menu_art import GAME_COLOURS
from ds4maze.widgets.table import Column, Row
from ds4maze.widgets.wording import format_score

_OUTCOME_STYLES: dict[str, str] = {Outcome.WON: "green", Outcome.LOST: "orange"}
_RECENT = 0  # its tab


class WatchingPage(ListPage):
    """A list from which recordings are watched. It reads each file only when it is first asked about it."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._summaries: dict[Path, RunSummary] = {}

    def _summary(self, path: Path) -> RunSummary:
        if path not in self._summaries:
            self._summaries[path] = summarise(path)
        return self._summaries[path]

    def _picture_of(self, path: Path) -> Showing | None:
        return recorded_showing(self._summary(path))

    def _watch(self, path: Path) -> None:
        """A fault that shows only now, in loading or in playing, is added to the file's summary."""
        try:
            if recording := self._in_background("Loading", lambda: load_recording(path)):
                ReplayScreen(self._console, recording, self._visit.source, PlayOptions()).run()
        except (BadInput, InputError, OSError) as error:
            self._summaries[path] = self._summary(path)._replace(fault=fault_in(path, error))
        self._come_back()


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
        Column("Date", 16, needs_cols=76),
    )
    list_cols = 80
    tabs = ("Recent", "Best")
    _runs: list[KeptRun]

    def _load(self, last_played: Match | None) -> None:
        self._runs = kept_runs.all_recent() if self._tab == _RECENT else kept_runs.all_best()
        self._select(self._selected)

    def _count(self) -> int:
        return len(self._runs)

    def _row(self, index: int) -> Row:
        path, saved_s = self._runs[index]
        summary, date = self._summary(path), Line(day_and_time_of(saved_s), "grey")
        match, result = summary.match, summary.result
        if not match:
            return Line("?", "grey"), Line(path.name, "grey"), _outcome(summary), Line(), date
        game = Line(match.definition.name.capitalize(), GAME_COLOURS[match.definition.name])
        score = format_score(result.score, match.scoring.unit) if result and result.score is not None else ""
        return game, Line(_board_of(match)), _outcome(summary), Line(score, "bold"), date

    def _note(self) -> list[Line]:
        if not self._runs:
            advice = "Each game that you play is kept" if self._tab == _RECENT else "Each board's best run is kept"
            return [Line("No replays yet.", "bold"), Line(f"{advice} here.", "grey")]
        path, saved_s = self._runs[self._selected]
        summary = self._summary(path)
        if summary.fault or not summary.match:
            return [Line(summary.fault, "red")]
        when = f"{day_and_time_of(saved_s)}, seed {summary.match.seed}"
        return [Line(_board_of(summary.match), "bold"), Line(when, "grey")]

    def _showing(self) -> Showing | None:
        return self._picture_of(self._runs[self._selected].path)

    def _verb(self) -> str:
        return "watch" if self._summary(self._runs[self._selected].path).match else ""

    def _choose(self) -> None:
        if self._runs and self._verb():
            self._watch(self._runs[self._selected].path)

    def _status(self) -> str:
        return "Your last games" if self._tab == _RECENT else "Your best run on each board"


def _board_of(match: Match) -> str:
    return board_name(match.definition.campaign, match.label)


def _outcome(summary: RunSummary) -> Line:
    if summary.fault:
        return Line("empty" if summary.is_empty else "damaged", "red")
    if not summary.result or not summary.result.outcome:
        return Line("cut short", "grey")
    return Line(summary.result.outcome, _OUTCOME_STYLES.get(summary.result.outcome, "grey"))
