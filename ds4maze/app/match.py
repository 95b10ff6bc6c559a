"""Matches from the command line's options."""

import os
import time
from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ds4input.shared.text import read_small
from ds4maze.engine.definition import SetupRequest, SomeDefinition
from ds4maze.engine.levels import Level
from ds4maze.engine.match import Match, make_match
from ds4maze.engine.steering import TiltResponse
from ds4maze.graphics.geometry import Size


def deal(
    kind: SomeDefinition, seed: int, options: Mapping[str, Any], tilt: TiltResponse, room: Size | None = None
) -> Match:
    options = {name: value for name, value in options.items() if value is not None}
    if isinstance(name := options.get("level"), str):
        bundled = None if Path(name).is_file() else kind.bundled_levels().get(name)
        options["level"] = bundled or Level(name, read_small(name)[0])
    return make_match(kind, kind.make_options(**options), SetupRequest(seed, tilt, room))


def given_options(kind: SomeDefinition, args: Namespace) -> dict[str, Any]:
    return {option.name: value for option in kind.options if (value := getattr(args, option.name)) is not None}


def first_seed(args: Namespace) -> int:
    if args.daily:
        return int(time.strftime("%Y%m%d", time.gmtime()))
    return int.from_bytes(os.urandom(4)) if args.seed is None else int(args.seed)


def show_score(score: int, unit: str) -> str:
    return f"{score / 1000:.2f} s" if unit == "ms" else f"{score} {unit}"
