"""File names on Windows: wildcards, `~`, and letters that the system's code page lacks."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.support import AUTOPILOT, DS4RD
from tests.windows.console import in_cmd

pytestmark = pytest.mark.usefixtures("on_windows")

FOREIGN = "Łukasz-Жанна-山田"  # no code page has all of these


def write_logs(*names):
    for name in names:
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text("".join(f"{t_ms}, 0.0, 1.0, 0.0\n" for t_ms in range(0, 160, 16)))


def inspected(cli, *names, **options):
    return [json.loads(line) for line in cli("inspect", "--json", *names, **options).stdout.splitlines()]


def ds4rd(*arguments):
    return subprocess.run([DS4RD, "-t", "-g", *arguments], capture_output=True, encoding="utf-8", timeout=60)


@pytest.fixture
def user_folder(tmp_path, monkeypatch):
    folder = tmp_path / "user [1]"
    folder.mkdir()
    monkeypatch.setenv("USERPROFILE", str(folder))
    return folder


@pytest.mark.parametrize(
    ("arguments", "paths"),
    [
        (["*.csv"], ["a.csv", "B.csv", "c1.csv", "c[1].csv"]),
        (["?.CSV", "*.txt"], ["a.csv", "B.csv", "z.txt"]),
        (["c[1].csv"], ["c[1].csv"]),
        (["c[1]*"], ["c[1].csv"]),
        (["cl*\\*.csv"], ["class\\d.csv"]),
    ],
    ids=" ".join,
)
def test_inspect_expands_wildcards_in_order_and_takes_brackets_as_they_are(cli, arguments, paths):
    write_logs("c[1].csv", "B.csv", "c1.csv", "a.csv", "z.txt", "class/d.csv")
    assert [(row["path"], row["playable"]) for row in inspected(cli, *arguments)] == [(path, True) for path in paths]


def test_a_pattern_that_matches_nothing_is_told_and_does_not_stop_the_others(cli):
    assert "*.csv: no file matches" in cli("inspect", "*.csv", status=2).stderr
    write_logs("a.txt")
    missing, found = inspected(cli, "*.csv", "*.txt")
    assert "no file matches" in missing["reason"] and found["playable"]


def test_a_pattern_for_one_file_must_match_exactly_one(cli, headless):
    write_logs("run 1.csv")
    assert headless("replay", "run*")["outcome"] == headless("maze", "--log", "run*")["outcome"] == "unfinished"
    assert len(ds4rd("--log", "run*").stdout.splitlines()) == 10
    write_logs("run 2.csv")
    refusal = 'run* matches 2 files: name one of them, such as "run 1.csv"'
    assert "run 1.csv is not a recording" in cli("replay", "run*", status=2).stderr
    assert (
        refusal in cli("maze", "--log", "run*", "--headless", status=2).stderr
        and refusal in ds4rd("--log", "run*").stderr
    )


def test_a_wildcard_never_chooses_the_file_to_overwrite(cli):
    Path("old.jsonl").write_text("kept")
    done = cli("maze", *AUTOPILOT, "--headless", "--record", "*.jsonl", "--force", status=2)
    assert "without * or ?" in done.stderr and Path("old.jsonl").read_text() == "kept"


def test_a_tilde_is_the_users_folder_in_every_file_argument(cli, headless, user_folder):
    write_logs(user_folder / "run.csv")
    (user_folder / "level.txt").write_text("*A*\n* *\n* *\n")
    played = headless("maze", *AUTOPILOT, "--level", "~\\level.txt", "--record", "~/game.jsonl")
    assert (user_folder / "game.jsonl").exists()
    assert headless("replay", "~\\game.jsonl") == headless("maze", *AUTOPILOT, "--ghost", "~\\game.jsonl") == played
    assert headless("maze", "--log", "~\\run.csv")["outcome"] == "unfinished"
    assert [row["path"] for row in inspected(cli, "~\\*.csv")] == [str(user_folder / "run.csv")]
    assert ds4rd("--log", "~\\run.csv").returncode == 0


def test_a_file_whose_name_begins_with_a_tilde_still_opens(cli):
    write_logs("~run.csv")
    assert inspected(cli, "~run.csv")[0]["playable"]


def test_piped_output_and_errors_keep_every_letter(cli):
    write_logs(f"{FOREIGN}.csv", "other.csv")
    assert FOREIGN in cli("inspect", f"{FOREIGN}.csv", "other.csv").stdout
    assert FOREIGN in cli("inspect", f"{FOREIGN}.txt", status=2).stderr
    assert FOREIGN in ds4rd("--log", f"{FOREIGN}.txt").stderr


def test_an_encoding_that_the_user_chose_is_kept(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1251")
    done = subprocess.run([DS4RD, "-g", "--log", "Жанна.csv"], capture_output=True, timeout=60)
    assert "Жанна".encode("cp1251") in done.stderr


def test_cmd_saves_a_table_of_the_files_that_a_wildcard_matches(console):
    write_logs(f"{FOREIGN}.csv", "a.csv")
    assert console().start(in_cmd("ds4maze inspect *.csv > table.txt")).finish() == 0
    rows = Path("table.txt").read_text(encoding="utf-8").splitlines()
    assert [row.split()[0] for row in rows] == ["a.csv", f"{FOREIGN}.csv"]
