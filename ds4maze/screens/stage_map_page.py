"""The menu's map of one game's campaign, with a card and a preview of the selected stage."""

from textwrap import wrap

from ds4maze import games
from ds4maze.engine.actions import Action
from ds4maze.engine.campaign import Stage
from ds4maze.engine.match import Match
from ds4maze.graphics.canvas import Canvas, cells
from ds4maze.play import menu_boards
from ds4maze.renderers.renderer import Graphics
from ds4maze.screens.help import Control
from ds4maze.screens.menu_page import BACK, CHOOSE, MenuPage, Visit
from ds4maze.screens.stage_words import stage_idea
from ds4maze.storage import progress
from ds4maze.widgets import stage_standing
from ds4maze.widgets.dialog import SELECTION_STEPS
from ds4maze.widgets.stage_map import StageMap
from ds4maze.widgets.stage_standing import LARGE_ROWS, Run, flowed

_FEWEST_COLS_SIDE_BY_SIDE = 72
_FEWEST_COLS_FOR_TWO_HINTS = 48  # on moving
_SIDE_COLS = 42  # at least: breakout's field fits in these
_MAP_SHARE = 0.5
_CARD_ROWS = 5
_LARGE_NEEDS = (72, 40)  # columns and rows beside the map


class StageMapPage(MenuPage):
    about = (
        "Finishing a stage earns bronze, and opens the next. Silver and gold have the targets that are shown.",
        "Bronze is one star, silver two and gold three. Once a stage has gold, the autopilot plays it here.",
    )
    controls = (
        Control("stage", "{left}, {right}", "d-pad, tilt"),
        Control("world", "{up}, {down}", "d-pad, tilt"),
        CHOOSE,
        BACK,
    )

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.title = visit.game
        self._definition = games.load(visit.game)
        self._campaign = self._definition.campaign
        self._map = StageMap(visit.console, self._campaign)

    def _load(self, last_played: Match | None) -> None:
        self._progress = progress.load(self._definition)
        stage = last_played.stage if last_played else None
        self._select(stage or self._progress.stage_to_play)

    def _select(self, stage: Stage) -> None:
        self._entry = self._progress.of(stage)
        self._preview.show(menu_boards.stage_showing(self._definition, self._entry, self._request))

    def _move(self, action: Action) -> None:
        if action in (Action.LEFT, Action.RIGHT):
            self._select(menu_boards.stage_beside(self._campaign, self._entry.stage, SELECTION_STEPS[action]))
        elif action in (Action.UP, Action.DOWN):
            self._select(menu_boards.stage_in_next_world(self._campaign, self._entry.stage, SELECTION_STEPS[action]))

    def _choose(self) -> Match | None:
        if not self._entry.is_open:
            return None
        return menu_boards.stage_match(self._definition, self._entry.stage, self._request)

    def _status(self) -> str:
        stages = self._progress.stages
        finished = sum(entry.medal is not None for entry in stages)
        return f"{stage_standing.stars_of(stages)} stars  {finished}/{len(stages)} stages"

    def _hints(self) -> list[str]:
        hints = ["{help} help", "{up}/{down} world", "{left}/{right} stage"]
        if self._console.session.size[0] < _FEWEST_COLS_FOR_TWO_HINTS:
            hints[1:] = ["{left}/{right}/{up}/{down} move"]
        return [*hints, "{act} play"] if self._entry.is_open else hints

    def _draw_area(self, area: Canvas) -> None:
        if area.width < _FEWEST_COLS_SIDE_BY_SIDE:
            rows = area.height - _CARD_ROWS
            self._map.draw(area.part(0, 0, area.width, rows), self._progress, self._entry.stage)
            self._draw_card(area.part(0, rows, area.width, _CARD_ROWS))
            return
        cols = min(int(area.width * _MAP_SHARE), area.width - _SIDE_COLS) // 2 * 2
        self._map.draw(area.part(0, 0, cols, area.height), self._progress, self._entry.stage)
        self._draw_side(area.part(cols, 0, area.width - cols, area.height))

    def _draw_side(self, side: Canvas) -> None:
        has_art = self._console.session.renderer.kind is not Graphics.TEXT
        if has_art and side.width >= _LARGE_NEEDS[0] and side.height >= _LARGE_NEEDS[1]:
            top = side.height - LARGE_ROWS - 1
            self._preview.draw(side.part(1, 1, side.width - 2, top - 2))
            card, idea = side.part(0, top, side.width, LARGE_ROWS), stage_idea(self._entry.stage)
            stage_standing.draw_large_card(self._console, card, self._campaign, self._entry, idea)
        else:
            top = side.height - _CARD_ROWS - 1
            self._preview.draw(side.part(1, 0, side.width - 1, top))
            self._draw_card(side.part(0, top, side.width, _CARD_ROWS))

    def _draw_card(self, canvas: Canvas) -> None:
        campaign, entry, cols = self._campaign, self._entry, canvas.width - 1
        lines: list[Run] = [
            stage_standing.title_run(campaign, entry, canvas.ascii_only),
            *map(cells, wrap(stage_idea(entry.stage), cols)),
            *flowed(stage_standing.target_runs(campaign, entry), cols),
            *flowed(stage_standing.standing(campaign, entry), cols),
        ]
        for y, line in enumerate(lines, max(0, canvas.height - len(lines))):
            canvas.put(1, y, line)
