"""The real program on narrow links. These count bytes, and the benchmark measures the time."""

from tests.support import AVATAR
from tests.support.image_screen import ImageScreen
from tests.support.slow_link import SlowLink

RUSHING_MAZE = "maze --countdown 0 --seed 1 --input autopilot --speed 4 --size 39x1000"
ART_GROUND = b"48;5;17m"  # of the maze in half blocks
AUTO = {"DS4MAZE_GRAPHICS": ""}


def bytes_to_pause(link):
    link.until(AVATAR)
    link.watch(1.5)
    before = link.carried
    link.program.send("p")
    link.until("Paused")
    return link.carried - before


def test_it_draws_text_answers_a_key_within_a_few_hundred_bytes_and_says_why(screen):
    link = SlowLink(screen(RUSHING_MAZE, env=AUTO), 1000)
    assert bytes_to_pause(link) < 400
    assert "█" in link.program.raw.decode() and ART_GROUND not in link.program.raw
    link.program.send("q")
    assert link.program.finish() == 0 and "too slow" in link.program.text


def test_blocks_that_were_asked_for_are_kept_and_still_answer_a_key(screen):
    link = SlowLink(screen(f"{RUSHING_MAZE} --graphics blocks"), 1000)
    assert bytes_to_pause(link) < 600
    assert ART_GROUND in link.program.raw


def test_art_comes_back_when_the_link_widens(screen):
    maze = screen(RUSHING_MAZE, env=AUTO)
    SlowLink(maze, 1000).until("██")
    maze.until(lambda: ART_GROUND in maze.raw, timeout_s=60)


def test_a_link_with_no_room_for_images_gets_blocks(screen):
    maze = screen(RUSHING_MAZE, env=AUTO, images=ImageScreen())
    SlowLink(maze, 100_000).until(AVATAR)
    assert b"a=t" not in maze.raw
