"""Our parsers as functions of any text. Each may refuse with a `BrainError`; whatever else it raises is a fault."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from brain import Brain, BrainError, Context, Question
from brain.chat import thinking
from brain.columns.compound import LONGEST
from brain.columns.compound.splitting import parts_of
from brain.columns.reason.sides import sides_of
from brain.core.documents import Gene
from brain.core.pipeline import Attempt
from brain.core.question import Turn
from brain.core.request import Request
from brain.core.trace import Trace
from brain.knowledge.concepts.extraction import edges_in
from brain.knowledge.genes import cut
from brain.knowledge.tables.loading import load_sheets
from brain.language.query import query_of
from brain.learning.faq import read_faq
from brain.maths import expressions, reference
from brain.maths.linking import link

SAMPLES = Path(__file__).parent / "samples"
NOW = datetime.fromisoformat("2026-03-10T09:00:00+08:00")
TOOLS = json.loads((SAMPLES / "tools.json").read_text("utf-8"))


@dataclass(frozen=True)
class Target:
    run: Callable[[Brain, str], None]
    seeds: Sequence[str]  # files of the repository, whose texts are the first inputs
    topics: Sequence[str]  # the word lists under brain/language/, whose words are mixed into them
    longest: int = 300  # characters


@contextmanager
def workspace(home: Path) -> Iterator[Brain]:
    (home / "config.yaml").write_text("brain: 1\nknowledge: {starter: false}\nmodels: {enabled: false}\n")
    with Brain.open(home) as brain:
        assert not brain.add(*sorted(SAMPLES.glob("shop/*"))).errors
        yield brain


def question(brain: Brain, text: str) -> None:
    """Numerals, quantities and dates; follow-ups, parts and sides; the query for retrieval; the bias checks."""
    for asked in _converse(brain, text):
        assert len(asked.folded) == len(asked.text)
        places = [place for span in asked.spans for place in (span.start, span.end)]
        assert places == sorted(places) and all(0 <= place <= len(asked.text) for place in places)
        assert all(period.first <= period.last for period in asked.dates)
        if len(asked.text) <= LONGEST:  # as in their columns
            parts_of(asked)
            sides_of(asked.text)
        query_of(asked, brain.assembly.config.settings.knowledge)


def mathematics(brain: Brain, text: str) -> None:
    """Typed and spoken arithmetic, conversions and calendars. Algebra is read but not solved, which may never end."""
    with suppress(BrainError):
        expressions.parse(text)
    for asked in _converse(brain, text, "tool"):
        brain.assembly.lanes["algebra"].column.wants(asked, _context(brain, asked))


def formulas(brain: Brain, text: str) -> None:
    _converse(brain, text, "formula", "trend")


def logic(brain: Brain, text: str) -> None:
    _converse(brain, text, "logic")


def tables(brain: Brain, text: str) -> None:
    _converse(brain, text, "data")


def packs(brain: Brain, text: str) -> None:
    book = link([("shared", SAMPLES / "shared.yaml"), ("fuzzed", _saved(brain, "pack.yaml", text))], {})
    own = [formula for formula in book.as_written() if formula.pack != "shared"]
    assert book.vocabulary
    reference.markdown(book, own)
    for formula in own:
        for goal in formula.unknowns:
            with suppress(BrainError):
                known = {one.short_id: (2, 3) if one.many else 2 for one in formula.quantities if one is not goal}
                book.solve(repr(formula), **known)


def files(brain: Brain, text: str) -> None:
    """The same text as each kind of file: its layout, genes and relations; its table and cells; its lessons."""
    for suffix in (".txt", ".md", ".html", ".jsonl", ".csv"):
        path = _saved(brain, f"file{suffix}", text)
        with suppress(BrainError):
            for document in brain.assembly.loaders[suffix].load(path):
                for gene in cut(document).genes[:3]:
                    edges_in(Gene(0, "file", document.title, gene.text, gene.headings, role=gene.role))
        with suppress(BrainError):
            read_faq(path)
    (database := path.with_suffix(".sqlite")).unlink(missing_ok=True)
    with suppress(BrainError):
        load_sheets(path, database)


def calls(brain: Brain, text: str) -> None:
    """The first line asks something of the tools, and any more is what one of them returned."""
    request, _, result = text.partition("\n")
    step = {"id": "call_1", "request": request, "name": "search_files", "arguments": {"query": "a"}, "result": result}
    if asked := _question(request):
        context = _context(brain, asked)
        thinking.think({"tools": TOOLS, "steps": [step] if result else []}, context)
        _raise_what_was_survived(context.trace)


TARGETS = {
    "question": Target(
        question,
        ["tests/pipeline/test_perception.py", "tests/tools/test_[cn]*.py", "tests/reasoning/test_[cp]*.py"],
        ["numerals", "units", "dates", "periods", "query", "compound", "conversation", "biases"],
    ),
    "mathematics": Target(mathematics, ["tests/tools/test_*.py"], ["numerals", "units", "dates", "tools/*"]),
    "formulas": Target(
        formulas, ["tests/formulas/test_[aw]*.py", "tests/logic/test_trends.py"], ["formulas", "trend", "units"]
    ),
    "logic": Target(logic, ["tests/logic/test_de*.py"], ["logic"], 600),
    "tables": Target(tables, ["tests/tables/test_questions.py", "tests/fuzz/samples/shop/*"], ["data", "periods"]),
    "packs": Target(packs, ["tests/fuzz/samples/packs/*"], [], 2000),
    "files": Target(
        files,
        ["tests/documents/test_text.py", "tests/tables/test_sheets.py", "tests/fuzz/samples/shop/*"],
        ["layout", "sheets", "sentences", "relations"],
        2000,
    ),
    "calls": Target(calls, ["tests/chat/test_[at]*.py"], ["calls", "chat", "kinds", "dates"], 600),
}


def _converse(brain: Brain, text: str, *columns: str) -> list[Question]:
    """Ask each line of these columns, here and unguarded, so that a fault is raised and a hang can be interrupted."""
    perceived, turns = [], []

    def attempt(context: Context) -> list[Attempt]:
        perceived.append(context.question)
        lanes = [brain.assembly.lanes[name] for name in columns]
        own = {lane: lane.context_for(context, context.remaining) for lane in lanes}
        wanting = [lane for lane in lanes if lane.column.wants(context.question, own[lane])]
        return [
            Attempt(lane.column.name, lane.column.intent, "proposed", 0.5, found)
            for lane in wanting
            if (found := lane.answer(own[lane]))
        ]

    for asked in filter(None, map(_question, text.split("\n", 2))):
        context = _context(brain, asked.but(turns=[*turns]))
        answer, decision = brain.assembly.think(context, attempt)
        _raise_what_was_survived(context.trace)
        json.dumps(answer.to_dict(), allow_nan=False)
        memo = decision.chosen.candidate.memo if decision.chosen and decision.chosen.candidate else {}
        turns.append(Turn(asked.text, answer.answer, answer.status, answer.intent, answer.column, memo))
    return perceived


def _question(text: str) -> Question | None:
    with suppress(BrainError):
        return Question(Request.checked({"question": text}).question, NOW)
    return None


def _context(brain: Brain, asked: Question) -> Context:
    return Context(brain.assembly, asked, Trace(), time.monotonic() + 3600)


def _raise_what_was_survived(trace: Trace) -> None:
    for event in trace.events:
        if event["event"] in ("plugin_failed", "tool_failed") or event["details"].get("outcome") == "error":
            raise AssertionError(event["details"]["cause"])


def _saved(brain: Brain, name: str, text: str) -> Path:
    (path := brain.workspace.root / name).write_bytes(text.encode())
    return path
