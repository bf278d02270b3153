"""Reading what a tool returned. It is data: it can supply a value or be quoted, and it never chooses an action."""

import json
import posixpath
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from brain.chat.errand import Step
from brain.language.folding import fold
from brain.language.sentences import sentences
from brain.learning.calls.functions import Parameter
from brain.learning.calls.literals import LITERALS
from brain.learning.calls.mentions import Request
from brain.learning.calls.wording import bag, found_in, spaced

MOST_ITEMS = 300
LONGEST_ITEM = 300
SHORT = 160  # a result this short is a status if it has a word of failure; a longer one must open with it
_MARK = re.compile(r"^(?:[-*•]|\d+[.)]|\[\w+\])\s+")


class Item(NamedTuple):
    """One value in a result, with the key that it stands under and the record or line around it."""

    value: Any
    key: str
    around: str


class Result:
    def __init__(self, step: Step) -> None:
        self.step = step
        self.text = step.result.strip()

    @cached_property
    def data(self) -> Any:
        try:
            return json.loads(self.text)
        except (ValueError, RecursionError):
            return self.text

    @cached_property
    def readable(self) -> str:
        """Flat JSON as lines, and any other with its escapes undone."""
        values = self.data.values() if isinstance(self.data, dict) else self.data
        if not isinstance(self.data, dict | list) or not self.data:
            return self.data if isinstance(self.data, str) else self.text
        if any(isinstance(value, dict | list) for value in values):
            return json.dumps(self.data, ensure_ascii=False)
        return "\n".join(
            f"{item.key}: {item.value}" if item.key else str(item.value) for item in _leaves(self.data, "", "", 2)
        )

    @cached_property
    def failed(self) -> bool:
        if isinstance(data := self.data, dict):
            flags = {str(key).lower().replace("_", ""): value for key, value in data.items()}
            status = str(flags.get("status", "")).lower()
            said_so = any(flags.get(key) for key in ("error", "errors", "iserror", "exitcode", "returncode"))
            return said_so or False in (flags.get("ok"), flags.get("success")) or status in ("error", "failure")
        if not isinstance(data, str) or self.is_blank:
            return False
        opening = spaced(data[:SHORT].partition("\n")[0])
        is_a_status = len(data) <= SHORT and "\n" not in data
        at_the_start = any(
            match.start < len("FileNotFound ") + 3 for match in found_in(opening.partition(":")[0], "alarms")
        )
        is_a_name = bool(LITERALS["path"].fullmatch(data.partition("\n")[0].partition(",")[0]))  # error.log
        return not is_a_name and (
            (at_the_start and (":" in opening or is_a_status)) or (is_a_status and bool(found_in(opening, "failures")))
        )

    @cached_property
    def is_blank(self) -> bool:
        says_so = len(self.text) <= SHORT and any(match.start <= 1 for match in found_in(self.text, "blanks"))
        return says_so or not any(item.value not in ("", None) for item in self.items)

    @cached_property
    def items(self) -> list[Item]:
        if not isinstance(self.data, str):
            return list(_leaves(self.data, "", "", 8))[:MOST_ITEMS]
        lines = [_MARK.sub("", line.strip()) for line in self.data.splitlines() if line.strip()]
        pieces = re.split(r"[,，、]\s*", lines[0]) if len(lines) == 1 else lines
        return [Item(piece.strip("'\"[] "), "", piece) for piece in pieces[:MOST_ITEMS]]

    def values_for(self, parameter: Parameter) -> list[Item]:
        """What in it could be that parameter's value: by its key, or else by its looks."""
        name = bag(parameter.label).terms
        items = [item for item in self.items if len(str(item.value)) <= LONGEST_ITEM and item.value not in ("", None)]
        keyed = [item for item in items if (key := bag(spaced(item.key)).terms) and (key <= name or name <= key)]
        if parameter.is_numeric:
            return [item for item in keyed or items if type(item.value) in (int, float)]
        if keyed:
            return [item._replace(value=str(item.value)) for item in keyed]
        found: dict[str, Item] = {}
        for item in items:
            for kind in sorted(parameter.kinds & {"path", "url", "email", "code"}):
                text, matches = str(item.value), LITERALS[kind].findall(str(item.value))
                # A file's name may have spaces, or be Chinese.
                is_whole = kind == "path" and matches == [] and "." in text[-6:-1] and len(text.split()) == 1
                is_whole |= kind == "path" and len(matches) == 1 and text.endswith(matches[0]) and _is_one_name(text)
                found |= {value: item._replace(value=value) for value in ([text] if is_whole else matches)}
        is_one_value = len(items) == 1 and len(str(items[0].value).split()) <= 3
        return [*found.values()] or ([items[0]._replace(value=str(items[0].value))] if is_one_value else [])

    def in_folder(self, name: str) -> str:
        """A listing names its files without the folder that was listed."""
        folders = (
            value
            for key, value in self.step.arguments.items()
            if bag("path directory").holds(key) or LITERALS["path"].fullmatch(str(value))
        )
        folder = next((value for value in folders if isinstance(value, str)), "").rstrip("/\\")
        if (
            folder in ("", ".")
            or name.startswith(("/", "~", folder + "/", folder + "\\"))
            or name[1:2] == ":"
            or posixpath.splitext(folder)[1]
        ):
            return name
        return folder + ("\\" if "\\" in folder else "/") + name

    def passage(self, wanted: Sequence[str]) -> tuple[str, float]:
        """The sentence or field that has most of these words, and the share of them that it has."""
        if isinstance(self.data, str):
            pieces = [self.data[start:end] for start, end in sentences(self.data)]
        else:
            pieces = [f"{item.key}: {item.value}".lstrip(": ") for item in self.items]
        asked = bag(" ".join(map(str, self.step.arguments.values())))
        # An echo of the query has all its words, and says nothing.
        pieces = [
            piece for piece in pieces[:MOST_ITEMS] if len(bag(piece).terms - asked.terms) > piece.count(": ")
        ] or [""]
        best = max(pieces, key=lambda piece: share_of(wanted, piece))
        return best, share_of(wanted, best)


def share_of(wanted: Sequence[str], text: str) -> float:
    held = bag(spaced(text))
    return sum(map(held.holds, wanted)) / len(wanted) if wanted else 0.0


def topic_of(request: Request) -> list[str]:
    """The words of a request that a result would have, if it bore on it."""
    literal = [one for one in request.solid if one.kinds & {"path", "url"}]
    plain = (word for word in request.words if not any(one.start <= word.start < one.end for one in literal))
    return [word.text for word in plain if word.kind in ("content", "number") and not _is_about_files(word.text)]


def _is_about_files(word: str) -> bool:
    """文件 is, but 配置文件 also says which."""
    return bool(bag("file folder").holds(word)) and (word.isascii() or len(word) < 4)


def _is_one_name(text: str) -> bool:
    """As against a row of `ls -l`, or a sentence that ends with a name."""
    return len(text.split()) <= 3 and ": " not in fold(text)


def _leaves(data: Any, key: str, around: str, depth: int) -> Iterator[Item]:
    if not depth:
        return
    if isinstance(data, dict):
        record = " ".join(str(value) for value in data.values() if not isinstance(value, dict | list))
        for inner, value in data.items():
            yield from _leaves(value, inner, "" if isinstance(value, list) else record, depth - 1)
    elif isinstance(data, list):
        for value in data:
            yield from _leaves(value, key, around, depth - 1)
    else:
        yield Item(data, key, around or str(data))
