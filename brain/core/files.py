"""Reading a user's file, within limits and in whatever encoding it was saved."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from brain.core.errors import FileError

LARGEST_FILE = 200 * 1024 * 1024
LARGEST_UNPACKED = 1024 * 1024 * 1024
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030", "big5hkscs", "cp1252")


def check_size(path: Path) -> None:
    """Refuse at once a file that is too large, as it stands or once it is unpacked."""
    import zipfile

    with _reading(path):
        if not zipfile.is_zipfile(path):
            return
        # zipfile never gives more of a member than its stated size, so the statement can be trusted.
        with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:  # the loader will say what is wrong
            if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
                raise FileError(path, f"unpacks to more than {LARGEST_UNPACKED >> 20} MB; split it")


def read_bytes(path: Path) -> bytes:
    with _reading(path):
        return path.read_bytes()


def read_text(path: Path) -> str:
    data = read_bytes(path)
    encoding = encoding_of(data, path)
    try:
        return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeError as error:
        raise FileError(path, f"not valid {encoding} throughout; save it as UTF-8") from error


def encoding_of(data: bytes, path: Path) -> str:
    import chardet

    encoding = chardet.detect(data, include_encodings=ENCODINGS, prefer_superset=True)["encoding"]
    if encoding is None:
        raise FileError(path, "a binary file, where text was expected")
    return encoding


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        if not path.is_file():
            raise FileError(path, "not a file" if path.exists() else "no such file")
        if path.stat().st_size > LARGEST_FILE:
            raise FileError(path, f"larger than {LARGEST_FILE >> 20} MB; split it")
        yield
    except OSError as error:
        raise FileError(path, error.strerror or "cannot be read") from error


def digest(content: str | bytes) -> str:
    return hashlib.sha256(content.encode() if isinstance(content, str) else content).hexdigest()[:16]
