"""Every command that the manual, `--help` or a message gives works in cmd.exe as printed."""

import ast
import re
import subprocess
from pathlib import Path

import pytest

from ds4maze.commands import arguments
from ds4maze.commands.table import DESCRIPTIONS
from tests.support import DS4RD, ROOT
from tests.support.imports import source_modules
from tests.support.plotting import can_draw
from tests.windows.console import in_cmd

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
NOT_FOR_WINDOWS = "Linux and macOS"  # a block's heading, or the paragraph before it, must say this to be let off
PROGRAMS = ("ds4maze", "ds4rd", "py", "pip", "pipx", "uv")
# Outside double quotes, cmd.exe reads each of these in another way than a POSIX shell does.
UNSAFE = re.compile(r"['#$`;^%(){}]|(?<!&)&(?!&)|/dev/|\\$")
CTRL_C_STATUSES = (130, 0xC000013A)  # ours, and that of cmd.exe itself


def fault_in(command):
    """Why cmd.exe would not run a command as meant, or None."""
    unquoted = re.sub(r'"[^"$%]*"', "word", command)
    if unsafe := UNSAFE.search(unquoted):
        return f"it has {unsafe[0]}"
    for stage in re.split(r"\||&&", unquoted):
        if stage.split()[0] not in PROGRAMS:
            return f"Windows has no {stage.split()[0]}"
    return None


def block_commands(page):
    """The lines of a page's blocks of commands, but for the blocks that say that they are not for Windows."""
    text = page.read_text(encoding="utf-8")
    commands = []
    for block in re.finditer(r"^```(?:sh|bash|shell|console|bat)\b.*?\n(.*?)^```", text, re.M | re.S):
        before = text[: block.start()]
        heading = re.findall(r"^#+ .*", before, re.M)[-1]
        paragraph = before.rstrip().rpartition("\n\n")[2]
        if NOT_FOR_WINDOWS not in " ".join(f"{heading} {paragraph}".split()):
            commands += filter(None, block[1].splitlines())
    return commands


def inline_commands(text):
    return re.findall(rf"`((?:{'|'.join(PROGRAMS)}) [^`\n]+)`", text)


def strings_in(source):
    """The strings of a module but for its docstrings, with a plain word for each value that is put into one."""
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in set(nodes) - docstrings:
        if isinstance(node, ast.JoinedStr):
            yield "".join(part.value if isinstance(part, ast.Constant) else "word" for part in node.values)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


def faults_in(commands):
    return {command: fault_in(command) for command in commands if fault_in(command)}


@pytest.mark.parametrize(
    "command",
    [
        "ds4rd -g --script 'left:1s'",
        "ds4maze doctor   # a comment",
        "NO_COLOR=1 ds4maze",
        "ds4rd -g | ./lab",
        "scripts/play",
        'ds4maze replay "$HOME/run.csv"',
        "ds4maze scores > /dev/null",
        "ds4maze; ds4rd",
    ],
)
def test_a_command_for_a_posix_shell_is_caught(command):
    assert fault_in(command)


def test_the_manuals_commands_suit_cmd():
    in_blocks = [command for page in PAGES for command in block_commands(page)]
    inline = [command for page in PAGES for command in inline_commands(page.read_text(encoding="utf-8"))]
    assert len(in_blocks) > 25 and len(inline) > 10
    assert faults_in(in_blocks + inline) == {}


def test_the_commands_in_messages_suit_cmd():
    texts = [text for source in source_modules().values() for text in strings_in(source)]
    commands = [command for text in texts for command in inline_commands(text)]
    assert len(commands) > 5 and faults_in(commands) == {}


def test_help_has_no_example_in_single_quotes():
    helps = [arguments.build(command).format_help() for command in (None, *DESCRIPTIONS)]
    helps.append(subprocess.check_output([DS4RD, "--help"], text=True, timeout=60))
    assert re.findall(r"(?<!\w)'\S.*", "\n".join(helps)) == []


def test_the_manual_warns_of_windows_powershell():
    for page in (ROOT / "README.md", ROOT / "docs" / "teaching.md"):
        assert "Windows PowerShell 5.1 cannot run a live pipe" in page.read_text(encoding="utf-8")


def test_the_script_in_the_help_of_ds4rd_runs_in_cmd(console):
    help_text = subprocess.check_output([DS4RD, "--help"], text=True, timeout=60)
    (example,) = re.findall(r"exact poses:\s+(\S+)", help_text)
    shell = console().start(in_cmd(f"ds4rd -t -g --script {example} --speed 100 | ds4maze --headless"))
    assert shell.finish() == 0 and '"outcome"' in shell.raw


def our_commands(page):
    return [command for command in block_commands(page) if command.startswith(("ds4maze", "ds4rd"))]


@pytest.mark.parametrize("page", list(filter(our_commands, PAGES)), ids=lambda page: page.name)
def test_the_manuals_commands_run_in_cmd(page, console, pads, home):
    """Wine's cmd.exe cannot run a live pipe, so each side of a pipe gets a cmd.exe of its own."""
    for name, text in re.findall(r"^```\w+ title=(\S+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S):
        (home / name if name == "settings.toml" else Path(name)).write_text(text, encoding="utf-8")
    pads().plug()
    shell = console()
    for command in our_commands(page):
        if "--plot" in command and not can_draw():
            continue  # numpy can call functions that Wine lacks, and the tests of figures then say so
        shell.start(*map(in_cmd, command.split(" | ")))
        run_until_it_has_worked(shell)
        assert shell.finish() in (0, *CTRL_C_STATUSES) and not shell.errors, command


def run_until_it_has_worked(shell):
    """Let a command end by itself. Quit it once it has opened a screen, and interrupt it once it prints on and on."""
    shell.until(lambda: shell.has_ended or "\x1b[?1049h" in shell.raw or shell.raw.count("\n") > 100)
    if "\x1b[?1049h" in shell.raw:
        shell.press("q")
    elif not shell.has_ended:
        shell.interrupt()
