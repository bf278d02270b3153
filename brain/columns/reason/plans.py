"""A plan: the steps of a goal template, each filled with cited evidence or shown as a gap."""

from collections.abc import Mapping
from functools import partial
from textwrap import indent
from typing import Any

from brain import Candidate, Context, Question
from brain.columns.reason.filling import Filling, fill
from brain.dispatch.script import Task, run
from brain.language.lexicon import say
from brain.reasoning.citing import MARK, Citations
from brain.reasoning.goal import Goal
from brain.reasoning.templates import RETRIEVE, Fit, in_language, shelf_of_goals

SURE = 0.9
THIN = 0.5  # one step, for a request that may not have been for a plan: a plain quote is to be preferred
QUOTES_A_STEP = 3


def plan(question: Question, context: Context) -> Candidate | None:
    fit = context.assembly.once(shelf_of_goals).content.match(question.text)
    if not fit or not Goal(fit.subject, context).essential:
        return None
    context.note(
        "template", goal=fit.id, category=fit.template.category, score=round(fit.score, 2), subject=fit.subject
    )
    fillings = _each_once(run([Task(name, partial(fill, step, fit)) for name, step in fit.steps.items()], context), fit)
    filled = [name for name, some in fillings.items() if some and some[0].text]
    if not set(filled).isdisjoint(fit.template.core or filled):
        return _worded(fit, fillings, question, SURE if fit.sure or len(filled) > 1 else THIN)
    # An outline has no confidence: it is no answer, and another column may have one.
    return Candidate("", 0.0, status="unknown", gaps=[fit.subject]) if fit.sure else None


def _each_once(found: Mapping[str, list[Filling]], fit: Fit) -> dict[str, list[Filling]]:
    """A quote serves one step. The steps take turns to choose, the columns' answers and the core steps first.

    A step whose evidence has all been taken keeps a filling without text, which points to it.
    """
    own = any(filling.pooled is False for some in found.values() for filling in some)
    shown: list[str] = []
    kept: dict[str, list[Filling]] = {name: [] for name in found}
    # General knowledge must not fill the gaps in a plan for the user's own machine.
    offered = {name: [one for one in some if not (own and one.pooled)] for name, some in found.items()}
    order = sorted(found, key=lambda name: (fit.steps[name].tool == RETRIEVE, name not in fit.template.core))
    for name in order * QUOTES_A_STEP:
        for one in offered[name]:
            if one not in kept[name] and (one.is_cell or not any(one.text in old or old in one.text for old in shown)):
                kept[name].append(one)
                shown.append(one.text)
                break
    return {name: some or [one._replace(text="") for one in offered[name][:1]] for name, some in kept.items()}


def _worded(fit: Fit, fillings: Mapping[str, list[Filling]], question: Question, confidence: float) -> Candidate:
    language, citations = question.language, Citations()
    lines = [say(language, "reasoning.plan", name=in_language(fit.template.name, language), subject=fit.subject)]
    parts: list[dict[str, Any]] = []
    for count, (name, step) in enumerate(fit.steps.items(), 1):
        label = in_language(step.label, language)
        text = "\n".join(
            citations.take_in(one.text or say(language, "reasoning.see"), one.sources) for one in fillings[name]
        )
        filled = f"{label}\n{indent(text, '   ')}"
        lines.append(f"{count}. {filled if text else say(language, 'reasoning.gap', label=label)}")
        parts.append(
            {"label": label, "cognitive": step.cognitive, "tool": step.tool, "value": None}
            | {"status": "answered" if text else "unknown", "answer": text or None}
            | {"sources": [int(number) for number in MARK.findall(text)]}
        )
    gaps = [part["label"] for part in parts if not part["answer"]]
    return Candidate("\n".join(lines), confidence, route="deep", sources=citations.sources, parts=parts, gaps=gaps)
