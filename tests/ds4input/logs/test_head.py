import os
import threading
from contextlib import contextmanager
from itertools import count

from ds4input.logs import Log, head
from ds4input.logs.format import LogFormat
from tests.ds4input.logs.reading import printed, read
from tests.ds4input.logs.test_gravity import noisy, tumbling
from tests.ds4input.logs.test_phone import assert_is_the_drop, phyphox


@contextmanager
def piped(text):
    read_end, write_end = os.pipe()

    def feed():
        with os.fdopen(write_end, "w", encoding="utf-8") as pipe:
            pipe.write(text)

    feeder = threading.Thread(target=feed)
    feeder.start()
    with os.fdopen(read_end, encoding="utf-8") as pipe:
        yield Log(pipe, "pipe")
    feeder.join()


def test_a_pipe_gets_the_second_look_and_loses_no_row(monkeypatch):
    monkeypatch.setattr(head, "PIPE_GIVE_UP_S", 600)
    text = printed(tumbling(2500) + noisy((0, 1, 0), 25) + tumbling(100))
    with piped(text) as log:
        assert list(log.samples()) == read(text)[0]


def test_an_export_with_nul_bytes_is_read_from_a_pipe():
    with piped(phyphox() + "\0" * 8192) as log:
        assert_is_the_drop(list(log.samples()))
        assert "NUL bytes" in log.warnings[0]


def test_the_second_look_at_an_endless_log_has_limits():
    def refuse(_):
        return LogFormat({}, "no gravity")

    short_lines, _ = head.read_head(("0\n" for _ in count()), refuse, from_pipe=False)
    long_lines, _ = head.read_head(("0," * 400 + "\n" for _ in count()), refuse, from_pipe=False)
    assert len(short_lines) == 10_000
    assert sum(map(len, long_lines)) < 2_001_000
