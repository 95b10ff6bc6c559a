from tests.support import UP


def test_quit_keeps_the_last_preview_and_has_hints(screen):
    menu = screen("--input keyboard")
    menu.until("Maze")
    menu.send(UP)
    menu.until("Enter quits")
    menu.until(lambda: any(line[40:].strip() for line in menu.text.splitlines()[2:-2]))


def test_a_description_that_does_not_fit_is_left_out(screen):
    menu = screen("--input keyboard", size=(40, 12))
    menu.until("Enter plays")
    assert "Fall" not in menu.text
