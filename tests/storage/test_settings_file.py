import pytest

from ds4maze.errors import BadInput
from ds4maze.storage import settings_file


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
