"""The speaker and its process, heard through a real sound server."""

import os
import signal
import subprocess
import sys
from array import array
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from ds4maze.engine.cues import Cue
from ds4maze.sound import process
from ds4maze.sound.effects import EFFECTS
from ds4maze.sound.request import Request
from ds4maze.sound.speaker import Speaker
from tests.support.sound import loudness, peak, pitch_hz, stand_in_for_miniaudio, wait_for

# Its device writes a tenth of a second to a file each time that it is started.
MINIAUDIO_TO_A_FILE = """
import pathlib

Backend = []

class SampleFormat:
    FLOAT32 = None

class PlaybackDevice:
    def __init__(self, *args, **options):
        pass

    def start(self, stream):
        pathlib.Path("draft").write_bytes(stream.send(2400))
        pathlib.Path("draft").replace("heard")
"""


@pytest.fixture
def speakers():
    with ExitStack() as stack:
        yield lambda volume=100, on=True: stack.enter_context(closing(Speaker(volume, on)))


@pytest.fixture
def requests(sound_allowed, monkeypatch):
    """Sound is allowed, but what would go to the sound process comes here."""
    sent = []
    monkeypatch.setattr(process.SoundProcess, "send", lambda _, request: sent.append(request))
    return sent


def use(speaker):
    speaker.warm_up()
    speaker.play([Cue.BUMP])
    speaker.roll(1)


def heard_of(server, speaker, cue):
    speaker.play([cue])
    return server.until_heard() + server.until_silent()


@pytest.mark.parametrize(("volume", "on"), [(0, True), (50, False)])
def test_nothing_is_loaded_until_it_could_be_heard(requests, volume, on):
    speaker = Speaker(volume, on)
    use(speaker)
    assert requests == []
    speaker.set(30, True)
    assert requests == [Request(30)]


@pytest.mark.parametrize(
    ("name", "value"),
    [("SSH_CONNECTION", "a 1 b 22"), ("SSH_CLIENT", "a 1 22"), ("SSH_TTY", "/dev/pts/1"), ("DS4MAZE_SOUND", "off")],
)
def test_the_environment_can_forbid_sound_whatever_the_settings_say(requests, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    speaker = Speaker(50, True)
    use(speaker)
    speaker.set(80, True)
    use(speaker)
    assert requests == []


def test_loading_waits_for_the_warm_up_and_happens_once(requests):
    speaker = Speaker(50, True)
    speaker.set(60, True)
    speaker.play([])
    speaker.roll(0)
    assert requests == []
    speaker.warm_up()
    speaker.warm_up()
    assert requests == [Request(60)]


def test_of_several_cues_at_once_the_weightiest_is_played(requests):
    Speaker(50, True).play(iter([Cue.STEP, Cue.LOST, Cue.HURT]))
    assert requests == [Request(50, Cue.LOST)]


def test_a_roll_is_kept_in_range_and_sent_only_when_it_changes(requests, monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 100.0)
    speaker = Speaker(50, True)
    for speed in (0.5, 0.501, 7, float("inf"), -1, 0, float("nan")):
        speaker.roll(speed)
    assert [request.roll_speed for request in requests] == [0.5, 1, 0]


def test_a_closed_speaker_stays_silent(requests):
    speaker = Speaker(50, True)
    speaker.close()
    speaker.set(60, True)
    use(speaker)
    assert requests == []


def test_on_any_system_the_process_starts_and_gives_its_device_the_effect(sound_allowed, speakers, monkeypatch):
    monkeypatch.syspath_prepend(stand_in_for_miniaudio(MINIAUDIO_TO_A_FILE))
    speakers().play([Cue.BUMP])
    wait_for(Path("heard").exists)
    assert peak(array("f", Path("heard").read_bytes())) == pytest.approx(EFFECTS[Cue.BUMP].peak)


def test_every_effect_is_heard_at_its_own_level(sound_server, speakers):
    speaker = speakers()
    for cue in Cue:
        assert peak(heard_of(sound_server, speaker, cue)) == pytest.approx(EFFECTS[cue].peak, rel=0.05), cue


def test_the_volume_scales_what_is_heard(sound_server, speakers):
    speaker = speakers(100)
    loud = peak(heard_of(sound_server, speaker, Cue.PRIZE))
    speaker.set(50, True)
    assert peak(heard_of(sound_server, speaker, Cue.PRIZE)) == pytest.approx(loud / 4, rel=0.05)


def test_the_roll_follows_the_speed_and_stops(sound_server, speakers):
    speaker = speakers()

    def heard_at(speed):
        sound_server.until_heard(lambda: speaker.roll(speed))
        sound_server.listen(0.4, lambda: speaker.roll(speed))
        return sound_server.listen(1.2, lambda: speaker.roll(speed))

    slow, fast = heard_at(0.15), heard_at(1)
    assert loudness(fast) > 2 * loudness(slow)
    assert pitch_hz(fast) > 1.7 * pitch_hz(slow)
    sound_server.until_silent(lambda: speaker.roll(0))


def test_muting_silences_it_until_it_is_turned_on_again(sound_server, speakers):
    speaker = speakers()
    sound_server.until_heard(lambda: use(speaker))
    speaker.set(100, False)
    sound_server.until_silent(lambda: use(speaker))
    speaker.set(100, True)
    sound_server.until_heard(lambda: use(speaker))


def test_the_stream_runs_only_while_there_is_sound(sound_server, speakers):
    speaker = speakers()
    speaker.warm_up()
    wait_for(sound_server.has_stream)
    assert not sound_server.has_running_stream()
    for _ in range(2):
        wait_for(sound_server.has_running_stream, lambda: use(speaker))
        sound_server.until_heard(lambda: use(speaker))
        wait_for(lambda: not sound_server.has_running_stream())
        assert sound_server.has_stream()


def test_closing_ends_the_process(sound_server, speakers):
    speaker = speakers()
    sound_server.until_heard(lambda: use(speaker))
    assert len(sound_server.sound_processes()) == 1
    speaker.close()
    wait_for(lambda: not sound_server.sound_processes())


@pytest.mark.parametrize("is_playing", [True, False])
def test_sound_comes_back_with_a_device_that_vanished(sound_server, speakers, monkeypatch, capfd, is_playing):
    monkeypatch.setattr(process, "FIRST_RETRY_S", 0.1)
    speaker = speakers()
    sound_server.until_heard(lambda: use(speaker))
    wait_for(lambda: sound_server.has_running_stream() == is_playing)
    sound_server.stop()
    sound_server.start()
    sound_server.until_heard(lambda: use(speaker))
    assert capfd.readouterr() == ("", "")


def test_a_process_that_is_stuck_blocks_nobody(sound_server, speakers):
    speaker = speakers()
    sound_server.until_heard(lambda: use(speaker))
    (stuck,) = sound_server.sound_processes()
    os.kill(stuck, signal.SIGSTOP)
    try:
        for _ in range(100_000):  # far more than a pipe holds
            speaker.play([Cue.TICK])
        speaker.close()
    finally:
        os.kill(stuck, signal.SIGTERM)
        os.kill(stuck, signal.SIGCONT)
    wait_for(lambda: not sound_server.sound_processes())


def test_a_process_that_fails_is_not_started_again_for_every_sound(stopped_sound_server, speakers, monkeypatch):
    monkeypatch.syspath_prepend(stand_in_for_miniaudio("open('starts', 'a').write('x'); 1 / 0"))
    monkeypatch.setattr(process, "FIRST_RETRY_S", 600)
    speaker = speakers()
    wait_for(Path("starts").exists, lambda: use(speaker))
    rounds = iter(range(50))
    wait_for(lambda: next(rounds, None) is None, lambda: use(speaker))
    assert Path("starts").read_text(encoding="utf-8") == "x"


def test_no_module_is_taken_from_the_working_folder(sound_server, speakers):
    Path("miniaudio.py").write_text("1 / 0", encoding="utf-8")
    assert any(heard_of(sound_server, speakers(), Cue.TICK))


def test_run_by_hand_with_no_device_the_process_says_why(stopped_sound_server):
    command = [sys.executable, "-m", "ds4maze.sound"]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)
    assert done.returncode != 0 and "MiniaudioError" in done.stderr
