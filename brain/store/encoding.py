"""JSON as a database's own functions can read it."""

import json
import re
from typing import Any

STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"'
_CONSTANT = re.compile(f"{STRING}|NaN|Infinity")
_FINITE = {"NaN": "null", "Infinity": "1e999"}


def dumps(content: Any, *, ensure_ascii: bool = True) -> str:
    """A plugin may put anything in a trace, and one that could not be stored would hold up all the others."""
    options: dict[str, Any] = {"default": str, "separators": (",", ":"), "skipkeys": True, "ensure_ascii": ensure_ascii}
    try:
        return json.dumps(content, allow_nan=False, **options)
    except ValueError:
        return _CONSTANT.sub(lambda found: _FINITE.get(found[0], found[0]), json.dumps(content, **options))
