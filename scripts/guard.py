"""Measures how well the recordings in tests/recordings guard the rules. Run it through scripts/check-guard.

By default it replays them all, and fails if they miss a line or a branch of the rules. With --mutate it changes the
rules one place at a time, in memory, and lists the changes that no recording notices. That needs os.fork.
"""

import argparse
import gc
import importlib
import os
import signal
import sys
import time
from importlib.machinery import SourceFileLoader
from pathlib import Path

import coverage
from environment import ROOT
from mutations import NEVER_REPLAYED, mutations

sys.path.insert(0, str(ROOT))

from tests.support.stored import RECORDINGS, RESULTS, agrees, header

PACKAGE = ROOT / "ds4maze"
RULES = (
    "engine/actions.py",
    "engine/controls.py",
    "engine/dice.py",
    "engine/game.py",
    "engine/grid.py",
    "engine/steering.py",
    "games/*/rules.py",
    "games/breakout/arcade.py",
    "games/breakout/blocks.py",
    "games/breakout/power_ups.py",
    "games/breakout/racket.py",
    "games/labyrinth/patrol.py",
    "games/labyrinth/physics.py",
    "games/labyrinth/setup.py",
    "games/maze/dead_ends.py",
    "games/maze/endless.py",
    "games/maze/tile_rules.py",
    "games/maze/tiles.py",
    "games/snake/bonus.py",
    "games/snake/field.py",
    "games/snake/free_cells.py",
)
EXCLUDED_LINES = ("raise BadInput", "@abstractmethod", rf"def ({'|'.join(NEVER_REPLAYED)})\(")
PATIENCE = 4  # a changed replay that takes this many times as long is taken to be in a loop
SPARE_S = 0.3


def main():
    parser = argparse.ArgumentParser(prog="scripts/check-guard", description=__doc__)
    parser.add_argument(
        "--mutate", nargs="?", const="", metavar="PART", help="change the rules, or the files with PART in their path"
    )
    part = parser.parse_args().mutate
    if part is None:
        check_coverage()
    else:
        list_survivors([path for path in rule_files() if part in path.relative_to(PACKAGE).as_posix()])


def rule_files():
    files = []
    for pattern in RULES:
        found = sorted(PACKAGE.glob(pattern))
        if not found:
            sys.exit(f"Nothing matches ds4maze/{pattern}: bring RULES in scripts/guard.py up to date.")
        files += found
    return files


def load_replayer():
    # Imported late, so that the rules are measured or changed as they load.
    return importlib.import_module("tests.support.first_release").replayed


def replay_all():
    """Replay every recording with the rules as they are. Returns the processor seconds that each took."""
    replayed = load_replayer()
    seconds = {}
    for path in sorted(RECORDINGS.glob("*.jsonl")):
        started = time.process_time()
        if not agrees(path, replayed(path)):
            sys.exit(f"{path.name} no longer replays to its stored result.")
        seconds[path] = time.process_time() - started
    return seconds


def check_coverage():
    files = [str(path) for path in rule_files()]
    measure = coverage.Coverage(data_file=None, config_file=False, branch=True, include=files)
    measure.set_option("report:exclude_lines", list(EXCLUDED_LINES))
    with measure.collect():
        replay_all()
    if measure.report(files, show_missing=True, precision=1) < 100:
        sys.exit("No stored recording runs the lines or branches above: add one to tests/recordings.")


def list_survivors(files):
    compiled = keep_compiled_code()
    seconds = replay_all()
    forget_the_program()
    games = {path: header(path)["game"] for path in seconds}
    total = survivors = 0
    for file in files:
        shared = file.parent.name == "engine"
        paths = [path for path in sorted(seconds, key=seconds.get) if shared or games[path] == file.parent.name]
        limits_s = {path: PATIENCE * seconds[path] + SPARE_S for path in paths}
        for mutation in mutations(file.read_text(encoding="utf-8"), stored_fields()):
            total += 1
            if survives(file, mutation, limits_s, compiled):
                survivors += 1
                print(f"{file.relative_to(ROOT)}:{mutation}", flush=True)
    print(f"The recordings noticed {total - survivors} of {total} changes.")


def keep_compiled_code():
    """Make imports take each file's code from the dict that is returned. To change an entry is to change the file."""
    compiled = {}
    usual_code = SourceFileLoader.get_code

    def get_code(loader, name):
        file = Path(loader.path).resolve()
        if file not in compiled:
            compiled[file] = usual_code(loader, name)
        return compiled[file]

    SourceFileLoader.get_code = get_code
    return compiled


def forget_the_program():
    """Each forked process then imports the program afresh, but finds the libraries already loaded."""
    for name in list(sys.modules):
        if name.partition(".")[0] == "ds4maze" or name == "tests.support.first_release":
            del sys.modules[name]
    gc.freeze()  # or each process would spend its time collecting what it has inherited


def stored_fields():
    """The setup fields that the first release wrote into its recordings. The default of a later field matters."""
    return {name for file in RESULTS for name in _keys(header(RECORDINGS / file)["setup"])}


def _keys(value):
    if isinstance(value, dict):
        yield from value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _keys(item)


def survives(file, mutation, limits_s, compiled):
    """Whether all the recordings still replay, each within its limit, in a forked process that has the change."""
    child = os.fork()
    if child:
        return os.waitpid(child, 0)[1] == 0
    status = 1
    try:
        compiled[file] = compile(mutation.apply(), file, "exec")
        replayed = load_replayer()
        for path, limit_s in limits_s.items():
            signal.setitimer(signal.ITIMER_PROF, limit_s)  # counts processor time, and then ends the process
            if not agrees(path, replayed(path)):
                break
        else:
            status = 0
    finally:
        os._exit(status)  # also after an exception, which is how a drift shows


if __name__ == "__main__":
    main()
