"""The fact column: answers with the best sentence of the user's documents."""

from pydantic import NonNegativeFloat, PositiveInt

from brain import Candidate, Column, Context, Question, Source, hookimpl
from brain.columns.fact.evidence import Evidence, weigh
from brain.core.yamlfile import Strict
from brain.language.tokens import segment


class FactSettings(Strict):
    passages: PositiveInt
    tie_margin: NonNegativeFloat


class Fact(Column):
    name = "fact"
    intent = "FACT"
    schema = FactSettings

    def warm(self, context: Context) -> None:
        context.assembly.knowledge.catch_up()
        segment("预热")

    def answer(self, question: Question, context: Context) -> Candidate | None:
        hits = context.retrieve(question, context.settings["passages"])
        if not (found := weigh(question, hits, context.assembly.knowledge.indexes.keywords.rarity)):
            return None
        tied = [one for one in found if one.confidence >= found[0].confidence - context.settings["tie_margin"]]
        best = max(tied, key=lambda one: question.cortex_weights.get(one.gene.domain or "", 0))
        context.note("quoted", gene=best.gene.id, quote=best.quote, by_cortex_weights=best is not found[0])
        sources = [_source(one) for one in [best, *(one for one in found[:3] if one is not best)]]
        return Candidate(best.quote, best.confidence, sources=sources, gaps=best.gaps)


def _source(evidence: Evidence) -> Source:
    gene = evidence.gene
    return Source(gene.document, " › ".join([gene.title, *gene.headings]), evidence.quote, gene.location)


@hookimpl
def brain_columns() -> list[Column]:
    return [Fact()]
