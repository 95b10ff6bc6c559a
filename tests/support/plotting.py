"""Whether figures can be tested here."""

import subprocess
import sys
from functools import cache

import pytest

_TRIAL = """
import io, matplotlib.figure
figure = matplotlib.figure.Figure()
figure.add_subplot().plot([0, 1])
figure.savefig(io.BytesIO())
"""


@cache
def can_draw():
    try:
        return subprocess.run([sys.executable, "-c", _TRIAL], capture_output=True, timeout=180).returncode == 0
    except subprocess.TimeoutExpired:
        return False


def skip_where_matplotlib_crashes():
    """Call this before importing numpy, which can call functions that Wine lacks. That would end the whole test run."""
    if sys.platform == "win32" and not can_draw():
        pytest.skip("matplotlib and numpy cannot draw on this Windows or Wine", allow_module_level=True)
