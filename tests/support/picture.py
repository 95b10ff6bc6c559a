"""A pyte screen as a picture. Needs Pillow and the DejaVu Sans Mono font."""

from functools import cache

from PIL import Image, ImageColor, ImageDraw, ImageFont

WIDTH, HEIGHT, BORDER = 10, 20, 10
DARK, LIGHT = ("#d8dee9", "#14161b"), ("#202020", "#ffffff")
BASIC = {"brown": "#c4a000", "blue": "#3465d4", "green": "#4eaa26", "white": "#d3d7cf"}

# Terminals draw these themselves, edge to edge: each one's top and bottom, and its ink.
BLOCKS = {"█": (0, 1, 1), "▀": (0, 0.5, 1), "▄": (0.5, 1, 1), "▇": (0.125, 1, 1)}
BLOCKS |= {"▓": (0, 1, 0.75), "▒": (0, 1, 0.5), "░": (0, 1, 0.25)}


def picture(screen, colours=DARK):
    image = Image.new("RGB", (screen.columns * WIDTH + 2 * BORDER, screen.lines * HEIGHT + 2 * BORDER), colours[1])
    for y in range(screen.lines):
        for x in range(screen.columns):
            char = screen.buffer[y][x]
            ink, ground = _colour(char.fg, colours[0]), _colour(char.bg, colours[1])
            cell = _cell(char.data, *((ground, ink) if char.reverse else (ink, ground)), char.bold)
            image.paste(cell, (BORDER + x * WIDTH, BORDER + y * HEIGHT))
    return image


def _colour(name, default):
    if name == "default":
        return ImageColor.getrgb(default)
    return ImageColor.getrgb(f"#{name}" if set(name) <= set("0123456789abcdef") else BASIC.get(name, name))


@cache
def _cell(glyph, ink, ground, bold):
    cell = Image.new("RGB", (WIDTH, HEIGHT), ground)
    draw = ImageDraw.Draw(cell)
    if glyph in BLOCKS:
        top, bottom, share = BLOCKS[glyph]
        blend = tuple(round(a * share + b * (1 - share)) for a, b in zip(ink, ground, strict=True))
        draw.rectangle((0, top * HEIGHT, WIDTH, bottom * HEIGHT - 1), blend)
    else:
        font = "DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf"
        draw.text((0, 0), glyph, ink, ImageFont.truetype(font, 17))
    return cell
