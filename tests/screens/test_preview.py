"""A preview has less room than a game, and still shows what matters: such as breakout's blocks and its racket."""

import pytest

from ds4maze import games
from ds4maze.engine.run import Run
from ds4maze.engine.view import Moment
from ds4maze.games.breakout.campaign import CAMPAIGN
from ds4maze.games.breakout.view import SIZE, BreakoutView
from ds4maze.graphics.canvas import Canvas
from ds4maze.play.menu_boards import Showing
from ds4maze.renderers.blocks import BlocksRenderer
from ds4maze.renderers.text import TextRenderer
from ds4maze.screens.preview import ART_DELAY_S, Preview
from tests.support import DOWN
from tests.support.fake_console import FakeConsole
from tests.support.playing import match, start
from tests.support.scenes import DARK

ROOM = 45, 15  # a row less than the menu has at 80 x 24


def in_half_blocks(monkeypatch, showing, after_s, room=ROOM):
    """The preview's scene, and the pane that it is drawn in."""
    fake = FakeConsole(monkeypatch)
    preview = Preview(fake.console)
    preview.show(showing)
    while fake.seconds < after_s:
        preview.step(fake.console.wait)
    preview.draw(Canvas(*room))
    _, scene = fake.scenes[-1]
    return scene, BlocksRenderer(DARK, true_colour=True).draw(Canvas(*room), scene)


@pytest.mark.parametrize("stage", range(1, 11))
def test_a_still_snake_field_is_whole_and_has_no_arrow(monkeypatch, stage):
    scene, pane = in_half_blocks(monkeypatch, Showing(match("snake", stage=stage), plays=False), ART_DELAY_S)
    assert pane.camera.visible_columns == range(scene.board.size.cols)
    assert scene.goal is None


@pytest.mark.parametrize("rows", range(12, 20))
def test_a_slider_leaves_room_for_the_top_of_its_frame(monkeypatch, rows):
    _, pane = in_half_blocks(monkeypatch, Showing(match("slider", stage=1), plays=False), ART_DELAY_S, (45, rows))
    assert pane.camera.top >= 2


@pytest.mark.parametrize("stage", [stage.number for stage in CAMPAIGN.stages])
def test_in_half_blocks_every_block_and_the_racket_are_in_the_room(monkeypatch, stage):
    scene, pane = in_half_blocks(monkeypatch, Showing(match("breakout", stage=stage), plays=True), after_s=3)
    racket = next(sprite for sprite in scene.sprites if sprite.look and sprite.look.fill == "=")
    assert "".join(scene.rows).strip()
    assert pane.camera.visible_rows == range(len(scene.rows))
    assert pane.camera.cell_of(racket.at)[1] == ROOM[1] - 2


def test_the_menu_shows_the_field_from_its_blocks_to_its_floor_in_text(screen):
    menu = screen("")
    menu.until("Breakout")
    menu.send(DOWN * 3)
    menu.until("Rainbow")
    menu.until(lambda: "▇▇ ▇▇" in menu.text and "Foothills, stage 1" in menu.text)
    assert menu.find("▇▇ ▇▇")[1] < menu.find("Foothills, stage 1")[1]


def test_a_short_field_keeps_the_ball_in_sight_and_goes_on_to_the_next_stage():
    game = start("breakout")
    view = BreakoutView(game)
    view.shorten_to(ROOM[1])
    run = Run(game, games.load("breakout").autopilot(game))
    while game.stage == 1:
        run.advance(game.now_ms + 200)
        scene = view.scene(Moment(game.now_ms))
        TextRenderer().draw(Canvas(*ROOM), scene)
        assert 0 <= scene.focus[1] < len(scene.rows) == ROOM[1]


@pytest.mark.parametrize(("rows", "height"), [(None, SIZE.rows), (40, SIZE.rows), (18, 18), (8, 10)])
def test_a_field_is_shortened_only_as_far_as_the_room_needs_and_its_blocks_allow(rows, height):
    view = BreakoutView(start("breakout"))
    view.shorten_to(rows)
    assert view.scene(Moment(0)).board.size.rows == height
