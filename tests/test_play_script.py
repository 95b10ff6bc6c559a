"""When `scripts/play` calls pip. Making the environment and pip itself are stood in for, since they need a network."""

import runpy
import shutil
import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest

from tests.support import ROOT

PLOT = "inspect a.csv --plot a.png"


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Runs the script on a copy of pyproject.toml. Returns, for each call of pip, whether it named matplotlib."""
    spec = spec_from_file_location("environment", ROOT / "scripts" / "environment.py")
    environment = module_from_spec(spec)
    spec.loader.exec_module(environment)
    monkeypatch.setitem(sys.modules, "environment", environment)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    environment.ROOT = tmp_path
    environment.become = lambda *command: None

    def create(folder, **options):
        shutil.rmtree(folder, ignore_errors=True)
        for python in (folder / "bin" / "python", folder / "Scripts" / "python.exe"):
            python.parent.mkdir(parents=True)
            python.touch()

    def run(line, online=True):
        calls = []

        def install(python, *requirements):
            if not online:
                sys.exit("pip failed")
            calls.append("matplotlib" in " ".join(requirements))

        environment.install = install
        monkeypatch.setattr(sys, "argv", ["play", *line.split()])
        runpy.run_path(str(ROOT / "scripts" / "play"))
        return calls

    monkeypatch.setattr(environment.venv, "create", create)
    return run


def change_the_project():
    with Path("pyproject.toml").open("a", encoding="utf-8") as file:
        file.write("# changed\n")


def test_matplotlib_is_installed_at_the_first_figure_and_only_then(play):
    assert play("") == [False]
    assert play("inspect a.csv") == play("inspect --plot a.png --help") == play("maze --plot a.png") == []
    assert play("inspect a.csv --plot=a.png") == [True]
    assert play(PLOT) == play("maze") == play(PLOT) == []


def test_it_is_kept_when_the_environment_is_made_again_even_at_the_second_try(play):
    assert play(PLOT) == [False, True]
    change_the_project()
    with pytest.raises(SystemExit):
        play("maze", online=False)
    assert play("maze") == [True]
    assert play(PLOT) == []


def test_a_failed_install_leaves_the_games_playable_and_is_tried_again(play):
    play("")
    with pytest.raises(SystemExit):
        play(PLOT, online=False)
    assert play("maze", online=False) == []
    assert play(PLOT) == [True]
