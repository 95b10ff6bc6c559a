import pytest

from ds4maze import notices
from ds4maze.errors import BadInput
from ds4maze.input.keys.layout import Layout
from ds4maze.storage import settings_file
from ds4maze.terminal.keys import Key


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tolerence = 5", "'tolerence'; the nearest is tolerance"),
        ("theme = 'color-blind'", "the nearest is colour-blind"),
        ("tolerance = nan", "from 1 to 45"),
        ("rumble = 'no'", "true or false"),
        ("tilt_steering = 0", "true or false"),
        ("graphics = 'block'", "graphics cannot be 'block'; the nearest is blocks"),
        ("graphics = true", "choose from auto, pixels, blocks, text"),
        ("animation = 'off'", "true or false"),
        ("sound = 1", "true or false"),
        *((f"volume = {value}", "a whole number from 0 to 100") for value in (101, -1, 0.5, "nan", "'40'", "true")),
        ("dsu = true", '"HOST:PORT" in quotes'),
        ("dsu = 'phone:port'", "dsu: 'phone:port' is not a server's address"),
        ("[keys]\nconfirm = 'o'", "no action 'confirm'; choose from "),
        ("[keys]\npaws = 'x'", "the nearest is pause"),
        ("[keys]\npause = ['spacebar']", "the nearest is space"),
        ("tolerance = \n", "line 1"),
    ],
)
def test_a_wrong_file_is_named_with_the_nearest_right_word_and_never_overwritten(home, cli, text, message):
    (home / "settings.toml").write_text(text, encoding="utf-8")
    assert message in cli("settings", status=2).stderr
    with pytest.raises(BadInput):
        settings_file.save({"tolerance": 9.0})
    assert (home / "settings.toml").read_text(encoding="utf-8") == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_saving_keeps_comments_encoding_and_line_ends(home, encoding):
    text = "# café\r\ntolerance = 6.0 # steady hands\r\n\r\n[keys]\r\npause = 'x'\r\n"
    (home / "settings.toml").write_bytes(text.encode(encoding))
    settings_file.save({"tolerance": 7.0})
    assert (home / "settings.toml").read_bytes() == text.replace("6.0", "7.0").encode(encoding)
    settings_file.save({"rumble": False})
    assert (settings_file.load().rumble, settings_file.load().keys["pause"]) == (False, ["x"])


TABLE = "# left-handed\n# keys\n[keys]\npause = 'x'\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f"tolerance = 6.0\n\n{TABLE}", f"tolerance = 6.0\nrumble = false\n\n{TABLE}"),
        (f"tolerance = 6.0 # mine\n{TABLE}", f"tolerance = 6.0 # mine\nrumble = false\n{TABLE}"),
        (TABLE, f"rumble = false\n{TABLE}"),
        (f"# For the sofa\n\n{TABLE}", f"# For the sofa\nrumble = false\n\n{TABLE}"),
        ("tolerance = 6.0\n# mine\n\n [ 'keys' ]", "tolerance = 6.0\nrumble = false\n# mine\n\n [ 'keys' ]"),
        ("# [keys]\ntolerance = 6.0", "# [keys]\ntolerance = 6.0\nrumble = false\n"),
        ("keys.pause = 'x'\n", "keys.pause = 'x'\nrumble = false\n"),
    ],
)
def test_a_new_setting_never_parts_the_keys_from_their_comments(home, before, after):
    (home / "settings.toml").write_text(before, encoding="utf-8")
    settings_file.save({"rumble": False})
    assert (home / "settings.toml").read_text(encoding="utf-8") == after


def test_a_file_from_before_the_newer_settings_has_tilt_on_and_no_server(home):
    (home / "settings.toml").write_text("tolerance = 6\n", encoding="utf-8")
    settings = settings_file.load()
    assert (settings.tilt_steering, settings.dsu) == (True, "")


@pytest.mark.parametrize(("saved", "loaded"), [("[::1]:9", "[::1]:9"), ("", ""), ("off", "")])
def test_a_server_is_saved_and_loaded(saved, loaded):
    settings_file.save({"dsu": saved})
    assert settings_file.load().dsu == loaded


def test_a_file_from_before_sound_has_it_on_at_a_low_volume_and_everything_moving(home):
    (home / "settings.toml").write_text("tolerance = 6\n", encoding="utf-8")
    settings = settings_file.load()
    assert (settings.sound, settings.animation, settings.graphics) == (True, True, "auto")
    assert 0 < settings.volume < 50
    assert Layout(settings.keys).actions_of(Key("m")) == ["mute"]


def test_a_file_from_before_the_mute_key_keeps_its_own_use_for_it_with_no_warning(home):
    (home / "settings.toml").write_text('[keys]\npause = ["m", "p"]\n', encoding="utf-8")
    assert Layout(settings_file.load().keys).actions_of(Key("m")) == ["pause"]
    assert notices.take_warnings() == []


@pytest.mark.parametrize(("written", "volume"), [("0", 0), ("100", 100), ("35.0", 35)])
def test_the_volume_is_a_whole_number(home, written, volume):
    (home / "settings.toml").write_text(f"volume = {written}", encoding="utf-8")
    assert repr(settings_file.load().volume) == repr(volume)
