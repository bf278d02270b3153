"""What a unit means: its size, its dimension, and the kind of quantity that it measures.

pint is asked once for each unit; all arithmetic after that is on floats in SI.
"""

import re
import threading
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any

from brain.core.errors import BrainError
from brain.language.lexicon import lexicon
from brain.maths.unit_cache import Parsed, keep, recall

Dimension = tuple[tuple[str, float], ...]
_NAME = re.compile(r"[^\W\d]\w*")
_WELL_FORMED = re.compile(r"(?:\s*(?:(?:[^\W\d]\w*+|1|%|\))(?:\s*(?:\*\*|\^)\s*-?\d(?:\.\d+)?)?|[*/(]))*\s*")
_PINT = threading.Lock()


class UnitError(BrainError):
    pass


@dataclass(frozen=True)
class Unit:
    name: str
    factor: float
    offset: float
    dimension: Dimension
    kind: str  # tells apart what a dimension cannot: Gy from Sv, N·m from J. Empty if the unit does not say

    def to_si(self, number: float, *, difference: bool = False) -> float:
        return number * self.factor + (0.0 if difference else self.offset)

    def from_si(self, value: float, *, difference: bool = False) -> float:
        return (value - (0.0 if difference else self.offset)) / self.factor

    @cached_property
    def is_money(self) -> bool:
        return any(base == "[currency]" for base, _ in self.dimension)

    @cached_property
    def measure(self) -> tuple[Dimension, str]:
        """The same for all units of one kind of quantity."""
        return self.dimension, "" if self.is_money else self.kind

    @cached_property
    def is_standard(self) -> bool:
        """Whether a default pint registry knows it too."""
        return not any(name in _table()["defined"] for name in _NAME.findall(self.name))

    @cached_property
    def symbol(self) -> str:
        return _symbol(self.name)


@lru_cache(maxsize=4096)
def unit(name: str) -> Unit:
    """The unit written in pint's syntax. An empty name is the unit of plain numbers."""
    if name in _table()["levels"]:
        return Unit(name, 1.0, 0.0, (), name)
    if not _WELL_FORMED.fullmatch(name):
        raise UnitError(f"`{name}` is not a unit; write one as in m**3/hour")
    with _PINT:
        if not (parsed := recall(name)):
            keep(name, parsed := _ask_pint(name))
    if not 1e-100 < abs(parsed.factor) < 1e100:
        raise UnitError(f"`{name}` is too large or too small a unit to calculate with")
    dimension = tuple(sorted(parsed.dimension.items()))
    return Unit(name, parsed.factor, parsed.offset, dimension, _kind(parsed.parts, dimension))


def _ask_pint(name: str) -> Parsed:
    try:
        parsed = _registry().parse_units(name)
        zero, one = (_registry().Quantity(number, parsed).to_base_units().magnitude for number in (0.0, 1.0))
    except Exception as error:  # pint's parser raises many unrelated types
        raise UnitError(f"`{name}` is not a unit that pint knows") from error
    parts = {_registry().parse_unit_name(part)[0][1]: power for part, power in parsed._units.items()}
    return Parsed(float(f"{one - zero:.13g}" if zero else one), float(zero), dict(parsed.dimensionality), parts)


def multiply(left: Dimension, right: Dimension, power: float = 1) -> Dimension:
    """The dimension of left × right ** power."""
    total = dict(left)
    for base, exponent in right:
        total[base] = round(total.get(base, 0) + exponent * power, 6)
    return tuple(sorted(pair for pair in total.items() if abs(pair[1]) > 1e-4))


def describe(dimension: Dimension) -> str:
    return "·".join(base + (f"^{power:g}" if power != 1 else "") for base, power in dimension) or "a plain number"


def _kind(parts: dict[str, float], dimension: Dimension) -> str:
    for kind, units in _table()["kinds"].items():
        if any(parts.get(name, 0) > 0 for name in units):
            return str(kind)
    if not dimension and parts.keys() & _table()["times"]:
        return "share_of_time"
    if "joule" in parts and dimension == (("[length]", -1), ("[mass]", 1), ("[time]", -2)):
        return "energy_density"  # not a pressure
    if dimension == (("[length]", 2), ("[mass]", 1), ("[time]", -2)):
        return "torque" if any(name in parts for name in _table()["forces"]) else "energy"
    return ""


def _symbol(name: str) -> str:
    symbols = _table()["symbols"]
    written = _NAME.sub(lambda part: str(symbols.get(part[0], part[0])), name.replace(" ", ""))
    written = re.sub(r"\bu(?=[A-Za-zΩ])", "μ", written.replace("ohm", "Ω"))
    written = re.sub(r"\(([^*/()]+(?:\*\*\d)?)\)", r"\1", written)
    written = written.replace("**2", "²").replace("**3", "³").replace("**4", "⁴").replace("**", "^").replace("*", "·")
    top, *bottom = written.split("/")
    return f"{top}/({'·'.join(bottom)})" if len(bottom) > 1 and "(" not in written else written


def _table() -> Any:
    return lexicon("measures")


@cache
def _registry() -> Any:
    import pint

    registry: Any = pint.UnitRegistry(on_redefinition="ignore")
    for name, definition in _table()["defined"].items():
        registry.define(f"{name} = {definition}")
    return registry
