"""L5, the default mode network: words the answer, in full, in part, or as an honest "I don't know"."""

from dataclasses import fields
from typing import Any

from brain import Answer, Candidate, Context, Decision, Question, hookimpl
from brain.core.answer import Content, Level
from brain.language.courtesy import small_talk
from brain.language.lexicon import say

MOST_GAPS_NAMED = 8  # in the text; `gaps` has them all
BY_INTENT = {"TOOL": "calculation", "FORMULA": "formulas", "DATA": "tables", "MODEL": "generated"}
BLANK = Answer(answer="", intent="", confidence=0.0)  # a copy is quicker to make than a frozen dataclass
CARRIED = [field.name for field in fields(Content)]


@hookimpl(trylast=True)
def brain_express(question: Question, decision: Decision, context: Context) -> Answer:
    chosen = decision.chosen
    candidate = chosen.candidate if chosen else None
    wording: dict[str, Any]
    if chosen and candidate and decision.level != "none":
        wording = _proposal(question, candidate, decision.level) | {"intent": chosen.intent, "column": chosen.column}
        if wording["status"] == "unknown" and chosen.intent == context.config.perception.default_intent:
            wording["intent"] = question.intent  # that column is asked about everything, so its doubt tells nothing
    else:
        wording = _refusal(question, candidate) | {"intent": question.intent}
    if wording["status"] == "unknown" and (kind := small_talk(question.tokens)):
        context.note("small_talk", kind=kind)
        text = say(question.language, f"courtesy.{kind}")
        return Answer(status="clarify", answer=text, level="partial", intent=wording["intent"], confidence=1.0)
    wording["findings"] = list(dict.fromkeys(decision.findings))
    wording["warnings"] = [
        *wording.get("warnings", ()),
        *(finding.message for finding in wording["findings"]),
        *(say(question.language, f"answers.{failed.outcome}", column=failed.column) for failed in decision.failures),
    ]
    wording |= {"path": decision.path, "understood": question.text if question.asked else None}
    if decision.path == "search":
        from brain.reasoning.searching import searches

        wording["searches"] = searches(question, wording.get("gaps", ()), context)
    elif chosen and candidate:
        wording["provenance"] = _provenance(chosen.intent, candidate, context)
    answer = BLANK.but(**wording, level=decision.level, confidence=round(candidate.confidence, 4) if candidate else 0.0)
    context.record("expressed", {"level": answer.level, "route": answer.route, "degraded": _reasons(decision)})
    return answer


def _proposal(question: Question, candidate: Candidate, level: Level) -> dict[str, Any]:
    wording = {name: getattr(candidate, name) for name in CARRIED} | {"answer": candidate.text}
    if level == "partial" and candidate.status == "answered":  # shown to people, but nothing for a program to act on
        text = say(question.language, "answers.unsure", text=candidate.text) + _lacking(question, candidate)
        wording |= {"status": "unknown", "value": None, "parts": (), "answer": text}
    return wording


def _refusal(question: Question, nearest: Candidate | None) -> dict[str, Any]:
    text = say(question.language, "answers.unknown")
    if not nearest:
        return {"status": "unknown", "answer": text}
    text += _lacking(question, nearest)
    return {"status": "unknown", "answer": text, "gaps": nearest.gaps, "sources": nearest.sources}


def _lacking(question: Question, candidate: Candidate) -> str:
    named = list(dict.fromkeys(candidate.gaps))[:MOST_GAPS_NAMED]
    return say(question.language, "answers.gaps", gaps=named) if named else ""


def _provenance(intent: str, candidate: Candidate, context: Context) -> list[str]:
    """What kinds of thing an answer rests on, in the order of its sources."""
    if intent in BY_INTENT:
        return [BY_INTENT[intent]]
    kinds = [_kind_of(source.document, context) for source in candidate.sources]
    if any(part.get("value") for part in candidate.parts):  # a formula's source is its pack, which is no document
        packs = {linked.pack.pack for linked in context.formulas.packs}
        kinds = [
            "formulas" if one.document in packs else kind for one, kind in zip(candidate.sources, kinds, strict=True)
        ]
        kinds.append("calculation")
    return list(dict.fromkeys(kinds)) or ["question" if intent == "REASON" else "column"]


def _kind_of(document: str, context: Context) -> str:
    if document.startswith("memory:"):
        return "lessons"
    if document.startswith("genepool/"):
        return "genepool" if (context.assembly.workspace.root / document).exists() else "starter"
    return "documents"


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
