"""A closer reading of the line that was chosen, for the signs of a near miss. It is too slow for every line."""

import re
from collections.abc import Sequence

import numpy as np

from brain.columns.fact.sheet import Sheet
from brain.columns.fact.spans import spans
from brain.language.dictionary import entry
from brain.language.folding import is_han
from brain.language.gist import RELATED, Word, words_of
from brain.language.measured import measured
from brain.language.query import comparable

_CLAUSE = re.compile(r"(?:[^,;]|,(?=\d{3}))+")
_CELL = re.compile(r"([^:;]+):[^;]*")
_NAME = re.compile(r"(?<=[^.:] )[A-Z][\w-]+|(?<=[^\x00-\x7f])[A-Z][\w-]+|[“\"《][^”\"》]+")
PROPER = ("nr", "ns", "nt", "nz")  # jieba's tags


def read_closely(sheet: Sheet, row: int, rows: Sequence[int]) -> dict[str, float]:
    """`row` is the line, and `rows` all that is quoted."""
    wordwise, line = sheet.wordwise, sheet.lines[row].folded
    said, quoted = sheet.said[row], sheet.said[list(rows)].max(0)
    written = [word.text for word in words_of(line)] if any(is_han(word.text) for word in wordwise.words) else []
    rivalled = [held < RELATED and _has_rival(word, written) for word, held in zip(wordwise.words, said, strict=True)]
    return {
        "quote_words": float(wordwise.share(quoted)),
        "quote_no_asked": float(np.log1p(np.clip(1 - quoted / RELATED, 0, 1) @ wordwise.asked)),
        "rival_word": float(wordwise.asked @ rivalled),
        "narrower_word": float(wordwise.asked @ [_is_narrowed(word, line, written) for word in wordwise.words]),
        "new_name": float(_names_something(line, written, sheet.question.folded)),
        **_of_figure(sheet, row),
        **_of_cells(sheet, row),
    }


def _has_rival(word: Word, written: Sequence[str]) -> bool:
    """省内 for 省外."""
    alike = (other for other in written if len(other) == len(word.text) > 1 and is_han(other))
    return any(sum(map(str.__ne__, other, word.text)) == 1 for other in alike)


def _is_narrowed(word: Word, line: str, written: Sequence[str]) -> bool:
    """陪产假 for 产假."""
    if len(word.text) < 2 or not is_han(word.text) or word.text not in line:
        return False
    return not any(other.startswith(word.text) or word.text.startswith(other) for other in written)


def _names_something(line: str, written: Sequence[str], asked: str) -> bool:
    proper = [word for word in written if len(word) > 1 and (known := entry(word)) and known.part.startswith(PROPER)]
    return any(name not in asked for name in [*proper, *_NAME.findall(line)])


def _of_figure(sheet: Sheet, row: int) -> dict[str, float]:
    """How much of the question is said in the very clause that has a figure of the right kind."""
    asked, kind, language = sheet.question.folded, sheet.query.kind, sheet.pages[sheet.passage[row]].language
    patterns = measured(asked)
    clauses = [
        clause
        for clause in _CLAUSE.findall(sheet.lines[row].folded)
        if (any(one.search(clause) for one in patterns) if patterns else kind and spans(kind, clause, language, asked))
    ]
    near = sheet.wordwise.share(sheet.wordwise.saying([*map(comparable, clauses), frozenset()])).max()
    return {"by_figure": float(near), "wants_figure": float(bool(patterns or kind))}


def _of_cells(sheet: Sheet, row: int) -> dict[str, float]:
    """A row names the subject, so it always matches well. What counts is whether a column has what is asked."""
    if not sheet.pages[sheet.passage[row]].key:
        return {"column_named": 0.0, "column_unnamed": 0.0}
    heads = [comparable(head) for head in _CELL.findall(sheet.lines[row].folded)[1:]]
    named = float((sheet.wordwise.saying([*heads, frozenset()]) * (sheet.wordwise.asked > 0.1)).max(initial=0))
    return {"column_named": named, "column_unnamed": 1 - named}
