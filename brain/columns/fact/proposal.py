"""The column's candidate: the quote with its sources, whatever speaks against it, and what it leaves out."""

import numpy as np

from brain import Candidate, Context, Gene, Question, Source
from brain.columns.fact.inquiry import Inquiry, in_sequel
from brain.columns.fact.lines import LONGEST_ANSWER, cue, page_of
from brain.columns.fact.quoting import quote
from brain.columns.fact.reader import Choice, likeness
from brain.columns.fact.spans import answering, comparable_value, spans
from brain.language.folding import fold, is_han
from brain.language.lexicon import say
from brain.language.query import LIGHT

MOST_SOURCES = 3
SURE = 0.95  # by itself, so that the question before it is not tried


def propose(question: Question, context: Context) -> Candidate | None:
    inquiry, assumptions = Inquiry(question, context), []
    enough = (
        context.assembly.lanes["fact"].rules.min_confidence
        if context.min_confidence is None
        else context.min_confidence
    )
    choice, last = inquiry.best(enough), question.turns[-1] if question.turns else None
    if last and last.column == "fact" and _chance(choice) < SURE and (sequel := in_sequel(question, last.question)):
        other = (again := Inquiry(sequel, context)).best(enough)
        if other and other.confidence >= max(enough, _chance(choice)) and _adds_something(other):
            inquiry, choice = again, other
            assumptions.append(say(question.language, "facts.sequel", earlier=last.question))
    if not choice:
        return _nothing(inquiry)
    assumptions += (say(question.language, "facts.slip", typed=a, meant=b) for a, b in inquiry.slips.items())
    text = quote(choice, context.assembly.knowledge.documents.genes)
    context.note("quoted", gene=choice.gene.id, quote=text, by_cortex_weights=choice.by_cortex_weights)
    dissent = next((row for row in choice.peers if _disagrees(choice, row)), None)
    first = _source(choice.gene, text, _span(choice, choice.row, text))
    sources = [first, *(_line_source(choice, row) for row in _runners_up(choice, dissent))]
    language, warnings = question.language, []
    if dissent is not None:
        names = {"first": _name(choice.gene), "second": _name(choice.gene_of(dissent))}
        if names["first"] == names["second"]:
            names = {"first": sources[0].document, "second": sources[1].document}
        both = say(language, "facts.both", **names, quote=text, other=sources[1].quote)
        warnings.append(say(language, "facts.disagree", **names, quote=text, other=sources[1].quote))
        text = both if len(both) <= LONGEST_ANSWER[language] else text
    if newer := inquiry.successor(choice.gene):
        warnings.append(say(language, "facts.superseded", old=_name(choice.gene), new=_name(newer)))
    if inquiry.fault:
        warnings.append(say(language, "facts.models_failed", cause=inquiry.fault))
    doubted = choice.confidence < enough and choice.mode != "crossed"  # a passage in another language lacks every word
    gaps = _gaps(inquiry, choice.sheet.in_passage[choice.row].tolist()) if doubted else []
    confidence = round(choice.confidence, 4)
    return Candidate(text, confidence, sources=sources, assumptions=assumptions, warnings=warnings, gaps=gaps)


def _chance(choice: Choice | None) -> float:
    return choice.confidence if choice else 0.0


def _adds_something(choice: Choice) -> bool:
    """Whether a follow-up's own words have a part in the answer. The question before it would find a line anyway."""
    return any(choice.measures[name] > 0 for name in ("words_asked", "has_unit", "has_figure"))


def _nothing(inquiry: Inquiry) -> Candidate | None:
    """No line may be quoted, as when all are about another part number."""
    if not inquiry.has_subject:
        return None
    nearest = [hit.gene for hit in inquiry.hits[:1]]
    pages = [page_of(gene) for gene in nearest]
    said = {
        term for page in pages for terms in (page.heading_terms, *(ln.terms for ln in page.lines)) for term in terms
    }
    gaps = _gaps(inquiry, [float(unit.text in said) for unit in inquiry.query.units])
    sources = [_source(gene, gene.text[: LONGEST_ANSWER[inquiry.question.language]]) for gene in nearest]
    return Candidate("", 0.0, sources=sources, gaps=gaps)


def _gaps(inquiry: Inquiry, held: list[float]) -> list[str]:
    """The question's words that the nearest passage lacks, as they were typed."""
    question, query = inquiry.question, inquiry.query
    doubtful = {
        unit: has
        for unit, weight, has in zip(query.units, query.weights, held, strict=True)
        if weight > LIGHT and has < 0.75
    }
    wholes = [found.span() for name in query.names if name.required for found in name.pattern.finditer(question.folded)]
    if any(is_han(unit.text) for unit in doubtful):  # only now is the dictionary worth its loading time
        wholes += [(word.start, word.end) for word in question.words if is_han(word.text)]
    gaps: dict[str, None] = {}
    for unit, has in doubtful.items():
        start, end = next(((a, b) for a, b in wholes if a <= unit.start < b), (unit.start, unit.end))
        if not has or (start, end) != (unit.start, unit.end):  # half is enough, unless it is part of a longer word
            gaps[question.text[start:end]] = None
    return list(gaps)


def _disagrees(choice: Choice, row: int) -> bool:
    """Whether a peer from another document gives another value, or forbids what the answer allows."""
    if choice.gene_of(row).document == choice.gene.document or choice.gene.pooled:
        return False
    lines = choice.line, choice.sheet.lines[row]
    ours, theirs = (_values(choice, one) for one in (choice.row, row))
    if ours and theirs:
        return not (ours <= theirs or theirs <= ours)
    forbids = [bool(cue("negates").search(line.folded)) for line in lines]
    return forbids[0] != forbids[1] and likeness(*(line.terms for line in lines)) >= 0.5


def _values(choice: Choice, row: int) -> set[str]:
    query, asked = choice.sheet.query, choice.sheet.question.folded
    folded, language = choice.sheet.lines[row].folded, page_of(choice.gene_of(row)).language
    span = answering(query, folded, language, asked)
    found = [span] if span else spans(query.kind or "number", folded, language, asked)
    return {comparable_value(folded[start:end]) for start, end in found}


def _runners_up(choice: Choice, dissent: int | None) -> list[int]:
    """The best line of each other passage."""
    passage = choice.sheet.passage
    rows: dict[int, int] = {}
    for row in [choice.row, *([] if dissent is None else [dissent]), *np.argsort(-choice.chances, kind="stable")]:
        rows.setdefault(passage[row], int(row))
    worthy = [row for row in rows.values() if row == dissent or choice.chances[row] >= 0.01 or row == choice.row]
    return worthy[1:MOST_SOURCES]


def _line_source(choice: Choice, row: int) -> Source:
    gene, line = choice.gene_of(row), choice.sheet.lines[row]
    text = gene.text[line.start : line.end]
    return _source(gene, text, _span(choice, row, text))


def _span(choice: Choice, row: int, text: str) -> tuple[int, int] | None:
    sheet, line = choice.sheet, choice.sheet.lines[row]
    span = answering(sheet.query, line.folded, page_of(choice.gene_of(row)).language, sheet.question.folded)
    offset = fold(text).find(line.folded)
    return (span[0] + offset, span[1] + offset) if span else None


def _source(gene: Gene, text: str, span: tuple[int, int] | None = None) -> Source:
    title = " › ".join(dict.fromkeys(filter(None, [gene.title, *gene.headings])))
    return Source(gene.document, title, text, gene.location, span)


def _name(gene: Gene) -> str:
    return gene.title or gene.document
