"""The real program on a pty, heard through a real sound server."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from ds4maze.screens.settings import ROWS
from ds4maze.storage import settings_file
from tests.support import AUTOPILOT, DOWN, DS4MAZE, ENTER, ESC, LEFT, RIGHT, UP
from tests.support.sound import peak, stand_in_for_miniaudio, wait_for

NOISY_GAME = "breakout --countdown 0 --input autopilot"
ROLLING_GAME = "labyrinth --stage 9 --countdown 0 --input autopilot"
LEAVE_SCREEN = b"\x1b[?1049l"


def reading(program):
    """A program whose output is not read would soon stand still."""
    return lambda: program.watch(0.02)


def assert_silent(server, program, seconds=3):
    assert not any(server.listen(seconds, reading(program)))


def start_game(screen, line=NOISY_GAME, *flags, **options):
    game = screen(line, *flags, **options)
    game.until("quit")
    return game


def test_a_game_is_heard_at_a_low_volume_and_leaves_no_process(sound_server, screen):
    game = start_game(screen)
    heard = sound_server.until_heard(reading(game)) + sound_server.listen(3, reading(game))
    assert 0.02 < peak(heard) < 0.2
    game.send("q")
    assert game.finish() == 0
    wait_for(lambda: not sound_server.sound_processes())


def test_the_marble_rolls_without_a_break_until_the_game_is_paused(sound_server, screen):
    game = start_game(screen, ROLLING_GAME)

    def is_mostly_sound():
        heard = sound_server.listen(1.5, reading(game))
        return sum(map(bool, heard)) > 0.9 * len(heard)

    wait_for(is_mostly_sound)
    game.send("p")
    game.until("Paused")
    sound_server.until_silent(reading(game))


def test_a_replay_is_heard(sound_server, screen, headless):
    headless("breakout", *AUTOPILOT, "--max-ms", 60_000, "--record", "game.jsonl")
    sound_server.until_heard(reading(screen("replay game.jsonl")))


@pytest.mark.parametrize(
    ("flags", "settings", "env"),
    [
        (["--no-sound"], {}, {}),
        ([], {"sound": False}, {}),
        ([], {"volume": 0}, {}),
        ([], {}, {"SSH_CONNECTION": "192.0.2.1 50000 192.0.2.2 22"}),
    ],
    ids=["flag", "setting", "volume", "ssh"],
)
def test_a_game_that_is_to_be_silent_does_not_even_load_sound(sound_server, screen, flags, settings, env):
    settings_file.save(settings)
    assert_silent(sound_server, start_game(screen, NOISY_GAME, *flags, env=env))
    assert not sound_server.sound_processes()


def test_the_mute_key_turns_the_sound_on_and_off_and_is_neither_recorded_nor_saved(sound_server, screen, home):
    game = start_game(screen, NOISY_GAME, "--no-sound", "--record", "game.jsonl")
    game.send("m")
    sound_server.until_heard(reading(game))
    game.watch(1.1)  # sooner, the same key could be a repeat
    game.send("m")
    game.until(lambda: "sound off" in game.text.lower())
    sound_server.until_silent(reading(game))
    assert_silent(sound_server, game)
    game.send("q")
    assert game.finish() == 0
    assert "mute" not in Path("game.jsonl").read_text(encoding="utf-8")
    assert not (home / "settings.toml").exists()


def test_a_headless_game_loads_no_sound(sound_server):
    command = [sys.executable, "-X", "importtime", "-m", "ds4maze", *NOISY_GAME.split(), "--headless", "--max-ms=9000"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "ds4maze.engine" in imported and "ds4maze.sound" not in imported and "miniaudio" not in imported
    assert not any(sound_server.listen(0.5))


def test_the_menus_preview_is_silent(sound_server, screen):
    menu = screen("--input keyboard")
    menu.until("Breakout")
    menu.send(DOWN * 3)
    assert_silent(sound_server, menu, seconds=5)
    assert menu.watch(1), "the preview is not playing"


def test_the_settings_screen_plays_a_sample_at_the_new_volume_and_cancelling_undoes_it(sound_server, screen):
    settings_file.save({"volume": 25})
    menu = screen("--input keyboard")
    menu.until("Maze")
    to_volume = ENTER + DOWN * [row.name for row in ROWS].index("volume")

    def sample_after(keys):
        menu.send(keys)
        return peak(sound_server.until_heard(reading(menu)) + sound_server.until_silent(reading(menu)))

    at_30 = sample_after(UP + UP + to_volume + RIGHT)
    menu.send(ESC)
    menu.until(lambda: "SETTINGS" not in menu.text)
    at_20 = sample_after(to_volume + LEFT)
    assert at_30 / at_20 == pytest.approx((30 / 20) ** 2, rel=0.05)


def test_ctrl_z_silences_a_rolling_marble_and_fg_brings_it_back(sound_server, terminal):
    shell = terminal(["bash", "--norc", "--noediting", "-i"])
    shell.send(f"{DS4MAZE} {ROLLING_GAME}\n")
    sound_server.until_heard(reading(shell))
    shell.send("\x1a")
    shell.until("Stopped")
    wait_for(lambda: not sound_server.has_running_stream())
    shell.send("fg\n")
    shell.until("Paused")
    sound_server.take()
    shell.send("p")
    sound_server.until_heard(reading(shell))
    shell.send("q")
    wait_for(lambda: not sound_server.sound_processes(), reading(shell))


def test_a_game_that_is_killed_leaves_no_process(sound_server, screen):
    game = start_game(screen, ROLLING_GAME)
    sound_server.until_heard(reading(game))
    game.process.send_signal(signal.SIGKILL)
    wait_for(lambda: not sound_server.sound_processes())


def assert_ends_with_no_stray_text(game):
    game.send("q")
    assert game.finish() == 0 and game.restored
    assert b"ds4maze: " not in game.raw
    assert [word for word in (b"ALSA", b"alsa", b"jack", b"Error", b"Timeout", b"noise") if word in game.raw] == []


def test_with_no_device_a_game_plays_with_no_stray_text(stopped_sound_server, screen):
    game = start_game(screen)
    wait_for(stopped_sound_server.sound_processes)
    wait_for(lambda: not stopped_sound_server.sound_processes(), reading(game))
    assert_ends_with_no_stray_text(game)


def test_a_game_plays_on_when_the_device_vanishes(sound_server, screen):
    game = start_game(screen)
    sound_server.until_heard(reading(game))
    (first,) = sound_server.sound_processes()
    sound_server.stop()
    wait_for(lambda: first not in sound_server.sound_processes(), reading(game))
    assert_ends_with_no_stray_text(game)


@pytest.mark.parametrize(
    "fault",
    ["raise ImportError", "os.kill(os.getpid(), 9)", "time.sleep(600)"],
    ids=["missing", "crashes", "hangs"],
)
def test_a_broken_miniaudio_is_not_noticed(stopped_sound_server, screen, fault):
    noise = "import os, time; os.write(1, b'noise'); os.write(2, b'noise'); open('tried', 'w').close()"
    game = start_game(screen, env={"PYTHONPATH": str(stand_in_for_miniaudio(f"{noise}; {fault}"))})
    game.until(Path("tried").exists)
    game.send("p")
    game.until("Paused")
    assert_ends_with_no_stray_text(game)
    wait_for(lambda: not stopped_sound_server.sound_processes())


def test_our_own_messages_still_come_after_a_game_with_sound(sound_server, screen, home):
    (home / "settings.toml").write_text('[keys]\npause = "r"\n', encoding="utf-8")
    game = start_game(screen)
    sound_server.until_heard(reading(game))
    game.send("q")
    assert game.finish() == 0
    assert b"leave no key for restart" in game.raw.rpartition(LEAVE_SCREEN)[2]
