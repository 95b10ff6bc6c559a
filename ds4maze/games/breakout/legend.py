"""What the help shows of breakout's blocks and capsules, and the tips that bring them in."""

from ds4maze.engine.grid import WALL
from ds4maze.engine.view import Meaning
from ds4maze.games.breakout import block_art, looks, power_art
from ds4maze.games.breakout.arcade import ArcadeBreakout
from ds4maze.games.breakout.block_art import Face
from ds4maze.games.breakout.blocks import BOMB, BUBBLE, GIFT
from ds4maze.games.breakout.power_ups import Power
from ds4maze.games.breakout.rules import Breakout
from ds4maze.games.breakout.worlds import earns_medals, is_in_campaign, setting_of

_BLOCKS = {  # each with the symbols that it stands for
    "23": "takes that many hits",
    "><": "moves",
    WALL: "steel: never breaks",
    GIFT: "gift: drops a capsule",
    BUBBLE: "bubbles: the ball flies on",
    BOMB: "bomb: takes its neighbours",
}
_POWERS = {
    Power.MULTI: "multi: two more balls",
    Power.WIDE: "wide racket",
    Power.LASER: "laser: the racket shoots",
    Power.FIRE: "fire: burns through blocks",
    Power.SLOW: "slow balls and clock",
    Power.NET: "net: saves every ball",
    Power.TINY: "tiny racket: avoid it",
}
_TIPS = {  # by stage
    1: "Catch the capsules: each is a power-up, and adds to your bonus.",
    2: "Keep hitting blocks: a combo multiplies their points by up to 5.",
    3: "The racket's ends aim the ball. The sooner you clear, the more bonus.",
    4: "Steel never breaks. Keep away from the red T, which shrinks you.",
    6: "A block with a ? always drops a good capsule.",
    7: "The ball goes straight through bubbles.",
    10: "A bomb, which is red and black, blows up all the blocks that touch it.",
}


def tip_for(game: Breakout) -> str:
    """It shows until the stage's first serve."""
    is_starting = isinstance(game, ArcadeBreakout) and game.serving and not game.clock_ms
    if not is_starting or not is_in_campaign(game.setup, game.stage):
        return ""
    if game.stage == 1 and earns_medals(game.setup, game.stage):
        return "Catch the capsules: each is a power-up, and medals need most of them."
    return _TIPS.get(game.stage, "")


def legend_of(game: Breakout) -> list[Meaning]:
    """For the stage that is being played."""
    drawn = "".join(game.setup.stages[game.stage - game.setup.first_stage])
    setting = setting_of(game.setup, game.stage)
    meanings = []
    for symbols, words in _BLOCKS.items():
        if found := [symbol for symbol in symbols if symbol in drawn]:
            picture = block_art.block(Face(found[0]), 1, setting)
            meanings.append(Meaning([picture], looks.block(found[0], setting.row_colour(1)), words))
    if isinstance(game, ArcadeBreakout):
        powers = [power for power in Power if power is not Power.TINY or game.stage >= game.arcade.first_hazard_stage]
        meanings += [Meaning([power_art.capsule(power)], looks.capsule(power), _POWERS[power]) for power in powers]
    return meanings
