"""A backup's file: a zip of a SQLite store, config.yaml, plugins/ and genepool/. Indexes follow from these."""

import json
import os
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from sqlalchemy import Connection

from brain.backup import rows
from brain.core.config import Config
from brain.core.errors import FileError, StoreError
from brain.core.workspace import Workspace
from brain.knowledge.transfer import workspace_files
from brain.store.database import Store, open_store

FORMAT = 1
MANIFEST, STORE = "backup.json", "data/brain.sqlite"
_NOT_A_BACKUP = "damaged, or not made by `brain backup`"


def back_up(workspace: Workspace, target: Path) -> rows.Holdings:
    """The store as it is at one moment. Nobody waits for it."""
    if target.exists() and not _is_backup(target):
        raise FileError(target, "already exists, and is not an earlier backup; choose another name")
    settings = Config.load(workspace.config, os.environ).settings
    with closing(open_store(workspace, settings)) as store, store.snapshot() as source:
        return pack(workspace, source, target)


def pack(workspace: Workspace, source: Connection, target: Path) -> rows.Holdings:
    """Written beside the target and then moved, so that a failure spares the last backup."""
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup") as folder:
            scratch = Path(folder)
            with closing(Store(scratch / "data")) as copy, copy.write() as connection:
                rows.copy_all(source, connection)
            (draft := scratch / "zip").touch(0o600)  # it holds keys, and everyone's conversations
            with draft.open("wb") as file:
                with zipfile.ZipFile(
                    file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
                ) as zipped:
                    zipped.writestr(
                        MANIFEST, json.dumps({"brain": FORMAT, "at": datetime.now().astimezone().isoformat()})
                    )
                    zipped.write(scratch / STORE, STORE)
                    for name in workspace_files(workspace.root):
                        zipped.write(workspace.root / name, name)
                file.flush()
                os.fsync(file)
            draft.replace(target)
    except OSError as error:
        raise StoreError.of(target, error) from error
    except StoreError as error:
        raise StoreError(target, "cannot be written: the disk is full", full=True) if error.full else error from None
    return rows.Holdings.of(source)


def unpack(source: Path, folder: Path) -> Store:
    """Make a workspace of it in `folder`, and open its store, brought up to today's format. All of it is checked."""
    try:
        with zipfile.ZipFile(source) as zipped:
            if json.loads(zipped.read(MANIFEST))["brain"] > FORMAT:
                raise FileError(source, "made by a newer Local Brain; upgrade this one to restore it")
            if (size := sum(member.file_size for member in zipped.infolist())) > shutil.disk_usage(folder).free:
                raise FileError(source, f"unpacks to {size / 1e6:,.1f} MB, for which {folder.parent} has no room")
            if not zipped.getinfo(STORE).file_size:  # which SQLite would take for a new store
                raise FileError(source, _NOT_A_BACKUP)
            zipped.extractall(folder)  # which checks each file's CRC, and keeps every name inside the folder
    except OSError as error:
        raise FileError(source, error.strerror or _NOT_A_BACKUP) from error
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, TypeError, RuntimeError) as error:
        raise FileError(source, _NOT_A_BACKUP) from error
    if is_damaged(folder / STORE):
        raise FileError(source, _NOT_A_BACKUP)
    try:
        return Store(folder / "data")
    except FileError as error:
        raise FileError(source, error.cause) from error


def is_damaged(store: Path) -> bool:
    """As against locked, or on a full disk. It reads every page."""
    try:
        with closing(sqlite3.connect(store)) as database:
            return bool(database.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok")
    except sqlite3.DatabaseError as error:
        return not isinstance(error, sqlite3.OperationalError)


def _is_backup(path: Path) -> bool:
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(path) as zipped:
        return MANIFEST in zipped.namelist()
    return False
