"""Study: look the blocked questions up in a library, keep what checks out, and test on other questions."""

import json
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from brain.bench.cases import Expectation
from brain.core.answer import Answer
from brain.core.documents import Gene
from brain.core.errors import FileError, InputError
from brain.core.files import digest, read_text
from brain.core.request import Request
from brain.core.workspace import Workspace
from brain.core.yamlfile import YamlFile
from brain.engine import Brain
from brain.knowledge.adding import Options
from brain.knowledge.tables.sheets import SHEET_SUFFIXES, read_sheets
from brain.learning.faq import LINES, read_records, role_of
from brain.learning.wording import Wording


@dataclass(frozen=True)
class Topic:
    request: Request
    expect: Expectation | None = None

    def accepts(self, answer: Answer) -> bool:
        """Whatever its source: a kept passage has another name than the document that it came from."""
        return self.expect is None or self.expect.model_copy(update={"source": None}).accepts(answer)


@dataclass(frozen=True)
class Mark:
    """On the questions that were held out. Only one with an expected answer can be found wrong."""

    answered: int
    wrong: int


@dataclass(frozen=True)
class Round:
    asked: int
    blocked: int
    kept: int
    after: Mark


@dataclass
class Report:
    held_out: int
    before: Mark
    rounds: list[Round] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def study(brain: Brain, questions: Path, library: Path, rounds: int, hold_out: float) -> Report:
    """Each round takes its share of the questions, of which what was kept before may answer some."""
    for switch in ("memory", "exploring"):
        brain.learning.require(switch)
    topics = _distinct(read_topics(questions))
    held, rest = topics[: round(hold_out * len(topics))], topics[round(hold_out * len(topics)) :]
    if not rest:
        raise FileError(questions, "it has no questions to learn from")
    with _opened(brain, library) as (shelves, warnings):
        report = Report(len(held), _mark(brain, held), warnings=warnings)
        for share in (rest[first::rounds] for first in range(min(rounds, len(rest)))):
            blocked = [topic for topic in share if brain.rehearse(topic.request).status == "unknown"]
            found = [finding for topic in blocked if (finding := _look_up(shelves, topic))]
            _keep(brain, found)
            report.rounds.append(Round(len(share), len(blocked), len(found), _mark(brain, held)))
    return report


def read_topics(path: Path) -> Iterator[Topic]:
    """A question a line; or JSON Lines or a sheet, as for `brain teach` or `brain bench`."""
    for line, record in _records(path):
        try:
            request = Request.checked({"question": record.get("question")})
        except InputError as error:
            raise FileError(path, str(error), line) from None
        expect = record.get("expect") or ({"contains": [str(record["answer"])]} if record.get("answer") else None)
        yield Topic(request, YamlFile(f"{path}:{line}", expect).validate(Expectation) if expect else None)


def _records(path: Path) -> Iterator[tuple[int, dict[Any, Any]]]:
    if path.suffix.lower() in LINES:
        yield from read_records(path)
    elif path.suffix.lower() in SHEET_SUFFIXES:
        for sheet in read_sheets(path):
            if "question" not in (roles := list(map(role_of, sheet.columns))):
                raise FileError(path, "head one column `question` (问题)")
            rows = ((number, dict(zip(roles, cells, strict=True))) for number, cells in sheet.lines())
            yield from ((number, record) for number, record in rows if record["question"])
    else:
        lines = enumerate(read_text(path).split("\n"), start=1)
        yield from ((number, {"question": line}) for number, line in lines if line.strip())


def _distinct(topics: Iterator[Topic]) -> list[Topic]:
    """In an order that owes nothing to the file's, and with no question both learned from and tested on."""
    by_key = {Wording(topic.request.question).key: topic for topic in topics}
    return [by_key[key] for key in sorted(by_key)]


@contextmanager
def _opened(brain: Brain, library: Path) -> Iterator[tuple[Brain, list[str]]]:
    """The library, in a workspace of its own that has nothing else."""
    models, knowledge = brain.assembly.config.settings.models, brain.assembly.config.settings.knowledge
    folder = models.folder and str(brain.workspace.root / models.folder.expanduser())
    settings = {
        "brain": 1,
        "models": models.model_dump() | {"folder": folder},
        "knowledge": knowledge.model_dump(mode="json") | {"starter": False},
    }
    with tempfile.TemporaryDirectory() as scratch:
        workspace = Workspace(Path(scratch), scratch=True)
        workspace.config.write_text(json.dumps(settings, ensure_ascii=False), "utf-8")
        with Brain(workspace) as shelves:
            added = shelves.add(library, kind="document")
            if not added.documents:
                raise added.errors[0] if added.errors else FileError(library, "it has no documents that can be read")
            yield shelves, list(map(str, [*added.errors, *added.warnings]))


def _look_up(shelves: Brain, topic: Topic) -> tuple[str, Answer, Gene] | None:
    """It checks out if it is a sure quotation that nothing disputes, and is what was expected, if anything was."""
    answer, trace = shelves.answer(topic.request)
    if answer.status != "answered" or answer.warnings or not answer.sources or not topic.accepts(answer):
        return None
    retrieved = (event["details"]["genes"] for event in trace["events"] if event["event"] == "retrieved")
    genes = shelves.knowledge.documents.genes([gene["gene"] for found in retrieved for gene in found])
    source = answer.sources[0]
    quoted = (gene for gene in genes.values() if gene.document == source.document and source.quote in gene.text)
    return next(((topic.request.question, answer, gene) for gene in quoted), None)


def _keep(brain: Brain, found: Sequence[tuple[str, Answer, Gene]]) -> None:
    """The answer as a lesson, and its passage as a document, which can answer other questions too."""
    with tempfile.TemporaryDirectory() as scratch:
        files = set()
        for question, answer, gene in found:
            brain.learning.teach(question, answer.answer, origin=f"study:{gene.document}")
            name = f"study-{digest(gene.text)}"
            passage = {"id": f"{gene.document}#{name}", "title": answer.sources[0].title, "text": gene.text}
            files.add(file := Path(scratch, f"{name}.jsonl"))
            file.write_text(json.dumps(passage), "utf-8")
        if errors := brain.knowledge.upload(sorted(files), Options()).errors:
            raise errors[0]


def _mark(brain: Brain, held: Sequence[Topic]) -> Mark:
    answers = [(topic, brain.rehearse(topic.request)) for topic in held]
    verdicts = [topic.accepts(answer) for topic, answer in answers if answer.status == "answered"]
    return Mark(len(verdicts), verdicts.count(False))
