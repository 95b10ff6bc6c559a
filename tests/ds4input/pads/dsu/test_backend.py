"""The backend against the tests' own server. No name is really looked up."""

import socket
import threading
from contextlib import ExitStack, closing

import pytest

from ds4input.pads import Trouble, load_backend
from ds4input.pads.backend import Feedback
from ds4input.pads.dsu import backend as dsu_backend
from ds4input.pads.dsu import connection as dsu_connection
from ds4input.pads.dsu import search
from ds4input.shared.system import LINUX
from tests.support import dsu_server
from tests.support.dsu_server import Phone, data_packet, wait_for
from tests.support.fake_time import FakeTime


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """On a loaded machine, a listing must not give up before the search has ended."""
    monkeypatch.setattr(dsu_backend, "BRIEF_WAIT_S", 20)


@pytest.fixture
def connect():
    def open_pad(server, index=0):
        backend = load_backend(None, server.address)
        return stack.enter_context(closing(backend.open(wait_for(backend.devices)[index])))

    with ExitStack() as stack:
        yield open_pad


def name_servers(monkeypatch, *servers, before=lambda: None):
    """Make any name stand for these servers. Returns the list of the names that are then looked up."""
    names = []

    def look_up(host, port, **_):
        names.append(host)
        before()
        return [(socket.AF_INET, socket.SOCK_DGRAM, 0, "", ("127.0.0.1", server.port)) for server in servers]

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    return names


def fault_of(backend):
    assert backend.devices() == []
    return backend.search_advice().fault


def test_the_filled_slots_are_listed_in_order(serve):
    backend = load_backend(None, serve({3: Phone(), 1: Phone()}).address)
    assert [device.name for device in backend.devices()] == ["DSU slot 2", "DSU slot 4"]
    assert backend.search_advice() is None


def test_a_pad_is_known_by_its_mac_address_only_if_that_is_its_own(serve):
    server = serve({0: Phone(mac=b"abcdef"), 1: Phone(mac=b"shared"), 2: Phone(mac=b"shared"), 3: Phone()})
    backend = load_backend(None, server.address)
    serials = [device.serial for device in backend.devices()]
    assert len(set(serials)) == 4
    server.phones = {2: server.phones[0]}
    assert [device.serial for device in backend.devices()] == serials[:1] == ["61:62:63:64:65:66"]


def test_connections_to_every_slot_and_two_to_one_slot_coexist(serve, connect):
    server = serve({slot: Phone(battery=slot + 2) for slot in range(4)})
    connections = [connect(server, index) for index in (0, 1, 2, 3, 0)]
    for _ in range(5):
        assert [wait_for(connection.read).battery for connection in connections] == [25, 50, 75, 100, 25]


def test_ipv6(serve, connect):
    try:
        server = serve(host="::1")
    except OSError:
        pytest.skip("this machine has no IPv6 loopback")
    assert wait_for(connect(server).read).has_motion


def test_lost_requests_are_sent_again(serve):
    server = serve()
    server.to_ignore = 1
    backend = load_backend(None, server.address)
    (device,) = backend.devices()
    server.to_ignore = 2
    with closing(backend.open(device)) as connection:
        assert wait_for(connection.read)


def test_a_server_that_answers_only_for_its_own_slot_is_found(serve, monkeypatch):
    whole = dsu_server.slot_packet
    monkeypatch.setattr(dsu_server, "slot_packet", lambda slot, *rest: whole(slot, *rest) if slot == 0 else b"")
    assert len(load_backend(None, serve().address).devices()) == 1


class Stream:
    """Stands in for a channel on which a packet comes every 10 ms of fake time."""

    def __init__(self, time):
        self.time = time
        self.asked_s = []
        self.counter = 0

    def send(self, request):
        self.asked_s.append(self.time.seconds)

    def receive(self, timeout_s):
        self.time.seconds += 0.01
        self.counter += 1
        return data_packet(counter=self.counter)


@pytest.fixture
def stream(monkeypatch):
    time = FakeTime()
    time.perf_counter = time.now_s
    monkeypatch.setattr(dsu_connection, "time", time)
    return Stream(time)


def test_a_stream_is_asked_for_again_every_second(stream):
    connection = dsu_connection.DsuConnection(stream, 0)
    for _ in range(550):
        connection.read()
    assert [t_s - stream.asked_s[0] for t_s in stream.asked_s] == pytest.approx(range(6), abs=0.06)


def test_a_flood_of_other_packets_does_not_hold_up_a_read(stream):
    assert dsu_connection.DsuConnection(stream, 1).read() is None
    assert stream.counter < 20


def test_a_connection_outlives_refusals_and_follows_the_restarted_server(serve, connect):
    server = serve({0: Phone(battery=1)})
    server.phones[0].counter = 10**6
    connection = connect(server)
    wait_for(connection.read)
    server.refuse()
    for _ in range(5):
        wait_for(lambda: connection.read() is None)
    server.close()
    server.phones, server.silent = {0: Phone(battery=5)}, False
    server.start()
    wait_for(lambda: (sample := connection.read()) and sample.battery == 100)


@pytest.mark.parametrize("call", ["send", "recv"])
def test_the_reset_that_windows_raises_for_a_closed_port_is_not_an_unplugging(serve, connect, monkeypatch, call):
    def reset(*_):
        raise ConnectionResetError(10054, "An existing connection was forcibly closed by the remote host")

    connection = connect(serve())
    with monkeypatch.context() as patch:
        patch.setattr(socket.socket, call, reset)
        assert connection.read() is None
    assert wait_for(connection.read)


def test_a_huge_datagram_and_one_from_another_port_are_dropped(serve, connect):
    server, stranger = serve(), serve()
    server.streams = stranger.streams = False
    connection = connect(server)
    wait_for(lambda: connection.read() or server.clients)
    stranger.clients = server.clients.copy()
    stranger.send(data_packet(counter=1, battery=1))
    server.send(bytes(9000))
    server.send(data_packet(counter=2, battery=5))
    assert wait_for(connection.read).battery == 100


def test_rumble_is_repeated_until_it_is_stopped_and_light_sends_nothing(serve, connect):
    server = serve({1: Phone()})
    connection = connect(server)
    connection.send(Feedback(light=(1, 2, 3)))
    connection.send(Feedback(weak=90, strong=40))
    wait_for(lambda: connection.read() and len(server.rumbles) >= 4)
    assert server.rumbles[:4] == [(1, 0, 90), (1, 1, 90)] * 2
    connection.send(Feedback())
    wait_for(lambda: connection.read() and server.rumbles[-4:] == [(1, 0, 0), (1, 1, 0)] * 2)


def test_an_empty_server_is_told_from_a_silent_one(serve, monkeypatch):
    server = serve({})
    backend = load_backend(None, server.address)
    assert fault_of(backend) == f"the DSU server {server.address} has no pad"
    monkeypatch.setattr(search, "ANSWER_S", 0.1)
    server.silent = True
    assert fault_of(backend) == f"the DSU server {server.address} does not answer"


@pytest.mark.skipif(not LINUX, reason="other systems may drop the request without a word")
def test_a_port_on_which_nothing_listens_is_told(serve):
    server = serve()
    server.refuse()
    assert fault_of(load_backend(None, server.address)) == f"no DSU server is running at {server.address}"


def test_another_kind_of_server_is_told(serve, monkeypatch):
    monkeypatch.setattr(dsu_server, "slot_packet", lambda *_: b"what?")
    assert "does not speak DSU" in fault_of(load_backend(None, serve().address))


def test_a_network_that_is_down_is_told(serve, monkeypatch):
    def unreachable(*_):
        raise OSError(101, "Network is unreachable")

    monkeypatch.setattr(socket.socket, "connect", unreachable)
    assert "cannot be reached (Network is unreachable)" in fault_of(load_backend(None, serve().address))


@pytest.mark.parametrize("error", [socket.gaierror(-2, "not known"), UnicodeError("not known")])
def test_an_unknown_name_is_told(monkeypatch, error):
    def fail():
        raise error

    name_servers(monkeypatch, before=fail)
    assert fault_of(load_backend(None, "phone.invalid:9")) == "the name phone.invalid cannot be looked up (not known)"


def test_each_address_of_a_name_is_tried_and_the_one_that_answers_is_remembered(serve, monkeypatch):
    refusing, silent, working = serve(), serve(), serve()
    refusing.refuse()
    silent.silent = True
    names = name_servers(monkeypatch, refusing, silent, working)
    backend = load_backend(None, "phone.invalid:9")
    assert len(backend.devices()) == 1
    with closing(backend.open(backend.devices()[0])) as connection:
        assert wait_for(connection.read)
    assert names == ["phone.invalid"]


def test_a_name_is_looked_up_again_once_its_address_is_silent(serve, monkeypatch):
    old, new = serve(), serve({2: Phone()})
    name_servers(monkeypatch, old)
    backend = load_backend(None, "phone.invalid:9")
    assert backend.devices()
    old.refuse()
    name_servers(monkeypatch, new)
    assert wait_for(backend.devices)[0].name == "DSU slot 3"


def test_a_slow_lookup_holds_up_no_listing_and_is_not_started_again(serve, monkeypatch):
    monkeypatch.setattr(dsu_backend, "FIRST_WAIT_S", 0.01)
    monkeypatch.setattr(dsu_backend, "BRIEF_WAIT_S", 0.01)
    answered = threading.Event()
    names = name_servers(monkeypatch, serve(), before=answered.wait)
    backend = load_backend(None, "phone.invalid:9")
    assert fault_of(backend) == fault_of(backend) == "the name phone.invalid is taking long to look up"
    answered.set()
    assert wait_for(backend.devices) and names == ["phone.invalid"]


class Local:
    def __init__(self, device):
        self.device = device

    def devices(self):
        return [self.device]


def test_a_local_pad_does_not_wait_for_a_slow_lookup(serve, monkeypatch):
    monkeypatch.setattr(dsu_backend, "FIRST_WAIT_S", 3600)
    monkeypatch.setattr(dsu_backend, "BRIEF_WAIT_S", 0.01)
    answered = threading.Event()
    name_servers(monkeypatch, serve(), before=lambda: answered.wait(20))
    both = dsu_backend.DsuAndLocalBackend(load_backend(None, "phone.invalid:9"), Local("on USB"))
    assert both.devices() == ["on USB"]
    answered.set()
    wait_for(lambda: len(both.devices()) == 2)


def test_every_trouble_has_advice_that_names_the_pad(serve):
    backend = load_backend(None, serve().address)
    (device,) = backend.devices()
    assert all(backend.pad_advice(device, trouble).fault.startswith("DSU slot 1 ") for trouble in Trouble)
