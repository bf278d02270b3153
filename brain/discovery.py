"""Finding plugins: the bundled ones, installed packages, and the files in the workspace's plugins/."""

import pkgutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module, metadata
from pathlib import Path
from types import ModuleType

from brain.core.config import Config
from brain.core.errors import FileError, located, suggestion
from brain.core.files import digest, read_text
from brain.core.workspace import DEFAULTS, Workspace
from brain.core.yamlfile import UnparsedYamlFile, YamlFile
from brain.hookspecs import hookimpl

BUNDLED = ("brain.stages", "brain.columns", "brain.checks", "brain.tools", "brain.knowledge.loaders")
DROP_INS = (".py", ".yaml", ".yml")


@dataclass(frozen=True)
class PluginSource:
    """A module to import, or a file with its text as it was read."""

    name: str
    origin: str
    text: str | None = None
    version: str = ""
    unreadable: FileError | None = None

    @property
    def fingerprint(self) -> str:
        return f"{self.origin} {self.version}" if self.text is None else digest(self.text)

    def load(self) -> object:
        """The object that holds the hooks."""
        if self.unreadable:
            raise self.unreadable
        if self.text is not None and not self.origin.lower().endswith(".py"):
            return PackFile(UnparsedYamlFile(self.origin, self.text))
        try:
            return _import(self.origin) if self.text is None else _execute(self.origin, self.text)
        except (Exception, SystemExit) as error:
            raise located(error, self.origin) from error


class PackFile:
    """A YAML drop-in, as a plugin. Most commands and questions never need it parsed."""

    def __init__(self, file: YamlFile) -> None:
        self._file = file

    @hookimpl
    def brain_formulas(self) -> list[YamlFile]:
        return [self._file]


def discover(workspace: Workspace, config: Config) -> tuple[list[PluginSource | FileError], list[str]]:
    """The plugins to load, later ones taking precedence, and the names of those switched off."""
    files = {name: path for name, path in workspace.files("plugins").items() if path.suffix.lower() in DROP_INS}
    bundled_files = {name: path for name, path in files.items() if _is_bundled(path)}
    found: dict[str, PluginSource | Path] = {
        **{source.name: source for source in _bundled_modules()},
        **bundled_files,
        **{source.name: source for source in _installed()},
        **files,
    }
    rules = config.settings.plugins
    misspelt = [
        config.error(("plugins", key, name), f"no plugin `{name}`{suggestion(name, found)}")
        for key, names in (("disabled", rules.disabled), ("replace", rules.replace))
        for name in names
        if name not in found
    ]
    replacements = {
        name: workspace.root / other if other.lower().endswith(DROP_INS) else PluginSource(name, other)
        for name, other in rules.replace.items()
        if name in found
    }
    # A file that takes another plugin's place is not loaded a second time under its own name.
    found = {name: where for name, where in found.items() if name in replacements or where not in replacements.values()}
    sources = [_read(name, where) for name, where in (found | replacements).items() if name not in rules.disabled]
    return [*sources, *misspelt], [name for name in found if name in rules.disabled]


def _bundled_modules() -> Iterator[PluginSource]:
    version = metadata.version("local-brain")
    for package in BUNDLED:
        for module in pkgutil.iter_modules(import_module(package).__path__):
            if not module.name.startswith("_"):
                name = f"{package.rpartition('.')[2]}.{module.name}"
                yield PluginSource(name, f"{package}.{module.name}", version=version)


def _installed() -> Iterator[PluginSource]:
    for point in sorted(metadata.entry_points(group="brain"), key=lambda point: point.name):
        yield PluginSource(point.name, point.value, version=point.dist.version if point.dist else "")


def _is_bundled(path: Path) -> bool:
    return path.parent == DEFAULTS / "plugins"


def _read(name: str, where: PluginSource | Path) -> PluginSource:
    if isinstance(where, PluginSource):
        return where
    try:
        return PluginSource(name, str(where), where.read_text("utf-8") if _is_bundled(where) else read_text(where))
    except FileError as error:
        return PluginSource(name, str(where), unreadable=error)


def _import(name: str) -> object:
    # Without the colon, resolve_name would take a module that fails to import for a missing attribute.
    return pkgutil.resolve_name(name if ":" in name else f"{name}:")


def _execute(file: str, text: str) -> ModuleType:
    """From the text, because cached bytecode can miss an edit made within the same second."""
    module = ModuleType(f"brain_plugin_{digest(file + text)}")
    module.__file__ = file
    sys.modules[module.__name__] = module  # dataclasses and pickle look for it there
    exec(compile(text, file, "exec"), vars(module))
    return module
