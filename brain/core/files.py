"""Reading a user's file, within limits and in whatever encoding it was saved."""

import hashlib
from pathlib import Path

from brain.core.errors import FileError

LARGEST_FILE = 200 * 1024 * 1024
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030", "big5hkscs", "cp1252")


def read_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise FileError(path, "not a file" if path.exists() else "no such file")
        if path.stat().st_size > LARGEST_FILE:
            raise FileError(path, f"larger than {LARGEST_FILE >> 20} MB; split it")
        return path.read_bytes()
    except OSError as error:
        raise FileError(path, error.strerror or "cannot be read") from error


def read_text(path: Path) -> str:
    import chardet

    data = read_bytes(path)
    encoding = chardet.detect(data, include_encodings=ENCODINGS, prefer_superset=True)["encoding"]
    if encoding is None:
        raise FileError(path, "a binary file, where text was expected")
    try:
        return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeError as error:
        raise FileError(path, f"not valid {encoding} throughout; save it as UTF-8") from error


def digest(content: str | bytes) -> str:
    return hashlib.sha256(content.encode() if isinstance(content, str) else content).hexdigest()[:16]
