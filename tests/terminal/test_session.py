import os
import signal
from pathlib import Path

import pytest

from ds4maze import games
from tests.support import AVATAR, DS4MAZE, KITTY, LEFT, OPEN_MAZE, STILL_MAZE
from tests.support.maze_screen import column


@pytest.mark.parametrize(
    ("way_out", "status"),
    [("q", 0), ("\x03", 130), ("\x1b[99;5u", 130), ("SIGTERM", 143), ("SIGHUP", 129), ("SIGQUIT", 131)],
)
def test_every_way_out_restores_the_terminal(screen, way_out, status):
    game = screen("slider --countdown 0", answers=KITTY)
    game.until(lambda: b"\x1b[>31u" in game.raw and b"?1006h" in game.raw)
    assert not game.restored
    game.process.send_signal(getattr(signal, way_out)) if way_out.startswith("SIG") else game.send(way_out)
    assert game.finish() == status
    assert game.restored and b"Traceback" not in game.raw


@pytest.mark.parametrize(("answers", "ctrl_z"), [({}, "\x1a"), (KITTY, "\x1b[122;5u")])
def test_ctrl_z_restores_and_fg_repaints_paused(terminal, answers, ctrl_z):
    shell = terminal(["bash", "--norc", "--noediting", "-i"], answers=answers)
    shell.send(f"{DS4MAZE} {STILL_MAZE}\n")
    start = column(shell)
    shell.watch(0.2)
    shell.send(ctrl_z)
    shell.until("Stopped")
    assert shell.restored
    shell.send("fg\n")
    shell.until("Paused")
    shell.send("p" + LEFT)
    shell.until(lambda: column(shell) == start - 2)


@pytest.mark.parametrize("name", ["", *games.GAMES])
def test_the_c_locale_gets_plain_ascii_with_nothing_lost(screen, name):
    game = screen(name and f"{name} --countdown 0 --input autopilot", env={"LANG": "C"})
    game.until("quit")
    game.watch(0.3)
    assert game.raw.isascii() and game.text.count("?") == 1


def test_a_dumb_terminal_is_refused(screen):
    game = screen(OPEN_MAZE, env={"TERM": "dumb"})
    assert game.finish() == 1 and b"TERM=dumb" in game.raw and b"\x1b" not in game.raw


def test_a_mute_terminal_plays_and_its_late_answers_are_not_keys(screen):
    game = screen(STILL_MAZE, mute=True)
    start = game.until(lambda: game.find(AVATAR), timeout_s=8)[0]  # blessed alone would wait for 10 s
    game.send("\x1bP>|quirky\x1b\\\x1b[1;1R" + LEFT)
    game.until(lambda: column(game) == start - 2)
    game.send("q")
    assert game.finish() == 0 and b"\x1b[>31u" not in game.raw


def test_undecodable_and_pasted_input_do_nothing(screen):
    game = screen(STILL_MAZE)
    game.send(b"\xff\xc3")
    start = column(game)
    game.send(b"\xfe\xe2\x82" + b"\x1b[200~" + b"quit all hell " * 200 + b"\x1b[201~" + LEFT.encode())
    game.until(lambda: column(game) == start - 2)
    assert game.process.poll() is None


def test_the_terminal_going_away_ends_the_program(terminal):
    game = terminal(["sh", "-c", f"trap '' HUP; {DS4MAZE} {OPEN_MAZE}; echo $? > status"])
    game.until(AVATAR)
    game.hang_up()
    game.process.wait(20)
    assert int(Path("status").read_text()) in (1, 129)


def test_a_scrolling_maze_is_scrolled_and_matches_a_fresh_painting(screen):
    game = screen("maze --countdown 0 --seed 2 --input autopilot --speed 10 --max-ms 9000")
    game.until("Unfinished")
    game.watch(0.2)
    assert game.raw.count(b"\x1b[2;23r") > 5
    painted = [dict(game.screen.buffer[y]) for y in range(24)]
    game.send("\x0c")
    game.until(lambda: game.raw.count(b"\x1b[2J") == 2)
    game.watch(0.2)

    def looks(rows):
        return [{x: (c.data, c.bg, c.fg) for x, c in row.items() if (c.data, c.bg) != (" ", "default")} for row in rows]

    assert looks(painted) == looks(game.screen.buffer[y] for y in range(24))


def test_a_terminal_that_falls_behind_gets_fewer_frames_and_then_a_fresh_one(screen):
    game = screen("maze --countdown 0 --seed 2 --input autopilot --speed 20")
    game.until("depth 2")
    game.answers = {}
    unanswered = game.watch(1.5)
    assert len(unanswered) < 4000 and "You win" not in game.text
    game.answers = {b"\x1b[6n": b"\x1b[1;1R"}
    os.write(game.master, b"\x1b[1;1R" * 2)
    game.until("You win")


def test_the_protocol_is_left_before_the_last_question_so_that_no_release_reaches_the_shell(screen):
    game = screen(STILL_MAZE, answers=KITTY)
    game.until(lambda: b"\x1b[>31u" in game.raw)
    game.send("q")
    assert game.finish() == 0
    assert b"\x1b[6n" in game.raw.rpartition(b"\x1b[<u")[2]


@pytest.mark.parametrize("name", ["", *games.GAMES])
def test_a_terminal_that_draws_glyphs_two_columns_wide_gets_ascii(screen, name):
    after_wide_sample = b"\x1b[3;24R"
    game = screen(name and f"{name} --countdown 0", answers={b"\x1b[6n": after_wide_sample})
    game.until(lambda: "quit" in game.text and game.text.isascii())
    assert game.text.count("?") == 1


def test_a_terminal_that_draws_them_one_column_wide_keeps_them(screen):
    game = screen(STILL_MAZE, answers={b"\x1b[6n": b"\x1b[3;13R"})
    start = column(game)
    game.send(LEFT)
    game.until(lambda: column(game) == start - 2)
    assert "│" in game.text and "♣" not in game.text


def test_an_answer_that_comes_after_the_first_frame_still_counts(screen):
    game = screen(STILL_MAZE, mute=True)
    game.until(AVATAR)
    game.send("\x1b[3;25R")
    game.until(lambda: "@@" in game.text and game.text.isascii())
