from ds4maze.storage import settings_file


def test_the_settings_screen_is_worked_from_the_pad_beside_a_live_gauge(screen, pads):
    pad = pads().plug()
    menu = screen()
    menu.until("75%")
    for button in ("up", "up", "cross", "right", "right"):
        pad.press(button)
    menu.until("10")
    menu.until("·●·")
    pad.roll = 30
    menu.until("●►")
    pad.roll = 0
    pad.press("cross")
    menu.until("Labyrinth")
    assert settings_file.load().tolerance == 10
