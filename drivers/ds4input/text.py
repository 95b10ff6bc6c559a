"""Text files as people save them: any usual encoding, any line end, and sometimes not text at all."""

import codecs
import io
from os import PathLike
from pathlib import Path
from typing import TextIO

from ds4input.errors import BadFile

STDIN = "standard input"
MAX_FILE_BYTES = 4 * 1024 * 1024

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_CONTROLS = bytes(range(7)) + bytes(range(14, 26))


def printable(text: str) -> str:
    """Text from a file or a device, made safe to print."""
    return "".join(char if char.isprintable() else "?" for char in text)


def open_binary(path: str | PathLike[str]) -> io.BufferedReader:
    try:
        if Path(path).is_dir():
            raise BadFile(f"{path} is a folder: name a file in it")
        return Path(path).open("rb")
    except FileNotFoundError:
        raise BadFile(f"{path}: no such file. Check the name, and quote it if it has spaces") from None
    except OSError as error:
        raise BadFile(f"{path} cannot be read: {error.strerror}") from None


def open_text(path: str | PathLike[str]) -> TextIO:
    return as_text(open_binary(path), str(path))


def as_text(stream: io.BufferedReader, name: str) -> TextIO:
    """Decode a file or pipe of any length. Line ends become "\\n"."""
    try:
        return io.TextIOWrapper(stream, _encoding(stream.peek(512)[:512], name), errors="replace")
    except BadFile:
        stream.close()
        raise


def read_small(path: str | PathLike[str]) -> tuple[str, str]:
    """The text of a level or settings file with its line ends as they are, and its encoding."""
    with open_binary(path) as stream:
        data = stream.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise BadFile(f"{path} is larger than the limit of 4 MB")
    encoding = _encoding(data[:512], str(path)) if data else "utf-8"
    try:
        return data.decode(encoding), encoding
    except UnicodeError:
        if encoding != "utf-8":
            raise BadFile(f"{path} is damaged: it starts as {encoding} text and does not go on so") from None
        return data.decode("latin-1"), "latin-1"  # an old Windows code page; this keeps every byte


def _encoding(head: bytes, name: str) -> str:
    if not head:
        raise BadFile(f"{name} is empty" + (": run the program that feeds it alone, to see why" * (name == STDIN)))
    if head.startswith(_WORKBOOKS):
        raise BadFile(f"{name} is a spreadsheet workbook or an archive: save the sheet as CSV")
    for mark, encoding in _MARKS.items():
        if head.startswith(mark):
            return encoding
    for encoding, low, high in (("utf-16-le", head[::2], head[1::2]), ("utf-16-be", head[1::2], head[::2])):
        if high.count(0) > 0.9 * len(high) and 0 not in low:
            return encoding
    if len(head.translate(None, _CONTROLS)) < 0.98 * len(head):
        raise BadFile(f"{name} is a binary file, not text")
    return "utf-8"
