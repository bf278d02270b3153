"""One turn of a conversation about tables: a question, a follow-up, a choice among options, or a confirmation."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from brain import Candidate, Context, Question
from brain.columns.data import doubts, results
from brain.columns.data.database import Database
from brain.columns.data.dictionary import dictionary
from brain.columns.data.holdings import Holdings
from brain.columns.data.lookups import look_up
from brain.columns.data.marks import Wording
from brain.columns.data.meaning import name_meant
from brain.columns.data.presenting import LEAST_SURE, SURE, of_lookup, of_reading
from brain.columns.data.query import Change, Query
from brain.columns.data.search import WRITES, Outcome, Reading, interpret
from brain.columns.data.writing import Writer
from brain.core.errors import without_passwords
from brain.core.question import Language
from brain.language.lexicon import say

log = logging.getLogger("brain")

LONGEST_QUESTION = 120  # tokens
LONGEST_THREAD = 12  # follow-ups
MOST_RIVALS = 4
MARGIN = 0.3  # seconds kept back from the column's timeout, in which to say that a query was stopped
CLARIFY = 0.6  # below any column's own bar, so that one which can answer still does
NOT_QUERIES = ("why", "how-to")
SETTINGS = (
    "table",
    "value",
    "period",
    "each",
    "extreme",
    *WRITES,
)  # a question with none goes on from the last
Thread = list[list[str]]  # the text and the clock of a question and of each follow-up


class Dialogue:
    def __init__(self, question: Question, context: Context, holdings: Holdings) -> None:
        self._question, self._context, self._holdings = question, context, holdings
        last = question.turns[-1] if question.turns else None
        self._memo = last.memo if last and last.column == "data" else {}
        self._writer = Writer(question, context, holdings)
        self._deadline = context.deadline - min(MARGIN, context.remaining / 2)

    def reply(self) -> Candidate | None:
        question = self._question
        if len(question.tokens) > LONGEST_QUESTION:
            return None
        try:
            return self._writer.confirmation(self._memo) or self._answer()
        except SQLAlchemyError as error:
            cause = without_passwords(str(getattr(error, "orig", None) or error))
            text = self._say("too_slow") if self._context.remaining <= MARGIN else self._say("failed", cause=cause)
            return Candidate(text, SURE, status="unknown")

    def _answer(self) -> Candidate | None:
        question = self._question
        databases = self._holdings.databases(question.scope, self._context)
        faults = [
            self._say("unreachable", name=name, cause=cause)
            for name, cause in self._holdings.faults(question.scope).items()
        ]
        if not databases:
            wanted = faults and (question.scope or question.intent == "DATA")
            return Candidate(faults[0], CLARIFY, status="unknown") if wanted else None
        wording, thread, outcome = self._understand(databases)
        assumed: list[str] = []
        if not outcome.readings and not thread and (guess := self._by_meaning(wording, outcome)):
            wording, outcome, assumed = guess
        thread = [*thread, [wording.text, question.now.isoformat()]]
        self._context.note("read", marks=_marks_read(wording, outcome), readings=len(outcome.readings))
        if outcome.readings and not self._is_prose(outcome.readings[0]):
            candidate: Candidate | None = self._act(outcome.readings[:MOST_RIVALS], wording, thread)
            if candidate and self._is_hollow(outcome.readings[0], candidate):
                candidate = self._look_up(databases)
        else:
            candidate = self._look_up(databases) or self._ask_about(outcome, wording, thread)
        if candidate and assumed:
            candidate = replace(candidate, confidence=LEAST_SURE, assumptions=[*assumed, *candidate.assumptions])
        if candidate and not question.scope:
            faults += stray_aliases(self._holdings, self._context, question.language)
        return candidate and replace(candidate, warnings=[*candidate.warnings, *faults])

    def _understand(self, databases: Sequence[Database]) -> tuple[Wording, Thread, Outcome]:
        """The question's readings, and the earlier questions that they build on."""
        text, thread = self._question.text, self._memo.get("thread", [])
        if "blank" in self._memo and (choice := self._choice()):
            (start, end), (asked, _) = self._memo["blank"], thread[-1]
            text, thread = f"{asked[:start]} {choice} {asked[end:]}", thread[:-1]
        elif "options" in self._memo:
            thread = thread[:-1]
        wording = Wording(text, self._question.now)
        alone = interpret(wording, databases)
        names_table = any(
            item.role == "table" or (item.term and not item.field)
            for one in alone.readings[:1]
            for item in one.draft.items
        )
        refers_back = any(mark.role == "again" for one in alone.readings[:1] for mark in one.draft.marks)
        stands = bool(alone.readings) and not self._is_prose(alone.readings[0])
        bare = stands and _is_bare(alone.readings[0])
        if thread and (refers_back or bare or not stands or (self._question.follows_up and not names_table)):
            base = self._recall(thread, databases)
            if base and isinstance(base.meaning, Query):
                follow_up = interpret(wording, [base.draft.database], base.meaning)
                strays = (
                    bare
                    and not (refers_back or self._question.follows_up)
                    and not alone.readings[0].draft.mentioned <= {*base.meaning.tables}
                )
                if (follow_up.readings and not strays) or not stands:
                    return wording, thread, follow_up
        return wording, [], alone

    def _by_meaning(self, wording: Wording, outcome: Outcome) -> tuple[Wording, Outcome, list[str]] | None:
        """The question with a name in place of the words that were not understood, if it can then be read."""
        if not (outcome.plainest and outcome.obstacle and outcome.obstacle.is_strange):
            return None
        (path, database), dense = outcome.plainest, self._context.assembly.knowledge.indexes.dense
        if not dense or not (self._question.scope or doubts.is_about_tables(path, wording)):
            return None
        first, last = doubts.stretch(path, outcome.obstacle)
        if not (name := name_meant(words := wording.written(first, last), path, database, dense.embedder)):
            return None
        start, end = wording.tokens[first].start, wording.tokens[last - 1].end
        reworded = Wording(f"{wording.text[:start]}{name}{wording.text[end:]}", wording.now)
        outcome = interpret(reworded, [database])
        if not outcome.readings or isinstance(outcome.readings[0].meaning, Change):
            return None
        return reworded, outcome, [self._say("read_as", words=words, name=name)]

    def _look_up(self, databases: Sequence[Database]) -> Candidate | None:
        """The row that the question points at by itself, or after the ones before it."""
        question, earlier = self._question, self._memo.get("thread", [])[-LONGEST_THREAD:]
        asked = [[question.text, question.now.isoformat()]]
        sheets = [(one, *sheet) for one in databases for sheet in self._holdings.sheets(one, self._deadline)]
        threads = [asked, [*earlier, *asked]][:: -1 if question.follows_up else 1] if earlier else [asked]
        for thread in threads if sheets and question.query_type != "why" else ():
            wordings = [Wording(text, datetime.fromisoformat(now)) for text, now in thread]
            found = [(one, database) for database, table, rows in sheets if (one := look_up(wordings, table, rows))]
            if found:
                lookup, database = max(found, key=lambda one: one[0].score)
                self._context.note("look-up", table=lookup.table.name, doubt=round(lookup.doubt, 2))
                result = results.run(lookup.query, database, self._context.settings["max_rows"], self._deadline)
                return replace(of_lookup(lookup, result, database, question.language), memo={"thread": thread})
        return None

    def _choice(self) -> str | None:
        """The option that the question picks, by its full name or its column's."""
        said = self._question.text.strip(" .。!！").lower()
        picked = [one for one in self._memo["options"] if said in (one.lower(), one.partition(".")[2].lower())]
        return picked[0].replace(".", " ", 1) if len(picked) == 1 else None

    def _recall(self, thread: Thread, databases: Sequence[Database]) -> Reading | None:
        reading = None
        for text, now in thread if len(thread) <= LONGEST_THREAD else ():
            base = reading.meaning if reading and isinstance(reading.meaning, Query) else None
            if not (readings := interpret(Wording(text, datetime.fromisoformat(now)), databases, base).readings):
                return None
            reading, databases = readings[0], [readings[0].draft.database]
        return reading

    def _is_prose(self, reading: Reading) -> bool:
        """Whether a reading is an accident, as one of "how do I delete an order" would be."""
        if isinstance(reading.meaning, Change):
            return self._question.query_type in NOT_QUERIES
        if self._question.scope or reading.draft.base:
            return False
        return self._question.query_type == "why" or not doubts.is_substantial(
            reading.meaning, reading.draft.marks, reading.draft.wording
        )

    def _is_hollow(self, reading: Reading, candidate: Candidate) -> bool:
        """Whether the answer only counts or names the one row of a sheet that the question itself has named."""
        query, draft = reading.meaning, reading.draft
        if not isinstance(query, Query) or not candidate.value or len(candidate.value["rows"]) != 1:
            return False
        sheets = [table.name for table, _ in self._holdings.sheets(draft.database, self._deadline)]
        return query.tables[0] in sheets and doubts.only_repeats(query, draft)

    def _act(self, readings: list[Reading], wording: Wording, thread: Thread) -> Candidate:
        best = readings[0]
        if isinstance(best.meaning, Change):
            if len(readings) == 1 or not self._writer.allows(best):
                return self._writer.propose(best)
            return self._ask_which(readings, wording, thread)
        found = [
            results.run(one.meaning, one.draft.database, self._context.settings["max_rows"], self._deadline)
            for one in readings
            if isinstance(one.meaning, Query)
        ]
        if not all(_agree(found[0], other) for other in found[1:]):
            return self._ask_which(readings, wording, thread)
        return replace(of_reading(best.draft, best.meaning, found[0], self._question.language), memo={"thread": thread})

    def _ask_which(self, readings: list[Reading], wording: Wording, thread: Thread) -> Candidate:
        options, mark = doubts.differences(readings)
        text = self._say("ambiguous", options=options)
        return self._clarify(text, options, wording, (mark.first, mark.last) if mark else None, thread)

    def _ask_about(self, outcome: Outcome, wording: Wording, thread: Thread) -> Candidate | None:
        if not outcome.plainest or outcome.readings or self._question.query_type in (*NOT_QUERIES, "definition"):
            return None
        path, database = outcome.plainest
        refines = len(thread) > 1 and self._question.follows_up
        if not (self._question.scope or refines or doubts.is_about_tables(path, wording)):
            return None
        span = doubts.stretch(path, outcome.obstacle) if outcome.obstacle else None
        words = wording.written(*span) if span else ""
        options = doubts.nearest_columns(words, path, database)
        text = self._say("unplaced" if span else "unclear", words=words, options=options)
        mixed = [
            str(m.field)
            for m in path.marks
            if m.role == "field" and m.field and m.field.kind == "text" and m.field.low is not None
        ]
        warnings = [self._say("mixed", name=name) for name in mixed]
        return replace(
            self._clarify(text, options, wording, span, thread), missing=[words] if span else [], warnings=warnings
        )

    def _clarify(
        self, text: str, options: list[str], wording: Wording, span: tuple[int, int] | None, thread: Thread
    ) -> Candidate:
        memo: dict[str, Any] = {"thread": thread, "options": options}
        if span:
            memo["blank"] = [wording.tokens[span[0]].start, wording.tokens[span[1] - 1].end]
        return Candidate(text, SURE if self._question.scope else CLARIFY, status="clarify", options=options, memo=memo)

    def _say(self, message: str, **values: Any) -> str:
        return say(self._question.language, f"data.{message}", **values)


def _marks_read(wording: Wording, outcome: Outcome) -> list[dict[str, str]]:
    plainest = outcome.plainest[0].marks if outcome.plainest else ()
    return [
        {"words": wording.written(mark.first, mark.last), "as": mark.role, "of": str(mark.field or mark.table)}
        for mark in (outcome.readings[0].draft.marks if outcome.readings else plainest)
    ]


def _is_bare(reading: Reading) -> bool:
    return not reading.draft.conditions and not any(mark.role in SETTINGS for mark in reading.draft.marks)


def _agree(one: results.Result, other: results.Result) -> bool:
    """Whether two results are the same answer, though one may show more columns."""
    narrow, wide = sorted(
        ({tuple(sorted(map(str, column))) for column in zip(*result.rows, strict=True)} for result in (one, other)),
        key=len,
    )
    return len(one.rows) == len(other.rows) and narrow <= wide


def stray_aliases(holdings: Holdings, context: Context, language: Language) -> list[str]:
    stray = holdings.stray_aliases(context)
    return [say(language, "data.stray_alias", key=key, options=nearest) for key, nearest in stray.items()]


def rehearse(holdings: Holdings, context: Context) -> None:
    """Load the word lists and describe every database."""
    Wording("2025", context.question.now).literals()
    dictionary()
    holdings.databases(None, context)
    for message in stray_aliases(holdings, context, "en"):
        log.warning("%s", message)
