"""Tables of results, in a terminal and as CSV."""

import csv
import sys
from collections.abc import Mapping
from typing import Any

from brain.cli.base import plain, print_table
from brain.core.answer import Answer

FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def print_rows(value: Mapping[str, Any]) -> None:
    """A single row is already in the answer's text."""
    if len(value["rows"]) > 1:
        print_table(value["columns"], value["rows"])


def print_csv(answer: Answer) -> None:
    """The table on standard output, and anything else that there is to say on standard error."""
    table = answer.value if answer.value and answer.value.get("kind") == "table" else None
    for line in answer.warnings if table else [answer.answer]:
        print(plain(line), file=sys.stderr)
    if table:
        print("" if sys.stdout.isatty() else "\ufeff", end="")  # without this mark, Excel does not read UTF-8
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerows(map(_as_text, row) for row in [table["columns"], *table["rows"]])


def _as_text(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from running a cell as a formula."""
    if not isinstance(cell, str):
        return cell
    return plain(f"'{cell}" if cell.lstrip().startswith(FORMULA_STARTS) else cell)
