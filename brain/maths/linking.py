"""Turning pack files into one book. A pack with any fault is left out whole, and named with its line."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from brain.core.errors import BrainError, FileError, suggestion
from brain.core.files import read_text
from brain.core.yamlfile import Keys, YamlFile
from brain.maths.book import FormulaBook, LinkedPack, Row
from brain.maths.dimensions import check_functions, dimension_of
from brain.maths.expressions import Apply, Node, names, parse, substitute
from brain.maths.formula import Formula
from brain.maths.quantity import Body, Quantity
from brain.maths.schema import FormulaEntry, Pack, QuantityEntry, RowEntry
from brain.maths.units import Unit, describe, unit

SHARED = "shared"
Contribution = YamlFile | Path | Mapping[str, Any]


def link(contributions: Sequence[tuple[str, Contribution]], last_good: Mapping[str, YamlFile]) -> FormulaBook:
    """`contributions` come with their plugins' origins. A pack that no longer links is used as in `last_good`."""
    linker = Linker()
    for origin, contribution in contributions:
        path = (
            contribution.path
            if isinstance(contribution, YamlFile)
            else str(contribution if isinstance(contribution, Path) else origin)
        )
        linker.offer(path, contribution, last_good.get(path))
    return linker.book()


class Linker:
    def __init__(self) -> None:
        self._waiting: dict[str, list[tuple[YamlFile, Pack]]] = {}  # by pack: its text, then its last good text
        self.linked: dict[str, LinkedPack] = {}
        self.bodies: dict[str, Body] = {}
        self.quantities: dict[str, Quantity] = {}
        self._problems: list[FileError] = []

    def offer(self, path: str, contribution: Contribution, last_good: YamlFile | None) -> None:
        versions = [(last_good, last_good.validate(Pack))] if last_good else []
        try:
            if isinstance(contribution, Path):
                contribution = YamlFile.parse(path, read_text(contribution))
            file = contribution if isinstance(contribution, YamlFile) else YamlFile(path, contribution)
            versions.insert(0, (file, file.validate(Pack)))
        except FileError as error:
            self._problems.append(error.survived() if last_good else error)
        if versions:
            self._waiting[versions[0][1].pack] = versions  # a later pack of the same name replaces an earlier

    def book(self) -> FormulaBook:
        for name in [SHARED, *self._waiting]:
            self._link(name)
        return FormulaBook(list(self.linked.values()), self._problems)

    def _link(self, name: str) -> None:
        versions = self._waiting.pop(name, [])
        for at, (file, pack) in enumerate(versions):
            for used in pack.uses:
                self._link(used)
            try:
                reader = PackReader(file, pack, self)
                self.linked[name] = reader.read()
            except FileError as error:
                self._problems.append(error.survived() if at + 1 < len(versions) else error)
            else:
                self.bodies |= reader.bodies
                self.quantities |= self.linked[name].quantities
                return


class PackReader:
    """Resolves one pack's names: its own first, then those of the packs that it uses, then the shared ones."""

    def __init__(self, file: YamlFile, pack: Pack, linker: Linker) -> None:
        self._pack = pack
        self._linker = linker
        self._result = LinkedPack(file, pack)
        self._scopes = [pack.pack, *pack.uses, SHARED]
        used = [linker.linked[name].pack for name in pack.uses if name in linker.linked]
        self._functions = {name: function for one in [*used, pack] for name, function in one.functions.items()}
        self.bodies = {
            f"{pack.pack}:{name}": Body(
                f"{pack.pack}:{name}", body.names, body.hints, body.subscript or name, body.order, body.state
            )
            for name, body in pack.bodies.items()
        }

    def read(self) -> LinkedPack:
        pack, result = self._pack, self._result
        for at, used in enumerate(pack.uses):
            with self._at("uses", at):
                if used not in self._linker.linked:
                    raise BrainError(f"the pack `{used}` is not loaded{suggestion(used, self._linker.linked)}")
        for name, entry in pack.quantities.items():
            with self._at("quantities", name):
                self._define(name, entry)
        for name, wording in pack.extends.items():
            with self._at("extends", name):
                result.wordings.append((quantity := self._quantity(name), wording))
                _units_for(quantity, filter(None, [wording.bare]))
        for at, formula in enumerate(pack.formulas):
            self._add_formula(("formulas", at), formula)
        for table, rows in pack.tables.items():
            for at, row in enumerate(rows):
                with self._at("tables", table, at):
                    result.rows.append(self._row(row))
        if pack.compounds:
            with self._at("compounds", "gives"):
                result.molar_mass = self._quantity(pack.compounds.gives)
        return result

    @contextmanager
    def _at(self, *keys: str | int) -> Iterator[None]:
        try:
            yield
        except BrainError as error:
            raise self._result.file.error(keys, str(error)) from error

    def _define(self, name: str, entry: QuantityEntry) -> None:
        parent = self._quantity(entry.parent) if entry.parent else None
        own = unit(entry.unit) if entry.unit is not None else parent.unit if parent else unit("")
        if parent and own.dimension != parent.unit.dimension:
            raise BrainError(
                f"`{own.name}` is {describe(own.dimension)}, but expected {describe(parent.unit.dimension)}, like `{entry.parent}`"
            )
        kind = entry.kind or ("" if own.is_money else parent.kind if parent and own is parent.unit else own.kind)
        quantity = Quantity(f"{self._pack.pack}:{name}", own, kind, entry.names, entry.symbol, parent)
        low, high = (parent.low, parent.high) if parent else (-math.inf, math.inf)
        low = low if entry.min is None else quantity.to_si(entry.min)
        default = entry.default if entry.constant is None else entry.constant
        quantity = replace(
            quantity,
            low=low if entry.above is None else math.nextafter(quantity.to_si(entry.above), math.inf),
            high=high if entry.max is None else quantity.to_si(entry.max),
            default=None if default is None else quantity.to_si(default),
            is_constant=entry.constant is not None,
            part_of=self._quantity(entry.part_of) if entry.part_of else None,
            plain=entry.plain,
            many=entry.many,
            once=entry.once,
            order=entry.order,
            smallest_root=bool(entry.root or (parent and parent.smallest_root)),
            show=_units_for(quantity, entry.show) or (parent.show if parent and own is parent.unit else ()),
        )
        _units_for(quantity, filter(None, [entry.bare]))
        self._result.quantities[quantity.id] = quantity
        self._result.wordings.append((quantity, entry))

    def _quantity(self, written: str) -> Quantity:
        """`mass`, or `fuel.mass`, which comes into being when it is first written."""
        known = self._linker.quantities | self._result.quantities if "." in written else None
        body_name, _, name = written.rpartition(".")
        base = self._find(name, "quantity", self._result.quantities, self._linker.quantities)
        if known is None:
            return base
        body = self._find(body_name, "body", self.bodies, self._linker.bodies)
        scoped = f"{body.id.partition(':')[0]}+{base.id.partition(':')[0]}:{written}"
        if scoped not in known:
            symbol = base.symbol and f"{base.symbol}{'' if '_' in base.symbol else '_'}{body.subscript}"
            self._result.quantities[scoped] = replace(
                base,
                id=scoped,
                names=(),
                symbol=symbol,
                parent=base,
                body=body,
                order=body.order or base.order,
                plain=False,
            )
        return known.get(scoped) or self._result.quantities[scoped]

    def _find(self, name: str, what: str, *tables: Mapping[str, Any]) -> Any:
        for scope in self._scopes:
            for table in tables:
                if found := table.get(f"{scope}:{name}"):
                    return found
        keys = [key.partition(":") for table in tables for key in table]
        if elsewhere := next((scope for scope, _, key in keys if key == name), None):
            raise BrainError(
                f"no {what} `{name}` here; the pack `{elsewhere}` has one, which `uses: [{elsewhere}]` brings in"
            )
        raise BrainError(
            f"no {what} `{name}`{suggestion(name, [key for scope, _, key in keys if scope in self._scopes])}"
        )

    def _add_formula(self, keys: Keys, entry: FormulaEntry) -> None:
        with self._at(*keys, "id"):
            if sum(other.id == entry.id for other in self._pack.formulas) > 1:
                raise BrainError(f"two formulas have the id `{entry.id}`")
        with self._at(*keys, "equation"):
            equation = self._relation(entry.equation, entry, "=")
        with self._at(*keys, "requires"):
            requires = [self._relation(text, entry, "<", "<=", ">", ">=", "=") for text in entry.requires]
        written = list(dict.fromkeys(name for tree in [equation, *requires] for name in names(tree) if name != "pi"))
        for key, listed in (("units", entry.units), ("for_each", [n for ns in entry.for_each.values() for n in ns])):
            for name in set(listed) - set(written):
                raise self._result.file.error(
                    (*keys, key), f"`{name}` is not in the equation{suggestion(name, written)}"
                )
        for at, example in enumerate(entry.examples):
            with self._at(*keys, "examples", at):
                unit(example.unit)
        with self._at(*keys, "regardless_of"):
            idle = list(map(self._quantity, entry.regardless_of))
        for body, scoped in [("", []), *entry.for_each.items()]:
            with self._at(*keys, "for_each" if body else "units"):
                found = {name: self._quantity(f"{body}.{name}" if name in scoped else name) for name in written}
                fixed = {found[name]: _units_for(found[name], [text])[0] for name, text in entry.units.items()}
            ids: dict[str, Node] = {name: quantity.id for name, quantity in found.items()}
            first, *rest = (
                Apply(t.operator, tuple(substitute(side, ids) for side in t.operands)) for t in [equation, *requires]
            )
            self._result.formulas.append(
                Formula(
                    self._pack.pack, entry, first, rest, [*found.values()], fixed, self._functions, idle, bool(body)
                )
            )

    def _relation(self, text: str, entry: FormulaEntry, *signs: str) -> Apply:
        tree = parse(text)
        if not isinstance(tree, Apply) or tree.operator not in signs:
            raise BrainError(f"expected two sides with {' or '.join(signs)} between them")
        opaque = check_functions(tree, self._functions)
        found = {name: self._quantity(name) for name in names(tree) if name != "pi"}
        if not opaque:
            _check_lists(tree, {name for name, quantity in found.items() if quantity.many})
        if not (opaque or entry.units):
            dimension_of(tree, {name: quantity.unit.dimension for name, quantity in found.items()})
        return tree

    def _row(self, entry: RowEntry) -> Row:
        values = {}
        for name, written in entry.values.items():
            quantity = self._quantity(name)
            number, _, unit_name = str(written).strip().partition(" ")
            try:
                values[quantity] = quantity.to_si(float(number), *_units_for(quantity, filter(None, [unit_name])))
            except ValueError:
                raise BrainError(f"`{name}` is {written!r}, but expected a number, with or without a unit") from None
        return Row(self._pack.pack, entry.names, values)


def _units_for(quantity: Quantity, written: Any) -> list[Unit]:
    units = [unit(name) for name in written]
    for one in units:
        if one.dimension != quantity.unit.dimension:
            expected = f"{describe(quantity.unit.dimension)}, like `{quantity.short_id}`"
            raise BrainError(f"`{one.name}` is {describe(one.dimension)}, but expected {expected}")
    return units


def _check_lists(node: Node, lists: set[str]) -> None:
    if isinstance(node, Apply) and node.operator in ("sum", "count"):
        if not lists & set(names(node)):
            raise BrainError(f"`{node.operator}` needs a quantity that is `many`")
    elif isinstance(node, Apply):
        for operand in node.operands:
            _check_lists(operand, lists)
    elif node in lists:
        raise BrainError(f"`{node}` is `many`, so it must stand inside sum() or count()")
