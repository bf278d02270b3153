"""L2: finds the passages that bear on a question, by a cascade that stops as soon as it is sure."""

from collections.abc import Mapping
from itertools import pairwise
from statistics import fmean
from typing import TYPE_CHECKING

from brain import Context, Hit, Question, hookimpl
from brain.core.errors import FileError
from brain.knowledge.keywords import whole
from brain.language.folding import fold
from brain.language.gist import gist
from brain.language.query import BEGINNING, Query, query_of
from brain.language.terms import codes, terms

if TYPE_CHECKING:
    from brain.knowledge.dense import Dense

SURPLUS = 2  # times the limit is fetched, since a boost or a second score may reorder it
LEAST_WORTH = 0.4  # of a term that is in no word that matters
MOST_RESPELT = 30
POOL_SURPLUS = 5  # the nearest vectors may all be the genepool's
SCOPE_SURPLUS = 50  # vectors know nothing of scopes, so most of the nearest may be of no use


@hookimpl
def brain_retrieve(question: Question, limit: int, context: Context) -> list[Hit]:
    """A hit's score is its share of the best BM25 score, plus its cosine if the embedder was asked."""
    knowledge = context.assembly.knowledge
    knowledge.catch_up()
    query = query_of(question, context.config.knowledge)
    hits = _by_keywords("bm25", _wanted(query, question), question, SURPLUS * limit, context)
    held = _share_held(query, hits, context)
    threshold = context.config.thinking.early_exit_confidence
    context.note("early_exit", taken=held > threshold, confidence=round(held, 4), threshold=threshold)
    dense = knowledge.indexes.dense
    if not dense:
        context.note("no_models", cause=knowledge.indexes.why_no_models())
    if held > threshold:
        return _admitted(hits, limit, context)
    try:
        if dense and (fused := _by_meaning(dense, hits, held, question, limit, context)):
            return _admitted(fused, limit, context)
    except FileError as error:
        context.note("no_models", cause=str(error))
    return _admitted(_loosely(query, hits, question, limit, context), limit, context)


def _wanted(query: Query, question: Question) -> dict[str, float]:
    """The question's terms, less for words that say little, and the terms that may stand for its words."""
    wanted, words = query.expanded(), gist(question.folded)
    # The dictionary cuts a name that it lacks after its first character.
    unlisted = {a.text + b.text[0] for a, b in pairwise(words) if a.end == b.start and len(a.text) == 1}
    for term in (term for term in query.terms if term not in unlisted):
        worth = [word.worth for word in words if term in word.text]
        wanted[term] = min(wanted[term], LEAST_WORTH + (1 - LEAST_WORTH) * max(worth, default=0))
    for word in words:
        for form in word.others:
            for term in form.terms:
                wanted.setdefault(term, word.worth * form.strength / len(form.terms))
    return wanted


def _loosely(query: Query, hits: list[Hit], question: Question, limit: int, context: Context) -> list[Hit]:
    """The last try: near spellings of unknown words, and if nothing at all was found, the words that ask."""
    keywords = context.assembly.knowledge.indexes.keywords
    more = [kin for unit in query.units[:MOST_RESPELT] for kin in keywords.kin(unit.text, BEGINNING)]
    more += [] if hits else terms(question.folded)
    wanted = dict.fromkeys(more, 1.0) | _wanted(query, question)
    return _by_keywords("loose", wanted, question, SURPLUS * limit, context) if more else hits


def _by_keywords(
    method: str, wanted: Mapping[str, float], question: Question, limit: int, context: Context
) -> list[Hit]:
    knowledge, thinking = context.assembly.knowledge, context.config.thinking
    scores = knowledge.indexes.keywords.search(wanted, limit, question.scope)
    genes = knowledge.documents.genes(list(scores)).values()  # what the store has lost is never returned
    boosts = {question.domain: thinking.domain_boost} if question.domain else {}
    hits = _ranked([Hit(gene, scores[gene.id] + boosts.get(gene.domain or "", 0)) for gene in genes])
    _note(method, hits, context, domain_boost=boosts)
    return [Hit(hit.gene, hit.score / hits[0].score) for hit in hits]


def _by_meaning(
    dense: "Dense", lexical: list[Hit], held: float, question: Question, limit: int, context: Context
) -> list[Hit]:
    """The sum of both scores. BM25 counts only as far as its best hit holds the question, or noise would win."""
    knowledge = context.assembly.knowledge
    if not dense.table.newest():
        return []
    vector = dense.embedder.query(question.text)
    surplus = SCOPE_SURPLUS if question.scope else POOL_SURPLUS
    near = dense.neighbours.nearest(vector, limit * surplus, knowledge.revision)
    if question.scope:
        inside = knowledge.indexes.keywords.within(near, question.scope)
        near = [gene for gene in near if gene in inside][:limit]
    genes = knowledge.documents.genes(near) | {hit.gene.id: hit.gene for hit in lexical}
    cosines = dense.neighbours.cosines(vector, genes.keys())
    usual = fmean(cosines.values() or [0])  # for a gene that still awaits embedding
    shares = {hit.gene.id: hit.score for hit in lexical}
    hits = _ranked([Hit(gene, held * shares.get(at, 0) + max(0, cosines.get(at, usual))) for at, gene in genes.items()])
    _note("dense", hits, context, awaiting_embedding=bool(dense.table.awaiting(1)))
    return [hit for hit in hits if hit.score]


def _share_held(query: Query, hits: list[Hit], context: Context) -> float:
    if not hits:
        return 0.0
    rarity = context.assembly.knowledge.indexes.keywords.rarity(query.terms)
    text = fold(whole(hits[0].gene))
    held = {*terms(text), *codes(text)}
    return sum(weight for term, weight in rarity.items() if term in held) / sum(rarity.values())


def _admitted(hits: list[Hit], limit: int, context: Context) -> list[Hit]:
    """The user's own passages compete only with each other, so that the genepool cannot crowd them out."""
    share = context.config.thinking.bm25_min_score
    own = [hit for hit in hits if not hit.gene.pooled]
    kept = {
        hit.gene.id: hit for group in (own[: limit // 2], hits) for hit in group if hit.score >= share * group[0].score
    }
    return _ranked(list(kept.values())[:limit])


def _ranked(hits: list[Hit]) -> list[Hit]:
    return sorted(hits, key=lambda hit: (-hit.score, hit.gene.id))


def _note(method: str, hits: list[Hit], context: Context, **details: object) -> None:
    genes = [{"gene": h.gene.id, "document": h.gene.document, "score": round(h.score, 3)} for h in hits[:8]]
    context.note(
        "retrieved", method=method, bm25_min_score=context.config.thinking.bm25_min_score, genes=genes, **details
    )
