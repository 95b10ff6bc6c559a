"""A game with its setup: what was dealt, or what a recording holds."""

import os
import time
import zlib
from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ds4input.text import read_small
from ds4maze.engine import records
from ds4maze.engine.game import Game
from ds4maze.engine.grid import Size
from ds4maze.engine.kind import Kind, Request
from ds4maze.engine.levels import Level
from ds4maze.engine.steering import Tilting


class Match(NamedTuple):
    kind: Kind
    seed: int
    setup: Any
    label: str
    following: Mapping[str, Any] | None = None

    def start(self) -> Game[Any]:
        return self.kind.start(self.setup)

    @property
    def board_id(self) -> str:
        """The same for the same board and rules, whatever the player's taste in tilting.

        Fields at their default are left out, so that a release that adds one still finds the old best runs.
        """
        text = repr(records.dump(self.setup._replace(tilt=None), brief=True)).encode()
        return f"{self.kind.name}-{zlib.crc32(text):08x}{zlib.adler32(text):08x}"

    def result(self, game: Game[Any]) -> dict[str, Any]:
        """What --headless prints."""
        board = game.board()
        return {
            "game": self.kind.name,
            "seed": self.seed,
            "outcome": game.outcome,
            "time_ms": game.now_ms,
            "score": game.score(),
            "better": self.kind.better,
            "state": game.state(),
            **({} if board is None else {"board": board}),
        }


def deal(kind: Kind, seed: int, options: Mapping[str, Any], tilt: Tilting, room: Size | None = None) -> Match:
    options = {name: value for name, value in options.items() if value is not None}
    if isinstance(name := options.get("level"), str):
        bundled = None if Path(name).is_file() else kind.levels().get(name)
        options["level"] = bundled or Level(name, read_small(name)[0])
    return Match(kind, seed, *kind.deal(Request(seed, options, tilt, room)))


def given_options(kind: Kind, args: Namespace) -> dict[str, Any]:
    return {option.name: value for option in kind.options if (value := getattr(args, option.name)) is not None}


def first_seed(args: Namespace) -> int:
    if args.daily:
        return int(time.strftime("%Y%m%d", time.gmtime()))
    return int.from_bytes(os.urandom(4)) if args.seed is None else int(args.seed)


def next_seed(seed: int) -> int:
    """Friends who start from one seed go on meeting the same boards, and never tomorrow's daily one."""
    return zlib.crc32(seed.to_bytes(4))


def show_score(score: int, unit: str) -> str:
    return f"{score / 1000:.2f} s" if unit == "ms" else f"{score} {unit}"
