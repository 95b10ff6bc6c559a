"""Whatever the first release stored opens whole. tests/release_1/README.md says what the files are."""

import json
import shutil
import tomllib
from pathlib import Path
from typing import get_args

import pytest

from ds4maze import games
from tests.support import DOWN, LEFT, RIGHT, ROOT, UP
from tests.support.first_release import board_id, match_of, replayed
from tests.support.stored import RECORDINGS, RESULTS, header, known_fields

RELEASE = ROOT / "tests" / "release_1"
PRINTED = json.loads((RELEASE / "printed.json").read_text(encoding="utf-8"))
BOARD_IDS = json.loads((RELEASE / "board_ids.json").read_text(encoding="utf-8"))
BREAKOUT_IDS = [board for board in BOARD_IDS if board["arguments"].startswith("breakout")]
OLD_BREAKOUT_STAGES = 5
SETUP_DEFAULTS = json.loads((RELEASE / "setup_defaults.json").read_text(encoding="utf-8"))
LIVE = " --countdown 0 --input keyboard"
SEEDED_MAZE = "maze 0 --size 9x12 --seed 1"


@pytest.fixture
def old_home(home):
    """The test's data folder is a copy of the stored one, and its working folder has the level files."""
    shutil.copytree(RELEASE / "home", home, dirs_exist_ok=True)
    shutil.copytree(RELEASE / "levels", "levels")
    return home


@pytest.fixture
def bests(cli, old_home):
    """Reads `scores --json` in the form that it was stored in."""

    def read():
        done = cli("scores", "--json")
        assert done.stderr == ""
        rows = [known_fields(row, PRINTED["scores"][0]) for row in json.loads(done.stdout)]
        for row in rows:
            row["recording"] = Path(row["recording"]).relative_to(old_home).as_posix()
        return rows

    return read


def by_options(rows):
    return {(row["game"], row["options"]): row for row in rows}


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("name", RESULTS)
def test_a_recording_replays_to_what_the_first_release_printed(name):
    assert known_fields(replayed(RECORDINGS / name), RESULTS[name]) == RESULTS[name]


@pytest.mark.parametrize("game", ["maze", "snake", "slider", "breakout", "labyrinth"])
def test_the_replay_command_prints_what_it_did(headless, game):
    stored = RESULTS[f"{game}.jsonl"]
    assert known_fields(headless("replay", RECORDINGS / f"{game}.jsonl"), stored) == stored


@pytest.mark.parametrize(
    ("game", "damage", "cause"),
    [
        ("maze", {"rows": []}, "empty"),
        ("maze", {"rows": [" A ", "  "]}, "ragged"),
        ("maze", {"rows": [" A ", " ? "]}, "unknown symbol"),
        ("maze", {"rows": ["   ", "   "]}, "one start"),
        ("snake", {"rows": ["A A", "   "]}, "one start"),
        ("slider", {"tiles": [1, 0, 2], "cols": 3}, "outside the limit"),
        ("slider", {"tiles": [1, 1, 0, 3], "cols": 2}, "lacks 2"),
        ("slider", {"tiles": [2, 1, 3, 0], "cols": 2}, "cannot be solved"),
        ("slider", {"tiles": [1, 2, 3, 0], "cols": 2}, "already solved"),
        ("breakout", {"stages": []}, "nothing to break"),
        ("breakout", {"stages": [["*" * 13]]}, "nothing to break"),
        ("breakout", {"stages": [["111"]]}, "13 blocks wide"),
        ("breakout", {"stages": [["1" * 13] * 15]}, "14 high"),
        ("labyrinth", {"tiles": [{"symbol": " "}]}, "tiles is incomplete"),
    ],
)
def test_a_recording_with_an_impossible_setup_is_refused(cli, game, damage, cause):
    damaged = header(RECORDINGS / f"{game}.jsonl")
    damaged["setup"] |= damage
    Path("damaged.jsonl").write_text(json.dumps(damaged) + "\n", encoding="utf-8")
    assert cause in cli("replay", "damaged.jsonl", "--headless", status=2).stderr


@pytest.mark.parametrize(
    "board", [each for each in BOARD_IDS if each not in BREAKOUT_IDS], ids=lambda board: board["arguments"]
)
def test_a_board_keeps_the_id_that_its_best_run_is_filed_under(monkeypatch, board):
    monkeypatch.chdir(RELEASE)
    assert board_id(board["arguments"]) == board["id"]


@pytest.mark.parametrize("board", BREAKOUT_IDS, ids=lambda board: board["arguments"])
def test_breakouts_old_rules_keep_their_ids_and_the_new_rules_have_others(monkeypatch, board):
    monkeypatch.chdir(RELEASE)
    today = match_of(board["arguments"])
    stages, first_stage, tilt, *_ = today.setup
    old_setup = today.definition.setup_type(stages[: OLD_BREAKOUT_STAGES + 1 - first_stage], first_stage, tilt)
    assert today._replace(setup=old_setup).board_id == board["id"]
    assert today.board_id not in [old["id"] for old in BREAKOUT_IDS]


def defaults_in(annotation, path):
    """The default of each field within a type, however deep, by its path. One with no default has "required"."""
    found = {}
    for part in get_args(annotation):
        found |= defaults_in(part, path)
    for name in getattr(annotation, "_fields", ()):
        field_type = annotation.__annotations__[name]
        default = annotation._field_defaults.get(name, "required")
        if hasattr(default, "_fields"):  # a record as a default may have other values than its type's own defaults
            found |= {f"{path}.{name}={inner}": value for inner, value in default._asdict().items()}
        else:
            found[f"{path}.{name}"] = default
        found |= defaults_in(field_type, f"{path}.{name}")
    return found


@pytest.mark.parametrize("game", SETUP_DEFAULTS)
def test_every_field_of_a_setup_keeps_its_default(game):
    """A board's id leaves out the fields at their default, so a new default would give other rules the same id."""
    found = json.loads(json.dumps(defaults_in(games.load(game).setup_type, "setup")))
    assert known_fields(found, SETUP_DEFAULTS[game]) == SETUP_DEFAULTS[game]


def test_the_scores_are_listed_as_they_were(bests):
    assert bests() == PRINTED["scores"]


def test_the_settings_keep_their_values(cli, old_home):
    done = cli("settings")
    found, stored = tomllib.loads(done.stdout), PRINTED["settings"]
    found["keys"] = known_fields(found["keys"], stored["keys"])
    assert known_fields(found, stored) == stored
    assert done.stderr == ""


def test_the_last_game_replays(headless, old_home):
    assert known_fields(headless("replay", "--last"), PRINTED["last"]) == PRINTED["last"]


@pytest.mark.parametrize("name", PRINTED["recordings"])
def test_a_kept_recording_replays(old_home, name):
    stored = PRINTED["recordings"][name]
    assert known_fields(replayed(old_home / name), stored) == stored


@pytest.mark.parametrize(
    "line",
    [
        SEEDED_MAZE,
        "maze 0 --lab --size 12x6 --seed 2",
        "maze --level levels/ledges.txt",
        "labyrinth --stage 1",
        "labyrinth --level levels/watchman.txt",
    ],
)
def test_the_stored_best_is_raced_as_a_ghost(screen, old_home, line):
    game = screen(line + LIVE)
    game.until(lambda: any(words in game.text for words in ("s behind", "s ahead", "even with ghost")))
    game.send("q")
    assert game.finish() == 0
    assert b"warning" not in game.raw


def test_a_worse_score_joins_the_old_ones_and_changes_nothing_else(screen, bests, old_home):
    game = screen("slider --board 1,2,3,4,0,6,7,5,8" + LIVE)
    game.until("moves")
    game.send((LEFT + RIGHT) * 2 + UP + LEFT)
    game.until("Best 2 moves")
    expected = [dict(row) for row in PRINTED["scores"]]
    (slider,) = [row for row in expected if row["game"] == "slider"]
    slider["plays"] += 1
    assert bests() == expected
    assert contents(old_home / "recordings" / "best") == contents(RELEASE / "home" / "recordings" / "best")
    assert (old_home / "settings.toml").read_bytes() == (RELEASE / "home" / "settings.toml").read_bytes()


def test_a_better_score_takes_the_place_of_the_old_best(screen, bests, old_home):
    game = screen(SEEDED_MAZE + LIVE)
    game.until("depth")
    game.send(DOWN * 11)
    game.until("a new best!")
    found, stored = by_options(bests()), by_options(PRINTED["scores"])
    new, old = (rows.pop(("maze", "difficulty 0, 9x12")) for rows in (found, stored))
    assert found == stored
    assert new["plays"] == old["plays"] + 1
    assert replayed(old_home / new["recording"])["score"] == new["score"] < old["score"]
    assert not (old_home / old["recording"]).exists()
