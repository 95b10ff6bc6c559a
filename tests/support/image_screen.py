"""A model of a terminal's images. It obeys kitty's graphics protocol strictly, and fails on a wrong command."""

import re
import zlib
from base64 import b64decode
from typing import NamedTuple

from PIL import Image

CELL = (9, 18)
QUERY = b"\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"
OK = b"\x1b_Gi=31;OK\x1b\\"

_TOKEN = re.compile(
    rb"\x1b_G(?P<keys>[^;\x1b]*);?(?P<payload>[^\x1b]*)\x1b\\|\x1b\[(?P<row>\d+)(;(?P<column>\d+))?H"
    rb"|(?P<clear>\x1b\[2J)"
)


class Shown(NamedTuple):
    z: int
    box: tuple[int, int, int, int]  # in the window
    source: tuple[int, int, int, int]  # in the image


class ImageScreen:
    """As in older kitty, clearing the screen or deleting any image also drops every image that is not shown."""

    def __init__(self, cell=CELL, tells_system=True):
        self.cell = cell
        self.tells_system = tells_system  # its size in pixels
        self.answers = {QUERY: OK}
        self.images = {}  # by id
        self.placements = {}  # by the image's id and their own
        self.images_sent = 0
        self._cursor = None  # known only straight after a move
        self._upload = None  # the keys and the payload so far

    @property
    def pixels_held(self):
        return sum(image.width * image.height for image in self.images.values())

    @property
    def is_empty(self):
        return not (self.images or self.placements or self._upload)

    def feed(self, data):
        """Take whole escape sequences."""
        end = 0
        for token in _TOKEN.finditer(data):
            if token.start() != end:
                self._cursor = None
            end = token.end()
            if token["row"]:
                self._cursor = int(token["column"] or 1) - 1, int(token["row"]) - 1
            elif token["clear"]:
                self.placements.clear()
                self.images.clear()
            elif token[0] != QUERY:
                self._obey(dict(pair.split("=") for pair in token["keys"].decode().split(",")), token["payload"])
        if end != len(data):
            self._cursor = None

    def picture(self, cols, rows):
        """All that is shown in a window of this size, on a clear ground."""
        window = Image.new("RGBA", (cols * self.cell[0], rows * self.cell[1]))
        for (image_id, _), shown in sorted(self.placements.items(), key=lambda item: (item[1].z, item[0])):
            assert shown.box[2] <= window.width and shown.box[3] <= window.height, "it hangs out of the window"
            window.alpha_composite(self.images[image_id], shown.box[:2], shown.source)
        return window

    def covers(self, x, y):
        """Whether any placement lies over any part of a cell."""
        width, height = self.cell
        boxes = (shown.box for shown in self.placements.values())
        return any(
            left < (x + 1) * width and x * width < right and top < (y + 1) * height and y * height < bottom
            for left, top, right, bottom in boxes
        )

    def _obey(self, keys, payload):
        assert keys["q"] == "2", "the terminal would answer"
        if self._upload:
            assert keys.keys() == {"m", "q"}, "another command came in the middle of an image"
            self._receive(keys, payload)
        elif keys.get("a") == "t":
            self._upload = keys, bytearray()
            self._receive(keys, payload)
        elif keys.get("a") == "p":
            self._place(keys)
        elif keys.get("a") == "d":
            self._delete(keys)
        else:
            assert keys == {"m": "0", "q": "2"} and not payload

    def _receive(self, keys, payload):
        first_keys, text = self._upload
        text += payload
        assert len(payload) <= 4096 and len(payload) % 4 == 0
        if keys.get("m") == "1":
            return
        self._upload = None
        data = b64decode(text, validate=True)
        if first_keys.get("o") == "z":
            data = zlib.decompress(data)
        mode, size = {"24": "RGB", "32": "RGBA"}[first_keys["f"]], (int(first_keys["s"]), int(first_keys["v"]))
        assert len(data) == len(mode) * size[0] * size[1]
        assert all(image_id != int(first_keys["i"]) for image_id, _ in self.placements), "it replaces one on show"
        self.images[int(first_keys["i"])] = Image.frombytes(mode, size, data).convert("RGBA")
        self.images_sent += 1

    def _place(self, keys):
        image = self.images[int(keys["i"])]
        across, down, x, y, width, height, z = (int(keys.get(key, 0)) for key in "XYxywhz")
        width, height = width or image.width, height or image.height
        assert keys["C"] == "1" and 0 <= across < self.cell[0] and 0 <= down < self.cell[1]
        assert 0 <= x < x + width <= image.width and 0 <= y < y + height <= image.height
        left, top = self._cursor[0] * self.cell[0] + across, self._cursor[1] * self.cell[1] + down
        shown = Shown(z, (left, top, left + width, top + height), (x, y, x + width, y + height))
        self.placements[int(keys["i"]), int(keys["p"])] = shown

    def _delete(self, keys):
        if keys["d"] == "i":
            del self.placements[int(keys["i"]), int(keys["p"])]
            return
        assert keys["d"] == "I"
        self.placements = {ids: shown for ids, shown in self.placements.items() if ids[0] != int(keys["i"])}
        self.images = {image_id: self.images[image_id] for image_id, _ in self.placements}
