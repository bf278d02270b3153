"""What a verdict on one answer changes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from sqlalchemy import insert, select
from sqlalchemy.exc import IntegrityError

from brain.core.errors import InputError
from brain.learning import contradictions, layers
from brain.learning.features import Vector, features_of, moved, unit
from brain.learning.log import Change, Log
from brain.learning.memory import ENTRY, packed
from brain.learning.records import Judged, Lesson, Place, recalled_in
from brain.learning.requests import Feedback
from brain.learning.tables import lessons, verdicts
from brain.learning.teaching import Draft, Teacher
from brain.learning.wording import Wording

if TYPE_CHECKING:
    from brain.learning.calls.book import CallBook

CORRECTION, EXAMPLE, VERDICT = "correction", "right verdict", "wrong verdict"  # origins


@dataclass(frozen=True)
class Case:
    """An answer as its trace has it. `said` is None if nothing was put forward, not even with doubt."""

    question: str
    place: Place
    said: str | None
    confidence: float
    recalled: Mapping[str, Any]  # empty unless a lesson gave it

    @classmethod
    def of(cls, trace: Mapping[str, Any]) -> "Case":
        request, answer, recalled = trace["request"], trace["answer"], recalled_in(trace)
        said = recalled.get("answer", answer["answer"] if answer["status"] == "answered" else None)
        whole = answer.get("understood")
        perceived = [event["details"] for event in trace["events"] if event["event"] == "perceived"]
        follows_up = bool(perceived) and perceived[0].get("follows_up")
        leans = follows_up and not whole and not recalled  # it means nothing in another conversation
        place = Place(request.get("session") if leans else None, request.get("scope"))
        return cls(whole or request["question"], place, said, answer["confidence"], recalled)


def judge(teacher: Teacher, trace: Mapping[str, Any], verdict: Feedback) -> Judged:
    case, right, correction = Case.of(trace), verdict.right, verdict.correction
    if correction and correction == case.said:
        if trace["answer"]["status"] == "answered":
            raise InputError("correction: it is the very answer that was given", "correction")
        right = True  # it was the doubt that was wrong
    surprise = round(abs(right - case.confidence), 4) if case.said else 0.0
    drafts = _drafts(teacher, case, right, correction, surprising=surprise > teacher.settings.surprise_thresh)
    aligning = right and teacher.settings.soft_alignment and case.recalled and not case.recalled["exact"]
    vector = teacher.memory.embed(case.question) if aligning else None
    try:
        with teacher.log.change("judged right:" if right else "judged wrong:", case.question) as change:
            _record(change, trace["id"], case, right)
            if lesson := _credit(change, teacher, case, right):
                if aligning:
                    _align(change, teacher, lesson, case.question, vector)
                layers.settle(change, [lesson], teacher.settings.layers)
            confirmed = _judge_provisional(change, trace["request"].get("session"), case, right)
            taught, new = teacher.store(change, drafts)
            if correction:
                teacher.replace(change, drafts[-1:], taught.lessons)
    except IntegrityError:  # of the verdict's trace id, so that two processes cannot both count it
        return Judged(counted=False)
    teacher.compare([*new, *confirmed])
    return Judged(True, surprise, lesson.id if lesson else None, taught.lessons)


def judge_call(log: Log, calls: "CallBook", trace: Mapping[str, Any], verdict: Feedback) -> Judged:
    """A tool call is no lesson: the verdict goes to the record of calls."""
    if verdict.correction:
        raise InputError("correction: this answer is a tool call; teach the right call instead", "correction")
    case = Case.of(trace)
    try:
        with log.change("judged the call for:", case.question) as change:
            _record(change, trace["id"], case, verdict.right)
    except IntegrityError:
        return Judged(counted=False)
    calls.judge(trace, verdict.right)
    return Judged(True, round(abs(verdict.right - case.confidence), 4))


def _drafts(teacher: Teacher, case: Case, right: bool, correction: str | None, *, surprising: bool) -> list[Draft]:
    drafts = []
    if case.said and not right:
        drafts.append(teacher.draft(case.question, case.said, VERDICT, case.place, denies=True))
    if correction:
        drafts.append(teacher.draft(case.question, correction, CORRECTION, case.place))
    elif case.said and right and surprising and case.recalled and not case.recalled["exact"]:
        # Other columns' answers are not kept, since they follow the clock, the tables and the documents.
        drafts.append(teacher.draft(case.question, case.said, EXAMPLE, case.place))
    return drafts


def _record(change: Change, trace_id: str, case: Case, right: bool) -> None:
    row = {"trace": trace_id, "at": change.at, "correct": right, "confidence": case.confidence if case.said else 0.0}
    row |= {"lesson": case.recalled.get("lesson"), "signals": case.recalled.get("signals") or None}
    change.connection.execute(insert(verdicts), row)


def _credit(change: Change, teacher: Teacher, case: Case, right: bool) -> Lesson | None:
    """The lesson that gave the answer, with its new record."""
    if not (case.recalled and (found := layers.read(change, lessons.c.id == case.recalled["lesson"]))):
        return None
    lesson = replace(found[0], rights=found[0].rights + right, wrongs=found[0].wrongs + (not right))
    layers.amend(change, [lesson.id], rights=lesson.rights, wrongs=lesson.wrongs, used_at=change.at)
    if right:
        same = (lessons.c.wording == Wording(case.question).key) & (lessons.c.answer == lesson.answer)
        denials = layers.read(change, same, lessons.c.denies, layers.ACTIVE)
        layers.archive(change, [denial.id for denial in denials], "overruled")
    contradictions.weigh(change, lesson.id, right, teacher.settings.contradictions.certainty)
    return lesson


def _judge_provisional(change: Change, session: str | None, case: Case, right: bool) -> list[int]:
    """Confirm or archive this conversation's lesson of that answer, whether it gave the answer or was made from it."""
    if not (session and case.said):
        return []
    source = (lessons.c.id == case.recalled.get("lesson")) | (lessons.c.wording == Wording(case.question).key)
    own = (lessons.c.session == session) & (lessons.c.answer == case.said) & (lessons.c.origin != CORRECTION)
    ids = [lesson.id for lesson in layers.read(change, own, source, ~lessons.c.denies, layers.ACTIVE)]
    if not right:
        layers.archive(change, ids, "failed")
        return []
    layers.amend(change, ids, session=None, expires=None)
    return ids


def _align(change: Change, teacher: Teacher, lesson: Lesson, question: str, vector: Vector | None) -> None:
    """Move the lesson a step towards a question that it answered rightly."""
    entry = teacher.memory.entry(change.connection.execute(select(*ENTRY).where(lessons.c.id == lesson.id)).one())
    step = teacher.settings.alignment_step
    values: dict[str, Any] = {"features": moved(entry.features, features_of(Wording(question)), step).tobytes()}
    if vector is not None and entry.vector is not None:
        values["vector"] = packed(unit((1 - step) * entry.vector + step * vector))
    layers.amend(change, [lesson.id], **values)
