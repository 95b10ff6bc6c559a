"""A folder of levels as a player might have it: good and bad ones, with awkward titles and names."""

from ds4maze.storage import folders
from tests.support import ROOT

TITLES = {"迷路.txt": "迷路の庭 🐍 cafe\u0301", "long.txt": "a迷" * 70}
SMALL_BOARDS = {"maze": "*.A.*\n*...*\n*...*\n"}


def write_levels():
    for game in ("maze", "labyrinth", "snake", "breakout"):
        folder = folders.own_levels() / game
        folder.mkdir(parents=True)
        bundled = min((ROOT / "ds4maze" / "games" / game / "levels").glob("*.txt"))
        board = bundled.read_text(encoding="utf-8").partition("\n")[2]
        for name, title in TITLES.items():
            rows = SMALL_BOARDS.get(game, board) if name == "long.txt" else board
            (folder / name).write_text(f"; {title}\n{rows}", encoding="utf-8")
    bad_files = {
        "empty.txt": b"",
        "binary.txt": bytes(range(256)),
        "壊れた" * 20 + ".txt": "; \x1b[2J\n*壁A\n".encode(),
    }
    for name, content in bad_files.items():
        (folders.own_levels() / name).write_bytes(content)
