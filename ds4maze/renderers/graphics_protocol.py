"""The commands of kitty's graphics protocol that we use. They are its oldest, which other terminals have too.

A command is `ESC _ G key=value,... ; base64 ESC \\`. With `q=2` the terminal does not answer it.
"""

from base64 import b64encode

from ds4maze.graphics.geometry import Size
from ds4maze.renderers.placements import Bitmap, Placement

_START, _END = "\x1b_G", "\x1b\\"
_PIECE = 4096  # the most characters of base64 that one command may carry

# A terminal that has the protocol answers this with OK, and shows nothing.
ASK = f"{_START}i=31,s=1,v=1,a=q,t=d,f=24;AAAA{_END}"
OK = "i=31;OK"
# Ends a command, and the sending of an image, that were cut short.
BREAK_OFF = f"{_END}{_START}m=0,q=2;{_END}"


def send(image_id: int, bitmap: Bitmap) -> str:
    """Give the terminal an image to keep, in place of any that had this id."""
    text = b64encode(bitmap.data).decode()
    keys = f"a=t,i={image_id},f=32,s={bitmap.size.cols},v={bitmap.size.rows},o=z,"
    commands = []
    for start in range(0, len(text), _PIECE):
        more = int(start + _PIECE < len(text))
        commands.append(f"{_START}{keys}m={more},q=2;{text[start : start + _PIECE]}{_END}")
        keys = ""
    return "".join(commands)


def place(image_id: int, placement_id: int, placement: Placement, cell: Size) -> str:
    """Show an image, or move the placement that has this id. It moves the cursor. Keys that are 0 are left out."""
    bitmap, area, (x, y), z = placement
    column, across = divmod(area.left, cell.cols)
    row, down = divmod(area.top, cell.rows)
    width, height = area.size
    if width == bitmap.size.cols:
        width = 0
    if height == bitmap.size.rows:
        height = 0
    values = ("X", across), ("Y", down), ("x", x), ("y", y), ("w", width), ("h", height), ("z", z)
    keys = "".join([f",{key}={value}" for key, value in values if value])
    return f"\x1b[{row + 1};{column + 1}H{_START}a=p,i={image_id},p={placement_id}{keys},C=1,q=2{_END}"


def remove(image_id: int, placement_id: int) -> str:
    """Take a placement off the screen. The terminal keeps its image."""
    return f"{_START}a=d,d=i,i={image_id},p={placement_id},q=2{_END}"


def shrink(image_id: int) -> str:
    """Free the memory of an image that is not shown, by putting one pixel in its place."""
    return f"{_START}a=t,i={image_id},f=24,s=1,v=1,q=2;AAAA{_END}"


def delete(image_id: int) -> str:
    """Remove an image with all its placements. Older kitty also drops every other image that is not shown."""
    return f"{_START}a=d,d=I,i={image_id},q=2{_END}"
