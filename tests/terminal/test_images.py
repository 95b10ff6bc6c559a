"""The program on a terminal that has kitty's graphics protocol, and on those that have not."""

import json
import re
import signal
import sys

import pytest

from tests.support import AVATAR, DS4MAZE, KITTY, LEFT, STILL_MAZE
from tests.support.image_screen import OK, QUERY, ImageScreen

STILL = STILL_MAZE + " --no-animation"
ASK_CELL_SIZE = b"\x1b[16t"


@pytest.fixture(autouse=True)
def auto_graphics(home, monkeypatch):
    monkeypatch.delenv("DS4MAZE_GRAPHICS")


def picture(game):
    """What the images show, once there are some and they have come to rest."""
    game.until(lambda: game.images.placements)
    game.until(lambda: b"\x1b_G" not in game.watch(0.3))
    return game.images.picture(game.screen.columns, game.screen.lines)


def has_blocks(game):
    return "▄" in game.text


def test_auto_takes_pixels_and_leaves_the_bars_clear(screen):
    game = screen(STILL, images=ImageScreen())
    start = picture(game)
    assert start.getbbox()[1::2] == (18, 23 * 18)
    assert "quit" in game.text and not "".join(game.lines[1:23]).strip()
    game.send(LEFT)
    game.until(lambda: picture(game) != start)


def test_no_whole_frame_begins_with_an_escape_sequence_which_older_kitty_may_lose(screen):
    game = screen(STILL, images=ImageScreen())
    picture(game)
    assert set(re.findall(rb"\x1b\[\?2026h(.)", game.raw)) == {b"\r"}


def test_the_lab_stays_in_text(screen):
    game = screen("maze 0 --lab --countdown 0", images=ImageScreen())
    game.until(lambda: "A" in "".join(game.lines[1:23]))
    game.watch(0.3)
    assert game.images.is_empty


@pytest.mark.parametrize("images", [False, True])
def test_the_first_frame_has_its_text_and_an_empty_room_and_comes_before_pillow(terminal, images):
    spy = "import os, sys; sys.addaudithook(lambda e, a: e == 'import' and a[0] == 'PIL' and os.write(1, b'\\0'))"
    command = [sys.executable, "-c", f"{spy}; import runpy; runpy.run_module('ds4maze', run_name='__main__')"]
    game = terminal([*command, *STILL.split()], images=ImageScreen() if images else None)
    game.until(lambda: game.images.placements if images else has_blocks(game))
    first, pillow, _ = game.raw.rpartition(b"\0")
    first_frame = first.rpartition(b"\x1b[2J")[2].decode()
    assert pillow and "quit" in first_frame and not set(first_frame) & set(f"{AVATAR}▄│")


@pytest.mark.parametrize("way_out", ["q", "\x03", "SIGTERM", "SIGHUP"])
def test_every_way_out_removes_the_images(screen, way_out):
    game = screen(STILL, images=ImageScreen(), answers=KITTY)
    picture(game)
    game.process.send_signal(getattr(signal, way_out)) if way_out.startswith("SIG") else game.send(way_out)
    game.finish()
    assert game.images.is_empty and game.restored
    assert b"\x1b_G" not in game.raw.rpartition(b"?1049l")[2]


def test_a_signal_in_the_middle_of_an_image_ends_that_command_before_leaving(screen):
    game = screen("maze --countdown 0", size=(200, 55), images=ImageScreen(cell=(18, 36)))
    data = b""
    while b"a=t" not in data:  # the rest is far more than a pty holds, so the program is still writing it
        data = game.read(20, most=1000)
    game.images = None
    game.process.send_signal(signal.SIGTERM)
    assert game.finish() == 143 and game.restored
    assert re.search(rb"\x1b\\\x1b_Gm=0,q=2;\x1b\\\x1b\[\?2026l\x1b_Ga=d", game.raw)


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_resize_in_the_middle_of_an_image_does_not_cut_it_short(screen, unbuffered):
    images = ImageScreen(cell=(18, 36))
    game = screen(STILL, size=(200, 55), images=images, env={"PYTHONUNBUFFERED": unbuffered})
    while b"a=t" not in game.raw:  # the rest is far more than a pty holds, so the program is still writing it
        game.feed(game.read(20, most=5000))
    clears = game.raw.count(b"\x1b[2J")
    game.resize(80, 24)
    game.until(lambda: game.raw.count(b"\x1b[2J") > clears)
    assert picture(game).getbbox()
    assert game.raw.count(b"\x1b[?2026h") == game.raw.count(b"\x1b[?2026l")


def test_pause_and_help_hide_the_picture_and_it_returns_without_being_sent_again(screen):
    game = screen(STILL, images=ImageScreen())
    before, sent = picture(game), game.images.images_sent
    for key in "?p":
        game.send(key)
        game.until(lambda: not game.images.placements)
        game.send("\x1b")
        assert (picture(game), game.images.images_sent) == (before, sent)


def test_ctrl_z_removes_the_images_and_they_return_after_fg(terminal):
    shell = terminal(["bash", "--norc", "--noediting", "-i"], images=ImageScreen())
    shell.send(f"{DS4MAZE} {STILL}\n")
    before = picture(shell)
    shell.send("\x1a")
    shell.until("Stopped")
    assert shell.images.is_empty
    shell.send("fg\n")
    shell.until("Paused")
    shell.send("p")
    assert picture(shell) == before


def test_ctrl_l_sends_the_same_picture_again(screen):
    game = screen(STILL, images=ImageScreen())
    before, sent = picture(game), game.images.images_sent
    game.send("\x0c")
    game.until(lambda: game.images.images_sent > sent)
    assert picture(game) == before


def test_the_picture_follows_the_windows_size_and_goes_while_it_is_too_small(screen):
    game = screen(STILL, images=ImageScreen())
    picture(game)
    game.resize(120, 40)
    game.until(lambda: game.images.covers(60, 38))
    game.resize(30, 8)
    game.until("too small")
    assert game.images.is_empty


def test_the_picture_is_sent_again_after_a_resize_of_which_no_signal_tells(terminal):
    like_windows = "from ds4input.shared import system as s; s.TELLS_OF_RESIZE = False; s.on_signal = lambda *_: None"
    code = f"{like_windows}; from ds4maze.__main__ import main; main()"
    game = terminal([sys.executable, "-c", code, *STILL.split()], images=ImageScreen())
    start = picture(game)
    game.resize(81, 24)
    game.until(lambda: game.raw.count(b"\x1b[2J") > 1)
    game.resize(80, 24)
    game.until(lambda: game.raw.count(b"\x1b[2J") > 2)
    game.until(lambda: picture(game) == start)
    assert b"a=t" in game.raw.rpartition(b"\x1b[2J")[2]


@pytest.mark.parametrize("tells_system", [True, False])
def test_the_picture_follows_the_fonts_size(screen, tells_system):
    images = ImageScreen(tells_system=tells_system)
    game = screen(STILL, size=(100, 30), images=images, answers={ASK_CELL_SIZE: b"\x1b[6;18;9t"})
    assert picture(game).getbbox()[3] == 29 * 18
    assert (ASK_CELL_SIZE in game.raw.partition(QUERY)[2]) != tells_system
    images.cell = 12, 24
    game.answers[ASK_CELL_SIZE] = b"\x1b[6;24;12t"
    sent = images.images_sent
    game.resize(80, 24)
    game.until(lambda: images.images_sent > sent)
    game.until(lambda: picture(game).getbbox()[3] == 23 * 24)


def test_a_terminal_that_falls_behind_ends_with_the_true_picture(screen):
    game = screen(STILL, images=ImageScreen())
    picture(game)
    answers, game.answers = game.answers, {}
    for _ in range(18):
        game.send(LEFT)
        game.watch(0.08)
    game.answers = answers
    game.send(b"\x1b[1;1R" * 10)
    caught_up, sent = picture(game), game.images.images_sent
    game.send("\x0c")
    game.until(lambda: game.images.images_sent > sent)
    assert picture(game) == caught_up


def test_an_answer_that_comes_late_still_brings_pixels(screen):
    game = screen(STILL, images=ImageScreen(), mute=True)
    game.until(lambda: has_blocks(game))
    game.send(OK)
    picture(game)
    assert not has_blocks(game)


@pytest.mark.parametrize("answer", [None, b"\x1b_Gi=31;ENOTSUPPORTED:quit\x1b\\", OK])
def test_without_a_good_answer_and_a_cell_size_auto_takes_blocks_and_says_nothing(screen, answer):
    game = screen(STILL, answers=answer and {QUERY: answer})
    game.until(lambda: has_blocks(game))
    game.send("q")
    assert game.finish() == 0 and game.raw.count(b"\x1b_") == 1 and b"graphics" not in game.raw


@pytest.mark.parametrize("env", [{"TMUX": "yes"}, {"STY": "1.pts"}, {"TERM": "screen-256color"}, {"TERM": "linux"}])
def test_terminals_that_might_misread_the_question_are_not_asked(screen, env):
    game = screen(STILL, env=env, images=ImageScreen())
    game.until("quit")
    assert b"\x1b_" not in game.raw


@pytest.mark.parametrize(
    ("flags", "env", "notice"),
    [
        ("pixels", {}, "blocks and not pixels, because this terminal does not show images"),
        ("pixels", {"TERM": "xterm"}, "text and not pixels, because this terminal has fewer than 256 colours"),
        ("blocks --ascii", {}, "text and not blocks, because only ASCII"),
        ("blocks", {"NO_COLOR": "1"}, "text and not blocks, because the theme is monochrome"),
    ],
)
def test_graphics_that_cannot_be_had_fall_back_with_a_notice_afterwards(screen, flags, env, notice):
    game = screen(f"{STILL} --graphics {flags}", env=env, size=(160, 24))
    game.until("quit")
    game.send("q")
    assert game.finish() == 0 and notice.encode() in game.raw.rpartition(b"?1049l")[2]


@pytest.mark.parametrize(("flags", "env"), [("--graphics blocks", {}), ("", {"DS4MAZE_GRAPHICS": "blocks"})])
def test_plainer_graphics_can_be_asked_for(screen, flags, env):
    game = screen(f"{STILL} {flags}", env=env, images=ImageScreen())
    game.until(lambda: has_blocks(game))
    assert game.images.is_empty


@pytest.mark.parametrize(
    ("has_images", "term", "graphics"),
    [(True, "xterm-256color", "pixels"), (False, "xterm-256color", "blocks"), (True, "xterm", "text")],
)
def test_doctor_says_which_graphics_the_terminal_gets(screen, has_images, term, graphics):
    def report(line):
        doctor = screen(line, env={"TERM": term}, images=ImageScreen() if has_images else None)
        assert doctor.finish() == 0
        return doctor.raw.decode()

    assert f"Graphics: {graphics}" in report("doctor")
    assert json.loads(re.search(r'\{"pads.*\}', report("doctor --json"))[0])["terminal"]["graphics"] == graphics
