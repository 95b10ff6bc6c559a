"""The manual's commands and examples are run. A `console` block installs things, which .ci/run does instead."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ds4maze.commands import arguments
from ds4maze.commands.table import DESCRIPTIONS
from tests.support import DS4MAZE, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PATH = str(Path(DS4MAZE).parent) + os.pathsep + os.environ["PATH"]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def titled(page):
    return re.findall(r"^```\w+ title=(\S+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")], ids=lambda page: page.name)
def test_every_command_runs(page, terminal, pads, home, lab):
    shutil.copy(lab, ".")
    for name, text in titled(page):
        (home / name if name == "settings.toml" else Path(name)).write_text(text, encoding="utf-8")
    pads().plug()
    for line in "".join(blocks(page, "sh")).splitlines():
        shell = terminal(["bash", "-c", f"trap : INT; set -o pipefail; {line}\necho ended $?"], env={"PATH": PATH})
        shell.until(
            lambda shell=shell: b"ended" in shell.raw or shell.raw.count(b"\n") > 60 or b"\x1b[?1049h" in shell.raw
        )
        shell.watch(0.7)
        for stop in ("q", "\x03"):
            if b"ended" not in shell.raw:
                shell.send(stop)
                shell.watch(1)
        shell.finish()
        assert re.search(rb"ended (0|130)", shell.raw) and not re.search(rb"ds4(maze|rd): ", shell.raw), line


def test_the_library_example_prints_the_tilt(pads):
    (code,) = blocks(ROOT / "docs" / "controllers.md", "python")
    pad = pads()
    pad.roll, pad.buttons = 20, {"cross"}
    pad.plug()
    assert subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60).split()[:2] == ["roll", "+20"]


@pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
def test_the_marking_loop_captures_each_students_screen(lab):
    (loop,) = blocks(ROOT / "docs" / "teaching.md", "bash")
    Path("submissions").mkdir()
    Path("submissions/broken.c").write_text("int main(")
    shutil.copy(lab, "submissions/two words.c")
    subprocess.run(["bash", "-c", loop], env=os.environ | {"PATH": PATH}, check=True, timeout=120)
    assert "tilted left" in Path("submissions/two words.txt").read_text()


def test_links_lead_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            assert (page.parent / path).exists(), path
            if anchor:
                headings = re.findall(r"^#+ (.*)", (page.parent / path).read_text(encoding="utf-8"), re.M)
                assert anchor in [re.sub(r"[^\w-]", "", text.lower().replace(" ", "-")) for text in headings]


def test_every_flag_is_in_the_manual():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    helps = "".join(arguments.build(command).format_help() for command in DESCRIPTIONS)
    assert [flag for flag in set(re.findall(r"--[a-z][a-z-]+", helps)) if flag not in manual] == []
