"""This machine's copies of the stored tables, in which queries run. A copy never changes, and can be fetched again."""

import os
import secrets
import sqlite3
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from sqlalchemy import Connection, insert, select

from brain.core.errors import StoreError
from brain.store.originals import PART
from brain.store.uploads import table_parts

DRAFT = ".new"
SEALED = 1_000_000_000  # every copy's time stamp, so that one which has been written to shows it
ABANDONED_AFTER = 86_400  # seconds


class Copies:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @contextmanager
    def draft(self) -> Iterator[Path]:
        """A file to make a copy in. It is gone afterwards, unless it has been given its lasting name."""
        draft = self.folder / f"{secrets.token_hex(8)}{DRAFT}"
        try:
            self.folder.mkdir(exist_ok=True)
            yield draft
        except OSError as error:
            raise StoreError.of(self.folder, error) from error
        except Exception as error:
            if _is_for_lack_of_room(error):
                raise StoreError(self.folder, "cannot be written: the disk is full", full=True) from error
            raise
        finally:
            _discard(draft)

    def fetch(self, connection: Connection, name: str, copy: Path, size: int) -> None:
        """Make the copy, unless it is here."""
        if is_whole(copy, size):
            return
        parts = select(table_parts.c.content).where(table_parts.c.file == name).order_by(table_parts.c.part)
        with self.draft() as draft:
            with draft.open("wb") as file, connection.execute(parts, execution_options={"yield_per": 1}) as rows:
                file.writelines(rows.scalars())
                file.flush()
                os.fsync(file)
            seal(draft, copy)

    def present(self) -> set[Path]:
        return set(self.folder.glob("*"))

    def sweep(self, unlisted: Collection[Path]) -> None:
        """Another process may still be at work on a draft, and SQLite on the journal beside it."""
        for file in unlisted:
            with suppress(OSError):
                if not file.suffix.startswith(DRAFT) or file.stat().st_mtime < time.time() - ABANDONED_AFTER:
                    _discard(file)


def seal(draft: Path, copy: Path) -> None:
    draft.replace(copy)
    os.utime(copy, (SEALED, SEALED))


def is_whole(copy: Path, size: int) -> bool:
    try:
        status = copy.stat()
        return (status.st_size, status.st_mtime) == (size, SEALED)
    except OSError:
        return False


def upload(connection: Connection, name: str, draft: Path) -> None:
    with draft.open("rb") as file:
        for part, content in enumerate(iter(partial(file.read, PART), b"")):
            connection.execute(insert(table_parts), {"file": name, "part": part, "content": content})


def _is_for_lack_of_room(error: BaseException | None) -> bool:
    """Whoever met SQLite's error may have blamed the user's file."""
    while error and getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_FULL:
        error = error.__cause__
    return error is not None


def _discard(file: Path) -> None:
    with suppress(OSError):  # Windows, while a question is still reading it
        file.unlink()
