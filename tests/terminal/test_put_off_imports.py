import sys

import pytest

from ds4maze.terminal.put_off_imports import imports_put_off
from tests.support import DS4MAZE


@pytest.fixture(autouse=True)
def heavy_package(tmp_path, monkeypatch):
    (tmp_path / "heavy").mkdir()
    (tmp_path / "heavy" / "__init__.py").write_text("WEIGHT = 9")
    (tmp_path / "heavy" / "part.py").write_text("from heavy import WEIGHT\nHALF = WEIGHT / 2")
    monkeypatch.syspath_prepend(tmp_path)
    yield
    sys.modules.pop("heavy", None)
    sys.modules.pop("heavy.part", None)


def test_a_module_that_is_never_used_is_never_loaded():
    with imports_put_off("heavy", "heavy.part"):
        from heavy import part  # noqa: F401
    assert not {"heavy", "heavy.part"} & sys.modules.keys()


def test_it_loads_when_it_is_used_later():
    with imports_put_off("heavy", "heavy.part"):
        import heavy
        from heavy import part
    assert (part.HALF, heavy.WEIGHT) == (4.5, 9)


def test_it_loads_when_it_is_used_at_once():
    with imports_put_off("heavy", "heavy.part"):
        from heavy.part import HALF
    assert HALF == 4.5
    assert sys.modules["heavy"].__file__


def test_a_package_that_is_loaded_already_is_left_alone():
    import heavy

    with imports_put_off("heavy", "heavy.part"):
        from heavy import part
    assert sys.modules["heavy"] is heavy
    assert part.__file__


def test_the_menu_opens_without_asyncio_or_unittest(terminal, tmp_path):
    imports = tmp_path / "imports"
    command = ["sh", "-c", f'exec "{DS4MAZE}" --input keyboard 2> "{imports}"']
    terminal(command, env={"PYTHONPROFILEIMPORTTIME": "1"}).until("quit")
    names = {line.split()[-1] for line in imports.read_text().splitlines()}
    assert "blessed" in names
    assert not {"asyncio", "unittest"} & names
