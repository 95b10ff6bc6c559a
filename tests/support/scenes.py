"""Draws a game's view without a terminal, by the text renderer or in half blocks."""

from ds4maze.engine.view import GhostAt, Moment
from ds4maze.graphics.canvas import Canvas
from ds4maze.renderers.blocks import BlocksRenderer
from ds4maze.renderers.text import TextRenderer
from ds4maze.terminal.graphics_choice import palette_for
from ds4maze.terminal.themes import Scheme, Theme

DARK = palette_for(Scheme(Theme.AUTO, (0x000000,)))
LIGHT = palette_for(Scheme(Theme.AUTO, (0xFFFFFF,)))


def drawn(view, canvas, ghost=None, renderer=None):
    """Draw the view's game as it is now, without animation, and return the canvas. Pass a renderer to keep a camera."""
    ghosts = [GhostAt(ghost)] if ghost else []
    (renderer or TextRenderer()).draw(canvas, view.scene(Moment(view.game.now_ms, ghosts=ghosts)))
    return canvas


def in_blocks(scene, cols, rows, palette=DARK):
    """The canvas of a scene in half blocks, in true colour."""
    canvas = Canvas(cols, rows)
    BlocksRenderer(palette, true_colour=True).draw(canvas, scene)
    return canvas


def pixels_of(canvas):
    """The colour of each half block by x and y, as 0xRRGGBB, or None for the terminal's own background."""
    pixels = {}
    for row, cells in enumerate(canvas.rows):
        for x, (glyph, style) in enumerate(cells):
            front, _, back = f" {style}".partition(" on ")
            ink, paper = (int(word.partition("#")[2], 16) if "#" in word else None for word in (front, back))
            pixels[x, 2 * row] = ink if glyph == "▀" else paper
            pixels[x, 2 * row + 1] = ink if glyph == "▄" else paper
    return pixels
