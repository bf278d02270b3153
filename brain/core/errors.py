"""Errors that a user can act on. Each says what is wrong, where, and if possible how to mend it."""

import errno
import re
import traceback
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

_PASSWORD = re.compile(r"(://[^:/@\s]*:)\S*(?=@)|((?:password|pwd)(?:=|%3D))[^&;\s]*", re.IGNORECASE)


class BrainError(Exception):
    """The base of every error that is the caller's to mend."""


class InputError(BrainError):
    """A bad argument. `param` names it and `code` tells programs what kind of fault it is."""

    def __init__(self, message: str, param: str | None = None, code: str = "invalid_value", **details: object) -> None:
        super().__init__(message)
        self.param = param
        self.code = code
        self.details = details  # further fields of the error, such as `retry_after`


class FileError(BrainError):
    """A fault in a file: configuration, plugin, pack or document."""

    def __init__(self, file: Path | str, cause: str, line: int | None = None) -> None:
        super().__init__(file, cause, line)
        self.file = str(file)
        self.cause = cause
        self.line = line

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}" if self.line else f"{self.file}: {self.cause}"

    def survived(self) -> "FileError":
        return FileError(self.file, f"{self.cause} (the last good version stays in use)", self.line)


class StoreError(FileError):
    """The store or its index cannot be used just now: it is out of reach, locked, failing, or `full`."""

    def __init__(self, file: Path | str, cause: str, line: int | None = None, *, full: bool = False) -> None:
        super().__init__(file, cause, line)
        self.full = full

    @classmethod
    def of(cls, file: Path | str, error: OSError) -> "StoreError":
        return cls(file, f"cannot be written: {error.strerror}", full=error.errno in (errno.ENOSPC, errno.EDQUOT))


def suggestion(wrong: object, choices: Iterable[str]) -> str:
    """The end of a message about an unknown name, offering the nearest known one."""
    nearest = get_close_matches(str(wrong), list(choices), n=1, cutoff=0.4)
    return f"; did you mean `{nearest[0]}`?" if nearest else ""


def is_secret(setting: object) -> bool:
    return str(setting).lower().rpartition("_")[2] in ("key", "keys", "password", "secret", "token")


def without_passwords(text: str) -> str:
    """The text with the passwords of any database URLs masked."""
    return _PASSWORD.sub(r"\1\2***", text)


def describe(error: BaseException) -> str:
    return str(error) if isinstance(error, BrainError) else f"{type(error).__name__}: {error}"


def located(error: BaseException, file: str, line: int | None = None) -> FileError:
    """An error of a plugin's code, at the last line of `file` that it passed.

    If it passed none, it is at the line of the module that was being imported, or else at `line`.
    """
    if isinstance(error, SyntaxError) and error.filename == file:
        return FileError(file, f"SyntaxError: {error.msg}", error.lineno)
    frames = traceback.extract_tb(error.__traceback__)
    in_file = [frame for frame in frames if frame.filename == file]
    importing = [frame for frame in frames if frame.name == "<module>"]
    if not in_file and not importing:
        return FileError(file, describe(error), line)
    frame = in_file[-1] if in_file else importing[0]
    return FileError(frame.filename, describe(error), frame.lineno)
