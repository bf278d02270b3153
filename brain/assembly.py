"""One configuration with its plugins, put together and ready to answer. An edit makes a new one."""

import json
import logging
import threading
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar, cast

from brain.core.answer import Answer
from brain.core.column import Column, Tool
from brain.core.config import Config
from brain.core.context import Context
from brain.core.documents import Hit, Loader
from brain.core.errors import BrainError, FileError, suggestion
from brain.core.files import digest
from brain.core.pipeline import Attempt, Check, Decision, Plan
from brain.core.question import Question
from brain.core.workspace import Workspace
from brain.core.yamlfile import Keys, YamlFile
from brain.discovery import PluginSource
from brain.dispatch.lane import Attempts, Lane
from brain.language.reading import read
from brain.registry import Registry
from brain.safeguards import STAGES

if TYPE_CHECKING:
    from brain.knowledge.base import KnowledgeBase
    from brain.learning.base import Learning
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
        learning: Callable[[], "Learning"],
        *,
        last_packs: Mapping[str, YamlFile] | None = None,
        isolate: bool = True,
    ) -> None:
        self.workspace = workspace
        self.config = config
        self.registry = registry
        self._knowledge = knowledge
        self._learning = learning
        self._last_packs = last_packs or {}
        self._made: dict[Callable[..., Any], Any] = {}
        self._making: dict[Callable[..., Any], threading.RLock] = {}
        self._book: FormulaBook | None = None

        self._require_stages()
        self.tools: list[Tool] = [*{tool.name: tool for tool in self._contributed("brain_tools")}.values()]
        self.checks: list[Check] = self._contributed("brain_checks")
        loaders: list[Loader] = self._contributed("brain_loaders")
        self.loaders = {suffix: loader for loader in loaders for suffix in loader.suffixes}
        columns: dict[str, Column] = {column.name: column for column in self._contributed("brain_columns")}
        self.lanes = {name: lane for name, column in columns.items() if (lane := self._lane(column, isolate))}
        registry.problems += self._unknown_names(columns)

        plugins = {name: plugin.source.fingerprint for name, plugin in registry.plugins.items()}
        self.contents = {"config": config.flattened(), "plugins": plugins}
        self.fingerprints = {key: digest(json.dumps(content)) for key, content in self.contents.items()}

    @property
    def knowledge(self) -> "KnowledgeBase":
        return self._knowledge()

    @property
    def learning(self) -> "Learning":
        return self._learning()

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

    def think(
        self, context: Context, attempt: Callable[[Context], Iterable[Attempt]] | None = None
    ) -> tuple[Answer, Decision]:
        """Take a question through the stages. `attempt` takes the place of L3 and its columns."""
        question: Question = self._stage("L1", "brain_perceive", context)
        context = context.but(question=question if question.folded else read(question))
        attempts = (attempt or self.attempts)(context)
        decision: Decision = self._stage("L4", "brain_arbitrate", context, attempts=attempts)
        return self._stage("L5", "brain_express", context, decision=decision), decision

    def attempts(self, context: Context, without: Collection[str] = ()) -> Attempts:
        """Run L3: the planned columns' attempts, none of them made yet."""
        plan: Plan = self._stage("L3", "brain_plan", context)
        names = [name for name in dict.fromkeys(plan.columns) if name in self.lanes and name not in without]
        return Attempts([self.lanes[name] for name in names], context)

    def retrieve(self, query: str | Question, limit: int, context: Context) -> list[Hit]:
        if isinstance(query, str):
            query = read(Question(query, context.question.now, context.question.scope))
        found = self._call("brain_retrieve", context.but(stage="L2", question=query), limit=limit)
        return sorted((hit for hits in found for hit in hits), key=lambda hit: -hit.score)[:limit]

    def ask_within(self, text: str, context: Context) -> Answer:
        if len(context.askers) >= (deepest := self.config.settings.thinking.max_depth):
            raise BrainError(f"sub-questions nest deeper than thinking.max_depth ({deepest})")
        context.note("sub_question", question=text)
        question = Question(text, context.question.now, context.question.scope)
        return self.think(context.but(question=question, askers=(*context.askers, context.stage), settings={}))[0]

    def close(self) -> None:
        for lane in self.lanes.values():
            lane.close()

    def _stage(self, stage: str, hook: str, context: Context, **arguments: Any) -> Any:
        result = self._call(hook, context.but(stage=stage), **arguments)
        if result is None:
            causes = [event["details"]["cause"] for event in context.trace.events if event["event"] == "plugin_failed"]
            raise BrainError("; ".join([f"no plugin gave a result for {stage} ({hook})", *causes]))
        return result

    def _call(self, hook: str, context: Context, **arguments: Any) -> Any:
        def report(error: FileError) -> None:
            log.warning("%s", error)
            context.note("plugin_failed", cause=str(error))

        return self.registry.call(hook, report, question=context.question, context=context, **arguments)

    def _contributed(self, hook: str) -> list[Any]:
        return [item for _, item in self.registry.contributions(hook)]

    def _require_stages(self) -> None:
        """Without one of these nothing can be answered, so it is an error of the configuration."""
        for hook in STAGES:
            if not self.registry.implements(hook):
                cause = f"no plugin is left to implement `{hook}`"
                raise self.config.error(("plugins",), "; ".join([cause, *map(str, self.registry.problems)]))

    def _lane(self, column: Column, isolate: bool) -> Lane | None:
        rules = self.config.dispatch(column.name)
        try:
            settings = self.config.column(column.name, column.schema)
        except FileError as error:
            if column.name in self.config.settings.columns:
                raise
            # A plugin that has been dropped in and not yet configured must not stop the others.
            self.registry.problems.append(FileError(self.workspace.config, error.cause))
            return None
        if not isolate or rules.isolation == "thread":
            return Lane(column, rules, settings, None)
        sources = [plugin.source for plugin in self.registry.plugins.values()]
        return Lane(column, rules, settings, WorkerSetup(self.workspace, self.config.layers, sources, column.name))

    def _unknown_names(self, columns: Mapping[str, Column]) -> Iterator[FileError]:
        """Problems, not errors: the name may belong to a plugin that is switched off or being mended."""
        settings, bundled = self.config.settings, self.config.layers[0].data
        known = [*columns, *bundled["columns"]]
        named: list[tuple[Keys, str]] = [(("dispatch", "fallback"), name) for name in settings.dispatch.fallback]
        for column, section in settings.columns.items():
            named.append((("columns", column), column))
            named += [(("columns", column, "fallback"), name) for name in section.get("fallback", ())]
        for keys, name in named:
            if name not in known:
                yield self.config.error(keys, f"no column `{name}`{suggestion(name, known)}")
        intents = [bundled["perception"]["default_intent"], *(column.intent for column in columns.values())]
        if (intent := settings.perception.default_intent) not in intents:
            cause = f"no column has the intent `{intent}`{suggestion(intent.upper(), intents)}"
            yield self.config.error(("perception", "default_intent"), cause)

    def _link_packs(self) -> "FormulaBook":
        from brain.maths.linking import link

        packs = self.registry.contributions("brain_formulas")
        self._book = link([(self.registry.plugins[name].source.origin, pack) for name, pack in packs], self._last_packs)
        for problem in self._book.problems:
            log.warning("%s", problem)
        return self._book
