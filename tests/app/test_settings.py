import tomllib

import pytest

from ds4maze.errors import BadInput
from ds4maze.storage import settings_file
from tests.support.playing import synthetic_log


def test_the_file_is_used_and_flags_override_it(home, cli, headless):
    (home / "settings.toml").write_text("tolerance = 20\ninvert_roll = true\n")
    printed = cli("settings").stdout
    assert str(home / "settings.toml") in printed and tomllib.loads(printed)["tolerance"] == 20
    log = synthetic_log((500, 15))
    assert headless(0, stdin=log)["state"]["x"] == 19 > headless(0, "--tolerance", 10, stdin=log)["state"]["x"]


def test_what_it_prints_is_a_valid_file(home, cli):
    (home / "settings.toml").write_text(printed := cli("settings").stdout)
    assert cli("settings").stdout == printed


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tolerence = 5", "'tolerence'; the nearest is tolerance"),
        ("theme = 'color-blind'", "the nearest is colour-blind"),
        ("tolerance = nan", "from 1 to 45"),
        ("rumble = 'no'", "true or false"),
        ("[keys]\npaws = 'x'", "the nearest is pause"),
        ("[keys]\npause = ['spacebar']", "the nearest is space"),
        ("tolerance = \n", "line 1"),
    ],
)
def test_a_wrong_file_is_named_with_the_nearest_right_word_and_never_overwritten(home, cli, text, message):
    (home / "settings.toml").write_text(text)
    assert message in cli("settings", status=2).stderr
    with pytest.raises(BadInput):
        settings_file.save({"tolerance": 9.0})
    assert (home / "settings.toml").read_text() == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_saving_keeps_comments_encoding_and_line_ends(home, encoding):
    text = "# café\r\ntolerance = 6.0 # steady hands\r\n\r\n[keys]\r\npause = 'x'\r\n"
    (home / "settings.toml").write_bytes(text.encode(encoding))
    settings_file.save({"tolerance": 7.0})
    assert (home / "settings.toml").read_bytes() == text.replace("6.0", "7.0").encode(encoding)
    settings_file.save({"rumble": False})
    assert (settings_file.load().rumble, settings_file.load().keys["pause"]) == (False, ["x"])


def test_a_rebound_key_loses_its_old_job(home, screen):
    (home / "settings.toml").write_text("[keys]\nleft = 'q'\nquit = 'x'")
    game = screen("maze 0 --countdown 0 --fall-ms 60000")
    game.until("x quit")
    game.send("q")
    game.until(lambda: game.find("••") == (37, 2))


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
