"""Breakout's preview has fewer rows than its field, and still shows both the blocks and the racket."""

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
from ds4maze.screens.preview import Preview
from tests.support import DOWN
from tests.support.fake_console import FakeConsole
from tests.support.playing import match, start
from tests.support.scenes import DARK

ROOM = 45, 15  # a row less than the menu has at 80 x 24


@pytest.mark.parametrize("stage", [stage.number for stage in CAMPAIGN.stages])
def test_in_half_blocks_every_block_and_the_racket_are_in_the_room(monkeypatch, stage):
    fake = FakeConsole(monkeypatch)
    preview = Preview(fake.console)
    preview.show(Showing(match("breakout", stage=stage), plays=True))
    while fake.seconds < 3:
        preview.step(fake.console.wait)
    preview.draw(Canvas(*ROOM))
    _, scene = fake.scenes[-1]
    pane = BlocksRenderer(DARK, true_colour=True).draw(Canvas(*ROOM), scene)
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
