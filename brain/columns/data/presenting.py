"""A query's result as a candidate, with what was assumed on the way to it."""

from collections.abc import Iterable, Mapping
from typing import Any

from brain import Candidate
from brain.columns.data import results
from brain.columns.data.database import Database
from brain.columns.data.draft import Draft
from brain.columns.data.lookups import Lookup
from brain.columns.data.query import Query
from brain.core.answer import Source
from brain.core.question import Language
from brain.language.lexicon import say

SURE, LEAST_SURE, DOUBT_PER_LOOSENESS = 0.97, 0.72, 0.1
LOOKED_UP = 0.9  # a row that was found by its words, and not by the grammar

Assumption = tuple[str, Mapping[str, Any]]


def of_reading(draft: Draft, query: Query, result: results.Result, language: Language) -> Candidate:
    loose = [mark for mark in draft.marks if mark.role in ("table", "field") and mark.looseness >= 0.25]
    assumed = [
        ("read_as", {"words": draft.wording.written(m.first, m.last), "name": m.field or m.table}) for m in loose
    ]
    doubt = DOUBT_PER_LOOSENESS * (sum(mark.looseness for mark in draft.marks) + 0.3 * len(draft.chosen))
    return _candidate(query, result, draft.database, SURE - doubt, [*assumed, *draft.assumptions], language)


def of_lookup(lookup: Lookup, result: results.Result, database: Database, language: Language) -> Candidate:
    assumed: list[Assumption] = [("row_by", {"cells": [cell.text.written for cell in lookup.cells]})]
    assumed += [("ignored", {"words": lookup.ignored})] if lookup.ignored else []
    confidence = LOOKED_UP - DOUBT_PER_LOOSENESS * lookup.doubt
    return _candidate(lookup.query, result, database, confidence, assumed, language)


def _candidate(
    query: Query,
    result: results.Result,
    database: Database,
    confidence: float,
    assumed: Iterable[Assumption],
    language: Language,
) -> Candidate:
    value = {
        "kind": "table",
        "columns": results.headings(query, language),
        "rows": result.rows,
        "sql": result.sql,
        "parameters": result.parameters,
        "truncated": result.truncated,
    }
    warnings = [name for name in ("truncated", "tied") if getattr(result, name)]
    return Candidate(
        results.summary(query, result, language),
        max(LEAST_SURE, confidence),
        value=value,
        steps=[result.sql, *([f"← {result.parameters}"] if result.parameters else [])],
        assumptions=list(dict.fromkeys(say(language, f"data.{name}", **values) for name, values in assumed)),
        warnings=[say(language, f"data.{name}", count=len(result.rows)) for name in warnings],
        sources=[Source(database.source.name_of(table), table, result.sql) for table in query.tables],
    )
