"""Levels as people type them."""

from pathlib import Path

import pytest

from ds4maze import games
from ds4maze.engine.definition import SetupRequest
from ds4maze.engine.level_text import as_written
from ds4maze.engine.levels import Level
from ds4maze.engine.match import make_match
from ds4maze.errors import BadInput
from ds4maze.storage import level_files

YARD = "*****\n*A..*\n*...*\n**.**\n"
CORRIDOR = "*****\n*A.E*\n*****\n"
TYPINGS = {
    "spaced title": lambda board: f"; Title\n\n{board}",
    "empty lines first": lambda board: f"\n\n; Title\n\t\n\n{board}",
    "spaced note at the end": lambda board: f"{board}\n; the end\n\n",
    "spaced note within": lambda board: board.replace("\n", "\n\n; note\n\n", 1),
    "trailing tabs": lambda board: board.replace("\n", "\t\t\n") + "\t\n",
    "indented comments": lambda board: f"  ; Title\n\t; more\n{board}",
    "trailing comments": lambda board: board.replace("\n", "   ; an A here\n"),
    "end of file mark": lambda board: f"{board}\x1a",
}


def match_of(game, text):
    definition = games.load(game)
    return make_match(definition, definition.make_options(level=Level("own.txt", text)), SetupRequest(1))


@pytest.mark.parametrize("typed", TYPINGS.values(), ids=TYPINGS)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("game", "board"), [("maze", YARD), ("snake", YARD), ("labyrinth", CORRIDOR)])
def test_comments_and_spacing_change_neither_the_board_nor_its_label(game, board, end, typed):
    plain, match = match_of(game, board), match_of(game, typed(board).replace("\n", end))
    assert (match.setup.rows, match.label) == (plain.setup.rows, plain.label)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("; Title\n   \n*.*", ["   ", "* *"]),
        ("; Title\n*.*\n\n*.*", ["* *", "   ", "* *"]),
        ("\n*.*", ["   ", "* *"]),
        ("*  \t\n*", ["*  ", "*  "]),
    ],
)
def test_lines_of_spaces_and_empty_lines_away_from_comments_are_rows(text, rows):
    assert Level("own", text).rows("* ") == rows


def test_empty_lines_under_a_title_lower_the_blocks_in_breakout():
    assert match_of("breakout", "; Low\n\n\n111\t; a row").board_id == match_of("breakout", "\n\n111").board_id


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [
        ("maze", f"# My maze\n{YARD}", "line 1, column 1: .* start a comment with ; and write a wall as \\*"),
        ("maze", f"{YARD}// note", "line 5, column 1: .* start a comment with ;$"),
        ("maze", f"A small maze\n{YARD}", "line 1, .* a title or a comment, write ; before them"),
        ("labyrinth", f"迷路\n{CORRIDOR}", "write ; before them"),
        ("breakout", "My very first level of all, with a long name\n111", "write ; before them"),
        ("snake", f"; Yard\n\n{YARD.lower()}", "line 4, column 2: 'a' is not in the legend: write A"),
        ("labyrinth", "*A.e*", "column 4: .* write E"),
        ("maze", "*\tA*", "column 2: .* write a plain space or \\."),
        ("maze", "*.x*", "'x' is not in the legend, which is"),
        ("labyrinth", "*A\x93\x94E*", "'“' is not in the legend: write a straight \""),  # as code page 1252 is read
        ("maze", "*A\x85*", "'…' is not in the legend: write a separate \\."),
        ("breakout", "1 1 1 1 1 1 1 ", "column 14: .* remove the spaces or dots at the end"),
        ("snake", f"Lenght 5\n{YARD}", "line 1: there is no setting 'Lenght': write length 20"),
        ("snake", f"{YARD}bonsu: 3", "line 5: there is no setting 'bonsu': write bonus 3"),
        ("snake", f"Level 5\n{YARD}", "write ; before them"),
    ],
    ids=range(15),
)
def test_a_common_slip_is_told_what_to_write(game, text, message):
    with pytest.raises(BadInput, match=message):
        match_of(game, text)


@pytest.mark.parametrize(
    ("game", "title", "board"),
    [
        ("labyrinth", "BOSS", CORRIDOR),
        ("labyrinth", "Boss", CORRIDOR),
        ("labyrinth", "BOSS 4!", CORRIDOR),
        ("labyrinth", "GO EAST", CORRIDOR),
        ("labyrinth", "   BOX", CORRIDOR),
        ("maze", "ZAZ", YARD),
        ("maze", "VV", YARD),
        ("snake", "A", YARD),
        ("snake", "2", YARD),
        ("snake", "1", "*******\n*.....*\n*.1A1.*\n*.....*\n*******"),
        ("breakout", "OO", "111"),
        ("breakout", "123 123 123 123", "111"),
    ],
    ids=range(12),
)
def test_a_bare_title_of_tile_letters_is_told_what_to_write(game, title, board):
    with pytest.raises(BadInput, match=r"\. If line 1 is a title, write ; before it$"):
        match_of(game, f"{title}\n{board}")
    assert match_of(game, f";{title}\n{board}").label == match_of(game, board).label


def test_a_first_row_that_spells_a_word_is_still_a_row():
    assert match_of("labyrinth", f"BOOT\n{CORRIDOR}").setup.rows == ("BOOT ", "*****", "*A E*", "*****")


@pytest.mark.parametrize(
    "text",
    [f"; Title\nBOSS\n{CORRIDOR}", "TTTTT\nTA..T", "BOOT\n*A*E*", "A.S.E\n.....", "ASE", f"My level\n{CORRIDOR}"],
    ids=["has a title", "trees", "another fault", "dots", "one row", "told already"],
)
def test_other_faults_do_not_blame_the_first_line(text):
    with pytest.raises(BadInput) as caught:
        match_of("labyrinth", text)
    assert "If line" not in str(caught.value)


@pytest.mark.parametrize("game", ["maze", "snake", "breakout", "labyrinth"])
def test_a_fault_after_very_many_comments_has_its_line(game):
    with pytest.raises(BadInput, match="line 500001, column 1: '%'"):
        match_of(game, ";\n" * 500_000 + "%")


def test_a_title_in_the_western_code_page_shows_as_written_and_keeps_its_board_id():
    title = "“Zoë” – 5 €…"
    Path("own").write_bytes(f"; {title}\n{CORRIDOR}".encode("cp1252"))
    match = match_of("labyrinth", level_files.read_level_text("own"))
    assert match.definition.view(match.start()).status() == title
    first_release = match.setup._replace(title=title.encode("cp1252").decode("latin-1").strip())
    assert match.board_id == match._replace(setup=first_release).board_id


@pytest.mark.parametrize(("page", "title"), [("cp1251", "Лабиринт"), ("cp932", "迷路")])
def test_on_windows_a_title_is_read_in_the_systems_code_page(monkeypatch, page, title):
    Path("own").write_bytes(f"; {title}\n{CORRIDOR}".encode(page))
    monkeypatch.setattr(level_files.system, "WINDOWS", True)
    monkeypatch.setattr(level_files.locale, "getencoding", lambda: page)
    assert as_written(Level("own", level_files.read_level_text("own")).title) == title
