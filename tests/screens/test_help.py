"""Help and hints show the player's own keys, and every screen's words fit the smallest window."""

import re

import pytest

from ds4maze import games
from ds4maze.storage.key_bindings import DEFAULT_KEYS
from ds4maze.widgets.wording import with_keys
from tests.support import DOWN, ENTER, ROOT, STILL_MAZE, UP

SMALLEST = (40, 12)
OWN_KEYS = """
[keys]
up = 't'
down = 'g'
left = 'f'
right = ['v', 'pagedown']
act = 'm'
undo = 'e'
pause = 'tab'
help = 'o'
stop = ','
"""


def words_on_screen(program):
    """The words on screen, as one line without the frames."""
    return " ".join(re.sub("[│╭─╮╰╯]", " ", program.text).split())


def read_every_page(program):
    pages = []
    program.until(lambda: "[More]" in program.text or "[Back]" in program.text)
    while "[More]" in program.text:
        pages.append(words_on_screen(program))
        program.send(DOWN)
        program.until(f"({len(pages) + 1} of ")
    program.until("[Back]")
    return " ".join([*pages, words_on_screen(program)])


@pytest.mark.parametrize("size", [SMALLEST, (56, 17), (80, 24)])
@pytest.mark.parametrize("place", range(len(games.GAMES)))
def test_every_word_of_a_games_help_can_be_read(screen, place, size):
    name = list(games.GAMES)[place]
    menu = screen("--input keyboard", size=size)
    menu.until("Labyrinth")
    menu.send(DOWN * place + "?")
    menu.until(f"Help: {name}")
    if size == (80, 24):
        menu.until("touchpad click")  # the controls are on the first page
    text = read_every_page(menu)
    for paragraph in games.load(name).help:
        assert with_keys(paragraph, DEFAULT_KEYS) in text
    for words in ("arrows, WASD, hjkl", "tilt, d-pad, stick", "touchpad click", "Circle", "quit"):
        assert words in text
    menu.send(ENTER)
    menu.until("Labyrinth")


def test_the_replays_help_fits_the_smallest_window(screen):
    viewer = screen("replay --speed 0.01", ROOT / "tests" / "recordings" / "maze.jsonl", size=SMALLEST)
    viewer.until("? help")
    viewer.send("?")
    text = read_every_page(viewer)
    assert "pause or play: p, Enter or Space, or Cross" in text
    assert "go back: Esc, or Circle" in text and "quit ds4maze: q" in text


def test_the_pause_screen_is_wrapped_in_the_smallest_window(screen, pads):
    pad = pads().plug()
    game = screen(STILL_MAZE, size=SMALLEST)
    game.until("75%")
    pad.unplug()
    game.until("Quit")
    assert "has gone silent. Reconnect it, or carry on with the keyboard." in words_on_screen(game)


def test_every_setting_can_be_seen_in_the_smallest_window(screen):
    menu = screen("--input keyboard", size=SMALLEST)
    menu.until("Labyrinth")
    menu.send(UP + UP + ENTER)
    menu.until("► Tolerance")
    menu.send(UP * 6)
    menu.until("► Theme")
    assert "auto follows the terminal's background" in words_on_screen(menu)
    assert "Enter saves   Esc cancels" in menu.lines[-1]


def test_the_menu_and_the_help_show_the_players_own_keys(screen, home):
    (home / "settings.toml").write_text(OWN_KEYS)
    menu = screen("--input keyboard", size=(80, 30))
    for hint in ("f stages", "v free play", "m plays", "o help"):
        menu.until(hint)
    menu.send("o")
    menu.until("[Back]")
    text = words_on_screen(menu)
    for words in ("press f and v, to step", "R2 or g, to dive", "right v, PgDn", "pause Tab"):
        assert words in text
    assert not re.search("WASD|Enter|Left|Down", text)
    menu.send("mggo")
    menu.until("e or L1 undoes")


def test_the_replays_help_shows_the_players_own_keys(screen, home):
    (home / "settings.toml").write_text(OWN_KEYS)
    viewer = screen("replay --speed 0.01", ROOT / "tests" / "recordings" / "maze.jsonl")
    viewer.until("o help")
    viewer.send("o")
    viewer.until("[Back]")
    for row in (r"pause or play +Tab, m ", r"skip 5 seconds +f, v ", r"step forward +, "):
        assert re.search(row, viewer.text)
