import tracemalloc

import pytest

from ds4input import InputError
from tests.ds4input.logs.reading import read
from tests.support.playing import synthetic_log

LINES = synthetic_log((1600, 20, 10)).splitlines(keepends=True)
WHOLE = "".join(LINES)


def nul_warning(line):
    return f"line {line} has a run of NUL bytes, as a crash leaves: rows may be missing there"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("nuls", [100, 4096, 4097, 8192, 1_000_000])
@pytest.mark.parametrize("rows", [2, 100])
def test_rows_before_nul_bytes_are_kept_with_a_warning(rows, nuls, encoding):
    samples, log = read(("".join(LINES[:rows]) + "\0" * nuls).encode(encoding))
    assert (samples, log.warnings) == (read(WHOLE)[0][:rows], [nul_warning(rows + 1)])


def test_rows_after_nul_bytes_are_kept_too():
    samples, log = read("".join(LINES[:50]) + "\0" * 8190 + "".join(LINES[50:]))
    assert (samples, log.warnings) == (read(WHOLE)[0], [nul_warning(51)])


@pytest.mark.parametrize("after", ["", "\n", "345\n"])
def test_a_row_that_nul_bytes_cut_short_is_dropped(after):
    samples, log = read(WHOLE[:-4] + "\0" * 8192 + after)
    assert samples == read(WHOLE)[0][:-1]
    assert log.warnings == [nul_warning(100), "skipped 1 bad row, the first at line 100"]


@pytest.mark.parametrize("filler", [b"\xff", b"x", b"1,"])
def test_any_other_line_over_the_limit_is_one_bad_row(filler):
    samples, log = read("".join(LINES[:50]).encode() + filler * 9000 + b"\n" + "".join(LINES[50:]).encode())
    assert (samples, log.warnings) == (read(WHOLE)[0], ["skipped 1 bad row, the first at line 51"])


def test_a_huge_line_takes_little_memory():
    content = WHOLE.encode() + b"x" * 20_000_000
    tracemalloc.start()
    try:
        read(content)
        _, peak_bytes = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak_bytes < 2_000_000


def test_a_file_of_nothing_but_nul_bytes_is_refused():
    with pytest.raises(InputError, match="binary"):
        read(bytes(8192))
