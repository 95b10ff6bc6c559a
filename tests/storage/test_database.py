"""A scores file that is locked, full, edited or damaged."""

import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from ds4maze import games, notices
from ds4maze.play.scoring import ScoreKeeper
from ds4maze.screens import stage_words
from ds4maze.storage import database, folders, progress, scores, waiting_rows
from tests.support import ROOT
from tests.support.playing import autopiloted, match
from tests.support.runs import open_maze, record

SNAKE = match("snake")
MAZE = games.load("maze")


def in_file(statement, *values):
    with closing(sqlite3.connect(folders.scores_file())) as file, file:
        return file.execute(statement, values).fetchall()


def stored():
    return [score for (score,) in in_file("SELECT score FROM scores ORDER BY rowid")]


def set_aside():
    return list(folders.scores_file().parent.glob("*damaged*"))


def fill(count):
    scores.add(SNAKE, 1)
    in_file(
        "WITH RECURSIVE numbers(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)"
        "INSERT INTO scores SELECT game, options, n, unit, better, seed, board, played FROM scores, numbers",
        count,
    )
    return folders.scores_file().read_bytes()


@contextmanager
def locked(how="EXCLUSIVE"):
    with closing(sqlite3.connect(folders.scores_file(), isolation_level=None)) as other:
        other.execute(f"BEGIN {how}")
        other.execute("SELECT * FROM scores").fetchall()
        yield


@contextmanager
def no_room():
    """No file can grow, as on a full disk."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("how", ["EXCLUSIVE", "IMMEDIATE", "DEFERRED"])
def test_a_score_waits_out_a_lock_and_counts_meanwhile(how):
    scores.add(SNAKE, 1)
    with locked(how):
        scores.add(SNAKE, 5)
        progress.add_finish(MAZE, MAZE.campaign.stage(1), 700)
        assert [score.score for score in scores.top("snake", SNAKE.label)] == [5, 1]
        assert progress.load(MAZE).stages[0].best == 700
    assert stored() == [1]
    scores.add(SNAKE, 2)
    assert stored() == [1, 5, 2] and in_file("SELECT score FROM finishes") == [(700,)]
    assert not set_aside() and not list(folders.waiting_scores().iterdir())


def test_a_whole_result_waits_for_a_lock_only_once(monkeypatch):
    scores.add(SNAKE, 1)
    game, writer = record(open_maze())
    waits_s, connect = [], sqlite3.connect

    def noting_connect(*args, **options):
        waits_s.append(options.get("timeout", 0))
        return connect(*args, **options)

    with locked():
        monkeypatch.setattr(sqlite3, "connect", noting_connect)
        ScoreKeeper().keep_score(open_maze(), game, writer)
    assert 0 < sum(waits_s) <= 0.02


def test_nothing_is_called_new_while_the_file_is_locked():
    scores.add(SNAKE, 1)
    stage, game = match("maze", stage=1), autopiloted("maze", stage=1)
    _, writer = record(stage)
    with locked():
        result = ScoreKeeper().keep_score(stage, game, writer)
    assert (result.is_new_best, result.best_before, result.is_past_known) == (False, None, False)
    assert result.stages[0].medal and not stage_words.is_new(result.stages[0])
    assert scores.best_of(stage) == game.score()


def test_windows_that_find_the_same_waiting_score_add_it_once():
    scores.add(SNAKE, 1)
    with locked():
        scores.add(SNAKE, 5)
    code = "from ds4maze.storage import database; database.add('finishes', ('maze', 'none', 1, ''))"
    writers = [subprocess.Popen([sys.executable, "-c", code], cwd=ROOT) for _ in range(4)]
    assert [writer.wait() for writer in writers] == [0] * 4
    database.save_before_exit()
    assert stored() == [1, 5] and len(in_file("SELECT * FROM finishes")) == 4


def test_a_score_waits_in_memory_while_the_disk_is_full():
    scores.add(SNAKE, 1)
    with no_room():
        scores.add(SNAKE, 5)
        best = scores.best_of(SNAKE)
    database.save_before_exit()
    assert best == 5 and stored() == [1, 5]
    assert notices.take_warnings() == [] and not set_aside()


def test_a_score_that_never_finds_room_costs_a_warning():
    scores.add(SNAKE, 1)
    with no_room():
        scores.add(SNAKE, 5)
        database.save_before_exit()
    assert "could not be saved" in notices.take_warnings()[-1]
    assert stored() == [1]


@pytest.mark.parametrize(
    "edit",
    [
        "DROP TABLE finishes",
        "PRAGMA user_version = 1",
        "PRAGMA user_version = -3",
        "PRAGMA journal_mode = WAL",
        "ALTER TABLE scores ADD COLUMN note TEXT",
        "INSERT INTO scores VALUES ('snake', '30x20', 'many', 'eaten', 'higher', 1, 'board', x'00')",
        "INSERT INTO finishes VALUES ('maze', CAST(x'ff' AS TEXT), 'fast', '')",
    ],
)
def test_a_file_that_was_edited_goes_on_working(edit):
    scores.add(SNAKE, 3)
    in_file(edit)
    assert scores.best_of(SNAKE) == 3
    scores.add(SNAKE, 4)
    progress.add_finish(MAZE, MAZE.campaign.stage(1), 700)
    assert [(best.score, best.plays) for best in scores.bests()] == [(4, 2)]
    assert progress.load(MAZE).stages[0].best == 700
    assert not set_aside() and not waiting_rows.load().rows and notices.take_warnings() == []


def test_an_sql_error_leaves_a_healthy_file_alone_and_the_score_waits():
    scores.add(SNAKE, 3)
    in_file("ALTER TABLE scores RENAME COLUMN seed TO dice")
    before = folders.scores_file().read_bytes()
    scores.add(SNAKE, 4)
    assert scores.best_of(SNAKE) == 4 and "seed" in notices.take_warnings()[0]
    assert folders.scores_file().read_bytes() == before and not set_aside()
    in_file("ALTER TABLE scores RENAME COLUMN dice TO seed")
    database.save_before_exit()
    assert stored() == [3, 4]


@pytest.mark.parametrize(("length", "least_rescued"), [(50, 0), (4096, 0), (4500, 0), (20_000, 40), (-30, 250)])
def test_a_file_that_was_cut_is_set_aside_once_and_its_whole_rows_are_rescued(length, least_rescued):
    cut = fill(300)[:length]
    folders.scores_file().write_bytes(cut)
    scores.bests()
    assert [path.read_bytes() for path in set_aside()] == [cut]
    rescued = stored()
    assert len(rescued) >= least_rescued and rescued == sorted(set(rescued) & set(range(1, 301)))
    assert notices.take_warnings()[0].endswith(f"rescued from it: {len(rescued)}")
    scores.add(SNAKE, 999)
    assert scores.best_of(SNAKE) == 999 and notices.take_warnings() == []


def test_the_rows_on_both_sides_of_a_bad_page_are_rescued_with_the_medals():
    progress.add_finish(MAZE, MAZE.campaign.stage(1), 700)
    content = bytearray(fill(300))
    content[4 * 4096 : 5 * 4096] = bytes(4096)
    folders.scores_file().write_bytes(content)
    assert progress.load(MAZE).stages[0].best == 700
    assert stored()[0] == 1 and stored()[-1] == 300 and 200 < len(stored()) < 300


def test_a_damaged_file_of_the_first_release_keeps_its_progress():
    shutil.copyfile(ROOT / "tests" / "release_1" / "home" / "scores.sqlite", folders.scores_file())
    before = stored()
    with folders.scores_file().open("ab") as file:
        file.write(b"stray bytes")
    assert progress.load(games.load("labyrinth")).stages[0].best == 23700
    assert set_aside() and stored() == before


def test_no_damage_raises_or_keeps_a_new_score_from_counting(home, monkeypatch):
    sound, dice = fill(80), random.Random(1)
    for number in range(60):
        monkeypatch.setenv("DS4MAZE_HOME", str(home / str(number)))
        content = bytearray(sound)
        for _ in range(dice.choice([1, 5, 50])):
            content[dice.randrange(dice.choice([120, 4096, len(content)]))] = dice.randrange(256)
        folders.scores_file().parent.mkdir()
        folders.scores_file().write_bytes(content)
        assert all(isinstance(best.score, int) for best in scores.bests())
        progress.load(MAZE)
        scores.add(open_maze(), 500)
        assert scores.best_of(open_maze()) == 500


@pytest.mark.parametrize(
    "content", [b"", b"\xff", b"3", b'[["scores", [1]]]', b'[["sqlite_master", []]]', b"[[[], 1]]"]
)
def test_a_bad_waiting_file_is_passed_over_and_left(content):
    folders.waiting_scores().mkdir()
    (folders.waiting_scores() / "1-1.json").write_bytes(content)
    scores.add(SNAKE, 3)
    assert stored() == [3] and (folders.waiting_scores() / "1-1.json").exists()
    (warning,) = notices.take_warnings()
    assert "1-1.json are damaged" in warning
