"""Shows breakout. A tile is a block, and a unit is a block's height. Blocks that move or flinch are sprites."""

from collections.abc import Sequence
from functools import cache, partial

from ds4maze.engine.cues import Cue, CueEvent
from ds4maze.engine.game import Outcome
from ds4maze.engine.grid import OPEN
from ds4maze.engine.pace import Pace
from ds4maze.engine.view import Meaning, Moment, Verdict, View
from ds4maze.games.breakout import block_art, effects, looks, scenery, signs, summary
from ds4maze.games.breakout.arcade import ArcadeBreakout
from ds4maze.games.breakout.block_art import Face
from ds4maze.games.breakout.blocks import BLOCK_HEIGHT, BLOCK_ROWS, BLOCK_WIDTH, BLOCKS, COLS, ROWS, UNIT, Block
from ds4maze.games.breakout.campaign import CAMPAIGN
from ds4maze.games.breakout.legend import legend_of, tip_for
from ds4maze.games.breakout.pieces import Pieces
from ds4maze.games.breakout.rules import Breakout
from ds4maze.games.breakout.short_field import ShortField, raised, short_field
from ds4maze.games.breakout.track import Track
from ds4maze.games.breakout.worlds import Setting, earns_medals, setting_of
from ds4maze.graphics.geometry import Size, Spot
from ds4maze.graphics.motion import share_of
from ds4maze.graphics.scene import Art, Board, Legend, Look, Scene, Sprite

SIZE = Size(COLS, ROWS + 1)  # the last row is the dashboard
BAND = (5, 35)  # in a preview that is too low even for a short field, the ball is kept high to show the racket
SETTLE_MS = 200  # after the game's end, for the trail and the moving blocks to catch up


class BreakoutView(View):
    """Shows the whole field, in a frame that is open at the bottom."""

    frame_cols = 2
    min_size = Size(COLS * looks.LAYOUT.fewest_cols + frame_cols, SIZE.rows)

    def __init__(self, game: Breakout) -> None:
        self.game = game
        self._board_in = cache(_new_board)
        self._pieces = Pieces(game)
        self._stage = game.stage  # that the next two are for
        self._setting = setting_of(game.setup, game.stage)
        self._block_tracks: dict[Block, Track] = {}
        self._rows: list[str] = []
        self._rows_key: object = None  # all that the rows were made from
        self._excess_rows = 0  # that its room lacks

    def shorten_to(self, rows: int | None) -> None:
        self._excess_rows = 0 if rows is None else SIZE.rows - rows

    def scene(self, moment: Moment) -> Scene:
        game = self.game
        if game.stage != self._stage:
            self._stage = game.stage
            self._setting = setting_of(game.setup, game.stage)
            self._block_tracks = {}
        events = self._live_events(moment)
        faded_rows = self._faded_rows(moment)
        flinches = self._flinches(events, moment.now_ms)
        loose = [block for block in game.blocks.all if block.way or block in flinches]
        sprites = [self._block(block, moment, flinches.get(block, 0), block.row in faded_rows) for block in loose]
        field = short_field(self._stage_rows(), self._excess_rows)
        sprites += self._placed_signs(moment, field)
        sprites += field.sprites(effects.sprites_of(events, moment.now_ms, self._setting))
        sprites += field.sprites(self._pieces.sprites(events, moment))
        has_settled = game.outcome and moment.now_ms - game.now_ms >= SETTLE_MS
        in_motion = not has_settled and (not game.serving or bool(loose))
        moving = moment.animated and (in_motion or bool(events) or self._pieces.is_gliding)
        board = self._board_in(self._setting, field.cut_rows)
        rows = self._still_blocks(loose, faded_rows, board.size.rows)
        return Scene(board, rows, sprites, field.spot(self._focus()), moving=moving)

    def legend(self) -> list[Meaning]:
        return legend_of(self.game)

    def tip(self) -> str:
        return tip_for(self.game)

    def status(self) -> str:
        """In play it has the stage's own score, since that is what earns a medal. Afterwards it has the run's."""
        game = self.game
        pace = [] if game.setup.pace is Pace.NORMAL else [f"{game.setup.pace} pace"]
        if not isinstance(game, ArcadeBreakout) or game.outcome or not game.blocks.to_break:
            return "  ".join([f"stage {game.stage}", f"balls {game.balls}", f"total {game.points}", *pace])
        score = summary.stage_score(game)
        time_bonus = game.time_bonus // 20 * 20  # it changes once a second, or its digits would be a blur
        bonus = time_bonus + game.catch_bonus + game.setup.stage_points
        parts = [f"balls {game.balls}", *pace, f"score {score} +{bonus} if cleared"]
        if earns_medals(game.setup, game.stage):
            stage = CAMPAIGN.stage(game.stage)
            parts.append(f"silver {stage.silver}" if score + bonus < stage.silver else f"gold {stage.gold}")
        return "  ".join(parts)

    def figures(self) -> list[str]:
        game = self.game
        return [f"score {game.points}", f"balls {game.balls}", f"stage {game.stage}"]

    def verdict(self) -> Verdict:
        game = self.game
        if game.outcome is Outcome.WON:
            return Verdict("All clear! You win")
        if game.stage > game.setup.first_stage:
            return Verdict("Out of balls", f"You reached stage {game.stage}.")
        left = game.blocks.to_break
        return Verdict("Out of balls", "1 block was left." if left == 1 else f"{left} blocks were left.")

    def _focus(self) -> Spot:
        """Only a preview is too low for the board. In play it follows the lowest ball, and else shows the blocks."""
        if not self.game.now_ms or self.game.outcome:
            return 0, 0
        ball = max(self.game.in_play, key=lambda ball: ball.y)
        return effects.in_units((ball.x, ball.y))

    def _stage_rows(self) -> Sequence[str]:
        """The blocks that this stage began with."""
        setup = self.game.setup
        return setup.stages[self.game.stage - setup.first_stage]

    def _placed_signs(self, moment: Moment, field: ShortField) -> list[Sprite]:
        """On a short field, signs keep their height above the floor, and a cleared stage's stay in the middle."""
        rows = field.cut_rows if self.game.blocks.to_break else field.cut_rows // 2
        return raised(self._signs(moment), rows)

    def _signs(self, moment: Moment) -> list[Sprite]:
        game = self.game
        if game.outcome in (Outcome.WON, Outcome.LOST):
            return []
        if not game.blocks.to_break:
            if not isinstance(game, ArcadeBreakout):
                return signs.stage_name(game)
            return summary.card(game, moment.now_ms - game.cleared_ms if moment.animated else effects.ENDING_MS)
        sprites = signs.dashboard(game) if isinstance(game, ArcadeBreakout) else []
        if game.serving and game.now_ms and not game.outcome:
            sprites += signs.serve_timer(game)
            is_first_serve = game.serve_due_ms == game.stage_began_ms + game.setup.serve_ms
            if is_first_serve and game.stage > game.setup.first_stage:  # the countdown names the first stage
                sprites += signs.stage_name(game)
        return sprites

    def _live_events(self, moment: Moment) -> list[CueEvent]:
        """The cues of this stage whose effects are showing."""
        if not moment.animated:
            return []
        recent = self.game.cues.since(max(moment.now_ms - effects.ENDING_MS, self.game.stage_began_ms))
        return [event for event in recent if moment.now_ms - event.at_ms < effects.duration_ms(event)]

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

    def _still_blocks(self, loose: Sequence[Block], faded_rows: range, height: int) -> list[str]:
        """The scene's rows, which have every block but the loose ones."""
        key = self.game.stage, self.game.blocks.changes, loose, faded_rows, height
        if key != self._rows_key:
            rows = [[OPEN] * COLS for _ in range(height)]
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
        first_hits = BLOCKS[self._stage_rows()[block.row][block.x // BLOCK_WIDTH]].hits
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
        picture = block_art.block(self._face(block, faded), block.row, self._setting)
        look = looks.block(block.symbol, self._setting.row_colour(block.row))
        return Sprite((x + shake, y), picture, look, (block_art.WIDTH, 1))


def _new_board(setting: Setting, cut_rows: int) -> Board:
    size = Size(SIZE.cols, SIZE.rows - cut_rows)
    return Board(
        size,
        sight=size,
        legends=[_legend(setting.row_colour(row)) for row in range(size.rows)],
        art_at=partial(_tile_art, setting),
        ground=scenery.backdrop(setting, cut_rows),
        open_below=True,
        tile_width=block_art.WIDTH,
        band=BAND,
        text=looks.LAYOUT,
    )


def _tile_art(setting: Setting, rows: Sequence[str], x: int, y: int) -> list[Art]:
    return [] if rows[y][x] == OPEN else [block_art.block(block_art.FACES[rows[y][x]], y, setting)]


def _legend(colour: str) -> Legend:
    return (OPEN, Look()), *((symbol, looks.block(face.symbol, colour)) for symbol, face in block_art.FACES.items())
