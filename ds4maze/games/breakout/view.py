"""Shows breakout. A tile is a block, and a unit is a block's height. Blocks that move or flinch are sprites."""

from collections.abc import Sequence

from ds4maze.engine.cues import Cue, CueEvent
from ds4maze.engine.game import Outcome
from ds4maze.engine.grid import OPEN
from ds4maze.engine.view import Moment, Verdict, View
from ds4maze.games.breakout import art, block_art, effects, looks
from ds4maze.games.breakout.block_art import Face
from ds4maze.games.breakout.blocks import BLOCK_HEIGHT, BLOCK_ROWS, BLOCK_WIDTH, BLOCKS, COLS, ROWS, Block
from ds4maze.games.breakout.effects import in_units
from ds4maze.games.breakout.rules import RACKET_Y, UNIT, Breakout
from ds4maze.games.breakout.track import Track
from ds4maze.graphics.geometry import Size, Spot
from ds4maze.graphics.motion import Glide, share_of
from ds4maze.graphics.scene import Board, Legend, Look, Scene, Sprite

RACKET_TOP = in_units((0, RACKET_Y))[1]
BANNER_PLACE = art.FIELD_WIDTH / 2, ROWS - 4.5  # between the blocks and the racket
BALL_MARGIN = 0.5  # the ball is a point, so its art is kept this far from the walls and above the racket
LIFT_UNITS = 4  # the height above the racket over which the ball's art gains that margin
TRAIL_SPOTS = 5
TRAIL_GAP_MS = 28
RACKET_GLIDE_MS = 30
SETTLE_MS = 200  # after the game's end, for the trail and the moving blocks to catch up


class BreakoutView(View):
    """Shows the whole field, in a frame that is open at the bottom."""

    min_size = Size(COLS * looks.LAYOUT.fewest_cols + 2, ROWS + 1)  # the frame takes two columns and a row

    def __init__(self, game: Breakout) -> None:
        self.game = game
        size = Size(COLS, ROWS)
        self._board = Board(
            size,
            sight=size,
            legends=[_legend(row) for row in range(ROWS)],
            art_at=block_art.tile_art,
            ground=art.BACKDROP,
            open_below=True,
            tile_width=block_art.WIDTH,
            text=looks.LAYOUT,
        )
        self._racket_glide = Glide(RACKET_GLIDE_MS)
        self._ball_track = Track(game.setup.step_ms)
        self._block_tracks: dict[Block, Track] = {}
        self._rows: list[str] = []
        self._rows_key: object = None  # all that the rows were made from

    def scene(self, moment: Moment) -> Scene:
        game = self.game
        events = self._live_events(moment)
        faded_rows = self._faded_rows(moment)
        flinches = self._flinches(events, moment.now_ms)
        loose = [block for block in game.blocks.all if block.way or block in flinches]
        sprites = [self._block(block, moment, flinches.get(block, 0), block.row in faded_rows) for block in loose]
        for event in events:
            sprites += effects.sprites_of(event, moment.now_ms)
        if game.serving and not game.outcome:
            sprites.append(self._banner())
        racket_x, _ = self._racket_glide.follow(in_units((game.racket, 0)), moment.now_ms, moment.animated)
        sprites += self._racket(racket_x, events, moment)
        if game.balls:
            sprites += self._ball(racket_x, moment)
        has_settled = game.outcome and moment.now_ms - game.now_ms >= SETTLE_MS
        in_motion = not has_settled and (not game.serving or bool(loose))
        moving = moment.animated and (in_motion or bool(events) or self._racket_glide.moving)
        return Scene(self._board, self._still_blocks(loose, faded_rows), sprites, moving=moving)

    def status(self) -> str:
        game = self.game
        return f"stage {game.stage}  balls {game.balls}  score {game.points}"

    def verdict(self) -> Verdict:
        if self.game.outcome is Outcome.WON:
            return Verdict("All clear! You win")
        return Verdict("Game over", f"You reached stage {self.game.stage}.")

    def _live_events(self, moment: Moment) -> list[CueEvent]:
        """The cues whose effects are showing."""
        if not moment.animated:
            return []
        recent = self.game.cues.since(moment.now_ms - effects.ENDING_MS)
        return [event for event in recent if moment.now_ms - event.at_ms < effects.DURATIONS_MS.get(event.cue, 0)]

    def _faded_rows(self, moment: Moment) -> range:
        """After a loss the blocks turn grey, from the lowest row up."""
        if not moment.animated or self.game.outcome is not Outcome.LOST:
            return range(0)
        count = int(BLOCK_ROWS * share_of(moment.now_ms - self.game.now_ms, effects.ENDING_MS * 0.8))
        return range(BLOCK_ROWS - count, BLOCK_ROWS)

    def _flinches(self, events: Sequence[CueEvent], now_ms: float) -> dict[Block, float]:
        """The blocks that were just hit and still stand, and how far each is shaken."""
        flinches = {}
        for event in events:
            if event.cue is Cue.TICK and event.place:
                block = self.game.blocks.at(event.place[0] // UNIT, event.place[1] // UNIT)
                if block:
                    flinches[block] = effects.flinch(now_ms - event.at_ms)
        return flinches

    def _still_blocks(self, loose: Sequence[Block], faded_rows: range) -> list[str]:
        """The scene's rows, which have every block but the loose ones."""
        key = self.game.stage, self.game.blocks.changes, loose, faded_rows
        if key != self._rows_key:
            rows = [[OPEN] * COLS for _ in range(ROWS)]
            for block in self.game.blocks.all:
                if block not in loose:
                    face = self._face(block, block.row in faded_rows)
                    rows[block.row][block.x // BLOCK_WIDTH] = block_art.TILE_SYMBOLS[face]
            self._rows = ["".join(row) for row in rows]
            self._rows_key = key
        return self._rows

    def _face(self, block: Block, faded: bool) -> Face:
        if block.way:
            return Face(block.symbol, faded=faded)
        stage = self.game.setup.stages[self.game.stage - self.game.setup.first_stage]
        first_hits, _ = BLOCKS[stage[block.row][block.x // BLOCK_WIDTH]]
        return Face(block.symbol, block.hits < first_hits, faded)

    def _block(self, block: Block, moment: Moment, shake: float, faded: bool) -> Sprite:
        game = self.game
        x, y = block.x / BLOCK_HEIGHT + block_art.WIDTH / 2, block.row + 0.5
        if block.way and moment.animated:
            if block not in self._block_tracks:
                self._block_tracks[block] = Track(game.setup.drift_ms, game.stage_began_ms)
            track = self._block_tracks[block]
            track.note((x, y), game.now_ms)
            x, y = track.shown_at(moment.now_ms)
        picture = block_art.block(self._face(block, faded), block.row, block.x // BLOCK_WIDTH)
        return Sprite((x + shake, y), picture, looks.block(block.symbol, block.row), (block_art.WIDTH, 1))

    def _banner(self) -> Sprite:
        game = self.game
        text = f"Stage {game.stage}" if game.blocks.to_break else f"Stage {game.stage} clear!"
        return Sprite(BANNER_PLACE, art.banner(text), looks.banner(text))

    def _racket(self, x: float, events: Sequence[CueEvent], moment: Moment) -> list[Sprite]:
        width, _ = in_units((2 * self.game.reach, 0))
        centre = x, RACKET_TOP + 0.5 + effects.recoil(events, moment.now_ms)
        in_text = Sprite((x, RACKET_TOP + 0.25), None, looks.RACKET, (width, 0.5))
        if moment.animated and self.game.outcome is Outcome.LOST:
            return [in_text, *effects.broken_racket(centre, width, moment.now_ms - self.game.now_ms)]
        return [in_text, Sprite(centre, art.racket(width))]

    def _ball(self, racket_x: float, moment: Moment) -> list[Sprite]:
        """The ball, over its trail."""
        game, track = self.game, self._ball_track
        place = in_units((game.x, game.y))
        in_text = Sprite(place, None, looks.LOW_BALL if game.y // UNIT % 2 else looks.HIGH_BALL, (0.25, 0.25))
        trail = []
        if game.serving:
            track.forget()
            place = racket_x, RACKET_TOP
        elif moment.animated:
            track.note(place, game.now_ms)
            place = track.shown_at(moment.now_ms)
            for spot in range(TRAIL_SPOTS, 0, -1):
                earlier = track.shown_at(moment.now_ms - spot * TRAIL_GAP_MS)
                trail.append(Sprite(_with_margin(earlier), art.trail(spot / TRAIL_SPOTS)))
        return [*trail, in_text, Sprite(_with_margin(place), art.BALL)]


def _with_margin(ball: Spot) -> Spot:
    """Where the ball's art goes, so that it touches the walls and the racket and does not sink into them."""
    x = min(max(ball[0], BALL_MARGIN), art.FIELD_WIDTH - BALL_MARGIN)
    lift = BALL_MARGIN * share_of(ball[1] - RACKET_TOP + LIFT_UNITS, LIFT_UNITS)
    return x, max(ball[1], BALL_MARGIN) - lift


def _legend(row: int) -> Legend:
    return (OPEN, Look()), *((symbol, looks.block(face.symbol, row)) for symbol, face in block_art.FACES.items())
