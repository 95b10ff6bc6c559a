"""Every export here is synthetic, in the shape that the app is known to write."""

import json
from contextlib import suppress
from math import hypot, isfinite, radians
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4input import InputError
from tests.ds4input.logs.reading import read

G = 9.80665
STEP_S = 0.01
# In g and in the phone's frame: a rest, a fall, an impact beyond a pad's range, and a rest on its left side.
DROP = [(-0.36, 0.48, 0.8)] * 50 + [(0.0, 0.0, 0.01)] * 60 + [(0.5, 1.0, 14.0)] * 2 + [(1.0, 0.0, 0.0)] * 20
# The same drop with gravity taken out, where it is the fall that reads 1 g.
LINEAR_DROP = [(0.0, 0.01, 0.0)] * 50 + [(0.0, 0.0, -1.0)] * 60 + [(0.5, 1.0, 13.0)] * 2 + [(0.01, 0.0, 0.0)] * 20


def phyphox(readings=DROP, name="Acceleration ", unit="m/s^2", separator=",", mark=".", magnitude=True):
    header = ["Time (s)", *(f"{name}{axis if name else axis.upper()} ({unit})" for axis in "xyz")]
    if magnitude:
        header.append("Absolute acceleration (m/s^2)")
    lines = [separator.join(f'"{heading}"' for heading in header)]
    for n, reading in enumerate(readings):
        values = [(n + 1) * STEP_S, *(G * value for value in reading), G * hypot(*reading)]
        cells = (f"{value:.9E}".replace("E+0", "E").replace("E-0", "E-").replace(".", mark) for value in values)
        lines.append(separator.join(list(cells)[: len(header)]))
    return "\n".join(lines) + "\n"


def table(header, row, readings=DROP):
    """`row` writes a line from the time in seconds and the phone's x, y and z in g."""
    return header + "\n" + "".join(row(n * STEP_S, *reading) + "\n" for n, reading in enumerate(readings))


def toolbox(stamp="{:.4f}".format, header="time,gFx,gFy,gFz,TgF"):
    return table(header, lambda t, x, y, z: f"{stamp(t)},{x:.4f},{y:.4f},{z:.4f},{hypot(x, y, z):.3f}")


def sensor_logger(readings=DROP, start_s=0.05):
    def row(t, x, y, z):
        return f"{1_700_000_000_000_000_000 + round(t * 1e9)},{t + start_s},{z * G},{y * G},{x * G}"

    return table("time,seconds_elapsed,z,y,x", row, readings)


def in_metres(header, stamp):
    return table(header, lambda t, x, y, z: f"{stamp(t)},{x * G},{y * G},{z * G}")


EXPORTS = {
    **{
        f"phyphox {separator!r} {mark!r} {magnitude}": phyphox(separator=separator, mark=mark, magnitude=magnitude)
        for separator, mark in (",.", "\t.", ";.", "\t,", ";,")
        for magnitude in (True, False)
    },
    "phyphox with bare axes": phyphox(name="", magnitude=False),
    "phyphox in German": phyphox(name="Beschleunigung ", unit="m/s²").replace("Time", "Zeit"),
    "phyphox in a code page": phyphox(unit="m/s²").encode("cp1252"),
    "phyphox through PowerShell": phyphox().replace("\n", "\r\n").encode("utf-16"),
    "toolbox": toolbox(),
    "toolbox with comments": "# Target Sample Rate: 100 Hz\n\n" + toolbox(),
    "toolbox with commas": toolbox().replace(",", ";").replace(".", ",").replace("-", "\N{MINUS SIGN}"),
    "toolbox by the clock": toolbox(lambda t: f"17:23:{int(t) + 10}:{round(t % 1 * 1000):03d}"),
    "toolbox by the date": toolbox(lambda t: f"2018-10-03 17:23:{t + 10:.4f}", "time,gFx,gFy,gFz,gFTotal"),
    "sensor logger": sensor_logger(),
    "sensor logger from before 0": sensor_logger(start_s=-0.02),
    "milliseconds": in_metres("time[ms],x-axis[m/s^2],y-axis[m/s^2],z-axis[m/s^2]", lambda t: round(t * 1000)),
    "a row of units": in_metres("time,x,y,z\ns,m/s^2,m/s^2,m/s^2", str),
    "a note beneath the header": toolbox(header="time,gFx,gFy,gFz,TgF\nsecond try"),
    "an empty column": toolbox().replace(",", ",,"),
    "nanoseconds": in_metres("timestamp,ax (m/s2),ay (m/s2),az (m/s2)", lambda t: 10**14 + round(t * 1e9)),
}


def assert_is_the_drop(samples):
    assert [sample.t_ms for sample in samples] == pytest.approx([10 * n for n in range(len(DROP))], abs=0.01)
    for sample, (x, y, z) in zip(samples, DROP, strict=True):
        assert sample.accel == pytest.approx((x, z, -y), abs=1e-6)


@pytest.mark.parametrize("named", [None, "t,g"])
@pytest.mark.parametrize("form", EXPORTS)
def test_an_export_is_read_in_g_and_in_our_frame(form, named):
    samples, log = read(EXPORTS[form], named)
    assert_is_the_drop(samples)
    assert (log.columns, log.warnings) == ("t,g", [])
    assert 0 <= log.start_ms < 100


def test_a_header_with_no_unit_is_read_by_the_values_with_a_warning():
    samples, log = read(in_metres("time,x,y,z", str))
    assert_is_the_drop(samples)
    assert log.warnings == ["the header names no unit: read as a phone's export in m/s^2"]


def test_of_several_sensors_the_accelerometer_and_the_gyro_are_read():
    rates = ",".join(str(radians(rate_dps)) for rate_dps in (10, 20, 30))
    header = "time,gFx,gFy,gFz,ax,ay,az,wx,wy,wz,Bx,By,Bz"
    samples, log = read(table(header, lambda t, x, y, z: f"{t},{x},{y},{z},0.1,0,0,{rates},9.8,0,0,"))
    assert_is_the_drop(samples)
    assert (log.columns, samples[0].gyro) == ("t,a,g", pytest.approx((10, 30, -20)))


@pytest.mark.parametrize(
    "export",
    [
        phyphox(LINEAR_DROP, name="Linear Acceleration "),
        phyphox(LINEAR_DROP[50:110], name="Linear Acceleration "),
        phyphox([(0.1, 0, 0)] * 50, name="Linear Acceleration "),
        phyphox(LINEAR_DROP, name=""),
        sensor_logger(LINEAR_DROP),
        table("time,ax,ay,az,aT", lambda t, x, y, z: f"{t},{x * G},{y * G},{z * G},0", LINEAR_DROP),
    ],
    ids=range(6),
)
def test_linear_acceleration_is_refused_with_the_export_to_use(export):
    with pytest.raises(InputError, match=r"no gravity.*linear acceleration.*Acceleration with g"):
        read(export)


def test_naming_the_columns_cannot_put_gravity_back():
    with pytest.raises(InputError, match="linear acceleration"):
        read(phyphox(LINEAR_DROP, name="Linear Acceleration "), "t,g")


def test_a_gyroscopes_export_is_refused():
    with pytest.raises(InputError, match="a phone's gyroscope"):
        read(phyphox(LINEAR_DROP, name="Gyroscope ", unit="rad/s", magnitude=False))


@pytest.mark.parametrize("readings", [[(0, 0, 2)] * 30, DROP[50:]], ids=["never at rest", "starts in the fall"])
def test_an_export_that_is_refused_on_a_guess_plays_once_its_columns_are_named(readings):
    with pytest.raises(InputError, match="--columns t,g"):
        read(phyphox(readings))
    assert len(read(phyphox(readings), "t,g")[0]) == len(readings)


@pytest.mark.parametrize("named", [None, "t,g"])
@pytest.mark.parametrize("reading", [(0, 0, 1), (0.58, 0.58, 0.58)])
def test_an_export_without_its_header_is_refused_and_never_played_at_9_8_g(reading, named):
    with pytest.raises(InputError, match=r"near 9\.8.*header"):
        read(phyphox([reading] * 50).partition("\n")[2], named)


def test_columns_that_contradict_the_header_are_not_ignored_in_silence():
    samples, log = read(phyphox(), "t,g,b")
    assert_is_the_drop(samples)
    assert log.warnings == ["ignoring --columns: the header of a phone's export names them, as t,g"]


def test_reversed_axes_get_a_warning():
    assert "reverses every axis" in read(sensor_logger([(0, 0, -1)] * 30))[1].warnings[0]


def test_bad_rows_of_an_export_are_skipped():
    samples, log = read(phyphox() + "2.0,NaN,NaN,NaN,NaN\n2.1,0\n")
    assert_is_the_drop(samples)
    assert log.skipped == 2


def test_an_export_is_inspected_from_a_file_or_a_pipe(cli):
    Path("Raw Data.csv").write_text(phyphox(DROP[:50]), encoding="utf-8")
    for done in (cli("inspect", "--json", "Raw Data.csv"), cli("inspect", "--json", "-", stdin=phyphox(DROP[:50]))):
        facts = json.loads(done.stdout)
        assert (facts["samples"], facts["rate_hz"], facts["mean_gravity"]) == (50, 100, [-0.36, 0.8, -0.48])


PIECES = st.sampled_from([*',;\t" \n\0-.:()', "nan", "1e999", "1e308", "9.8", "12:00:01", "x", "(rad/s)", "Linear"])
EDITS = st.lists(st.tuples(st.integers(0, 300), st.integers(0, 20), st.lists(PIECES, max_size=6)), max_size=4)


@given(st.sampled_from([text for text in EXPORTS.values() if isinstance(text, str)]), EDITS, st.booleans())
def test_fuzz_nothing_but_our_error_comes_out_of_an_export(export, edits, named):
    text = export[:400]
    for at, lost, pieces in edits:
        text = text[:at] + "".join(pieces) + text[at + lost :]
    with suppress(InputError):
        samples, _ = read(text, "t,g" if named else None)
        assert samples
        assert all(isfinite(value) for sample in samples for value in (sample.t_ms, *sample.accel, *sample.gyro))


@pytest.mark.parametrize("header", ["time (s),x (m/s^2),y (m/s^2),z (m/s^2)", "time,gFx,gFy,gFz"])
def test_a_short_last_row_is_kept_where_the_numbers_differ_in_length(header):
    one_g = 1 if "gF" in header else 9.8
    rows = [f"{n / 100},0.01,0.02,{one_g + 0.00123456789:.{4 + n % 5}f}" for n in range(40)]
    samples, log = read("\n".join([header, *rows, f"0.4,0.01,0.02,{one_g}"]))
    assert (len(samples), log.skipped) == (41, 0)


def test_an_export_in_g_with_a_plain_header_keeps_its_frame_and_is_told_how_to_mend_that():
    flat = "".join(f"{n / 100},0.0,0.0,1.0\n" for n in range(40))
    samples, log = read(f"time (s),x (g),y (g),z (g)\n{flat}")
    assert samples[0].accel == (0, 0, 1) and "gFx, gFy and gFz" in log.warnings[0]
    samples, log = read(f"time (s),gFx,gFy,gFz\n{flat}")
    assert samples[0].accel == (0, 1, 0) and log.warnings == []
    assert read(f"time (s),x (g),y (g),z (g)\n{flat.replace('0.0,1.0', '1.0,0.0')}")[1].warnings == []
