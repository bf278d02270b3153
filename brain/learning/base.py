"""Learning: the one door to what a workspace has been taught.

Whatever needs numpy is imported on first use, so that a workspace without lessons never waits for it.
"""

import logging
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from brain.core.errors import BrainError, FileError, InputError
from brain.core.settings import Learning as Settings
from brain.learning import layers
from brain.learning.background import Background
from brain.learning.journal import Journal
from brain.learning.log import SLEPT, Log
from brain.learning.outline import Outline
from brain.learning.records import COLUMN, Judged, Lesson, Place, Slept, State, Taught
from brain.learning.tables import lessons
from brain.learning.wording import Wording
from brain.store.database import Store

if TYPE_CHECKING:
    from brain.assembly import Assembly
    from brain.learning.calls.book import CallBook
    from brain.learning.memory import Memory
    from brain.learning.requests import Feedback
    from brain.learning.teaching import Teacher

Switch = Literal["enabled", "memory", "tools", "sleep", "exploring", "soft_alignment"]
log = logging.getLogger("brain")


class Learning:
    def __init__(self, store: Store, assembly: Callable[[], "Assembly"]) -> None:
        """`assembly` gives the settings of the moment, which change while this object lives."""
        self.store = store
        self.log = Log(store)
        self.outline = Outline(store, self.log)
        self.assembly = assembly
        self._journal = Journal(store)
        self._background = Background(self._catch_up)
        self._surprised = False
        self._choosing = threading.Lock()
        self._memory: Memory | None = None

    @property
    def settings(self) -> Settings:
        return self.assembly().config.settings.learning

    @property
    def memory(self) -> "Memory":
        """Made anew when the models change, or fail."""
        from brain.learning.memory import Memory

        dense = self.assembly().knowledge.indexes.dense
        embedder = dense.embedder if dense else None
        with self._choosing:
            if not self._memory or self._memory.embedder is not embedder:
                self._memory = Memory(self.store, self.log, embedder)
            return self._memory

    @cached_property
    def calls(self) -> "CallBook":
        from brain.learning.calls.book import CallBook

        return CallBook(self.store)

    def may(self, switch: Switch) -> bool:
        """Whether that part may change what is learned."""
        settings = self.settings
        return settings.enabled and not settings.benchmark_mode and getattr(settings, switch)

    def require(self, switch: Switch) -> None:
        if self.settings.benchmark_mode:
            raise BrainError("nothing is learned while learning.benchmark_mode is true")
        if not self.may(switch):
            raise BrainError(f"learning.{switch if self.settings.enabled else 'enabled'} is false")

    def teach(self, question: str, answer: str, *, origin: str = "taught", session: str | None = None) -> Taught:
        """With a `session`, the lesson is provisional: it expires, and holds only there, until it is found right."""
        from brain.learning.requests import Pair

        pair = Pair.checked({"question": question, "answer": answer})
        return self._teacher().teach([(pair.question, pair.answer)], origin, Place(session), pair.question)

    def teach_file(self, path: Path) -> Taught:
        from brain.learning.faq import read_faq
        from brain.learning.teaching import FILE

        faq, taught = read_faq(path), Taught()
        if faq.calls:
            self.require("tools")
        if faq.pairs:
            teacher, name = self._teacher(), path.name.encode(errors="replace").decode()
            taught = teacher.teach(((pair.question, pair.answer) for pair in faq.pairs), FILE + name, Place(), name)
            while teacher.embed_some():
                pass
        taught.calls = self.calls.teach(faq.calls) if faq.calls else 0
        taught.warnings = list(map(str, faq.warnings))
        return taught

    def feedback(self, trace: Mapping[str, Any], verdict: "Feedback") -> Judged:
        from brain.learning.feedback import judge, judge_call

        if (trace["answer"]["value"] or {}).get("kind") == "call":
            self.require("tools")
            return judge_call(self.log, self.calls, trace, verdict)
        judged = judge(self._teacher(), trace, verdict)
        self._surprised |= judged.surprise > self.settings.surprise_thresh
        self._background.wake()
        return judged

    def forget(self, number: int) -> None:
        self.require("memory")
        with self.log.change("forgot lesson", str(number)) as change:
            layers.archive(change, [_found(layers.read(change, lessons.c.id == number), number).id], "forgotten")

    def restore(self, number: int) -> None:
        teacher = self._teacher()
        with self.log.change("restored lesson", str(number)) as change:
            if archived := (lesson := _found(layers.read(change, lessons.c.id == number), number)).layer == "archive":
                layers.restore(change, lesson, self.settings.provisional_ttl)
        teacher.compare([number] if archived else [])

    def rule(self, contradiction: int, winner: State) -> None:
        from brain.learning.contradictions import rule

        self.require("memory")
        with self.log.change("settled contradiction", str(contradiction)) as change:
            rule(change, contradiction, winner)

    def sleep(self) -> Slept:
        from brain.learning.sleep import sleep

        self.require("sleep")
        return sleep(self._teacher(), self.assembly().config.dispatch(COLUMN).min_confidence)

    def has_lesson(self, question: str) -> bool:
        """Whether this very question has been taught."""
        with self.memory.current() as index:
            return bool(index.by_key.get(Wording(question).key, set()) - index.confined)

    def observe(self, trace: Mapping[str, Any]) -> None:
        """Take note of an answer that was given."""
        if self.may("enabled") and self._journal.note(trace):
            self._background.wake()

    def flush(self) -> None:
        try:
            self._journal.flush(self.assembly().config.settings.traces)
        except FileError as error:
            log.warning("uses of lessons and blocked questions could not be stored: %s", error)

    def warm(self) -> None:
        """Load the lessons, and embed in the background those that were taught without the models."""
        if self.log.revision() and self.outline.current().has_lessons:
            from brain.learning.lookalikes import prepare

            prepare()
            with self.memory.current():
                self._background.wake()

    def close(self) -> None:
        self._background.close()
        self.flush()
        if self._surprised:  # a command ends before the background has had its turn
            with suppress(BrainError):
                self._recalibrate()

    def _teacher(self) -> "Teacher":
        from brain.learning.teaching import Teacher

        self.require("memory")
        self.flush()  # uses count in a score, and a lesson clears its blocked question
        return Teacher(self.memory, self.log, self.settings)

    def _catch_up(self) -> None:
        self.flush()
        if self.store.outage or not (self.may("memory") and self.outline.current().has_lessons):
            return
        from brain.learning.sleep import pressure

        while not self._background.closed.is_set() and self._teacher().embed_some():
            pass
        with self.store.read() as connection:
            tired = pressure(connection, self.log.last(SLEPT)) >= self.settings.replay.after
        if tired and self.may("sleep") and not self._background.closed.is_set():
            self._surprised = False
            self.sleep()
        elif self._surprised:
            self._recalibrate()

    def _recalibrate(self) -> None:
        from brain.learning.sleep import recalibrate

        self._surprised = False
        recalibrate(self._teacher())


def _found(found: list[Lesson], number: int) -> Lesson:
    if not found:
        raise InputError(f"no lesson {number}", "id", "not_found")
    return found[0]
