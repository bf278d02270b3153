"""YAML files of one kind in the genepool, read again after an edit."""

import logging
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from brain.core.errors import FileError
from brain.core.files import read_text
from brain.core.workspace import DEFAULTS
from brain.core.yamlfile import Model, YamlFile

if TYPE_CHECKING:
    from brain.assembly import Assembly

T = TypeVar("T")
log = logging.getLogger("brain")


@dataclass(frozen=True)
class PoolFile(Generic[Model]):
    name: str  # as it is cited
    yaml: YamlFile
    content: Model
    bundled: bool


class Shelf(Generic[Model, T]):
    """A faulty file is left out and reported, and the rest go on."""

    def __init__(
        self, assembly: "Assembly", suffix: str, schema: type[Model], build: Callable[[Sequence[PoolFile[Model]]], T]
    ) -> None:
        self._assembly = assembly
        self._suffix = suffix
        self._schema = schema
        self._build = build
        self._lock = threading.Lock()
        self._read: tuple[int, T, list[FileError]] | None = None

    @property
    def content(self) -> T:
        return self._current()[1]

    @property
    def problems(self) -> list[FileError]:
        return self._current()[2]

    def _current(self) -> tuple[int, T, list[FileError]]:
        with self._lock:
            edition = self._assembly.knowledge.pool_edition
            if not self._read or self._read[0] != edition:
                self._read = (edition, *self._load())
            return self._read

    def _load(self) -> tuple[T, list[FileError]]:
        files, problems = [], []
        for name, path in self._assembly.workspace.files("genepool", f"**/*{self._suffix}").items():
            try:
                parsed, bundled = YamlFile.parse(path, read_text(path)), path.is_relative_to(DEFAULTS / "genepool")
                files.append(PoolFile(f"genepool/{name}", parsed, parsed.validate(self._schema), bundled))
            except FileError as error:
                log.warning("%s", error)
                problems.append(error)
        return self._build(files), problems
