"""Loading and calling plugins. One that fails is named, and the rest go on."""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pluggy

from brain import hookspecs
from brain.core.errors import FileError, located, suggestion
from brain.discovery import PluginSource
from brain.safeguards import CONTRIBUTIONS, HookFailed, guarded

HOOKS = {name: spec for name, spec in vars(hookspecs).items() if name.startswith("brain_")}


class Hooks:
    """What pluggy is given in place of a plugin's module: its implementations, guarded."""

    def __dir__(self) -> list[str]:
        return list(vars(self))  # pluggy examines every name, and slowly


@dataclass(frozen=True)
class Plugin:
    source: PluginSource
    hooks: Hooks
    contributions: Mapping[str, Sequence[Any]]  # by hook


class Registry:
    def __init__(self, sources: Sequence[PluginSource | FileError], previous: Mapping[str, Plugin]) -> None:
        """Load `sources`. A plugin that no longer loads keeps running as it was in `previous`."""
        self._manager = _manager()
        self.plugins: dict[str, Plugin] = {}
        self.problems = [source for source in sources if isinstance(source, FileError)]
        for source in sources:
            if isinstance(source, PluginSource) and (plugin := self._obtain(source, previous.get(source.name))):
                self._manager.register(plugin.hooks, source.name)
                self.plugins[source.name] = plugin

    def contributions(self, hook: str) -> Iterator[tuple[str, Any]]:
        """What each plugin contributes, with the plugin's name, in the order of loading."""
        for name, plugin in self.plugins.items():
            yield from ((name, item) for item in plugin.contributions.get(hook, ()))

    def implements(self, hook: str) -> bool:
        return bool(getattr(self._manager.hook, hook).get_hookimpls())

    def hooks_of(self, name: str) -> list[str]:
        return [caller.name for caller in self._manager.get_hookcallers(self.plugins[name].hooks) or ()]

    def call(self, hook: str, report: Callable[[FileError], None], /, **arguments: Any) -> Any:
        """Call a stage. pluggy gives up at the first exception, so report that plugin and call again without it."""
        caller, failed = getattr(self._manager.hook, hook), []
        while True:
            try:
                return caller(**arguments)
            except HookFailed as failure:
                report(failure.fault)
                failed.append(self.plugins[failure.plugin].hooks)
                caller = self._manager.subset_hook_caller(hook, failed)

    def _obtain(self, source: PluginSource, last_good: Plugin | None) -> Plugin | None:
        if last_good and last_good.source == source:
            return last_good
        try:
            return _load(source)
        except FileError as error:
            self.problems.append(error.survived() if last_good else error)
            return last_good


def _manager() -> pluggy.PluginManager:
    manager = pluggy.PluginManager("brain")
    manager.add_hookspecs(hookspecs)
    return manager


def _load(source: PluginSource) -> Plugin:
    """Load a plugin in a manager of its own, so that it joins the others whole or not at all."""
    module, alone, hooks = source.load(), _manager(), Hooks()
    for name in [name for name in dir(module) if not name.startswith("__")]:
        if (options := alone.parse_hookimpl_opts(module, name)) is not None:
            hook, function = options.get("specname") or name, getattr(module, name)
            _check_signature(hook, function, source)
            setattr(hooks, name, guarded(function, hook, source.name, wrapper=bool(options.get("wrapper"))))
        elif name in HOOKS:
            raise _fault(getattr(module, name), f"`{name}` needs the decorator @hookimpl", source)
    try:
        alone.register(hooks, source.name)
        results = {hook: getattr(alone.hook, hook)() for hook in CONTRIBUTIONS}
    except HookFailed as failure:
        raise failure.fault from failure
    except Exception as error:
        raise located(error, source.origin) from error
    return Plugin(source, hooks, {hook: [item for items in results[hook] for item in items] for hook in results})


def _check_signature(hook: str, function: Callable[..., Any], source: PluginSource) -> None:
    """pluggy checks the same, but names no line and lets a misspelt hook pass."""
    if hook not in HOOKS:
        raise _fault(function, f"no hook `{hook}`{suggestion(hook, HOOKS)}", source)
    offered = inspect.signature(HOOKS[hook]).parameters
    for name, parameter in inspect.signature(function).parameters.items():
        if name not in offered and parameter.default is parameter.empty:
            raise _fault(function, f"`{hook}` has no argument `{name}`{suggestion(name, offered)}", source)


def _fault(function: object, cause: str, source: PluginSource) -> FileError:
    code = getattr(function, "__code__", None)
    return FileError(code.co_filename, cause, code.co_firstlineno) if code else FileError(source.origin, cause)
