"""L3, the prefrontal cortex: puts the columns in the order in which to try them."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING

from brain import Context, Plan, Question, hookimpl
from brain.dispatch.lane import Lane

if TYPE_CHECKING:
    from brain.assembly import Assembly


@hookimpl(trylast=True)
def brain_plan(question: Question, context: Context) -> Plan:
    order = context.assembly.once(Routes).order(tuple(question.intents))
    if context.concerns:  # a second pass has little time, and what is left to try is above all the slow and deep
        order = tuple(sorted(order, key=lambda name: context.assembly.lanes[name].column.priority >= 0))
    context.record("planned", {"columns": list(order)})
    return Plan(order)


class Routes:
    def __init__(self, assembly: "Assembly") -> None:
        self._lanes = assembly.lanes
        self._default = assembly.config.settings.perception.default_intent
        self.order = cache(self._order)

    def _order(self, intents: tuple[str, ...]) -> tuple[str, ...]:
        """The reflexes, the best intent's chain, that of each lesser intent, and the last resorts."""
        lanes = self._lanes.values()
        last = _cheap_first(lane for lane in lanes if lane.column.priority < 0)
        order = _cheap_first(lane for lane in lanes if lane.column.reflex)
        for name in (name for intent in [*intents, self._default] for name in _chain(intent, self._lanes)):
            order += [*_cheap_first(lane for lane in lanes if lane.column.ahead_of == name), name]
        return tuple(dict.fromkeys([*(name for name in order if name not in last), *last]))


def _chain(intent: str, lanes: Mapping[str, Lane]) -> list[str]:
    """An intent's own columns, then their fallbacks, and the fallbacks of those."""
    chain = _cheap_first(lane for lane in lanes.values() if lane.column.intent == intent)
    for name in chain:  # which grows as it is read
        chain.extend(other for other in lanes[name].rules.fallback if other in lanes and other not in chain)
    return chain


def _cheap_first(lanes: Iterable[Lane]) -> list[str]:
    return [lane.column.name for lane in sorted(lanes, key=_turn)]


def _turn(lane: Lane) -> tuple[int, bool]:
    return -lane.column.priority, lane.rules.isolation == "process"
