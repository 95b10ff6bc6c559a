"""What any list of the menu needs that plays recordings."""

from collections.abc import Sequence
from pathlib import Path

from ds4input import InputError
from ds4maze.errors import BadInput
from ds4maze.play.menu_boards import Showing, recorded_showing
from ds4maze.play.options import PlayOptions
from ds4maze.play.race.same_board import check_same_board
from ds4maze.screens.list_page import ListPage
from ds4maze.screens.menu_page import Visit
from ds4maze.screens.replay import ReplayScreen
from ds4maze.storage import kept_runs
from ds4maze.storage.recording_files import open_recording
from ds4maze.storage.run_summaries import RunSummary, fault_in, summarise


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
        """A fault that shows only now, in loading or in playing, is added to the file's summary.

        A best run with such a fault is set aside, so that the next run on its board is kept.
        """
        try:
            if recording := self._in_background("Loading", lambda: open_recording(path)):
                ReplayScreen(self._console, recording, self._visit.source, PlayOptions()).run()
        except (BadInput, InputError, OSError) as error:
            self._summaries[path] = self._summary(path)._replace(fault=fault_in(path, error))
            kept_runs.set_aside(path)
        self._come_back()

    def _watch_race(self, paths: Sequence[Path], names: Sequence[str]) -> None:
        """As `_watch`, side by side. A fault is added to the first file's summary."""
        # Imported late, since most pages have no races.
        from ds4maze.screens.race.replay import watch_race

        try:
            if recordings := self._in_background("Loading", lambda: [open_recording(path) for path in paths]):
                check_same_board(recordings)
                watch_race(self._console, recordings, names, self._visit.source)
        except (BadInput, InputError, OSError) as error:
            fault = fault_in(next((path for path in paths if str(path) in str(error)), paths[0]), error)
            self._summaries[paths[0]] = self._summary(paths[0])._replace(fault=fault)
        self._come_back()
