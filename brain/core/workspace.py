"""The folder that holds a user's configuration, plugins, knowledge and data."""

import os
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from brain.core.errors import FileError
from brain.core.files import read_text

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the defaults inside the package; a checkout has them at its root.
DEFAULTS = _PACKAGE / "defaults" if (_PACKAGE / "defaults").is_dir() else _PACKAGE.parent
_FORMAT_KEY = re.compile(r"""^["']?brain["']?\s*:\s*\d+\b""", re.MULTILINE)


@dataclass(frozen=True)
class Workspace:
    root: Path
    scratch: bool = False  # made for one run, so it keeps to a store of its own whatever `store.url` says

    @classmethod
    def find(cls, home: Path | str | None = None) -> "Workspace":
        """The folder named, else BRAIN_HOME, else the current one if it is a workspace, else the user's own."""
        if home := home or os.environ.get("BRAIN_HOME"):
            if not os.path.isdir(root := _expanded(home)):  # noqa: PTH112  (Path.is_dir raises for an impossible name)
                raise FileError(root, "no such folder; make a workspace with `brain init`")
            return cls(root.resolve())
        here = cls(Path.cwd().resolve())
        # Not parsed: a workspace with a typo in its configuration must be reported, not passed over.
        with suppress(FileError):
            if here.config.is_file() and _FORMAT_KEY.search(read_text(here.config)):
                return here
        from platformdirs import user_data_path

        return cls.create(user_data_path("local-brain", appauthor=False))

    @classmethod
    def create(cls, root: Path) -> "Workspace":
        """Make whatever is missing, and leave the rest as it is."""
        workspace = cls(_expanded(root).resolve())
        try:
            for folder in ("plugins", "genepool", "data"):
                (workspace.root / folder).mkdir(parents=True, exist_ok=True)
            if not workspace.config.exists():
                shutil.copyfile(DEFAULTS / "config.yaml", workspace.config)
        except OSError as error:
            raise FileError(root, f"cannot make a workspace here: {error.strerror}") from error
        return workspace

    @property
    def config(self) -> Path:
        return self.root / "config.yaml"

    @property
    def data(self) -> Path:
        return self.root / "data"

    def files(self, folder: str, pattern: str = "*") -> dict[str, Path]:
        """The bundled and the user's files in `folder`, by name. The user's replace those of the same name."""
        found = {}
        for root in (DEFAULTS / folder, self.root / folder):
            for path in sorted(root.glob(pattern)):
                name = path.relative_to(root)
                if path.is_file() and not any(part.startswith((".", "_")) for part in name.parts):
                    found[name.as_posix()] = path
        return found


def _expanded(path: Path | str) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111  (Path.expanduser raises for an unknown user)
