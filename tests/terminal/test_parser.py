import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4maze.graphics.geometry import Size
from ds4maze.terminal.keys import (
    NAMES,
    CellSizeAnswer,
    Click,
    CursorAnswer,
    GraphicsAnswer,
    Key,
    KeyboardAnswer,
    Motion,
    Phase,
    Signal,
)
from ds4maze.terminal.parser import Parser


def utf8(text):
    return text.encode().decode("latin-1")


def brief(item):
    """A press as its name, a repeat or a release as its name and phase, and anything else as it is."""
    if not isinstance(item, Key):
        return item
    return item.name if item.phase is Phase.PRESS else (item.name, item.phase)


def read(text):
    """What the text means, which must be the same whether it comes whole or byte by byte."""
    parser = Parser()
    items = Parser().feed(text)
    assert items == [item for char in text for item in parser.feed(char)]
    return [brief(item) for item in items]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Qq \r", ["q", "q", "space", "enter"]),
        ("\x1b[A\x1bOD\x1b[5~", ["up", "left", "pageup"]),
        ("\x1b[1;1:2C\x1b[1;129:3C", [("right", Phase.REPEAT), ("right", Phase.RELEASE)]),
        ("\x1b[97;;97u\x1b[97;1:2;97u\x1b[97;1:3u", ["a", ("a", Phase.REPEAT), ("a", Phase.RELEASE)]),
        ("\x1b[13u\x1b[13;1:3u\x1b[127u\x1b[27u", ["enter", ("enter", Phase.RELEASE), "backspace", "escape"]),
        ("\x1b[57403u\x1b[57427~\x1b[57427u\x1b[E", ["4", "5", "5", "5"]),
        ("\x1b[47;2u\x1b[47:63;2u\x1b[47:63;2;63u", ["?", "?", "?"]),
        ("\x1b[112;65;80u", ["p"]),
        ("\x03\x1b[99;5u\x1b[99;133u\x1b[122;5u", [Signal.INTERRUPT] * 3 + [Signal.SUSPEND]),
        ("\x1b[<0;5;9M\x1b[<0;5;9m\x1b[Mqqq", [Click((4, 8))]),
        ("\x1b[<35;5;9M\x1b[<32;6;9M\x1b[<51;7;9M", [Motion((4, 8)), Motion((5, 8)), Motion((6, 8))]),
        ("\x1b[<2;5;9M\x1b[<64;5;9M\x1b[<65;5;9M", []),
        ("\x1b[3;13R\x1b[?1u\x1bP>|quirky\x1b\\", [CursorAnswer((12, 2)), KeyboardAnswer(1)]),
        ("\x1b[200~quit \x1b[A\x1b[201~p\xff", ["p"]),
        ("\x1b_Gi=31;OK\x1b\\\x1b[6;18;9tp", [GraphicsAnswer(works=True), CellSizeAnswer(Size(9, 18)), "p"]),
        ("\x1b_Gi=31;EINVAL:quite wrong\x1b\\\x1b_p", [GraphicsAnswer(works=False), "p"]),
        ("\x1b[O\x1b[I", [Signal.FOCUS_LOST]),
    ],
)
def test_what_each_sequence_means(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize("text", ["\x1bq", "\x1b\r", "\x1b[113;3u", "\x1b[113;5u", "\x1b[57441;2u", "\x1b[1;1:3R"])
def test_shortcuts_and_other_keys_name_nothing(text):
    assert set(read(text)) <= {""}


@pytest.mark.parametrize("text", ["\x1b[6;0;0t", "\x1b[6;18;0t", "\x1b[6;99999;99999t", "\x1b[4;480;720t"])
def test_a_cell_size_that_cannot_be_true_is_ignored(text):
    assert set(read(text)) <= {""}


def test_holding_or_releasing_ctrl_z_does_not_suspend_again():
    assert read("\x1b[122;5:2u\x1b[122;5:3u") == [("", Phase.REPEAT), ("", Phase.RELEASE)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (utf8("цфывЙз"), [*"wasdqp"]),
        (utf8("ςασδі"), [*"wasds"]),
        ("\x1b[1094u\x1b[1092::97;;1092u\x1b[1513::97;;1513u", ["w", "a", "a"]),
        ("\x1b[1089;5u\x1b[1089::99;5u\x1b[1103;5u", [Signal.INTERRUPT, Signal.INTERRUPT, Signal.SUSPEND]),
        ("\x1b[55:63;2;63u", ["?"]),
    ],
)
def test_letters_of_other_alphabets_stand_for_the_latin_ones_on_their_keys(text, expected):
    assert read(text) == expected


def test_ctrl_c_under_a_russian_layout_is_read_as_zellij_mangles_it():
    assert read("1089;5u")[-1] is Signal.INTERRUPT


def test_on_azerty_control_keys_go_by_their_letter_and_accents_are_no_keys():
    assert read("\x1b[122::119;5u") == [Signal.SUSPEND]
    assert read(utf8("à€p")) == ["", "p"]


def test_a_key_keeps_its_code_when_shift_is_let_go_first():
    press, release = Parser().feed("\x1b[39:52:52;2;52u\x1b[39::52;1:3u")
    assert (press.name, press.code, press.encoding) == ("4", release.code, release.encoding)


def test_a_key_has_a_place_only_if_the_terminal_tells_places():
    assert [key.place for key in Parser().feed("q\x1b[113u\x1b[113::97u")] == ["", "", "a"]
    assert Parser().feed("\x1b[?31u\x1b[113u")[1].place == "q"


def test_a_lone_escape_waits_to_be_given_up():
    parser = Parser()
    assert (parser.feed("\x1b"), parser.patience_s) == ([], 0.02)
    assert [key.name for key in parser.give_up()] == ["escape"]


@pytest.mark.parametrize("broken", ["\x1b]", "\x1b]11;rgb", "\x1b_Gi=31", "\x1b[200~never ends", "\xd1"])
def test_a_sequence_that_never_ends_does_not_kill_the_keyboard(broken):
    parser = Parser()
    assert not parser.feed(broken) and parser.patience_s and not parser.give_up()
    assert [key.name for key in parser.feed("q")] == ["q"]


ANY_PIECE = st.text("\x1b[]_GtO<?;:019~uMPR\\\x07\xff\xd1\x84a", max_size=12)
ANY_PIECE |= st.from_regex(r"\A\x1b\[[0-9:;]*[u~CR]\Z")


@given(st.lists(ANY_PIECE, max_size=6))
def test_fuzz_any_input_gives_only_known_keys(pieces):
    parser = Parser()
    for piece in pieces:
        for item in parser.feed(piece):
            assert not isinstance(item, Key) or item.name in NAMES or (len(item.name) <= 1 and item.name.isascii())
