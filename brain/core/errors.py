"""Errors that a user can act on. Each says what is wrong, where, and if possible how to mend it."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


class BrainError(Exception):
    """The base of every error that is the caller's to mend."""


class InputError(BrainError):
    """A bad argument. `param` names it and `code` tells programs what kind of fault it is."""

    def __init__(self, message: str, param: str | None = None, code: str = "invalid_value") -> None:
        super().__init__(message)
        self.param = param
        self.code = code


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


def suggestion(wrong: object, choices: Iterable[str]) -> str:
    """The end of a message about an unknown name, offering the nearest known one."""
    nearest = get_close_matches(str(wrong), list(choices), n=1, cutoff=0.4)
    return f"; did you mean `{nearest[0]}`?" if nearest else ""


def describe(error: BaseException) -> str:
    return str(error) if isinstance(error, BrainError) else f"{type(error).__name__}: {error}"
