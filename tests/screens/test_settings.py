import re

import pytest

from ds4maze.screens.settings import NO_SOUND_HERE, ROWS, SOUND_ROWS
from ds4maze.storage import settings_file
from tests.support import DOWN, ENTER, ESC, LEFT, RIGHT, UP

# With --input keyboard no pad is looked for, so these are never contacted.
SERVER = "127.0.0.1:50001"
OTHER_SERVER = "127.0.0.1:50002"
LONG_SERVER = "a-phone-with-a-very-long-name.invalid:9"
MORE_COLOURS_THAN_TEXT_HAS = 30


def tolerance_shown(menu):
    row = re.search(r"Tolerance +◄ +(\S+) +►", menu.text)
    return row[1] if row else None


def test_the_settings_screen_is_worked_from_the_pad_beside_a_live_gauge(screen, pads):
    pad = pads().plug()
    menu = screen()
    menu.until("75%")
    for button in ("up", "up", "cross"):
        pad.press(button)
    menu.until(lambda: tolerance_shown(menu) == "8")
    pad.press("right")
    pad.press("right")
    menu.until(lambda: tolerance_shown(menu) == "10")
    menu.until("·●·")
    pad.roll = 30
    menu.until("●►")
    pad.roll = 0
    pad.press("cross")
    menu.until("Labyrinth")
    assert settings_file.load().tolerance == 10


def open_settings(screen, *flags, **options):
    menu = screen("--input keyboard", *flags, **options)
    menu.until("Maze")
    menu.send(UP + UP + ENTER)
    menu.until("SETTINGS")
    return menu


def until_selected(menu, name, value=r".*?"):
    menu.until(lambda: re.search(rf"► {re.escape(name)} +◄ +{value} +►", menu.text))


def until_note(menu, note):
    menu.until(lambda: note in " ".join(menu.text.replace("│", " ").split()))


def select(menu, name):
    """From the first row."""
    menu.send(DOWN * [row.label for row in ROWS].index(name))
    until_selected(menu, name)


def close_settings(menu, key):
    menu.send(key)
    menu.until(lambda: "SETTINGS" not in menu.text)


def test_tilt_is_turned_off(screen):
    menu = open_settings(screen)
    menu.send(DOWN * 4 + RIGHT)
    until_selected(menu, "Tilt steering", "off")
    close_settings(menu, ENTER)
    assert settings_file.load().tilt_steering is False


def test_the_flags_server_is_saved_only_if_it_is_chosen(screen, home):
    menu = open_settings(screen, "--dsu", SERVER)
    close_settings(menu, ENTER)
    assert not (home / "settings.toml").exists()
    menu.send(ENTER + UP)
    until_selected(menu, "Phone (DSU)", "off")
    menu.send(RIGHT)
    until_selected(menu, "Phone (DSU)", SERVER)
    close_settings(menu, ENTER)
    assert settings_file.load().dsu == SERVER


def test_a_saved_server_can_be_swapped_or_turned_off(screen):
    settings_file.save({"dsu": SERVER})
    menu = open_settings(screen, "--dsu", OTHER_SERVER)
    menu.send(UP + RIGHT)
    until_selected(menu, "Phone (DSU)", OTHER_SERVER)
    close_settings(menu, ESC)
    assert settings_file.load().dsu == SERVER
    menu.send(ENTER + UP + RIGHT + RIGHT)
    until_selected(menu, "Phone (DSU)", "off")
    close_settings(menu, ENTER)
    assert settings_file.load().dsu == ""


def test_with_no_server_to_choose_the_row_says_how_to_name_one(screen):
    menu = open_settings(screen)
    menu.send(UP + RIGHT)
    until_selected(menu, "Phone (DSU)", "off")
    menu.until("--dsu HOST")


@pytest.mark.parametrize("size", [(40, 12), (80, 24)])
def test_every_row_fits_with_its_explanation_beside_a_long_address(screen, size):
    settings_file.save({"dsu": LONG_SERVER})
    menu = open_settings(screen, size=size)
    for row in ROWS:
        until_selected(menu, row.label)
        until_note(menu, NO_SOUND_HERE if row.name in SOUND_ROWS else row.explanation)
        menu.send(DOWN)


def test_a_small_window_says_that_there_are_more_rows_and_help_lists_the_controls(screen):
    menu = open_settings(screen, size=(40, 12))
    menu.until(f"1 of {len(ROWS)}")
    menu.send("?")
    menu.until("Help: settings")


def test_graphics_animation_sound_and_volume_are_changed_and_saved(screen, home):
    menu = open_settings(screen)
    select(menu, "Graphics")
    menu.send(LEFT + DOWN + RIGHT + DOWN + RIGHT + DOWN + RIGHT)
    until_selected(menu, "Volume", "45")
    close_settings(menu, ENTER)
    saved = (home / "settings.toml").read_text(encoding="utf-8")
    assert saved.splitlines() == ['graphics = "text"', "animation = false", "sound = false", "volume = 45"]


@pytest.mark.parametrize(("saved", "key", "end"), [(3, LEFT, 0), (97, RIGHT, 100)])
def test_the_volume_stops_at_its_ends(screen, saved, key, end):
    settings_file.save({"volume": saved})
    menu = open_settings(screen)
    select(menu, "Volume")
    menu.send(key * 2)
    until_selected(menu, "Volume", str(end))
    close_settings(menu, ENTER)
    assert settings_file.load().volume == end


def test_other_graphics_are_used_without_a_restart(screen):
    def colour_count():
        cells = [cell for line in menu.screen.buffer.values() for cell in line.values()]
        return len({cell.fg for cell in cells} | {cell.bg for cell in cells})

    menu = open_settings(screen, "--graphics", "text", size=(160, 48), env={"COLORTERM": "truecolor"})
    select(menu, "Graphics")
    menu.send(LEFT)
    until_selected(menu, "Graphics", "blocks")
    close_settings(menu, ENTER)
    menu.send(DOWN * 2)
    menu.until(lambda: colour_count() > MORE_COLOURS_THAN_TEXT_HAS)


def test_the_graphics_row_says_what_is_chosen_and_what_this_terminal_gets(screen):
    menu = open_settings(screen, "--graphics", "pixels")
    select(menu, "Graphics")
    until_note(menu, "Real pictures. This terminal gets blocks")
    menu.send(RIGHT * 2)
    until_note(menu, "Plain characters. This terminal gets text")
