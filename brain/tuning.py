"""The settings as a program sees them: each with its shape, its help and its default, and whether it may be changed."""

import json
from collections.abc import Iterator, Mapping
from functools import cache, reduce
from typing import Annotated, Any

import yaml
from pydantic import BaseModel, TypeAdapter

from brain.assembly import Assembly
from brain.core.config import SERVERS, Config, masked
from brain.core.editing import Changes
from brain.core.errors import FileError, InputError, is_secret, suggestion
from brain.core.records import jsonable
from brain.core.settings import Dispatch, Settings
from brain.core.workspace import DEFAULTS
from brain.core.yamlfile import YamlFile

Name = tuple[str, ...]
ABSENT = object()
LARGEST = 10**9  # of any number: saved, one that the store cannot take would fail every later question
# Any other text might be a path, a URL, a key or code, a plugin's above all, and so is changed in the file only.
HARMLESS_TEXT = {
    "time_zone",
    "perception.default_intent",
    "perception.domains",
    "knowledge.synonyms",
    "knowledge.terms",
    "reasoning.excluded_domains",
    "cortex_weights",
    "columns.tool.holidays",
    "columns.data.aliases",
}


class Tuning:
    def __init__(self, assembly: Assembly) -> None:
        self._config = assembly.config
        self._schemas = {name: lane.column.schema for name, lane in assembly.lanes.items()}
        adapters = [(name, "validation", TypeAdapter(kind)) for name, kind in self._kinds()]
        shapes, self._definitions = TypeAdapter.json_schemas(adapters)  # type: ignore[arg-type]
        self._shapes: dict[Name, dict[str, Any]] = {name: shape for (name, _), shape in shapes.items()}

    def describe(self) -> dict[str, Any]:
        """The values, nested as in the file, and their JSON Schema."""
        values: dict[str, Any] = {}
        schema = {"type": "object", "properties": {}, **self._definitions}
        for name, shape in self._shapes.items():
            own, section = values, schema
            for depth, key in enumerate(name[:-1], 1):
                own = own.setdefault(key, {})
                section = section["properties"].setdefault(key, {"type": "object", "properties": {}})
                section |= _described(name[:depth])
            notes = _described(name) or (_described(("dispatch", name[-1])) if _is_rule(name) else {})
            if (default := _value(self._config.layers[0].data, name)) is not ABSENT:
                notes["default"] = default
            if reason := self._why_fixed(name):
                notes |= {"readOnly": True, "x-reason": reason}
            section["properties"][name[-1]] = shape | notes
            if not is_secret(name[-1]) and (value := _value(self._config.merged, name)) is not ABSENT:
                own[name[-1]] = masked(jsonable(value))
        return {"values": values, "schema": schema}

    def changes(self, given: Any, under: Name = ()) -> Changes:
        """The settings in a request, which may nest them or join their names with dots."""
        if not isinstance(given, Mapping):
            where = ".".join(under) or None
            raise InputError(f'{where or "settings"}: expected an object, such as {{"thinking.deadline": 10}}', where)
        found: dict[Name, Any] = {}
        for key, value in given.items():
            name = (*under, *str(key).split("."))
            dotted = ".".join(name)[:100]
            if name in self._shapes:
                if reason := self._why_fixed(name):
                    raise InputError(f"{dotted}: {reason}", dotted, "read_only")
                found[name] = _plain(value, dotted)
            elif any(known[: len(name)] == name for known in self._shapes):
                found |= self.changes(value, name)
            else:
                hint = suggestion(dotted, map(".".join, self._shapes))
                raise InputError(f"{dotted}: no such setting{hint}", dotted, "unknown_field")
        return found

    def beyond(self, config: Config, changes: Changes) -> Changes:
        """Those of the changes that are to settings which exist, and that make a difference to `config`."""
        known = {name: value for name, value in changes.items() if name in self._shapes}
        return {name: value for name, value in known.items() if value != jsonable(_at(config.merged, name))}

    def config_with(self, file: YamlFile) -> Config:
        """The configuration with another workspace file, checked as far as it can be without running it."""
        overrides = [layer for layer in self._config.layers if _is_override(layer)]
        try:
            config = Config([self._config.layers[0], file, *overrides])
            for column, schema in self._schemas.items():
                config.column(column, schema)
        except FileError as error:
            raise InputError(error.cause) from error
        return config

    def _kinds(self) -> Iterator[tuple[Name, Any]]:
        for name, kind in _fields(Settings):
            if name == ("columns",):
                for column, schema in self._schemas.items():
                    for model in filter(None, [schema, Dispatch]):
                        yield from _fields(model, (*name, column))
            elif name != ("brain",):
                yield name, kind

    def _why_fixed(self, name: Name) -> str | None:
        for layer in filter(_is_override, self._config.layers):
            if _at(layer.data, name) is not ABSENT:
                return f"it is set by the environment variable {layer.path}"
        if name[0] in SERVERS:
            return "it is read at the start only, from config.yaml"
        if ".".join(name) in HARMLESS_TEXT or _is_rule(name) or not _takes_text(self._shapes[name]):
            return None
        return "it may name a path, a URL, a key or code, so it can be changed in config.yaml only"


def _fields(model: type[BaseModel], under: Name = ()) -> Iterator[tuple[Name, Any]]:
    for key, field in model.model_fields.items():
        name, kind = (*under, field.alias or key), field.annotation
        if isinstance(kind, type) and issubclass(kind, BaseModel):
            yield from _fields(kind, name)
        else:
            yield name, Annotated[kind, *field.metadata] if field.metadata else kind


def _plain(value: Any, name: str) -> Any:
    try:
        json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    except (TypeError, ValueError, RecursionError):
        raise InputError(f"{name}: expected finite numbers and valid Unicode, as JSON can hold them", name) from None
    if isinstance(value, int | float) and abs(value) > LARGEST:
        raise InputError(f"{name}: it may be at most {LARGEST:,}", name)
    return jsonable(value)


def _takes_text(shape: Mapping[str, Any]) -> bool:
    if choices := shape.get("anyOf"):
        return any(map(_takes_text, choices))
    return "enum" not in shape and shape.get("type") not in ("number", "integer", "boolean", "null")


def _is_rule(name: Name) -> bool:
    """Whether it says how a column is run."""
    return name[0] in ("dispatch", "columns") and name[-1] in Dispatch.model_fields and len(name) <= 3


def _is_override(layer: YamlFile) -> bool:
    return layer.path.startswith("BRAIN_")


def _value(data: Any, name: Name) -> Any:
    value = _at(data, name)
    return _at(data, ("dispatch", name[-1])) if value is ABSENT and _is_rule(name) else value


def _at(data: Any, name: Name) -> Any:
    return reduce(lambda inner, key: inner.get(key, ABSENT) if isinstance(inner, dict) else ABSENT, name, data)


def _described(name: Name) -> dict[str, Any]:
    return {"description": text} if (text := _comments().get(name)) else {}


@cache
def _comments() -> dict[Name, str]:
    """A setting's help is its comment in the bundled file: the one after it, or else the lines above it."""
    text = (DEFAULTS / "config.yaml").read_text("utf-8")
    lines, found = text.split("\n"), {}

    def read(node: yaml.Node | None, under: Name) -> None:
        for key, value in node.value if isinstance(node, yaml.MappingNode) and not node.flow_style else ():
            last = first = key.start_mark.line
            while lines[first - 1].lstrip().startswith("#"):
                first -= 1
            above = " ".join(line.strip("# ") for line in lines[first:last])
            found[*under, key.value] = lines[last].partition(" # ")[2] or above
            read(value, (*under, key.value))

    read(yaml.compose(text, yaml.CSafeLoader), ())
    return found
