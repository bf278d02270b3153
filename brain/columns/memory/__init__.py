"""The memory column: gives taught answers, and keeps back those that were judged wrong.

A lesson that surely fits is asked before every other column. Any other is asked last, so that a vague likeness
cannot take a question from the documents, the formulas or the tables.
"""

from collections.abc import Generator
from dataclasses import replace
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from brain import Candidate, Column, Context, Finding, Plan, Question, Source, hookimpl
from brain.core.pipeline import Check
from brain.core.settings import Share
from brain.core.trace import Trace
from brain.core.yamlfile import Strict
from brain.language.lexicon import say
from brain.learning.records import COLUMN, Place
from brain.learning.wording import Wording

if TYPE_CHECKING:
    from brain.learning.recall import Recall, Recalling

HURRIED = ("TOOL", "FORMULA")  # intents that are answered in less time than a recall takes
_under_way: WeakKeyDictionary[Trace, dict[str, "Recalling"]] = WeakKeyDictionary()  # gone with each question


class MemorySettings(Strict):
    overrule_at: Share
    lone_min_confidence: Share


class Memory(Column):
    name = COLUMN
    intent = "FACT"
    priority = 100
    schema = MemorySettings

    def warm(self, context: Context) -> None:
        context.assembly.learning.warm()

    def wants(self, question: Question, context: Context) -> bool:
        return context.config.learning.memory

    def answer(self, question: Question, context: Context) -> Candidate | None:
        recall = _recall(question, context)
        if recall.ruled_out:
            context.note("ruled_out", lessons=recall.ruled_out)
        return _candidate(recall, question, context)


@hookimpl
def brain_columns() -> list[Column]:
    return [Memory()]


@hookimpl(wrapper=True)
def brain_plan(question: Question, context: Context) -> Generator[None, Plan, Plan]:
    plan = yield
    if COLUMN not in plan.columns:
        return plan
    others = [name for name in plan.columns if name != COLUMN]
    if not (context.config.learning.memory and context.assembly.learning.outline.current().has_lessons):
        return Plan(others)
    first = _surely_fits(question, context)
    context.note("placed", column=COLUMN, turn="first" if first else "last")
    return Plan([COLUMN, *others] if first else [*others, COLUMN])


@hookimpl
def brain_checks() -> list[Check]:
    return [not_judged_wrong]


def not_judged_wrong(question: Question, candidate: Candidate, context: Context) -> Finding | None:
    """Veto any column's answer that was judged wrong for this question, or that a correction now replaces."""
    if candidate.text not in context.assembly.learning.outline.current().denied or not context.config.learning.memory:
        return None
    if any(source.document.startswith(f"{COLUMN}:") for source in candidate.sources):
        return None  # a recall has weighed the verdicts already
    recalling = _recalling(question, context)
    if recalling.denies(candidate.text) or recalling.corrects(candidate.text):
        return Finding(say(question.language, "learning.denied"), veto=True)
    return None


def _surely_fits(question: Question, context: Context) -> bool:
    hurried = question.intent in HURRIED or not any(map(str.isalpha, question.folded))
    if hurried and not context.assembly.learning.outline.suggests(Wording.of(question)):
        return False
    recall = _recall(question, context)
    if hurried and recall.signals.get("any_extra"):
        return False  # the same numbers, but something else may be asked of them
    lane = context.assembly.lanes.get(COLUMN)
    return lane is not None and recall.confidence >= lane.settings["overrule_at"]


def _recall(question: Question, context: Context) -> "Recall":
    """The lesson that fits, less surely if the question sounds like one for the documents."""
    from brain.columns.memory.idiom import familiarity

    recall = _recalling(question, context).result
    if recall.exact or recall.confidence < context.config.thinking.min_confidence:
        return recall
    if (share := familiarity(Wording.of(question), context)) < 1:
        context.note("unfamiliar", lessons_share=round(share, 4))
    return replace(recall, confidence=share * recall.confidence)


def _recalling(question: Question, context: Context) -> "Recalling":
    """One for each question, shared by the plan, the column and the check."""
    from brain.learning.recall import Recalling

    made = _under_way.setdefault(context.trace, {})
    if question.text not in made:
        memory, place = context.assembly.learning.memory, Place(context.session, question.scope)
        associative = context.config.learning.associative
        made[question.text] = Recalling(memory, Wording.of(question), place, associative=associative)
    return made[question.text]


def _candidate(recall: "Recall", question: Question, context: Context) -> Candidate | None:
    if not (lesson := recall.lesson):
        return None
    language, rival, text, warnings = question.language, recall.rival, lesson.answer, []
    signals = {name: round(value, 4) for name, value in recall.signals.items()}
    context.note(
        "recalled",
        lesson=lesson.id,
        question=lesson.question,
        answer=lesson.answer,
        exact=recall.exact,
        rival=rival.id if rival else None,
        confidence=recall.confidence,
        signals=signals,
    )
    if recall.confidence < context.config.thinking.min_confidence:
        return None  # it would only hide the documents' nearest evidence
    if rival:
        text = say(language, "learning.disputed", answer=text)
        warnings.append(say(language, "learning.rival", question=rival.question, answer=rival.answer))
    if lesson.session:
        warnings.append(say(language, "learning.provisional", origin=lesson.origin))
    needed = context.settings["lone_min_confidence"] if context.min_confidence is None else context.min_confidence
    doubtful = recall.signals.get("examples") == 1 and recall.confidence < needed
    shown = [lesson, rival] if rival else [lesson]
    return Candidate(
        say(language, "answers.unsure", text=text) if doubtful else text,
        recall.confidence,
        status="unknown" if doubtful else "answered",
        route="intuition" if recall.exact else "fast",
        steps=[say(language, "learning.recalled", question=lesson.question)],
        warnings=warnings,
        sources=[Source(f"{COLUMN}:{one.id}", one.question, one.answer, one.origin) for one in shown],
    )
