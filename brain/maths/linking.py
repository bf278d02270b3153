"""Turning packs into one book. A pack with any fault is left out whole, and named with its line."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from brain.core.errors import FileError
from brain.core.files import read_text
from brain.core.yamlfile import YamlFile
from brain.maths.book import FormulaBook, LinkedPack
from brain.maths.resolving import SHARED, Resolver
from brain.maths.schema import Pack

Contribution = YamlFile | Path | Mapping[str, Any]


def link(contributions: Sequence[tuple[str, Contribution]], last_good: Mapping[str, YamlFile]) -> FormulaBook:
    """`contributions` come with their plugins' origins. A pack that no longer links is used as in `last_good`."""
    problems: list[FileError] = []
    waiting: dict[str, tuple[YamlFile, Pack]] = {}
    linked: dict[str, LinkedPack] = {}

    def survivor(error: FileError, failed: YamlFile | None) -> Iterator[tuple[YamlFile, Pack]]:
        old = last_good.get(error.file)
        problems.append(error.survived() if old and old is not failed else error)
        if old and old is not failed:
            yield old, old.validate(Pack)

    def resolve(file: YamlFile, pack: Pack) -> None:
        for needed in [SHARED, *pack.uses]:
            if needed in waiting:
                resolve(*waiting.pop(needed))
        try:
            linked[pack.pack] = Resolver(file, pack, linked).resolve()
        except FileError as error:
            for old in survivor(error, file):
                resolve(*old)

    for origin, contribution in contributions:
        try:
            file = _as_file(contribution, origin)
            versions = [(file, file.validate(Pack))]
        except FileError as error:
            versions = list(survivor(error, None))
        waiting |= {pack.pack: (file, pack) for file, pack in versions}  # a later pack replaces one of the same name
    while waiting:
        resolve(*waiting.pop(next(iter(waiting))))
    return FormulaBook(list(linked.values()), problems)


def _as_file(contribution: Contribution, origin: str) -> YamlFile:
    if isinstance(contribution, Path):
        return YamlFile.parse(contribution, read_text(contribution))
    return contribution if isinstance(contribution, YamlFile) else YamlFile(origin, contribution)
