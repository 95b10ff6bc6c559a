"""The direction of the arrows in docs/architecture.md, and the rules about who may import what."""

import ast
import graphlib
import importlib
import re

import pytest

from ds4maze.games import GAMES
from tests.support import ROOT
from tests.support.imports import imports_of, is_within, source_modules

# Each imports only from those after it.
LAYERS = [
    *(f"ds4maze.{name}" for name in ("__main__", "commands", "reports", "screens", "widgets", "play", "input")),
    *(f"ds4maze.{name}" for name in ("sound", "storage", "terminal", "renderers", "games", "engine", "graphics")),
    *(f"ds4maze.{name}" for name in ("task", "start_up", "notices", "errors")),
    "ds4input.ds4rd",
    "ds4input",
    *(f"ds4input.{name}" for name in ("pads", "logs", "tilt", "cross_check", "vectors", "sample", "shared")),
]
# Who alone may import each of these.
RESERVED = {
    "argparse": ("ds4maze.commands", "ds4input.ds4rd.arguments"),
    "blessed": ("ds4maze.terminal",),
    **dict.fromkeys(("matplotlib", "numpy"), ("ds4maze.reports.figures",)),  # they are an extra
    "miniaudio": ("ds4maze.sound.output",),
    "ds4maze.sound.output": ("ds4maze.sound.__main__",),  # so the game's own process never loads miniaudio
    "signal": (
        "ds4input.shared.system",
        "ds4input.shared.screen_claim",
        "ds4input.ds4rd.shared_keyboard",
        "ds4maze.sound.__main__",
    ),
    "random": ("ds4maze.engine.dice", "ds4input.ds4rd.simulated_pad"),
    "sqlite3": ("ds4maze.storage",),
    "ds4input.pads.sony": ("ds4input.pads.sony", "ds4input.pads.loader"),
    "ds4input.pads.dsu": ("ds4input.pads.dsu", "ds4input.pads.loader"),
    "socket": ("ds4input.pads.dsu.channel",),
    # A name that cannot be told from the source:
    "*": ("ds4input.pads.sony.via_hidapi", "ds4maze.terminal.put_off_imports"),
    **{f"ds4maze.games.{game}": (f"ds4maze.games.{game}",) for game in GAMES},
    **dict.fromkeys(
        ("select", "termios", "fcntl", "tty"),
        ("ds4input.shared.system", "ds4input.shared.screen_claim", "ds4input.ds4rd.shared_keyboard"),
    ),
    "msvcrt": ("ds4input.shared.windows_console",),
    "ctypes": ("ds4input.shared.windows_console", "ds4input.shared.keyboard_layout", "ds4input.pads.sony.macos"),
    "ds4input.shared.windows_console": (
        *("ds4input.shared.system", "ds4input.ds4rd.shared_keyboard"),
        *("ds4maze.terminal.opening", "ds4maze.terminal.reading"),
    ),
}
PURE = ("ds4maze.games", "ds4maze.engine", "ds4maze.graphics")
IMPURE = ("ds4input", "ds4maze.notices", "time", "datetime", "os", "sys", "threading")

MODULES = source_modules()
IMPORTS = [found for name, text in MODULES.items() for found in imports_of(name, text, MODULES)]


def layer_of(module):
    """Its place in LAYERS, or None for a library."""
    matches = [layer for layer in LAYERS if is_within(module, layer)]
    return LAYERS.index(max(matches, key=len)) if matches else None


def is_offered_to_ds4maze(found):
    if is_within(found.module, "ds4input.shared"):
        return True
    if found.module not in ("ds4input", "ds4input.pads", "ds4input.logs"):
        return False
    return found.name is None or found.name in importlib.import_module(found.module).__all__


def fault_in(found):
    """Why an import is not allowed, or None."""
    importer, module = found.importer, found.module
    if layer_of(module) is not None and layer_of(module) < layer_of(importer):
        return "it points upward"
    for reserved, users in RESERVED.items():
        if is_within(module, reserved) and not any(is_within(importer, user) for user in users):
            return f"{reserved} is only for {users}"
    if any(is_within(importer, pure) for pure in PURE) and any(is_within(module, impure) for impure in IMPURE):
        return "rules and pictures must not depend on the machine"
    if is_within(importer, "ds4maze") and is_within(module, "ds4input") and not is_offered_to_ds4maze(found):
        return "ds4input does not offer it"
    return None


def circle_in(imports):
    """The modules of an import circle, or None."""
    graph = {}
    for found in imports:
        graph.setdefault(found.importer, set()).add(found.module)
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return set(error.args[1])
    return None


def test_every_module_is_in_a_layer():
    assert [name for name in MODULES if layer_of(name) is None] == ["ds4maze.__init__"]


def test_every_import_is_allowed():
    assert len(IMPORTS) > 500
    assert [(found, fault_in(found)) for found in IMPORTS if fault_in(found)] == []


@pytest.mark.parametrize(
    "line",
    [
        "import ds4maze.screens",
        "import ds4maze.screens.menu as menu",
        "import json, ds4maze.screens",
        "from ds4maze import screens",
        "from ds4maze import errors, screens as other",
        "from ds4maze.screens import menu",
        "from ds4maze.screens.menu import *",
        "from ... import screens",
        "from ...screens.menu import Menu",
        "from .. import snake",
        "import ds4maze\nds4maze.screens.menu",
        "def late():\n    from ds4maze import screens",
        "if TYPE_CHECKING:\n    from ds4maze.screens.menu import Menu",
        "importlib.import_module('ds4maze.screens')",
        "import_module('...screens', __package__)",
        "import_module(f'ds4maze.screens.{name}')",
        "import_module(name)",
        "__import__('ds4maze.screens')",
        "from time import monotonic",
        "import os.path",
        "import argparse",
    ],
)
def test_a_wrong_import_in_a_game_is_caught_however_it_is_spelt(line):
    assert any(map(fault_in, imports_of("ds4maze.games.maze.rules", line, MODULES)))


@pytest.mark.parametrize(
    "line",
    ["from ds4input.pads.reader import Reader", "from ds4input.logs import cells", "from ds4input.pads import Link"],
)
def test_reaching_into_ds4input_is_caught(line):
    assert any(map(fault_in, imports_of("ds4maze.input.pad", line, MODULES)))


def test_there_is_no_import_circle():
    assert circle_in(IMPORTS) is None


def test_a_circle_is_caught_even_if_it_is_only_for_types():
    extra = imports_of("ds4maze.engine.recording", "if TYPE_CHECKING:\n    from .run import Run", MODULES)
    assert circle_in(IMPORTS + extra) == {"ds4maze.engine.recording", "ds4maze.engine.run"}


def test_an_import_inside_a_function_says_why():
    unexplained = []
    for name, text in MODULES.items():
        lines = text.splitlines()
        for found in imports_of(name, text, MODULES):
            paragraph = "\n".join(lines[: found.line]).rpartition("\n\n")[2]
            if found.late and "# Imported late" not in paragraph:
                unexplained.append((name, found.line))
    assert unexplained == []


def test_any_is_used_only_for_json_and_for_libraries_without_types():
    users = {found.importer for found in IMPORTS if (found.module, found.name) == ("typing", "Any")}
    untyped = {"ds4maze.storage.database", "ds4input.pads.sony.via_hidapi", "ds4input.pads.sony.via_pydualsense"}
    assert users == {"ds4maze.engine.schema", *untyped}


def test_every_module_says_what_it_is_for():
    assert [name for name, text in MODULES.items() if not ast.get_docstring(ast.parse(text))] == []


def test_the_manual_lists_the_folders_in_the_order_of_the_layers():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| `ds4maze/(\w+)/` \|", page, re.M)
    folders = [layer.removeprefix("ds4maze.") for layer in LAYERS if f"{layer}.__init__" in MODULES]
    assert listed == [folder for folder in folders if not folder.startswith("ds4input")]


def test_the_manual_follows_a_tilt_through_functions_that_exist():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    steps = re.findall(r"^\| \d+ \| `([\w/]+)\.py` \| `(\w+)\.(\w+)` \|", page, re.M)
    assert len(steps) == 10
    for path, class_name, function in steps:
        package = "ds4input" if path.startswith("pads/") else "ds4maze"
        module = importlib.import_module(f"{package}.{path.replace('/', '.')}")
        assert function in vars(getattr(module, class_name))
