"""Putting a backup in place of all that a workspace holds. What is replaced is kept in data/."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from filecmp import cmp
from pathlib import Path

from filelock import FileLock
from sqlalchemy import Connection, select
from sqlalchemy.exc import DatabaseError

from brain.backup import archive, rows
from brain.core.config import SERVERS, Config
from brain.core.editing import edited
from brain.core.errors import FileError, StoreError
from brain.core.workspace import Workspace
from brain.engine import Brain
from brain.knowledge.transfer import workspace_files
from brain.store.database import open_store
from brain.store.tables import settings as stored_settings


@dataclass(frozen=True)
class Restored:
    holdings: rows.Holdings
    replaced: Path  # a backup of how things were
    damaged: Path | None  # where a store that could not be read was moved to


def restore(workspace: Workspace, source: Path, *, data_only: bool = False) -> Restored:
    """The store changes in one transaction, after the whole archive has been checked."""
    settings, moment = Config.load(workspace.config, os.environ).settings, f"{datetime.now():%Y%m%d-%H%M%S-%f}"
    replaced = workspace.data / f"before-restore-{moment}.zip"
    with _scratch(workspace) as staged:
        with closing(archive.unpack(source, staged.root)) as backup, backup.snapshot() as saved:
            if not data_only:
                _settle_config(staged, workspace, source, None if settings.store.url else saved)
            damaged = None if settings.store.url else _set_aside_if_damaged(workspace.data, moment)
            with closing(open_store(workspace, settings)) as store:
                try:
                    with store.write() as live:  # from here on nothing is added that neither archive would have
                        archive.pack(workspace, live, replaced)
                        rows.restore(saved, live, source.name.encode(errors="replace").decode())
                        holdings = rows.Holdings.of(live)
                except (StoreError, DatabaseError) as error:
                    replaced.unlink(missing_ok=True)
                    cause = getattr(error, "orig", error)
                    raise FileError(source, f"not restored, and nothing has changed: {cause}") from error
                store.purge()
        if not data_only:
            _place_files(staged.root, workspace.root)
    with Brain(workspace) as brain:  # so that no question waits for the indexes
        brain.knowledge.index(wait=True)
    return Restored(holdings, replaced, damaged)


@contextmanager
def _scratch(workspace: Workspace) -> Iterator[Workspace]:
    """One restore at a time, which also clears away what a killed one has left."""
    folder = workspace.data / "restoring"
    try:
        workspace.data.mkdir(exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(0o700)
            try:
                yield Workspace(folder)
            finally:
                shutil.rmtree(folder, ignore_errors=True)
    except OSError as error:
        raise StoreError.of(error.filename or folder, error) from error


def _settle_config(staged: Workspace, workspace: Workspace, source: Path, unshared: Connection | None) -> None:
    """A restore never moves the store, or brings back a revoked key. Settings from a shared store go into the file."""
    try:
        theirs = Config.load(staged.config, {}).merged
    except FileError as error:
        raise FileError(source, f"its config.yaml: {error.cause}; --data-only restores the rest") from error
    ours = Config.load(workspace.config, {}).merged
    staying = [(section, key) for section in SERVERS for key in ours[section]]
    staying += [("server", "keys")] if ours["server"]["keys"] else []
    changes = (
        {tuple(name.split(".")): value for name, value in unshared.execute(select(stored_settings))} if unshared else {}
    )
    changes |= {
        (section, key): ours[section][key] for section, key in staying if ours[section][key] != theirs[section][key]
    }
    if changes or not staged.config.exists():
        staged.config.write_text(edited(staged.config, changes).text, "utf-8")
    staged.config.chmod(workspace.config.stat().st_mode if workspace.config.exists() else 0o600)


def _set_aside_if_damaged(data: Path, moment: str) -> Path | None:
    """A store that begins anew has revisions of its own, so no index may outlive the old one."""
    file, aside = data / "brain.sqlite", None
    if file.exists() and archive.is_damaged(file):
        (aside := data / f"damaged-{moment}").mkdir()
        for part in data.glob(f"{file.name}*"):
            part.rename(aside / part.name)
    if not (file.exists() and file.stat().st_size):
        for index in ("keywords", "vectors"):
            shutil.rmtree(data / index, ignore_errors=True)
    return aside


def _place_files(staged: Path, root: Path) -> None:
    names = workspace_files(staged)
    for name in set(workspace_files(root)) - set(names):
        (root / name).unlink()
    for name in names:
        target = (root / name).resolve()
        if not (target.is_file() and cmp(staged / name, target, shallow=False)):
            target.parent.mkdir(parents=True, exist_ok=True)
            # By way of its own folder, as data/ may be on another disk, and a server must not read half a file.
            Path(shutil.move(staged / name, target.with_name(f".{target.name}.new"))).replace(target)
