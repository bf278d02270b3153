"""Learning: the one door to what a workspace has been taught."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from sqlalchemy import insert

from brain.core.errors import BrainError
from brain.core.settings import Learning as Settings
from brain.learning.log import Log
from brain.learning.records import Judged, Taught
from brain.learning.requests import Feedback, Pair
from brain.learning.tables import lessons
from brain.store.database import Store

if TYPE_CHECKING:
    from brain.assembly import Assembly

Switch = Literal["enabled", "memory", "tools", "sleep", "exploring", "soft_alignment"]


class Learning:
    def __init__(self, store: Store, assembly: Callable[[], "Assembly"]) -> None:
        """`assembly` gives the settings of the moment, which change while this object lives."""
        self.store = store
        self.log = Log(store)
        self.assembly = assembly

    @property
    def settings(self) -> Settings:
        return self.assembly().config.settings.learning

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
        return self._teach([Pair.checked({"question": question, "answer": answer})], origin, session)

    def teach_file(self, path: Path) -> Taught:
        from brain.learning.faq import read_faq

        return self._teach(read_faq(path).pairs, f"file:{path.name}", None)

    def feedback(self, trace: Mapping[str, Any], verdict: Feedback) -> Judged:
        self.require("memory")
        return Judged(True, learned=self.teach(trace["request"]["question"], verdict.correction or "").lessons)

    def observe(self, trace: Mapping[str, Any]) -> None:
        """Take note of an answer that was given."""

    def close(self) -> None:
        self.log.close()

    def _teach(self, pairs: Sequence[Pair], origin: str, session: str | None) -> Taught:
        self.require("memory")
        with self.log.change("taught", origin) as change:
            row: dict[str, Any] = dict.fromkeys(["rights", "wrongs", "uses"], 0) | {"wording": "", "figures": ""}
            row |= {"origin": origin, "session": session, "denies": False, "features": b"", "layer": "fast"}
            row |= {"taught_at": change.at, "used_at": change.at, "revision": change.revision}
            for pair in pairs:
                change.connection.execute(insert(lessons), row | vars(pair))
        return Taught(new=len(pairs))
