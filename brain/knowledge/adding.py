"""Bringing files into the store. One that fails is reported, and leaves the store as it was."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from brain.core.documents import Document, Loader
from brain.core.errors import BrainError, FileError, StoreError, describe
from brain.core.files import check_size, digest, read_bytes
from brain.knowledge.documents import Documents, File, Labels
from brain.knowledge.finding import Entry
from brain.knowledge.genes import cut
from brain.knowledge.tables import Tables

Kind = Literal["document", "table"]
Progress = Callable[[str, int, int], None]  # the stage, how much of it is done, and how much there is


@dataclass(frozen=True)
class Options:
    domain: str | None = None
    supersedes: Sequence[str] = ()
    kind: Kind | None = None  # what a sheet becomes: by default what it already is, and else a table
    wait: bool = True


@dataclass
class Added:
    files: int = 0
    documents: int = 0
    tables: int = 0
    unchanged: int = 0  # files
    removed: int = 0  # files that had vanished
    skipped: dict[str, int] = field(default_factory=dict)  # files that nothing reads, by suffix
    warnings: list[FileError] = field(default_factory=list)
    errors: list[FileError] = field(default_factory=list)


class Adding:
    """One run over some files. Without `tables` it fills the gene pool, where everything is a document."""

    def __init__(
        self, documents: Documents, tables: Tables | None, loaders: Mapping[str, Loader], options: Options, keep: bool
    ) -> None:
        """With `keep`, the files themselves are stored too."""
        self._keep = keep
        self.added = Added()
        self._documents, self._tables, self._loaders, self._options = documents, tables, loaders, options
        self._stored = documents.files(pooled=tables is None)
        self._tabled = {file.origin for file in tables.listed()} if tables else set()
        self._together: set[str] = set()

    @property
    def origins(self) -> set[str]:
        """Of everything that was there at the start."""
        return self._stored.keys() | self._tabled

    def drop(self, origin: str) -> None:
        if self._stored.pop(origin, None):
            self._documents.remove_file(origin)
        if self._tables and origin in self._tabled:
            self._tables.remove(origin)

    def add(self, entries: Sequence[Entry], progress: Progress | None = None) -> Added:
        self._together = {entry.origin for entry in entries}
        for done, entry in enumerate(entries):
            if progress:
                progress("Reading", done, len(entries))
            try:
                self._add(entry)
            except StoreError:
                raise  # it is no fault of this file, and the next would fare no better
            except Exception as error:  # a loader is a plugin, and its fault must not stop the other files
                fault = _fault(entry, error)
                self.added.errors.append(
                    fault.survived() if entry.origin in self._stored or entry.origin in self._tabled else fault
                )
        if progress:
            progress("Reading", len(entries), len(entries))
        return self.added

    def _add(self, entry: Entry) -> None:
        if entry.origin != entry.origin.encode(errors="replace").decode():
            raise FileError(entry.path, "its name is not valid UTF-8; rename it")
        check_size(entry.path)
        suffix = entry.path.suffix.lower()
        kind = self._options.kind or ("document" if entry.origin in self._stored else "table")
        if self._tables and suffix in Tables.SUFFIXES and (kind == "table" or suffix not in self._loaders):
            self._add_table(entry, self._tables)
        elif suffix in self._loaders:
            self._add_document(entry, self._loaders[suffix])
        else:
            known = ", ".join(sorted({*self._loaders, *Tables.SUFFIXES}))
            raise FileError(entry.path, f"no loader reads this kind of file; save it as one of {known}")

    def _add_table(self, entry: Entry, tables: Tables) -> None:
        if file := tables.add(entry.path, entry.origin):
            self.added.files += 1
            self.added.tables += len(file.tables)
        else:
            self.added.unchanged += 1
        if entry.origin in self._stored:
            self._documents.remove_file(entry.origin)

    def _add_document(self, entry: Entry, loader: Loader) -> None:
        known = self._stored.get(entry.origin)
        labels = self._labels(entry, known.labels if known else Labels(entry.name))
        content = read_bytes(entry.path)
        fingerprint = digest(content)
        if known and (known.digest, known.labels) == (fingerprint, labels):
            self.added.unchanged += 1
            return
        loaded = list(loader.load(entry.path))
        genes = [cut(_labelled(document, labels)) for document in loaded]
        warnings = [warning for document in loaded for warning in document.warnings]
        if not any(document.genes for document in genes):
            if entry.folder is None:
                raise FileError(entry.path, "; ".join(["there is no text in it", *warnings]))
            self.drop(entry.origin)  # folders are full of logos and empty files, which are no cause for alarm
            self.added.warnings.append(FileError(entry.origin, "; ".join(["there is no text in it", *warnings])))
            return
        file = File(entry.origin, "" if warnings else fingerprint, labels, pooled=self._tables is None)
        original = content if self._keep else b""
        taken = self._documents.put(
            file, genes, original=original, replacing=known is not None, may_take=self._may_take
        )
        if taken is None:
            return
        if taken:
            warnings.append(f"{len(taken)} of its ids replaced those from {', '.join(sorted(set(taken.values())))}")
        if self._tables and entry.origin in self._tabled:
            self._tables.remove(entry.origin)
        self.added.files += 1
        self.added.documents += len(genes)
        self.added.warnings += [FileError(entry.origin, warning) for warning in warnings]

    def _may_take(self, origin: str) -> bool:
        """A later file may update a document by its id. Two that come together would take turns for ever."""
        return self._tables is not None and origin not in self._together and not origin.startswith("genepool/")

    def _labels(self, entry: Entry, before: Labels) -> Labels:
        domain, supersedes = self._options.domain or before.domain, self._options.supersedes or before.supersedes
        return Labels(before.name, before.folder or entry.folder, domain, list(supersedes))


def _labelled(document: Document, labels: Labels) -> Document:
    domain = labels.domain or document.domain or labels.folder
    return replace(document, domain=domain, supersedes=[*document.supersedes, *labels.supersedes])


def _fault(entry: Entry, error: Exception) -> FileError:
    if isinstance(error, FileError) and error.file in (str(entry.path), entry.origin):
        return FileError(entry.origin, error.cause, error.line)
    if isinstance(error, BrainError):
        return FileError(entry.origin, str(error))
    return FileError(entry.origin, f"could not be read ({describe(error):.200}); try opening it and saving it again")
