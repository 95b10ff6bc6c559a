"""What the library offers, and what importing each part of it loads."""

import subprocess
import sys

import pytest

import ds4input


def test_the_public_names():
    assert ds4input.__all__ == [
        "InputError",
        "Pad",
        "Sample",
        "Tilt",
        "TiltFilter",
        "list_pads",
        "open_pad",
        "read_log",
    ]
    assert [getattr(ds4input, name).__name__ for name in ds4input.__all__] == ds4input.__all__


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("ds4input", ("ds4input.pads", "ds4input.logs", "ds4input.ds4rd", "ds4input.shared.system")),
        ("ds4input.logs", ("ds4input.pads", "ds4input.ds4rd")),
        ("ds4input.pads", ("ds4input.pads.sony", "ds4input.logs", "ds4input.ds4rd")),
        ("ds4input.ds4rd.command", ("ds4input.pads.sony",)),
    ],
)
def test_an_import_loads_no_more_than_it_needs(module, unwanted):
    code = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert module in loaded
    assert [name for name in loaded if name.startswith((*unwanted, "hid", "pydualsense", "blessed"))] == []
