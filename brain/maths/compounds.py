"""Molar mass from a chemical formula, such as Ca(OH)2 or CuSO4·5H2O."""

import re
from collections.abc import Iterator, Mapping

_GROUP = r"(?:[A-Z][a-z]?[\d]{0,3}|\((?:[A-Z][a-z]?\d{0,3})+\)\d{1,2})+"
_COMPOUND = re.compile(rf"(?<![A-Za-z]){_GROUP}(?:·\d{{0,2}}{_GROUP})?(?![A-Za-z\d])", re.ASCII)
_PART = re.compile(r"(?:([A-Z][a-z]?)|\((.*?)\))(\d*)")
_HYDRATE = re.compile(r"·(\d*)(.*)")


def find_compounds(text: str, elements: Mapping[str, float]) -> Iterator[tuple[re.Match[str], float]]:
    """Each formula in the text, with its mass. Capitals alone (NPV) and lone elements (In) are taken for words."""
    for match in _COMPOUND.finditer(text):
        symbols = re.findall("[A-Z][a-z]?", match[0])
        unmistakable = not match[0].isalpha() or (len(symbols) > 1 and not match[0].isupper())
        if unmistakable and all(symbol in elements for symbol in symbols):
            yield match, _mass(_HYDRATE.sub(r"(\2)\1", match[0]), elements)


def _mass(formula: str, elements: Mapping[str, float]) -> float:
    return sum(
        (elements[symbol] if symbol else _mass(group, elements)) * int(times or 1)
        for symbol, group, times in _PART.findall(formula)
    )
