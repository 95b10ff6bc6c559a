"""A small DSU server with synthetic pads, on a loopback port that the system picks.

It is written from the protocol's description, offset by offset, and shares no code with `ds4input.pads.dsu`.
"""

import math
import socket
import struct
import threading
import time
import zlib
from contextlib import suppress

import pytest

SLOTS, DATA, RUMBLE = 0x100001, 0x100002, 0x110002
FORGETS_AFTER_S = 5
BITS = {
    36: "share l3 r3 options up right down left",
    37: "l2 r2 l1 r1 triangle circle cross square",
    38: "ps",
    39: "touchpad",
}
PRESSURES = {44: "left down right up", 48: "square cross circle triangle", 52: "r1 l1 r2 l2"}


def with_crc(packet):
    packet = bytearray(packet)
    packet[8:12] = bytes(4)
    packet[8:12] = zlib.crc32(packet).to_bytes(4, "little")
    return bytes(packet)


def changed(packet, at, new):
    """A packet with other bytes at an offset, and a checksum that suits them."""
    return with_crc(packet[:at] + new + packet[at + len(new) :])


def _start_packet(size, kind, slot, state, mac, battery):
    packet = bytearray(size)
    packet[0:4] = b"DSUS"
    packet[4:6] = (1001).to_bytes(2, "little")
    packet[6:8] = (size - 16).to_bytes(2, "little")
    packet[12:16] = b"test"
    packet[16:20] = kind.to_bytes(4, "little")
    packet[20:24] = [slot, state, 2, 0]
    packet[24:30] = mac
    packet[30] = battery
    return packet


def slot_packet(slot, connected, mac=bytes(6)):
    return with_crc(_start_packet(32, SLOTS, slot, 2 if connected else 0, mac, 0))


def data_packet(
    slot=0,
    counter=0,
    t_us=0,
    accel=(0, -1, 0),
    gyro=(0, 0, 0),
    buttons=(),
    pressures=None,
    sticks=(128, 128, 128, 128),
    touches=(),
    battery=5,
    mac=bytes(6),
):
    """Every value is as it goes on the wire. `buttons` sets only bits, and `pressures` only pressure bytes."""
    packet = _start_packet(100, DATA, slot, 2, mac, battery)
    packet[31] = 1
    packet[32:36] = (counter % 2**32).to_bytes(4, "little")
    for at, names in BITS.items():
        packet[at] = sum(1 << bit for bit, name in enumerate(names.split()) if name in buttons)
    packet[40:44] = sticks
    for at, names in PRESSURES.items():
        packet[at : at + 4] = [(pressures or {}).get(name, 0) for name in names.split()]
    for at, touch in zip((56, 62), touches, strict=False):
        struct.pack_into("<BBHH", packet, at, *touch)
    packet[68:76] = t_us.to_bytes(8, "little")
    struct.pack_into("<3f", packet, 76, *accel)
    struct.pack_into("<3f", packet, 88, *gyro)
    return with_crc(packet)


def wire_motion(roll=0, pitch=0, roll_dps=0, pitch_dps=0):
    """The accelerometer and the gyro as sent, for degrees of right grip down and of far edge down."""
    roll, pitch = math.radians(roll), math.radians(pitch)
    accel = (math.sin(roll), -math.cos(roll) * math.cos(pitch), -math.cos(roll) * math.sin(pitch))
    gyro = (-pitch_dps, -roll_dps * math.sin(pitch), roll_dps * math.cos(pitch))
    return accel, gyro


class Phone:
    """A synthetic pad in one slot. It turns toward `roll` and `pitch`, and its readings never quite stand still.

    `fields` are passed to `data_packet`, in place of the phone's own.
    """

    TURN_DPS = 300

    def __init__(self, roll=0, pitch=0, **fields):
        self.roll, self.pitch = roll, pitch
        self.fields = fields
        self.counter = 0
        self._angles = (roll, pitch)

    def next_packet(self, slot, now_s, period_s):
        most = self.TURN_DPS * period_s
        roll, pitch = self._angles
        roll_turn = min(max(self.roll - roll, -most), most)
        pitch_turn = min(max(self.pitch - pitch, -most), most)
        self._angles = (roll + roll_turn, pitch + pitch_turn)
        self.counter += 1
        accel, gyro = wire_motion(*self._angles, roll_turn / period_s, pitch_turn / period_s)
        noise = 0.001 * math.sin(self.counter * 2.4)
        own = {
            "counter": self.counter,
            "t_us": round(now_s * 1e6),
            "accel": [force + noise for force in accel],
            "gyro": [rate + 100 * noise for rate in gyro],
        }
        return data_packet(slot, **own | self.fields)


class DsuServer:
    """Lists `phones`, which is by slot, and streams each to whoever has asked for it lately."""

    def __init__(self, phones, host="127.0.0.1", hz=100):
        self.phones = phones
        self.silent = False  # it sends nothing at all, like a phone that has left the network
        self.streams = True  # without this it lists its pads, and sends only what a test gives to `send`
        self.to_ignore = 0  # so many of the next requests are lost
        self.requests = []  # every datagram that came
        self.rumbles = []  # of (slot, motor, strength)
        self._host, self.port = host, 0
        self._period_s = 1 / hz
        self.start()

    @property
    def address(self):
        return f"[{self._host}]:{self.port}" if ":" in self._host else f"{self._host}:{self.port}"

    def start(self):
        """After `close`, this starts it again on the same port, knowing no client."""
        self._socket = socket.socket(socket.AF_INET6 if ":" in self._host else socket.AF_INET, socket.SOCK_DGRAM)
        try:
            self._socket.bind((self._host, self.port))
        except OSError:
            self._socket.close()
            raise
        self._socket.settimeout(0.05)
        self.port = self._socket.getsockname()[1]
        self.clients = {}  # when each (address, slot) was last asked for
        self._closing = threading.Event()
        self._threads = [threading.Thread(target=job, daemon=True) for job in (self._listen, self._stream)]
        for thread in self._threads:
            thread.start()

    def close(self):
        self._closing.set()
        for thread in self._threads:
            thread.join()
        self._socket.close()

    def refuse(self):
        """Make the system tell clients that nothing listens, while the port stays ours and cannot go to a stranger."""
        self.silent = True
        self._socket.connect((self._host, self.port))

    def send(self, packet, slot=0):
        """Send any bytes to those who have asked for a slot."""
        for (client, wanted), asked_s in self.clients.copy().items():
            if wanted == slot and time.monotonic() - asked_s < FORGETS_AFTER_S:
                self._send_to(packet, client)

    def _send_to(self, packet, client):
        if not self.silent:
            with suppress(OSError):
                self._socket.sendto(packet, client)

    def _listen(self):
        while not self._closing.is_set():
            with suppress(OSError):
                request, client = self._socket.recvfrom(1024)
                self.requests.append(request)
                if self.to_ignore:
                    self.to_ignore -= 1
                elif is_good_request(request):
                    self._answer(request, client)

    def _answer(self, request, client):
        kind = int.from_bytes(request[16:20], "little")
        if kind == SLOTS:
            for slot in request[24 : 24 + int.from_bytes(request[20:24], "little")]:
                phone = self.phones.get(slot)
                mac = phone.fields.get("mac", bytes(6)) if phone else bytes(6)
                self._send_to(slot_packet(slot, phone is not None, mac), client)
        elif kind == DATA:
            for slot in {0: range(4), 1: [request[21]]}[request[20]]:
                self.clients[client, slot] = time.monotonic()
        elif kind == RUMBLE:
            self.rumbles.append((request[21], request[28], request[29]))

    def _stream(self):
        last_s = time.perf_counter()
        while not self._closing.wait(self._period_s):
            now_s = time.perf_counter()
            if self.streams:
                for slot, phone in self.phones.copy().items():
                    self.send(phone.next_packet(slot, now_s, max(now_s - last_s, 1e-6)), slot)
            last_s = now_s


def is_good_request(request):
    has_header = request[:6] == b"DSUC\xe9\x03" and int.from_bytes(request[6:8], "little") == len(request) - 16
    return has_header and request == with_crc(request)


def wait_for(condition):
    deadline = time.monotonic() + 20
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return found


@pytest.fixture
def serve():
    """Starts servers, each with one level phone unless it is given others. All that they get must be well formed."""
    servers = []

    def start(phones=None, **options):
        servers.append(DsuServer({0: Phone()} if phones is None else phones, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.close()
        assert all(map(is_good_request, server.requests))
