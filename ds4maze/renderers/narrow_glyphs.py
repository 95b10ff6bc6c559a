"""The one character that stands in for a tile's two, where a tile has only one column."""

TILE_GLYPHS = 2  # any more are words
_STAND_INS = {"••": '"', "()": "o"}


def narrow_glyph(pair: str) -> str:
    return _STAND_INS.get(pair) or pair.strip()[:1] or " "
