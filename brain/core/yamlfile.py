"""YAML that remembers its lines, so that every complaint about it can point at one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from brain.core.cache import parsed_once
from brain.core.errors import FileError, is_secret, suggestion, without_passwords

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

Keys = Sequence[str | int]
Model = TypeVar("Model", bound=BaseModel)


class Strict(BaseModel):
    """A schema for which an unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)


@dataclass(frozen=True)
class YamlFile:
    path: str
    data: Any
    text: str = ""

    @classmethod
    def parse(cls, path: Path | str, text: str) -> "YamlFile":
        try:
            loader = yaml.CSafeLoader(text)
            root = loader.get_single_node()
            if root is None:
                return cls(str(path), {})
            _refuse_repeated_keys(path, root, set())
            return cls(str(path), loader.construct_document(root), text)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else None
            opened = error.context_mark.line + 1 if error.context_mark else line
            since = f", {error.context} from line {opened}" if opened != line else ""
            raise FileError(path, f"not valid YAML: {error.problem}{since}", line) from error
        except (yaml.YAMLError, ValueError, RecursionError) as error:
            raise FileError(path, f"not valid YAML: {error}") from error

    def line(self, keys: Keys) -> int | None:
        """The line of the deepest of `keys` that the file has."""
        node, line = yaml.compose(self.text, yaml.CSafeLoader), None
        for key in keys:
            if isinstance(node, yaml.MappingNode):
                label, node = next((pair for pair in node.value if pair[0].value == str(key)), (None, None))
            elif isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
                label = node = node.value[key]
            else:
                break
            line = label.start_mark.line + 1 if label else line
        return line

    def error(self, keys: Keys, cause: str) -> FileError:
        return FileError(self.path, cause, self.line(keys))

    def validate(self, model: type[Model]) -> Model:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            raise self.error(*explain(error, model)) from error


class UnparsedYamlFile(YamlFile):
    """Parsed, and found faulty, only when its data is first needed."""

    def __init__(self, path: str, text: str) -> None:
        vars(self).update(path=path, text=text)

    @cached_property
    def data(self) -> Any:
        return parsed_once(ascii(Path(self.path).name), self.text, lambda: YamlFile.parse(self.path, self.text).data)


def explain(error: ValidationError, model: type[BaseModel], under: Keys = ()) -> tuple[Keys, str]:
    """Where the first fault is, and what to say about it."""
    # A misspelt key is also reported as a missing one; the misspelling is the better complaint.
    fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    keys = (*under, *(key for key in fault["loc"] if key != "[key]"))
    return keys, _complaint(fault, ".".join(map(str, keys)) or "the file", model)


def _complaint(fault: "ErrorDetails", name: str, model: type[BaseModel]) -> str:
    given = "***" if any(map(is_secret, name.split("."))) else without_passwords(repr(fault["input"]))[:60]
    match fault["type"]:
        case "extra_forbidden":
            return f"unknown key `{name}`{suggestion(fault['loc'][-1], _keys_at(model, fault['loc'][:-1]))}"
        case "missing":
            return f"`{name}` is missing"
        case "literal_error":
            choices = re.findall(r"'(.*?)'", fault["ctx"]["expected"])
            return f"`{name}` is {given}: {fault['msg']}{suggestion(fault['input'], choices)}"
        case "model_type" | "dict_type":
            return f"{name} should hold keys and values, not {given}"
    return f"`{name}` is {given}: {fault['msg'].removeprefix('Value error, ')}"


def _keys_at(annotation: Any, keys: Keys) -> list[str]:
    if not (isinstance(annotation, type) and issubclass(annotation, BaseModel)):
        inner = get_args(annotation)  # a list or a mapping
        return _keys_at(inner[-1], keys[1:]) if inner else []
    fields = {field.alias or name: field for name, field in annotation.model_fields.items()}
    if not keys:
        return list(fields)
    return _keys_at(fields[str(keys[0])].annotation, keys[1:]) if keys[0] in fields else []


def _refuse_repeated_keys(path: Path | str, node: yaml.Node, visited: set[int]) -> None:
    """PyYAML would keep the last and drop the first without a word."""
    if isinstance(node, yaml.ScalarNode) or id(node) in visited:  # an alias leads to the same node again
        return
    visited.add(id(node))
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _refuse_repeated_keys(path, item, visited)
    elif isinstance(node, yaml.MappingNode):
        seen = set()
        for key, value in node.value:
            if str(key.value) in seen:
                raise FileError(path, f"`{key.value}` is given twice", key.start_mark.line + 1)
            seen.add(str(key.value))
            _refuse_repeated_keys(path, value, visited)
