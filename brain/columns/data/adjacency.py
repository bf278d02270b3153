"""What it costs for one mark to follow another. Out of place, a short word is more likely part of a name."""

import math

from brain.columns.data.marks import Mark

BEFORE_UNITS = ("number", "count", "which", "each", "extreme", "of")
AMOUNTS = ("quantity", "sales", "stock")
CLASHES = {("ask", "of"): 0.5, ("number", "grain"): 1, ("compare", "of"): 1, ("which", "count"): math.inf}
HALVES = ("unit", "verb", "grain", "to", "table", "field")
FOLLOWS = {"suffix": "value", "dated": "period", "bare": "field"}  # kinds that need a role before them: 杭州市


def awkwardness(previous: Mark, mark: Mark, chinese: bool) -> float:
    if chinese and previous.role == "by" and mark.role in ("compare", "and", "asked", "of", "is"):
        return math.inf  # the 分 of 平均分
    if chinese and previous.role == "top" and mark.role != "number":
        return math.inf
    if (
        previous.role == "field"
        and (mark.kind == "aspect" or (mark.kind, mark.sense) == ("pointer", "money"))
        and chinese
    ):
        return 1.5 * (mark.kind == "aspect" or previous.kind == "pointer" or previous.looseness > 0)  # 消费过 is a verb
    if mark.kind == "object" and previous.role not in ("verb", "filler", "field", "of", "stop"):
        return math.inf  # 多少货 asks for an amount, and 到货 is an event
    if previous.kind == "object" and (mark.role in ("counted", "field", "table") or mark.sense in ("many", "person")):
        return math.inf  # 收货人 is one name
    if mark.role == "unit":
        return _of_unit(previous, mark, chinese)
    if mark.kind in FOLLOWS and mark.role in ("filler", "asked"):
        return 0 if previous.role == FOLLOWS[mark.kind] else math.inf
    if mark.kind == "pointer" and mark.sense == "person" and previous.role == "number":
        return 0.5
    if previous.kind == "pointer":  # 多少个 before a noun counts it
        if chinese and previous.sense == "money" and mark.role == "field":  # 花了多少工时
            return 1.5
        return 0.5 * (mark.role == "distinct" or (previous.sense in AMOUNTS and mark.role in ("table", "field")))
    if previous.role == "respectively" and mark.table and previous.last - previous.first == 1:
        return 0.2  # 各 before a noun is "each"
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
    return math.inf if previous.role in ("stop", "comma", "unknown", "to", "altogether", "unit") else 0.8


def are_halves(first: Mark, second: Mark) -> bool:
    """Whether two marks say too little to be worth cutting a word in two, as 日期 or 归还."""
    single = second.last - second.first == 1
    if first.role in ("filler", "unit"):
        return single and second.role in ("unit", "verb" if first.role == "filler" else "")
    if second.role == "filler":
        return first.role == "verb" and single and second.kind != "aspect"
    return (
        first.role in HALVES
        and second.role in HALVES
        and first.kind != "dealing"
        and (single or second.looseness > 0.35)
    )
