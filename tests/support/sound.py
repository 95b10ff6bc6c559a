"""A real PulseAudio server with a null sink, and what is heard through it. Nothing reaches a real loudspeaker."""

import math
import os
import shutil
import subprocess
import sys
import tempfile
import time
from array import array
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import pytest

RATE_HZ = 24_000
SAMPLE_BYTES = 4
SOUND_PROCESS = b"-m\0ds4maze.sound\0"


def peak(samples):
    return max(map(abs, samples), default=0.0)


def loudness(samples):
    return math.sqrt(sum(sample * sample for sample in samples) / len(samples))


def pitch_hz(samples):
    """That of a pure tone which crosses zero as often. Gaps of silence are left out."""
    sounding = [sample for sample in samples if sample]
    crossings = sum((first < 0) != (second < 0) for first, second in pairwise(sounding))
    return crossings / 2 * RATE_HZ / len(sounding)


def wait_for(condition, meanwhile=lambda: None, timeout_s=30):
    deadline_s = time.monotonic() + timeout_s
    while not (found := condition()):
        assert time.monotonic() < deadline_s, "it never happened"
        meanwhile()
        time.sleep(0.02)
    return found


def stand_in_for_miniaudio(source):
    """A folder with a module of that name, to put first on Python's path."""
    folder = Path("stand_in").resolve()
    folder.mkdir()
    (folder / "miniaudio.py").write_text(source, encoding="utf-8")
    return folder


class SoundServer:
    """While `environment` is in force, programs can reach this server and no other way of making sound."""

    def __init__(self):
        if sys.platform != "linux":
            pytest.skip("only on Linux can a program be kept from the real loudspeakers")
        if missing := [name for name in ("pulseaudio", "parec", "pactl") if not shutil.which(name)]:
            report = pytest.fail if os.environ.get("DS4MAZE_NEED_TERMINALS") else pytest.skip
            report(f"needs {', '.join(missing)}")
        self._folder = Path(tempfile.mkdtemp())  # a test's own folder can be too long a path for a socket
        self._socket = self._folder / "socket"
        self._recording = self._folder / "heard"
        self._recording.touch()
        (self._folder / "alsa.conf").touch()
        self.environment = {
            "PULSE_SERVER": f"unix:{self._socket}",
            "PULSE_SINK": "null",
            "PULSE_COOKIE": str(self._folder / "cookie"),
            "PULSE_RUNTIME_PATH": str(self._folder),
            "PULSE_STATE_PATH": str(self._folder),
            "XDG_RUNTIME_DIR": str(self._folder),
            "PIPEWIRE_RUNTIME_DIR": str(self._folder),
            "ALSA_CONFIG_PATH": str(self._folder / "alsa.conf"),
            "JACK_DEFAULT_SERVER": self._folder.name,
        }
        self._programs = []
        self._taken_bytes = 0

    def start(self):
        sink = f"module-null-sink sink_name=null rate={RATE_HZ} channels=1 format=float32le norewinds=1"
        protocol = f"module-native-protocol-unix auth-anonymous=1 socket={self._socket}"
        options = ("-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes")
        self._run("pulseaudio", *options, "-L", sink, "-L", protocol)
        wait_for(lambda: "null" in self._list("sinks"))
        with self._recording.open("ab") as file:
            form = (f"--rate={RATE_HZ}", "--channels=1", "--format=float32le", "--latency-msec=20")
            self._run("parec", "--device=null.monitor", *form, stdout=file)
        self.listen(0.05)

    def stop(self):
        while self._programs:
            program = self._programs.pop()
            program.kill()
            program.wait()
        self._socket.unlink(missing_ok=True)

    def close(self):
        self.stop()
        shutil.rmtree(self._folder)

    def take(self):
        """The samples that have been recorded since the last call."""
        with self._recording.open("rb") as file:
            file.seek(self._taken_bytes)
            data = file.read()
        whole_bytes = len(data) - len(data) % SAMPLE_BYTES
        self._taken_bytes += whole_bytes
        return array("f", data[:whole_bytes])

    def listen(self, seconds, meanwhile=lambda: None):
        """All that has not been taken yet, and this much more, by the server's clock."""
        samples = self.take()
        wanted = len(samples) + seconds * RATE_HZ
        wait_for(lambda: samples.extend(self.take()) or len(samples) >= wanted, meanwhile)
        return samples

    def until_heard(self, meanwhile=lambda: None):
        """Wait for a sound, and give its first samples."""
        return wait_for(lambda: samples if any(samples := self.take()) else None, meanwhile)

    def until_silent(self, meanwhile=lambda: None):
        """Wait for half a second of silence, and give all that came before it."""
        samples = array("f")

        def has_ended():
            latest = self.listen(0.5, meanwhile)
            samples.extend(latest)
            return not any(latest)

        wait_for(has_ended)
        return samples

    def has_stream(self):
        return "Sink Input" in self._list("sink-inputs")

    def has_running_stream(self):
        return "Corked: no" in self._list("sink-inputs")

    def sound_processes(self):
        """The ids of those that were started with this server's environment."""
        found = []
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                is_sound_process = SOUND_PROCESS in (folder / "cmdline").read_bytes()
                if is_sound_process and bytes(self._socket) in (folder / "environ").read_bytes():
                    found.append(int(folder.name))
        return found

    def _run(self, *command, stdout=subprocess.DEVNULL):
        environment = {"PATH": os.environ["PATH"], "HOME": str(self._folder), **self.environment}
        self._programs.append(subprocess.Popen(command, env=environment, stdout=stdout, stderr=subprocess.DEVNULL))

    def _list(self, kind):
        environment = os.environ | self.environment | {"LC_ALL": "C"}
        return subprocess.run(["pactl", "list", kind], env=environment, capture_output=True, text=True).stdout
