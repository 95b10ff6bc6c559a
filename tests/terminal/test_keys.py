import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4maze.terminal import keys
from ds4maze.terminal.keys import Click, Key, Parser, Phase, Signal
from ds4maze.terminal.themes import GroundAnswer


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Qq \r", [Key("q"), Key("q"), Key("space"), Key("enter")]),
        ("\x1b[A\x1bOD\x1b[5~", [Key("up"), Key("left"), Key("pageup")]),
        (
            "\x1b[1;1:2C\x1b[1;129:3C\x1b[97;1:3u",
            [Key("right", Phase.REPEAT), Key("right", Phase.RELEASE), Key("a", Phase.RELEASE)],
        ),
        ("\x1b[57403u\x1b[27u\x1b[99;5u", [Key("4"), Key("escape"), Signal.INTERRUPT]),
        ("\x1b[<0;5;9M\x1b[<0;5;9m\x1b[Mqqq", [Click((4, 8))]),
        ("\x1b[1;1R\x1b[?0u\x1bP>|quirky\x1b\\", [Signal.POSITION_ANSWER, Signal.HAS_RELEASES]),
        ("\x1b]11;rgb:ffff/ffff/dddd\x07\x1b]11;rgb:11/11/11\x1b\\", [GroundAnswer(0xFFFFDD), GroundAnswer(0x111111)]),
        ("\x1b[200~quit \x1b[A\x1b[201~p\xff\xc3", [Key("p")]),
    ],
)
def test_sequences_read_the_same_whole_or_byte_by_byte(text, expected):
    parser = Parser()
    assert Parser().feed(text) == [key for char in text for key in parser.feed(char)] == expected


def test_a_lone_escape_waits_to_be_given_up():
    parser = Parser()
    assert (parser.feed("\x1b"), parser.patience_s, parser.give_up()) == ([], 0.02, [Key("escape")])


@pytest.mark.parametrize("broken", ["\x1b]", "\x1b]11;rgb", "\x1b[200~never ends"])
def test_a_sequence_that_never_ends_does_not_kill_the_keyboard(broken):
    parser = Parser()
    assert not parser.feed(broken) and parser.patience_s and not parser.give_up()
    assert parser.feed("q") == [Key("q")]


@given(st.lists(st.text("\x1b[]O<?;:019~uMP\\\x07\xffa", max_size=12), max_size=6))
def test_fuzz_any_input_gives_only_known_keys(pieces):
    parser = Parser()
    for key in (key for piece in pieces for key in parser.feed(piece)):
        assert isinstance(key, Click | Signal) or len(key.name) == 1 or key.name in keys.NAMES
