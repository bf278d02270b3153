"""An offered tool, and what its JSON Schema says about each parameter, in keywords or in prose."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from brain.core.errors import InputError, describe
from brain.language.folding import fold
from brain.language.lexicon import words
from brain.language.tokens import Phrases, tokenize
from brain.language.units import read_unit
from brain.learning.calls.kinds import is_measure, kinds_called
from brain.learning.calls.wording import Bag, bag, content_of, found_in, spaced

MOST_PARAMETERS = 40
DEEPEST = 3  # objects within objects
LONGEST_DESCRIPTION = 400  # a harness may give a tool pages of advice; what it is for comes first
_QUOTED = re.compile(r"(?<!\w)'([^']{1,40})'(?!\w)|[\"`]([^\"`]{1,40})[\"`]")
_CLAUSE_END = re.compile(r"\.(?:\s|$)|[;。()]")
_ITEM_BREAK = re.compile(r"[,、:/]|\b(?:or|and|etc)\b|[或等]")
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?:e-?\d+)?")
_DIALECT = {"float": "number", "int": "integer", "str": "string", "bool": "boolean", "dict": "object", "list": "array"}
Path = tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Parameter:
    path: Path  # longer than one name if it is inside an object
    schema: Mapping[str, Any]
    required: bool
    type: str  # of each item, if it is `many`
    many: bool
    choices: tuple[Any, ...]

    @property
    def name(self) -> str:
        return ".".join(self.path)

    @property
    def is_numeric(self) -> bool:
        return self.type in ("integer", "number")

    @cached_property
    def description(self) -> str:
        return fold(str(self.schema.get("description") or "")[:LONGEST_DESCRIPTION])

    @cached_property
    def label(self) -> str:
        return spaced(" ".join(self.path))

    @cached_property
    def gist(self) -> str:
        """The description without its examples and its default."""
        asides = [*found_in(self.description, "examples"), *found_in(self.description, "defaults")]
        starts = [match.start for match in asides if match.start > 8]
        return self.description[: min(starts, default=None)]

    @cached_property
    def kinds(self) -> frozenset[str]:
        """By its name, or failing that by the first words of its description."""
        formats = {"date": "date", "date-time": "date", "time": "clock", "email": "email", "uri": "url"}
        if kind := formats.get(str(self.schema.get("format"))):
            return frozenset([kind])
        named = self._suited(kinds_called(self.label)) if " per " not in self.label else []
        if self.is_numeric and "year" in named and self.label.lower().split()[-1:] != ["year"] and len(named) > 1:
            named.remove("year")
        telling = [kind for kind in named if kind != "title"]
        return frozenset(telling or [*named, *self.described_kinds[: " per " not in self.label]])

    @cached_property
    def described_kinds(self) -> list[str]:
        return [kind for kind in self._suited(kinds_called(self.gist)) if kind not in ("title", "email")]

    @cached_property
    def roles(self) -> dict[str, float]:
        """Such as `from` or `most`, each with how plainly it is said."""
        gist = " ".join(content_of(self.gist)[:3])
        last = " ".join(self.gist.rstrip(" .").split()[-1:])  # "the currency to convert from"
        described = _roles().meanings(tokenize(f"{gist} {last}"))
        return dict.fromkeys(described, 0.6) | dict.fromkeys(_roles().meanings(tokenize(self.label)), 1.0)

    @cached_property
    def units(self) -> tuple[str, ...]:
        """The readings of the unit that a number should be in."""
        last = self.label.rpartition(" ")[2]
        if (
            len(last) > 1
            and last != "min"
            and " per " not in self.label
            and (found := read_unit(last, 0))
            and found.end == len(last)
        ):
            return found.names
        for lead in found_in(self.gist, "unit_after"):
            at = lead.end + self.gist.startswith(" ", lead.end)
            is_a_word = self.gist.startswith(("a ", "A ", "in "), at)
            if (found := read_unit(self.gist, at)) and not is_a_word:
                return found.names
        return ()

    @cached_property
    def examples(self) -> tuple[str, ...]:
        found = [single or double for single, double in _QUOTED.findall(self.description)]
        for lead in found_in(self.description, "examples") if not found else ():
            clause = _CLAUSE_END.split(self.description[lead.end :].lstrip(".,: "))[0]
            found += [item for piece in _ITEM_BREAK.split(clause) if 0 < len(item := piece.strip(" .")) < 30]
        return tuple(dict.fromkeys(found))

    @cached_property
    def default(self) -> Any:
        """The schema's, or the one that the description gives. None if there is neither."""
        if self.schema.get("default") is not None:
            return self.schema["default"]
        for lead in found_in(self.description, "defaults")[:1]:
            said = self.description[lead.end :][:40]
            if self.type == "boolean":
                return "true" in said.lower()
            if self.is_numeric and (number := _NUMBER.search(said)):
                return int(float(number[0])) if self.type == "integer" else float(number[0])
            if self.type == "string" and (quoted := _QUOTED.search(said)):
                return quoted[1] or quoted[2]
        return None

    def _suited(self, kinds: list[str]) -> list[str]:
        return [kind for kind in dict.fromkeys(kinds) if is_measure(kind) == self.is_numeric or kind == "year"]


class Function:
    def __init__(self, name: str, description: str, schema: Mapping[str, Any]) -> None:
        self.name = name
        self.schema = schema
        self.label = spaced(name)
        self.description = fold(description[:LONGEST_DESCRIPTION])
        self.parameters = list(_parameters(schema, schema, (), required=True))[:MOST_PARAMETERS]

    @cached_property
    def purpose(self) -> Bag:
        return bag(f"{self.label}. {self.description}")

    @cached_property
    def action(self) -> str | None:
        """The verb of its name, if that changes something. After "get" or the like, such a word is a noun."""
        parts, is_a_verb = self.label.lower().split(), True
        for part in parts:
            is_a_verb = (is_a_verb or part in ("and", "or", "then")) and part not in words("calls", "looking")
            if is_a_verb and part in (*words("calls", "destroying"), *words("calls", "changing")):
                return part
        return None

    @cached_property
    def text(self) -> str:
        """All that is said about it."""
        about = (f"{one.label}: {one.description} {' '.join(map(str, one.choices))}" for one in self.parameters)
        return "\n".join([self.label, self.description, *about])

    def nested(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """The arguments, from a value for each parameter's name."""
        arguments: dict[str, Any] = {}
        for parameter in self.parameters:
            if parameter.name in values:
                inner = arguments
                for key in parameter.path[:-1]:
                    inner = inner.setdefault(key, {})
                inner[parameter.path[-1]] = values[parameter.name]
        return arguments

    def flat(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        values = {}
        for parameter in self.parameters:
            inner: Any = arguments
            for key in parameter.path:
                inner = inner.get(key) if isinstance(inner, Mapping) else None
            if inner is not None:
                values[parameter.name] = inner
        return values

    def fault(self, arguments: Mapping[str, Any]) -> str | None:
        return fault_of(arguments, self.schema, f"tools: the parameters of `{self.name}`")


def function(declared: Mapping[str, Any]) -> Function:
    """Clients send the same tools with every message, so each is read once."""
    return _function(json.dumps(declared))


def fault_of(value: Any, schema: Mapping[str, Any], what: str) -> str | None:
    """Why a value does not fit a schema, if it does not."""
    from jsonschema import Draft202012Validator
    from referencing import Registry

    try:  # with an empty registry, a $ref to a URL is never fetched
        error = next(Draft202012Validator(_standard(schema), registry=Registry()).iter_errors(value), None)
    except Exception as broken:  # it takes the schema on trust, and fails on a bad one in many ways
        raise InputError(
            f"{what}: not a usable JSON Schema ({describe(broken):.120})", what.partition(":")[0]
        ) from None
    return error and ": ".join([*map(str, error.absolute_path), error.message[:200]])


@lru_cache(maxsize=1024)
def _function(declared: str) -> Function:
    fields = json.loads(declared)
    return Function(fields["name"], fields.get("description", ""), fields.get("parameters", {}))


def _standard(schema: Any) -> Any:
    """The schema with Python's names for types put right, and without keywords that are null."""
    if isinstance(schema, list):
        return [_standard(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    kept = {key: _standard(item) for key, item in schema.items() if item is not None or key == "const"}
    return kept | ({"type": _DIALECT.get(kept["type"], kept["type"])} if isinstance(kept.get("type"), str) else {})


def _parameters(schema: Mapping[str, Any], root: Mapping[str, Any], under: Path, required: bool) -> Iterator[Parameter]:
    properties, needed = schema.get("properties"), schema.get("required")
    for name, given in [*properties.items()][:MOST_PARAMETERS] if isinstance(properties, dict) else ():
        own, must = _resolved(given, root), required and isinstance(needed, list) and name in needed
        if own.get("properties") and len(under) < DEEPEST - 1:
            yield from _parameters(own, root, (*under, name), must)
            continue
        many = own["type"] == "array"
        item = _resolved(own.get("items"), root) if many else own
        choices = [item["const"]] if "const" in item else item.get("enum")
        listed = [choice for choice in choices if choice is not None] if isinstance(choices, list) else []
        yield Parameter((*under, name), own, must, item["type"], many, tuple(listed))


def _resolved(schema: Any, root: Mapping[str, Any], depth: int = DEEPEST) -> dict[str, Any]:
    """With a local $ref followed, the first alternative that is not null taken, and one plain `type`."""
    own = dict(schema) if isinstance(schema, dict) else {}
    inner: Any = None
    if str(own.get("$ref")).startswith("#/"):
        inner = root
        for key in own["$ref"].split("/")[1:]:
            inner = inner.get(key) if isinstance(inner, Mapping) else None
    elif isinstance(others := own.get("anyOf") or own.get("oneOf") or own.get("allOf"), list):
        inner = next((other for other in others if other != {"type": "null"}), None)
    if inner and depth:
        own = _resolved(inner, root, depth - 1) | own
    types = own["type"] if isinstance(own.get("type"), list) else [own.get("type")]
    kind = next((str(kind) for kind in types if kind not in (None, "null")), "string")
    return own | {"type": _DIALECT.get(kind, kind)}


@lru_cache(maxsize=1)
def _roles() -> Phrases[str]:
    return Phrases.of({role: entry["called"] for role, entry in words("calls", "roles").items()})
