"""Checks each pad and the terminal for `doctor`, and finds a remedy for whatever is wrong.

The fields of these records are those of `doctor --json`, so none may be renamed.
"""

import os
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from ds4input import Sample
from ds4input.pads import HOW_TO_CONNECT, Activity, Advice, Adviser, Backend, Connection, Device, Trouble, load_backend
from ds4input.shared import shell, system
from ds4input.shared.errors import BackendError
from ds4maze.errors import Failure
from ds4maze.reports.pad_advice import usual_advice
from ds4maze.terminal.examination import TerminalFacts, examine_terminal
from ds4maze.terminal.opening import USUAL_SIZE

LISTEN_S = 0.8


class Fault(NamedTuple):
    fault: str
    remedy: str


class PadHealth(NamedTuple):
    """What was learnt by listening to a pad."""

    rate_hz: int
    motion: bool
    calibration: str
    battery: int | None
    corrupt: int
    frozen: bool  # it sends motion that never changes


class PadFacts(NamedTuple):
    device: int  # its number for --device
    model: str
    link: str
    path: str
    health: PadHealth | None  # None if it could not be opened


class Diagnosis:
    """The pads, the terminal and their faults. Making one runs every check, which takes a second for each pad."""

    def __init__(self, backend_name: str | None, dsu: str | None = None) -> None:
        self.faults: list[Fault] = []
        self.pads = self._check_pads(backend_name, dsu)
        self.terminal = self._check_terminal()

    def _note(self, fault: str, remedy: str) -> None:
        self.faults.append(Fault(fault, remedy))

    def _note_advice(self, advice: Advice) -> None:
        self._note(f"{advice.fault[:1].upper()}{advice.fault[1:]}.", advice.remedy)

    def _check_pads(self, backend_name: str | None, dsu: str | None) -> list[PadFacts]:
        try:
            backend = load_backend(backend_name, dsu)
        except BackendError as error:
            self._note(error.fault, error.remedy)
            return []
        devices = backend.devices()
        finds_local_pads = True
        if isinstance(backend, Adviser):
            finds_local_pads = backend.finds_local_pads
            if advice := backend.search_advice():
                self._note_advice(advice)
        pads = [self._check_pad(backend, device, number) for number, device in enumerate(devices, 1)]
        if finds_local_pads:
            if not pads:
                remedy = f"To connect one, {HOW_TO_CONNECT}.\nTo check a phone or a DSU server, add --dsu HOST."
                self._note("No pad was found. The keyboard plays everything meanwhile.", remedy)
            self._check_other_programs()
        return pads

    def _check_other_programs(self) -> None:
        if system.is_running("steam"):
            remedy = "Quit Steam, or turn off PlayStation support in its controller settings."
            self._note("Steam is running. It can take the pad or change its light.", remedy)
        if system.has_hidhide():
            python = Path(sys.base_prefix, "python.exe")  # that of a virtual environment only starts this one
            remedy = f"Add {python} to HidHide's allowed applications, or stop hiding the pad."
            self._note("HidHide is installed. It can hide the pad.", remedy)

    def _check_pad(self, backend: Backend, device: Device, number: int) -> PadFacts:
        path = os.fsdecode(device.path)
        try:
            connection = backend.open(device)
        except OSError as error:
            self._note_trouble(backend, device, Trouble.CANNOT_OPEN, error)
            return PadFacts(number, device.name, device.link.value, path, None)
        samples, read_error = _listen(connection)
        health = _health(connection, samples)
        for trouble in _troubles(health, samples, read_error):
            self._note_trouble(backend, device, trouble, read_error)
        return PadFacts(number, device.name, connection.link.value, path, health)

    def _note_trouble(self, backend: Backend, device: Device, trouble: Trouble, error: OSError | None) -> None:
        advice = backend.pad_advice(device, trouble) if isinstance(backend, Adviser) else None
        self._note_advice(advice or usual_advice(device, trouble, error))

    def _check_terminal(self) -> TerminalFacts | None:
        if not system.is_terminal(1):
            return None
        try:
            facts = examine_terminal()
        except Failure as error:
            self._note("The games cannot use this terminal.", str(error))
            return None
        if facts.size.cols < USUAL_SIZE.cols or facts.size.rows < USUAL_SIZE.rows:
            self._note("The window is small.", "The games look their best from 80 x 24.")
        if not facts.unicode:
            self._note("The games will be drawn in ASCII.", _unicode_remedy())
        if facts.wide_glyphs:
            remedy = "Set the terminal to draw characters of ambiguous width one column wide."
            self._note("The games will be drawn in ASCII, because box glyphs take two columns.", remedy)
        return facts


def _listen(connection: Connection) -> tuple[list[Sample], OSError | None]:
    """The samples of a short while, and the error that cut it short, if any. The connection is then closed."""
    samples = []
    deadline_s = time.monotonic() + LISTEN_S
    with closing(connection):
        try:
            while time.monotonic() < deadline_s:
                if sample := connection.read():
                    samples.append(sample)
        except OSError as error:
            return samples, error
    return samples, None


def _troubles(health: PadHealth, samples: list[Sample], read_error: OSError | None) -> list[Trouble]:
    troubles = []
    if not samples and read_error is not None:
        troubles.append(Trouble.CANNOT_READ)
    elif not samples and not health.corrupt:
        troubles.append(Trouble.SILENT)
    elif samples and not health.motion:
        troubles.append(Trouble.NO_MOTION)
    elif health.frozen:
        troubles.append(Trouble.FROZEN)
    if health.corrupt:
        troubles.append(Trouble.CORRUPT)
    return troubles


def _health(connection: Connection, samples: list[Sample]) -> PadHealth:
    span_ms = samples[-1].t_ms - samples[0].t_ms if samples else 0
    activity = Activity()
    for sample in samples:
        activity.update(sample, sample.t_ms / 1000)
    return PadHealth(
        rate_hz=round((len(samples) - 1) * 1000 / span_ms) if span_ms else 0,
        motion=any(sample.has_motion for sample in samples),
        calibration="factory" if connection.calibrated else "nominal",
        battery=samples[-1].battery if samples else None,
        corrupt=connection.corrupt,
        frozen=activity.frozen,
    )


def _unicode_remedy() -> str:
    if system.WINDOWS:  # nothing else keeps Python from writing Unicode to a console
        return f"{shell.how_to_set('PYTHONLEGACYWINDOWSSTDIO', '')} to clear that variable."
    return "Set LANG to a UTF-8 locale, such as C.UTF-8."
