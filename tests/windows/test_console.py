"""The programs in a Windows console: its keys, its modes, and what is not a console."""

import json
import sys
from pathlib import Path

import pytest

from tests.support import AVATAR, STILL_MAZE
from tests.support.imports import source_modules
from tests.windows.console import (
    DOWN,
    ECHO_INPUT,
    ENTER,
    ESCAPE,
    LEFT,
    LINE_INPUT,
    OBEYS_SEQUENCES,
    RIGHT,
    SENDS_SEQUENCES,
    SHIFT,
    UP,
    in_cmd,
)

GAME = f"ds4maze {STILL_MAZE} --input keyboard"


def program(code):
    """The command that runs some Python."""
    Path("program.py").write_text(code, encoding="utf-8")
    return f'"{sys.executable}" program.py'


def ds4maze_after(code, arguments):
    """The command that runs some Python, and then ds4maze in the same process."""
    return program(f"{code}\nfrom ds4maze.__main__ import main\nraise SystemExit(main())") + " " + arguments


def test_a_game_is_played_from_the_menu_to_its_result(console, cli):
    game = console().start("ds4maze --input keyboard --countdown 0 --seed 1")
    game.until("Settings")
    game.press(DOWN, ENTER)  # to snake, and no further key
    game.until(lambda: "Settings" not in game.text)
    game.press(UP)
    game.until("Again")  # the snake has met the wall
    game.press("q")
    assert game.finish() == 0 and game.modes == game.modes_before
    result = json.loads(cli("replay", "--last", "--headless").stdout)
    assert (result["game"], result["outcome"], result["state"]["y"]) == ("snake", "lost", 0)


def test_enter_in_the_menu_starts_the_game_with_no_further_key(console):
    game = console().start("ds4maze --input keyboard --countdown 600")
    game.until("Settings")
    game.press(ENTER)
    game.until("Get ready")


def test_keys_that_are_typed_before_the_game_has_started_are_kept(console):
    game = console()
    game.press(SHIFT, "à", ENTER)
    game.start("ds4maze --input keyboard --countdown 600").until("Get ready")


@pytest.mark.parametrize(
    ("left", "right"),
    [(LEFT, RIGHT), ("\x1b[D", "\x1b[C"), ("ф", "в")],
    ids=["key codes", "escape sequences", "Russian letters"],
)
def test_keys_steer_the_game_whatever_was_typed_before(console, left, right):
    game = console().start(GAME)
    x, _ = game.until(lambda: game.find(AVATAR))
    game.press("à", SHIFT, left)
    game.until(lambda: game.find(AVATAR)[0] < x)
    game.press("ж", "\ud83d\ude00", right, right)
    game.until(lambda: game.find(AVATAR)[0] >= x)


def test_escape_needs_no_further_key(console):
    game = console().start(GAME)
    game.until("depth")
    game.press(ESCAPE)
    game.until("Menu")


def test_the_parser_gets_the_utf8_bytes_of_a_letter(console):
    code = """
from ds4maze.terminal import opening, reading
reading.Parser.feed = lambda _, text: [text] if text else []
term = opening.open_terminal()
with opening.key_mode(term):
    print(next(reading.read_input(term)).encode("latin-1").hex())
"""
    reader = console()
    reader.press("àж\ud83d\ude00")
    assert reader.start(program(code)).finish() == 0
    assert bytes.fromhex(reader.raw).decode() == "àж\U0001f600"


def test_ds4rd_keeps_printing_after_an_accented_letter_and_tilts_with_the_arrows(console):
    def lines():
        return Path("out.csv").read_text().splitlines(keepends=True)

    def wait_for_gravity(*wanted):
        ds4rd.until(lambda: [float(cell) for cell in lines()[-2].split(",")] == list(wanted))

    Path("out.csv").touch()
    ds4rd = console().start(in_cmd("ds4rd -g --keyboard >>out.csv"))
    ds4rd.until(lambda: len(lines()) > 2)
    ds4rd.press("à")
    printed = len(lines())
    ds4rd.until(lambda: len(lines()) > printed + 20)
    for keys, gravity in [(LEFT, (1, 0, 0)), (UP, (0, 0, 1)), (RIGHT, (-1, 0, 0)), ("\x1b[B", (0, 0, -1))]:
        ds4rd.press("à", keys)
        wait_for_gravity(*gravity)
    ds4rd.press(ENTER, " ")
    wait_for_gravity(0, 1, 0)
    ds4rd.press("q")
    assert ds4rd.finish() == 0 and ds4rd.modes == ds4rd.modes_before


def test_a_live_pipe_steers_while_the_keyboard_still_works(console):
    game = console().start("ds4rd -t -g --script left:1s,right:1s --loop", f"ds4maze {STILL_MAZE} --size 21x9")
    first_place = game.until(lambda: game.find(AVATAR))
    game.until(lambda: game.find(AVATAR) not in (first_place, None))
    game.press("q")
    game.finish()
    assert game.statuses == [0, 0] and not game.errors


@pytest.mark.parametrize(
    "env",
    [{}, {"TERM": "xterm-256color"}, {"TERM": "dumb", "LANG": "C"}, {"WT_SESSION": "1"}],
    ids=["plain", "TERM=xterm-256color", "TERM=dumb", "WT_SESSION"],
)
def test_escape_sequences_are_on_for_the_game_whatever_the_environment_says(console, env):
    game = console(**env).start(GAME)
    game.until(AVATAR)
    keyboard_mode, _ = game.modes
    assert keyboard_mode & (SENDS_SEQUENCES | LINE_INPUT | ECHO_INPUT) == SENDS_SEQUENCES
    game.press("q")
    assert game.finish() == 0 and game.modes == game.modes_before
    assert [text for text, mode in game.writes if "\x1b" in text and not mode & OBEYS_SEQUENCES] == []


def test_ctrl_c_restores_the_console(console):
    game = console(WT_SESSION="1").start(GAME)
    game.until(AVATAR)
    assert game.modes[1] & OBEYS_SEQUENCES
    game.interrupt()
    assert game.finish() == 130 and game.modes == game.modes_before
    assert game.raw.rfind("?1049l") > game.raw.rfind("?1049h")


def test_an_exception_restores_the_console_and_says_how_to_set_the_debug_variable(console):
    sabotage = "from ds4maze.games.maze.rules import LiveMaze; LiveMaze._fall = lambda _: 1 / 0"
    game = console().start(ds4maze_after(sabotage, "maze 0 --countdown 0 --input keyboard"))
    assert game.finish() == 1 and game.modes == game.modes_before
    assert "?1049l" in game.raw and "`set DS4MAZE_DEBUG=1`" in game.errors


@pytest.mark.parametrize("refused", [0, 1], ids=["keyboard", "screen"])
def test_a_console_without_escape_sequences_gets_a_clear_error(console, refused):
    """Such a console refuses the mode, which Wine's never does, so the refusal is simulated."""
    legacy = f"""
import msvcrt
from ds4input.shared.windows_console import _kernel32
set_mode = _kernel32.SetConsoleMode
def refuse(handle, mode):
    if handle.value == msvcrt.get_osfhandle({refused}) and mode & {(SENDS_SEQUENCES, OBEYS_SEQUENCES)[refused]}:
        return 0
    return set_mode(handle, mode)
_kernel32.SetConsoleMode = refuse
"""
    game = console().start(ds4maze_after(legacy, "maze"))
    assert game.finish() == 1 and game.modes == game.modes_before and not game.raw
    assert "cannot show escape sequences: use Windows Terminal" in game.errors


@pytest.mark.parametrize(("answers", "releases"), [("\x1b[1;1R", False), ("\x1b[?0u\x1b[?31u", True)], ids=str)
def test_doctor_examines_the_console_and_restores_it(console, answers, releases):
    doctor = console(TERM="xterm", LANG="C")
    doctor.press(answers)
    assert doctor.start("ds4maze doctor --json").finish() == 0 and doctor.modes == doctor.modes_before
    terminal = json.loads(doctor.raw[doctor.raw.index("{") :])["terminal"]
    assert (terminal["colours"], terminal["unicode"], terminal["key_releases"]) == (2**24, True, releases)
    assert [text for text, mode in doctor.writes if "\x1b" in text and not mode & OBEYS_SEQUENCES] == []


def test_doctor_says_how_to_get_unicode_back(console):
    doctor = console(PYTHONLEGACYWINDOWSSTDIO="1").start("ds4maze doctor")
    assert doctor.finish() == 0
    assert "`set PYTHONLEGACYWINDOWSSTDIO=`" in doctor.raw and "LANG" not in doctor.raw


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("ds4maze maze >NUL", 1, "not a terminal"),
        ("ds4maze monitor >NUL", 1, "not a terminal"),
        ("ds4maze maze --size fit >NUL", 2, "needs a screen"),
    ],
)
def test_nul_is_not_a_terminal(console, line, status, cause):
    shell = console().start(in_cmd(line))
    assert shell.finish() == status and cause in shell.errors


def test_only_one_module_asks_isatty_which_takes_nul_for_a_terminal():
    assert [name for name, text in source_modules().items() if "isatty(" in text] == ["ds4input.shared.system"]


def test_the_keyboard_works_with_nul_on_standard_input(console):
    game = console().start(in_cmd(f"{GAME} <NUL"))
    game.until(AVATAR)
    game.press("q")
    assert game.finish() == 0


def test_doctor_and_the_progress_line_do_not_take_nul_for_a_terminal(console):
    code = """
import io, pathlib, sys
from ds4maze.reports import diagnosis, progress_line
found = diagnosis.Diagnosis("hidapi")
terminal_faults = [fault for fault in found.faults if "terminal" in fault.fault]
progress_line.FIRST_SHOWN_S = -1
sys.stderr = io.StringIO()
progress_line.ProgressLine(1).update("1 row")
pathlib.Path("found.txt").write_text(repr((found.terminal, terminal_faults, sys.stderr.getvalue())))
"""
    assert console().start(in_cmd(f"{program(code)} >NUL 2>NUL")).finish() == 0
    assert Path("found.txt").read_text() == "(None, [], '')"
