"""Synthetic pads on made-up time. They stand in for the readers' threads, and call what those would call."""

from functools import partial
from math import cos, radians, sin

from ds4input import Sample
from ds4input.pads import Output, PadListener, PadStatus, PartyStatus

REPORT_S = 0.01
TURN_DEG_PER_S = 200


class Pad:
    """It turns toward its `aim`, which is a roll and a pitch."""

    def __init__(self, status):
        self.status = status
        self.is_plugged = False
        self.buttons = set()
        self.stick = (0, 0)
        self.aim = (0, 0)
        self._angles = (0, 0)
        self._t_ms = 0

    def next_sample(self):
        most_deg = TURN_DEG_PER_S * REPORT_S
        turns = [max(-most_deg, min(aim - now, most_deg)) for aim, now in zip(self.aim, self._angles, strict=True)]
        self._angles = [now + turn for now, turn in zip(self._angles, turns, strict=True)]
        roll, pitch = map(radians, self._angles)
        up = (-sin(roll), cos(roll) * cos(pitch), -cos(roll) * sin(pitch))
        gyro = (turns[1] / REPORT_S, 0.0, -turns[0] / REPORT_S)
        self._t_ms += REPORT_S * 1000
        return Sample(self._t_ms, up, gyro, frozenset(self.buttons), (*self.stick, 0, 0), battery=50)


class Pads:
    """Three pads and a phone, and whichever reader the program has open."""

    def __init__(self, clock):
        names = ("DualShock 4 (USB)", "DualSense (Bluetooth)", "DualSense (USB)")
        self.all = [*(Pad(PadStatus(name)) for name in names), Pad(PadStatus("Phone (network)", over_network=True))]
        self.readers = []
        self._clock = clock
        self._report()

    def install(self, monkeypatch):
        for module in ("pad", "party_pads"):
            monkeypatch.setattr(f"ds4maze.input.{module}.load_backend", lambda *_: self)
        monkeypatch.setattr("ds4maze.input.pad.Reader", OnePadReader)
        monkeypatch.setattr("ds4maze.input.party_pads.PartyReader", EveryPadReader)

    def shake(self, pad):
        for reader in self.readers:
            reader.shake(pad)

    def _report(self):
        for reader in self.readers:
            reader.report([pad for pad in self.all if pad.is_plugged])
        self._clock.call_in(REPORT_S, self._report)


class OnePadReader:
    corrupt = 0

    def __init__(self, pads, on_sample, on_status, _device):
        self.output = Output()
        self.close = self.hand_over = partial(pads.readers.remove, self)
        self._on_sample = on_sample
        self._on_status = on_status
        self._pad = None
        self._status = None
        pads.readers.append(self)

    def report(self, plugged):
        if self._pad and self._pad not in plugged:
            self._pad = None
        elif plugged and not self._pad:
            self._pad = plugged[0]
        status = self._pad.status if self._pad else PadStatus()
        if status != self._status:
            self._status = status
            self._on_status(status)
        if self._pad:
            self._on_sample(self._pad.next_sample())

    def shake(self, pad):
        """Only a race asks for shakes."""


class EveryPadReader:
    corrupt = 0

    def __init__(self, pads, on_new_pad, on_search):
        self.hand_over = partial(pads.readers.remove, self)
        self._on_new_pad = on_new_pad
        self._on_search = on_search
        self._listeners: dict[Pad, PadListener] = {}
        self._plugged = None
        pads.readers.append(self)

    def report(self, plugged):
        if plugged != self._plugged:
            self._note_changes(self._plugged or [], plugged)
            self._plugged = plugged
        for pad in plugged:
            self._listeners[pad].on_sample(pad.next_sample())

    def shake(self, pad):
        if pad in (self._plugged or []):
            self._listeners[pad].on_shake()

    def _note_changes(self, before, plugged):
        for pad in before:
            if pad not in plugged:
                self._listeners[pad].on_status(PadStatus())
        for pad in plugged:
            if pad not in self._listeners:
                self._listeners[pad] = self._on_new_pad(Output(is_for_one_pad=True))
            if pad not in before:
                self._listeners[pad].on_status(pad.status)
        self._on_search(PartyStatus(tuple(map(list(self._listeners).index, plugged)), PadStatus()))
