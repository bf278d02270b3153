"""Noticing edits by looking, which also works on network drives and in containers."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path


class Watch:
    def __init__(self, paths: Callable[[], Iterable[Path]]) -> None:
        self._paths = paths
        self._seen = self._look()

    def changed(self) -> bool:
        """Whether a file has come, gone or been written since the last look."""
        before, self._seen = self._seen, self._look()
        return before != self._seen

    def _look(self) -> dict[Path, tuple[int, int]]:
        seen = {}
        for path in self._paths():
            with suppress(OSError):  # an editor may be replacing it
                if path.is_file():
                    seen[path] = ((status := path.stat()).st_mtime_ns, status.st_size)
        return seen
