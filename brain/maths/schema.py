"""The pack format. docs/packs.md explains each key."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field, PositiveFloat, StringConstraints

from brain.core.yamlfile import Strict

# pydantic copies these defaults for each instance.
# ruff: noqa: RUF012

Name = Annotated[str, StringConstraints(pattern=r"^[^\W\d]\w*$")]
Words = list[Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]]
Order = Literal["first", "last"]


class Wording(Strict):
    names: Words = []
    also: Words = []
    hints: Words = []
    bare: str | None = None
    bare_from: float | None = None
    needs_name: bool = False


class QuantityEntry(Wording):
    unit: str | None = None
    parent: str | None = Field(None, alias="is")
    part_of: str | None = None
    symbol: str | None = None
    kind: Literal["gauge"] | None = None
    min: float | None = None
    above: float | None = None
    max: float | None = None
    default: float | None = None
    constant: float | None = None
    plain: bool = False
    many: bool = False
    once: bool = False
    order: Order | None = None
    root: Literal["smallest"] | None = None
    show: list[str] = []


class BodyEntry(Strict):
    names: Words = Field(min_length=1)
    hints: Words = []
    subscript: str = ""
    state: bool = False
    order: Order | None = None


class Example(Strict):
    q: str = Field(min_length=1, max_length=4000)
    number: float
    unit: str = ""
    rel_tol: PositiveFloat = 0.005


class FormulaEntry(Strict):
    id: Name
    equation: str
    names: Words = []
    holds: Words = []
    source: str = ""
    requires: list[str] = []
    when: Words = []
    also_when: Words = []
    unless: Words = []
    regardless_of: list[str] = []
    fallback: bool = False
    units: dict[str, str] = {}
    for_each: dict[str, list[str]] = {}
    examples: list[Example] = []


class RowEntry(Strict):
    names: Words = Field(min_length=1)
    values: dict[str, float | str]


class Compounds(Strict):
    gives: str
    elements: dict[str, PositiveFloat]


class Pack(Strict):
    pack: Name
    names: Words = []
    general: bool = False
    uses: list[str] = []
    bodies: dict[Name, BodyEntry] = {}
    quantities: dict[Name, QuantityEntry] = {}
    extends: dict[str, Wording] = {}
    formulas: list[FormulaEntry] = []
    tables: dict[str, list[RowEntry]] = {}
    compounds: Compounds | None = None
    decisive: Words = []
    ignore: Words = []
    functions: dict[Name, Callable[..., float]] = {}  # YAML cannot hold these; a Python plugin's mapping can
