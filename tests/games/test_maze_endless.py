"""The maze with no bottom."""

import gc
import sys

import pytest

from ds4maze.engine.run import Run
from ds4maze.engine.view import Moment
from ds4maze.errors import BadInput
from ds4maze.games.maze import boards
from ds4maze.games.maze.autopilot import autopilot, missed_way
from ds4maze.games.maze.routes import Mover, Place, finish, search
from ds4maze.games.maze.tile_view import view_of
from ds4maze.games.maze.tiles import TILES
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.play.ghost import Ghost
from ds4maze.renderers import blocks_tiles, image_store
from ds4maze.renderers.blocks import BlocksRenderer
from ds4maze.renderers.pixels import PixelsRenderer
from ds4maze.renderers.text import TextRenderer
from ds4maze.storage.recording_files import load_recording
from tests.support.maze_player import MazePlayer
from tests.support.playing import autopiloted, match, start
from tests.support.runs import record
from tests.support.scenes import DARK


def endless(seed=1):
    return start("maze", seed, endless=True)


def test_the_score_is_the_depth_and_higher_is_better():
    made, game = match("maze", endless=True), autopiloted("maze", endless=True)
    assert (made.scoring, made.label, made.is_seeded) == (("rows", "higher"), "endless", True)
    assert (game.outcome, game.score()) == ("lost", game.state()["depth"])
    assert game.score() > 500
    assert missed_way(game)[-1][1] > game.score()


def test_the_seed_makes_the_board_at_any_depth():
    first, again, other = (endless(seed).grid.all_rows[10**9 : 10**9 + 100] for seed in (1, 1, 2))
    assert first == again != other


def test_it_is_faster_at_every_depth():
    game, paces = endless(), []
    for game.depth in (0, 100, 400, 2000, 20_000):
        paces.append(game.fall_ms())
    assert paces == [350, 280, 175, 58, 6]


def test_it_brings_in_each_worlds_tiles_in_turn():
    grid = endless().grid
    zones = ["".join(grid.all_rows[grid.top_of(zone) : grid.top_of(zone + 1)]) for zone in range(3)]
    assert not set(zones[0]) & set(":^<>")
    assert ":" in zones[1]
    assert not set(zones[1]) & set("<>")
    assert set(zones[2]) & set("<>")


def test_every_room_has_a_way_through_from_anywhere_at_its_top_for_one_step_a_row():
    setup = match("maze", endless=True).setup
    for room in (room for world in setup.endless.rooms for room in world):
        assert not "".join(room[:2]).strip()
        game = boards.start(setup._replace(endless=None, rows=("A$".ljust(25), *room, " " * 25)))
        for x in range(25):
            route = finish(search(Mover(game.grid, setup, 1), Place(x, 1), len(room) + 1, searched=set()))
            assert route[-1].y == len(room) + 1, (x, room)


def test_the_model_player_gets_to_the_fourth_world():
    assert MazePlayer(match("maze", 3, endless=True), seed=1).play().score() > 150


def test_rooms_that_do_not_fit_together_are_refused():
    setup = match("maze", endless=True).setup
    for rooms in ((), ((("  ",),) * 6,), (setup.endless.rooms[0][:2],)):
        with pytest.raises(BadInput):
            boards.start(setup._replace(endless=setup.endless._replace(rooms=rooms)))


def test_a_recording_gives_a_ghost():
    made = match("maze", endless=True)
    game = made.start()
    played, writer = record(made, script=iter([*range(1000, 20_000, 1000)]))
    ghost = Ghost(load_recording(writer.path))
    game.advance(2000)
    assert ghost.follow(game) == (game.x, game.y)
    assert played.score() > 0


def steady_run():
    """A game that never gets too fast for the autopilot."""
    setup = match("maze", endless=True).setup
    game = boards.start(setup._replace(endless=setup.endless._replace(quicken_rows=10**8)))
    return Run(game, autopilot(game))


def objects_kept_after(go_to, *depths):
    kept = []
    for depth in depths:
        go_to(depth)
        gc.collect()
        kept.append(sys.getallocatedblocks())
    return kept


def test_the_rules_and_the_autopilot_keep_no_more_as_it_deepens():
    run = steady_run()

    def go_to(depth):
        while run.game.depth < depth:
            run.advance(run.game.now_ms + 1000)
            assert not run.game.outcome

    early, late = objects_kept_after(go_to, 800, 2400)
    assert late - early < 400


@pytest.mark.parametrize("graphics", ["text", "blocks", "pixels"])
def test_the_view_and_the_renderers_keep_no_more_as_it_deepens(graphics, monkeypatch):
    """The caches are made smaller, so that they are full sooner. The avatar is moved by hand, which is quicker."""
    monkeypatch.setattr(blocks_tiles, "_KEPT_PATCHES", 20)
    monkeypatch.setattr(image_store, "MOST_HIDDEN_IMAGES", 20)
    images = image_store.ImageStore()
    renderers = {
        "text": TextRenderer(),
        "blocks": BlocksRenderer(DARK, true_colour=True),
        "pixels": PixelsRenderer(DARK, Size(2, 4), images),
    }
    game = endless()
    view = view_of(game)

    def go_to(depth):
        while game.depth < depth:
            game.y = game.depth = game.depth + 12
            if TILES[game.grid[3, game.y]].solid:
                game.grid[3, game.y] = " "
            renderers[graphics].draw(Canvas(80, 22), view.scene(Moment(0)))
            renderers[graphics].end_frame()
            images.changes()

    early, late = objects_kept_after(go_to, 800, 1400)
    assert late - early < 1500  # keeping each patch of half blocks would add ten times that
