"""A synthetic data folder with very many scores and kept runs."""

import shutil

from ds4maze.storage import database, folders, waiting_rows
from ds4maze.storage.tables import NewRow
from tests.support.playing import match
from tests.support.runs import record

SCORE_MS = 50_000
PLAYED = "2025-01-01T00:00:00Z"


def fill_data_folder(count):
    """So many level files of the maze have a score and a kept run each. Its first stage was finished as often."""
    maze = match("maze", text="A\n.\n.\n")
    folders.best_runs().mkdir(parents=True, exist_ok=True)
    _, run = record(maze, folders.best_runs().parent / "kept.jsonl", None, SCORE_MS)
    finish = "maze", maze.definition.campaign.stages[0].id, SCORE_MS, PLAYED
    for number in range(count):
        label, board = f"level mine-{number}.txt #{number:04x}", f"maze-{number:016x}"
        score = "maze", label, SCORE_MS, *maze.scoring, number, board, PLAYED
        waiting_rows.add([NewRow("scores", score), NewRow("finishes", finish)])
        shutil.copy(run.path, folders.best_runs() / f"{board}-{SCORE_MS}.jsonl")
    database.add("finishes", finish)  # this saves the waiting rows too
