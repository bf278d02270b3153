"""Reaching over the concept graph for what a question names and the retrieved genes lack."""

import math
from collections.abc import Sequence
from itertools import islice

from brain.core.context import Context
from brain.core.documents import Hit
from brain.core.question import Question
from brain.knowledge.concepts.graph import Graph
from brain.knowledge.keywords import whole
from brain.language.folding import fold
from brain.language.terms import terms

BREADTH = 4  # concepts for each unit of reach
FADING = 0.45  # what a gene's score is worth at each further edge, so that it never displaces a direct hit


def missing_concepts(question: Question, hits: Sequence[Hit], context: Context) -> list[str]:
    mentioned = context.assembly.once(Graph).declared.mentioned(question.tokens)
    named = [question.folded[match.start : match.end] for match, _ in mentioned]
    texts = [fold(whole(hit.gene)).lower() for hit in hits] if named else []
    return [name for name in dict.fromkeys(named) if not any(name.lower() in text for text in texts)]


def expand(missing: Sequence[str], reach: float, scope: str | None, context: Context) -> list[Hit]:
    """The best gene for each of the concepts' other names, and then for each concept within reach."""
    if not (missing and reach):
        return []
    graph, knowledge = context.assembly.once(Graph), context.assembly.knowledge
    aliases = [alias for name in missing if (known := graph.declared.named(name)) for alias in known.names]
    near = dict.fromkeys((alias for alias in aliases if fold(alias).lower() not in map(str.lower, missing)), 1)
    for name, distance, _ in islice(graph.reached(missing, math.ceil(reach), scope), math.ceil(reach * BREADTH)):
        near.setdefault(name, distance)
    hits: dict[int, Hit] = {}
    for name, distance in near.items():
        wanted = set(terms(fold(name)))
        best = knowledge.indexes.keywords.search(dict.fromkeys(wanted, 1.0), 1, scope)
        for gene in knowledge.documents.genes(list(best)).values():
            if wanted <= set(terms(fold(whole(gene)))):
                hits.setdefault(gene.id, Hit(gene, FADING**distance))
    context.note("expanded", missing=missing, reach=reach, concepts=list(near), genes=list(hits))
    return list(hits.values())
