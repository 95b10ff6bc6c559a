from itertools import pairwise

import pytest
from hypothesis import given

from ds4maze.engine.controls import tap
from ds4maze.engine.view import GhostAt, Moment
from ds4maze.games.maze import art, avatar_art
from ds4maze.games.maze.avatar_art import Mood
from ds4maze.games.maze.boards import start
from ds4maze.games.maze.rules import MazeSetup
from ds4maze.games.maze.view import MazeView
from tests.support.playing import any_play, any_seed, moments
from tests.support.playing import start as start_game
from tests.support.scenes import DARK, LIGHT, in_blocks, pixels_of

SHAFT = ("  A  ", "     ", "     ", " *** ", "     ", "     ")
TRAP = (" A   ", "     ", "* ** ", "***  ", "     ")


class Watched:
    """A maze whose view is asked for a scene every 10 ms."""

    def __init__(self, rows=SHAFT, **setup):
        self.game = start(MazeSetup(rows, **setup))
        self.view = MazeView(self.game)
        self.now_ms = 0
        self.scene()

    def scene(self, ghost=None):
        return self.view.scene(Moment(self.now_ms, True, [GhostAt(ghost)] if ghost else []))

    def scenes(self, for_ms):
        found = []
        for _ in range(for_ms // 10):
            self.now_ms += 10
            self.game.advance(self.now_ms)
            found.append(self.scene())
        return found


def avatar(scene):
    return scene.sprites[-1]


def pose(scene):
    return avatar(scene).art.details[0]


def test_the_avatar_falls_at_an_even_pace_rather_than_a_row_at_a_time():
    depths = [avatar(scene).at[1] for scene in Watched(("A", *" " * 9)).scenes(2000)]
    assert all(0.02 < lower - higher < 0.04 for higher, lower in pairwise(depths[40:]))


def test_it_squashes_on_landing_raises_dust_and_then_stands_still():
    scenes = Watched().scenes(1500)
    squashed = [scene for scene in scenes if pose(scene).squash > 0]
    assert squashed and all(avatar(scene).at[1] == pytest.approx(2.5, abs=0.25) for scene in squashed)
    assert len(squashed[0].sprites) > len(scenes[-1].sprites)
    assert avatar(scenes[-1]).at == (2.5, 2.5) and not scenes[-1].moving


@pytest.mark.parametrize(("key", "way"), [("left", -1), ("right", 1)])
def test_a_step_shows_at_once_and_the_avatar_looks_that_way(key, way):
    maze = Watched()
    maze.scenes(1500)
    maze.game.apply(tap(key))
    assert (avatar(maze.scene()).at[0] - 2.5) * way >= 0.5 and pose(maze.scene()).gaze == way
    last = maze.scenes(500)[-1]
    assert avatar(last).at[0] == 2.5 + way and not last.moving


@given(any_seed, any_play)
def test_the_avatar_is_never_shown_more_than_a_cell_from_its_place(seed, play):
    game = start_game("maze", seed)
    view = MazeView(game)
    for _ in moments(game, play):
        x, y = avatar(view.scene(Moment(game.now_ms, True))).at
        assert abs(x - game.x - 0.5) <= 1 and abs(y - game.y - 0.5) <= 1


@given(any_seed, any_play)
def test_without_animation_it_is_at_its_place_and_nothing_moves(seed, play):
    game = start_game("maze", seed)
    view = MazeView(game)
    for _ in moments(game, play):
        scene = view.scene(Moment(game.now_ms))
        assert avatar(scene).at == (game.x + 0.5, game.y + 0.5) and not scene.moving


def test_after_a_win_it_hops_and_then_rests():
    maze = Watched(("A", " "))
    scenes = maze.scenes(2200)[50:]
    assert min(avatar(scene).at[1] for scene in scenes) < 1
    assert pose(scenes[-1]).mood is Mood.GLAD and avatar(scenes[-1]).at == (0.5, 1.5) and not scenes[-1].moving


def test_after_a_loss_the_missed_way_is_drawn_dot_by_dot():
    scenes = Watched(TRAP).scenes(2200)
    dots = [sum(sprite.art == art.WAY_DOT for sprite in scene.sprites) for scene in scenes]
    assert dots == sorted(dots) and len(set(dots)) > 3
    assert pose(scenes[-1]).mood is Mood.BEATEN and not scenes[-1].moving


def test_a_ghost_glides():
    maze = Watched()
    maze.scene(ghost=(0, 0))
    maze.scene(ghost=(0, 1))
    maze.now_ms += 50
    (ghost,) = [sprite for sprite in maze.scene(ghost=(0, 1)).sprites if sprite.art == avatar_art.GHOST]
    assert 0.5 < ghost.at[1] < 1.5


def test_the_map_of_a_tall_maze_shows_how_deep_the_avatar_is():
    maze = Watched(("A", *" " * 40), fall_ms=10)
    marks = [scene.overlay[-1].at[1] for scene in maze.scenes(400)]
    assert marks == sorted(marks) and marks[0] < 0.1 and marks[-1] > 0.9
    assert not Watched().scene().overlay


@pytest.mark.parametrize("palette", [DARK, LIGHT])
@pytest.mark.parametrize("size", [(80, 22), (120, 34), (160, 46), (200, 53)])
def test_in_half_blocks_the_board_uses_the_window_and_the_avatar_has_a_face(size, palette):
    game = start_game("maze", 1)
    canvas = in_blocks(MazeView(game).scene(Moment(0)), *size, palette)
    pixels = pixels_of(canvas)
    assert len({x for (x, _), colour in pixels.items() if colour is not None}) > 0.95 * size[0]
    assert "".join(canvas.lines()).count("•") == 2 or 0x121212 in pixels.values()


def test_the_lab_keeps_its_characters_in_half_blocks():
    lines = in_blocks(Watched(lab=True).scene(), 9, 8).lines()
    assert "│  A  │" in [line.strip() for line in lines] and "│ *** │" in [line.strip() for line in lines]
