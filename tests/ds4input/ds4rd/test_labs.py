"""The very commands of docs/labs.md are run against small C programs, one for each lab."""

import os
import re
import shutil
import subprocess
from itertools import groupby
from pathlib import Path

import pytest

from ds4input.ds4rd.script_text import parse_script
from tests.support import LEFT, RIGHT, ROOT
from tests.test_docs import LABS_PAGE, PATH, Behaviour, blocks, check_command

SOURCES = Path(__file__).with_name("labs")
BUILDING, RUNNING, PLOTTING = (block.splitlines() for block in blocks(LABS_PAGE, "sh"))
COMMANDS = {re.search(r"\| \./(\w+)", line)[1]: line for line in RUNNING}
CTRL_C = "\x03"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A folder with every lab in it, each built by the manual's lines."""
    folder = tmp_path_factory.mktemp("labs")
    shutil.copytree(SOURCES, folder, dirs_exist_ok=True)
    probe = ["cc", ROOT / "tests" / "ds4input" / "tilt_lab.c", "-o", folder / "probe", "-lncurses"]
    if not shutil.which("cc") or subprocess.run(probe).returncode:
        pytest.skip("needs a C compiler and ncurses' headers")
    *preparing, compiling = BUILDING
    lines = [*preparing, *(compiling.replace("maze", name) for name in COMMANDS)]
    subprocess.run(["sh", "-ec", "\n".join(lines)], cwd=folder, check=True, timeout=120)
    return folder


@pytest.fixture
def run(terminal, built, monkeypatch):
    monkeypatch.chdir(built)

    def start(line, **options):
        return terminal(["bash", "-c", f"trap : INT; {line}; echo ended $?.; sleep 600"], env={"PATH": PATH}, **options)

    return start


def printed(window, pattern, until="ended 0."):
    window.until(until if callable(until) else lambda: until.encode() in window.raw)
    return re.findall(pattern, window.raw.decode())


def without_repeats(items):
    return [item for item, _ in groupby(items)]


def check_magnitude(window):
    rows = printed(window, r"At (\d+) ms the magnitude is (\d+\.\d\d)", until="At 2804 ms")
    by_second = [[float(size) for t_ms, size in rows if start < int(t_ms) < start + 300] for start in (0, 1500, 2500)]
    assert [max(sizes) > 1 for sizes in by_second] == [False, True, False]


def check_buttons(window):
    assert without_repeats(printed(window, r"(\d) pressed", until="0 pressed")) == ["1", "3", "0"]


def check_orientation(window):
    turns = [f"{side} is up after a turn" for side in ("right", "bottom", "left", "back", "front")]
    assert printed(window, r"\w+ is up[\w ]*") == ["top is up", *turns]


def check_drop(window):
    assert list(map(float, printed(window, r"([\d.]+) m"))) == pytest.approx([2, 2], rel=0.05)


def check_long_drop(window):
    timed_m, with_drag_m = map(float, printed(window, r"([\d.]+) m"))
    assert (timed_m, with_drag_m) == pytest.approx((9.9, 8.95), abs=0.05)


def check_bars(window):
    bars = without_repeats(printed(window, r"(\w+ [-+]+)\r"))
    assert bars == ["roll " + "-" * 13, "roll " + "+" * 26, "pitch " + "+" * 20, "stick " + "+" * 20]


def check_average(window):
    rows = [tuple(map(float, row)) for row in printed(window, r"(\d+), (\S+), (\S+)\r")]

    def reaches(start_ms, end_ms):
        _, raw, smoothed = zip(*(row for row in rows if start_ms < row[0] < end_ms), strict=True)
        return max(raw), max(smoothed)

    assert reaches(0, 1000) == pytest.approx((0, 0), abs=0.02)
    assert reaches(1500, 5000) == pytest.approx((0.5, 0.48), abs=0.02)
    assert reaches(5500, 7000) == pytest.approx((0.5, 0.23), abs=0.02)


CHECKS = {
    "magnitude": check_magnitude,
    "buttons": check_buttons,
    "orientation": check_orientation,
    "drop": check_drop,
    "bars": check_bars,
    "average": check_average,
}


def test_every_program_has_a_command_and_a_test():
    assert len(RUNNING) == len(COMMANDS)
    assert set(COMMANDS) == {source.stem for source in SOURCES.glob("*.c")} == {*CHECKS, "bopit", "maze", "talker"}


def test_the_scripted_labs_give_the_right_answers(run):
    """They take real time, so they run side by side."""
    windows = {check: run(COMMANDS[name]) for name, check in CHECKS.items()}
    windows[check_long_drop] = run(COMMANDS["drop"].replace("drop@2m", "drop@9m"))
    for check, window in windows.items():
        check(window)


def test_the_drop_lab_can_be_done_from_the_keyboard(run):
    window = run(re.sub("--script .* --hold", "--keyboard", COMMANDS["drop"]))
    window.send("?")
    window.until("q quits")  # so it has printed a line at rest, or will before it reads another key
    window.send("v")
    assert list(map(float, printed(window, r": ([\d.]+) m"))) == pytest.approx([2, 2], rel=0.05)


def test_each_tap_is_one_press_in_bop_it(run):
    window = run(COMMANDS["bopit"])
    for number in range(1, 6):
        (name,) = window.until(lambda number=number: re.findall(rf"Round {number}: press (\w+)!", window.text))
        if number > 1:
            window.until(f"Go {number}.")
        window.send({"triangle": "t", "circle": "c", "cross": "x", "square": "s"}[name])
    window.until("ended 0.")
    assert "All five!" in window.text


def test_the_arrows_steer_the_maze(run):
    window = run(COMMANDS["maze"], size=(100, 80))

    def column():
        return (window.find("A") or (50, 0))[0]

    window.until("A")
    window.send(LEFT)
    window.until(lambda: column() < 50)
    window.send(RIGHT)
    window.until(lambda: column() > 50)
    assert window.text.count("*") > 1500
    window.send(CTRL_C)
    window.until("ended")
    window.until(lambda: window.restored)


def test_the_keys_make_the_talker_talk(run):
    window = run(COMMANDS["talker"])
    window.until("word: yes")
    for key, word, sentence in (("d", "no", "no "), ("d", "please", "no please "), ("a", "no", "no please no ")):
        window.send(key)
        window.until(f"word: {word}")
        window.until("stick: 0")
        window.send("t")
        window.until(f"said: [{sentence}]")
    window.send("3")
    window.until("said: []")


def test_the_reports_figures_are_drawn(terminal):
    pytest.importorskip("matplotlib")
    for line in PLOTTING:
        check_command(terminal, line, Behaviour.ENDS, timeout_s=120)
    assert [Path(name).read_bytes()[:4] for name in ("drop.png", "rocking.png")] == [b"\x89PNG"] * 2


def test_the_manuals_example_steps_can_be_read():
    page = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
    table = page.partition("| Step |")[2].partition("\n\n")[0]
    steps = [step for row in table.splitlines()[2:] for step in re.findall("`(.*?)`", row.split("|")[1])]
    assert len(parse_script(",".join(steps))) == len(steps) > 10


def mark(submissions, status=0, **settings):
    """Run the manual's command on these files, and return its report."""
    if not shutil.which("tmux"):
        pytest.skip("needs tmux")
    (command,) = blocks(LABS_PAGE, "bash")
    shutil.copy(LABS_PAGE.with_name("mark.sh"), ".")
    for name, source in submissions.items():
        Path("submissions", name).parent.mkdir(parents=True, exist_ok=True)
        Path("submissions", name).write_text(source, encoding="latin-1")
    environment = os.environ | {"PATH": PATH, "LINES": "24", "COLUMNS": "80"} | settings  # as some shells export
    done = subprocess.run(["bash", "-c", command], env=environment, capture_output=True, text=True, timeout=600)
    assert (done.returncode, bool(done.stderr)) == (status, status != 0), done.stderr
    return dict(line.split(": ", 1) for line in done.stdout.splitlines())


def changed_maze(*changes):
    """The maze with only 24 rows, so that it is soon over."""
    source = (SOURCES / "maze.c").read_text(encoding="utf-8")
    for old, new in (("row < ROWS - 1", "row < 23"), *changes):
        assert old in source
        source = source.replace(old, new)
    return source


READ_LINE = 'scanf("%d, %lf, %lf, %lf", &t, &x, &y, &z);'
READ_BUTTONS_TOO = 'fscanf (stdin,\n"%d, %lf, %lf, %lf, " /* \xe9 */\n"%*d, %*d, %*d, %*d", &t, &x, &y, &z);'
END_ON_OTHER_FLAGS = "if (getchar() == ',') exit(1);"  # rather than freeze until the limit
INSTRUCT = ("initscr();", 'initscr(); mvprintw(0, 0, "A winner reaches the bottom");')
ERASE_AND_SAY_SO = 'napms(2000); mvprintw(0, 0, "You escaped"); refresh(); endwin();'
WON = 'won, avatar 12 right (-t -g) "YOU WIN!"'


def test_marking_gives_each_file_its_flags_and_a_verdict(built):
    report = mark(
        {
            "o'neil $two words/lab8.C": changed_maze(),
            "buttons.c": changed_maze(
                (READ_LINE, READ_BUTTONS_TOO),
                ('endwin();\n    printf("YOU WIN!\\n");', ERASE_AND_SAY_SO),
            ),
            "broken.c": "int main(",
            "crash.c": changed_maze(("initscr();", "abort();")),
            "stub.c": '#include <stdio.h>\nint main(void) { puts("YOU WIN"); }',
            "report.pdf": "",
        }
    )
    assert report == {
        "o'neil $two words/lab8.C": WON,
        "buttons.c": 'won, avatar 12 right (-t -g -b) "You escaped"',
        "broken.c": "failed to build",
        "crash.c": "crashed with signal 6, no avatar seen (-t -g)",
        "stub.c": 'ended at once, no avatar seen (-t -g) "YOU WIN"',
        "report.pdf": "not marked, since it is not a .c file",
    }
    assert "error" in Path("marked/broken.c.log").read_text(encoding="utf-8")
    assert "YOU WIN" in Path("marked/stub.c.txt").read_text(encoding="utf-8")


def test_marking_tells_how_a_program_steers_and_takes_no_instruction_for_a_win(built):
    read_gyro_too = READ_LINE.replace("%d, ", "%d, %*f, %*f, %*f, ")
    swapped = changed_maze((READ_LINE, f"{read_gyro_too} x = -x; {END_ON_OTHER_FLAGS}"))
    silent = changed_maze((READ_LINE, f"{READ_LINE} x = 0; {END_ON_OTHER_FLAGS}"), INSTRUCT, ("YOU WIN!", ""))
    assert mark({"swapped.c": swapped, "silent.c": silent}, SCRIPT="level:2s,right:3s,level:1s") == {
        "swapped.c": 'won, avatar 6 LEFT (-t -a -g) "YOU WIN!"',
        "silent.c": 'ended without a win, avatar NOT STEERED (-t -g) "winner reaches the bottom"',
    }


def test_marking_tries_the_other_flags_and_takes_a_difficulty(built):
    second_scanf = f'{READ_LINE} if (scanf(", %d,%*d,%*d,%*d", &argc) != 1) return 1;'
    source = changed_maze((READ_LINE, second_scanf), ("argc != 2", "atoi(argv[1]) < 1"))
    assert re.match(r"won, avatar \d+ right \(-t -g -b\)", mark({"split.c": source}, DIFFICULTY="1")["split.c"])


def test_marking_reports_a_hang_whatever_is_on_the_screen(built):
    source = changed_maze(("    return 0;", "    for (;;) getchar();"))
    assert mark({"stuck.c": source}, LIMIT_S="2")["stuck.c"].startswith("hung, ")


@pytest.mark.parametrize(("files", "script"), [({}, "level:1s"), ({"ada.c": ""}, "sideways:1s")])
def test_marking_stops_at_once_with_nothing_to_mark_or_a_bad_script(built, files, script):
    assert mark(files, status=1, SCRIPT=script) == {}


WINS = ["YOU WIN!", "Congratulations, you escaped!", "You made it", "You won! No walls were hit.", "Maze complete"]
NO_WINS = [
    *("You did not win", "YOU WON'T ESCAPE", "You didn't win", "Reach the bottom to win", "The window is too small"),
    *("Congratulations! You lost.", "No winner", "You almost made it", "The maze wins", "Game over"),
]


@pytest.mark.skipif(os.name == "nt", reason="needs bash and awk")
@pytest.mark.parametrize("line", WINS + NO_WINS)
def test_marking_knows_the_words_for_a_win(line):
    definitions = LABS_PAGE.with_name("mark.sh").read_text(encoding="utf-8").partition("\ntype cc")[0]
    found = subprocess.check_output(["bash", "-c", f"{definitions}\nwinning_line"], input=line, text=True, timeout=60)
    assert found.strip() == (line if line in WINS else "")
