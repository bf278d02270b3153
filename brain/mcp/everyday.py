"""The tools that need no loop: what each takes, what it returns, and what it does."""

import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from brain.core.answer import Answer
from brain.core.context import Context
from brain.core.errors import InputError, StoreError
from brain.core.question import Question
from brain.core.request import Name, QuestionText, Request
from brain.core.trace import Trace
from brain.learning.records import Taught
from brain.learning.requests import Checked, Pair
from brain.sessions.narrowing import without
from brain.sessions.reports import Panel

if TYPE_CHECKING:
    from brain.engine import Brain

LONGEST_TEXT = 1_000_000
COMPUTING = ("TOOL", "FORMULA")
Scope = Annotated[Name | None, Field(description="Use only this document or table, by its id in `list_sources`.")]
Clock = Annotated[str | None, Field(description="The time for relative dates, in ISO 8601. By default, the server's.")]


class Ask(Checked):
    question: QuestionText = Field(description="In Chinese or English, as a person would ask it.")
    session: Name | None = Field(None, description="Any id that you choose. Questions that share one can follow up.")
    scope: Scope = None
    now: Clock = None
    panel: Panel | None = Field(None, description="How much the text shows. By default, as `psych` finds.")


@dataclass(frozen=True, kw_only=True)
class Asked(Answer):
    panel: Panel
    text: str


def ask(brain: "Brain", given: Ask) -> Asked:
    from brain.language.folding import fold, language_of
    from brain.sessions.panels import shown

    request = Request.checked(given.model_dump(exclude={"panel"}))
    panel = given.panel or (brain.loop.barrier(given.session, given.question).panel if given.session else "full")
    answer, _ = brain.answer(request)
    language = language_of(fold(answer.understood or given.question))
    return Asked(**vars(answer), panel=panel, text=shown(answer, panel, language))


class Calculate(Checked):
    expression: QuestionText = Field(description="Such as `2^10/3`, `5 km in miles` or `12V 100欧姆电流多少`.")
    now: Clock = None


def calculate(brain: "Brain", given: Calculate) -> Answer:
    request = Request.checked({"question": given.expression, "now": given.now})
    others = (name for name, lane in brain.assembly.lanes.items() if lane.column.intent not in COMPUTING)
    return brain.answer(request, without(others))[0]


class Search(Checked):
    query: QuestionText = Field(description="Keywords or a question.")
    limit: Annotated[int, Field(ge=1, le=50)] = 5
    scope: Scope = None


@dataclass(frozen=True)
class Passage:
    document: str
    title: str
    headings: Sequence[str]
    location: str | None
    text: str
    score: float


@dataclass(frozen=True)
class Passages:
    passages: Sequence[Passage]


def search(brain: "Brain", given: Search) -> Passages:
    assembly, question = brain.assembly, Question(given.query, datetime.now().astimezone(), given.scope)
    context = Context(assembly, question, Trace(), time.monotonic() + assembly.config.settings.thinking.deadline)
    found = ((hit.gene, round(hit.score, 4)) for hit in context.retrieve(given.query, given.limit))
    return Passages([Passage(g.document, g.title, g.headings, g.location, g.text, score) for g, score in found])


def teach(brain: "Brain", given: Pair) -> Taught:
    return brain.teach(given.question, given.answer)


class AddDocument(Checked):
    name: Annotated[str, Field(pattern=r"^\w([\w .()-]*[\w)])?$", max_length=60)] = Field(
        description="Letters, digits, spaces and `._-()`. Text added earlier under this name is replaced."
    )
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_TEXT)] = Field(description="Plain text or Markdown.")
    domain: Name | None = Field(None, description="Its subject, such as `hr`.")


@dataclass(frozen=True)
class Stored:
    id: str
    changed: bool  # False if that very text was there already
    warnings: Sequence[str]


def add_document(brain: "Brain", given: AddDocument) -> Stored:
    from brain.knowledge.adding import Options

    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, f"{given.name.removesuffix('.md')}.md")
        try:
            file.write_text(given.text, "utf-8", newline="")
        except OSError as error:
            raise StoreError.of(scratch, error) from error
        added = brain.knowledge.upload([file], Options(given.domain))
    if added.errors:
        raise InputError(f"text: {added.errors[0].cause}", "text", "unreadable_file")
    [stored] = (listed.id for listed in brain.listed() if listed.origin == f"upload/{file.name}")
    return Stored(stored, not added.unchanged, [warning.cause for warning in added.warnings])


class Page(Checked):
    limit: Annotated[int, Field(ge=1, le=1000)] = 100
    offset: Annotated[int, Field(ge=0, le=10**12)] = 0


@dataclass(frozen=True)
class Holding:
    id: str
    kind: str  # document or table
    title: str
    domain: str | None
    size: int  # passages, or rows


@dataclass(frozen=True)
class Holdings:
    sources: Sequence[Holding]
    has_more: bool


def list_sources(brain: "Brain", given: Page) -> Holdings:
    found = brain.knowledge.listed(given.limit + 1, given.offset)
    page = [Holding(one.id, one.kind, one.title, one.domain, one.size) for one in found[: given.limit]]
    return Holdings(page, len(found) > given.limit)


class TraceId(Checked):
    trace_id: Name = Field(description="From an answer.")


@dataclass(frozen=True)
class Traced:
    id: str
    request: Mapping[str, Any]
    turns: Sequence[Mapping[str, Any]]
    fingerprints: Mapping[str, Any]
    events: Sequence[Mapping[str, Any]]
    answer: Mapping[str, Any]


def trace(brain: "Brain", given: TraceId) -> Traced:
    record = brain.trace(given.trace_id)
    return Traced(**{name: record[name] for name in Traced.__annotations__})
