"""The sprites of all that the player moves or must watch: the racket, the balls, the capsules and the shots."""

from collections.abc import Mapping, Sequence

from ds4maze.engine.cues import CueEvent
from ds4maze.engine.game import Outcome
from ds4maze.engine.view import Moment
from ds4maze.games.breakout import art, effects, looks, power_art
from ds4maze.games.breakout.arcade import SHOT_SPEED, ArcadeBreakout
from ds4maze.games.breakout.blocks import ROWS, UNIT
from ds4maze.games.breakout.effects import in_units
from ds4maze.games.breakout.power_ups import Power
from ds4maze.games.breakout.racket import RACKET_Y
from ds4maze.games.breakout.rules import Ball, Breakout
from ds4maze.games.breakout.scenery import FIELD_WIDTH
from ds4maze.games.breakout.track import Track
from ds4maze.graphics.geometry import Spot
from ds4maze.graphics.motion import Glide, share_of
from ds4maze.graphics.scene import Sprite

RACKET_TOP = in_units((0, RACKET_Y))[1]
BALL_MARGIN = 0.5  # the ball is a point, so its art is kept this far from the walls and above the racket
LIFT_UNITS = 4  # the height above the racket over which the ball's art gains that margin
TRAIL_SPOTS = 5  # of a lone ball. Several share them
TRAIL_GAP_MS = 28
RACKET_GLIDE_MS = 30


class Pieces:
    """Remembers where they have lately been, so as to show them between the rules' steps."""

    def __init__(self, game: Breakout) -> None:
        self._game = game
        self._racket_glide = Glide(RACKET_GLIDE_MS)
        self._tracks: dict[Ball, Track] = {}

    @property
    def is_gliding(self) -> bool:
        return self._racket_glide.moving

    @property
    def _powers(self) -> Mapping[Power, int]:
        return self._game.powers_ms if isinstance(self._game, ArcadeBreakout) else {}

    def sprites(self, events: Sequence[CueEvent], moment: Moment) -> list[Sprite]:
        game = self._game
        racket_x, _ = self._racket_glide.follow(in_units((game.racket.x, 0)), moment.now_ms, moment.animated)
        sprites = _power_ups(game, moment) if isinstance(game, ArcadeBreakout) else []
        sprites += self._racket(racket_x, events, moment)
        flying = [] if game.serving else game.in_play
        self._tracks = {ball: self._tracks.get(ball) or Track(game.setup.step_ms) for ball in flying}
        for ball in game.in_play if game.balls else ():
            sprites += self._ball(ball, racket_x, moment)
        return sprites

    def _racket(self, x: float, events: Sequence[CueEvent], moment: Moment) -> list[Sprite]:
        game = self._game
        width, _ = in_units((2 * game.racket.reach, 0))
        centre = x, RACKET_TOP + 0.5 + effects.recoil(events, moment.now_ms)
        colour = moment.colour or looks.RACKET_COLOUR
        in_text = Sprite((x, RACKET_TOP + 0.25), None, looks.racket(colour), (width, 0.5))
        if moment.animated and game.outcome is Outcome.LOST:
            return [in_text, *effects.broken_racket(centre, width, moment.now_ms - game.now_ms, colour)]
        ends = (-1, 1) if Power.LASER in self._powers else ()
        cannons = [Sprite((x + end * width * 5 / 12, centre[1] - 0.7), power_art.CANNON) for end in ends]
        return [in_text, *cannons, Sprite(centre, art.racket(width, moment.colour))]

    def _ball(self, ball: Ball, racket_x: float, moment: Moment) -> list[Sprite]:
        """A ball, over its trail."""
        game = self._game
        burns = Power.FIRE in self._powers
        place = in_units((ball.x, ball.y))
        look = looks.LOW_BALL if ball.y // UNIT % 2 else looks.HIGH_BALL
        in_text = Sprite(place, None, looks.FIREBALL if burns else look, (0.25, 0.25))
        trail = []
        if game.serving:
            place = racket_x, RACKET_TOP
        elif moment.animated:
            track = self._tracks[ball]
            track.note(place, game.now_ms)
            place = track.shown_at(moment.now_ms)
            spots = max(2, TRAIL_SPOTS + 1 - len(game.in_play))
            for spot in range(spots, 0, -1):
                earlier = track.shown_at(moment.now_ms - spot * TRAIL_GAP_MS)
                trail.append(Sprite(_with_margin(earlier), art.trail(spot / TRAIL_SPOTS, burns)))
        return [*trail, in_text, Sprite(_with_margin(place), art.ball(burns))]


def _power_ups(game: ArcadeBreakout, moment: Moment) -> list[Sprite]:
    """Capsules and shots fly straight, so each is shown as far back along its way as the next step is off."""
    step_ms = game.setup.step_ms
    behind = 1 - moment.now_ms % step_ms / step_ms if moment.animated else 0
    sprites = []
    if Power.NET in game.powers_ms:
        sprites.append(Sprite((FIELD_WIDTH / 2, ROWS - 0.25), power_art.NET, looks.NET, (FIELD_WIDTH, 0.5)))
    for shot in game.shots:
        sprites.append(Sprite(in_units((shot.x, shot.y + behind * SHOT_SPEED)), power_art.SHOT, looks.SHOT))
    for capsule in game.capsules:
        place = in_units((capsule.x - behind * capsule.vx, capsule.y - behind * game.arcade.fall_speed))
        sprites.append(Sprite(place, power_art.capsule(capsule.power), looks.capsule(capsule.power)))
    return sprites


def _with_margin(ball: Spot) -> Spot:
    """Where the ball's art goes, so that it touches the walls and the racket and does not sink into them."""
    x = min(max(ball[0], BALL_MARGIN), FIELD_WIDTH - BALL_MARGIN)
    lift = BALL_MARGIN * share_of(ball[1] - RACKET_TOP + LIFT_UNITS, LIFT_UNITS)
    return x, max(ball[1], BALL_MARGIN) - lift
