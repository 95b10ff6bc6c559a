"""Find out which pads a DSU server has. This runs on a thread, because nothing can hurry or cancel a name lookup."""

import time
from contextlib import ExitStack, closing
from enum import Enum, auto
from typing import NamedTuple

from ds4input.pads.dsu import packets
from ds4input.pads.dsu.channel import CLIENT_ID, Channel, Endpoint, look_up
from ds4input.shared.dsu_address import Address
from ds4input.shared.system import start_thread

ANSWER_S = 1.0  # a phone that is saving power can be this slow to answer
ROUND_S = 0.15  # a request or an answer may be lost, so the question is put again after this long


class Outcome(Enum):
    """How a search ended, or where it stands."""

    ANSWERED = auto()
    LOOKING_UP = auto()
    UNKNOWN_NAME = auto()
    UNREACHABLE = auto()  # the system has no way to the address, or forbids it
    REFUSED = auto()  # the machine is there, but nothing listens on the port
    NO_ANSWER = auto()
    NOT_DSU = auto()  # all that came back was foreign or damaged


class Finding(NamedTuple):
    """What a search has learnt."""

    outcome: Outcome
    reason: str = ""  # the system's own words for an error
    endpoint: Endpoint | None = None  # that answered
    pads: tuple[packets.SlotInfo, ...] = ()  # in the order of their slots


class Search:
    """One search, which starts at once. With an `endpoint` that has answered before, it needs no lookup."""

    def __init__(self, address: Address, endpoint: Endpoint | None) -> None:
        self.finding = Finding(Outcome.LOOKING_UP)  # so far
        self._address = address
        self._endpoint = endpoint
        self._thread = start_thread(self._run)

    def wait(self, timeout_s: float) -> bool:
        """Wait for the search to end, and say whether it has."""
        self._thread.join(timeout_s)
        return not self._thread.is_alive()

    def _run(self) -> None:
        try:
            endpoints = [self._endpoint] if self._endpoint else look_up(self._address)
        except OSError as error:
            self.finding = Finding(Outcome.UNKNOWN_NAME, _reason(error))
            return
        self.finding = Finding(Outcome.NO_ANSWER)
        self.finding = _ask_each(endpoints)


def _ask_each(endpoints: list[Endpoint]) -> Finding:
    """Ask at each address in turn until one answers. A name often has two, of which the server listens on one."""
    findings = dict.fromkeys(endpoints, Finding(Outcome.NO_ANSWER))
    deadline_s = time.monotonic() + ANSWER_S
    with ExitStack() as stack:
        channels: dict[Endpoint, Channel] = {}  # they stay open, so that a slow answer is read in a later round
        while time.monotonic() < deadline_s and (hopeful := _still_hopeful(findings)):
            for endpoint in hopeful:
                try:
                    if endpoint not in channels:
                        channels[endpoint] = stack.enter_context(closing(Channel(endpoint)))
                    findings[endpoint] = _ask(channels[endpoint]) or findings[endpoint]
                except OSError as error:
                    findings[endpoint] = Finding(Outcome.UNREACHABLE, _reason(error))
                if findings[endpoint].outcome is Outcome.ANSWERED:
                    return findings[endpoint]
    most_telling_first = [Outcome.NOT_DSU, Outcome.REFUSED, Outcome.NO_ANSWER, Outcome.UNREACHABLE]
    return min(findings.values(), key=lambda finding: most_telling_first.index(finding.outcome))


def _still_hopeful(findings: dict[Endpoint, Finding]) -> list[Endpoint]:
    hopeless = (Outcome.REFUSED, Outcome.UNREACHABLE)
    return [endpoint for endpoint, finding in findings.items() if finding.outcome not in hopeless]


def _ask(channel: Channel) -> Finding | None:
    """Ask for the slots, and return None if nothing came back."""
    slots: dict[int, packets.SlotInfo] = {}
    heard_something = _collect_answers(channel, slots)
    if 0 < len(slots) < len(packets.SLOTS):  # some were lost, or this server answers only for the slots that it has
        _collect_answers(channel, slots)
    if slots:
        pads = tuple(info for _, info in sorted(slots.items()) if info.connected)
        return Finding(Outcome.ANSWERED, endpoint=channel.endpoint, pads=pads)
    if channel.refused:
        return Finding(Outcome.REFUSED)
    return Finding(Outcome.NOT_DSU) if heard_something else None


def _collect_answers(channel: Channel, slots: dict[int, packets.SlotInfo]) -> bool:
    """Send one request, add its answers to `slots`, and say whether anything at all came back."""
    heard_something = False
    channel.send(packets.slots_request(CLIENT_ID))
    deadline_s = time.monotonic() + ROUND_S
    while len(slots) < len(packets.SLOTS) and (left_s := deadline_s - time.monotonic()) > 0:
        datagram = channel.receive(left_s)
        if datagram is None:
            break
        heard_something = True
        try:
            answer = packets.decode(datagram)
        except packets.CorruptPacket:
            continue
        if isinstance(answer, packets.SlotInfo):
            slots[answer.slot] = answer
    return heard_something


def _reason(error: OSError) -> str:
    return error.strerror or str(error)
