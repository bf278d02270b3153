"""A workspace as one zip file, to keep or to carry elsewhere. Indexes are left out: they follow from the rest."""

import json
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from itertools import groupby
from pathlib import Path, PurePosixPath
from typing import Literal

from pydantic import TypeAdapter, ValidationError

from brain.core.errors import FileError
from brain.core.files import digest
from brain.core.workspace import Workspace
from brain.knowledge.base import KnowledgeBase
from brain.knowledge.documents import File
from brain.knowledge.finding import absolute
from brain.knowledge.genes import CutDocument

FORMAT = 1
MANIFEST, DOCUMENTS = "export.json", "documents.jsonl"
SETUP = ("config.yaml", "plugins")  # these can run code and name databases, so they are restored only on request
GREATEST_RATIO = 200  # of unpacked to packed size
ALWAYS_SMALL = 256 * 1024 * 1024
_NOT_AN_EXPORT = "damaged, or not made by `brain export`"


@dataclass
class Transferred:
    documents: int = 0
    tables: int = 0
    files: list[str] = field(default_factory=list)  # of the workspace
    left_out: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Manifest:
    brain: Literal[1]
    files: list[File]


@dataclass(frozen=True)
class _Line:
    origin: str
    document: CutDocument


def export(knowledge: KnowledgeBase, workspace: Workspace, target: Path) -> Transferred:
    done, target = Transferred(), absolute(target)
    try:
        if target.exists() and not _is_export(target):
            raise FileError(target, "already exists, and is not an earlier export; choose another name")
        # Written beside the target and then moved, so that a failure spares the last export.
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".export") as folder:
            scratch = Path(folder)
            done.tables = knowledge.tables.export_to(scratch)
            with zipfile.ZipFile(scratch / "zip", "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
                files = knowledge.documents.files(pooled=False)
                archive.writestr(MANIFEST, _json(asdict(_Manifest(1, list(files.values())))))
                firsts: dict[str, str] = {}  # a document of each file
                with archive.open(DOCUMENTS, "w", force_zip64=True) as lines:
                    for origin, document in knowledge.documents.everything():
                        if origin in files:  # as against added since the manifest was written
                            lines.write(_json({"origin": origin, "document": vars(document)}))
                            firsts.setdefault(origin, document.id or "")
                            done.documents += 1
                for origin, name in firsts.items():
                    if original := knowledge.originals.read(name):
                        archive.writestr(_original(origin), original)
                for path in sorted(scratch.glob("tables/*")):
                    archive.write(path, f"tables/{path.name}")
                done.files = workspace_files(workspace.root)
                for name in done.files:
                    archive.write(workspace.root / name, name)
            (scratch / "zip").replace(target)
    except OSError as error:
        raise FileError(target, f"cannot be written: {error.strerror}") from error
    return done


def restore(knowledge: KnowledgeBase, workspace: Workspace, source: Path, *, setup: bool) -> Transferred:
    """Add what an export holds to what is here. All of it is checked before anything is changed."""
    done, source = Transferred(), absolute(source)
    with tempfile.TemporaryDirectory(dir=workspace.data) as folder:
        scratch = Path(folder)
        files = _unpack(source, scratch)
        for _ in _documents(source, scratch, files):
            pass
        done.tables = knowledge.tables.import_from(scratch)
        for file, documents in _documents(source, scratch, files):
            # A document that was named after its file must not push out another file of the same name.
            if len(documents) == 1 and (documents[0].id or "").startswith(file.labels.name):
                file = replace(file, labels=replace(file.labels, name=documents[0].id or ""))
                documents = [replace(documents[0], id=None)]
            original = scratch / _original(file.origin)
            knowledge.documents.put(file, documents, original=original.read_bytes() if original.is_file() else b"")
            done.documents += len(documents)
        for name in workspace_files(scratch):
            if setup or PurePosixPath(name).parts[0] not in SETUP:
                _place(scratch / name, workspace.root / name)
                done.files.append(name)
            elif not _same(scratch / name, workspace.root / name):
                done.left_out.append(name)
    knowledge.pool_changed()
    return done


def _original(origin: str) -> str:
    return f"originals/{digest(origin)}"


def _json(content: object) -> bytes:
    return json.dumps(content, ensure_ascii=False, default=vars).encode() + b"\n"


def _is_export(path: Path) -> bool:
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return MANIFEST in archive.namelist()
    return False


def workspace_files(root: Path) -> list[str]:
    paths = [*root.glob("config.yaml"), *root.glob("plugins/**/*"), *root.glob("genepool/**/*")]
    names = [path.relative_to(root) for path in paths if path.is_file()]
    return sorted(name.as_posix() for name in names if not any(p.startswith((".", "__pycache__")) for p in name.parts))


def _unpack(source: Path, scratch: Path) -> dict[str, File]:
    try:
        with zipfile.ZipFile(source) as archive:
            size = sum(member.file_size for member in archive.infolist())
            if size > max(ALWAYS_SMALL, GREATEST_RATIO * source.stat().st_size):
                raise FileError(source, f"unpacks to {size >> 20} MB, which is far more than an export of its size")
            manifest = json.loads(archive.read(MANIFEST))
            if manifest["brain"] > FORMAT:
                raise FileError(source, "made by a newer Local Brain; upgrade this one to import it")
            files = TypeAdapter(_Manifest).validate_python(manifest).files
            archive.getinfo(DOCUMENTS)
            archive.extractall(scratch)  # which keeps every name inside the folder
    except OSError as error:
        raise FileError(source, error.strerror or "cannot be read") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, TypeError, RuntimeError) as error:
        raise FileError(source, _NOT_AN_EXPORT) from error
    return {file.origin: file for file in files if not file.pooled}


def _documents(source: Path, scratch: Path, files: dict[str, File]) -> Iterator[tuple[File, list[CutDocument]]]:
    with (scratch / DOCUMENTS).open("rb") as lines:
        try:
            for origin, group in groupby(map(TypeAdapter(_Line).validate_json, lines), key=lambda line: line.origin):
                yield files[origin], [line.document for line in group]
        except (ValidationError, KeyError) as error:
            raise FileError(source, _NOT_AN_EXPORT) from error


def _same(one: Path, other: Path) -> bool:
    return other.is_file() and one.read_bytes() == other.read_bytes()


def _place(new: Path, target: Path) -> None:
    if _same(new, target):
        return
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        if target.exists():
            target.replace(target.with_name(f"{target.name}.bak"))
        shutil.copyfile(new, target)
    except OSError as error:
        raise FileError(target, f"cannot be written: {error.strerror}") from error
