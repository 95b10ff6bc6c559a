"""Draws a scene in characters, by its looks. It needs no colour and no Unicode, and animates nothing."""

from collections.abc import Sequence
from functools import lru_cache

from ds4maze.graphics.canvas import Backdrop, Canvas, Cell, cells
from ds4maze.graphics.geometry import Point, Size, Spot
from ds4maze.graphics.scene import Board, Legend, Look, Scene, Sprite
from ds4maze.graphics.styles import has_background, parse_style
from ds4maze.renderers.camera import Camera, nearest, needs_narrow_tiles
from ds4maze.renderers.narrow_glyphs import narrow_glyph
from ds4maze.renderers.renderer import Graphics, Pane, Renderer

_FEWEST_ROWS_TO_SPARE_ONE = 3
_ARROW_STYLE = "bold red"


class TextRenderer(Renderer):
    kind = Graphics.TEXT

    def new_pane(self, board: Board, canvas: Canvas) -> Pane:
        return TextPane(board, Size(canvas.width, canvas.height))


class TextPane(Pane):
    def __init__(self, board: Board, room: Size) -> None:
        self.board = board
        self.camera = Camera(board, room, _tile_to_fit(board, room), cell=Size(1, 1))
        self._backdrop = Backdrop()

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        camera = self.camera
        camera.jump_across(scene.focus)
        camera.slide_down(scene.focus)
        canvas.note_scroll(-camera.top)
        canvas.note_attention(*camera.cell_of(scene.focus))
        visible = camera.visible_rows
        key = camera.left, camera.top, scene.rows[visible.start : visible.stop]
        self._backdrop.draw(canvas, key, lambda fresh: self._draw_tiles(fresh, scene.rows))
        for sprite in _near_the_room(camera, scene.sprites):
            self._draw_sprite(canvas, sprite, camera.place_of(sprite.at))
        if scene.goal:
            _draw_arrow(canvas, camera.place_of(scene.goal))
        for sprite in scene.overlay:
            self._draw_sprite(canvas, sprite, (sprite.at[0] * canvas.width, sprite.at[1] * canvas.height))

    def tile_at(self, at: Point) -> Point | None:
        return self.camera.tile_at(at)

    def share_across(self, column: int) -> float:
        return self.camera.share_across(column)

    def _draw_tiles(self, canvas: Canvas, rows: Sequence[str]) -> None:
        board, camera = self.board, self.camera
        columns = camera.visible_columns
        x = camera.left + columns.start * camera.tile.cols
        for row in camera.visible_rows:
            legend = board.legends[board.legend_at(row) if board.legend_at else row * len(board.legends) // len(rows)]
            lines = _row_of_tiles(rows[row][columns.start : columns.stop], legend, camera.tile, canvas.ascii_only)
            for y, line in enumerate(lines, camera.top + row * camera.tile.rows):
                canvas.put(x, y, line)
        if board.rim:
            self._draw_rim(canvas)

    def _draw_rim(self, canvas: Canvas) -> None:
        board, camera = self.board, self.camera
        left, (width, height) = camera.left, camera.size
        if board.text.apart:  # the free column at the right gets its like at the left
            left, width = left - 1, width + 1
            height -= 1 if camera.tile.rows >= _FEWEST_ROWS_TO_SPARE_ONE else 0
        if board.open_below:
            height += canvas.height
        canvas.frame(left, camera.top, width, height, board.rim)

    def _draw_sprite(self, canvas: Canvas, sprite: Sprite, centre: Spot) -> None:
        look = sprite.look
        if not look:
            return
        across, down = self.camera.unit
        width = max(look.fewest_cols, nearest(sprite.look_size[0] * across))
        height = max(1, nearest(sprite.look_size[1] * down))
        if not look.fill:
            width, height = len(look.icon), 1
        left = nearest(centre[0] - width / 2)
        if look.by_halves and not canvas.ascii_only:
            halves = max(look.fewest_cols, nearest(sprite.look_size[1] * down * 2))
            _draw_halves(canvas, left, nearest(2 * centre[1] - halves / 2), Size(width, halves), look.style)
            return
        if look.by_halves:  # a few thin letters would be the faintest thing on the board
            look = look._replace(style=f"bold ink on {parse_style(look.style).foreground}")
        top = nearest(centre[1] - height / 2)
        if top + height <= 0 or top >= canvas.height:
            return
        for y, line in enumerate(_lines(look, Size(width, height), canvas.ascii_only), top):
            canvas.text(left, y, line, _over(canvas.style_at(left, y), look.style))


def _near_the_room(camera: Camera, sprites: Sequence[Sprite]) -> list[Sprite]:
    """Leaves out those that are too far above or below it to show."""
    above = -camera.top / camera.tile.rows - 1
    below = (camera.room.rows - camera.top) / camera.tile.rows + 1
    return [sprite for sprite in sprites if above - sprite.look_size[1] < sprite.at[1] < below + sprite.look_size[1]]


def _tile_to_fit(board: Board, room: Size) -> Size:
    layout = board.text
    sight = board.tiles_in_sight
    if needs_narrow_tiles(board, room.cols):
        return Size(1, 1)
    has_slack = layout.spare_cols > 0 or layout.fewest_cols < layout.cols
    if has_slack:  # such a board never scrolls, so it leaves room for its rim
        room = Size(room.cols - 2, room.rows - 1)
    widest = room.cols // sight.cols
    rows = max(1, min(layout.most_rows, room.rows // sight.rows, (widest + layout.spare_cols) // layout.cols))
    return Size(max(layout.fewest_cols, min(widest, rows * layout.cols + layout.spare_cols)), rows)


def _draw_halves(canvas: Canvas, left: int, top: int, size: Size, style: str) -> None:
    """Draw a solid rectangle whose top and height are in half rows."""
    bottom = top + size.rows
    for row in range(top // 2, (bottom + 1) // 2):
        if 2 * row < top:
            glyph = "▄"
        elif 2 * row + 1 >= bottom:
            glyph = "▀"
        else:
            glyph = "█"
        beneath = [canvas.style_at(x, row) for x in range(left, left + size.cols)]
        canvas.put(left, row, [(glyph, _over(each, style)) for each in beneath])


@lru_cache(maxsize=256)
def _over(beneath: str, style: str) -> str:
    """A style without a background keeps that of the style beneath, so that the tile shows round the glyph."""
    if has_background(style) or not has_background(beneath):
        return style
    return f"{style} on {parse_style(beneath).background}"


def _draw_arrow(canvas: Canvas, goal: Spot) -> None:
    """If the goal is out of sight, draw an arrow at the nearest place on the canvas's edge."""
    x, y = nearest(goal[0] - 1), nearest(goal[1] - 0.5)
    if x < -1:
        arrow = "◄"
    elif x >= canvas.width:
        arrow = "►"
    elif y < 0:
        arrow = "▲"
    elif y >= canvas.height:
        arrow = "▼"
    else:
        return
    canvas.text(min(max(x, 0), canvas.width - 1), min(max(y, 0), canvas.height - 1), arrow, _ARROW_STYLE)


@lru_cache(maxsize=512)
def _lines(look: Look, size: Size, ascii_only: bool) -> list[str]:
    """The characters of a look. One that stands apart is smaller than the size."""
    if not look.fill:
        return [look.icon]
    width, height = size
    if look.apart:
        width -= 1
        height -= 1 if height >= _FEWEST_ROWS_TO_SPARE_ONE else 0
    fill, icon = look.fill, look.icon[:width]
    if size.cols == 1 and len(look.icon) > 1:
        icon = look.ascii[:1] or narrow_glyph(look.icon)
    if ascii_only and look.ascii:
        fill = look.ascii
        icon = icon if icon.isdigit() else ""
    lines = [(fill * (width + height))[y : y + width] for y in range(height)]  # each line shifts the pattern by one
    if ascii_only and look.outlined and height > 1:
        lines = _outline(width, height)
    middle = (height - 1) // 2
    start = (width - len(icon)) // 2
    lines[middle] = lines[middle][:start] + icon + lines[middle][start + len(icon) :]
    return lines


def _outline(width: int, height: int) -> list[str]:
    side = "|" + " " * (width - 2) + "|"
    edge = "+" + "-" * (width - 2) + "+"
    return [side, edge] if height == 2 else [edge, *[side] * (height - 2), edge]


@lru_cache(maxsize=256)
def _tile(look: Look, size: Size, ascii_only: bool) -> list[list[Cell]]:
    canvas = Canvas(*size)
    for y, line in enumerate(_lines(look, size, ascii_only)):
        canvas.put(0, y, cells(line, look.style))
    return canvas.rows


@lru_cache(maxsize=256)
def _row_of_tiles(symbols: str, legend: Legend, size: Size, ascii_only: bool) -> list[list[Cell]]:
    tiles = {symbol: _tile(look, size, ascii_only) for symbol, look in legend}
    return [[cell for symbol in symbols for cell in tiles[symbol][y]] for y in range(size.rows)]
