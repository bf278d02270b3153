"""Giving the model a request with its evidence, and labelling what comes back."""

from brain import Candidate, Context, Finding, Question, Source
from brain.columns.model.client import ModelError, generate
from brain.columns.model.support import unsupported
from brain.core.documents import Gene
from brain.language.folding import fold
from brain.language.lexicon import say
from brain.language.query import query_of
from brain.language.terms import terms

CONFIDENCE = 0.75  # free writing is neither right nor wrong; this lets it pass the default gate, and no stricter one
RELEVANT = 0.3  # the share of the request's words that a passage needs, or a poem on autumn would be given a datasheet
MOST_NAMED = 8
SPARE_SECONDS = 0.5  # to fall back in, before the column itself is timed out


def write(question: Question, context: Context) -> Candidate:
    language, genes = question.language, _evidence(question, context)
    evidence = "\n".join(f"{gene.title}: {gene.text}" for gene in genes)
    sources = [Source(gene.document, gene.title, gene.text, gene.location) for gene in genes]
    messages = [("system", say(language, "model.instruction"))]
    for turn in question.turns:
        messages += [("user", turn.question), ("assistant", turn.memo.get("generated", turn.answer))]
    asked = say(language, "model.with_evidence", evidence=evidence, request=question.text) if genes else question.text
    try:
        generated = generate(context.settings, [*messages, ("user", asked)], context.deadline - SPARE_SECONDS)
    except ModelError as error:
        if not genes:
            raise
        context.note("not_generated", cause=str(error))
        # The fact column would refuse "write a notice on…" for its verb. Any real answer still beats this one.
        return Candidate(genes[0].text, context.config.thinking.min_confidence, sources=sources)
    context.note("generated", model=generated.model, genes=[gene.id for gene in genes], text=generated.text)

    findings = []
    given = [evidence, question.text, *(turn.question for turn in question.turns)]
    given += [turn.answer for turn in question.turns if turn.column != "model"]  # its own words are no evidence
    if invented := unsupported(generated.text, "\n".join(given))[:MOST_NAMED]:
        warning = say(language, "model.unsupported", items=invented)
        findings.append(Finding(warning, level="HIGH", kind="unsupported", trigger=invented[0]))
    return Candidate(
        say(language, "model.labelled", model=generated.model, text=generated.text),
        CONFIDENCE,
        route="deep",
        sources=sources,
        warnings=[say(language, "model.cut_short")] if generated.cut_short else [],
        findings=findings,
        memo={"generated": generated.text},
    )


def _evidence(question: Question, context: Context) -> list[Gene]:
    wanted = query_of(question, context.config.knowledge).words
    genes = (hit.gene for hit in context.retrieve(question, context.settings["passages"]))
    return [
        gene for gene in genes if len(wanted & {*terms(fold(f"{gene.title} {gene.text}"))}) > RELEVANT * len(wanted)
    ]
