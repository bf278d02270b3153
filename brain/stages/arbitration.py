"""L4, the anterior cingulate: accepts the first candidate that is sure enough and passes the checks."""

from collections.abc import Iterable

from brain import Attempt, Candidate, Context, Decision, Finding, Question, hookimpl
from brain.core.errors import describe
from brain.language.lexicon import say

NOTHING = Candidate("", 0.0, status="unknown")  # what the checks are shown when no column has an answer


@hookimpl(trylast=True)
def brain_arbitrate(question: Question, attempts: Iterable[Attempt], context: Context) -> Decision:
    floor = context.config.thinking.min_confidence
    failures: list[Attempt] = []
    vetoes: list[Finding] = []
    doubtful: list[tuple[Attempt, Candidate, list[Finding]]] = []
    for attempt in attempts:
        if attempt.failed:
            failures.append(attempt)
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

    # Columns' confidences are not comparable down here, so routing decides.
    doubtful.sort(key=lambda entry: entry[0].intent != question.intent)
    for attempt, candidate, findings in doubtful:
        if candidate.confidence >= floor:
            return Decision("partial", attempt, failures, [*vetoes, *findings])
    with_evidence = [attempt for attempt, candidate, _ in doubtful if candidate.sources]
    nearest = with_evidence or [attempt for attempt, _, _ in doubtful]
    of_the_question = [finding for finding in _check(question, NOTHING, context) if finding.trigger]
    return Decision("none", nearest[0] if nearest else None, failures, [*vetoes, *of_the_question])


def _check(question: Question, candidate: Candidate, context: Context) -> list[Finding]:
    findings = list(candidate.findings)
    for check in context.assembly.checks:
        try:
            finding = check(question, candidate, context)
            if not isinstance(finding, Finding | None):
                raise TypeError(f"a check must return a Finding or None, not {type(finding).__name__}")
        except (Exception, SystemExit) as error:
            name = getattr(check, "__name__", type(check).__name__)
            context.note("check_failed", check=name, cause=describe(error))
            finding = Finding(say(question.language, "answers.check_failed", check=name))
        if finding:
            findings.append(finding)
    return findings
