"""The folder of a tantivy index: its files, which are checked before use, and the revision that they have reached."""

import json
import os
import shutil
import struct
import time
from pathlib import Path

import tantivy

from brain.knowledge.integrity import Stamp, checksum, stamp

PARTS = ("idx", "term", "pos", "fast", "fieldnorm", "store")
SMALL = 1 << 20  # bytes. A larger file is read whole only if it was written to after the index was
IDLE_SHARE = 50  # after a look at the files, the next waits this many times as long as it took ...
LONGEST_IDLE = 1.0  # ... but no more than these seconds


class Segments:
    """The caller holds the folder's lock for all but `disturbed`."""

    def __init__(self, folder: Path, schema: tantivy.Schema, version: int) -> None:
        self._folder = folder
        self._marker = folder / f"revision-{version}"
        self._schema = schema
        self._stamps: dict[Path, Stamp | None] = {}  # of the files in use, when they were last found sound
        self._next_look = 0.0

    def open(self, *, thoroughly: bool = False) -> tuple[tantivy.Index, int] | None:
        """The index, and the revision that it has reached. None if it is missing or damaged."""
        known, self._stamps = self._stamps, {}
        try:
            revision, written = int(self._marker.read_text()), self._marker.stat().st_mtime_ns
            stamps = {file: stamp(file) for file in self._files()}
            for file, now in stamps.items():
                if now is None:
                    return None
                suspect = now != known.get(file) and (now[0] <= SMALL or now[1] > written)
                if (suspect or thoroughly) and not _is_sound(file):
                    return None
            index = tantivy.Index(self._schema, str(self._folder))
        except (OSError, ValueError, LookupError, TypeError, AttributeError, struct.error):
            return None
        self._stamps = stamps
        index.config_reader(reload_policy="manual")  # or it would take up files that have not been checked
        return index, revision

    def create(self) -> tantivy.Index:
        """An empty index, in place of whatever is there."""
        self._stamps = {}
        self._marker.unlink(missing_ok=True)  # first, so that an interrupted removal is not taken for an index
        shutil.rmtree(self._folder, ignore_errors=True)
        self._folder.mkdir(exist_ok=True)
        return tantivy.Index(self._schema, str(self._folder))

    def reached(self, revision: int) -> None:
        """After a commit."""
        (draft := self._marker.with_suffix(".new")).write_text(str(revision))
        draft.replace(self._marker)
        self._stamps = {file: self._stamps.get(file) or stamp(file) for file in self._files()}

    def disturbed(self) -> bool:
        """Whether a file in use has changed or gone. Cheap enough for every question."""
        if (start := time.monotonic()) < self._next_look:
            return False
        if any(stamp(file) != then for file, then in self._stamps.items()):
            return True
        self._next_look = start + min(IDLE_SHARE * (time.monotonic() - start), LONGEST_IDLE)
        return False

    def _files(self) -> list[Path]:
        files = []
        for segment in json.loads((self._folder / "meta.json").read_bytes())["segments"]:
            deletions = [f"{segment['deletes']['opstamp']}.del"] if segment["deletes"] else []
            files += [self._folder / f"{segment['segment_id'].replace('-', '')}.{end}" for end in (*PARTS, *deletions)]
        return files


def _is_sound(file: Path) -> bool:
    """Each file ends with JSON that has the CRC-32 of what precedes it, the length of that JSON, and a magic number."""
    with file.open("rb") as source:
        source.seek(-8, os.SEEK_END)
        length, _ = struct.unpack("<II", source.read())
        source.seek(-8 - length, os.SEEK_END)
        return bool(json.loads(source.read(length))["crc"] == checksum(file, sparing=length + 8))
