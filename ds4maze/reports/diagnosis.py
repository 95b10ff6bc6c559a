"""Checks each pad and the terminal for `doctor`, and finds a remedy for whatever is wrong.

The fields of these records are those of `doctor --json`, so none may be renamed.
"""

import os
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

import ds4input
from ds4input import Sample
from ds4input.pads import HOW_TO_CONNECT, Backend, Connection, Device, load_backend
from ds4input.shared import shell, system
from ds4input.shared.errors import BackendError
from ds4maze.errors import Failure
from ds4maze.terminal.examination import TerminalFacts, examine_terminal
from ds4maze.terminal.opening import USUAL_SIZE

LISTEN_S = 0.8
UDEV_RULES = Path(ds4input.__file__).with_name("70-ds4maze.rules")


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


class PadFacts(NamedTuple):
    device: int  # its number for --device
    model: str
    link: str
    path: str
    health: PadHealth | None  # None if it could not be opened


class Diagnosis:
    """The pads, the terminal and their faults. Making one runs every check, which takes a second for each pad."""

    def __init__(self, backend_name: str) -> None:
        self.faults: list[Fault] = []
        self.pads = self._check_pads(backend_name)
        self.terminal = self._check_terminal()

    def _note(self, fault: str, remedy: str) -> None:
        self.faults.append(Fault(fault, remedy))

    def _check_pads(self, backend_name: str) -> list[PadFacts]:
        try:
            backend = load_backend(backend_name)
        except BackendError as error:
            self._note(error.fault, error.remedy)
            return []
        pads = [self._check_pad(backend, device, number) for number, device in enumerate(backend.devices(), 1)]
        if not pads:
            remedy = f"To connect one, {HOW_TO_CONNECT}."
            self._note("No pad was found. The keyboard plays everything meanwhile.", remedy)
        if system.is_running("steam"):
            remedy = "Quit Steam, or turn off PlayStation support in its controller settings."
            self._note("Steam is running. It can take the pad or change its light.", remedy)
        if system.has_hidhide():
            python = Path(sys.base_prefix, "python.exe")  # that of a virtual environment only starts this one
            remedy = f"Add {python} to HidHide's allowed applications, or stop hiding the pad."
            self._note("HidHide is installed. It can hide the pad.", remedy)
        return pads

    def _check_pad(self, backend: Backend, device: Device, number: int) -> PadFacts:
        name, path = device.name, os.fsdecode(device.path)
        try:
            connection = backend.open(device)
        except OSError as error:
            self._note(f"{name} cannot be opened ({error}).", _access_remedy())
            return PadFacts(number, name, device.link.value, path, None)
        samples = _listen(connection)
        health = _health(connection, samples)
        if not samples:
            remedy = "Press PS to wake it. With a dongle, pair the pad to it. Otherwise reconnect."
            self._note(f"{name} sends nothing.", remedy)
        elif not health.motion:
            remedy = "Reconnect it, or use a cable. Some third-party pads never send motion over Bluetooth."
            self._note(f"{name} sends buttons but no motion.", remedy)
        if health.corrupt:
            self._note(f"{name} sends corrupt reports.", "Move closer to the computer, or use a cable.")
        return PadFacts(number, name, connection.link.value, path, health)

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


def _listen(connection: Connection) -> list[Sample]:
    """The samples of a short while. The connection is then closed."""
    samples = []
    deadline_s = time.monotonic() + LISTEN_S
    with closing(connection), suppress(OSError):
        while time.monotonic() < deadline_s:
            if sample := connection.read():
                samples.append(sample)
    return samples


def _health(connection: Connection, samples: list[Sample]) -> PadHealth:
    span_ms = samples[-1].t_ms - samples[0].t_ms if samples else 0
    return PadHealth(
        rate_hz=round((len(samples) - 1) * 1000 / span_ms) if span_ms else 0,
        motion=any(sample.has_motion for sample in samples),
        calibration="factory" if connection.calibrated else "nominal",
        battery=samples[-1].battery if samples else None,
        corrupt=connection.corrupt,
    )


def _unicode_remedy() -> str:
    if system.WINDOWS:  # nothing else keeps Python from writing Unicode to a console
        return f"{shell.how_to_set('PYTHONLEGACYWINDOWSSTDIO', '')} to clear that variable."
    return "Set LANG to a UTF-8 locale, such as C.UTF-8."


def _access_remedy() -> str:
    if system.WINDOWS:
        return "Quit programs that hold the pad, such as Steam or DS4Windows, and check HidHide."
    if not system.LINUX:
        return (
            "Quit programs that hold the pad, such as Steam.\n"
            "Allow your terminal under Privacy & Security > Input Monitoring."
        )
    return (
        f"You probably have no permission. These udev rules grant it:\n\n{UDEV_RULES.read_text()}\n"
        "Install them with this command, then reconnect the pad:\n\n"
        f"sudo cp {shell.quoted(str(UDEV_RULES))} /etc/udev/rules.d/ && "
        "sudo udevadm control --reload && sudo udevadm trigger\n\n"
        'They cover the user at the screen. For SSH, add GROUP="plugdev" to each and join that group.'
    )
