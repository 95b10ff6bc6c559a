"""The menu's page of kept recordings."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from ds4maze.engine.campaign import Medal
from ds4maze.engine.game import Outcome
from ds4maze.engine.match import Match
from ds4maze.play.menu_boards import LabelsByName, Showing, board_name, labels_by_name, seed_makes_board
from ds4maze.play.race.entrants import SEAT_STYLES
from ds4maze.screens.watching_page import WatchingPage
from ds4maze.storage import kept_races, kept_runs, scores
from ds4maze.storage.kept_races import KeptSeat
from ds4maze.storage.kept_runs import KeptRun
from ds4maze.storage.run_summaries import RunSummary
from ds4maze.widgets.box import Line
from ds4maze.widgets.dates import day_and_time_of
from ds4maze.widgets.medals import STARS_COLS
from ds4maze.widgets.menu_art import GAME_COLOURS
from ds4maze.widgets.table import Column, Row
from ds4maze.widgets.waiting import wait_for
from ds4maze.widgets.wording import format_score

_READING = "Reading the replays"
_OUTCOME_STYLES: dict[str, str] = {Outcome.WON: "green", Outcome.LOST: "orange"}


class _Tab(NamedTuple):
    """One of the lists."""

    load: Callable[[], list[KeptRun]]
    status: str
    advice: str  # for when it is empty


_RACES = _Tab(kept_races.all_first_seats, "Your last races", "Each race that you run is kept here.")
_TABS = {
    "Recent": _Tab(kept_runs.all_recent, "Your last games", "Each game that you play is kept here."),
    "Best": _Tab(kept_runs.all_best, "Your best run on each board", "Each board's best run is kept here."),
    "Races": _RACES,
}


class ReplaysPage(WatchingPage):
    title = "replays"
    about = (
        f"Your last {kept_runs.RECENT_KEPT} games are kept, your best run on each board, "
        f"and your last {kept_races.RACES_KEPT} races.",
        "Left and right change between those lists. The newest is first.",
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
    tabs = tuple(_TABS)
    _runs: list[KeptRun]
    _known_labels: dict[str, LabelsByName]  # for each game, those that have a score or a recent run

    def run(self, last_played: Match | None = None) -> Match | None:
        """It opens on the races if one of those was played last, and never on an empty list while another has rows."""
        wait_for(self._console, _READING, self._choose_first_tab)
        return super().run(last_played)

    def _choose_first_tab(self) -> None:
        tabs = list(_TABS.values())
        if kept_races.is_race_last():
            self._show_tab(tabs.index(_RACES))
        elif self._list is _RACES or not self._list.load():
            self._show_tab(next((index for index, tab in enumerate(tabs) if tab.load()), 0))

    def _show_tab(self, index: int) -> None:
        self._tab = index
        self._selected = 0

    @property
    def _list(self) -> _Tab:
        return _TABS[self.tabs[self._tab]]

    def _paths(self, index: int) -> list[Path]:
        """A row's recordings. A race has one for each seat."""
        path = self._runs[index].path
        return (kept_races.paths_in(path.parent) if self._list is _RACES else []) or [path]

    def _worst_summary(self, index: int) -> RunSummary:
        """That of a row's first faulty file, or else of its first."""
        summaries = [self._summary(path) for path in self._paths(index)]
        return next((summary for summary in summaries if summary.fault), summaries[0])

    def _load(self, last_played: Match | None) -> None:
        wait_for(self._console, _READING, self._read_files)
        self._select(self._selected)

    def _read_files(self) -> None:
        self._runs = self._list.load()
        labels: dict[str, list[str]] = defaultdict(list)
        for best in scores.bests():
            labels[best.game].append(best.options)
        for run in kept_runs.all_recent():
            if match := self._summary(run.path).match:
                labels[match.definition.name].append(match.label)
        self._known_labels = {game: labels_by_name(labels[game]) for game in labels}

    def _board_of(self, match: Match) -> str:
        return board_name(match.definition.campaign, match.label, self._known_labels.get(match.definition.name))

    def _count(self) -> int:
        return len(self._runs)

    def _row(self, index: int) -> Row:
        path, saved_s = self._runs[index]
        summary, date = self._worst_summary(index), Line(day_and_time_of(saved_s).split()[0], "grey")
        match, result = summary.match, summary.result
        if not match:
            return Line("?", "grey"), Line(path.name, "grey"), _outcome(summary), Line(), Line(), date
        game = Line(match.definition.name.capitalize(), GAME_COLOURS[match.definition.name])
        if self._list is _RACES:
            seats = kept_races.seats_of(self._paths(index))
            outcome = _outcome(summary) if summary.fault or not result else _outcome_of_race(seats)
            return game, Line(self._board_of(match)), outcome, Line(f"{len(seats)} racers"), Line(), date
        score = format_score(result.score, match.scoring.unit) if result and result.score is not None else ""
        board, stars = Line(self._board_of(match)), self._stars(_medal_of(summary))
        return game, board, _outcome(summary), Line(score, "bold"), stars, date

    def _note(self) -> list[Line]:
        if not self._runs:
            return [Line("No replays yet.", "bold"), Line(self._list.advice, "grey")]
        summary = self._worst_summary(self._selected)
        if summary.fault or not summary.match:
            return [Line(summary.fault, "red")]
        when = day_and_time_of(self._runs[self._selected].saved_s)
        if seed_makes_board(summary.match.definition.campaign, summary.match.label):
            when += f", seed {summary.match.seed}"
        if self._list is _RACES:
            paths = self._paths(self._selected)
            summaries = [self._summary(path) for path in paths]
            return [Line(_results_of_race(summaries, kept_races.seats_of(paths)), "bold"), Line(when, "grey")]
        return [Line(self._board_of(summary.match), "bold"), Line(when, "grey")]

    def _showing(self) -> Showing | None:
        return self._picture_of(self._runs[self._selected].path)

    def _verb(self) -> str:
        return "watch" if self._worst_summary(self._selected).match else ""

    def _choose(self) -> None:
        if not self._runs or not self._verb():
            return
        if self._list is _RACES:
            paths = self._paths(self._selected)
            self._watch_race(paths, [seat.name for seat in kept_races.seats_of(paths)])
        else:
            self._watch(self._runs[self._selected].path)

    def _status(self) -> str:
        return self._list.status


def _outcome_of_race(seats: Sequence[KeptSeat]) -> Line:
    """It is blank for a race that has no places."""
    first = [style for style, seat in zip(SEAT_STYLES, seats, strict=False) if seat.place == 1]
    if not first:
        return Line()
    if len(first) == len(seats):
        return Line("a draw", "grey")
    if len(first) == 1:
        return Line(f"{first[0].name} won", f"bold {first[0].colour}")
    names = "+".join(style.name for style in first)
    return Line(f"{names} won" if len(first) == 2 else names, "bold")


def _results_of_race(summaries: Sequence[RunSummary], seats: Sequence[KeptSeat]) -> str:
    """Such as "P1 (WASD) 12.30 s, P2 (arrows) lost"."""
    parts = []
    for style, summary, seat in zip(SEAT_STYLES, summaries, seats, strict=False):
        who = f"{style.name} ({seat.name})" if seat.name else style.name
        match, result = summary.match, summary.result
        if match and result and result.score is not None:
            parts.append(f"{who} {format_score(result.score, match.scoring.unit)}")
        else:
            parts.append(f"{who} {_outcome(summary).text}")
    return ", ".join(parts)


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
