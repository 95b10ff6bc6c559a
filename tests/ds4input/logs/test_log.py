import csv
import json
import math
import random
import re
from contextlib import suppress
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4input import InputError, Sample, read_log
from ds4input.logs.groups import expand_shorthands, format_line
from tests.ds4input.logs.reading import read
from tests.support.pads import gravity
from tests.support.playing import synthetic_log

CLEAN = synthetic_log((320, 0, 11), (320, 25, 5), (320, -14, -20))
ROWS = [line.replace(" ", "").split(",") for line in CLEAN.splitlines()]


def table(separator=",", cell=str, order=(0, 1, 2, 3), end="\n"):
    return "".join(separator.join(cell(row[at]) for at in order) + end for row in ROWS)


def test_real_logs_read_as_expected(data, cli):
    expected = list(csv.DictReader((data / "logs" / "expected.tsv").read_text().splitlines(), delimiter="\t"))
    lines = cli("inspect", "--json", *(data / "logs" / row["file"] for row in expected)).stdout.splitlines()
    for row, facts in zip(expected, map(json.loads, lines), strict=True):
        assert facts["playable"] == (row["verdict"] == "play"), facts
        if not facts["playable"]:
            assert row["verdict"].removeprefix("refuse: ") in facts["reason"] and "ds4rd -t -g" in facts["reason"]
            continue
        assert (facts["columns"], facts["samples"]) == (row["columns"], int(row["samples"]))
        assert facts["duration_ms"] == int(row["duration_ms"] or 16 * (facts["samples"] - 1))
        assert facts["mean_gravity"] == pytest.approx([*map(float, row["mean_gravity"].split())], abs=1e-4)


def decimal_comma(cell):
    return cell.replace(".", ",")


SAVED_AS = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "tabs": table("\t"),
    "tabs, decimal commas": table("\t", decimal_comma),
    "spaces": table("  "),
    "spaces, decimal commas": table(" ", decimal_comma),
    "semicolons": table(";", decimal_comma),
    "quotes": table(cell='"{}"'.format),
    "quoted decimal commas": table(cell=lambda cell: f'"{decimal_comma(cell)}"'),
    "quoted lines": "".join(f'"{line}"\n' for line in CLEAN.splitlines()),
    "exponents": table(cell=lambda cell: f"{float(cell):.6E}"),
    "trailing separators": table(end=",,\n"),
    "title, header, gaps": "Lab 1, run 2\n\nTime,X,Y,Z\n" + CLEAN.replace("\n", "\n,,,\n", 3) + "\n\n",
    "windows title": "Café\n".encode("cp1252") + CLEAN.encode(),
    "header in another order": "Z,Y,X,Time (ms)\n" + table(order=(3, 2, 1, 0)),
    "seconds": "time (s),x,y,z\n" + "".join(f"{int(t) / 1000},{x},{y},{z}\n" for t, x, y, z in ROWS),
    "notes": CLEAN.replace("\n", " tilted 2 times, then flat\n", 1).replace("9\n", "9,look here\n", 2),
    "row numbers": "".join(f"{n},{line}\n" for n, line in enumerate(CLEAN.splitlines())),
    "an empty first column": "".join(f",{line}\n" for line in CLEAN.splitlines()),
    "two empty first columns": "".join(f",,{line}\n" for line in CLEAN.splitlines()),
    "an empty column after the time": "".join(f"{t},,{x},{y},{z}\n" for t, x, y, z in ROWS),
    "empty columns between all": "t;;x;;y;;z\n" + table(";;"),
    "a column of words": "time,pose,x,y,z\n" + "".join(f"{t},flat,{x},{y},{z}\n" for t, x, y, z in ROWS),
    "wrong units in the header": "Time (ms),X (m/s^2),Y (m/s^2),Z (m/s^2)\n" + CLEAN,
    "no last line end": CLEAN.rstrip(),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_log_reads_the_same_however_it_was_saved(form):
    samples, log = read(SAVED_AS[form])
    assert samples == read(CLEAN)[0]
    assert log.warnings == []


@pytest.mark.parametrize("lost", range(2, 44))
def test_a_last_line_cut_anywhere_is_dropped(lost):
    assert read(CLEAN[:-lost])[0] == read(CLEAN)[0][:-1]


def test_every_combination_of_flags_is_told_or_called_ambiguous():
    dice = random.Random(1)
    samples = [
        Sample(
            16 * n,
            gravity(n, 10),
            tuple(dice.uniform(-40, 40) for _ in range(3)),
            frozenset(dice.sample(["cross", "up", "l1", "r3", "square"], 2)),
            tuple(dice.randint(-128, 127) for _ in range(4)),
            touch=dice.randbytes(6),
        )
        for n in range(20)
    ]
    others = ("t", "a", "b", "bt", "bd", "T", "jl", "jr")
    for flags in (chosen for count in range(9) for chosen in combinations(others, count)):
        found, log = read("".join(format_line(sample, {"g", *flags}) for sample in samples))
        assert found[7].accel == pytest.approx(samples[7].accel, abs=1e-6), flags
        assert set(log.layout) == {"g", *flags} or log.ambiguous, flags


def test_named_columns_settle_what_is_ambiguous():
    text = synthetic_log((160, 0), flags=("t", "g", "bd"), buttons=["left"])
    samples, log = read(text)
    assert (samples[0].buttons, log.ambiguous, log.columns) == ({"circle"}, True, "t,g,b")
    assert log.warnings == ["the columns are ambiguous: read as t,g,b; else pass --columns t,g,bd"]
    samples, log = read(text, "t,g,bd")
    assert (samples[0].buttons, log.warnings, log.columns) == ({"left"}, [], "t,g,bd")


def test_spacing_tells_groups_that_the_values_do_not():
    samples, log = read(synthetic_log((32, 0), flags=("t", "g", "b", "bt", "jl", "jr"), buttons=["r3"]))
    assert (samples[0].buttons, log.columns, log.warnings) == ({"r3"}, "t,g,b,bt,j", [])


@pytest.mark.parametrize("controls", ["b,bt,bd,j", "b,T", "b,bt,T,jl"])
def test_a_spreadsheet_keeps_the_space_that_tells_the_touchpad(controls):
    text = synthetic_log((32, 0), flags=expand_shorthands(f"t,g,{controls}".split(",")))
    assert read(re.sub(", +", ",", text))[1].columns == f"t,g,{controls}"


def test_a_held_button_is_not_gravity():
    with pytest.raises(InputError, match="no gravity"):
        read(synthetic_log((800, 0), flags=("t", "b", "bd"), buttons=["square"]))


@pytest.mark.parametrize("named", ["g,t", "g", "g,t,b"])
def test_named_columns_that_the_rows_do_not_fit_are_refused(named):
    text = synthetic_log((800, 0, 10), flags=("t", "g", "b"))
    with pytest.raises(InputError, match=f"fits? --columns {named}. The values look like t,g,b"):
        read(text, named)


def test_named_columns_that_no_row_fits_say_so():
    with pytest.raises(InputError, match="no row fits --columns g,t"):
        read(CLEAN.partition("\n")[2], "g,t")


def test_named_columns_do_not_count_an_empty_one():
    text = "".join(f"{t},{x},{y},{z},,0,0,1,0\n" for t, x, y, z in ROWS)
    assert read(text, "t,g,b")[0][0].buttons == {"cross"}


def test_columns_worked_out_beside_a_log_are_not_taken_for_it():
    samples, log = read("".join(f"{t},{x},{y},{z},,0.0,1.0,0.0\n" for t, x, y, z in ROWS))
    assert (samples, log.warnings) == (read(CLEAN)[0], ["ignoring the last 4 of 8 columns; --columns can name them"])


@pytest.mark.parametrize(
    ("header", "row", "cause"),
    [
        ("Time,X,Y,Z\n", "{t},{x},{y},", r"column 4 \(Z\) has no numbers"),
        ("Time,X,Y,Z,length\n", "{t},,{y},{z},0.01", r"column 2 \(X\) has no numbers"),
        ("time,gFx,gFy,gFz\n", "{t},{x},,{z}", r"column 3 \(gFy\) has no numbers"),
        ("", "{t},{x},,{z}", "column 3 has no numbers"),
        ("", "{t},,{y},{z},0,0,0,0", "column 2 has no numbers"),
        ("", "{t},{x},{y},", "only two columns of numbers after the time"),
    ],
)
def test_an_axis_that_is_empty_is_named(header, row, cause):
    with pytest.raises(InputError, match=cause):
        read(header + "".join(row.format(t=t, x=x, y=y, z=z) + "\n" for t, x, y, z in ROWS))


def test_a_log_with_no_good_row_is_refused():
    with pytest.raises(InputError, match="every row"):
        read("t,x,y,z,triangle,circle,cross,square\n" + table(end=",5,5,5,5\n"))


def test_bad_rows_are_counted_in_one_warning():
    lines = CLEAN.splitlines(keepends=True)
    lines[4:4] = ["64,nan,1,0\n", "64,inf,1,0\n", "64,0,900,0\n", "64,,1,0\n", "64,0,1\n", "oops\n"]
    samples, log = read("".join(lines))
    assert (samples, log.warnings) == (read(CLEAN)[0], ["skipped 6 bad rows, the first at line 5"])


@pytest.mark.parametrize("line", ['"1,016",0.5,0.8,0', "1.016;0,5;0,8;0", "1 016\t0,5\t0,8\t0"])
def test_stamps_may_have_thousands_separators(line):
    assert read(CLEAN + line + "\n")[0][-1].t_ms == 1016


def test_stamps_that_jump_or_go_back_carry_on():
    samples, log = read(CLEAN + "900000,0,1,0\n" + CLEAN)
    assert [sample.t_ms for sample in samples[59:63]] == [944, 5944, 5960, 5976]
    assert log.warnings == [
        "a gap of over 5 s before line 61 counts as 5 s",
        "the stamps go back at line 62; time carries on",
    ]


def test_no_time_column_means_16_ms_and_says_so():
    samples, log = read(synthetic_log((160, 0), flags=["g"]))
    assert samples[-1].t_ms == 144 and "16 ms" in log.warnings[0]


@pytest.mark.parametrize(
    "accel",
    [lambda n: (0, 1, 0) if n < 10 else (0.01, 0.02, 0), lambda n: (2.5 * math.sin(n), 1 + 2 * math.cos(n * 0.7), 0.1)],
    ids=["dropped", "shaken"],
)
def test_a_dropped_or_shaken_pad_still_has_gravity(accel):
    assert len(read("".join(format_line(Sample(16 * n, accel(n)), "tg") for n in range(90)))[0]) == 90


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (bytes(range(256)), "binary"),
        (b"PK\x03\x04" + bytes(99), "workbook"),
        (b"only\nwords\n", "no rows of numbers"),
        (b"1," * 3_000_000, "4,096 characters"),
        ("".join(f"{16 * n}, 0,0,1,0\n" for n in range(50)), "no gravity"),
        ("".join(f"{16 * n},{math.sin(n / 9):f},0.01,0.02\n" for n in range(200)), "no gravity"),
        ("".join(f"{16 * n},0.98,0.22,0.000061\n" for n in range(50)), "shifted axes"),
    ],
    ids=range(8),
)
def test_refusals_name_the_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


def test_a_folder_and_a_missing_file_are_refused_by_name():
    for path, cause in (("home", "home is a folder"), ("gone.csv", "gone.csv: no such file")):
        with pytest.raises(InputError, match=cause):
            next(read_log(path))


PIECES = st.sampled_from(
    [*',;\t|" \n\r\0-.e', "nan", "1e999", "0", "1", "0.98", "16", "x", "y", "z", "Time", "−", "\x1b[2J"]
)
SCRAP = st.lists(PIECES, max_size=40).map("".join)


@given(
    st.lists(st.tuples(st.integers(0, 400), SCRAP), max_size=4),
    st.integers(0, 400),
    st.binary(max_size=4),
    st.sampled_from([None, "t,g", "g,b"]),
)
def test_fuzz_nothing_but_our_error_comes_out_of_a_log(edits, keep, prefix, named):
    text = CLEAN[:keep]
    for at, scrap in edits:
        text = text[:at] + scrap + text[at:]
    with suppress(InputError):
        samples, _ = read(prefix + text.encode(), named)
        assert all(math.isfinite(value) for sample in samples for value in (sample.t_ms, *sample.accel))
        assert [sample.t_ms for sample in samples] == sorted(sample.t_ms for sample in samples)
