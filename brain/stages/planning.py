"""L3, the prefrontal cortex: puts the columns in the order in which to try them."""

from brain import Context, Plan, Question, hookimpl


@hookimpl(trylast=True)
def brain_plan(question: Question, context: Context) -> Plan:
    """The best intent's columns, then their fallback chains; then the same for each lesser intent."""
    lanes = context.assembly.lanes
    order: list[str] = []
    for intent in [*question.intents, context.config.perception.default_intent]:
        queue = [name for name, lane in lanes.items() if lane.column.intent == intent]
        queue.sort(key=lambda name: lanes[name].rules.isolation == "process")  # the cheap ones first
        while queue:
            name = queue.pop(0)
            if name in lanes and name not in order:
                order.append(name)
                queue += lanes[name].rules.fallback
    context.note("planned", columns=order)
    return Plan(order)
