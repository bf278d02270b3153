"""L3, the prefrontal cortex: puts the columns in the order in which to try them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from brain import Context, Plan, Question, hookimpl
from brain.dispatch.lane import Lane

if TYPE_CHECKING:
    from brain.assembly import Assembly


@hookimpl(trylast=True)
def brain_plan(question: Question, context: Context) -> Plan:
    """The best intent's chain, then that of each lesser intent."""
    chains = context.assembly.once(_chains)
    intents = [*question.intents, context.config.perception.default_intent]
    order = list(dict.fromkeys(name for intent in intents for name in chains.get(intent, ())))
    context.note("planned", columns=order)
    return Plan(order)


def _chains(assembly: "Assembly") -> dict[str, list[str]]:
    return {lane.column.intent: _chain(lane.column.intent, assembly.lanes) for lane in assembly.lanes.values()}


def _chain(intent: str, lanes: Mapping[str, Lane]) -> list[str]:
    """An intent's own columns, the cheap ones first; then their fallbacks, and the fallbacks of those."""
    chain = [name for name, lane in lanes.items() if lane.column.intent == intent]
    chain.sort(key=lambda name: lanes[name].rules.isolation == "process")
    for name in chain:  # which grows as it is read
        chain.extend(other for other in lanes[name].rules.fallback if other in lanes and other not in chain)
    return chain
