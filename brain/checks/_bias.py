"""What the bias checks share: weighing the question and the cited evidence, and wording a finding."""

from functools import lru_cache

from brain import Candidate, Context, Finding, Question
from brain.checks._cues import Case, cues_in, ends_a_clause, weigh
from brain.core.pipeline import Check
from brain.core.question import Language
from brain.language.folding import fold
from brain.language.lexicon import lexicon, say

SHORTEST, SHORTEST_CALCULATION = 6, 24  # in tokens: anything shorter has no room for an argument


def check(kind: str) -> Check:
    def run(question: Question, candidate: Candidate, context: Context) -> Finding | None:
        if not _may_argue(question, candidate):
            return None
        language = question.language
        if case := _cases(question.folded, language).get(kind):
            return _finding(kind, "question", _quote(question.text, case), language)
        if candidate.status == "answered" and "judgement" in cues_in(question.folded, language):
            quotes = "\n".join(source.quote for source in candidate.sources)
            for rule in lexicon("biases")["biases"][kind].get("evidence", ()):
                if case := weigh(rule, cues_in(fold(quotes), language), language):
                    return _finding(kind, "evidence", _quote(quotes, case), language)
        return None

    run.__name__ = kind
    return run


def _may_argue(question: Question, candidate: Candidate) -> bool:
    """A quick answer waits for the cue words to load only if the question is long and the asker speaks in it."""
    if candidate.route != "intuition":
        return len(question.tokens) >= SHORTEST
    if len(question.tokens) < SHORTEST_CALCULATION:
        return False
    speaker = lexicon("biases", question.language)["speaker"]
    return any(token.text in speaker for token in question.tokens)


@lru_cache(maxsize=16)
def _cases(folded: str, language: Language) -> dict[str, Case]:
    """The biases in a text, without those whose words another explains better."""
    rules, cues = lexicon("biases"), cues_in(folded, language)
    cases = {
        kind: case
        for kind, rule in rules["biases"].items()
        if (case := weigh(rule | {"signs": rule["signs"] | rules["everywhere"]}, cues, language))
    }
    return {
        kind: case
        for kind, case in cases.items()
        if not any(
            rival.points > case.points + rules["margin"] and rival.start < case.end and case.start < rival.end
            for rival in cases.values()
        )
    }


def _quote(text: str, case: Case) -> str:
    """The clauses from the first cue to the last, as they were written."""
    folded = fold(text)
    start = next((at + 1 for at in reversed(range(case.start)) if ends_a_clause(folded, at)), 0)
    end = next((at for at in range(case.end, len(text)) if ends_a_clause(folded, at)), len(text))
    return text[start:end].strip()


def _finding(kind: str, where: str, trigger: str, language: Language) -> Finding:
    counter = say(language, f"biases.{kind}_{where}")
    message = say(
        language, f"biases.in_the_{where}", name=say(language, f"biases.{kind}"), trigger=trigger, counter=counter
    )
    return Finding(message, kind=kind, trigger=trigger, counter_question=counter)
