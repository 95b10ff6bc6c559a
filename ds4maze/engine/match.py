"""A match is one game on one board: what a player is about to play, or what a recording holds."""

import zlib
from typing import NamedTuple

from ds4maze.engine import schema
from ds4maze.engine.campaign import Medal, Stage
from ds4maze.engine.definition import SetupRequest, SomeDefinition
from ds4maze.engine.game import Game, Setup
from ds4maze.engine.options import GameOptions
from ds4maze.engine.schema import JsonObject
from ds4maze.engine.scoring import Scoring
from ds4maze.engine.steering import TiltResponse


class Match(NamedTuple):
    """A game's definition together with one of its setups. It can be started any number of times."""

    definition: SomeDefinition
    seed: int
    setup: Setup
    label: str  # the options in words, as the scores name them
    next_options: GameOptions | None = None  # what a win offers next
    options: GameOptions | None = None  # what it was made from. A recording's match has none
    is_seeded: bool = False  # another seed would give another board
    warnings: tuple[str, ...] = ()  # of options that were given and do nothing

    @property
    def scoring(self) -> Scoring:
        return self.definition.scoring(self.setup)

    @property
    def stage(self) -> Stage | None:
        """The stage of the campaign that it starts at. Free play has none."""
        return self.definition.campaign.stage_labelled(self.label)

    def start(self) -> Game:
        return self.definition.start(self.setup)

    def with_tilt(self, tilt: TiltResponse) -> "Match":
        """The same board for a player with other settings."""
        return self._replace(setup=self.setup._replace(tilt=tilt))

    @property
    def board_id(self) -> str:
        """A name that is the same for the same board and rules, whatever the player's tilt settings.

        Frozen: users' best runs are filed under it. Fields at their default are left out, so a new field changes no id.
        """
        trim = self.definition.trim_for_id
        fields = schema.dump(trim(self.setup) if trim else self.setup, brief=True, blank="tilt")
        text = repr(fields).encode()
        return f"{self.definition.name}-{zlib.crc32(text):08x}{zlib.adler32(text):08x}"

    def result(self, game: Game) -> JsonObject:
        """What `--headless` prints for a game of this match."""
        result: JsonObject = {
            "game": self.definition.name,
            "seed": self.seed,
            "outcome": game.outcome,
            "time_ms": game.now_ms,
            "score": game.score(),
            "better": self.scoring.better,
            "state": game.state(),
        }
        board = game.board()
        if board is not None:
            result["board"] = board
        if self.stage:
            result["medal"] = self._medal_in(self.stage, game)
        return result

    def _medal_in(self, stage: Stage, game: Game) -> Medal | None:
        scores = game.stage_scores()
        return self.definition.campaign.medal_for(stage, scores[0]) if scores else None


def make_match(definition: SomeDefinition, options: GameOptions, request: SetupRequest) -> Match:
    """A new board of a game. Raises BadInput if the options contradict each other or the level is bad."""
    new = definition.make_setup(options, request)
    return Match(definition, request.seed, new.setup, new.label, new.next_options, options, new.is_seeded, new.warnings)


def next_seed(seed: int) -> int:
    """The seed of the next board. Friends who start from one seed keep meeting the same boards.

    It is not the seed plus one, because that would give away tomorrow's daily board.
    """
    return zlib.crc32(seed.to_bytes(4))
