"""The edges that a gene states, found by the words of language/*/relations.yaml."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from brain.core.documents import Gene
from brain.knowledge.concepts.statements import Statement, statements
from brain.language.folding import fold, is_han
from brain.language.lexicon import words
from brain.language.tokens import Match, Phrases, tokenize

Relation = Literal["IS_A", "PART_OF", "DEPENDS_ON", "CAUSES"]
LONGEST_NAME = 48  # characters; a cause may be a whole clause, but a kind or a part is a name
_EDGES = " ,.;:。、!?\"'"
_COMMA = re.compile(r",(?!\d)")
_ASIDE = re.compile(r" ?\([^()]*\)")


@dataclass(frozen=True)
class Edge:
    """`source` is a kind of, is part of, depends on or causes `target`. Both are folded."""

    source: str
    relation: Relation
    target: str
    statement: Statement


def is_advice(phrase: str) -> bool:
    """ "Stop it, because it may burn" answers why, but the advice is no effect of the burning."""
    return any("nothing" not in match.meanings for match in _advising().longest(tokenize(phrase)))


def edges_in(gene: Gene) -> list[Edge]:
    found = statements(gene)
    return [edge for before, one in zip([None, *found], found, strict=False) for edge in _edges(one, before)]


def alternatives(phrase: str, joints: str = "enumerating") -> list[str]:
    """The members of "A, B or C"; a phrase that lists nothing is its own only member."""
    cuts = _listed(joints).longest(tokenize(phrase))
    cuts += [Match(*comma.span(), []) for comma in _COMMA.finditer(phrase)]
    bounds = [0, *(at for cut in sorted(cuts) for at in cut[:2]), len(phrase)]
    return [member for a, b in zip(bounds[::2], bounds[1::2], strict=True) if (member := _trimmed(phrase[a:b]))]


@lru_cache(maxsize=8192)
def _edges(statement: Statement, before: Statement | None) -> list[Edge]:
    labelled = list(_by_labels(statement))
    return [edge for edge in labelled or _by_cues(statement, before) if edge.source and edge.target]


def _by_labels(statement: Statement) -> Iterator[Edge]:
    """Fault tables, and causes that are listed under a label or a heading."""
    label, colon, rest = statement.folded.partition(":")
    if statement.cells:
        effects = [value for name, value in statement.cells if not _names_causes(name) and _has("effect_labels", name)]
        causes = [value for name, value in statement.cells if _names_causes(name)]
        effect = " ".join(effects) or next((v for name, v in statement.cells[:1] if not _names_causes(name)), "")
        yield from (Edge(_trimmed(cause), "CAUSES", effect or _subject("", statement), statement) for cause in causes)
    elif colon and _trimmed(rest) and _names_causes(label):
        yield Edge(_trimmed(rest), "CAUSES", _subject(label, statement), statement)
    elif statement.is_item and _names_causes(lead := statement.lead or statement.heading):
        yield Edge(_trimmed(label), "CAUSES", _subject(lead, statement), statement)


def _names_causes(label: str) -> bool:
    return _has("cause_labels", label)


def _subject(label: str, statement: Statement) -> str:
    """What a label gives the causes of: the rest of its own words, or else of the nearest heading that has any."""
    above = [statement.heading, *map(fold, reversed([statement.gene.title, *statement.gene.headings[:-1]]))]
    for text in (label, *above):
        for found in reversed(_listed("cause_labels").longest(tokenize(text))):
            text = f"{text[: found.start]} {text[found.end :]}"
        if subject := _trimmed(text):
            return subject
    return ""


def _by_cues(statement: Statement, before: Statement | None) -> Iterator[Edge]:
    if statement.folded.endswith("?"):
        return
    for clause in statement.folded.split(";"):
        cues = [cue for cue in _cues().longest(tokenize(clause)) if "nothing" not in cue.meanings]
        causal = [cue for cue in cues if cue.meanings[0] in ("causes", "caused_by", "caused")]
        if causal:
            yield from _causes(clause, causal, statement, before)
        elif condition := _conditional(clause):
            yield Edge(condition[0], "CAUSES", condition[1], statement)
        plain = clause[: causal[0].start] if causal else clause
        for cue in cues:
            if cue.end < len(plain) and (cue is cues[0] or plain[: cue.start].rstrip().endswith(",")):
                yield from _structure(plain, cue, statement, cues[0].start)


def _causes(clause: str, cues: Sequence[Match[str]], statement: Statement, before: Statement | None) -> Iterator[Edge]:
    starts, ends = [0, *(cue.end for cue in cues)], [*(cue.start for cue in cues), len(clause)]
    pieces = [clause[start:end] for start, end in zip(starts, ends, strict=True)]
    for at, cue in enumerate(cues):
        left, right, kind = pieces[at], pieces[at + 1], cue.meanings[0]
        if _denies(left):
            continue
        if kind == "caused" and not _trimmed(right) and (agent := _agent(left)):  # X是由Y引起的
            yield Edge(agent[1], "CAUSES", agent[0] or _subject("", statement), statement)
        elif kind == "caused_by" and not _trimmed(left) and (comma := _COMMA.search(right)):  # Because X, Y
            if effect := _trimmed(right[comma.end() :]):
                yield Edge(_trimmed(right[: comma.start()]), "CAUSES", effect, statement)
        else:
            said, cited = _antecedent(pieces[: at + 1], statement, before)
            ends_of_edge = (_trimmed(right), said) if kind == "caused_by" else (said, _trimmed(right))
            yield Edge(ends_of_edge[0], "CAUSES", ends_of_edge[1], cited)


def _antecedent(pieces: Sequence[str], statement: Statement, before: Statement | None) -> tuple[str, Statement]:
    """What stands before a cue. If that is only "this", it is the sentence before, which is then cited too."""
    if said := next(filter(None, map(_trimmed, reversed(pieces))), ""):
        return said, statement
    if before and not statement.is_item:
        return _trimmed(before.folded), Statement(statement.gene, before.start, statement.end)
    return _subject(statement.lead, statement), statement


def _agent(left: str) -> tuple[str, str] | None:
    marks = _listed("agent_marks").longest(tokenize(left))
    return (_trimmed(left[: marks[0].start]), _trimmed(left[marks[0].end :])) if marks else None


def _conditional(clause: str) -> tuple[str, str] | None:
    """ "When X, Y" and "X will Y" state a cause, unless Y is something to do."""
    tokens, comma = tokenize(clause), _COMMA.search(clause)
    if _listed("instructing").longest(tokens) or not comma:
        return None
    condition, result = clause[: comma.start()], clause[comma.end() :].lstrip()
    states = _has("predicting", result) or _has("statement_openers", f"« {result}")
    return (_trimmed(condition), _trimmed(result)) if states and _has("conditions", f"« {condition} »") else None


def _structure(clause: str, cue: Match[str], statement: Statement, subject_end: int) -> Iterator[Edge]:
    if _denies(clause[: cue.start]):
        return
    subject = _trimmed(_COMMA.split(_ASIDE.sub("", clause[:subject_end]))[0])
    rest, kind = _ASIDE.sub("", clause[cue.end :]), cue.meanings[0]
    if kind == "IS_A":
        part = _listed("part_endings").longest(tokenize(rest))
        others, kind = ([_trimmed(rest[: part[0].start])], "PART_OF") if part else ([_head(rest)], kind)
    elif kind == "made_of" and not (closing := _listed("made_of_endings").longest(tokenize(rest))):
        return
    else:
        rest = rest[: closing[0].start] if kind == "made_of" else rest
        others = (
            [_head(rest)]
            if kind == "PART_OF"
            else alternatives(_COMMA.split(rest)[0] if is_han(rest) else rest, "listing")
        )
    for other in others:
        if max(len(subject), len(other)) <= LONGEST_NAME and other != subject and not _has("vague", f"« {other} »"):
            if kind in ("has_parts", "made_of"):
                yield Edge(other, "PART_OF", subject, statement)
            else:
                yield Edge(subject, kind, other, statement)  # type: ignore[arg-type]


def _head(phrase: str) -> str:
    """A noun phrase without the clause that describes it, which Chinese puts first and English last."""
    phrase = re.split("[,:]", phrase)[0].rpartition("的")[2]
    describing = _listed("describing").longest(tokenize(phrase))
    return _trimmed(phrase[: describing[0].start] if describing else phrase)


def _denies(left: str) -> bool:
    return _has("denying", f"{left} »")


def _trimmed(phrase: str) -> str:
    """Without the marks, hedges and pronouns at either end."""
    while True:
        phrase = phrase.strip(_EDGES)
        padding = _listed("padding").longest(tokenize(f"«{phrase}»"))
        if not padding:
            return phrase
        start, end = padding[0].start - 1, padding[0].end - 1
        phrase = phrase[end:] if start < 0 else phrase[:start]


def _has(name: str, text: str) -> bool:
    return bool(_listed(name).longest(tokenize(text)))


@cache
def _listed(name: str) -> Phrases[str]:
    return Phrases.of({name: words("relations", name)})


@cache
def _advising() -> Phrases[str]:
    return Phrases.of(words("relations", "advising"))


@cache
def _cues() -> Phrases[str]:
    return Phrases.of(words("relations", "cues"))
