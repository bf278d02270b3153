"""L3, the prefrontal cortex: puts the columns in the order in which to try them."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from brain import Context, Plan, Question, hookimpl
from brain.dispatch.lane import Lane

if TYPE_CHECKING:
    from brain.assembly import Assembly


@hookimpl(trylast=True)
def brain_plan(question: Question, context: Context) -> Plan:
    """The reflexes, then the best intent's chain, then that of each lesser intent."""
    chains = context.assembly.once(_chains)
    intents = [*question.intents, context.config.perception.default_intent]
    routed = [name for intent in intents for name in chains.get(intent, ())]
    order = list(dict.fromkeys([*context.assembly.once(_reflexes), *routed]))
    context.note("planned", columns=order)
    return Plan(order)


def _reflexes(assembly: "Assembly") -> list[str]:
    return _cheap_first(lane for lane in assembly.lanes.values() if lane.column.reflex)


def _chains(assembly: "Assembly") -> dict[str, list[str]]:
    return {lane.column.intent: _chain(lane.column.intent, assembly.lanes) for lane in assembly.lanes.values()}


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
