"""`ds4maze doctor`: each pad, the terminal, and a remedy for whatever is wrong."""

import json
import os
import shlex
import time
from argparse import Namespace
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

import ds4input
from ds4input import InputError, Sample
from ds4input.pads import HOW_TO_CONNECT, Backend, Device, load_backend
from ds4input.shared import system
from ds4input.shared.text import printable
from ds4maze.errors import Failure
from ds4maze.terminal.session import lacks_unicode, open_terminal

LISTEN_S = 0.8
RULES = Path(ds4input.__file__).with_name("70-ds4maze.rules")


class Fault(NamedTuple):
    fault: str
    remedy: str


def command(args: Namespace) -> None:
    faults: list[Fault] = []
    pads = _check_pads(args.backend, faults)
    terminal = _check_terminal(faults)
    if args.json:
        print(json.dumps({"pads": pads, "terminal": terminal, "faults": [fault._asdict() for fault in faults]}))
        return
    lines = [f"Pad {pad['device']}: {_describe(pad)}" for pad in pads] or ["Pads: none"]
    lines.append("Terminal: " + (", ".join(f"{name} {value}" for name, value in (terminal or {}).items()) or "none"))
    for fault, remedy in dict.fromkeys(faults):
        lines += ["", f"! {fault}", *(f"  {line}" for line in remedy.splitlines())]
    print("\n".join(map(printable, lines if faults else [*lines, "", "All is well."])))


def _check_pads(backend_name: str, faults: list[Fault]) -> list[dict[str, Any]]:
    try:
        backend = load_backend(backend_name)
    except InputError as error:
        fault, _, remedy = str(error).partition(": ")
        faults.append(Fault(fault, remedy))
        return []
    pads = [{"device": n, **_check_pad(backend, device, faults)} for n, device in enumerate(backend.devices(), 1)]
    if not pads:
        faults.append(
            Fault(
                "No pad was found. The keyboard plays everything meanwhile.",
                f"To connect one, {HOW_TO_CONNECT}.",
            )
        )
    if system.is_running("steam"):
        remedy = "Quit Steam, or turn off PlayStation support in its controller settings."
        faults.append(Fault("Steam is running. It can take the pad or change its light.", remedy))
    if system.has_hidhide():
        remedy = "Add this Python to HidHide's allowed applications, or stop hiding the pad."
        faults.append(Fault("HidHide is installed. It can hide the pad.", remedy))
    return pads


def _check_pad(backend: Backend, device: Device, faults: list[Fault]) -> dict[str, Any]:
    name = device.name
    facts = {"model": name, "link": device.link.value, "path": os.fsdecode(device.path), "opened": False}
    try:
        connection = backend.open(device)
    except OSError as error:
        faults.append(Fault(f"{name} cannot be opened ({error}).", _access_remedy()))
        return facts

    samples: list[Sample] = []
    deadline = time.monotonic() + LISTEN_S
    with closing(connection), suppress(OSError):
        while time.monotonic() < deadline:
            samples += filter(None, [connection.read()])
    moving = [sample for sample in samples if sample.has_motion]
    span_ms = samples[-1].t_ms - samples[0].t_ms if samples else 0
    if not samples:
        remedy = "Press PS to wake it. With a dongle, pair the pad to it. Otherwise reconnect."
        faults.append(Fault(f"{name} sends nothing.", remedy))
    elif not moving:
        remedy = "Reconnect it, or use a cable. Some third-party pads never send motion over Bluetooth."
        faults.append(Fault(f"{name} sends buttons but no motion.", remedy))
    if connection.corrupt:
        faults.append(Fault(f"{name} sends corrupt reports.", "Move closer to the computer, or use a cable."))
    return facts | {
        "link": connection.link.value,
        "opened": True,
        "rate_hz": round((len(samples) - 1) * 1000 / span_ms) if span_ms else 0,
        "motion": bool(moving),
        "calibration": "factory" if connection.calibrated else "nominal",
        "battery": samples[-1].battery if samples else None,
        "corrupt": connection.corrupt,
    }


def _describe(pad: dict[str, Any]) -> str:
    if not pad["opened"]:
        return f"{pad['model']}, {pad['link']}, cannot be opened"
    battery = "unknown" if pad["battery"] is None else f"{pad['battery']}%"
    return f"{pad['model']}, {pad['link']}, {pad['rate_hz']} Hz, {pad['calibration']} calibration, battery {battery}"


def _access_remedy() -> str:
    if not system.LINUX:
        return (
            "Quit programs that hold the pad, such as Steam or DS4Windows, and check HidHide.\n"
            "On macOS, allow your terminal under Privacy & Security > Input Monitoring."
        )
    return (
        f"You probably have no permission. These udev rules grant it:\n\n{RULES.read_text()}\n"
        "Install them with this command, then reconnect the pad:\n\n"
        f"sudo cp {shlex.quote(str(RULES))} /etc/udev/rules.d/ && "
        "sudo udevadm control --reload && sudo udevadm trigger\n\n"
        'They cover the user at the screen. For SSH, add GROUP="plugdev" to each and join that group.'
    )


def _check_terminal(faults: list[Fault]) -> dict[str, Any] | None:
    if not os.isatty(1):
        return None
    try:
        term = open_terminal()
    except Failure as error:
        faults.append(Fault("The games cannot use this terminal.", str(error)))
        return None
    if term.width < 80 or term.height < 24:
        faults.append(Fault("The window is small.", "The games look their best from 80 x 24."))
    if lacks_unicode():
        faults.append(Fault("The games will be drawn in ASCII.", "Set LANG to a UTF-8 locale, such as C.UTF-8."))
    return {
        "type": term.kind,
        "size": f"{term.width}x{term.height}",
        "colours": term.number_of_colors,
        "unicode": not lacks_unicode(),
        "key_releases": term.get_kitty_keyboard_state() is not None,
    }
