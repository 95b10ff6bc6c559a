"""The manual's examples name servers that are not ours. They are run only here, with our own in their place."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
NAMES_A_SERVER = re.compile(r"""--dsu[ =](?!off\b)|\bdsu\s*=\s*(?!""|''|"off")\S""")
EXAMPLES = re.findall(r"`(ds4\w+ [^`]*--dsu) [^` ]+`", (ROOT / "docs" / "phones.md").read_text(encoding="utf-8"))


def test_no_block_that_other_tests_run_names_a_server():
    assert all(map(NAMES_A_SERVER.search, ["ds4maze --dsu phone", 'dsu = "phone"', "open_pad(dsu=host)"]))
    for page in PAGES:
        for block in re.findall(r"^```.*?^```", page.read_text(encoding="utf-8"), re.M | re.S):
            assert not NAMES_A_SERVER.search(block), f"{page.name}: write this example inline"


def test_the_examples_are_found():
    assert len(set(EXAMPLES)) == 4


@pytest.mark.parametrize("example", sorted(set(EXAMPLES)))
def test_an_example_finds_the_phone(example, serve, request):
    program, *words = example.split()
    command = [str(Path(sys.executable).with_name(program)), *words, serve().address]
    if program == "ds4rd" or "doctor" in words:
        assert "DSU slot 1" in subprocess.check_output(command, text=True, timeout=60)
    else:
        screen = request.getfixturevalue("terminal")(command, size=(120, 30))
        screen.until("DSU slot 1")
        screen.send("q")
        assert screen.finish() == 0
