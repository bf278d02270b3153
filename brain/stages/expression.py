"""L5, the default mode network: words the answer, in full, in part, or as an honest "I don't know"."""

from dataclasses import fields
from typing import Any

from brain import Answer, Candidate, Context, Decision, Question, hookimpl
from brain.core.answer import Findings
from brain.language.lexicon import say

CARRIED = [field.name for field in fields(Findings)]


@hookimpl(trylast=True)
def brain_express(question: Question, decision: Decision, context: Context) -> Answer:
    language, chosen = question.language, decision.chosen
    candidate = chosen.candidate if chosen else None
    warnings = [
        *(candidate.warnings if candidate and decision.level != "none" else ()),
        *(finding.message for finding in decision.findings),
        *(say(language, f"answers.{failure.outcome}", column=failure.column) for failure in decision.failures),
    ]
    wording: dict[str, Any]
    if chosen and candidate and decision.level != "none":
        wording = {name: getattr(candidate, name) for name in CARRIED} | {"answer": candidate.text}
        if decision.level == "partial" and candidate.status == "answered":
            wording |= {"status": "unknown", "value": None, "answer": _unsure(question, candidate)}
        wording |= {"intent": chosen.intent, "column": chosen.column}
    else:
        wording = {"status": "unknown", "answer": _unknown(question, candidate), "intent": question.intent}
        wording |= {"gaps": candidate.gaps, "sources": candidate.sources} if candidate else {}

    wording["warnings"] = warnings
    answer = Answer(
        **wording,
        level=decision.level,
        confidence=round(candidate.confidence, 4) if candidate else 0.0,
    )
    context.note("expressed", level=answer.level, route=answer.route, degraded=_reasons(decision))
    return answer


def _unsure(question: Question, candidate: Candidate) -> str:
    return say(question.language, "answers.unsure", text=candidate.text) + _lacking(question, candidate)


def _unknown(question: Question, nearest: Candidate | None) -> str:
    return say(question.language, "answers.unknown") + (_lacking(question, nearest) if nearest else "")


def _lacking(question: Question, candidate: Candidate) -> str:
    return say(question.language, "answers.gaps", gaps=list(candidate.gaps)) if candidate.gaps else ""


def _reasons(decision: Decision) -> list[str]:
    reasons = [f"{failure.column}: {failure.outcome}" for failure in decision.failures]
    reasons += [f"vetoed: {finding.message}" for finding in decision.findings if finding.veto]
    if not (decision.chosen and (candidate := decision.chosen.candidate)):
        return reasons or ["every column declined"]
    if candidate.status != "answered":
        reasons.append(f"{decision.chosen.column}: {candidate.status}")
    elif decision.level != "full":
        limit = "thinking.min_confidence" if decision.level == "none" else "its min_confidence"
        reasons.append(f"{decision.chosen.column}: confidence {candidate.confidence:.2f} is below {limit}")
    return reasons
