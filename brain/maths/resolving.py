"""Resolving the names in one pack, and checking what it says."""

import math
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from brain.core.errors import BrainError, suggestion
from brain.core.yamlfile import Keys, YamlFile
from brain.maths.book import LinkedPack, Row
from brain.maths.dimensions import check_functions, dimension_of
from brain.maths.expressions import Apply, Node, names, parse, substitute
from brain.maths.formula import Formula
from brain.maths.quantity import Body, Quantity
from brain.maths.schema import FormulaEntry, Pack, QuantityEntry, RowEntry
from brain.maths.units import Unit, describe, unit

SHARED = "shared"
T = TypeVar("T")


class Resolver:
    """A name is looked for in the pack itself, then in the packs that it uses, then in the shared vocabulary."""

    def __init__(self, file: YamlFile, pack: Pack, linked: Mapping[str, LinkedPack]) -> None:
        self._pack = pack
        self._linked = linked
        self._result = LinkedPack(file, pack)
        self._scopes = [pack.pack, *pack.uses, SHARED]
        used = [linked[name].pack for name in pack.uses if name in linked]
        self._functions = {name: function for one in [*used, pack] for name, function in one.functions.items()}
        for name, body in pack.bodies.items():
            key = f"{pack.pack}:{name}"
            self._result.bodies[key] = Body(key, body.names, body.hints, body.subscript or name, body.order, body.state)
        self._bodies = ChainMap(self._result.bodies, *(other.bodies for other in linked.values()))
        self._quantities = {name: quantity for other in linked.values() for name, quantity in other.quantities.items()}

    def resolve(self) -> LinkedPack:
        pack, result = self._pack, self._result
        for at, used in enumerate(pack.uses):
            with self._at("uses", at):
                if used not in self._linked:
                    raise BrainError(f"the pack `{used}` is not loaded{suggestion(used, self._linked)}")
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
        if parent:
            _units_for(parent, [own.name])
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
        self._result.quantities[quantity.id] = self._quantities[quantity.id] = quantity
        self._result.wordings.append((quantity, entry))

    def _quantity(self, written: str) -> Quantity:
        """`mass`, or `fuel.mass`, which comes into being when it is first written."""
        body_name, _, name = written.rpartition(".")
        base = self._find(name, "quantity", self._quantities)
        if not body_name:
            return base
        body = self._find(body_name, "body", self._bodies)
        key = f"{body.id.partition(':')[0]}+{base.id.partition(':')[0]}:{written}"
        if key not in self._quantities:
            symbol = base.symbol and f"{base.symbol}{'' if '_' in base.symbol else '_'}{body.subscript}"
            order = body.order or base.order
            copy = replace(base, id=key, names=(), symbol=symbol, parent=base, body=body, order=order, plain=False)
            self._result.quantities[key] = self._quantities[key] = copy
        return self._quantities[key]

    def _find(self, name: str, what: str, table: Mapping[str, T]) -> T:
        for scope in self._scopes:
            if found := table.get(f"{scope}:{name}"):
                return found
        keys = [key.partition(":") for key in table]
        if pack := next((scope for scope, _, key in keys if key == name), None):
            raise BrainError(f"no {what} `{name}` here; the pack `{pack}` has one, which `uses: [{pack}]` brings in")
        visible = [key for scope, _, key in keys if scope in self._scopes]
        raise BrainError(f"no {what} `{name}`{suggestion(name, visible)}")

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


def _units_for(quantity: Quantity, written: Iterable[str]) -> list[Unit]:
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
