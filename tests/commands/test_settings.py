import tomllib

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
