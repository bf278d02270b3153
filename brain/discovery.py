"""Finding plugins: the bundled ones, installed packages, and the files in the workspace's plugins/."""

import pkgutil
from dataclasses import dataclass
from importlib import import_module, metadata
from pathlib import Path

from brain.core.config import Config
from brain.core.errors import FileError, suggestion
from brain.core.files import digest, read_text
from brain.core.workspace import DEFAULTS, Workspace

BUNDLED = ("brain.stages", "brain.columns", "brain.tools", "brain.knowledge.loaders")
DROP_INS = (".py", ".yaml", ".yml")


@dataclass(frozen=True)
class PluginSource:
    """A module to import, or a file with its text as it was read."""

    name: str
    origin: str
    text: str | None = None
    version: str = ""

    @property
    def fingerprint(self) -> str:
        return f"{self.origin} {self.version}" if self.text is None else digest(self.text)


def discover(workspace: Workspace, config: Config) -> tuple[list[PluginSource | FileError], list[str]]:
    """The plugins to load, later ones taking precedence, and the names of those switched off."""
    found: dict[str, PluginSource | Path] = {}
    version = metadata.version("local-brain")
    for package in BUNDLED:
        for module in pkgutil.iter_modules(import_module(package).__path__):
            name = f"{package.rpartition('.')[2]}.{module.name}"
            found[name] = PluginSource(name, f"{package}.{module.name}", version=version)
    files = {name: path for name, path in workspace.files("plugins").items() if path.suffix.lower() in DROP_INS}
    found |= {name: path for name, path in files.items() if path.parent == DEFAULTS / "plugins"}
    for point in metadata.entry_points(group="brain"):
        found[point.name] = PluginSource(point.name, point.value, version=point.dist.version if point.dist else "")
    found |= files

    rules = config.settings.plugins
    unknown = [
        config.error(("plugins", key, name), f"no plugin `{name}`{suggestion(name, found)}")
        for key, names in (("disabled", rules.disabled), ("replace", rules.replace))
        for name in names
        if name not in found
    ]
    for name, other in rules.replace.items():
        if name in found:
            found[name] = workspace.root / other if other.endswith(DROP_INS) else PluginSource(name, other)
            if isinstance(path := found[name], Path) and path.name != name and found.get(path.name) == path:
                del found[path.name]  # or it would be loaded twice
    sources = [_read(name, where) for name, where in found.items() if name not in rules.disabled]
    return [*sources, *unknown], [name for name in found if name in rules.disabled]


def _read(name: str, where: PluginSource | Path) -> PluginSource | FileError:
    if isinstance(where, PluginSource):
        return where
    try:
        bundled = where.parent == DEFAULTS / "plugins"
        return PluginSource(name, str(where), where.read_text("utf-8") if bundled else read_text(where))
    except FileError as error:
        return error
