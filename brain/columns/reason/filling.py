"""The evidence for one step of a plan: quotes about the subject, or the answer of the step's own column."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from brain import Context, Question, Source
from brain.knowledge.concepts.statements import Statement, whole_list
from brain.language.folding import fold, language_of
from brain.language.reading import read
from brain.language.tokens import Phrases
from brain.reasoning.citing import MARK
from brain.reasoning.evidence import Evidence, is_generic
from brain.reasoning.subjects import Tie, closest, in_passing, tie
from brain.reasoning.templates import RETRIEVE, SUBJECT, Fit, TemplateStep, in_language
from brain.reasoning.wording import anchored, found

GENES_A_STEP = 10


class Filling(NamedTuple):
    text: str
    sources: Sequence[Source]
    pooled: bool | None  # None if it rests on no document, as a formula does

    @property
    def is_cell(self) -> bool:
        return len(self.sources) == 1 and self.text != self.sources[0].quote and self.text in self.sources[0].quote


def fill(step: TemplateStep, fit: Fit, context: Context, _: Mapping[str, Any]) -> list[Filling]:
    return _retrieved(step, fit, context) if step.tool == RETRIEVE else _asked(step, fit, context)


def _retrieved(step: TemplateStep, fit: Fit, context: Context) -> list[Filling]:
    question = context.question
    signs = [sign for sign in step.look_for if language_of(sign) == question.language]
    queries = (fit.subject, " ".join([fit.subject, *signs]))
    genes = {hit.gene.id: hit.gene for query in queries for hit in context.retrieve(query, GENES_A_STEP)}
    evidence = Evidence(list(genes.values()), context, question.folded)
    subject, marks = evidence.goal(fit.subject), Phrases.of({"sign": step.look_for})
    around = fold(
        " ".join([question.text, *fit.template.name, *(w for one in fit.steps.values() for w in one.look_for)])
    )
    tied = [
        (one, its)
        for one in evidence.statements
        if not (one.gene.pooled and language_of(one.folded) != question.language)
        and (its := tie(subject, one, evidence, around)) is not None
        and _is_marked(one, its, step, marks)
        and not in_passing(subject, one)
    ]
    chosen = sorted(closest(tied, evidence, question.domain), key=lambda one: not one.is_item)
    cited = {(whole := whole_list(one) if one.is_item else one).key: whole for one in chosen}
    return [Filling(_cell(one, marks) or one.text, [one.source], one.gene.pooled) for one in cited.values()]


def _cell(row: Statement, marks: Phrases[str]) -> str | None:
    """Of a table's row, the cell whose label belongs to the step."""
    for label, value in row.cells[1:]:
        if marks.longest(anchored(label)):
            start = row.folded.index(value, row.folded.index(label) + len(label))
            return row.text[start : start + len(value)]
    return None


def _is_marked(statement: Statement, its: Tie, step: TemplateStep, marks: Phrases[str]) -> bool:
    headed, led, own = (marks.longest(anchored(text)) for text in (statement.heading, statement.lead, statement.folded))
    if statement.is_item:
        numbered = step.lists and statement.gene.role == "procedure" and its != Tie.DOCUMENT
        return bool(led or (headed and (step.lists or not statement.lead)) or numbered)
    if statement.folded.endswith((":", "?")):
        return False
    return bool(own or (headed and not step.lists))


def _asked(step: TemplateStep, fit: Fit, context: Context) -> list[Filling]:
    """The step's own column, and no other, is asked."""
    if not (lane := context.assembly.lanes.get(step.tool)):
        return []
    whole = context.question
    text = in_language(step.ask, whole.language).replace(SUBJECT, fit.subject)
    context.note("sub_question", question=text, column=step.tool)
    question = read(Question(text, whole.now, whole.scope, domain=whole.domain))
    question = question.but(query_type="definition") if found("defining", question.folded) else question
    attempt = lane.attempt(context.but(question=question, askers=(*context.askers, context.stage)))
    reply = attempt.candidate
    if not reply or reply.status != "answered" or reply.confidence < attempt.min_confidence:
        return []
    sources = reply.sources if MARK.search(reply.text) else reply.sources[:1]
    knowledge = context.assembly.knowledge
    openings = [knowledge.indexes.keywords.opening(source.document) or 0 for source in sources]
    genes = knowledge.documents.genes(openings).values()
    excluded = any(gene.domain in context.config.reasoning.excluded_domains for gene in genes)
    if excluded or is_generic(fold(reply.text), whole.folded):
        return []
    declared = any(source.document.startswith("genepool/") for source in sources)
    pooled = all(gene.pooled for gene in genes) if genes or declared else None
    return [] if pooled and language_of(reply.text) != whole.language else [Filling(reply.text, sources, pooled)]
