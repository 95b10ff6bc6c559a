"""The slider's campaign: eight fixed boards in three worlds, each with its own picture and a par from the solver.

The solver looks much farther ahead than a person does. So each board is one on which the usual method, row by row,
comes within gold too.
"""

from typing import NamedTuple

from ds4maze.engine.campaign import Campaign, Stage, World
from ds4maze.engine.scoring import Better, Scoring

MOVES = Scoring("moves", Better.LOWER)
GOLD_PERCENT = 150  # of par
SILVER_PERCENT = 250

TOY_BOX = "Toy Box"
SEASIDE = "Seaside"
MIDNIGHT = "Midnight"


class Puzzle(NamedTuple):
    """One stage."""

    id: str
    title: str
    idea: str
    world: str
    picture: str
    board: str  # as `--board` takes it
    par: int  # the moves that the solver takes
    tip: str = ""


PUZZLES = (
    Puzzle(
        "sundown", "Sundown", "a few moves", TOY_BOX, "sunset",
        "2 0 3 / 1 4 6 / 7 5 8", par=5,
        tip="Slide tiles into the gap until they read 1 to 8. {undo} takes a move back.",
    ),
    Puzzle(
        "lift-off", "Lift-Off", "turning a corner", TOY_BOX, "balloon",
        "1 2 8 / 4 5 3 / 7 6 0", par=12,
        tip="The 3 cannot just slip in: let the 1 and the 2 step aside for it.",
    ),
    Puzzle(
        "round-and-round", "Round and Round", "the last two rows", TOY_BOX, "windmill",
        "1 2 3 / 5 8 4 / 6 7 0", par=16,
        tip="Finish the last two rows by columns: the 4 and the 7 go in together.",
    ),
    Puzzle(
        "flutter", "Flutter", "a full shuffle", TOY_BOX, "butterfly",
        "8 5 1 / 7 3 2 / 4 6 0", par=24,
    ),
    Puzzle(
        "deep-end", "The Deep End", "two longer rows", SEASIDE, "fish",
        "1 2 3 4 / 5 6 7 8 / 13 12 14 10 / 9 15 11 0", par=28,
    ),
    Puzzle(
        "storm", "Storm", "all fifteen shuffled", SEASIDE, "lighthouse",
        "14 8 10 3 / 7 5 2 6 / 15 9 12 4 / 11 1 13 0", par=62,
    ),
    Puzzle(
        "night-watch", "Night Watch", "three rows of five", MIDNIGHT, "owl",
        "1 2 3 4 5 / 6 7 8 9 10 / 12 16 20 17 23 / 18 19 22 15 21 / 24 11 13 14 0", par=74,
    ),
    Puzzle(
        "big-bang", "Big Bang", "all twenty-four shuffled", MIDNIGHT, "planet",
        "11 19 13 18 24 / 2 5 6 15 1 / 8 7 23 12 3 / 17 4 16 22 14 / 9 20 10 21 0", par=158,
    ),
)  # fmt: skip


def _stage(number: int, puzzle: Puzzle) -> Stage:
    silver, gold = (puzzle.par * percent // 100 for percent in (SILVER_PERCENT, GOLD_PERCENT))
    return Stage(number, puzzle.id, puzzle.title, silver, gold, puzzle.idea)


def _world(name: str, colour: str) -> World:
    stages = (_stage(number, puzzle) for number, puzzle in enumerate(PUZZLES, 1) if puzzle.world == name)
    return World(name, colour, tuple(stages))


CAMPAIGN = Campaign((_world(TOY_BOX, "orange"), _world(SEASIDE, "cyan"), _world(MIDNIGHT, "violet")), MOVES)
