"""Changing settings in a config.yaml, which keeps its comments."""

import io
import os
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from filelock import FileLock
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.representer import RoundTripRepresenter
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from brain.core.errors import StoreError
from brain.core.files import read_text
from brain.core.workspace import Workspace
from brain.core.yamlfile import YamlFile

Changes = Mapping[tuple[str, ...], Any]
UNWRAPPED = 1 << 20


class _Representer(RoundTripRepresenter):
    """Writes null out, so that the comment after it stays on its line."""


_Representer.add_representer(type(None), lambda self, _: self.represent_scalar("tag:yaml.org,2002:null", "null"))


def edited(file: Path, changes: Changes) -> YamlFile:
    """The file as it would be."""
    text = read_text(file) if file.exists() else ""
    before = YamlFile.parse(file, text)
    if not isinstance(before.data, dict):
        raise before.error((), "it should hold keys and values, beginning with `brain: 1`")
    editor = YAML()
    editor.Representer, editor.preserve_quotes, editor.width = _Representer, True, UNWRAPPED
    root = editor.load(text if before.data else f"{text}\nbrain: 1".lstrip())
    for (*sections, key), value in changes.items():
        section = root
        for name in sections:
            if not isinstance(section.get(name), dict):
                section[name] = {}
            section = section[name]
        section[key] = _spelt(value)
    editor.dump(root, written := io.StringIO())
    return YamlFile.parse(file, written.getvalue())


def _spelt(value: Any) -> Any:
    """On one line, with text in quotes: this editor would leave `no` bare, which PyYAML reads as false."""
    collection: CommentedMap | CommentedSeq
    match value:
        case str():
            return DoubleQuotedScalarString(value)
        case Mapping():
            collection = CommentedMap({_spelt(key): _spelt(inner) for key, inner in value.items()})
        case list() | tuple():
            collection = CommentedSeq(map(_spelt, value))
        case _:
            return value
    collection.fa.set_flow_style()
    return collection


def save(workspace: Workspace, changes: Changes, check: Callable[[YamlFile], object]) -> None:
    """Write the changes whole or not at all, if `check` does not raise at the result."""
    file = workspace.config.resolve()
    draft = file.with_name(f".{file.name}.new")
    try:
        with FileLock(workspace.data / "config.lock"):
            check(result := edited(workspace.config, changes))
            with draft.open("w", encoding="utf-8") as output:
                if file.exists():
                    shutil.copymode(file, draft)  # it may hold passwords
                output.write(result.text)
                output.flush()
                os.fsync(output)
            draft.replace(file)
    except OSError as error:
        raise StoreError.of(file, error) from error
