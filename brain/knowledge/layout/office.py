"""Opening the zipped Office formats, and saying why one cannot be opened."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import IO, TypeVar
from zipfile import BadZipFile

from brain.core.errors import FileError
from brain.core.files import read_bytes

T = TypeVar("T")
COMPOUND = b"\xd0\xcf\x11\xe0"  # how the older formats start, and the newer ones too once they are encrypted
ENCRYPTED = "encrypted; save a copy without the password"


def opened(path: Path, parse: Callable[[IO[bytes]], T]) -> T:
    with path.open("rb") as file:
        if file.read(4) == COMPOUND:
            encrypted = "EncryptedPackage".encode("utf-16-le") in read_bytes(path)
            raise FileError(path, ENCRYPTED if encrypted else f"in an older format; save it again as {path.suffix}")
        file.seek(0)
        try:
            return parse(file)
        except (BadZipFile, zlib.error, EOFError, KeyError, ValueError, SyntaxError) as error:
            raise FileError(path, f"damaged, or not a {path.suffix} file; open it and save it again") from error
