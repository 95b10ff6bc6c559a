"""Everything is legible at every depth of colour, on every ground, judged by what the painter really sends."""

import ast
import io
import re
from functools import cache
from itertools import product

import pyte
import pytest
from blessed import Terminal

from ds4maze import games
from ds4maze.engine.campaign import Medal
from ds4maze.engine.run import Run
from ds4maze.games.labyrinth.tiles import TILES
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.scene import Board, Scene
from ds4maze.graphics.styles import RAINBOW, parse_style
from ds4maze.renderers.text import TextRenderer
from ds4maze.storage import scores
from ds4maze.terminal.colours import BASIC_RANGES, COLOUR_BLIND_COLOURS, COLOURS, FLOORS, SOLIDS, TEXTURES
from ds4maze.terminal.painter import Painter
from ds4maze.terminal.themes import (
    ANY_GROUND,
    DARK_GROUNDS,
    LIGHT_GROUNDS,
    GroundAnswer,
    Scheme,
    Theme,
    choose_scheme,
    parse_ground_answer,
)
from tests.support import AVATAR, DOWN, ENTER, ESC, LEFT, ROOT, STILL_MAZE
from tests.support.legibility import (
    BASIC_NAMES,
    DARK_PROFILES,
    LIGHT_PROFILES,
    MIDDLE_PROFILES,
    PALETTES,
    background_contrast,
    glyph_contrast,
    luminance,
    ratio,
)
from tests.support.menus import earn, keys_to_open, own_level, play_live
from tests.support.playing import match, start
from tests.support.runs import open_maze
from tests.support.scenes import drawn

TEXT, FILL = 4.5, 3
DEPTHS = [8, 16, 256, 1 << 24]
BLOCK_GLYPHS = "█▀▄▇"
# All that may be drawn with too little contrast: the dots of snake's floor, and the joints of the labyrinth's walls.
EXEMPT = {"dim": "·", "mortar on stone": "_|#"}

USUAL_PROFILES = DARK_PROFILES + LIGHT_PROFILES
BLACK, WHITE = DARK_PROFILES[0], LIGHT_PROFILES[0]
BACKGROUNDS = [*COLOURS, *FLOORS, *SOLIDS]
# Every style that the tables allow, whether or not anything uses it yet. Text on a background must name its colour.
PLAIN_STYLES = ["", "bold", *map(" ".join, product(("", "bold", "fill", "bold fill"), COLOURS))]
PAIRED_STYLES = [f"{kind} {front} on {back}" for kind in ("bold", "fill") for front in COLOURS for back in BACKGROUNDS]


def reported(profile, theme=Theme.AUTO):
    return choose_scheme(theme, GroundAnswer(int(profile.ground, 16)), {})


def situations(theme):
    """Each scheme that a theme can come to, with the terminals that it may then be shown on."""
    for profile in USUAL_PROFILES + MIDDLE_PROFILES:
        yield reported(profile, theme), [profile]
    yield Scheme(theme, DARK_GROUNDS), DARK_PROFILES
    yield Scheme(theme, LIGHT_GROUNDS), LIGHT_PROFILES
    yield Scheme(theme, ANY_GROUND), USUAL_PROFILES


@cache
def terminal_with(depth):
    term = Terminal(kind="xterm-256color", stream=io.StringIO(), force_styling=True)
    term.number_of_colors = depth
    return term


def sent(styles, scheme, depth, ascii_only=False):
    """What the painter sends for one letter in each style."""
    canvas = Canvas(len(styles) + 1, 1)
    for x, style in enumerate(styles):
        canvas.text(x, 0, "x", style)
    return Painter(terminal_with(depth), scheme, ascii_only).paint(canvas)


def painted(styles, scheme, depth, ascii_only=False):
    """The cell that pyte makes of each style."""
    screen = pyte.Screen(len(styles) + 1, 1)
    pyte.Stream(screen).feed(sent(styles, scheme, depth, ascii_only))
    assert screen.display[0] == "x" * len(styles) + " "
    return {style: screen.buffer[0][x] for x, style in enumerate(styles)}


def test_the_measure_of_contrast_gives_known_values():
    assert ratio("000000", "ffffff") == pytest.approx(21)
    assert ratio("777777", "ffffff") < TEXT < ratio("767676", "ffffff")


def test_the_range_of_each_basic_colour_is_that_of_the_real_palettes():
    for number, ends in BASIC_RANGES.items():
        real = sorted((palette.split()[number] for palette in PALETTES.values()), key=luminance)
        assert [f"{end:06x}" for end in ends] == [real[0], real[-1]], number.name


@pytest.mark.parametrize("depth", DEPTHS)
@pytest.mark.parametrize("theme", [Theme.AUTO, Theme.COLOUR_BLIND, Theme.MONOCHROME])
def test_every_style_in_the_tables_is_legible(theme, depth):
    for scheme, profiles in situations(theme):
        for style, cell in painted(PLAIN_STYLES + PAIRED_STYLES, scheme, depth).items():
            needed = FILL if "fill" in style else TEXT
            assert not (cell.bold and cell.reverse), "the Linux console draws that grey"
            for profile in profiles:
                assert glyph_contrast(cell, profile) >= needed, (style, profile, cell)


@pytest.mark.parametrize("depth", DEPTHS)
@pytest.mark.parametrize("theme", [Theme.AUTO, Theme.COLOUR_BLIND, Theme.MONOCHROME])
def test_pieces_show_against_the_ground_and_walls_against_every_floor(theme, depth):
    pairs = [(f"ink on {name}", "") for name in COLOURS]
    pairs += [(f"ink on {solid}", f"on {floor}") for solid in SOLIDS for floor in FLOORS if floor != "pit"]
    pairs += [("mortar on stone", "on shade")]
    for scheme, profiles in situations(theme):
        cells = painted(sorted({style for pair in pairs for style in pair}), scheme, depth)
        for (piece, behind), profile in product(pairs, profiles):
            assert background_contrast(cells[piece], cells[behind], profile) >= FILL, (piece, behind, profile)


@pytest.mark.parametrize("depth", DEPTHS)
def test_in_ascii_a_fill_is_as_legible_as_text(depth):
    for profile in USUAL_PROFILES:
        for style, cell in painted(PLAIN_STYLES, reported(profile), depth, ascii_only=True).items():
            assert glyph_contrast(cell, profile) >= TEXT, (style, profile)


def sets_style(raw, numbers):
    """Whether a sequence that sets a style has numbers that match this pattern."""
    return re.search(rb"\x1b\[(\d*;)*(" + numbers + rb")(;\d*)*m", raw) is not None


@pytest.mark.parametrize("depth", DEPTHS)
def test_only_texture_is_faint(depth):
    faint = re.compile(r"\x1b\[0(;[17])*;2[;m]")
    for theme in Theme:
        assert not faint.search(sent(PLAIN_STYLES + PAIRED_STYLES, reported(BLACK, theme), depth))
    assert faint.search(sent(["dim"], reported(BLACK, Theme.MONOCHROME), depth))


@pytest.mark.parametrize("theme", [Theme.AUTO, Theme.COLOUR_BLIND])
def test_256_colours_look_the_same_as_true_colour(theme):
    styles = PLAIN_STYLES + [f"{texture} on {back}" for texture in TEXTURES for back in BACKGROUNDS]
    for scheme, _ in situations(theme):
        assert painted(styles, scheme, 256) == painted(styles, scheme, 1 << 24)


@pytest.mark.parametrize("theme", [Theme.AUTO, Theme.COLOUR_BLIND])
@pytest.mark.parametrize(
    ("depth", "profiles", "fewest"),
    [(8, [BLACK, WHITE], 2), (16, [WHITE], 3), (16, [BLACK], 5), (256, USUAL_PROFILES, 8)],
)
def test_the_rainbow_stays_colourful(theme, depth, profiles, fewest):
    for profile in profiles:
        cells = painted([f"fill {name}" for name in RAINBOW], reported(profile, theme), depth)
        colours = [cell.fg for cell in cells.values()]
        assert "default" not in colours and len(set(colours)) >= fewest, profile


def test_the_bright_eight_are_used_only_where_there_are_sixteen():
    def colours(depth):
        return {cell.fg for cell in painted(PLAIN_STYLES, reported(BLACK), depth).values()} - {"default"}

    assert colours(8) <= set(BASIC_NAMES[:8])
    assert colours(16) <= set(BASIC_NAMES) and colours(16) & set(BASIC_NAMES[8:])


def is_in_the_tables(style):
    parts = parse_style(style)
    if parts.background and parts.background not in BACKGROUNDS:
        return False
    return parts.foreground in ("", *COLOURS) or style in EXEMPT


def test_every_style_in_the_source_is_in_the_tables():
    """A string is taken for a style if it is passed as one, or if it reads as one with a known colour."""
    found = set()
    for folder in ("games", "graphics", "screens", "widgets"):
        for path in (ROOT / "ds4maze" / folder).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Constant) and reads_as_style(str(node.value)):
                    found.add(node.value)
                if isinstance(node, ast.Call):
                    found.update(styles_passed(node))
    assert {"bold yellow", "grey", "mortar on stone"} <= found
    assert [style for style in found if not is_in_the_tables(style)] == []
    assert set(COLOUR_BLIND_COLOURS) == set(COLOURS)


def reads_as_style(text):
    if not re.fullmatch(r"(bold )?(fill )?([a-z]+|([a-z]+ )?on [a-z]+)", text):
        return False
    return text.startswith(("bold ", "fill ")) or any(word in (*BACKGROUNDS, *TEXTURES) for word in text.split())


def styles_passed(call):
    place = {"text": 3, "centre": 2, "frame": 4, "trace": 2, "Line": 1, "Look": 1, "cells": 1}
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
    if name not in place:
        return []
    return [argument.value for argument in call.args[place[name] :][:1] if isinstance(argument, ast.Constant)]


def tile_cells(look, ascii_only, zoom=1):
    canvas = Canvas(2 * zoom, zoom, ascii_only)
    board = Board(Size(1, 1), Size(1, 1), [(("?", look),)], lambda *_: [])
    TextRenderer().draw(canvas, Scene(board, ["?"], []))
    return [cell for row in canvas.rows for cell in row]


def drawn_cells():
    """The glyphs and styles of every tile, and of each game as the autopilot plays it, with a ghost close behind."""
    found = {cell for _, look in TILES.values() for cell in tile_cells(look, False, zoom=2)}
    boards = [(name, {}) for name in games.GAMES] + [("maze", {"lab": True})]
    boards += [("breakout", {"stage": stage}) for stage in range(2, 6)] + [("labyrinth", {"stage": 9})]
    for name, options in boards:
        game = start(name, **options)
        view = games.load(name).view(game)
        run = Run(game, games.load(name).autopilot(game), 60_000)
        for now_ms in range(0, 60_000, 1000):
            before = game.progress()
            run.advance(now_ms)
            canvas = Canvas(80, 22)
            drawn(view, canvas, before.position if before else None)
            found.update(*canvas.rows)
    return found


def test_the_games_draw_only_blocks_as_fills_and_only_the_exempt_as_texture():
    cells = drawn_cells()
    assert {("▀", "fill yellow on moss"), ("▒", "grey on shade"), ("·", "dim")} <= cells
    for glyph, style in cells:
        parts = parse_style(style)
        assert is_in_the_tables(style), style
        if parts.fill:
            assert glyph in BLOCK_GLYPHS, (glyph, style)
        if style in EXEMPT:
            assert glyph in EXEMPT[style], (glyph, style)
        if parts.background and not parts.foreground:
            assert glyph == " ", (glyph, style)


@pytest.mark.parametrize("ascii_only", [False, True])
@pytest.mark.parametrize("zoom", [1, 2])
def test_each_tile_has_glyphs_of_its_own(ascii_only, zoom):
    patterns = {frozenset(glyph for glyph, _ in tile_cells(look, ascii_only, zoom)) for _, look in TILES.values()}
    assert len(patterns) == len(TILES)


@pytest.mark.parametrize("ascii_only", [False, True])
def test_a_dazed_marble_and_a_ghost_differ_from_the_marble_without_colour(ascii_only):
    game = start("labyrinth")
    view = games.load("labyrinth").view(game)

    def glyphs(ghost=None):
        canvas = Canvas(80, 22, ascii_only)
        drawn(view, canvas, ghost)
        return set("".join(canvas.lines()))

    plain = glyphs()
    assert glyphs(ghost=(2 * game.marble.x, game.marble.y)) - plain
    game.dazed = True
    assert glyphs() - plain


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("11;rgb:2e2e/3434/4040", GroundAnswer(0x2E3440)),
        ("11;rgb:F/8/0", GroundAnswer(0xFF8800)),
        ("11;rgba:00/2b/36/ff", GroundAnswer(0x002B36)),
        ("10;rgb:ffff/ffff/ffff", None),
        ("11;rgb:fffff/ffff/ffff", None),
        ("11;?", None),
    ],
)
def test_the_answer_about_the_background_is_read_at_any_precision(text, answer):
    assert parse_ground_answer(text) == answer


@pytest.mark.parametrize(
    ("theme", "answer", "environment", "grounds"),
    [
        (Theme.DARK, GroundAnswer(0xFFFFFF), {"COLORFGBG": "15;0"}, (0xFFFFFF,)),
        (Theme.LIGHT, GroundAnswer(0), {}, (0,)),
        (Theme.DARK, None, {"COLORFGBG": "0;15"}, DARK_GROUNDS),
        (Theme.LIGHT, None, {"OS": "Windows_NT"}, LIGHT_GROUNDS),
        (Theme.COLOUR_BLIND, None, {"COLORFGBG": "0;default;15"}, LIGHT_GROUNDS),
        (Theme.AUTO, None, {"COLORFGBG": "15;0"}, DARK_GROUNDS),
        (Theme.AUTO, None, {"COLORFGBG": "default;default"}, ANY_GROUND),
        (Theme.AUTO, None, {"TERM": "linux"}, (0,)),
        (Theme.AUTO, None, {"OS": "Windows_NT"}, DARK_GROUNDS),
        (Theme.AUTO, None, {}, ANY_GROUND),
    ],
)
def test_the_ground_is_taken_from_the_answer_then_the_theme_then_the_environment(theme, answer, environment, grounds):
    assert choose_scheme(theme, answer, environment) == Scheme(theme, grounds)


def test_no_color_makes_only_the_auto_theme_monochrome():
    assert choose_scheme(Theme.AUTO, None, {"NO_COLOR": "1"}).theme is Theme.MONOCHROME
    assert choose_scheme(Theme.DARK, None, {"NO_COLOR": "1"}).theme is Theme.DARK


def answering(profile):
    return {b"\x1b]11;?\x1b\\": b"\x1b]11;rgb:%02x/%02x/%02x\x1b\\" % tuple(bytes.fromhex(profile.ground))}


def illegible(program, profiles):
    cells = {cell for row in program.screen.buffer.values() for cell in row.values() if cell.data != " "}
    return [
        (cell, profile)
        for cell, profile in product(cells, profiles)
        if glyph_contrast(cell, profile) < (FILL if cell.data in BLOCK_GLYPHS else TEXT)
    ]


@pytest.mark.parametrize("profile", [BLACK, WHITE], ids=["dark", "light"])
@pytest.mark.parametrize(
    ("env", "wanted", "unwanted"),
    [
        ({"TERM": "xterm"}, rb"3\d", rb"[34]8;[25]|9\d"),
        ({"TERM": "xterm-16color"}, rb"[39]\d", rb"[34]8;[25]"),
        ({}, rb"38;5", rb"38;2;\d+;\d+;\d+"),
        ({"COLORTERM": "truecolor"}, rb"38;2", rb"38;5"),
        ({"NO_COLOR": "1"}, rb"7", rb"[349]\d"),
        ({"TERM": "vt100"}, rb"7", rb"[349]\d"),
    ],
    ids=["8", "16", "256", "24-bit", "NO_COLOR", "vt100"],
)
def test_a_real_game_and_its_result_are_legible_in_the_terminals_colours(screen, env, wanted, unwanted, profile):
    line = "slider --countdown 0 --seed 1 --input autopilot --max-ms 500"
    game = screen(line, env=env, answers=answering(profile))
    game.until("[Again]")
    assert illegible(game, [profile]) == []
    assert sets_style(game.raw, wanted) and not sets_style(game.raw, unwanted)
    assert game.screen.buffer[2][0].bg == "default"


@pytest.mark.parametrize("theme", ["dark", "colour-blind"])
def test_a_chosen_theme_asks_for_the_background_too(screen, theme):
    game = screen(f"{STILL_MAZE} --theme {theme}", answers=answering(WHITE))
    game.until(lambda: game.find(AVATAR) and game.screen.buffer[0][1].bg == "005faf")
    assert illegible(game, [WHITE]) == []


def test_the_menu_is_legible_on_any_ground_where_the_terminal_does_not_answer(screen):
    menu = screen("--input keyboard", env={"COLORFGBG": ""})
    menu.until(" plays")
    assert illegible(menu, USUAL_PROFILES) == []
    assert menu.screen.buffer[0][1].bg != "default"


def test_every_page_of_the_menu_is_legible_on_any_ground_and_has_no_stray_characters_in_ascii(screen):
    earn("maze", Medal.GOLD, Medal.SILVER, Medal.BRONZE)
    play_live(open_maze())
    scores.add(match("maze", stage=1), 9000)
    own_level("bad.txt", "%")
    menu = screen("--input keyboard --ascii", env={"COLORFGBG": ""})
    menu.until("6/60 stars")
    visits = [(LEFT, "***"), (keys_to_open("daily"), "none yet")]
    visits += [(DOWN + ENTER, words) for words in ("9.00 s", "[Recent]", "line 1")]
    for keys, words in visits:
        menu.send(keys)
        menu.until(lambda words=words: words in menu.text and "Esc back" in menu.text)
        assert illegible(menu, USUAL_PROFILES) == []
        assert menu.text.isascii() and "?" not in menu.text.replace("? help", "")
        menu.send(ESC)
        menu.until("DS4MAZE")
