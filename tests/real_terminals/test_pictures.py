"""What real terminals show of the pixels renderer, read from their screenshots."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.support import STILL_MAZE
from tests.support.image_screen import ImageScreen

COLS, ROWS = 80, 24
MAZE_COLS, START_X = 39, 19
IN_PIXELS = f"{STILL_MAZE} --graphics pixels --no-animation --theme dark"
LEAST_DIFFERENCE = 8  # in a channel, for two colours to count as different


def room_of(screenshot):
    """The rows between the status line and the footer."""
    height = screenshot.height // ROWS
    return screenshot.crop((0, height, screenshot.width // COLS * COLS, (ROWS - 1) * height))


def difference(first, second):
    """The box round the pixels that differ, or None."""
    levels = ImageChops.difference(first, second).point(lambda level: level >= LEAST_DIFFERENCE)
    return levels.getbbox()


def is_colourful(screenshot):
    return screenshot.convert("HSV").getchannel("S").getbbox() is not None


def light_at_left(room):
    """The mean brightness beside a dialog, where the wallpaper is far fainter than a board."""
    return ImageStat.Stat(room.crop((0, 0, room.width // 8, room.height)).convert("L")).mean[0]


def settled_room(game):
    game.until(lambda: is_colourful(room_of(game.screenshot())))
    return game.settled(lambda: room_of(game.screenshot()))


def avatar_column(room):
    """The column of the maze that holds the avatar, which is all that is bright and yellow left of the map."""
    left, _, right, _ = room.crop((0, room.height // 2, room.width, room.height // 2 + 1)).getbbox()
    red, _, blue = room.crop((0, 0, room.width * 9 // 10, room.height)).split()
    start, _, end, _ = ImageChops.subtract(red, blue).point(lambda level: level > 120).getbbox()
    tile = (right - left) // MAZE_COLS
    return ((start + end - room.width) / 2) / tile + MAZE_COLS / 2 - 0.5


def test_in_kitty_the_avatar_is_in_the_column_that_the_game_says(desktop):
    game = desktop("kitty", IN_PIXELS)
    assert avatar_column(settled_room(game)) == pytest.approx(START_X, abs=0.2)
    game.key("Left", "Left", "Left")
    assert avatar_column(settled_room(game)) == pytest.approx(START_X - 3, abs=0.2)


def test_kitty_shows_a_scrolled_maze_and_its_dialog_as_the_model_of_a_terminal_does(desktop):
    game = desktop("kitty", "maze --seed 2 --countdown 0 --max-ms 3000 --graphics pixels")
    game.until("Unfinished")
    room = settled_room(game)
    model = ImageScreen(cell=(room.width // COLS, room.height // (ROWS - 2)))
    model.feed(Path("output").read_bytes())
    expected = Image.new("RGB", (room.width, ROWS * model.cell[1]))
    picture = model.picture(COLS, ROWS)
    expected.paste(picture, mask=picture)
    opaque = room_of(picture).getchannel("A").point(lambda alpha: 255 * (alpha == 255))
    assert opaque.getbbox() and not model.covers(*game.find("Again"))
    assert difference(Image.composite(room, room_of(expected), opaque), room_of(expected)) is None


def test_in_kitty_the_picture_goes_while_paused_and_nothing_is_left_after_quitting(desktop):
    game = desktop("kitty", IN_PIXELS)
    before = settled_room(game)
    game.key("p")
    game.until("[Resume]")
    game.until(lambda: light_at_left(room_of(game.screenshot())) < light_at_left(before) / 3)
    game.key("p")
    game.until(lambda: difference(room_of(game.screenshot()), before) is None)
    game.key("q")
    assert game.exit_status() == 0
    game.until(lambda: not room_of(game.screenshot()).getbbox())
    assert game.line_after_typing("o", "k") == "ok"


@pytest.mark.parametrize("name", ["xterm", "zellij"])
def test_a_terminal_without_images_gets_blocks(desktop, name):
    game = desktop(name, STILL_MAZE, under=["env", "-u", "DS4MAZE_GRAPHICS", "TERM=xterm-256color"])
    game.until("▄")
    assert b"a=t" not in Path("output").read_bytes()
