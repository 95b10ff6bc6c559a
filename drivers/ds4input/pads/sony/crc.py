"""The CRC-32 checksum that fills the last four bytes of a Bluetooth report."""

import zlib

# The checksum covers the report and one byte before it, which says what kind of report it is.
INPUT = b"\xa1"
OUTPUT = b"\xa2"
FEATURE = b"\xa3"

_CRC_SIZE = 4


def with_crc(kind: bytes, report: bytes | bytearray) -> bytes:
    """Return the report with its last four bytes replaced by its checksum."""
    body = bytes(report[:-_CRC_SIZE])
    return body + zlib.crc32(kind + body).to_bytes(_CRC_SIZE, "little")


def crc_matches(kind: bytes, report: bytes) -> bool:
    """Whether the report ends in the right checksum."""
    return report == with_crc(kind, report)


def is_crc_blank(report: bytes) -> bool:
    """Whether the place of the checksum is all zeros, as most clones that compute none leave it."""
    return not any(report[-_CRC_SIZE:])
