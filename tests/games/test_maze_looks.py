"""What the maze shows and says at 80 x 24."""

import pytest

from ds4maze.engine.view import Moment
from ds4maze.games.maze import art
from ds4maze.games.maze.backdrop_art import BACKDROPS
from ds4maze.games.maze.signs import LESSONS
from ds4maze.games.maze.tile_view import view_of
from ds4maze.games.maze.world_art import MATERIALS
from ds4maze.renderers.half_blocks import nearest_of_256
from tests.support.maze_player import MazePlayer
from tests.support.playing import match, start
from tests.support.scenes import DARK, LIGHT, in_blocks, pixels_of

READING_MS = 3000


def colours(game, palette):
    return set(pixels_of(in_blocks(view_of(game).scene(Moment(0)), 80, 22, palette)).values())


@pytest.mark.parametrize("palette", [DARK, LIGHT])
@pytest.mark.parametrize("world", range(4))
def test_each_world_has_a_backdrop_whose_tones_are_among_the_256_colours(world, palette):
    tones = BACKDROPS[world].light if palette.is_light else BACKDROPS[world].dark
    assert tones.sky != tones.shape and all(nearest_of_256(tone) == tone for tone in tones)
    assert {tones.sky, tones.shape} <= colours(start("maze", stage=5 * world + 2), palette)


def test_the_rows_of_a_backdrop_are_of_one_length():
    assert all(len(set(map(len, backdrop.pieces))) == 1 for backdrop in BACKDROPS)


def test_a_random_maze_has_the_gardens_grass_soil_and_sky():
    garden = MATERIALS[0]
    assert {garden.top, garden.body, BACKDROPS[0].dark.sky} <= colours(start("maze", 1), DARK)


def test_each_sign_of_the_first_stage_is_in_sight_with_its_own_tip_and_with_no_other():
    sightings = {}

    class Reader(MazePlayer):
        def _look(self):
            super()._look()
            for sprite in self._seen.sprites:
                if sprite.look and not sprite.look.fill:
                    sightings.setdefault((sprite.look.icon.strip(), self._view.tip()), []).append(self.game.now_ms)

    Reader(match("maze", stage=1), seed=0).play()
    lessons = LESSONS["first-drop"]
    assert list(sightings) == [(lesson.sign, lesson.tip) for lesson in lessons]
    spans_ms = [times[-1] - times[0] for times in sightings.values()]
    assert min(spans_ms) >= READING_MS / 2 and min(spans_ms[-2:]) >= READING_MS, spans_ms
    assert "for a pad" in lessons[-1].tip


def test_the_status_says_how_far_the_crusher_is_and_its_teeth_do_not_hide_the_missed_way():
    game = start("maze", text="V....\n.....\n.....\nA....\n****.\n.....")
    view = view_of(game)
    assert view.status() == "crusher 3 rows above  depth 3/5"
    game.advance(60_000)
    assert view.status().startswith("crusher is on you")
    dots = {sprite.at: sprite.art for sprite in view.scene(Moment(game.now_ms)).sprites}
    assert (dots[2.5, 3.5], dots[4.5, 4.5]) == (art.RIMMED_WAY_DOT, art.WAY_DOT)


@pytest.mark.parametrize(
    ("depth", "here", "goal"),
    [(53, "Garden", "Ruins, at depth 54"), (54, "Ruins", "Works, at depth 102"), (160, "Core", "Garden, at depth 198")],
)
def test_the_endless_verdict_names_the_world_and_the_depth_of_the_next(depth, here, goal):
    game = start("maze", endless=True)
    game.advance(600_000)
    game.depth = depth
    assert view_of(game).verdict() == (f"Crushed in the {here}, at depth {depth}", f"Next: the {goal}.")
