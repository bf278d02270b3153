"""L4, the anterior cingulate: accepts the first candidate that is sure enough and passes the checks."""

from collections.abc import Iterable

from brain import Attempt, Candidate, Context, Decision, Finding, Question, hookimpl
from brain.core.errors import describe
from brain.language.lexicon import say


@hookimpl(trylast=True)
def brain_arbitrate(question: Question, attempts: Iterable[Attempt], context: Context) -> Decision:
    floor = context.config.thinking.min_confidence
    failures: list[Attempt] = []
    vetoes: list[Finding] = []
    doubtful: list[tuple[Attempt, Candidate, list[Finding]]] = []
    for attempt in attempts:
        failures += [attempt] if attempt.failed else []
        if not (candidate := attempt.candidate):
            continue
        findings = _check(question, candidate, context)
        vetoed = any(finding.veto for finding in findings)
        needed = max(floor, attempt.min_confidence)
        accepted = candidate.confidence >= needed and not vetoed
        context.note(
            "gate",
            column=attempt.column,
            accepted=accepted,
            confidence=candidate.confidence,
            min_confidence=attempt.min_confidence,
            floor=floor,
            findings=[finding.message for finding in findings],
        )
        if accepted:
            return Decision("full" if candidate.status == "answered" else "partial", attempt, failures, findings)
        if vetoed:
            vetoes += [finding for finding in findings if finding.veto]
        else:
            doubtful.append((attempt, candidate, findings))

    if not doubtful:
        return Decision("none", None, failures, vetoes)
    # Columns' confidences are not comparable down here, so routing's order decides among those above the floor.
    attempt, candidate, findings = max(doubtful, key=lambda entry: entry[1].confidence >= floor)
    return Decision("partial" if candidate.confidence >= floor else "none", attempt, failures, [*vetoes, *findings])


def _check(question: Question, candidate: Candidate, context: Context) -> list[Finding]:
    findings = []
    for check in context.assembly.checks:
        try:
            finding = check(question, candidate, context)
        except Exception as error:
            name = getattr(check, "__name__", type(check).__name__)
            context.note("check_failed", check=name, cause=describe(error))
            finding = Finding(say(question.language, "answers.check_failed", check=name))
        findings += [finding] if finding else []
    return findings
