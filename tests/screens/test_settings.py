import re

from ds4maze.storage import settings_file


def tolerance_shown(menu):
    row = re.search(r"tolerance +◄ +(\S+) +►", menu.text)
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
