"""The menu's pages of scores: the boards of each game, and the ten best on one board."""

from collections.abc import Callable

from ds4maze import games
from ds4maze.engine.campaign import Medal
from ds4maze.engine.match import Match
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.glyphs import cut_to
from ds4maze.play.menu_boards import Showing, recorded_showing
from ds4maze.play.score_tables import Place, ScoredBoard, scored_boards, ten_best
from ds4maze.screens.list_page import ListPage
from ds4maze.screens.menu_page import Visit
from ds4maze.screens.watching_page import WatchingPage
from ds4maze.storage import kept_runs
from ds4maze.storage.run_summaries import summarise
from ds4maze.storage.scores import LISTED
from ds4maze.widgets.box import Line
from ds4maze.widgets.dates import day_of
from ds4maze.widgets.medals import STARS_COLS
from ds4maze.widgets.table import Column, Row, Table
from ds4maze.widgets.waiting import wait_for
from ds4maze.widgets.wording import format_score

_COLOUR = "yellow"
_WIDEST_PLACES = 50
_FEWEST_ROWS_FOR_PICTURE = 30


class ScoresPage(ListPage):
    title = "scores"
    about = (
        "Each board that you have a score on, with its best. Left and right change the game.",
        "Choose a board for its ten best, and for their replays.",
    )
    colour = _COLOUR
    columns = (Column("Board"), Column("Best", 12, on_right=True), Column("", STARS_COLS))
    list_cols = 44
    tabs = tuple(name.capitalize() for name in games.GAMES)

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._tab = list(games.GAMES).index(visit.game)
        self._boards: list[ScoredBoard] = []
        self._places: list[Place] = []  # of the selected board

    def _load(self, last_played: Match | None) -> None:
        definition = games.load(list(games.GAMES)[self._tab])
        self._boards = wait_for(self._console, "Reading the scores", lambda: scored_boards(definition))
        self._select(self._selected)

    def _select(self, index: int) -> None:
        super()._select(index)
        self._places = ten_best(self._boards[self._selected].best) if self._boards else []

    def _count(self) -> int:
        return len(self._boards)

    def _row(self, index: int) -> Row:
        name, best, medal, _ = self._boards[index]
        return Line(name), Line(format_score(best.score, best.unit), "bold"), self._stars(medal)

    def _note(self) -> list[Line]:
        if not self._boards:
            game = self.tabs[self._tab]
            return [Line(f"No scores in {game} yet.", "bold"), Line("Finish a game to set one.", "grey")]
        name, best, _, _ = self._boards[self._selected]
        scores = "1 score" if best.plays == 1 else f"{best.plays} scores"
        return [Line(name, "bold"), Line(f"{scores}, best on {day_of(best.played)}", "grey")]

    def _draw_side(self, canvas: Canvas) -> None:
        """The ten best, beneath a picture of the best one's board where there is room for both."""
        board = self._boards[self._selected]
        cols, rows = min(canvas.width - 3, _WIDEST_PLACES), 1 + LISTED
        x, y = (canvas.width - cols) // 2, max(1, (canvas.height - rows) // 2)
        if canvas.height >= _FEWEST_ROWS_FOR_PICTURE:
            y = canvas.height - rows - 2
            self._preview.draw(canvas.part(0, 1, canvas.width - 2, y - 3))
        canvas.frame(x, y, cols, rows, _COLOUR)
        canvas.part(x, y - 1, cols, 1).centre(0, f" {cut_to(board.name, cols - 2)} ", f"bold {_COLOUR}")
        inside = canvas.part(x - 1, y, cols + 1, min(rows, canvas.height - y - 1))  # these rows have no selection mark
        table = Table(_place_columns(board), _COLOUR)
        table.draw(inside, LISTED, lambda index: _place_row(board, self._places, index, self._stars), None)

    def _showing(self) -> Showing | None:
        best = self._boards[self._selected].best
        run = kept_runs.path_of(best.board, best.score)
        return recorded_showing(summarise(run)) if run else None

    def _verb(self) -> str:
        return "ten best"

    def _choose(self) -> None:
        if self._boards:
            TenBestPage(self._visit, self._boards[self._selected]).run()
            self._come_back()

    def _status(self) -> str:
        return "Your best on each board"


class TenBestPage(WatchingPage):
    title = "ten best"
    about = ("The ten best scores on one board. Where the seed changes the board, each seed's best run is kept.",)
    colour = _COLOUR
    list_cols = 46

    def __init__(self, visit: Visit, board: ScoredBoard) -> None:
        self.columns = _place_columns(board)
        super().__init__(visit)
        self._board = board
        self._places = ten_best(board.best)

    def _load(self, last_played: Match | None) -> None:
        self._select(self._selected)

    def _count(self) -> int:
        return len(self._places)

    def _row(self, index: int) -> Row:
        *row, replay = _place_row(self._board, self._places, index, self._stars)
        run = self._places[index].run
        return *row, Line("faulty", "red") if run and self._summary(run).fault else replay

    def _note(self) -> list[Line]:
        if not self._places:
            return [Line("This board has no scores now.")]
        score, run = self._places[self._selected]
        if run and self._summary(run).fault:
            return [Line(self._summary(run).fault, "red")]
        seed = [Line(f"Seed {score.seed}", "grey")] if self._board.is_seeded else []
        return [*seed, Line("" if run else "Only a board's best run is kept.", "grey")]

    def _showing(self) -> Showing | None:
        run = self._places[self._selected].run
        return self._picture_of(run) if run else None

    def _verb(self) -> str:
        return "watch" if self._places[self._selected].run else ""

    def _choose(self) -> None:
        if self._places and (run := self._places[self._selected].run):
            self._watch(run)

    def _status(self) -> str:
        return f"{self._board.best.game}  {self._board.name}"


def _place_columns(board: ScoredBoard) -> list[Column]:
    medal = [Column("", STARS_COLS)] if board.scores_have_medals else []
    replay = Column("Replay", 6, needs_cols=43 if medal else 38)
    return [Column("", 2, True), Column("Score", on_right=True), *medal, Column("Date", 10), replay]


def _place_row(board: ScoredBoard, places: list[Place], index: int, stars: Callable[[Medal | None], Line]) -> Row:
    rank = Line(str(index + 1), "grey")
    if index >= len(places):
        return rank, Line("-", "grey"), *[Line()] * (len(_place_columns(board)) - 2)
    score, run = places[index]
    value = Line(format_score(score.score, board.best.unit), "bold" if index else f"bold {_COLOUR}")
    medal = [stars(board.medal_of(score))] if board.scores_have_medals else []
    return rank, value, *medal, Line(day_of(score.played)), Line("kept" if run else "", "grey")
