"""L2's last step: where the hits lack a concept that the question names, its neighbours in the graph are added."""

from collections.abc import Generator

from brain import Context, Hit, Question, hookimpl

Found = list[list[Hit]]


@hookimpl(wrapper=True)
def brain_retrieve(question: Question, limit: int, context: Context) -> Generator[None, Found, Found]:
    from brain.reasoning.expansion import expand, missing_concepts

    found = yield
    hits = [hit for some in found for hit in some]
    reach = context.settings.get("reach", context.config.reasoning.reach)
    if not reach or len(hits) >= limit:
        return found
    known = {hit.gene.id for hit in hits}
    more = expand(missing_concepts(question, hits, context), reach, question.scope, context)
    return [*found, [hit for hit in more if hit.gene.id not in known]]
