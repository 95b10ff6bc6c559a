import sys
from contextlib import ExitStack, closing
from itertools import count

import pytest

from tests.windows.console import Console


@pytest.fixture
def on_windows():
    if sys.platform != "win32":
        pytest.skip("needs Windows: scripts/windows-test runs it under Wine")


@pytest.fixture
def console(on_windows, tmp_path):
    """Makes a console. Its keyword arguments are environment variables."""
    folders = (tmp_path / f"console-{number}" for number in count())
    with ExitStack() as stack:
        yield lambda **env: stack.enter_context(closing(Console(next(folders), env)))
