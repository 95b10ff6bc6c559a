import random

from ds4maze.engine.actions import DIRECTIONS
from ds4maze.engine.grid import OPEN, Grid
from ds4maze.games.snake.field import LEGEND, Field


def test_the_cells_in_reach_are_those_that_single_steps_lead_to():
    for seed in range(400):
        dice = random.Random(seed)
        cells = [*"1122", *dice.choices("  *" + "*" * (seed % 3), k=43)]
        dice.shuffle(cells)
        text = OPEN + "".join(cells)
        grid = Grid([text[first : first + 8] for first in range(0, 48, 8)], LEGEND)
        field = Field(grid, wrap=seed % 2)
        found = [(0, 0)]
        for at in found:
            nearby = {field.ahead(at, way) for way in DIRECTIONS}
            found += [near for near in nearby if grid[near] == OPEN and near not in found]
        assert list(field.reachable_from((0, 0))) == sorted(y * 8 + x for x, y in found)


def test_a_huge_walled_field_takes_a_few_steps_for_each_row(monkeypatch):
    field = Field(Grid(["*" + OPEN * 999] * 1000, LEGEND), wrap=False)
    steps, ahead = [], field.ahead
    monkeypatch.setattr(field, "ahead", lambda *step: steps.append(step) or ahead(*step))
    assert len(field.reachable_from((5, 5))) == 999_000
    assert len(steps) <= 4000
