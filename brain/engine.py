"""Brain: opens a workspace, keeps up with edits to it, and takes questions."""

import logging
import threading
import time
import weakref
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing, nullcontext
from datetime import datetime
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from brain import replay
from brain.assembler import Assembler
from brain.assembly import Assembly
from brain.core.answer import Answer
from brain.core.caller import CALLER
from brain.core.context import Context
from brain.core.errors import FileError, StoreError, describe
from brain.core.question import Question, Turn
from brain.core.request import Request
from brain.core.trace import Trace
from brain.core.watch import Watch
from brain.core.workspace import Workspace
from brain.knowledge.adding import Added, Kind, Options, Progress
from brain.knowledge.base import KnowledgeBase
from brain.knowledge.documents import Listed
from brain.language.lexicon import say
from brain.language.reading import read
from brain.learning.base import Learning
from brain.learning.records import Judged, Taught
from brain.learning.requests import Feedback
from brain.sessions.conversations import Conversations
from brain.store.traces import TraceLog

if TYPE_CHECKING:
    from brain.sessions.selfloop import SelfLoop

WARM_SECONDS = 3600
# The modules whose `think` runs an errand. A trace keeps its errand, so a replay takes the same way.
WAYS = {"chat": "brain.chat.thinking", "narrow": "brain.sessions.narrowing", "round": "brain.sessions.rounds"}
log = logging.getLogger("brain")


class Brain:
    """Safe to share between threads. Only the methods in docs/python.md are public."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.observers: list[Callable[[dict[str, Any]], None]] = []  # of each trace that is kept
        self._pool = Watch(lambda: workspace.root.glob("genepool/**/*"))
        self._refreshing = threading.Lock()
        self._assembler = Assembler(workspace, lambda: self.knowledge, lambda: self.learning)
        self._store = self._assembler.store
        self.knowledge: KnowledgeBase = KnowledgeBase(workspace, self._store, lambda: self.assembly)
        self.learning: Learning = Learning(self._store, lambda: self.assembly)
        self._conversations = Conversations(self._store)
        self._traces = TraceLog(self._store, lambda: self.assembly.config.settings.traces)
        self._flush_at_exit = weakref.finalize(self, self._traces.close)
        self._announce()

    @classmethod
    def open(cls, home: Path | str | None = None) -> Self:
        return cls(Workspace.find(home))

    @property
    def assembly(self) -> Assembly:
        return self._assembler.current

    @property
    def disabled(self) -> list[str]:
        return self._assembler.disabled

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.assembly.close()
        self.learning.close()
        self.knowledge.close()
        self._flush_at_exit()
        self._store.close()

    def ask(
        self,
        question: str,
        *,
        session: str | None = None,
        now: datetime | str | None = None,
        scope: str | None = None,
        timeout: float | None = None,
        min_confidence: float | None = None,
    ) -> Answer:
        options = {"session": session, "now": now, "scope": scope, "timeout": timeout, "min_confidence": min_confidence}
        return self.answer(Request.checked({"question": question, **options}))[0]

    def answer(self, request: Request, errand: dict[str, Any] | None = None) -> tuple[Answer, dict[str, Any]]:
        """The answer with its trace. Both are stored."""
        request, keep = _privately(request), self.assembly.config.settings.perception.context_turns
        turns, session = [], request.session
        try:
            turns = self._conversations.recent(session, keep) if session else []
        except StoreError:
            session = None  # with this turn after a gap, the conversation would mislead
        answer, turn, trace = self._run(request, turns, errand=errand)
        if request.session and not (session and self._conversations.append(session, turn, keep)):
            answer = _warned(answer, request.question, ["conversation"])
            trace["answer"] = answer.to_dict()
        self._keep(trace | {"errand": errand} if errand else trace)
        if not errand or errand["way"] != "round":  # a round is no new question
            self._observe(trace)
        return answer, trace

    def converse(self, request: Request, turns: list[Turn], errand: dict[str, Any]) -> Answer:
        """The reply in a chat, whose caller keeps the turns. `errand` has its tools and what they returned."""
        answer, turn, trace = self._run(_privately(request), turns, errand=errand)
        self._keep(trace | {"errand": errand, "turn": vars(turn)})
        if not errand["chore"]:
            self._observe(trace)
        return answer

    @cached_property
    def loop(self) -> "SelfLoop":
        from brain.sessions.selfloop import SelfLoop

        return SelfLoop(self, self._store)

    def rehearse(self, request: Request) -> Answer:
        """The answer, with nothing stored."""
        return self.rehearse_turn(request, [])[0]

    def rehearse_turn(self, request: Request, turns: list[Turn], errand: Any = None) -> tuple[Answer, Turn]:
        return self._run(request, turns, errand=errand)[:2]

    def add(
        self,
        *paths: Path | str,
        domain: str | None = None,
        supersedes: Sequence[str] = (),
        kind: Kind | None = None,
        sync: bool = False,
        wait: bool = True,
        progress: Progress | None = None,
    ) -> Added:
        """Add files and folders. They are searchable when this returns: without `wait`, by keyword only."""
        options = Options(domain, [supersedes] if isinstance(supersedes, str) else supersedes, kind, wait)
        return self.knowledge.add([Path(path) for path in paths], options, sync=sync, progress=progress)

    def listed(self) -> list[Listed]:
        """The tables and documents that were added."""
        return self.knowledge.listed()

    def remove(self, name: Path | str) -> int:
        """Remove a document or table by its id, or all from a file or folder. Returns how many there were."""
        return self.knowledge.remove(str(name))

    def teach(self, question: str, answer: str) -> Taught:
        """The lesson answers from the next question on."""
        CALLER.get().require_admin("teaching")
        return self.learning.teach(question, answer)

    def teach_file(self, path: Path | str) -> Taught:
        """Lessons or tool calls from JSON Lines, CSV or a workbook. A file with a fault teaches nothing."""
        return self.learning.teach_file(Path(path))

    def feedback(self, trace_id: str, right: bool, correction: str | None = None) -> Judged:
        """Judge the answer that has this trace. Only the first verdict on it counts."""
        CALLER.get().require_admin("feedback")
        verdict = Feedback.checked({"trace_id": trace_id, "right": right, "correction": correction})
        return self.learning.feedback(self.trace(trace_id), verdict)

    def trace(self, trace_id: str) -> dict[str, Any]:
        return self._traces.get(trace_id, CALLER.get())

    def replay(self, trace_id: str, *, settings: Mapping[str, Any] | None = None) -> replay.Replay:
        """Ask a stored question again, with its clock, its conversation and any trial `settings`. Nothing is stored."""
        then = self.trace(trace_id)
        request, turns = Request.checked(then["request"]), [Turn(**turn) for turn in then["turns"]]
        with closing(self._assembler.trial(settings)) if settings else nullcontext(self.assembly) as assembly:
            answer, _, now = self._run(request, turns, assembly, then.get("errand"))
        prints, contents = then["fingerprints"], assembly.contents
        documents = self.knowledge.documents.changes_since(prints["knowledge"])
        tables = self.knowledge.tables.changes_since(prints["tables"])
        changes = [
            *replay.changed_settings(self._traces.fingerprint(prints["config"]), contents["config"]),
            *replay.changed_plugins(self._traces.fingerprint(prints["plugins"]), contents["plugins"]),
            *(f"document {document}: {action}" for document, action in documents.items()),
            *(f"table {table}: {action}" for table, action in tables.items()),
            *self.learning.log.since(prints.get("learning", 0)),
            *replay.changed_outcomes(then, now),
        ]
        return replay.Replay(answer, replay.differences(then["answer"], answer), changes, now["events"])

    def settings(self) -> dict[str, Any]:
        """The settings' `values`, without secrets, and their JSON `schema`."""
        return self._assembler.tuning.describe()

    def configure(self, settings: Mapping[str, Any]) -> None:
        """Check the settings, save them in config.yaml (or in a shared store) and apply them."""
        self._assembler.save(settings)
        self.refresh()

    def outages(self) -> dict[str, StoreError]:
        """Whichever of `store` and `index` is out of reach, and why."""
        if not self._store.shared:
            return {}
        parts = {"store": self._store.outage, "index": self.knowledge.indexes.outage}
        return {part: error for part, error in parts.items() if error}

    def problems(self) -> list[FileError]:
        """Everything in the configuration, plugins, packs, concepts and goals that could not be loaded."""
        from brain.reasoning.templates import pool_problems

        of_config = [self._assembler.problem] if self._assembler.problem else []
        return [*of_config, *self.assembly.problems(), *pool_problems(self.assembly)]

    def warm(self) -> None:
        """Load everything that a first answer would have to wait for."""
        assembly = self.assembly
        for name, lane in assembly.lanes.items():
            try:
                lane.warm(Context(assembly, Question("", self._clock(None)), Trace(), time.monotonic() + WARM_SECONDS))
            except Exception as error:
                log.warning("column %s could not be warmed: %s", name, describe(error))

    def refresh(self) -> bool:
        """Apply edits to config.yaml, plugins/ and genepool/. Returns whether the plugins were put together anew."""
        with self._refreshing:
            if self._pool.changed():
                self.knowledge.pool_changed()
            if not (old := self._assembler.follow_edits()):
                return False
            self._announce()
            self.knowledge.pool_changed()
            old.close()
            return True

    def _run(
        self, request: Request, turns: list[Turn], assembly: Assembly | None = None, errand: Any = None
    ) -> tuple[Answer, Turn, dict[str, Any]]:
        assembly, trace, caller = assembly or self.assembly, Trace(), CALLER.get()
        question = Question(request.question, self._clock(request.now), request.scope, turns)
        deadline = time.monotonic() + (request.timeout or assembly.config.settings.thinking.deadline)
        learned = self.learning.log.revision()  # which also brings in what other processes have taught
        context = Context(assembly, question, trace, deadline, request.min_confidence, request.session, caller)
        if errand:
            answer, decision = import_module(WAYS[errand.get("way", "chat")]).think(errand, context)
        else:
            answer, decision = assembly.think(context)
        if outages := self.outages():
            trace.note("engine", "degraded", {part: str(error) for part, error in outages.items()})
            answer = _warned(answer, question.text, outages)
            if answer.status == "unknown":  # a chat shows the text alone, and this is why it does not know
                answer = answer.but(answer="\n".join([answer.answer, *answer.warnings[-len(outages) :]]))
        answer = answer.but(trace_id=trace.id, elapsed_ms=trace.elapsed_ms)
        memo = decision.chosen.candidate.memo if decision.chosen and decision.chosen.candidate else {}
        record = {
            "id": trace.id,
            "caller": caller.name,
            "request": vars(request) | {"now": question.now.isoformat()},
            "turns": [vars(turn) for turn in turns],
            "fingerprints": assembly.fingerprints
            | {
                "knowledge": self.knowledge.revision,
                "tables": self.knowledge.tables.known_revision,
                "learning": learned,
            },
            "events": list(trace.events),  # a column that overran may still be writing to the original
            "answer": answer.to_dict(),
        }
        whole = answer.understood or question.text
        return answer, Turn(whole, answer.answer, answer.status, answer.intent, answer.column, memo), record

    def _keep(self, trace: dict[str, Any]) -> None:
        self._traces.add(trace)
        for observe in self.observers:
            observe(trace)

    def _observe(self, trace: dict[str, Any]) -> None:
        if not self.outages():  # or a question would count as blocked that only an outage kept from its answer
            self.learning.observe(trace)

    def _clock(self, now: datetime | None) -> datetime:
        """A time with an offset is taken as it is: the caller knows where they are."""
        zone = self.assembly.config.settings.time_zone
        if now is None:
            return datetime.now().astimezone(zone)
        return now if now.tzinfo else now.replace(tzinfo=zone) if zone else now.astimezone()

    def _announce(self) -> None:
        for key, content in self.assembly.contents.items():
            self._traces.add_fingerprint(self.assembly.fingerprints[key], content)
        for problem in self.assembly.registry.problems:
            log.warning("%s", problem)


def _warned(answer: Answer, question: str, lacking: Iterable[str]) -> Answer:
    language = read(Question(question, datetime.now().astimezone())).language
    return answer.but(warnings=[*answer.warnings, *(say(language, f"outages.{part}") for part in lacking)])


def _privately(request: Request) -> Request:
    """With a session that is the caller's alone."""
    return request.model_copy(update={"session": CALLER.get().own(request.session)}) if request.session else request
