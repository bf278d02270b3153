"""Whether a statement is about a subject, as against merely mentioning it."""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum

from brain.knowledge.concepts.statements import Statement
from brain.language.folding import fold
from brain.reasoning.evidence import Evidence
from brain.reasoning.goal import FIRM, Goal
from brain.reasoning.wording import found

_OPENING = re.compile(r"[^,:;]{1,60}")
NEAR_START = {"zh": 4, "en": 16}  # characters that may stand before a sentence's subject


class Tie(IntEnum):
    """What ties a statement to a subject, the closest first."""

    SECTION = 0  # a heading, the lead of its list or a cell of its row names the subject
    DOCUMENT = 1  # the title does
    SENTENCE = 2  # it opens with the subject


def tie(subject: Goal, statement: Statement, evidence: Evidence, context_words: str) -> Tie | None:
    """A heading names the subject if its other words are among `context_words`: "TCP flow control" is not "TCP"."""
    title = statement.title
    headings = [heading for heading in map(fold, statement.gene.headings) if heading not in title.split("\n")]
    labels = [*headings, statement.lead, *(value for _, value in statement.cells[:1])]
    naming = [label for label in labels if label and _adds(subject, label, title) and subject.is_in(label, title)]
    known = (subject.question.folded, context_words, title)
    if any(_within(label, subject, evidence, known) for label in naming):
        return Tie.SECTION
    if naming and naming != [statement.lead]:
        return None
    if subject.is_in(title) and not statement.gene.pooled:
        return Tie.DOCUMENT
    return Tie.SENTENCE if _opens_with(subject, statement.lead or statement.folded, title) else None


def in_passing(subject: Goal, statement: Statement) -> bool:
    """ "A diode does not obey Ohm's law" stands under Ohm's law, but is about diodes."""
    folded = statement.folded
    denials = [] if found("negations", subject.question.folded) else found("negations", folded)[:1]
    return any(subject.is_in(folded[end:]) and not subject.is_in(folded[:start]) for start, end, _ in denials)


def closest(tied: Iterable[tuple[Statement, Tie | None]], evidence: Evidence, domain: str | None) -> list[Statement]:
    """In reading order, those of the foremost source that have its closest tie."""
    ties = {statement: its for statement, its in tied if its is not None}
    foremost = evidence.foremost(ties, domain)
    best = min((ties[statement] for statement in foremost), default=None)
    return sorted((statement for statement in foremost if ties[statement] == best), key=lambda one: one.key)


def _opens_with(subject: Goal, folded: str, title: str) -> bool:
    opening = _OPENING.match(folded)
    start = folded[: NEAR_START[subject.question.language] + len(subject.text)]
    return bool(opening and subject.is_in(opening[0], title)) and _adds(subject, start, title)


def _adds(subject: Goal, text: str, title: str) -> bool:
    """Whether the text has some of the subject of its own, or all of it."""
    own, titled = subject.cover(text), subject.cover(title)
    return subject.is_met(own) or any(own[at] >= FIRM > titled[at] for at in subject.essential)


def _within(label: str, subject: Goal, evidence: Evidence, known: Sequence[str]) -> bool:
    stated = evidence.goal(label)
    cover = stated.cover(*known)
    return bool(subject.essential) and all(cover[at] or stated.needs[at].term.isdigit() for at in stated.essential)
