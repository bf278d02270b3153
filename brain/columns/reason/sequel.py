"""What came next: the document's next statement, if it is the next thing that happened or is to be done."""

import re

from brain import Candidate, Context, Question
from brain.knowledge.concepts.statements import Statement, statements
from brain.language.lexicon import say
from brain.reasoning.goal import Goal
from brain.reasoning.wording import found, without

SURE = 0.9
_YEAR = re.compile(r"(?<!\d)(?:1\d|20)\d\d(?!\d)")


def sequel(question: Question, context: Context) -> Candidate | None:
    if Goal(without(question.text, found("sequels", question.folded)), context).essential:
        return None  # it has a subject of its own
    last = question.turns[-1]
    said = _last_said(last.answer, context) if last.status == "answered" else None
    if not (following := _after(said, context) if said else None):
        return Candidate(say(question.language, "reasoning.no_sequel"), SURE, status="unknown")
    return Candidate(following.text, SURE, sources=[following.source])


def _last_said(answer: str, context: Context) -> Statement | None:
    for hit in context.retrieve(answer):
        if quoted := [one for one in statements(hit.gene) if one.text in answer]:
            return quoted[-1]
    return None


def _after(said: Statement, context: Context) -> Statement | None:
    gene = said.gene
    later = [one for one in statements(gene) if one.start > said.start]
    for following in context.assembly.knowledge.documents.genes([gene.id + 1]).values():
        if (following.document, [*following.headings]) == (gene.document, [*gene.headings]):
            later += statements(following)
    return next((one for one in later if _continues(said, one)), None)


def _continues(said: Statement, following: Statement) -> bool:
    if said.is_item and following.is_item and said.gene.role == "procedure":
        return True
    then, later = (_YEAR.findall(one.folded) for one in (said, following))
    return max(later) > max(then) if then and later else bool(found("afterwards", following.folded))
