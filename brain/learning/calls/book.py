"""The record of calls: each a situation, a call and an outcome."""

import json
import math
import time
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, Json, StringConstraints, ValidationError
from sqlalchemy import Connection, delete, func, insert, select

from brain.core.errors import InputError
from brain.core.files import digest
from brain.core.request import LONGEST_QUESTION, input_error
from brain.learning.calls.tables import calls
from brain.learning.log import Log
from brain.store.database import Store

MOST_KEPT = 200  # outcomes for each tool, and as many taught calls are read; none of those is ever dropped
# `seen` is another model's call in a history, `made` is our own, and `judged` has had feedback.
# An `aside` is not what its question asked for, but a look-up or a later step, so only its outcome counts.
Source = Literal["taught", "seen", "made", "judged", "aside"]
ToolName = Annotated[str, StringConstraints(pattern=r"^[a-zA-Z0-9_.-]{1,64}$")]


class TaughtCall(BaseModel):
    question: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_QUESTION)]
    name: ToolName
    arguments: dict[str, Any] | Json[dict[str, Any]] = {}  # OpenAI's own form is a string


class Call(NamedTuple):
    question: str
    name: str
    arguments: str  # as `canonical` writes them
    source: Source
    worked: bool = True
    at: float = 0.0


def canonical(arguments: Mapping[str, Any]) -> str:
    return json.dumps(arguments, sort_keys=True)


class CallBook:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._log = Log(store)

    def teach(self, rows: Iterable[Mapping[str, Any]]) -> int:
        """Returns how many were new. If one has a fault, none is taught."""
        taught = [Call(row.question, row.name, canonical(row.arguments), "taught") for row in map(checked, rows)]
        return self.record({digest(ascii(call)): call for call in taught})

    def judge(self, trace: Mapping[str, Any], right: bool) -> None:
        """Take feedback on a reply that was a call."""
        value, question = trace["answer"]["value"], trace["request"]["question"]
        self.record({trace["id"]: Call(question, value["name"], canonical(value["arguments"]), "judged", right)})

    def record(self, by_identity: Mapping[str, Call]) -> int:
        with self._store.read() as connection:
            if not _new(connection, by_identity):
                return 0
        names = sorted({call.name for call in by_identity.values()})
        with self._log.change("learned calls of", ", ".join(names)) as change:
            rows = [
                call._asdict() | {"identity": identity, "arguments": json.loads(call.arguments), "at": time.time()}
                for identity, call in _new(
                    change.connection, by_identity
                ).items()  # another process may have been first
            ]
            if rows:
                change.connection.execute(insert(calls), rows)
            for name in names:
                observed = (calls.c.name == name) & calls.c.source.in_(("seen", "made", "aside"))
                kept = select(calls.c.id).where(observed).order_by(calls.c.id.desc()).limit(MOST_KEPT)
                change.connection.execute(delete(calls).where(observed, calls.c.id.not_in(kept)))
        return len(rows)

    def of(self, names: Sequence[str]) -> dict[str, list[Call]]:
        """The newest calls of those of these tools that have any, oldest first."""
        age = func.row_number().over(partition_by=(calls.c.name, calls.c.source), order_by=calls.c.id.desc())
        ranked = select(calls, age.label("age")).where(calls.c.name.in_(names)).subquery()
        found: dict[str, list[Call]] = {}
        with self._store.read() as connection:
            for row in connection.execute(select(ranked).where(ranked.c.age <= MOST_KEPT).order_by(ranked.c.id)):
                call = Call(row.question, row.name, canonical(row.arguments), row.source, row.worked, row.at)
                found.setdefault(row.name, []).append(call)
        return found

    def count(self) -> int:
        with self._store.read() as connection:
            return connection.scalar(select(func.count()).select_from(calls)) or 0

    def entropy(self) -> float | None:
        """How evenly our recent calls are spread over the known tools, from 0 to 1. None if it is too early to say."""
        recent = select(calls.c.name).where(calls.c.source == "made").order_by(calls.c.id.desc()).limit(MOST_KEPT)
        with self._store.read() as connection:
            made = connection.scalars(recent).all()
            known = connection.scalar(select(func.count(calls.c.name.distinct()))) or 0
        if known < 2 or len(made) < 2 * known:
            return None
        shares = [made.count(name) / len(made) for name in set(made)]
        return sum(share * math.log(1 / share) for share in shares) / math.log(known)


def checked(row: Mapping[str, Any]) -> TaughtCall:
    try:
        call = TaughtCall.model_validate(row)
        json.dumps(call.arguments, allow_nan=False)
    except ValidationError as error:
        raise input_error(error, TaughtCall) from None
    except ValueError:
        raise InputError("arguments: a number is not finite", "arguments") from None
    return call


def _new(connection: Connection, by_identity: Mapping[str, Call]) -> dict[str, Call]:
    of_these_tools = calls.c.name.in_({call.name for call in by_identity.values()})
    known = set(connection.scalars(select(calls.c.identity).where(of_these_tools)))
    return {identity: call for identity, call in by_identity.items() if identity not in known}
