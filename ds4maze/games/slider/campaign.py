"""The slider's campaign: eight fixed boards, each with its own picture and a par from the solver."""

from typing import NamedTuple

from ds4maze.engine.campaign import Campaign, Stage, World
from ds4maze.engine.scoring import Better, Scoring

MOVES = Scoring("moves", Better.LOWER)


class Puzzle(NamedTuple):
    """One stage."""

    id: str
    title: str
    idea: str
    picture: str
    tiles: str  # as `--board` takes them
    par: int


PUZZLES = (
    Puzzle("sundown", "Sundown", "a few moves", "sunset", "1 2 3 / 0 4 6 / 7 5 8", 3),
    Puzzle("lift-off", "Lift-Off", "turning a corner", "balloon", "1 2 3 / 0 4 6 / 7 5 8", 3),
    Puzzle("round-and-round", "Round and Round", "the last two rows", "windmill", "1 2 3 / 0 4 6 / 7 5 8", 3),
    Puzzle("flutter", "Flutter", "a full shuffle", "butterfly", "1 2 3 / 0 4 6 / 7 5 8", 3),
    Puzzle("deep-end", "The Deep End", "two longer rows", "fish", "1 2 3 / 0 4 6 / 7 5 8", 3),
    Puzzle("storm", "Storm", "all fifteen shuffled", "lighthouse", "1 2 3 / 0 4 6 / 7 5 8", 3),
    Puzzle("night-watch", "Night Watch", "a row, then a column", "owl", "1 2 3 / 0 4 6 / 7 5 8", 3),
    Puzzle("big-bang", "Big Bang", "everything, everywhere", "planet", "1 2 3 / 0 4 6 / 7 5 8", 3),
)
_STAGES = tuple(Stage(n, p.id, p.title, 2 * p.par, p.par, p.idea) for n, p in enumerate(PUZZLES, 1))
CAMPAIGN = Campaign(
    (
        World("Toy Box", "orange", _STAGES[:4]),
        World("Seaside", "cyan", _STAGES[4:6]),
        World("Midnight", "violet", _STAGES[6:]),
    ),
    MOVES,
)
