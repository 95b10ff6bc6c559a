"""`inspect --plot`, as a student runs it."""

import json
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from ds4maze.errors import BadInput, Failure
from ds4maze.reports.figures.target import FigureTarget
from tests.support import AUTOPILOT, DS4MAZE
from tests.support.drops import drop, log_text, steady, write_log
from tests.support.plotting import skip_where_matplotlib_crashes

skip_where_matplotlib_crashes()


@pytest.fixture(autouse=True)
def log(home):
    return write_log("drop.csv", *drop(2))


def texts_in(svg):
    return [text.text for text in ElementTree.parse(svg).iter("{http://www.w3.org/2000/svg}text")]


def files():
    return {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}


def run_main(before, *args):
    """Run the command after some Python of our own."""
    code = f"import sys\n{before}\nfrom ds4maze.__main__ import main\nsys.exit(main())"
    return subprocess.run([sys.executable, "-c", code, *args], capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize(("name", "start"), [("a.PNG", b"\x89PNG"), ("a.svg", b"<?xml"), ("a.pdf", b"%PDF")])
def test_the_ending_chooses_the_format_and_an_earlier_figure_may_be_replaced(cli, name, start):
    done = cli("inspect", "drop.csv", "--plot", name)
    numbers = cli("inspect", "drop.csv").stdout.partition("\nroll in degrees")[0]
    assert done.stdout == f"{numbers}\nThe figure is in {name}\n" and done.stdout.count("\n") < 20
    assert done.stderr == ""
    assert Path(name).read_bytes().startswith(start)
    FigureTarget(name, force=False, inputs=[]).write(b"newer")
    assert files().keys() == {Path("drop.csv"), Path(name)} and Path(name).read_bytes() == b"newer"


def test_the_figure_is_the_same_whatever_the_users_own_settings_for_matplotlib(cli, monkeypatch):
    cli("inspect", "drop.csv", "--plot", "plain.png")
    Path("matplotlibrc").write_text("text.usetex: True\nfigure.facecolor: black\nbackend: TkAgg\n", encoding="utf-8")
    monkeypatch.setenv("MPLBACKEND", "a notebook's")
    monkeypatch.delenv("DISPLAY", raising=False)
    cli("inspect", "drop.csv", "--plot", "other.png")
    assert Path("other.png").read_bytes() == Path("plain.png").read_bytes()
    with Image.open("plain.png") as image:
        assert (image.width, round(image.info["dpi"][0])) == (1300, 200)


def test_a_pipe_and_odd_names_are_drawn_past_files_that_cannot_be(cli, headless):
    names = [write_log(name, steady(1)) for name in ("$_{5$ & more.csv", "_落下.csv")]
    Path("empty.csv").touch()
    Path("buttons.csv").write_text("".join(f"{16 * n}, 0,{n % 2},0,0\n" for n in range(50)), encoding="utf-8")
    headless("slider", *AUTOPILOT, "--record", "tape")
    bad = ["empty.csv", "buttons.csv", "tape", "missing.csv"]
    done = cli("inspect", *bad, "-", *names, "--json", "--plot=a.svg", "--average=100,20", stdin=log_text(*drop(2)))
    assert [json.loads(line)["path"] for line in done.stdout.splitlines()] == [*bad, "-", *names]
    assert [name for name in bad if f"{name} is not in the figure" not in done.stderr] == []
    assert f"{names[0]} has too few samples for an average of 100: only 63" in done.stderr
    assert "Glyph" not in done.stderr
    texts = texts_in("a.svg")
    assert {"standard input", names[0], "100-sample average", "impact of 3.9 g"} <= set(texts)
    assert names[1] in texts or "_\\u843d\\u4e0b.csv" in texts
    assert texts.count("Time (s)") == 3


def test_of_the_logs_without_gravity_only_a_gyros_is_drawn(cli):
    rows = {
        "gyro.csv": lambda n: f"{16 * n},0.01,{n / 500},0.0",
        "phone.csv": lambda n: f"{n / 200},0.02,0.01,9.78,9.78",
        "metres.csv": lambda n: f"{16 * n},0.02,0.01,9.78",
        "linear.csv": lambda n: f"{n / 200},0.02,0.01,0.03",
        "weak.csv": lambda n: f"{16 * n},-0.81,-0.01,0.0",
        "shifted.csv": lambda n: f"{16 * n},0.98,0.2,0.000061",
    }
    for name, row in rows.items():
        Path(name).write_text("".join(f"{row(n)}\n" for n in range(50)), encoding="utf-8")
    done = cli("inspect", *rows, "--plot", "a.svg")
    assert [name for name in rows if name in texts_in("a.svg")] == ["gyro.csv"]
    assert [name for name in rows if f"{name} is not in the figure: its numbers" not in done.stderr] == ["gyro.csv"]
    assert "again" not in done.stdout.splitlines()[0]
    report = cli("inspect", "gyro.csv", "--plot", "a.svg").stdout
    assert "a log of the gyro" in report and "again" not in report and "cannot" not in report


@pytest.mark.parametrize("line", ["plot drop.csv", "inspect --plot drop.csv"])
def test_a_wrong_way_to_ask_for_a_figure_is_shown_the_right_one(cli, line):
    assert "`ds4maze inspect log.csv --plot figure.png`" in cli(*line.split(), status=2).stderr


def test_a_recording_is_described_and_leaves_no_figure(cli, headless):
    headless("slider", *AUTOPILOT, "--record", "tape")
    done = cli("inspect", "tape", "--plot", "a.png", status=2)
    assert "a recording that plays" in done.stdout and "--plot draws ds4rd logs" in done.stderr
    assert not Path("a.png").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--plot a.jpg", "must end in .png, .svg or .pdf"),
        ("--plot png", "must end in"),
        ("--plot=", "must end in"),
        ("--plot drop.csv", "must end in"),
        ("--plot nowhere/a.png", "a folder that exists"),
        ("--plot folder.png", "not a file that can be written"),
        ("--plot report.pdf", "add --force"),
        ("./report.pdf --plot report.pdf --force", "one of the files to inspect"),
        ("--average 20", "add --plot"),
        ("--force", "add --plot"),
        ("--plot a.png --average 0", "'0' is not a whole number from 2"),
        ("--plot a.png --average 20, 100", "write 20,100"),
        ("--plot a.png --average 20 100", "write 20,100"),
        ("--average 5 20 100 --plot a.png", "write 5,20,100"),
        ("--plot a.png --average 2.5", "'2.5' is not a whole number"),
        ("--plot a.png --average 2,3,4,5,6", "at most 4"),
        pytest.param("drop.csv " * 50 + "--plot a.png", "at most 50 files", id="51 files"),
    ],
)
def test_a_bad_argument_is_refused_before_anything_is_read_or_written(cli, arguments, message):
    Path("folder.png").mkdir()
    Path("report.pdf").write_bytes(b"%PDF-1.5\n% A report that includes a figure: /Creator (ds4maze inspect)")
    before = files()
    done = cli("inspect", "drop.csv", *arguments.split(), status=2)
    assert message in done.stderr and done.stdout == ""
    assert files() == before


def test_force_overwrites_another_file():
    Path("report.pdf").write_bytes(b"a report")
    FigureTarget("report.pdf", force=True, inputs=["drop.csv"]).write(b"a figure")
    assert Path("report.pdf").read_bytes() == b"a figure"


def test_a_failed_write_keeps_the_earlier_file_and_leaves_no_other(monkeypatch):
    def fill_the_disk(path, data):
        path.write_text("half", encoding="utf-8")
        raise OSError(28, "No space left on device")

    Path("a.png").write_bytes(b"earlier")
    before = files()
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(Failure, match="cannot be written: No space left"):
        FigureTarget("a.png", force=True, inputs=[]).write(b"a figure")
    assert files() == before


@pytest.mark.skipif(os.name == "nt", reason="Windows refuses such a name only when it is written")
def test_a_name_that_is_too_long_is_a_bad_argument():
    with pytest.raises(BadInput, match="too long"):
        FigureTarget("a" * 300 + ".png", force=False, inputs=[])


def test_the_figure_is_written_even_if_nobody_reads_the_report():
    reader, writer = os.pipe()
    os.close(reader)
    subprocess.run([DS4MAZE, "inspect", "drop.csv", "--plot", "a.svg"], stdout=writer, timeout=120)
    os.close(writer)
    assert "drop.csv" in texts_in("a.svg")


def test_a_terminal_is_told_of_the_wait_and_then_shows_only_the_result(screen):
    program = screen("inspect drop.csv drop.csv --plot a.svg")
    program.until("The figure is in a.svg", 120)
    assert b"drawing the figure" in program.raw and "drawing" not in program.text


def test_without_matplotlib_only_a_figure_fails_and_it_says_what_to_install():
    hide = "sys.modules['matplotlib'] = sys.modules['numpy'] = None"
    assert "with drag" in run_main(hide, "inspect", "drop.csv").stdout
    done = run_main(hide, "inspect", "drop.csv", "--plot", "a.png")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "pip install matplotlib`" in done.stderr and "`pipx inject ds4maze matplotlib`" in done.stderr
