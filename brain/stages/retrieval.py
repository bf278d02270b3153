"""L2: finds the passages that bear on a question."""

from brain import Context, Hit, Question, hookimpl
from brain.language.folding import fold
from brain.language.query import content_terms
from brain.language.terms import terms


@hookimpl
def brain_retrieve(question: Question, limit: int, context: Context) -> list[Hit]:
    context.assembly.knowledge.catch_up()
    wanted = content_terms(question)
    hits = _search(wanted, question, limit, context)
    held = _share_held(wanted, hits, context)
    threshold = context.config.thinking.early_exit_confidence
    context.note("early_exit", taken=held >= threshold, confidence=round(held, 4), threshold=threshold)
    if held >= threshold:
        return hits
    # The words that ask ("how long", 多久) are usually noise, but a list of questions and answers has them.
    looser = _search(list(dict.fromkeys(terms(question.folded))), question, limit, context)
    return [*hits, *(hit for hit in looser if all(hit.gene.id != found.gene.id for found in hits))]


def _search(wanted: list[str], question: Question, limit: int, context: Context) -> list[Hit]:
    knowledge, thinking = context.assembly.knowledge, context.config.thinking
    scored = knowledge.indexes.keywords.search(
        wanted, limit, scope=question.scope, domain=question.domain, domain_boost=thinking.domain_boost
    )
    stored = knowledge.documents.genes([gene for gene, _ in scored])  # what the store has lost is never returned
    found = sorted((Hit(stored[g], s) for g, s in scored if g in stored), key=lambda hit: (-hit.score, hit.gene.id))
    hits = [hit for hit in found if hit.score >= thinking.bm25_min_score * found[0].score]
    context.note(
        "retrieved",
        method="bm25",
        bm25_min_score=thinking.bm25_min_score,
        genes=[{"gene": h.gene.id, "document": h.gene.document, "score": round(h.score, 3)} for h in hits],
    )
    return hits


def _share_held(wanted: list[str], hits: list[Hit], context: Context) -> float:
    if not hits:
        return 0.0
    rarity = context.assembly.knowledge.indexes.keywords.rarity(wanted)
    held = set(terms(fold(f"{hits[0].gene.title}\n{hits[0].gene.text}")))
    return sum(weight for term, weight in rarity.items() if term in held) / sum(rarity.values())
