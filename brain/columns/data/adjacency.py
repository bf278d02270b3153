"""What it costs for one mark to follow another. Out of place, a short word is more likely part of a name."""

import math

from brain.columns.data.marks import Mark

BEFORE_UNITS = ("number", "count", "which", "each", "extreme", "of")
AMOUNTS = ("quantity", "sales", "stock")
CLASHES = {("ask", "of"): 0.5, ("number", "grain"): 1, ("compare", "of"): 1, ("which", "count"): math.inf}
FOLLOWS = {"suffix": "value", "dated": "period"}  # kinds of filler that are only that after one role: 杭州市, 去年新


def awkwardness(previous: Mark, mark: Mark, chinese: bool) -> float:
    if chinese and previous.role == "top" and mark.role != "number":
        return math.inf
    if mark.role == "unit":
        return _of_unit(previous, mark, chinese)
    if mark.kind in FOLLOWS:
        return 0 if previous.role == FOLLOWS[mark.kind] else math.inf
    if mark.kind == "pointer" and mark.sense == "person" and previous.role == "number":
        return 0.5
    if previous.kind == "pointer":  # 多少个 before a noun counts it
        if chinese and previous.sense == "money" and mark.role == "field":  # 花了多少工时
            return 1.5
        return 0.5 * (mark.role == "distinct" or (previous.sense in AMOUNTS and mark.role in ("table", "field")))
    if previous.role == "count" and mark.role == "grain" and chinese:
        return 1  # 几天 is a length before it is a number of dates
    return CLASHES.get((previous.role, mark.role), 0)


def _of_unit(previous: Mark, unit: Mark, chinese: bool) -> float:
    if unit.sense == "person":  # it counts people, or stands for them if the tables have some
        return 0 if previous.role == "number" else 1.2
    if unit.kind or unit.sense:  # 岁, kg
        return 0 if previous.role == "number" or (previous.role == "count" and unit.kind) else math.inf
    if previous.role in BEFORE_UNITS or previous.sense in AMOUNTS or (previous.role == "unit" and not chinese):
        return 0
    if not chinese:
        return 0.5
    return math.inf if previous.role in ("stop", "comma", "unknown", "to", "altogether") else 0.8
