"""Knows which images the terminal holds and where it shows them, and so sends only what has changed. It does no I/O."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count

from ds4maze.graphics.geometry import Size
from ds4maze.renderers import graphics_protocol as protocol
from ds4maze.renderers.placements import Bitmap, Placement

# Of the images that are not shown, the terminal keeps those that were shown last, up to these limits.
MOST_HIDDEN_IMAGES = 600
MOST_HIDDEN_PIXELS = 8_000_000


class ImageStore:
    """A renderer says what it wants for each frame. Only a frame that is really sent asks for the `changes`."""

    def __init__(self) -> None:
        self._wanted: dict[Placement, None] = {}  # an ordered set, in the window's pixels
        self._cell = Size(1, 1)
        self._shown: dict[Placement, int] = {}  # with the placement's id
        self._placement_ids: dict[Bitmap, set[int]] = defaultdict(set)  # those in use
        self._image_ids: dict[Bitmap, int] = {}
        self._hidden: dict[Bitmap, None] = {}  # an ordered set, the longest hidden first
        self._spare_ids: list[int] = []
        self._highest_id = 0

    @property
    def in_use(self) -> bool:
        """Whether the terminal holds any of our images."""
        return self._highest_id > 0

    def want(self, placements: Iterable[Placement], cell: Size) -> None:
        """Say all that the next frame shows, in a window whose cells have this many pixels."""
        self._wanted = dict.fromkeys(placements)
        self._cell = cell

    def changes(self) -> str:
        """The commands that make the terminal show what is wanted. They must be sent."""
        if not self._wanted and not self._shown:
            return ""
        gone: dict[Bitmap, list[int]] = defaultdict(list)
        for placement in [each for each in self._shown if each not in self._wanted]:
            gone[placement.bitmap].append(self._shown.pop(placement))
        new = [each for each in self._wanted if each not in self._shown]
        # Images go first, so that nothing moves while a large one is on its way.
        commands = [self._send(each.bitmap) for each in new if each.bitmap not in self._image_ids]
        has_sent = bool(commands)
        commands += [self._place(each, gone[each.bitmap]) for each in new]
        commands += [self._remove(bitmap, number) for bitmap, numbers in gone.items() for number in numbers]
        if has_sent:
            commands += self._free_oldest()
        return "".join(commands)

    def clear(self) -> str:
        """The commands that take all our images from the terminal."""
        commands = "".join(map(protocol.delete, range(1, self._highest_id + 1)))
        for record in (self._wanted, self._shown, self._placement_ids, self._image_ids, self._hidden, self._spare_ids):
            record.clear()
        self._highest_id = 0
        return commands

    def _send(self, bitmap: Bitmap) -> str:
        if not self._spare_ids:
            self._highest_id += 1
            self._spare_ids.append(self._highest_id)
        self._image_ids[bitmap] = self._spare_ids.pop()
        return protocol.send(self._image_ids[bitmap], bitmap)

    def _place(self, placement: Placement, movable_ids: list[int]) -> str:
        """Move a placement of the same image that is no longer wanted, or else make a new one."""
        bitmap = placement.bitmap
        used_ids = self._placement_ids[bitmap]
        number = movable_ids.pop() if movable_ids else next(each for each in count(1) if each not in used_ids)
        used_ids.add(number)
        self._shown[placement] = number
        self._hidden.pop(bitmap, None)
        return protocol.place(self._image_ids[bitmap], number, placement, self._cell)

    def _remove(self, bitmap: Bitmap, number: int) -> str:
        self._placement_ids[bitmap].remove(number)
        if not self._placement_ids[bitmap]:
            del self._placement_ids[bitmap]
            self._hidden[bitmap] = None
        return protocol.remove(self._image_ids[bitmap], number)

    def _free_oldest(self) -> list[str]:
        commands = []
        pixels = sum(bitmap.size.cols * bitmap.size.rows for bitmap in self._hidden)
        while len(self._hidden) > MOST_HIDDEN_IMAGES or pixels > MOST_HIDDEN_PIXELS:
            bitmap = next(iter(self._hidden))
            del self._hidden[bitmap]
            pixels -= bitmap.size.cols * bitmap.size.rows
            self._spare_ids.append(self._image_ids.pop(bitmap))
            commands.append(protocol.shrink(self._spare_ids[-1]))
        return commands
