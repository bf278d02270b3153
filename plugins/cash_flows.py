"""What no fixed equation can say: discounting a list of cash flows. finance.yaml builds NPV and IRR on it."""

from collections.abc import Sequence
from typing import Any

from brain import hookimpl


def discounted(rate: float, flows: Sequence[float]) -> float:
    """The present value of yearly flows, the first of them a year from now."""
    return sum(flow / (1 + rate) ** year for year, flow in enumerate(flows, start=1))


def first(flows: Sequence[float]) -> float:
    return flows[0]


@hookimpl
def brain_formulas() -> list[dict[str, Any]]:
    return [{"pack": "cash_flows", "functions": {"discounted": discounted, "first": first}}]
