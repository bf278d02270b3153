"""What pint has said of each unit, kept for each user: importing it takes longer than all else in a cold start.

The file has a line of JSON for each unit and is only appended to, so processes can share it. It is safe to delete.
"""

import json
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from brain.core.cache import cache_folder
from brain.core.files import digest
from brain.language.lexicon import lexicon

MOST_KEPT = 5000


class Parsed(NamedTuple):
    factor: float
    offset: float
    dimension: dict[str, float]
    parts: dict[str, float]  # the units that it is made of, without their prefixes


def recall(name: str) -> Parsed | None:
    return _kept().get(name)


def keep(name: str, parsed: Parsed) -> None:
    if len(_kept()) < MOST_KEPT:
        _kept()[name] = parsed
        with suppress(OSError):  # a home that cannot be written to only costs time
            _path().parent.mkdir(parents=True, exist_ok=True)
            with _path().open("a", encoding="ascii") as file:
                file.write(f"\n{json.dumps([name, *parsed])}")


@cache
def _kept() -> dict[str, Parsed]:
    kept = {}
    with suppress(OSError):
        for line in _path().read_bytes().splitlines():
            with suppress(ValueError, TypeError, AttributeError):  # one that was cut short is worked out again
                name, factor, offset, *powers = json.loads(line)
                dimension, parts = ({key: +power for key, power in table.items()} for table in powers)
                kept[name] = Parsed(float(factor), float(offset), dimension, parts)
    return kept


@cache
def _path() -> Path:
    """Named after all that the meanings depend on: pint's definitions, and ours."""
    pint = find_spec("pint")
    theirs = sorted(Path(pint.origin).parent.glob("*_en.txt")) if pint and pint.origin else []
    definitions = b"".join(file.read_bytes() for file in theirs) + json.dumps(lexicon("measures")["defined"]).encode()
    return cache_folder() / f"units-{digest(definitions)}.jsonl"
