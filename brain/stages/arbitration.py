"""L4. The anterior cingulate checks each candidate and names the path; the basal ganglia select."""

import time
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from brain import Attempt, Candidate, Context, Decision, Finding, Question, hookimpl
from brain.core.answer import Level, Path
from brain.core.errors import describe
from brain.language.lexicon import say

NOTHING = Candidate("", 0.0, status="unknown")  # what the checks are shown when no column has an answer
FINAL = 100  # the priority from which a column has the last word, as what the user taught has


class Heard(NamedTuple):
    attempt: Attempt
    candidate: Candidate
    findings: list[Finding]
    accepted: bool

    @property
    def concerns(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.level == "HIGH"]

    @property
    def vetoes(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.veto]


@hookimpl(trylast=True)
def brain_arbitrate(question: Question, attempts: Iterable[Attempt], context: Context) -> Decision:
    made: list[Attempt] = []
    passed_over: list[Heard] = []
    for attempt in attempts:
        made.append(attempt)
        if not attempt.candidate:
            continue
        heard = _hear(attempt, attempt.candidate, context)
        if heard.accepted:
            if heard.concerns and not _is_final(attempt, context):
                heard = _second_pass(heard, made, context)
            findings = [*heard.findings, *_conflicts(heard, passed_over, context)]
            return _decision("full" if heard.candidate.status == "answered" else "partial", heard, made, findings)
        passed_over.append(heard)

    vetoes = [veto for heard in passed_over for veto in heard.vetoes]
    doubtful = [heard for heard in passed_over if not heard.vetoes]
    # Columns' confidences are not comparable down here, so routing decides.
    doubtful.sort(key=lambda heard: heard.attempt.intent != question.intent)
    for heard in doubtful:
        if heard.candidate.confidence >= context.config.thinking.min_confidence:
            return _decision("partial", heard, made, [*vetoes, *heard.findings])
    nearest = [heard for heard in doubtful if heard.candidate.sources] or doubtful
    of_the_question = [finding for finding in _check(question, NOTHING, context) if finding.trigger]
    return _decision("none", nearest[0] if nearest else None, made, [*vetoes, *of_the_question])


def _hear(attempt: Attempt, candidate: Candidate, context: Context) -> Heard:
    floor = context.config.thinking.min_confidence
    findings = _check(context.question, candidate, context)
    sure = candidate.confidence >= max(floor, attempt.min_confidence)
    if sure and candidate.route != "intuition" and candidate.status == "answered" and not _is_final(attempt, context):
        from brain.reasoning.scrutiny import scrutinise

        own = scrutinise(context.question, candidate, context)
        findings += [finding for finding in own if all(finding.kind != other.kind for other in findings)]
    accepted = sure and not any(finding.veto for finding in findings)
    gate = {
        "column": attempt.column,
        "accepted": accepted,
        "confidence": candidate.confidence,
        "min_confidence": attempt.min_confidence,
        "floor": floor,
        "findings": [str(finding.message) for finding in findings],
    }
    context.record("gate", gate)
    return Heard(attempt, candidate, findings, accepted)


def _second_pass(first: Heard, made: Sequence[Attempt], context: Context) -> Heard:
    """Plan again with the concerns in hand. An answer that raises none is selected; else the first one stands."""
    seconds = context.config.thinking.second_pass
    context.note("second_pass", concerns=[finding.kind for finding in first.concerns], seconds=seconds)
    again = context.but(concerns=first.concerns, deadline=min(context.deadline, time.monotonic() + seconds))
    selected = first
    for attempt in context.assembly.attempts(again, without=[attempt.column for attempt in made]):
        if attempt.candidate and attempt.candidate.status == "answered":
            heard = _hear(attempt, attempt.candidate, again)
            if heard.accepted and not heard.concerns:
                selected = heard
                break
        if not again.remaining:
            break
    context.note("selected", column=selected.attempt.column, changed=selected is not first)
    return selected


def _conflicts(chosen: Heard, others: Sequence[Heard], context: Context) -> Iterable[Finding]:
    floor = context.config.thinking.min_confidence
    rivals = [one.attempt for one in others if one.candidate.confidence >= floor and not one.vetoes]
    if not rivals:
        return ()
    from brain.reasoning.scrutiny import conflicts

    return conflicts(context.question, chosen.attempt, rivals)


def _decision(level: Level, heard: Heard | None, made: Sequence[Attempt], findings: Sequence[Finding]) -> Decision:
    failures = [attempt for attempt in made if attempt.failed]
    return Decision(level, heard.attempt if heard else None, failures, findings, _path(level, heard))


def _path(level: Level, heard: Heard | None) -> Path:
    if not heard or (level != "full" and heard.candidate.status != "clarify"):
        return "search"
    if heard.candidate.route == "deep" and heard.candidate.parts:
        return "dispatch"
    worked_out = heard.candidate.value or heard.candidate.status == "clarify"
    return "computation" if worked_out and heard.candidate.route != "deep" else "knowledge"


def _is_final(attempt: Attempt, context: Context) -> bool:
    lane = context.assembly.lanes.get(attempt.column)
    return bool(lane and lane.column.priority >= FINAL)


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
