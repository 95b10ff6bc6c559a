"""Each player's own piece in a race: its colour, and that it and the rivals can be made out in a small pane."""

from colorsys import rgb_to_hsv

import pytest

from ds4maze.engine.view import GhostAt, Moment
from ds4maze.games.maze import avatar_art
from ds4maze.graphics.brush import Medium, paint
from ds4maze.graphics.contrast import channels
from ds4maze.graphics.styles import parse_style
from ds4maze.play.race.entrants import SEAT_STYLES
from ds4maze.terminal.pens import choose_pen
from ds4maze.terminal.themes import DARK_GROUNDS, Scheme, Theme
from tests.support.race_window import RaceWindow, match_of
from tests.support.scenes import DARK

GAMES_WITH_A_PIECE = ["maze", "labyrinth", "snake", "breakout"]
COLOURS = [seat.colour for seat in SEAT_STYLES]


def nearest_seat_colour(pixels):
    """The one whose hue most of the vivid pixels are nearest to."""
    hues = {name: rgb_to_hsv(*channels(DARK.colour(name)))[0] for name in COLOURS}
    votes = []
    for pixel in pixels:
        hue, saturation, value = rgb_to_hsv(*pixel[:3])
        if saturation > 0.35 and value > 60:
            votes.append(min(COLOURS, key=lambda name: abs((hues[name] - hue + 0.5) % 1 - 0.5)))
    return max(COLOURS, key=votes.count) if votes else None


@pytest.mark.parametrize(("scale", "coarse"), [(2, True), (4, True), (6, True), (8, False), (30, False)])
@pytest.mark.parametrize("name", GAMES_WITH_A_PIECE)
def test_the_art_of_a_piece_takes_the_players_colour(name, scale, coarse):
    match = match_of(name)
    view = match.definition.view(match.start())
    medium = Medium(scale, scale, DARK, coarse)
    all_art = [[each.art for each in view.scene(Moment(0, colour=colour)).sprites] for colour in COLOURS]
    images = [[paint(art, medium).image for art in arts] for arts in zip(*all_art, strict=True) if len(set(arts)) > 1]
    for seat, colour in enumerate(COLOURS):
        counts = [each for alike in images if alike[0] != alike[1] for each in alike[seat].getcolors(10_000)]
        pixels = [pixel for count, pixel in counts for _ in range(count) if pixel[3] > 128]
        assert nearest_seat_colour(pixels) == colour


@pytest.mark.parametrize("name", GAMES_WITH_A_PIECE)
def test_in_text_each_piece_has_its_seats_colour(monkeypatch, name):
    window = RaceWindow(monkeypatch, match_of(name), seats=4, size=(160, 48))
    window.show()
    panes = [[cell for row in window.cells(seat) for cell in row] for seat in range(4)]
    differing = [cells for cells in zip(*panes, strict=True) if len(set(cells)) > 1]
    assert COLOURS in [[parse_style(style).foreground for _, style in cells] for cells in differing]


def test_long_snakes_that_lie_alike_keep_their_own_colours(monkeypatch):
    """Their middles are tiles, which the panes share."""
    window = RaceWindow(monkeypatch, match_of("snake"), seats=4, graphics="blocks", size=(160, 48))
    window.play(*[40_000] * 4)
    window.show(running=False)
    panes = [[cell for row in window.cells(seat) for cell in row] for seat in range(4)]
    own_cells = sum(len(set(cells)) == 4 for cells in zip(*panes, strict=True))
    assert own_cells >= len(window.games[0].body) > 6


@pytest.mark.parametrize("name", ["maze", "labyrinth"])
def test_without_colour_no_runner_or_rival_is_a_solid_cell_as_walls_are(name):
    match = match_of(name)
    game = match.start()
    moment = Moment(0, ghosts=[GhostAt(game.position(), "red", "▲")], colour="blue")
    looks = [each.look for each in match.definition.view(game).scene(moment).sprites if each.look]
    assert any(look.icon == "▲" for look in looks)
    scheme = Scheme(Theme.MONOCHROME, DARK_GROUNDS)
    assert not any(choose_pen(parse_style(look.style), scheme, 256).reverse for look in looks)


@pytest.mark.parametrize("mark", [seat.mark for seat in SEAT_STYLES])
def test_a_rival_in_a_maze_of_small_pixels_is_larger_than_its_tile(mark):
    left, _, right, _ = paint(avatar_art.marked_ghost("red", mark), Medium(8, 8, DARK, False)).image.getbbox()
    assert right - left >= 12


def test_snake_for_two_in_blocks_has_square_cells_and_all_of_its_rim(monkeypatch):
    window = RaceWindow(monkeypatch, match_of("snake"), graphics="blocks")
    window.show(running=False)
    board, (cols, rows) = window.display.boards[0], window.games[0].grid.size
    across = [x for x in range(40) if board.tile_at((x, 10))]
    down = [y for y in range(21) if board.tile_at((20, y))]
    assert (len(across), 2 * len(down)) == (cols, rows)
    assert window.room(0).style_at(20, down[0] - 1) and window.room(0).style_at(20, down[-1] + 1)
