"""Bringing files into the store."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath

from brain.core.documents import Document, Loader
from brain.core.errors import FileError, describe
from brain.core.files import digest, read_bytes
from brain.knowledge.documents import Documents


@dataclass
class Added:
    files: int = 0
    documents: int = 0
    unchanged: int = 0
    errors: list[FileError] = field(default_factory=list)


@dataclass(frozen=True)
class Entry:
    """A file to add. `name` is its path from the folder that was given, and becomes its document's id."""

    path: Path
    name: str
    origin: str
    folder: str | None


def entries(paths: Iterable[Path], loaders: Mapping[str, Loader]) -> Iterator[Entry]:
    """The files named, and the readable ones in the folders named."""
    for given in (path.expanduser().resolve() for path in paths):
        if not given.is_dir():
            yield Entry(given, given.name, str(given), None)
            continue
        for path in sorted(given.rglob("*")):
            name = path.relative_to(given)
            if path.suffix.lower() in loaders and path.is_file() and not any(p.startswith(".") for p in name.parts):
                yield Entry(path, name.as_posix(), str(path), _top_folder(name) or given.name)


def pool_entries(files: Mapping[str, Path]) -> list[Entry]:
    return [Entry(path, f"genepool/{name}", f"genepool/{name}", _top_folder(name)) for name, path in files.items()]


def add(
    found: Iterable[Entry],
    documents: Documents,
    loaders: Mapping[str, Loader],
    domain: str | None,
    supersedes: Sequence[str] = (),
    *,
    pooled: bool,
) -> Added:
    """Store each file that has changed. One that fails is reported and leaves the store as it was."""
    added = Added()
    stored = documents.digests(pooled=pooled)
    for entry in found:
        try:
            fingerprint = digest(read_bytes(entry.path) + f"{domain}/{entry.folder}/{supersedes}".encode())
            if stored.get(entry.origin) == fingerprint:
                added.unchanged += 1
                continue
            loaded = [
                replace(one, domain=domain or one.domain or entry.folder, supersedes=[*one.supersedes, *supersedes])
                for one in _load(entry.path, loaders)
            ]
            added.documents += documents.put(entry.origin, fingerprint, entry.name, loaded, pooled=pooled)
            added.files += 1
        except FileError as error:
            added.errors.append(error)
        except Exception as error:  # a loader is a plugin, and its fault must not stop the other files
            added.errors.append(FileError(entry.path, describe(error)))
    return added


def _load(path: Path, loaders: Mapping[str, Loader]) -> list[Document]:
    if not (loader := loaders.get(path.suffix.lower())):
        raise FileError(path, f"no loader reads this kind of file; they read {', '.join(sorted(loaders))}")
    loaded = list(loader.load(path))
    if not any(passage.text.strip() for document in loaded for passage in document.passages):
        raise FileError(path, "there is no text in it")
    return loaded


def _top_folder(name: PurePath | str) -> str | None:
    *folders, _ = PurePath(name).parts
    return folders[0] if folders else None
