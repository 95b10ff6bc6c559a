"""What is drawn, read back from matplotlib's own objects and from the pixels."""

from io import BytesIO
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pytest import approx

from ds4maze import notices
from ds4maze.reports.file_facts import examine
from tests.support.drops import drop, falling, impact, shaking, steady, write_log
from tests.support.plotting import skip_where_matplotlib_crashes

skip_where_matplotlib_crashes()

import numpy as np  # noqa: E402

from ds4maze.reports.figures import sheet, titles  # noqa: E402
from ds4maze.reports.figures.curves import MAX_POINTS, Curve, LogCurves, MovingAverage  # noqa: E402
from ds4maze.reports.figures.panel import Subject  # noqa: E402


def subject(path, windows=()):
    curves = LogCurves(windows)
    facts = examine(path, None, lambda _: None, curves.add)
    return Subject(path, facts.details, curves)


def key_of(axes):
    return [text.get_text() for text in axes.get_legend().get_texts()]


@given(st.lists(st.lists(st.floats(-8, 8), min_size=1, max_size=12), max_size=8), st.integers(2, 20))
def test_an_average_is_of_each_sample_and_those_before_it_however_they_arrive(chunks, samples):
    average = MovingAverage(samples)
    values = []
    for chunk in chunks:
        average.extend(np.arange(len(values), len(values) + len(chunk), dtype=float), np.array(chunk))
        values += chunk
    ends = range(samples, len(values) + 1)
    assert list(average.curve.t_ms) == [end - 1 for end in ends]
    assert list(average.curve.values) == approx([sum(values[end - samples : end]) / samples for end in ends], abs=1e-9)


@pytest.mark.parametrize("step_ms", [0.01, 1, 16])
def test_a_million_points_are_thinned_without_losing_a_spike(step_ms):
    values = np.random.default_rng(1).normal(1, 0.01, 1_000_000)
    spikes = np.arange(1, len(values), 4999)
    values[spikes] = np.resize([4, -3, 1.2, 0.8], len(spikes))
    t_ms = np.arange(len(values)) * float(step_ms)
    curve = Curve()
    for first in range(0, len(values), 2000):
        curve.extend(t_ms[first : first + 2000], values[first : first + 2000])
        assert len(curve.t_ms) <= MAX_POINTS
    assert set(zip(t_ms[spikes], values[spikes], strict=True)) <= set(zip(curve.t_ms, curve.values, strict=True))
    assert (curve.t_ms[0], curve.t_ms[-1]) == (0, t_ms[-1])
    assert all(np.diff(curve.t_ms) > 0)


def test_a_curve_that_never_changes_is_thinned_too():
    curve = Curve()
    curve.extend(np.arange(100_000.0), np.ones(100_000))
    assert len(curve.t_ms) < MAX_POINTS


def test_a_spike_of_one_row_in_a_long_log_is_in_the_pixels():
    def dark_pixels(peak_g):
        """In the upper half of the magnitude's plot. The first spike sets its scale."""
        write_log("long.csv", steady(10), steady(0.001, 4), steady(10), steady(0.001, peak_g), steady(10), step_ms=1)
        image = Image.open(BytesIO(sheet.render([subject("long.csv")], "png"))).convert("L")
        return sum(image.crop((700, 500, 1200, 620)).histogram()[:100])

    assert dark_pixels(4) > 100
    assert dark_pixels(1) == 0


def test_a_panel_has_the_logs_numbers_with_labels_and_units():
    components, magnitude = sheet.draw([subject(write_log("drop.csv", *drop(2)))]).axes
    t_ms, *columns = np.loadtxt("drop.csv", delimiter=",").T
    assert key_of(components) == ["x", "y", "z"]
    for line, column in zip(components.lines, columns, strict=True):
        assert line.get_xdata() == approx((t_ms - t_ms[0]) / 1000)
        assert line.get_ydata() == approx(column)
    assert magnitude.lines[0].get_ydata() == approx(np.linalg.norm(columns, axis=0))
    labels = components.get_ylabel(), magnitude.get_ylabel(), magnitude.get_xlabel()
    assert labels == ("Acceleration (g)", "Magnitude (g)", "Time (s)")


def test_the_fall_is_shaded_and_its_impact_is_pointed_at():
    _, magnitude = sheet.draw([subject(write_log("drop.csv", *drop(2)))]).axes
    (shade,) = magnitude.collections[0].get_paths()
    assert shade.get_extents().intervalx == approx([1, 1.639], abs=0.016)
    ((t_s, height_g),) = magnitude.lines[1].get_xydata()
    assert 1.639 <= t_s <= 1.689 and 3.9 < height_g < magnitude.get_ylim()[1]
    assert key_of(magnitude) == ["fall of 0.640 s: 2.01 m, or 1.99 m with drag", "impact of 3.9 g"]


def test_a_brief_fall_in_a_long_log_gets_a_close_up():
    *_, close_up = sheet.draw([subject(write_log("drop.csv", steady(9), *drop(1)))]).axes
    assert "close up" in close_up.get_xlabel()
    assert close_up.get_xlim() == approx((9.8, 10.7), abs=0.05)


def test_no_two_lines_of_a_plot_differ_only_in_colour():
    path = write_log("shake.csv", steady(1), shaking(3, 2, 0.5))
    for axes in sheet.draw([subject(path), subject(path, [5, 20, 50, 100])]).axes:
        for one, other in combinations(axes.lines, 2):
            forms = [(line.get_linestyle(), line.get_marker(), line.get_linewidth()) for line in (one, other)]
            assert forms[0] != forms[1]


def test_averages_get_a_plot_for_each_quantity_and_one_that_is_too_long_is_left_out():
    plots = sheet.draw([subject(write_log("shake.csv", steady(1), shaking(3, 2, 0.5)), [20, 100, 5000])]).axes
    assert [axes.get_ylabel() for axes in plots] == ["x (g)", "y (g)", "z (g)", "Magnitude (g)"]
    assert key_of(plots[0]) == ["raw", "20-sample average", "100-sample average"]
    raw, short, long = (np.ptp(line.get_ydata()) for line in plots[1].lines)
    assert raw > 2 * short > 4 * long


def test_a_gyro_is_not_labelled_in_g():
    Path("gyro.csv").write_text("".join(f"{16 * n},0.01,{n / 500},0.0\n" for n in range(50)), encoding="utf-8")
    figure = sheet.draw([subject("gyro.csv")])
    assert [axes.get_ylabel() for axes in figure.axes] == ["Rotation (ds4rd units)", "Magnitude (ds4rd units)"]
    assert "125 °/s" in figure.texts[1].get_text()


@pytest.mark.parametrize("windows", [(), (2, 20, 100, 200)])
def test_nothing_overlaps_or_runs_off_the_sheet(windows):
    toss = steady(0.2, 3), steady(0.8, 0), impact(), steady(0.4, 0), impact()
    busy = write_log("W" * 100 + ".csv", *drop(1), *toss, steady(20), falling(12))
    with sheet.own_style():
        figure = sheet.draw([subject(busy, windows), subject(write_log("rest.csv", steady(4)), windows)])
        figure.draw_without_rendering()
        boxes = [artist.get_tightbbox() for artist in (*figure.texts, *figure.axes)]
    assert [pair for pair in combinations(boxes, 2) if pair[0].overlaps(pair[1])] == []
    assert [box for box in boxes if not all(figure.bbox.contains(x, y) for x, y in box.corners())] == []


def test_thirty_logs_get_a_panel_each_in_rows():
    log = subject(write_log("rest.csv", steady(1)))
    figure = sheet.draw([log._replace(path=f"{number}.csv") for number in range(30)])
    in_reading_order = sorted(figure.texts, key=lambda text: (-text.get_position()[1], text.get_position()[0]))
    assert [text.get_text() for text in in_reading_order] == [f"{number}.csv" for number in range(30)]
    width_in, height_in = figure.get_size_inches()
    assert 0.5 < width_in / height_in < 2


def test_a_title_has_folders_only_where_names_are_alike():
    paths = ["class/ada/logs/drop.csv", "class/bob/logs/drop.csv", "class/ada/rock.csv", "./class/ada/rock.csv", "-"]
    wanted = ["ada/logs/drop.csv", "bob/logs/drop.csv", "rock.csv", "rock.csv", "standard input"]
    assert titles.short_names(paths) == [str(Path(name)) for name in wanted]
    log = subject(write_log("rest.csv", steady(1)))
    assert sheet.draw([log._replace(path=str(Path("rest.csv").resolve()))]).texts[0].get_text() == "rest.csv"


def test_a_character_that_no_font_has_is_written_as_its_code(monkeypatch):
    bundled = [font for font in titles.fontManager.ttflist if "mpl-data" in font.fname]
    monkeypatch.setattr(titles.fontManager, "ttflist", bundled)
    assert titles.title_for("é落\x1b.csv", 5) == ("é\\u843d?.csv", ["DejaVu Sans"])
    assert "no font" in notices.take_warnings()[0]


def test_a_character_that_the_usual_font_lacks_comes_from_another():
    title, fonts = titles.title_for("ⓐ.csv", 5)  # matplotlib's own STIX has it
    assert (title, len(fonts), notices.take_warnings()) == ("ⓐ.csv", 2, [])
