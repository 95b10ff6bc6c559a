"""The manual's commands and examples are run. A `console` block installs things, which .ci/run does instead."""

import os
import re
import subprocess
import sys
import tomllib
from enum import Enum, auto
from pathlib import Path

import pytest

import ds4input
from ds4maze.commands import arguments
from ds4maze.commands.table import DESCRIPTIONS
from tests.support import DS4MAZE, ROOT
from tests.support.dsu_server import wait_for

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
LABS_PAGE = ROOT / "docs" / "labs.md"  # test_labs.py runs its commands, which need programs of their own
LIBRARY_PAGE = ROOT / "docs" / "library.md"
PATH = str(Path(DS4MAZE).parent) + os.pathsep + os.environ["PATH"]
ENTER_SCREEN = b"\x1b[?1049h"
CTRL_C = "\x03"
INTERRUPTED = 130  # the status after Ctrl-C
STREAMED_LINES = 100  # more than any log in the manual has


class Behaviour(Enum):
    """What a command should do."""

    ENDS = auto()  # by itself, with status 0
    SCREEN = auto()  # it opens a screen, which `q` closes with status 0
    STREAM = auto()  # it prints lines until it is interrupted


# Every command that is not listed here must end by itself.
BEHAVIOURS = {
    "ds4maze": Behaviour.SCREEN,
    "ds4maze --input keyboard": Behaviour.SCREEN,
    "ds4rd -t -g | ds4maze 25": Behaviour.SCREEN,
    "ds4maze maze --players 2": Behaviour.SCREEN,
    "ds4maze slider --size 3x3 --players 2 --input autopilot": Behaviour.SCREEN,
    "ds4maze replay race-p1.jsonl race-p2.jsonl": Behaviour.SCREEN,
    "ds4maze monitor": Behaviour.SCREEN,
    "ds4maze labyrinth --level moat.txt": Behaviour.SCREEN,
    "ds4maze maze 35 --seed 7": Behaviour.SCREEN,
    "ds4maze snake --level rooms --wrap": Behaviour.SCREEN,
    'ds4maze slider --board "1 2 3 4 0 5 7 8 6" --cursor': Behaviour.SCREEN,
    "ds4maze breakout --stage 3": Behaviour.SCREEN,
    "ds4maze labyrinth --random": Behaviour.SCREEN,
    "ds4maze replay robot.jsonl": Behaviour.SCREEN,
    "ds4maze labyrinth --ghost robot.jsonl": Behaviour.SCREEN,
    "ds4maze replay run.csv 25": Behaviour.SCREEN,
    "ds4maze monitor --json": Behaviour.STREAM,
    "ds4rd -t -g -b": Behaviour.STREAM,
    "ds4rd -t -g -b --log run.csv --speed 2 --hold": Behaviour.STREAM,
    "ds4rd -t -g -b --keyboard": Behaviour.STREAM,
}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def titled(page):
    return re.findall(r"^```\w+ title=(\S+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def commands(page):
    """The lines of a page's `sh` blocks, without their comments."""
    return [line.partition(" #")[0].strip() for line in "".join(blocks(page, "sh")).splitlines()]


def check_command(terminal, line, behaviour, timeout_s=30):
    """Run a line in a shell on a terminal, and fail unless it behaves as expected."""
    shell = terminal(["bash", "-c", f"trap : INT; set -o pipefail; {line}\necho ended $?."], env={"PATH": PATH})

    def status():
        ended = re.search(rb"ended (\d+)\.", shell.raw)
        return int(ended[1]) if ended else None

    def wait_until(condition, failure):
        try:
            shell.until(condition, timeout_s)
        except AssertionError:
            raise AssertionError(f"`{line}` {failure}:\n{shell.text}") from None

    def shows_a_screen():
        return ENTER_SCREEN in shell.raw and shell.text.strip()

    if behaviour is Behaviour.SCREEN:
        wait_until(shows_a_screen, "opened no screen")
        assert status() is None, f"`{line}` ended too soon"
        shell.send("q")
    elif behaviour is Behaviour.STREAM:
        wait_until(lambda: shell.raw.count(b"\n") > STREAMED_LINES, "streamed too little")
        assert status() is None, f"`{line}` ended too soon"
        shell.send(CTRL_C)
    wait_until(lambda: status() is not None, "did not end")
    assert status() == (INTERRUPTED if behaviour is Behaviour.STREAM else 0), f"`{line}` had the wrong status"
    assert not re.search(rb"ds4(maze|rd): ", shell.raw), f"`{line}` complained"


@pytest.mark.parametrize(
    "page", [page for page in PAGES if commands(page) and page != LABS_PAGE], ids=lambda page: page.name
)
def test_every_command_does_what_it_should(page, terminal, pads, home):
    for name, text in titled(page):
        (home / name if name == "settings.toml" else Path(name)).write_text(text, encoding="utf-8")
    pads().plug()
    for line in commands(page):
        check_command(terminal, line, BEHAVIOURS.get(line, Behaviour.ENDS))


def test_every_command_with_a_listed_behaviour_is_in_the_manual():
    assert BEHAVIOURS.keys() - {line for page in PAGES for line in commands(page)} == set()


@pytest.mark.parametrize(
    ("line", "behaviour", "failure"),
    [
        ("sleep 600", Behaviour.ENDS, "did not end"),
        ("sleep 600", Behaviour.SCREEN, "opened no screen"),
        ("sleep 600", Behaviour.STREAM, "streamed too little"),
        (r"printf '\033[?1049hmenu'; sleep 600", Behaviour.SCREEN, "did not end"),
        ("trap '' INT; seq 200; sleep 600", Behaviour.STREAM, "did not end"),
        ("false", Behaviour.ENDS, "had the wrong status"),
    ],
)
def test_a_command_that_hangs_or_fails_does_not_pass(terminal, line, behaviour, failure):
    with pytest.raises(AssertionError, match=failure):
        check_command(terminal, line, behaviour, timeout_s=2)


def test_the_spirit_level_shows_the_roll_and_rumbles_once_it_is_level(pads):
    code, _ = blocks(LIBRARY_PAGE, "python")
    pad = pads()
    pad.roll = 15
    pad.plug()
    red, green = (255, 0, 0), (0, 255, 0)

    def feedback():
        """The weak motor, the strong motor and the colour, in each report that the pad has been sent."""
        return [(report[4], report[5], tuple(report[6:9])) for report in pad.outputs]

    def has_rumbled_after_a_turn():
        """The pad is turned to and fro, since a stalled machine could sleep through one short rumble."""
        pad.roll = 15 - pad.roll
        pad.wait_for_reports(60)
        return (51, 153, green) in feedback()

    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as level:
        try:
            wait_for(lambda: (0, 0, red) in feedback())
            assert not any(weak or strong for weak, strong, _ in feedback())
            wait_for(has_rumbled_after_a_turn)
            pad.buttons = {"cross"}
            printed, _ = level.communicate(timeout=60)
        finally:
            level.kill()
    assert level.returncode == 0
    assert printed.startswith(b"\r[" + b"-" * 5 + b"O" + b"-" * 35 + b"]  +15")
    wait_for(lambda: feedback()[-1] == (0, 0, (0, 0, 64)))


def test_every_public_name_of_the_library_is_on_its_page():
    page = LIBRARY_PAGE.read_text(encoding="utf-8")
    members = [name for kind in (ds4input.Pad, ds4input.Sample, ds4input.Tilt) for name in dir(kind)]
    public = [name for name in ds4input.__all__ + members if not name.startswith("_")]
    assert [name for name in public if not re.search(rf"`{name}\b", page)] == []


def test_the_library_example_prints_the_tilt(pads):
    _, code = blocks(LIBRARY_PAGE, "python")
    pad = pads()
    pad.roll, pad.buttons = 20, {"cross"}
    pad.plug()
    assert subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60).split()[:2] == ["roll", "+20"]


def prose(page):
    """A page without its blocks, in which a comment would look like a heading."""
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return [re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-")) for heading in headings]


def links(page):
    """Each link's file, which is the page itself if the link names none, and its anchor."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchors(target).count(anchor) == 1, f"{target.name}#{anchor}"


def test_the_readme_links_to_every_page():
    readme, *others = PAGES
    assert {page.resolve() for page in others} - {target for target, _ in links(readme)} == set()


def test_the_pages_that_the_code_names_exist():
    files = [file for folder in ("ds4maze", "drivers", "scripts") for file in (ROOT / folder).rglob("*.py")]
    text = "".join(file.read_text(encoding="utf-8") for file in files)
    named = set(re.findall(r"(docs/[\w/]+\.md)#?([\w-]*)", text))
    assert named
    for path, anchor in named:
        assert (ROOT / path).exists()
        assert not anchor or anchor in anchors(ROOT / path)


def test_the_table_of_settings_has_each_one_with_its_default():
    rows = re.findall(r"^\| (`\w+`(?:, `\w+`)*) \| `?(.+?)`? \|", prose(ROOT / "docs" / "settings.md"), re.M)
    lines = [f"{name} = {default}" for names, default in rows for name in re.findall(r"\w+", names)]
    printed = tomllib.loads(subprocess.check_output([DS4MAZE, "settings"], text=True, timeout=60))
    del printed["keys"]
    assert tomllib.loads("\n".join(lines)) == printed


def test_every_flag_is_in_the_manual():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    helps = "".join(arguments.build(command).format_help() for command in DESCRIPTIONS)
    assert [flag for flag in set(re.findall(r"--[a-z][a-z-]+", helps)) if flag not in manual] == []
