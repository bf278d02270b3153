"""One configuration with its plugins, put together and ready to answer. An edit makes a new one."""

import json
import logging
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from brain.core.answer import Answer
from brain.core.column import Column, Tool
from brain.core.config import Config
from brain.core.context import Context
from brain.core.documents import Hit, Loader
from brain.core.errors import BrainError, FileError, suggestion
from brain.core.files import digest
from brain.core.pipeline import Check, Decision, Plan
from brain.core.question import Question
from brain.core.workspace import Workspace
from brain.core.yamlfile import YamlFile
from brain.discovery import PluginSource
from brain.dispatch.lane import Attempts, Lane
from brain.language.reading import read
from brain.registry import Registry

if TYPE_CHECKING:
    from brain.knowledge.base import KnowledgeBase
    from brain.maths.book import FormulaBook

T = TypeVar("T")
log = logging.getLogger("brain")


@dataclass(frozen=True)
class WorkerSetup:
    """What a worker process needs to run one column exactly as it is loaded here."""

    workspace: Workspace
    layers: Sequence[YamlFile]
    sources: Sequence[PluginSource]
    column: str


class Assembly:
    def __init__(
        self,
        workspace: Workspace,
        config: Config,
        registry: Registry,
        knowledge: Callable[[], "KnowledgeBase"],
        *,
        last_packs: Mapping[str, YamlFile] | None = None,
        isolate: bool = True,
    ) -> None:
        self.workspace = workspace
        self.config = config
        self.registry = registry
        self._knowledge = knowledge
        self._last_packs = last_packs or {}
        self._made: dict[Callable[..., Any], Any] = {}
        self._making: dict[Callable[..., Any], threading.RLock] = {}
        self._book: FormulaBook | None = None

        self.tools: list[Tool] = [*{tool.name: tool for tool in self._named("brain_tools", Tool, "name")}.values()]
        self.checks: list[Check] = [check for _, check in registry.contributions("brain_checks", Callable)]
        self.loaders: dict[str, Loader] = {
            suffix: loader
            for _, loader in registry.contributions("brain_loaders", Loader)
            for suffix in loader.suffixes
        }
        self._packs = [*registry.contributions("brain_formulas", YamlFile | Path | Mapping)]
        columns = self._named("brain_columns", Column, "name", "intent")
        self.lanes = {name: self._lane(column, isolate) for name, column in {c.name: c for c in columns}.items()}
        self._check_column_names()

        plugins = {name: plugin.source.fingerprint for name, plugin in registry.plugins.items()}
        self.contents = {"config": config.flattened(), "plugins": plugins}
        self.fingerprints = {key: digest(json.dumps(content)) for key, content in self.contents.items()}

    @property
    def knowledge(self) -> "KnowledgeBase":
        return self._knowledge()

    @property
    def formulas(self) -> "FormulaBook":
        return self.once(Assembly._link_packs)

    @property
    def packs_in_use(self) -> Mapping[str, YamlFile]:
        return self._book.files if self._book else self._last_packs

    def problems(self) -> list[FileError]:
        return [*self.registry.problems, *self.formulas.problems]

    def once(self, make: Callable[["Assembly"], T]) -> T:
        """Something slow that depends only on this configuration and these plugins, made on first use."""
        if make not in self._made:
            with self._making.setdefault(make, threading.RLock()):
                if make not in self._made:
                    self._made[make] = make(self)
        return cast(T, self._made[make])

    def think(self, context: Context) -> tuple[Answer, Decision]:
        """Take a question through the stages."""
        question = self._stage("L1", "brain_perceive", Question, context)
        context = replace(context, question=question)
        plan = self._stage("L3", "brain_plan", Plan, context)
        attempts = Attempts([self.lanes[name] for name in plan.columns if name in self.lanes], context)
        decision = self._stage("L4", "brain_arbitrate", Decision, context, attempts=attempts)
        return self._stage("L5", "brain_express", Answer, context, decision=decision), decision

    def retrieve(self, query: str | Question, limit: int, context: Context) -> list[Hit]:
        if isinstance(query, str):
            query = read(Question(query, context.question.now, context.question.scope))
        found = self._call("brain_retrieve", replace(context, stage="L2", question=query), limit=limit)
        return sorted((hit for hits in found for hit in hits), key=lambda hit: -hit.score)[:limit]

    def ask_within(self, text: str, context: Context) -> Answer:
        if context.depth >= self.config.settings.thinking.max_depth:
            raise BrainError(f"sub-questions nest deeper than thinking.max_depth ({context.depth})")
        context.note("sub_question", question=text)
        question = Question(text, context.question.now, context.question.scope)
        return self.think(replace(context, question=question, depth=context.depth + 1, settings={}))[0]

    def close(self) -> None:
        for lane in self.lanes.values():
            lane.close()

    def _stage(self, stage: str, hook: str, kind: type[T], context: Context, **arguments: Any) -> T:
        result = self._call(hook, replace(context, stage=stage), **arguments)
        if not isinstance(result, kind):
            raise BrainError(f"no plugin gave a {kind.__name__} for {stage} ({hook}); see `brain check`")
        return result

    def _call(self, hook: str, context: Context, **arguments: Any) -> Any:
        def report(error: FileError) -> None:
            log.warning("%s", error)
            context.note("plugin_failed", cause=str(error))

        return self.registry.call(hook, report, question=context.question, context=context, **arguments)

    def _named(self, hook: str, kind: type, *attributes: str) -> list[Any]:
        usable = []
        for plugin, item in self.registry.contributions(hook, kind):
            if lacking := [name for name in attributes if not isinstance(getattr(item, name, None), str)]:
                error = BrainError(f"{type(item).__name__} needs a string as its `{lacking[0]}`")
                self.registry.problems.append(self.registry.fault(plugin, error, hook))
            else:
                usable.append(item)
        return usable

    def _lane(self, column: Column, isolate: bool) -> Lane:
        rules = self.config.dispatch(column.name)
        sources = [plugin.source for plugin in self.registry.plugins.values()]
        setup = WorkerSetup(self.workspace, self.config.layers, sources, column.name)
        settings = self.config.column(column.name, column.schema)
        return Lane(column, rules, settings, setup if isolate and rules.isolation == "process" else None)

    def _check_column_names(self) -> None:
        """Only a problem, not an error: the column may belong to a plugin that is switched off or being mended."""
        known = {*self.lanes, *self.config.layers[0].data["columns"]}
        named: list[tuple[tuple[str, ...], str]] = [(("columns", name), name) for name in self.config.settings.columns]
        named += [(("dispatch", "fallback"), name) for name in self.config.settings.dispatch.fallback]
        for column, section in self.config.settings.columns.items():
            named += [(("columns", column, "fallback"), name) for name in section.get("fallback", ())]
        self.registry.problems += [
            self.config.error(keys, f"no column `{name}`{suggestion(name, known)}")
            for keys, name in named
            if name not in known
        ]

    def _link_packs(self) -> "FormulaBook":
        from brain.maths.linking import link

        self._book = link(
            [(self.registry.plugins[name].source.origin, pack) for name, pack in self._packs], self._last_packs
        )
        for problem in self._book.problems:
            log.warning("%s", problem)
        return self._book
