"""Files with a JSON object on each line."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from brain.core.errors import FileError
from brain.core.files import read_text


def read_objects(path: Path, example: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each with the number of its line, and its keys in lower case. `example` shows what a line should be like."""
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except (ValueError, RecursionError) as error:
            cause = f"not valid JSON: {getattr(error, 'msg', error)}; put one object on each line"
            raise FileError(path, cause, number) from error
        if not isinstance(record, dict):
            raise FileError(path, f"expected an object, such as {example}", number)
        yield number, {key.strip().lower(): value for key, value in record.items()}
