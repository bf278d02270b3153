"""Telling whether an index's file is as it was written. The libraries that map one trust it, and may crash."""

import zlib
from pathlib import Path

CHUNK = 1 << 20
Stamp = tuple[int, int]  # size, and time of the last write


def stamp(file: Path) -> Stamp | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


def checksum(file: Path, sparing: int = 0) -> int:
    """The CRC-32 of all but the last `sparing` bytes."""
    found, left = 0, file.stat().st_size - sparing
    with file.open("rb") as source:
        while left > 0 and (chunk := source.read(min(left, CHUNK))):
            found, left = zlib.crc32(chunk, found), left - len(chunk)
    return found
