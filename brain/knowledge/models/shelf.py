"""The folder of prepared models, and the archive that carries them to another machine."""

import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from brain.core.cache import cache_folder
from brain.core.errors import BrainError, FileError
from brain.core.files import digest
from brain.core.settings import Models

Job = Literal["embedder", "reranker"]
JOBS: tuple[Job, ...] = ("embedder", "reranker")
CARD, NETWORK, TOKENIZER = FILES = ("card.json", "model.onnx", "tokenizer.json")
LARGEST_MODEL = 2 << 30  # ONNX itself holds no more in one file


class Card(BaseModel):
    """What there is to know about a prepared model without loading it."""

    name: str
    digest: str  # of the weights: vectors made under another digest are of no use
    longest: int  # in tokens
    query_prompt: str = ""
    passage_prompt: str = ""


class Shelf:
    def __init__(self, settings: Models, workspace: Path) -> None:
        self.names: dict[Job, str] = {"embedder": settings.embedder, "reranker": settings.reranker}
        self.root = workspace / settings.folder.expanduser() if settings.folder else cache_folder() / "models"

    def folder(self, job: Job, name: str | None = None) -> Path:
        return self.root / f"{job}-{digest(name or self.names[job])}"

    def card(self, job: Job) -> Card | None:
        """None if the configured model has not been prepared."""
        try:
            return Card.model_validate_json((self.folder(job) / CARD).read_bytes())
        except (OSError, ValidationError):
            return None

    @contextmanager
    def placing(self, job: Job, name: str) -> Iterator[Path]:
        """An empty folder to fill. It goes on the shelf whole, or not at all."""
        try:
            self.root.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self.root) as scratch:
                (new := Path(scratch, "new")).mkdir()
                yield new
                if (place := self.folder(job, name)).exists():
                    place.rename(Path(scratch, "old"))
                new.rename(place)
        except OSError as error:
            raise FileError(self.root, f"cannot store a model here: {error.strerror or error}") from error

    def pack(self, archive: Path) -> None:
        if lacking := [self.names[job] for job in JOBS if not self.card(job)]:
            raise BrainError(f"{lacking[0]} has not been prepared; run `brain models pull` first")
        try:
            with zipfile.ZipFile(archive, "w") as packed:
                for job in JOBS:
                    for file in FILES:
                        packed.write(self.folder(job) / file, f"{job}/{file}")
        except OSError as error:
            raise FileError(archive, f"cannot be written: {error.strerror}") from error

    def unpack(self, archive: Path) -> dict[Job, str]:
        """Shelve the models of an archive, and return their names."""
        try:
            with zipfile.ZipFile(archive) as packed:
                return {job: self._unpack(packed, job) for job in JOBS}
        except OSError as error:
            raise FileError(archive, error.strerror or "cannot be read") from error
        except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, RuntimeError) as error:
            raise FileError(archive, "damaged, or not made by `brain models export`") from error

    def _unpack(self, packed: zipfile.ZipFile, job: Job) -> str:
        # Members are read by our names, never by theirs, so an archive cannot write anywhere else.
        members = {file: packed.getinfo(f"{job}/{file}") for file in FILES}
        if any(member.file_size > LARGEST_MODEL for member in members.values()):
            raise ValueError("too large")
        name = Card.model_validate_json(packed.read(members[CARD])).name
        with self.placing(job, name) as folder:
            for file, member in members.items():
                with packed.open(member) as source, (folder / file).open("wb") as target:
                    shutil.copyfileobj(source, target)
        return name
