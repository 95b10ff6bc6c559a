"""Games without a program around them, and synthetic logs."""

from hypothesis import strategies as st

from ds4input import Sample
from ds4input.logs.groups import format_line
from ds4maze import games
from ds4maze.engine.actions import DIRECTIONS
from ds4maze.engine.controls import Controls, Press
from ds4maze.engine.definition import SetupRequest
from ds4maze.engine.levels import Level
from ds4maze.engine.match import make_match
from ds4maze.engine.run import Run
from ds4maze.storage.level_files import load_options
from tests.support.pads import gravity

HOUR_MS = 3_600_000

any_controls = st.builds(
    Controls,
    roll=st.integers(-400, 400),
    pitch=st.integers(-400, 400),
    held=st.frozensets(st.sampled_from(list(DIRECTIONS)), max_size=2),
    presses=st.lists(st.builds(Press, st.sampled_from([*DIRECTIONS, "act", "undo", "redo"])), max_size=2).map(tuple),
    stick=st.just((0, 0)) | st.tuples(st.integers(-100, 100), st.integers(-100, 100)),
)
any_play = st.lists(st.tuples(st.integers(0, 600), any_controls), min_size=5, max_size=40)
any_seed = st.integers(0, 2**32 - 1)


def match(name, seed=1, text=None, **options):
    """`text` is a level file's."""
    definition = games.load(name)
    if text is not None:
        options["level"] = Level("test.txt", text)
    return make_match(definition, load_options(definition, options), SetupRequest(seed))


def start(name, seed=1, text=None, **options):
    return match(name, seed, text, **options).start()


def autopiloted(name, seed=1, text=None, **options):
    game = start(name, seed, text, **options)
    Run(game, games.load(name).autopilot(game), HOUR_MS).advance(HOUR_MS)
    return game


def moments(game, play):
    """Play (delay, controls) pairs, stopping at every timer and every change."""
    for delay_ms, controls in play:
        until_ms = game.now_ms + delay_ms
        while not game.outcome and game.now_ms < until_ms:
            game.advance(min(until_ms, game.next_timer_ms or until_ms))
            yield game
        if not game.outcome:
            game.apply(controls)
            yield game


def synthetic_log(*stretches, flags=("t", "g"), buttons=()):
    """Each stretch is milliseconds and a roll, and perhaps a pitch."""
    lines, t_ms = [], 0
    for duration_ms, *angles in stretches:
        for _ in range(duration_ms // 16):
            lines.append(format_line(Sample(t_ms, gravity(*angles), buttons=frozenset(buttons)), flags))
            t_ms += 16
    return "".join(lines)
