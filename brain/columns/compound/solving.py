"""The parts as a TaskScript: those that stand alone run side by side, and the others wait for what they need."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from brain import Answer, Candidate, Context, Question
from brain.columns.compound.amounts import Amount, amount_in
from brain.columns.compound.splitting import Part, parts_of
from brain.core.answer import quantity
from brain.core.question import Turn
from brain.dispatch.script import Task, run
from brain.language.lexicon import say
from brain.language.reading import read
from brain.maths.units import unit
from brain.reasoning.citing import Citations
from brain.sessions.followups import leans_back, under_topic

SURE_OF_A_GAP = 0.9
SIGNS = {"times": "*", "over": "/", "plus": "+", "minus": "-", "convert": "to"}


@dataclass(frozen=True)
class Result:
    """What a part leaves in working memory: its answer, and the turns so far as a conversation."""

    question: str
    answer: Answer
    turns: Sequence[Turn] = ()


def solve(question: Question, context: Context) -> Candidate | None:
    parts = parts_of(question)
    if not parts[-1].follows and _is_one_query(context):
        return None
    tasks: list[Task[Result]] = []
    for at, part in enumerate(parts):
        waits = at and (part.follows or leans_back(part.text) or part.givens or _is_bare(part))
        tasks.append(Task(f"part {at + 1}", partial(_work, part), [tasks[-1].name] if waits else []))
    results = list(run(tasks, context).values())
    answered = [result.answer.status == "answered" for result in results]
    is_problem = any(part.givens or part.slot or part.numbers > 1 for part in parts) and not parts[-1].operation
    if not all(answered) and (is_problem or not any(answered)):  # a column that reads the whole may do better
        return None
    if parts[-1].slot and results[0].answer.provenance != ["documents"]:
        return None
    return _joined(results, question)


def _is_one_query(context: Context) -> bool:
    """Two things that are asked of one table are better given as one row."""
    attempts = (lane.attempt(context) for lane in context.assembly.lanes.values() if lane.column.intent == "DATA")
    return any(
        one.candidate and one.candidate.status == "answered" and one.candidate.confidence >= one.min_confidence
        for one in attempts
    )


def _is_bare(part: Part) -> bool:
    """Chinese leaves out a subject that has been named, so a part without a name or number may lack one."""
    return not any(character.isascii() and character.isalnum() for character in part.text[:1]) and not part.numbers


def _work(part: Part, context: Context, memory: Mapping[str, Result]) -> Result:
    if part.givens:
        text = say(context.question.language, "compound.fed", amount=part.givens, question=part.text)
        if (result := _ask(text, context, ())).answer.status == "answered":
            return result
    if not (before := next(iter(memory.values()), None)):
        return _ask(part.text, context, context.question.turns)
    if not (part.follows or part.givens):
        return _ask(under_topic(part.text, before.turns, context), context, before.turns)
    amount = amount_in(before.answer, before.question, context)
    if part.operation or part.slot:
        if not amount:
            return _failed(part, before, context)
        if part.slot:
            return _ask(f"{part.text[: part.slot[0]]} {amount.text} {part.text[part.slot[1] :]}".strip(), context, ())
        return _operated(part, amount, before, context)
    if before.answer.value and (followed := _ask(part.text, context, before.turns)).answer.status == "answered":
        return followed
    if amount and (part.numbers or before.answer.value):
        fed = say(context.question.language, "compound.fed", amount=amount.text, question=part.text)
        if (result := _ask(fed, context, ())).answer.value:
            return result
    return _ask(part.text, context, before.turns)


def _operated(part: Part, amount: Amount, before: Result, context: Context) -> Result:
    """A plain factor leaves the unit as it is. A plain number is not added to a quantity: in what unit would it be?"""
    operand = read(Question(part.text, context.question.now))
    scales = part.operation in ("times", "over") and all(span.kind == "number" for span in operand.spans)
    if scales and amount.unit and unit(amount.unit).offset:
        return _failed(part, before, context)
    left = Amount(amount.number, None).text if scales else amount.text
    result = _ask(f"{left} {SIGNS[part.operation or '']} {part.text}", context, ())
    value = result.answer.value
    if not value or value["kind"] != "quantity":
        return _failed(part, before, context)
    if not (scales and amount.unit):
        return result
    sign, outcome = "×" if part.operation == "times" else "÷", Amount(value["number"], amount.unit)
    text = f"{amount.text} {sign} {_operand(operand)} = {outcome.shown}"
    return Result(
        result.question,
        result.answer.but(answer=text, value=quantity(value["number"], amount.unit), steps=(), latex=()),
    )


def _operand(operand: Question) -> str:
    return operand.text[: operand.spans[-1].end] if operand.spans else operand.text


def _failed(part: Part, before: Result, context: Context) -> Result:
    text = say(context.question.language, "compound.no_amount")
    nothing = Answer(answer=text, status="unknown", intent="REASON", confidence=0.0, level="none")
    return Result(f"{SIGNS.get(part.operation or '', '')} {part.text}".strip(), nothing, before.turns)


def _ask(text: str, context: Context, turns: Sequence[Turn]) -> Result:
    context.note("sub_question", question=text)
    question = Question(text, context.question.now, context.question.scope, turns)
    within = context.but(question=question, askers=(*context.askers, context.stage), settings={})
    answer, decision = context.assembly.think(within)
    memo = decision.chosen.candidate.memo if decision.chosen and decision.chosen.candidate else {}
    whole = answer.understood or text
    return Result(
        whole, answer, [*turns, Turn(whole, answer.answer, answer.status, answer.intent, answer.column, memo)]
    )


def _joined(results: Sequence[Result], question: Question) -> Candidate:
    citations = Citations()
    lines: dict[str, str] = {}  # one quote may answer two parts
    answers = [result.answer for result in results]
    for result, answer in zip(results, answers, strict=True):
        if answer.status != "answered":
            line = say(question.language, "compound.unanswered", question=result.question, answer=answer.answer)
        elif answer.value:
            line = answer.answer
            for source in answer.sources:
                citations.number(source)
        else:
            line = citations.take_in(answer.answer, answer.sources)
        lines.setdefault(answer.answer if answer.status == "answered" and not answer.value else line, line)
    gaps = [result.question for result in results if result.answer.status != "answered"]
    is_typeset = all(len(answer.latex) == len(answer.steps) for answer in answers)
    numbered = [f"{count}. {line}".replace("\n", "\n   ") for count, line in enumerate(lines.values(), 1)]
    return Candidate(
        "\n".join(numbered) if len(lines) > 1 else answers[0].answer,
        SURE_OF_A_GAP if gaps else min(answer.confidence for answer in answers),
        status="unknown" if gaps else "answered",
        value=None if gaps else answers[-1].value,
        route="deep",
        steps=[step for answer in answers for step in answer.steps],
        latex=[step for answer in answers for step in answer.latex] if is_typeset else (),
        assumptions=list(dict.fromkeys(one for answer in answers for one in answer.assumptions)),
        warnings=[
            one for answer in answers for one in answer.warnings if one not in [f.message for f in answer.findings]
        ],
        findings=[
            finding for answer in answers for finding in answer.findings if not (finding.veto or finding.trigger)
        ],
        sources=citations.sources,
        gaps=gaps,
        parts=[
            {"question": result.question}
            | {name: getattr(result.answer, name) for name in ("answer", "status", "value", "column", "confidence")}
            | {"steps": list(result.answer.steps)}
            for result in results
        ],
    )
