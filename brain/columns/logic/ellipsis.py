"""The words that one half of an "and" or an "or" leaves to the other."""

from brain.columns.logic.evidence import Evidence
from brain.columns.logic.wording import Phrase, Wording, key


def shared_ending(parts: list[Phrase], evidence: Evidence) -> Phrase:
    """In 甲或乙去, the 去."""
    first, last = parts[0], parts[-1]
    if evidence.is_clause(first):
        return ()
    if evidence.is_name(first) and (width := evidence.name(last)):
        return last[width:]
    for at in range(1, len(last)):
        if key(last[at:]) and evidence.times_said(key(first + last[at:])):
            return last[at:]
    cut = evidence.cut(last)
    is_noun = key(first) in evidence.nouns or evidence.is_name(first)
    return cut.predicate if cut and is_noun else ()


def shared_opening(before: Phrase, part: Phrase, joint: str, words: Wording, evidence: Evidence) -> Phrase:
    """In 他去北京或上海, the 他去."""
    verbs = [
        at + width
        for at in range(len(before))
        for name in ("verb", "copula", "modal")
        if (width := words.opening(name, before[at:])) and key(before[at + width :])
    ]
    has_its_own = any(words.opening(name, part) for name in ("verb", "copula", "marker", "pronoun"))
    if not verbs or has_its_own or evidence.is_clause(part):
        return ()
    shared = before[: max(verbs, key=lambda end: (evidence.times_said(key(before[:end] + part)), -end))]
    shared += before[len(shared) :][: words.opening("marker", before[len(shared) :])]
    last = key(shared)[-1:] + key(part)
    if evidence.times_said(key(part)) > 1 and not evidence.times_said(last) and words.ending("verb", shared):
        return ()  # it is said elsewhere, and never with this verb
    if joint == "and" and not words.ending("verb", shared):
        return tuple(word for word in shared if not word.negates)
    return shared
