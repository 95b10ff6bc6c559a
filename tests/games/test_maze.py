import functools
import random
from heapq import heappop, heappush

import pytest
from hypothesis import given

from ds4maze import games
from ds4maze.engine.controls import Controls, Press, tap
from ds4maze.games.maze.autopilot import missed_way
from ds4maze.games.maze.rules import open_run
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.renderers.text import TextRenderer
from tests.support.playing import any_play, any_seed, autopiloted, match, moments, start
from tests.support.scenes import drawn


def positions(game, *times_ms):
    found = []
    for t_ms in times_ms:
        game.advance(t_ms)
        found.append((game.x, game.y))
    return found


def test_it_starts_top_centre_and_falls_every_350_ms():
    assert positions(start("maze", difficulty=0), 0, 349, 350, 700) == [(19, 0), (19, 0), (19, 1), (19, 2)]


@pytest.mark.parametrize(("roll", "every_ms"), [(81, 200), (165, 160), (250, 120), (600, 120)])
def test_the_first_step_is_immediate_and_repeats_quicken_with_the_tilt(roll, every_ms):
    game = start("maze", difficulty=0)
    game.apply(Controls(roll=roll))
    assert [x for x, _ in positions(game, 0, every_ms - 1, every_ms, 2 * every_ms)] == [20, 20, 21, 22]


def test_wavering_at_the_tolerance_gives_no_extra_steps():
    game = start("maze", difficulty=0)
    for roll in (80, 0, 81, 75, 82, 70, 85):
        game.apply(Controls(roll=roll))
    assert game.x == 20


def test_a_tap_is_one_step_and_a_hold_repeats():
    game = start("maze", difficulty=0)
    game.apply(Controls(presses=(Press("left"), Press("left"))))
    game.apply(Controls(held=frozenset(["left"]), presses=(Press("left"),)))
    assert [x for x, _ in positions(game, 200, 240, 360)] == [16, 15, 14]


@pytest.mark.parametrize("controls", [Controls(pitch=100), Controls(held=frozenset(["dive"]))])
def test_diving_wins_sooner_and_the_score_is_the_time(controls):
    game = start("maze", difficulty=0)
    game.apply(controls)
    game.advance(60_000)
    assert (game.outcome, game.score()) == ("won", 71 * 70)


@pytest.mark.parametrize("lab", [False, True])
@pytest.mark.parametrize(
    "text", ["..A..\n**.**\n.***.\n.....", "...A...\n*.....*\n.*****.\n......."], ids=["box", "bucket"]
)
def test_being_stuck_loses_at_once(text, lab):
    game = start("maze", text=text, lab=lab)
    game.advance(9999)
    assert (game.outcome, game.y, game.now_ms, game.score()) == ("lost", 1, game.setup.fall_ms, None)


def test_a_loss_shows_where_the_way_was():
    game = start("maze", text=".A.\n...\n.*.\n.**\n.*.")
    game.apply(tap("right"))
    game.advance(9999)
    assert missed_way(game) == [(2, 1), (1, 1), (0, 1), (0, 2), (0, 3), (0, 4)]


def test_the_lab_takes_one_step_and_then_one_row_on_each_tick():
    game = start("maze", difficulty=0, lab=True)
    assert game.grid.size == (100, 72)
    game.apply(Controls(roll=900, pitch=900))
    assert positions(game, 499, 500, 1000) == [(50, 0), (51, 1), (52, 2)]
    game.apply(tap("left"))
    assert positions(game, 1499, 1500, 2000) == [(52, 2), (51, 3), (51, 4)]


def test_in_the_lab_a_keys_auto_repeat_does_not_pile_up():
    game = start("maze", difficulty=0, lab=True)
    for t_ms in range(10, 1000, 33):
        game.advance(t_ms)
        game.apply(tap("left"))
    assert positions(game, 5000) == [(48, 10)]


def test_the_lab_is_not_repaired():
    assert {autopiloted("maze", seed, difficulty=50, lab=True).outcome for seed in range(20)} == {"lost"}


@pytest.mark.parametrize("difficulty", [0, 10, 25, 40])
def test_the_repair_hardly_changes_the_share_of_walls(difficulty):
    cells = "".join(row for seed in range(10) for row in match("maze", seed, difficulty=difficulty).setup.rows)
    assert 100 * cells.count("*") / len(cells) == pytest.approx(difficulty, rel=0.1)


def test_the_autopilot_wins_at_every_difficulty():
    assert {autopiloted("maze", seed, difficulty=seed % 101).outcome for seed in range(202)} == {"won"}


def test_the_autopilot_wins_the_narrowest_maze_at_the_fastest_fall():
    outcomes = {autopiloted("maze", seed, size=Size(2, 9), fall_ms=1, difficulty=60).outcome for seed in range(20)}
    assert outcomes == {"won"}


@pytest.mark.parametrize("difficulty", [25, 40, 70])
def test_no_dead_end_in_a_first_maze_is_deeper_than_three_rows(difficulty):
    for seed in range(10):
        rows = start("maze", seed, difficulty=difficulty).grid.rows

        @functools.cache
        def deepest(x, y, rows=tuple(rows)):
            below = [c for c in open_run(rows[y], x) if y < 71 and rows[y + 1][c] == " "]
            return max((deepest(c, y + 1) for c in below), default=y)

        reached, ends = {19}, []
        for y, row in enumerate(rows):
            reached = {column for x in reached if row[x] == " " for column in open_run(row, x)}
            ends += [(y, deepest(x, y)) for x in reached]
        assert max((end - y + 1 for y, end in ends if end < 71), default=0) <= 3


def test_wins_lead_to_more_walls_then_deeper_dead_ends_and_a_faster_fall():
    labels, options = [], {}
    for _ in range(14):
        made = match("maze", **options)
        labels.append(made.label)
        options = made.next_options._asdict()
    assert labels[:5] == [*(f"difficulty {n}" for n in (25, 30, 35, 40)), "difficulty 40, dead ends 4, fall 325 ms"]
    assert labels[-1] == "difficulty 40, dead ends 9, fall 200 ms"


def decide(lines):
    """From the picture alone: a step left, right or nowhere, reading six rows ahead."""
    lines = [line.ljust(80) for line in lines if "─" not in line]
    y = next(y for y, line in enumerate(lines) if "@" in line)
    rows = [line[1:79:2] for line in lines[y : y + 7]]
    frontier, seen, best = [(0, rows[0].index("@"), 0, None)], set(), (0, 0, 0)
    while frontier:
        cost, x, y, first = heappop(frontier)
        best = max(best, (y, -cost, first or 0))
        if (x, y) not in seen and y < len(rows) - 1:
            seen.add((x, y))
            falling = rows[y + 1][x] != "█"
            for way in (0, -1, 1):
                if 0 <= x + way < 39 and rows[y][x + way] != "█":
                    lower = y if rows[y + 1][x + way] == "█" else y + 1
                    effort = abs(way) * (6 + y if falling else 1)  # dodging early leaves a second chance
                    heappush(frontier, (cost + effort, x + way, lower, way if first is None else first))
    return best[2]


def late_player_wins(seed):
    """It looks at the 80 x 24 screen on each beat of the fall, and its tap lands 250 +- 100 ms later."""
    game, dice = start("maze", seed), random.Random(seed)
    view = games.load("maze").view(game)
    renderer = TextRenderer()
    while not game.outcome and game.now_ms < 300_000:
        canvas = Canvas(80, 22, ascii_only=True)
        drawn(view, canvas, renderer=renderer)
        if way := decide(canvas.lines()):
            game.advance(game.now_ms + dice.randint(150, 350))
            game.apply(tap("right" if way > 0 else "left"))
        game.advance(game.next_timer_ms)
    return game.outcome == "won"


def test_a_player_who_sees_only_the_screen_and_reacts_late_wins_most_first_mazes():
    won_seeds = [seed for seed in range(200) if late_player_wins(seed)]
    assert len(won_seeds) >= 190


@given(any_seed, any_play)
def test_the_avatar_is_never_inside_a_wall(seed, play):
    for game in moments(start("maze", seed, difficulty=seed % 60, lab=seed % 2 == 0, size=Size(9, 30)), play):
        assert game.grid[game.x, game.y] == " "
