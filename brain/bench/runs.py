"""A run of cases: its results, its figures, and how it differs from a saved one."""

import json
import shutil
import statistics
import tempfile
import uuid
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import TypeAdapter, ValidationError

from brain.bench.cases import Case, read_cases
from brain.core.errors import FileError, InputError
from brain.core.files import read_text
from brain.core.workspace import Workspace
from brain.engine import Brain

Outcome = Literal["right", "wrong", "declined"]


@dataclass(frozen=True)
class Result:
    id: str
    question: str
    intent: str
    answerable: bool
    outcome: Outcome
    said: str
    ms: float

    @property
    def merit(self) -> int:
        """Doing what the case expects is best, and a wrong answer is worse than none."""
        return -1 if self.outcome == "wrong" else int(self.outcome == "right" or not self.answerable)


class Figures(NamedTuple):
    cases: int
    right: float  # of the answerable cases
    precision: float  # of the answers given
    p50_ms: float
    p95_ms: float


def run(workspace: Workspace, path: Path) -> list[Result]:
    """Run a file of cases in the workspace, or a folder's cases.jsonl over that folder's own material."""
    cases = list(read_cases(path / "cases.jsonl" if path.is_dir() else path))
    if not cases:
        raise FileError(path, "there are no cases in it")
    [(commonest, times)] = Counter(case.id for case in cases).most_common(1)
    if times > 1:
        raise FileError(path, f"{times} cases have the id `{commonest}`")
    with _brain_for(workspace, path) as brain:
        brain.warm()
        return [_ask(brain, case) for case in cases]


def figures(results: Sequence[Result]) -> Figures:
    right = sum(result.outcome == "right" for result in results)
    given = sum(result.outcome != "declined" for result in results)
    answerable = sum(result.answerable for result in results)
    times = sorted(result.ms for result in results)
    return Figures(
        cases=len(results),
        right=right / answerable if answerable else 1.0,
        precision=right / given if given else 1.0,
        p50_ms=statistics.median(times),
        p95_ms=times[int(len(times) * 0.95)],
    )


def regressions(saved: Sequence[Result], results: Sequence[Result]) -> list[tuple[Result, Result]]:
    """The cases that fare worse than they did, then and now."""
    before = {result.id: result for result in saved}
    if not (pairs := [(before[now.id], now) for now in results if now.id in before]):
        raise InputError("the saved run has none of these cases, so there is nothing to compare")
    return [(then, now) for then, now in pairs if now.merit < then.merit]


def save(results: Sequence[Result], path: Path) -> None:
    try:
        path.write_text(json.dumps(list(map(asdict, results)), ensure_ascii=False, indent=1), "utf-8")
    except OSError as error:
        raise FileError(path, f"cannot be written: {error.strerror}") from error


def load(path: Path) -> list[Result]:
    try:
        return TypeAdapter(list[Result]).validate_json(read_text(path))
    except ValidationError as error:
        raise FileError(path, "not a run saved by `brain bench --save`") from error


@contextmanager
def _brain_for(workspace: Workspace, path: Path) -> Iterator[Brain]:
    material = [*path.glob("corpus.jsonl"), *sorted(path.glob("tables/*"))] if path.is_dir() else []
    lessons = sorted(path.glob("teach*.jsonl")) if path.is_dir() else []
    with tempfile.TemporaryDirectory() as scratch:
        if material or lessons:  # it goes into a copy of the workspace, never among the user's own documents
            for part in ("config.yaml", "plugins", "genepool"):
                if (source := workspace.root / part).exists():
                    (shutil.copytree if source.is_dir() else shutil.copy)(source, Path(scratch, part))
            workspace = Workspace(Path(scratch), scratch=True)
        with Brain(workspace) as brain:
            if material and (errors := brain.add(*material).errors):
                raise errors[0]
            for file in lessons:
                brain.teach_file(file)
            yield brain


def _ask(brain: Brain, case: Case) -> Result:
    session = uuid.uuid4().hex if case.before else None
    try:
        for question in [*case.before, case.q]:
            answer = brain.ask(question, session=session, now=case.now, scope=case.table)
    except InputError as error:
        raise InputError(f"case {case.id}: {error}") from error
    outcome: Outcome = "declined"
    if answer.status == "answered":
        outcome = "right" if case.expect.accepts(answer, case.lang) else "wrong"
    intent = case.intent or answer.intent
    return Result(case.id, case.q, intent, not case.expect.abstain, outcome, answer.answer, answer.elapsed_ms)
