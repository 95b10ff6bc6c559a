"""Open the text files that users give us, such as logs, levels and settings.

Editors and spreadsheets save text in several encodings, so the encoding is detected from a file's first bytes.
A file that is missing, unreadable or not text at all raises BadFile, with a message that says what to do.
"""

import codecs
import io
import unicodedata
from os import PathLike
from pathlib import Path
from typing import TextIO

from ds4input.shared.errors import BadFile
from ds4input.shared.shell import has_wildcard

STDIN = "standard input"  # what messages call it, in place of a file's name
MAX_FILE_BYTES = 4 * 1024 * 1024
NUL_RUN = "\0" * 8  # so many NULs in a row are what a crash leaves, and no encoding of text

_HEAD_BYTES = 512  # the encoding is detected from this much of a file
# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx (a zip archive) and .xls begin
_CONTROL_BYTES = bytes(range(7)) + bytes(range(14, 26))  # those that have no use in text
_MIN_TEXT_SHARE = 0.98  # of the bytes of a text file are not control bytes
_MIN_ASCII_SHARE = 0.9  # of the characters must be ASCII for UTF-16 to be recognised without its mark


def printable(text: str) -> str:
    """Replace control characters with "?", so that text from a file or a device is safe to print."""
    return "".join(char if char.isprintable() or unicodedata.category(char) == "Zs" else "?" for char in text)


def open_binary(path: str | PathLike[str]) -> io.BufferedReader:
    """Open a file to read its bytes, or raise BadFile with the reason."""
    if not str(path):
        raise BadFile("the name of a file is empty")
    if has_wildcard(str(path)):
        raise BadFile(f"{path}: no file matches. Check the folder and the name")
    try:
        if Path(path).is_dir():
            raise BadFile(f"{path} is a folder: name a file in it")
        return Path(path).open("rb")
    except FileNotFoundError:
        raise BadFile(f"{path}: no such file. Check the name, and put it in double quotes if it has spaces") from None
    except OSError as error:
        raise BadFile(f"{path} cannot be read: {error.strerror}") from None


def open_text(path: str | PathLike[str]) -> TextIO:
    """Open a text file of any length, to read it line by line."""
    return as_text(open_binary(path), str(path))


def as_text(stream: io.BufferedReader, name: str) -> TextIO:
    """Decode an open file or pipe as it is read. Line ends become "\\n". `name` is what messages call it."""
    try:
        head = stream.peek(_HEAD_BYTES)[:_HEAD_BYTES]
        return io.TextIOWrapper(stream, _detect_encoding(_before_damage(head), name), errors="replace")
    except BadFile:
        stream.close()
        raise
    except OSError as error:
        stream.close()
        raise BadFile(f"{name} cannot be read: {error.strerror}") from None


def read_small(path: str | PathLike[str]) -> tuple[str, str]:
    """Read the whole of a level or settings file. Return its text, with its own line ends, and its encoding."""
    with open_binary(path) as stream:
        try:
            data = stream.read(MAX_FILE_BYTES + 1)
        except OSError as error:
            raise BadFile(f"{path} cannot be read: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise BadFile(f"{path} is larger than the limit of 4 MB")
    encoding = _detect_encoding(data[:_HEAD_BYTES], str(path)) if data else "utf-8"
    try:
        return data.decode(encoding), encoding
    except UnicodeError:
        if encoding != "utf-8":
            raise BadFile(f"{path} is damaged: it starts as {encoding} text and does not go on so") from None
        # It is probably in an old Windows code page. Latin-1 keeps every byte, whichever page that is.
        return data.decode("latin-1"), "latin-1"


def _before_damage(head: bytes) -> bytes:
    """Leave out the NUL bytes that a crash has put after a file's first lines, so that it is still taken for text."""
    text, _, _ = head.partition(NUL_RUN.encode())
    return text if b"\n" in text else head


def _detect_encoding(head: bytes, name: str) -> str:
    """Return the encoding of a file that begins with `head`, or raise BadFile if it is not text."""
    if not head:
        if name == STDIN:
            raise BadFile(f"{name} is empty: run the program that feeds it alone, to see why")
        raise BadFile(f"{name} is empty")
    if head.startswith(_WORKBOOK_SIGNATURES):
        raise BadFile(f"{name} is a spreadsheet workbook or an archive: save the sheet as CSV, or unpack the archive")
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if head.startswith(mark):
            return encoding
    if _looks_like_utf16(low_bytes=head[::2], high_bytes=head[1::2]):
        return "utf-16-le"
    if _looks_like_utf16(low_bytes=head[1::2], high_bytes=head[::2]):
        return "utf-16-be"
    text_bytes = head.translate(None, delete=_CONTROL_BYTES)
    if len(text_bytes) < _MIN_TEXT_SHARE * len(head):
        raise BadFile(f"{name} is a binary file, not text")
    return "utf-8"


def _looks_like_utf16(low_bytes: bytes, high_bytes: bytes) -> bool:
    """In UTF-16, an ASCII character has a high byte that is zero and a low byte that is not."""
    return high_bytes.count(0) > _MIN_ASCII_SHARE * len(high_bytes) and 0 not in low_bytes
