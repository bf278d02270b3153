"""Which files there are to add, and which have gone."""

import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from brain.core.errors import FileError

HIDDEN = (".", "~$", "__MACOSX")  # the second is how Office marks a document as open


@dataclass(frozen=True)
class Entry:
    """A file to add. `name` is its path from the folder that was given, and becomes its document's id."""

    path: Path
    name: str
    origin: str
    folder: str | None = None  # None if the file itself was given


@dataclass
class Found:
    entries: list[Entry] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)  # files that nothing reads, by suffix
    errors: list[FileError] = field(default_factory=list)


def absolute(path: Path | str) -> Path:
    """A name that no file can have is reported later, like any other missing file."""
    name = str(path).replace("\0", "?")
    try:
        return Path(os.path.realpath(os.path.expanduser(name)))  # noqa: PTH111
    except UnicodeEncodeError:
        raise FileError(name, "this locale's encoding cannot hold the name; set PYTHONUTF8=1") from None


def find(paths: Iterable[Path], suffixes: Collection[str], leave_out: Collection[Path]) -> Found:
    """The files named, and the readable ones in the folders named."""
    found, entries = Found(), {}
    for given in paths:
        if not os.path.isdir(given):  # noqa: PTH112  (Path.is_dir raises for a name that is too long)
            entries[given] = Entry(given, given.name, str(given))
            continue
        for path in sorted(_walk(given, leave_out, found.errors)):
            name = path.relative_to(given)
            if path.suffix.lower() in suffixes:
                entries[path] = Entry(path, name.as_posix(), str(path), _top_folder(name) or given.name)
            else:
                found.skipped[path.suffix.lower()] += 1
    found.entries = list(entries.values())
    return found


def pool_entries(files: Mapping[str, Path]) -> list[Entry]:
    return [Entry(path, f"genepool/{name}", f"genepool/{name}", _top_folder(name)) for name, path in files.items()]


def vanished(origins: Iterable[str], folders: Iterable[Path]) -> list[str]:
    """The files that were in these folders. A folder that is missing altogether may only be unplugged."""
    present = [folder for folder in folders if os.path.isdir(folder)]  # noqa: PTH112
    return [origin for origin in origins if any(map(Path(origin).is_relative_to, present)) and _is_gone(Path(origin))]


def _is_gone(path: Path) -> bool:
    try:
        path.lstat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)  # as against out of reach
    return False


def _walk(top: Path, leave_out: Collection[Path], errors: list[FileError]) -> Iterator[Path]:
    def report(error: OSError) -> None:
        errors.append(FileError(error.filename, error.strerror or "cannot be read"))

    for folder, inner, names in os.walk(top, onerror=report):
        inner[:] = [name for name in inner if not name.startswith(HIDDEN) and Path(folder, name) not in leave_out]
        yield from (Path(folder, name) for name in names if not name.startswith(HIDDEN))


def _top_folder(name: PurePath | str) -> str | None:
    *folders, _ = PurePath(name).parts
    return folders[0] if folders else None
