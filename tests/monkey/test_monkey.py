"""Random use of every screen. DS4MAZE_MONKEY=FIRST-LAST runs those seeds in place of the usual three."""

import os
from random import Random

import pytest

from ds4maze.storage import folders
from tests.monkey.launch import Launch, check_recordings
from tests.monkey.monkey import KEYS, NOISE, USUAL_SIZES
from tests.monkey.own_levels import write_levels
from tests.monkey.screens import SCREENS, WAITING, Route, routes
from tests.support.image_screen import ImageScreen
from tests.support.keyboards import PRESS, encode

GRAPHICS = ("text", "blocks", "pixels")
EVENTS_PER_LAUNCH = {"text": 100, "blocks": 50, "pixels": 50}  # art is dear
EVENTS_PER_LAUNCH_OF_MORE_SEEDS = 200


def seeds():
    first, _, last = os.environ.get("DS4MAZE_MONKEY", "0-2").partition("-")
    return range(int(first), int(last or first) + 1)


@pytest.mark.parametrize("seed", seeds())
def test_every_screen_stands_random_use_and_all_recordings_replay(seed):
    graphics = GRAPHICS[seed % len(GRAPHICS)]
    write_levels()
    reached, recordings = set(), set()
    for number, route in enumerate(routes(Random(seed))):
        launch = Launch(f"{seed}, launch {number}", route, graphics)
        with launch.explaining_failure():
            launch.run(EVENTS_PER_LAUNCH[graphics] if seed < len(GRAPHICS) else EVENTS_PER_LAUNCH_OF_MORE_SEEDS)
            check_recordings(recordings)
        reached |= launch.reached
    assert {screen for screen, kind, _ in reached if kind == graphics} - {WAITING} == SCREENS
    assert {has_releases for _, _, has_releases in reached} == {False, True}
    for folder in (folders.recent_runs(), folders.best_runs(), folders.races()):
        assert list(folder.rglob("*.jsonl"))


def test_a_seed_always_gives_the_same_run(monkeypatch, tmp_path):
    runs = []
    for home in ("one", "two"):
        monkeypatch.setenv("DS4MAZE_HOME", str(tmp_path / home))
        launch = Launch("same", Route("snake --countdown 0", ("snake",)), "text")
        launch.run(150)
        runs.append((launch.monkey.events, launch.window.checksum))
    assert runs[0] == runs[1]


def test_the_real_program_stands_random_use_on_a_pty(screen, plug_pads):
    dice = Random(0)
    write_levels()
    (pad,) = plug_pads(1)
    terminal = screen("maze --countdown 0 --graphics pixels", images=ImageScreen())
    terminal.until(lambda: terminal.images.placements)
    for _ in range(100):
        key = dice.choice(KEYS)
        terminal.send("\x1b" if key == "escape" else encode(key, PRESS, 0))
        pad.roll = dice.choice([0, 0, -20, 20])
        if dice.random() < 0.1:
            terminal.send(dice.choice(NOISE))
        if dice.random() < 0.05:
            terminal.resize(*dice.choice([(9, 3), *USUAL_SIZES[:-1]]))
        terminal.watch(0.03)

    def has_quit():
        terminal.send("q")  # the first may become part of an unfinished sequence
        return terminal.process.poll() is not None

    terminal.until(has_quit)
    assert terminal.finish() == 0, terminal.text
    assert terminal.images.is_empty
    recordings = set()
    check_recordings(recordings)
    assert recordings
