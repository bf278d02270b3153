"""Two things that every answer needs many times over, and so needs done quickly."""

import math
from collections.abc import Mapping
from typing import Any, Self

_PLAIN = {str, int, bool, type(None)}
DEEPEST = 12


class Record:
    """A base for frozen dataclasses."""

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. It is several times quicker than `dataclasses.replace`, and checks less."""
        copy = object.__new__(type(self))
        object.__setattr__(copy, "__dict__", self.__dict__ | changes)
        return copy


def jsonable(value: Any, depth: int = DEEPEST) -> Any:
    """A copy that JSON can hold. What it has no form for becomes text."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else str(value)
    if depth and isinstance(value, (list, tuple, set, frozenset)):
        return [item if type(item) in _PLAIN else jsonable(item, depth - 1) for item in value]
    if depth and isinstance(value, (dict, Mapping)):
        return {str(k): item if type(item) in _PLAIN else jsonable(item, depth - 1) for k, item in value.items()}
    return str(value)
