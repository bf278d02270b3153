"""Writes: each is shown first, and runs once, in a transaction, when its code comes back."""

import json
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from brain import Candidate, Context, Question
from brain.columns.data.holdings import Holdings
from brain.columns.data.marks import Wording
from brain.columns.data.query import Change
from brain.columns.data.results import shown
from brain.columns.data.search import Reading, interpret
from brain.columns.data.sources import Files, Source
from brain.columns.data.statements import Statements
from brain.language.lexicon import say, words

CONFIRM_SECONDS = 600
CODE_LENGTH = 12
SURE = 0.97


class Writer:
    def __init__(self, question: Question, context: Context, holdings: Holdings) -> None:
        self._question, self._context, self._holdings = question, context, holdings
        self._tables = context.assembly.knowledge.tables

    def allows(self, reading: Reading) -> bool:
        name, settings = _source_name(reading), self._context.settings
        is_added = isinstance(reading.draft.database.source, Files)
        return self._context.caller.admin and bool(
            name in settings["writable"] if is_added else settings["sources"][name].writable
        )

    def propose(self, reading: Reading) -> Candidate:
        change, database = _change(reading), reading.draft.database
        if not self.allows(reading):
            return self._refuse("read_only" if self._context.caller.admin else "not_admin", name=_source_name(reading))
        statement, counter = Statements(change.rows, database).change(change)
        with database.source.connect(change.rows.tables, self._context.deadline) as connection:
            count = 1 if counter is None else connection.scalar(counter)
        if not count:
            return self._refuse("untouched")
        text, parameters = shown(statement, database)
        held = {
            "question": reading.draft.wording.text,
            "now": self._question.now.isoformat(),
            "scope": self._question.scope,
            "plan": [_source_name(reading), text, parameters],
            "count": count,
        }
        code = self._tables.hold(json.dumps(held), CONFIRM_SECONDS)
        action = self._say(change.action, count=count, table=change.rows.tables[0])
        statement_text = f"{text} ← {parameters}" if parameters else text
        message = self._say("confirm", action=action, statement=statement_text, code=code)
        return Candidate(
            message, SURE, status="clarify", confirmation=code, steps=[statement_text], memo={"code": code}
        )

    def confirmation(self, memo: Mapping[str, Any]) -> Candidate | None:
        """The reply to "confirm CODE" or "cancel CODE". Straight after the proposal, the code may be left out."""
        said = self._question.folded.lower().strip(' .。!"')
        for verb in ("confirm", "cancel"):
            for word in (word for word in words("data", verb) if said.startswith(word)):
                code = said.removeprefix(word).strip(" :") or memo.get("code", "")
                if len(code) == CODE_LENGTH and set(code) <= set("0123456789abcdef"):
                    if not self._context.caller.admin:  # before the code is used up
                        return self._refuse("not_admin")
                    if not (held := self._tables.release(code)):
                        return self._refuse("expired")
                    return self._write(json.loads(held)) if verb == "confirm" else self._refuse("cancelled")
        return None

    def _write(self, held: Mapping[str, Any]) -> Candidate:
        """The request is read again, so that nothing stored is ever run, and must give what was shown."""
        wording = Wording(held["question"], datetime.fromisoformat(held["now"]))
        readings = interpret(wording, self._holdings.databases(held["scope"], self._context)).readings
        if not readings or not isinstance(change := readings[0].meaning, Change):
            return self._refuse("outdated")
        name, database, table = _source_name(readings[0]), readings[0].draft.database, change.rows.tables[0]
        if not self.allows(readings[0]):
            return self._refuse("read_only", name=name)
        statement, _ = Statements(change.rows, database).change(change)
        text, parameters = shown(statement, database)
        if [name, text, parameters] != held["plan"]:
            return self._refuse("outdated")

        def write(source: Source) -> bool:
            with source.connect(change.rows.tables, self._context.deadline, written=table) as connection:
                if as_shown := connection.execute(statement).rowcount == held["count"] or change.action == "insert":
                    connection.commit()
            return as_shown

        if isinstance(added := database.source, Files):
            others = [file for file in added.files.values() if file is not added.files[table]]
            written = self._tables.rewrite(added.files[table], lambda draft: write(Files([draft, *others])))
        else:
            written = write(database.source)
            self._holdings.forget(name)
        if not written:
            return self._refuse("outdated")
        value = {
            "kind": "table",
            "columns": [self._say("count")],
            "rows": [[held["count"]]],
            "sql": text,
            "parameters": parameters,
            "truncated": False,
        }
        return Candidate(self._say("written", count=held["count"], table=table), 1.0, value=value, steps=[text])

    def _refuse(self, message: str, **values: Any) -> Candidate:
        return Candidate(self._say(message, **values), SURE, status="unknown")

    def _say(self, message: str, **values: Any) -> str:
        return say(self._question.language, f"data.{message}", **values)


def _change(reading: Reading) -> Change:
    assert isinstance(reading.meaning, Change)
    return reading.meaning


def _source_name(reading: Reading) -> str:
    return reading.draft.database.source.name_of(_change(reading).rows.tables[0])
