import gzip
import json
import os
import shutil
import subprocess
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from ds4maze import notices
from tests.support import DS4MAZE, ROOT
from tests.support.pads import VirtualPad
from tests.support.sound import SoundServer

settings.register_profile(
    "quick", derandomize=True, deadline=None, max_examples=60, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("earnest", settings.get_profile("quick"), derandomize=False, max_examples=20_000)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has its own settings and scores, and its programs see only virtual pads."""
    notices.take_warnings()  # of earlier tests in this process
    monkeypatch.chdir(tmp_path)
    Path("pads").mkdir()
    Path("home").mkdir()
    for name, value in {"DS4MAZE_HOME": tmp_path / "home", **VirtualPad.environment(tmp_path / "pads")}.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.setenv("DS4MAZE_GRAPHICS", "text")  # a board can then be read. Tests of art ask for it by --graphics
    monkeypatch.setenv("DS4MAZE_SOUND", "off")  # tests of sound bring a sound server of their own
    return tmp_path / "home"


@pytest.fixture(scope="session")
def data():
    if not os.environ.get("DS4MAZE_DATA"):
        pytest.skip("DS4MAZE_DATA does not name the folder of real logs and captures")
    return Path(os.environ["DS4MAZE_DATA"]).resolve()


@pytest.fixture(scope="session")
def captures(data):
    entries = json.loads((data / "reports" / "captures.json").read_text(encoding="utf-8"))
    return {entry["name"]: entry | {"bytes": bytes.fromhex(entry["hex"])} for entry in entries}


@pytest.fixture(scope="session")
def captured_stream(data, captures):
    def load(name):
        """Its facts, its calibration report, and its (seconds, report) pairs."""
        streams = json.loads((data / "reports" / "streams.json").read_text(encoding="utf-8"))
        (facts,) = [stream for stream in streams if name in stream["file"]]
        with gzip.open(data / "reports" / facts["file"], "rt") as lines:
            reports = [(float(seconds), bytes.fromhex(report)) for seconds, report in map(str.split, lines)]
        return facts, captures[facts["calibration"]]["bytes"], reports

    return load


@pytest.fixture
def cli():
    def run(*args, status=0, stdin=None):
        piped = {"stdin": subprocess.DEVNULL} if stdin is None else {"input": stdin}
        done = subprocess.run([DS4MAZE, *map(str, args)], capture_output=True, encoding="utf-8", timeout=120, **piped)
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr and "unexpected" not in done.stderr
        return done

    return run


@pytest.fixture
def headless(cli):
    return lambda *args, **options: json.loads(cli(*args, "--headless", **options).stdout)


@pytest.fixture
def terminal():
    pytest.importorskip("termios", reason="needs a POSIX pty")
    from tests.support.terminal import Terminal

    with ExitStack() as stack:
        yield lambda command, **options: stack.enter_context(Terminal(command, **options))


@pytest.fixture
def screen(terminal):
    return lambda line="", *more, **options: terminal([DS4MAZE, *line.split(), *more], **options)


@pytest.fixture
def piped(terminal):
    """Runs `UPSTREAM | ds4maze LINE` in a terminal, and then prints its status."""
    return lambda upstream, line: terminal(["sh", "-c", f"{upstream} | {DS4MAZE} {line}; echo status $?; sleep 60"])


@pytest.fixture
def pads(tmp_path):
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(closing(VirtualPad(tmp_path / "pads", **options)))


@pytest.fixture
def plug_pads(pads):
    """Plugs in so many pads, and returns them in `doctor`'s order."""
    return lambda count, **options: [pads(name=f"pad{n + 1}", **options).plug() for n in range(count)]


@pytest.fixture
def sound_allowed(home, monkeypatch):
    """A test that takes this must see to it that no real loudspeaker can be reached."""
    for name in ("DS4MAZE_SOUND", "SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def stopped_sound_server(sound_allowed, monkeypatch):
    """Sound is allowed, but there is no device until this server is started."""
    with closing(SoundServer()) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture
def sound_server(stopped_sound_server):
    stopped_sound_server.start()
    return stopped_sound_server


@pytest.fixture
def lab():
    """./lab, a small ncurses program in C."""
    source = ROOT / "tests" / "ds4input" / "tilt_lab.c"
    if not shutil.which("cc") or subprocess.run(["cc", source, "-o", "lab", "-lncurses"]).returncode:
        pytest.skip("needs a C compiler and ncurses' headers")
    return source
