"""`scripts/windows-test` fails rather than pass without having tested."""

import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT

SCRIPT = ROOT / "scripts" / "windows-test"
PASSED_IN_CONSOLE = '<testcase classname="tests.windows.test_console" name="test_a"/>'
SKIPPED_IN_CONSOLE = '<testcase classname="tests.windows.test_console" name="test_b"><skipped/></testcase>'
SKIPPED_MODULE = '<testcase classname="" name="tests.windows.test_files"><skipped/></testcase>'
SKIPPED_ELSEWHERE = '<testcase classname="tests.screens.test_menu" name="test_c"><skipped/></testcase>'


@pytest.mark.parametrize(
    ("cases", "complaint"),
    [
        (PASSED_IN_CONSOLE + SKIPPED_ELSEWHERE, None),
        (PASSED_IN_CONSOLE + SKIPPED_IN_CONSOLE, "were skipped:\ntests.windows.test_console.test_b"),
        (PASSED_IN_CONSOLE + SKIPPED_MODULE, "were skipped:\ntests.windows.test_files"),
        (SKIPPED_ELSEWHERE, "No test was run in Wine's console"),
    ],
    ids=["all ran", "a test skipped", "a module skipped", "none found"],
)
def test_a_windows_test_that_did_not_run_is_a_failure(monkeypatch, cases, complaint):
    monkeypatch.syspath_prepend(SCRIPT.parent)
    report = Path("report.xml")
    report.write_text(f"<testsuite>{cases}</testsuite>")
    found = runpy.run_path(str(SCRIPT))["fault_in"](report, whole_suite=True)
    assert complaint in found if complaint else found is None


def test_missing_programs_are_named(tmp_path):
    environment = os.environ | {"PATH": str(tmp_path)}
    done = subprocess.run([sys.executable, SCRIPT], env=environment, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1 and done.stderr.startswith("wine, wineserver, micromamba not found")
