"""The direction of the arrows."""

import ast

import pytest

from tests.support import ROOT


def imports(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                yield from ((path, getattr(node, "module", None) or alias.name) for alias in node.names)


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("drivers", ("ds4maze", "blessed")),
        ("ds4maze/engine", ("ds4input", "ds4maze.games", "ds4maze.app", "ds4maze.terminal", "blessed", "time", "os")),
        ("ds4maze/games", ("ds4input", "ds4maze.app", "ds4maze.terminal", "blessed", "time", "os", "random")),
        ("ds4maze/terminal", ("ds4maze.games", "ds4maze.app")),
        ("ds4maze/app", ("blessed", "ds4maze.games.")),
    ],
)
def test_a_layer_imports_only_what_lies_below_it(folder, forbidden):
    found = list(imports(folder))
    assert found and not [(path, name) for path, name in found if name.startswith(forbidden)]


def test_what_differs_between_systems_is_in_two_modules():
    special = {"signal", "select", "termios", "fcntl", "tty", "msvcrt"}
    assert {path.name for part in ("drivers", "ds4maze") for path, name in imports(part) if name in special} == {
        "system.py",
        "shared_keyboard.py",
    }
