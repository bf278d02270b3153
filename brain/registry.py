"""Loading and calling plugins. One that fails is named, and the rest go on."""

import pkgutil
import sys
import traceback
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Any

import pluggy

from brain import hookspecs
from brain.core.errors import FileError, describe, suggestion
from brain.core.files import digest
from brain.core.yamlfile import YamlFile
from brain.discovery import PluginSource


@dataclass(frozen=True)
class Plugin:
    source: PluginSource
    hooks: object


class PackFile:
    """A YAML drop-in, as a plugin."""

    def __init__(self, file: YamlFile) -> None:
        self._file = file

    @hookspecs.hookimpl
    def brain_formulas(self) -> list[YamlFile]:
        return [self._file]


class Registry:
    def __init__(self, sources: Sequence[PluginSource | FileError], previous: Mapping[str, Plugin]) -> None:
        """Load `sources`. A file that no longer loads keeps running as it was in `previous`."""
        self.manager = pluggy.PluginManager("brain")
        self.manager.add_hookspecs(hookspecs)
        self.plugins: dict[str, Plugin] = {}
        self.problems: list[FileError] = []
        by_origin = {plugin.source.origin: plugin for plugin in previous.values()}
        for source in sources:
            last_good = by_origin.get(source.file if isinstance(source, FileError) else source.origin)
            try:
                if isinstance(source, FileError):
                    raise source
                self._register(last_good if last_good and last_good.source == source else _load(source))
            except FileError as error:
                self.problems.append(error.survived() if last_good else error)
                if last_good:
                    self._register(last_good)

    def contributions(self, hook: str, kind: Any = object) -> Iterator[tuple[str, Any]]:
        """What each plugin contributes, with its name, in the order of loading."""
        for name, plugin in self.plugins.items():
            if hook not in self.hooks_of(name):
                continue
            others = [other.hooks for other in self.plugins.values() if other is not plugin]
            try:
                items = [item for result in self.manager.subset_hook_caller(hook, others)() for item in result]
                for item in items:
                    if not isinstance(item, kind):
                        raise TypeError(f"{hook} gave {item!r:.60}, which is not a {getattr(kind, '__name__', kind)}")
            except (Exception, SystemExit) as error:
                self.problems.append(self.fault(name, error, hook))
            else:
                yield from ((name, item) for item in items)

    def call(self, hook: str, report: Any, /, **arguments: Any) -> Any:
        """Call a stage. pluggy gives up at the first exception, so report the plugin and go on without it."""
        caller, failed = getattr(self.manager.hook, hook), []
        while True:
            try:
                return caller(**arguments)
            except Exception as error:
                frames = [frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__)]
                involved = [found for found in caller.get_hookimpls() if _code(found) in frames]
                if not involved:
                    raise
                culprit = max(involved, key=lambda found: frames.index(_code(found)))
                report(self.fault(culprit.plugin_name, error, hook))
                failed.append(culprit.plugin)
                caller = self.manager.subset_hook_caller(hook, failed)

    def hooks_of(self, name: str) -> list[str]:
        return sorted(caller.name for caller in self.manager.get_hookcallers(self.plugins[name].hooks) or ())

    def fault(self, name: str, error: BaseException, hook: str) -> FileError:
        plugin = self.plugins[name]
        return _located(
            error, getattr(plugin.hooks, "__file__", plugin.source.origin), getattr(plugin.hooks, hook, None)
        )

    def _register(self, plugin: Plugin) -> None:
        name = plugin.source.name
        try:
            self.manager.register(plugin.hooks, name)
            for caller in self.manager.get_hookcallers(plugin.hooks) or ():
                if not caller.has_spec():
                    known = [hook for hook in vars(hookspecs) if hook.startswith("brain_")]
                    raise pluggy.PluginValidationError(
                        plugin, f"no hook `{caller.name}`{suggestion(caller.name, known)}"
                    )
        except (pluggy.PluginValidationError, ValueError) as error:
            self.manager.unregister(name=name)
            cause = " ".join(str(error).split())
            named = next(
                (getattr(plugin.hooks, hook) for hook in dir(plugin.hooks) if "brain_" in hook and hook in cause), None
            )
            raise FileError(plugin.source.origin, cause, _first_line(named)) from error
        self.plugins[name] = plugin


def _load(source: PluginSource) -> Plugin:
    if source.text is not None and not source.origin.lower().endswith(".py"):
        return Plugin(source, PackFile(YamlFile.parse(source.origin, source.text)))
    try:
        if source.text is None:
            return Plugin(source, pkgutil.resolve_name(source.origin))
        # Compiled from the text, because cached bytecode can miss an edit made within the same second.
        module = ModuleType(f"brain_plugin_{digest(source.origin)}")
        module.__file__ = source.origin
        sys.modules[module.__name__] = module
        exec(compile(source.text, source.origin, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise _located(error, source.origin) from error
    return Plugin(source, module)


def _located(error: BaseException, file: str, function: object = None) -> FileError:
    """The error at its last line within `file`; for a module's name, within the module that raised it."""
    if isinstance(error, SyntaxError):
        return FileError(error.filename or file, f"SyntaxError: {error.msg}", error.lineno)
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename == file] or [f for f in frames if f.name == "<module>"][:1]
    if own:
        return FileError(own[-1].filename, describe(error), own[-1].lineno)
    return FileError(file, describe(error), _first_line(function))


def _first_line(function: object) -> int | None:
    return getattr(getattr(function, "__code__", None), "co_firstlineno", None)


def _code(implementation: pluggy.HookImpl) -> Any:
    return getattr(implementation.function, "__code__", None)
