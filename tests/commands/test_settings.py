import tomllib

import pytest

from ds4maze.commands import arguments
from ds4maze.commands.options import settings_in_force
from ds4maze.games import GAMES
from tests.support.playing import synthetic_log


def test_the_file_is_used_and_flags_override_it(home, cli, headless):
    (home / "settings.toml").write_text("tolerance = 20\ninvert_roll = true\n", encoding="utf-8")
    printed = cli("settings").stdout
    assert str(home / "settings.toml") in printed and tomllib.loads(printed)["tolerance"] == 20
    log = synthetic_log((500, 15))
    assert headless(0, stdin=log)["state"]["x"] == 19 > headless(0, "--tolerance", 10, stdin=log)["state"]["x"]


def test_what_it_prints_is_a_valid_file(home, cli):
    (home / "settings.toml").write_text(printed := cli("settings").stdout, encoding="utf-8")
    assert cli("settings").stdout == printed


def test_the_flag_overrides_the_saved_server(home, cli):
    (home / "settings.toml").write_text('dsu = "saved.invalid"', encoding="utf-8")
    servers = [tomllib.loads(cli("settings", *flags).stdout)["dsu"] for flags in ([], ["--dsu=::1"], ["--dsu=off"])]
    assert servers == ["saved.invalid", "::1", ""]


def test_flags_override_the_files_graphics_animation_and_sound(home, cli):
    (home / "settings.toml").write_text('graphics = "blocks"\nvolume = 75', encoding="utf-8")

    def in_force(*flags):
        printed = tomllib.loads(cli("settings", *flags).stdout)
        return [printed[name] for name in ("graphics", "animation", "sound", "volume")]

    assert in_force() == ["blocks", True, True, 75]
    assert in_force("--graphics", "auto", "--no-animation") == ["auto", False, True, 75]
    assert in_force("--no-sound") == ["blocks", True, False, 75]


@pytest.mark.parametrize("command", ["", *GAMES, "replay --last"])
def test_every_game_and_a_replay_take_those_flags(command):
    settings = settings_in_force(arguments.parse(f"{command} --graphics text --no-animation --no-sound".split()))
    assert (settings.graphics, settings.animation, settings.sound) == ("text", False, False)


def test_a_wrong_kind_of_graphics_is_refused_with_the_right_ones(cli):
    assert "blocks" in cli("maze", "--graphics", "sixel", status=2).stderr
