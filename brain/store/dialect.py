"""PostgreSQL made to hold what SQLite does, so that tables and queries are written once.

Its integers become 64 bits wide, its text sorts by code point, and what it cannot store is escaped.
"""

import json
import re
from collections.abc import Callable
from typing import Any, ClassVar

from sqlalchemy import Dialect, Integer, String
from sqlalchemy.dialects import registry
from sqlalchemy.dialects.postgresql.base import PGDDLCompiler
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg

from brain.store.encoding import STRING, dumps

DRIVER = "postgresql+brain"
ESCAPE = "\ufdd0"  # a noncharacter, which Unicode sets aside for such use. Four hex digits follow it
_KINDS = {"INTEGER": "BIGINT", "SERIAL": "BIGSERIAL", "VARCHAR": 'TEXT COLLATE "C"', "TEXT": 'TEXT COLLATE "C"'}
_UNSTORABLE = re.compile(f"[\0\ud800-\udfff{ESCAPE}]")
_SUSPECT = re.compile(rf"[\ud800-\udfff{ESCAPE}]|\\u0000")
_ESCAPED = re.compile(f"{ESCAPE}([0-9a-f]{{4}})")


def escaped(text: Any) -> Any:
    return _UNSTORABLE.sub(lambda found: f"{ESCAPE}{ord(found[0]):04x}", text) if isinstance(text, str) else text


def unescaped(text: Any) -> Any:
    if isinstance(text, str) and ESCAPE in text:
        return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), text)
    return text


def to_json(content: Any) -> str:
    def storable(found: re.Match[str]) -> str:
        return json.dumps(escaped(json.loads(found[0])), ensure_ascii=False)

    text = dumps(content, ensure_ascii=False)
    return re.sub(STRING, storable, text) if _SUSPECT.search(text) else text


def from_json(data: bytes | str) -> Any:
    return json.loads((data if isinstance(data, str) else data.decode()).replace(ESCAPE, "\\u"))


class _Text(String):
    render_bind_cast = True

    def bind_processor(self, dialect: Dialect) -> Callable[[Any], Any]:
        return escaped

    def result_processor(self, dialect: Dialect, coltype: object) -> Callable[[Any], Any]:
        return unescaped


class _Integer(Integer):
    """Sent without the usual cast to 32 bits."""


class _Schema(PGDDLCompiler):
    def get_column_specification(self, column: Any, **options: Any) -> str:
        made = super().get_column_specification(column, **options)  # type: ignore[no-untyped-call]
        name = self.preparer.format_column(column)
        kind, _, rest = made.removeprefix(f"{name} ").partition(" ")
        return f"{name} {_KINDS.get(kind, kind)} {rest}"


class Faithful(PGDialect_psycopg):
    supports_statement_cache = True
    colspecs: ClassVar[Any] = {**PGDialect_psycopg.colspecs, String: _Text, Integer: _Integer}  # type: ignore[misc]
    ddl_compiler = _Schema


registry.register(DRIVER.replace("+", "."), __name__, Faithful.__name__)
