"""`ds4maze doctor`: print each pad, the terminal, and a remedy for whatever is wrong."""

import json
from argparse import Namespace
from collections.abc import Iterator

from ds4input.shared.text import printable
from ds4maze.commands.options import pad_choice
from ds4maze.engine.schema import JsonObject
from ds4maze.errors import BadInput
from ds4maze.renderers.renderer import Graphics
from ds4maze.reports.diagnosis import Diagnosis, Fault, PadFacts
from ds4maze.reports.wrapping import wrap
from ds4maze.storage import settings_file
from ds4maze.storage.settings import Settings
from ds4maze.terminal.examination import TerminalFacts

TRUE_COLOUR = 2**24
_GRAPHICS_WORDS = {
    Graphics.PIXELS: "pixels, by kitty's graphics protocol",
    Graphics.BLOCKS: "blocks, two to a character",
    Graphics.TEXT: "text",
}


def run(args: Namespace) -> int:
    diagnosis = _diagnose(args)
    if args.json:
        pads = [_pad_fields(pad) for pad in diagnosis.pads]
        terminal = _terminal_fields(diagnosis.terminal) if diagnosis.terminal else None
        faults = [fault._asdict() for fault in diagnosis.faults]
        print(json.dumps({"pads": pads, "terminal": terminal, "faults": faults}))
    else:
        print("\n".join(map(printable, _lines(diagnosis))))
    return 0


def _diagnose(args: Namespace) -> Diagnosis:
    """The settings may name a DSU server. If they cannot be read, that is one more fault, and no reason to stop."""
    try:
        settings = settings_file.load() if args.dsu is None else Settings()
    except BadInput as error:
        diagnosis = Diagnosis(args.backend)
        diagnosis.faults.append(Fault("The settings cannot be read.", str(error)))
        return diagnosis
    return Diagnosis(*pad_choice(args, settings))


def _pad_fields(pad: PadFacts) -> JsonObject:
    fields: JsonObject = {"device": pad.device, "model": pad.model, "link": pad.link, "path": pad.path}
    fields["opened"] = pad.health is not None
    return fields | pad.health._asdict() if pad.health else fields


def _terminal_fields(terminal: TerminalFacts) -> JsonObject:
    return terminal._asdict() | {"size": str(terminal.size)}


def _lines(diagnosis: Diagnosis) -> Iterator[str]:
    cols = diagnosis.terminal.size.cols if diagnosis.terminal else None
    for line in _summary(diagnosis):
        yield from wrap(line, cols)
    for fault, remedy in dict.fromkeys(diagnosis.faults):  # two pads may have the same fault
        yield ""
        yield from wrap(fault, cols, first_indent="! ")
        for line in remedy.splitlines():
            yield from wrap(line, cols, first_indent="  ")
    if not diagnosis.faults:
        yield ""
        yield "All is well."


def _summary(diagnosis: Diagnosis) -> Iterator[str]:
    for pad in diagnosis.pads:
        yield f"Pad {pad.device}: {pad.model}, {pad.link}, {_describe_health(pad)}"
    if not diagnosis.pads:
        yield "Pads: none"
    terminal = diagnosis.terminal
    if terminal is None:
        yield "Terminal: none"
        return
    yield f"Terminal: {_describe_terminal(terminal)}"
    yield f"Graphics: {_GRAPHICS_WORDS[terminal.graphics]}"
    if terminal.key_releases:
        yield "Keys: releases are reported"
    else:
        yield "Keys: no releases are reported, so a hold starts with the key's repeat"


def _describe_terminal(terminal: TerminalFacts) -> str:
    if terminal.colours >= TRUE_COLOUR:
        colours = "24-bit colour"
    elif terminal.colours > 0:
        colours = f"{terminal.colours} colours"
    else:
        colours = "no colour"
    glyphs = "Unicode" if terminal.unicode and not terminal.wide_glyphs else "ASCII"
    return f"{terminal.type or 'unknown type'}, {terminal.size.cols} x {terminal.size.rows}, {colours}, {glyphs}"


def _describe_health(pad: PadFacts) -> str:
    health = pad.health
    if not health:
        return "cannot be opened"
    battery = "unknown" if health.battery is None else f"{health.battery}%"
    frozen = ", frozen" if health.frozen else ""
    return f"{health.rate_hz} Hz, {health.calibration} calibration, battery {battery}{frozen}"
